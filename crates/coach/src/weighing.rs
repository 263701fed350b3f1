//! Weighs each move of a line against the best one.
//!
//! Every position has one value: that of the move which was played there, or of a better one. A move scores what the
//! position after it is worth, so a verdict and the next cannot contradict each other. A glance at every position shows
//! where the searches before and after a move disagree, and only there do they go deeper.

use std::ops::Range;

use shakmaty::{Move, Position};
use tactica::{Line, Score, Variation};
use tactica_engine::{Analyst, BuiltinEngine, Engine, EngineError};
use tactica_record::Grade;
use tactica_search::{Draw, forced_mate};

use crate::grade::{SHORT_MATE, costs_material, counts, grade, is_short_mate, proven_grade};

/// The winning chances by which a glance, and then a look, must fault a move for it to be searched deeper.
const SUSPICIOUS: [f64; 2] = [0.07, 0.17];
/// A loss of so much at a glance and at a look needs no more search.
const PLAIN: f64 = 0.5;
/// For each ply of a game, the built-in search may spend this part of its nodes. A game that is full of plain errors uses
/// that up. Where errors are few, as among masters, they are also subtle, and what is left goes to finding and proving them.
const BUDGET: f64 = 0.7;
/// So many blunders, and one in so many plies besides, each get all the nodes. More than that share them, so that a game of
/// random moves takes no longer than another of its length.
const BLUNDERS: (usize, usize) = (10, 4);
/// The least and the most times the nodes for each search of such a move.
const DECIDING: (u64, u64) = (2, 8);
/// Such a move takes about so many searches: before it, after it, and after a better one.
const SEARCHES_TO_DECIDE: u64 = 3;
/// Two searches of one position disagree if they are this far apart in winning chances.
const DISAGREEMENT: f64 = 0.15;
/// So many moves are tried where the search's choice does not bear a search of its own.
const CANDIDATES: usize = 3;
/// The winning chances, about five pawns, from which a search is content with any win and may pass a short mate over.
const ALL_WINS: f64 = 0.7;
/// A variation is kept for as long as a mate or a payoff is looked for in it.
const MOST_PLIES: usize = 24;

/// How hard a position is searched. Each takes several times the nodes of the one before.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Effort {
    Glance,
    Look,
    Search,
    /// For a move that is blamed, with whatever a game has to spare.
    Decision,
}

/// A move beside the best one. Both variations start with their move, and score for the side that makes it.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Weighed {
    /// The move that was played.
    pub played: Variation,
    /// The move played, unless another scores more.
    pub best: Variation,
    /// The move that the search chose, where that is another than the one played.
    pub(crate) rival: Option<Move>,
    /// The verdict.
    pub grade: Grade,
    /// Whether the searches agree. If not, the grade is the mildest that they allow, but never the best.
    pub is_sure: bool,
}

impl Weighed {
    /// Whether the move is an [error](crate::is_error), as far as the searches agree.
    pub fn is_error(&self) -> bool {
        counts(self.grade, self.best.score)
    }

    /// The winning chances that it gives up.
    pub fn loss(&self) -> f64 {
        self.best.score.chances() - self.played.score.chances()
    }
}

/// What the searches have said of one position.
#[derive(Debug, Clone)]
struct Estimate {
    /// The deepest search of it.
    own: Variation,
    effort: Effort,
    /// The score of the search before that one.
    earlier: Score,
    /// The best move but the one played, as a search of the position after it scores it.
    rival: Option<Variation>,
    /// Best play: the move that was played, or a better one.
    value: Variation,
    /// The effort with which the move played here has been examined.
    examined: Effort,
}

/// How far the weighing of some moves has got.
#[derive(Debug, Clone)]
pub(crate) struct Scales {
    asked: Range<usize>,
    least: Effort,
    /// The plies that are weighed. There is an estimate for the position before each, and for the last position.
    plies: Range<usize>,
    /// From the last position back, until there is one for each.
    estimates: Vec<Estimate>,
    /// The moves from this ply on are settled.
    settled: usize,
    /// The nodes that have been asked for.
    spent: u64,
    /// The moves that get a look with nodes to spare, once they are chosen.
    second_looks: Option<Vec<usize>>,
    /// How many times the nodes each search of the latest decision gets.
    deciding: u64,
    /// The part of the nodes that a search after the glances gets.
    share: f64,
}

