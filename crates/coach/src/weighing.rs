//! Weighs each move of a line against the best one.
//!
//! Every position has one value: that of the move which was played there, or of a better one. A move scores what the
//! position after it is worth, so a verdict and the next cannot contradict each other. A glance at every position shows
//! where the searches before and after a move disagree, and only there do they go deeper.

use std::ops::Range;

use shakmaty::{Move, Position};
use tactica::{Line, Score, Variation};
use tactica_analysis::Scene;
use tactica_engine::{Analyst, BuiltinEngine, Engine, EngineError};
use tactica_record::Grade;
use tactica_search::{Draw, forced_mate};

use crate::grade::{SHORT_MATE, costs_at_once, costs_material, counts, grade, is_short_mate, proven_grade};

/// The winning chances by which a glance, and then a look, must fault a move for it to be searched deeper.
const SUSPICIOUS: [f64; 2] = [0.085, 0.17];
/// A loss of so much at a glance and at a look needs no more search.
const PLAIN: f64 = 0.5;
/// Nor does one of so much, if material bears it out.
const PLAIN_IN_MATERIAL: f64 = 0.27;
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
pub(crate) enum Stage {
    Glance,
    Look,
    Search,
    /// For a verdict of the built-in search that is still in doubt.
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
    /// Whether they disagree on the scores, and not only on what these prove.
    pub(crate) is_disputed: bool,
    /// Whether the position after the move has had the deepest of searches, and that after the best one.
    pub(crate) is_deep: [bool; 2],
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

    /// Whether it is blamed, but neither plainly nor for any material.
    pub(crate) fn rests_on_position(&self) -> bool {
        self.grade >= Grade::Mistake && self.loss() < PLAIN && !costs_at_once(&self.best, &self.played)
    }
}

/// What the searches have said of one position.
#[derive(Debug, Clone)]
pub(crate) struct Estimate {
    /// The deepest search of it.
    pub(crate) own: Variation,
    stage: Stage,
    /// The score of the search before that one.
    earlier: Score,
    /// The best move but the one played, as a search of the position after it scores it.
    rival: Option<Variation>,
    /// Best play: the move that was played, or a better one.
    value: Variation,
    /// The stage at which the move played here has been examined.
    examined: Stage,
}

/// The searches of one step, and the estimates that they revise.
pub(crate) struct Weighing<'a> {
    pub(crate) engine: &'a mut dyn Engine,
    pub(crate) nodes: u64,
    /// How many times the nodes each search of a decision gets.
    pub(crate) deciding: u64,
    pub(crate) spent: &'a mut u64,
    pub(crate) line: &'a Line,
    pub(crate) plies: Range<usize>,
    pub(crate) estimates: &'a mut Vec<Estimate>,
}

impl Weighing<'_> {
    pub(crate) fn glance(&mut self, ply: usize) -> Result<(), EngineError> {
        let (mut own, mut stage) = (self.search(&self.line.branch(ply), Stage::Glance)?, Stage::Glance);
        if own.score.chances() >= ALL_WINS
            && !is_short_mate(own.score)
            && let Some(mate) = forced_mate(self.line.position(ply), SHORT_MATE)
        {
            (own, stage) = (Variation::new(Score::Mates(mate.len().div_ceil(2) as u32), mate), Stage::Search);
        }
        let (earlier, value) = (own.score, own.clone());
        self.estimates.push(Estimate { own, stage, earlier, rival: None, value, examined: Stage::Glance });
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
        if self.plies.contains(&ply) { Some(self.line.step(ply).played) } else { None }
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
    pub(crate) fn settle(&mut self, ply: usize) {
        let played = self.played_move(ply).map(|_| self.played(ply));
        let known = self.other(ply).cloned().into_iter().chain(played);
        if let Some(value) = known.max_by_key(|known| known.score.rank()) {
            self.at_mut(ply).value = value;
        }
    }

    /// The stage at which the move at `ply` must be examined next, if it must be.
    pub(crate) fn next_stage(&self, ply: usize, least: Stage) -> Option<Stage> {
        let (estimate, played) = (self.at(ply), self.played(ply).score);
        let best = estimate.own.score;
        let gap = best.chances() - played.chances();
        // A move that does better than the search foresaw wrongs nobody, so it takes twice as much.
        let gap = gap.max(-gap / 2.0);
        let is_suspicious = |least_gap| gap >= least_gap || grade(best, played) > Grade::Good;
        let is_plain = || {
            let least_gap = gap.min(estimate.earlier.chances() + self.at(ply + 1).earlier.chances());
            least_gap >= PLAIN
                || least_gap >= PLAIN_IN_MATERIAL && costs_material(&estimate.own, &self.played(ply))
        };
        match estimate.examined {
            Stage::Glance if least > Stage::Glance || is_suspicious(SUSPICIOUS[0]) => Some(Stage::Look),
            Stage::Look if least > Stage::Look => Some(Stage::Search),
            Stage::Look if is_plain() => None,
            Stage::Look if gap >= SUSPICIOUS[1] || grade(best, played) > Grade::Inaccuracy => {
                Some(Stage::Search)
            }
            // A later search has found that the move played is worse than it seemed.
            stage if stage > Stage::Glance && self.lacks_a_rival(ply) => Some(stage),
            _ => None,
        }
    }

    /// So many of the moves that have had only a glance, in order: those that it faults most in a game that is still open.
    pub(crate) fn least_trusted(&self, count: usize) -> Vec<usize> {
        let doubt = |ply: usize| {
            let best = self.at(ply).value.score.chances();
            best - self.played(ply).score.chances() + SUSPICIOUS[0] * (1.0 - best.abs())
        };
        let glanced = self.plies.clone().filter(|&ply| self.at(ply).examined == Stage::Glance);
        let mut doubts: Vec<_> = glanced.map(|ply| (doubt(ply), ply)).collect();
        doubts.sort_by(|one, other| other.0.total_cmp(&one.0));
        let mut chosen: Vec<_> = doubts.into_iter().take(count).map(|(_, ply)| ply).collect();
        chosen.sort_unstable();
        chosen
    }

    /// Whether the searches disagree on a move of an ending, whose point often lies just beyond them.
    pub(crate) fn is_an_unsure_ending(&self, ply: usize, weighed: &Weighed) -> bool {
        self.at(ply).examined < Stage::Decision
            && !weighed.is_sure
            && Scene::of(self.line.position(ply).board()).is_ending()
    }

    /// Whether the search faults a move by a mistake's worth, where a deeper search may well think otherwise.
    pub(crate) fn is_in_doubt(&self, ply: usize, weighed: &Weighed) -> bool {
        let Weighed { best, played, .. } = weighed;
        self.at(ply).examined < Stage::Decision
            && grade(best.score, played.score) >= Grade::Mistake
            && !matches!(played.score, Score::Mated(_))
            && !matches!(best.score, Score::Mates(_))
            && !(weighed.loss() >= PLAIN && costs_material(best, played))
    }

    /// How many moves have been decided.
    pub(crate) fn decisions(&self) -> usize {
        self.estimates.iter().filter(|estimate| estimate.examined == Stage::Decision).count()
    }

    fn lacks_a_rival(&self, ply: usize) -> bool {
        let estimate = self.at(ply);
        estimate.rival.is_none()
            && self.line.position(ply).legal_moves().len() > 1
            && grade(estimate.own.score, self.played(ply).score) > Grade::Good
    }

    pub(crate) fn examine(&mut self, ply: usize, stage: Stage) -> Result<(), EngineError> {
        self.deepen(ply + 1, stage)?;
        self.deepen(ply, stage)?;
        self.at_mut(ply).examined = stage;
        // A score that has just moved is believed once the position after its move bears it out.
        let next = self.at(ply + 1);
        let has_moved = disagree(next.own.score, next.earlier) && next.rival.is_none();
        if stage >= Stage::Search && has_moved && self.other(ply + 1).is_some() {
            self.find_a_rival(ply + 1, stage)?;
        }
        if self.lacks_a_rival(ply) {
            self.find_a_rival(ply, stage)?;
        }
        Ok(())
    }

    fn deepen(&mut self, ply: usize, stage: Stage) -> Result<(), EngineError> {
        if self.at(ply).stage < stage {
            let own = self.search(&self.line.branch(ply), stage)?;
            let estimate = self.at_mut(ply);
            (estimate.earlier, estimate.own, estimate.stage, estimate.rival) =
                (estimate.own.score, own, stage, None);
            self.settle(ply);
        }
        Ok(())
    }

    /// Searches the position after the search's choice, and after its next choices while none bears its score out.
    fn find_a_rival(&mut self, ply: usize, stage: Stage) -> Result<(), EngineError> {
        let (start, own) = (self.line.branch(ply), self.at(ply).own.clone());
        let Some(&choice) = own.moves.first() else { return Ok(()) };
        let mut tried: Vec<_> = self.played_move(ply).into_iter().collect();
        let mut best = None;
        if !tried.contains(&choice) {
            tried.push(choice);
            // A mate is exact.
            let is_mate = matches!(own.score, Score::Mates(_))
                && Draw::at(&start.clone().continued([choice]), 1).is_none();
            best = Some(if is_mate { own.clone() } else { self.after(&start, choice, stage)? });
        }
        let falls_short = |best: &Option<Variation>| {
            best.as_ref().is_none_or(|best| grade(own.score, best.score) > Grade::Good)
        };
        if falls_short(&best) {
            let candidates = self.analyst(stage.less()).lines(&start, CANDIDATES)?;
            for first in candidates.into_iter().filter_map(|candidate| candidate.moves.first().copied()) {
                if !tried.contains(&first) && falls_short(&best) {
                    let another = self.after(&start, first, stage)?;
                    best = best.into_iter().chain([another]).max_by_key(|known| known.score.rank());
                }
            }
        }
        // With no other move to give, the choice stands, so that it is not looked for again.
        self.at_mut(ply).rival = best.or_else(|| self.played_move(ply).map(|_| self.played(ply)));
        self.settle(ply);
        Ok(())
    }

    fn after(&mut self, start: &Line, first: Move, stage: Stage) -> Result<Variation, EngineError> {
        let line = start.clone().continued([first]);
        let rest = self.search(&line, stage)?;
        Ok(preceded(&rest, &line, 0))
    }

    fn search(&mut self, line: &Line, stage: Stage) -> Result<Variation, EngineError> {
        self.analyst(stage).best_after(line)
    }

    fn analyst(&mut self, stage: Stage) -> Analyst<'_> {
        let nodes = match stage {
            Stage::Glance => self.nodes.div_ceil(8),
            Stage::Look => self.nodes.div_ceil(3),
            Stage::Search => self.nodes,
            Stage::Decision => self.nodes.saturating_mul(self.deciding).min(BuiltinEngine::MOST_NODES),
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

    pub(crate) fn weighed(&self, ply: usize) -> Weighed {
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
        let proven = if self.engine.is_builtin() {
            grade.min(proven_grade(self.line.position(ply), &best, &played))
        } else {
            grade
        };
        Weighed {
            rival: rival.filter(|&rival| rival != self.line.step(ply).played),
            played,
            best,
            grade: proven,
            is_sure: is_sure && proven == grade,
            is_disputed: !is_sure,
            is_deep: [self.at(ply + 1).stage, self.at(ply).examined].map(|stage| stage == Stage::Decision),
        }
    }
}

impl Stage {
    fn less(self) -> Stage {
        match self {
            Stage::Decision => Stage::Search,
            Stage::Search => Stage::Look,
            _ => Stage::Glance,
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