struct Weighing<'a> {
    engine: &'a mut dyn Engine,
    nodes: u64,
    deciding: u64,
    spent: &'a mut u64,
    line: &'a Line,
    plies: Range<usize>,
    estimates: &'a mut Vec<Estimate>,
}

impl Scales {
    /// For the moves at `asked`, each with at least the `least` effort. The move after them counts as a candidate too.
    pub(crate) fn new(line: &Line, asked: Range<usize>, least: Effort) -> Scales {
        let plies = asked.start..line.len().min(asked.end + 1);
        Scales {
            asked,
            least,
            spent: 0,
            second_looks: None,
            deciding: 1,
            share: 1.0,
            settled: plies.end,
            plies,
            estimates: Vec::new(),
        }
    }

    /// The part of the work that is done, of which the glances are about a third.
    pub(crate) fn part(&self) -> f64 {
        let positions = self.plies.len() + 1;
        (self.estimates.len() + 2 * (self.plies.end - self.settled)) as f64 / (3 * positions) as f64
    }

    /// What each search after the glances gets of so many nodes.
    pub(crate) fn share_of(&self, nodes: u64) -> u64 {
        if self.share < 1.0 { (nodes as f64 * self.share).ceil() as u64 } else { nodes }
    }

    fn share_among_the_blunders(&self) -> f64 {
        let is_a_blunder =
            |pair: &&[Estimate]| grade(pair[0].own.score, -pair[1].own.score) == Grade::Blunder;
        let blunders = self.estimates.windows(2).filter(is_a_blunder).count();
        let usual = BLUNDERS.0 + self.plies.len() / BLUNDERS.1;
        if self.least == Effort::Glance && blunders > usual { usual as f64 / blunders as f64 } else { 1.0 }
    }

    /// Searches a little, and after the last search gives the moves that were asked for.
    pub(crate) fn step(
        &mut self,
        engine: &mut dyn Engine,
        nodes: u64,
        line: &Line,
    ) -> Result<Option<Vec<Weighed>>, EngineError> {
        let (plies, glanced, nodes) = (self.plies.clone(), self.estimates.len(), self.share_of(nodes));
        let mut weighing = Weighing {
            engine,
            nodes,
            deciding: self.deciding,
            spent: &mut self.spent,
            line,
            plies: plies.clone(),
            estimates: &mut self.estimates,
        };
        if glanced <= plies.len() {
            // Going backwards, an engine remembers what came of each position.
            weighing.glance(plies.end - glanced)?;
            if glanced == plies.len() {
                self.estimates.reverse();
                self.share = self.share_among_the_blunders();
            }
            return Ok(None);
        }
        while self.settled > plies.start {
            let ply = self.settled - 1;
            let least = match &self.second_looks {
                Some(chosen) if chosen.binary_search(&ply).is_ok() => Effort::Look,
                _ if self.asked.contains(&ply) => self.least,
                _ => Effort::Glance,
            };
            if let Some(effort) = weighing.next_effort(ply, least) {
                weighing.examine(ply, effort)?;
                // The deeper search of the position after it may fault the next move.
                self.settled = plies.end.min(self.settled + 1);
                return Ok(None);
            }
            weighing.settle(ply);
            self.settled = ply;
        }
        let is_budgeted = self.least == Effort::Glance && weighing.engine.is_builtin();
        let budget = if is_budgeted { (BUDGET * plies.len() as f64) as u64 } else { 0 };
        let spare = budget.saturating_sub(*weighing.spent / nodes.max(1));
        if self.second_looks.is_none() {
            // A look at a move takes two thirds of the nodes at most, so this leaves half for the decisions.
            self.second_looks = Some(weighing.least_trusted((spare * 3 / 4) as usize));
            self.settled = plies.end;
            return Ok(None);
        }
        let weighed: Vec<_> = self.asked.clone().map(|ply| weighing.weighed(ply)).collect();
        let doubts = self.asked.clone().zip(&weighed).filter(|&(ply, it)| weighing.is_in_doubt(ply, it));
        let share = spare / SEARCHES_TO_DECIDE / doubts.clone().count().max(1) as u64;
        self.deciding = share.clamp(DECIDING.0, DECIDING.1);
        let closest = doubts.min_by(|(_, one), (_, other)| one.loss().total_cmp(&other.loss()));
        let Some((ply, _)) = closest.filter(|_| spare >= self.deciding * SEARCHES_TO_DECIDE) else {
            return Ok(Some(weighed));
        };
        weighing.deciding = self.deciding;
        weighing.examine(ply, Effort::Decision)?;
        self.settled = plies.end.min(ply + 2);
        Ok(None)
    }
}

impl Weighing<'_> {
    fn glance(&mut self, ply: usize) -> Result<(), EngineError> {
        let (mut own, mut effort) = (self.search(&self.line.branch(ply), Effort::Glance)?, Effort::Glance);
        if own.score.chances() >= ALL_WINS
            && !is_short_mate(own.score)
            && let Some(mate) = forced_mate(self.line.position(ply), SHORT_MATE)
        {
            (own, effort) =
                (Variation::new(Score::Mates(mate.len().div_ceil(2) as u32), mate), Effort::Search);
        }
        let (earlier, value) = (own.score, own.clone());
        self.estimates.push(Estimate { own, effort, earlier, rival: None, value, examined: Effort::Glance });
        Ok(())
    }

    fn at(&self, ply: usize) -> &Estimate {
        &self.estimates[ply - self.plies.start]
    }

    fn at_mut(&mut self, ply: usize) -> &mut Estimate {
        &mut self.estimates[ply - self.plies.start]
    }

    /// The move at `ply`, if it is one that is weighed.
    fn played_move(&self, ply: usize) -> Option<Move> {
        self.plies.contains(&ply).then(|| self.line.step(ply).played)
    }

    /// The best move at `ply` that is not the one played, as far as one is known.
    fn other(&self, ply: usize) -> Option<&Variation> {
        let Estimate { own, rival, .. } = self.at(ply);
        let is_played = self.played_move(ply).is_some_and(|played| own.moves.first() == Some(&played));
        rival.as_ref().or(if is_played { None } else { Some(own) })
    }

    /// The move at `ply` with best play after it.
    fn played(&self, ply: usize) -> Variation {
        preceded(&self.at(ply + 1).value, self.line, ply)
    }

    /// Works the value at `ply` out again, from the value after it.
    fn settle(&mut self, ply: usize) {
        let played = self.played_move(ply).map(|_| self.played(ply));
        let known = self.other(ply).cloned().into_iter().chain(played);
        if let Some(value) = known.max_by_key(|known| known.score.rank()) {
            self.at_mut(ply).value = value;
        }
    }

    /// The effort with which the move at `ply` must be examined next, if it must be.
    fn next_effort(&self, ply: usize, least: Effort) -> Option<Effort> {
        let (estimate, played) = (self.at(ply), self.played(ply).score);
        let best = estimate.own.score;
        let gap = best.chances() - played.chances();
        // A move that does better than the search foresaw wrongs nobody, so it takes twice as much.
        let gap = gap.max(-gap / 2.0);
        let is_suspicious = |least_gap| gap >= least_gap || grade(best, played) > Grade::Good;
        let was_plain = || estimate.earlier.chances() + self.at(ply + 1).earlier.chances() >= PLAIN;
        match estimate.examined {
            Effort::Glance if least > Effort::Glance || is_suspicious(SUSPICIOUS[0]) => Some(Effort::Look),
            Effort::Look if least > Effort::Look => Some(Effort::Search),
            Effort::Look if gap >= PLAIN && was_plain() => None,
            Effort::Look if gap >= SUSPICIOUS[1] || grade(best, played) > Grade::Inaccuracy => {
                Some(Effort::Search)
            }
            // A later search has found that the move played is worse than it seemed.
            effort if effort > Effort::Glance && self.lacks_a_rival(ply) => Some(effort),
            _ => None,
        }
    }

    /// So many of the moves that have had only a glance, in order: those that it faults most in a game that is still open.
    fn least_trusted(&self, count: usize) -> Vec<usize> {
        let doubt = |ply: usize| {
            let best = self.at(ply).value.score.chances();
            best - self.played(ply).score.chances() + SUSPICIOUS[0] * (1.0 - best.abs())
        };
        let glanced = self.plies.clone().filter(|&ply| self.at(ply).examined == Effort::Glance);
        let mut doubts: Vec<_> = glanced.map(|ply| (doubt(ply), ply)).collect();
        doubts.sort_by(|one, other| other.0.total_cmp(&one.0));
        let mut chosen: Vec<_> = doubts.into_iter().take(count).map(|(_, ply)| ply).collect();
        chosen.sort_unstable();
        chosen
    }

    /// Whether the search faults a move by a mistake's worth, where a deeper search may well think otherwise.
    fn is_in_doubt(&self, ply: usize, weighed: &Weighed) -> bool {
        let Weighed { best, played, .. } = weighed;
        self.at(ply).examined < Effort::Decision
            && grade(best.score, played.score) >= Grade::Mistake
            && !matches!(played.score, Score::Mated(_))
            && !matches!(best.score, Score::Mates(_))
            && !(weighed.loss() >= PLAIN && costs_material(best, played))
    }

    fn lacks_a_rival(&self, ply: usize) -> bool {
        let estimate = self.at(ply);
        estimate.rival.is_none()
            && self.line.position(ply).legal_moves().len() > 1
            && grade(estimate.own.score, self.played(ply).score) > Grade::Good
    }

    fn examine(&mut self, ply: usize, effort: Effort) -> Result<(), EngineError> {
        self.deepen(ply + 1, effort)?;
        self.deepen(ply, effort)?;
        self.at_mut(ply).examined = effort;
        // A score that has just moved is believed once the position after its move bears it out.
        let next = self.at(ply + 1);
        let has_moved = disagree(next.own.score, next.earlier) && next.rival.is_none();
        if effort >= Effort::Search && has_moved && self.other(ply + 1).is_some() {
            self.find_a_rival(ply + 1, effort)?;
        }
        if self.lacks_a_rival(ply) {
            self.find_a_rival(ply, effort)?;
        }
        Ok(())
    }

    fn deepen(&mut self, ply: usize, effort: Effort) -> Result<(), EngineError> {
        if self.at(ply).effort < effort {
            let own = self.search(&self.line.branch(ply), effort)?;
            let estimate = self.at_mut(ply);
            (estimate.earlier, estimate.own, estimate.effort, estimate.rival) =
                (estimate.own.score, own, effort, None);
            self.settle(ply);
        }
        Ok(())
    }

    /// Searches the position after the search's choice, and after its next choices while none bears its score out.
    fn find_a_rival(&mut self, ply: usize, effort: Effort) -> Result<(), EngineError> {
        let (start, own) = (self.line.branch(ply), self.at(ply).own.clone());
        let Some(&choice) = own.moves.first() else { return Ok(()) };
        let mut tried: Vec<_> = self.played_move(ply).into_iter().collect();
        let mut best = None;
        if !tried.contains(&choice) {
            tried.push(choice);
            // A mate is exact.
            let is_mate = matches!(own.score, Score::Mates(_))
                && Draw::at(&start.clone().continued([choice]), 1).is_none();
            best = Some(if is_mate { own.clone() } else { self.after(&start, choice, effort)? });
        }
        let falls_short = |best: &Option<Variation>| {
            best.as_ref().is_none_or(|best| grade(own.score, best.score) > Grade::Good)
        };
        if falls_short(&best) {
            let candidates = self.analyst(effort.less()).lines(&start, CANDIDATES)?;
            for first in candidates.into_iter().filter_map(|candidate| candidate.moves.first().copied()) {
                if !tried.contains(&first) && falls_short(&best) {
                    let another = self.after(&start, first, effort)?;
                    best = best.into_iter().chain([another]).max_by_key(|known| known.score.rank());
                }
            }
        }
        // With no other move to give, the choice stands, so that it is not looked for again.
        self.at_mut(ply).rival = best.or_else(|| self.played_move(ply).map(|_| self.played(ply)));
        self.settle(ply);
        Ok(())
    }

    fn after(&mut self, start: &Line, first: Move, effort: Effort) -> Result<Variation, EngineError> {
        let line = start.clone().continued([first]);
        let rest = self.search(&line, effort)?;
        Ok(preceded(&rest, &line, 0))
    }

    fn search(&mut self, line: &Line, effort: Effort) -> Result<Variation, EngineError> {
        self.analyst(effort).best_after(line)
    }

    fn analyst(&mut self, effort: Effort) -> Analyst<'_> {
        let nodes = match effort {
            Effort::Glance => self.nodes.div_ceil(8),
            Effort::Look => self.nodes.div_ceil(3),
            Effort::Search => self.nodes,
            Effort::Decision => self.nodes.saturating_mul(self.deciding).min(BuiltinEngine::MOST_NODES),
        };
        *self.spent = self.spent.saturating_add(nodes);
        Analyst::new(self.engine).nodes(nodes)
    }

    /// The least and the most that the position at `ply` may be worth. They differ where its search and those of the
    /// positions after it disagree, unless that search only overlooked a move.
    fn bounds(&self, ply: usize) -> [Score; 2] {
        let (own, value) = (&self.at(ply).own, &self.at(ply).value);
        let was_overlooked =
            value.moves.first() != own.moves.first() && value.score.rank() > own.score.rank();
        let is_exact = matches!(value.score, Score::Mates(_) | Score::Mated(_))
            || value
                .moves
                .first()
                .is_some_and(|&first| Draw::at(&self.line.branch(ply).continued([first]), 1).is_some());
        let mut bounds = [value.score; 2];
        if disagree(own.score, value.score) && !was_overlooked && !is_exact {
            bounds[0] = own.score;
            bounds.sort_by_key(|score| score.rank());
        }
        bounds
    }

    fn weighed(&self, ply: usize) -> Weighed {
        let (played, best, before) = (self.played(ply), self.at(ply).value.clone(), self.bounds(ply));
        let after = match Draw::at(self.line, ply + 1) {
            Some(_) => [played.score; 2],
            None => self.bounds(ply + 1).map(Score::a_ply_earlier),
        };
        let [mildest, harshest] = [0, 1].map(|end| grade(before[end], after[end]));
        let is_sure = before[0] == before[1] && after[0] == after[1]
            || mildest == Grade::Blunder && harshest == mildest;
        let rival = self.other(ply).and_then(|other| other.moves.first().copied());
        let grade =
            if is_sure { mildest } else { mildest.min(grade(best.score, played.score)).max(Grade::Good) };
        let proven = match self.engine.is_builtin() {
            true => grade.min(proven_grade(self.line.position(ply), &best, &played)),
            false => grade,
        };
        let (is_sure, grade) = (is_sure && proven == grade, proven);
        Weighed {
            rival: rival.filter(|&rival| rival != self.line.step(ply).played),
            played,
            best,
            grade,
            is_sure,
        }
    }
}

impl Effort {
    fn less(self) -> Effort {
        match self {
            Effort::Decision => Effort::Search,
            Effort::Search => Effort::Look,
            _ => Effort::Glance,
        }
    }
}

/// The move at `ply` of `line`, and then the `rest`. A move into a draw scores as one, whatever could follow.
fn preceded(rest: &Variation, line: &Line, ply: usize) -> Variation {
    let mut whole = rest.preceded_by(line.step(ply).played);
    whole.moves.truncate(MOST_PLIES);
    if Draw::at(line, ply + 1).is_some() {
        whole.score = Score::Centipawns(0);
    }
    whole
}

fn disagree(one: Score, other: Score) -> bool {
    (one.chances() - other.chances()).abs() >= DISAGREEMENT
}
