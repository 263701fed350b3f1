//! Which position is searched next, and with how many of the nodes.

use std::ops::Range;

use tactica::Line;
use tactica_engine::{Engine, EngineError};
use tactica_record::Grade;

use crate::grade::grade;
use crate::weighing::{Estimate, Stage, Weighed, Weighing};

/// For each ply of a game, the built-in search may spend this part of its nodes. A game that is full of plain errors uses
/// that up. Where errors are few, as among masters, they are also subtle, and what is left goes to finding and proving them.
const BUDGET: f64 = 0.5;
/// So many blunders, and one in so many plies besides, each get all the nodes. More than that share them, so that a game of
/// random moves takes no longer than another of its length.
const BLUNDERS: (usize, usize) = (10, 4);
/// The least and the most times the nodes for each search that decides a move of a game.
const DECIDING: (u64, u64) = (2, 8);
/// The same for a move of an ending that is judged by itself.
const DECIDING_AN_ENDING: u64 = 3;
/// The same for a move that is blamed for position alone, which the search misjudges most. It is decided whatever is left.
const DECIDING_A_JUDGEMENT: u64 = 3;
/// That holds for one move in so many plies at most, and one besides.
const PLIES_FOR_A_JUDGEMENT: usize = 20;
/// A decision takes about so many searches: before the move, after it, and after a better one.
const SEARCHES_TO_DECIDE: u64 = 3;

/// How far the weighing of some moves has got.
#[derive(Debug, Clone)]
pub(crate) struct Scales {
    asked: Range<usize>,
    least: Stage,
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

/// A move to decide, and how many times the nodes each of its searches gets.
struct Doubt {
    ply: usize,
    deciding: u64,
}

impl Scales {
    /// For the moves at `asked`, each at the `least` stage or a later one. The move after them counts as a candidate too.
    pub(crate) fn new(line: &Line, asked: Range<usize>, least: Stage) -> Scales {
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
        if self.least == Stage::Glance && blunders > usual { usual as f64 / blunders as f64 } else { 1.0 }
    }

    /// Searches a little, and after the last search gives the moves that were asked for.
    pub(crate) fn step(
        &mut self,
        engine: &mut dyn Engine,
        nodes: u64,
        line: &Line,
    ) -> Result<Option<Vec<Weighed>>, EngineError> {
        let (plies, glanced, nodes) = (self.plies.clone(), self.estimates.len(), self.share_of(nodes));
        let (is_a_game, is_builtin) = (self.least == Stage::Glance, engine.is_builtin());
        let mut weighing = Weighing {
            engine,
            nodes,
            deciding: self.deciding,
            spent: &mut self.spent,
            line,
            plies: plies.clone(),
            estimates: &mut self.estimates,
        };

        // 1. A glance at every position. Going backwards, an engine remembers what came of each.
        if glanced <= plies.len() {
            weighing.glance(plies.end - glanced)?;
            if glanced == plies.len() {
                self.estimates.reverse();
                self.share = self.share_among_the_blunders();
            }
            return Ok(None);
        }

        // 2. Deeper searches wherever those before and after a move disagree.
        while self.settled > plies.start {
            let ply = self.settled - 1;
            let least = match &self.second_looks {
                Some(chosen) if chosen.binary_search(&ply).is_ok() => Stage::Look,
                _ if self.asked.contains(&ply) => self.least,
                _ => Stage::Glance,
            };
            if let Some(stage) = weighing.next_stage(ply, least) {
                weighing.examine(ply, stage)?;
                // The deeper search of the position after it may fault the next move.
                self.settled = plies.end.min(self.settled + 1);
                return Ok(None);
            }
            weighing.settle(ply);
            self.settled = ply;
        }

        // 3. Second looks, with what a game has to spare.
        let budget = if is_a_game && is_builtin { (BUDGET * plies.len() as f64) as u64 } else { 0 };
        let spare = budget.saturating_sub(*weighing.spent / nodes.max(1));
        if self.second_looks.is_none() {
            // A look at a move takes two thirds of the nodes at most, so this leaves half for the decisions.
            self.second_looks = Some(weighing.least_trusted((spare * 3 / 4) as usize));
            self.settled = plies.end;
            return Ok(None);
        }

        // 4. Decisions, where the built-in search is still in doubt.
        let weighed: Vec<_> = self.asked.clone().map(|ply| (ply, weighing.weighed(ply))).collect();
        let doubt = match (is_builtin, is_a_game) {
            (true, true) => Doubt::of_a_game(&weighing, &weighed, spare)
                .or_else(|| Doubt::of_position(&weighing, &weighed)),
            (true, false) => Doubt::of_an_ending(&weighing, &weighed),
            (false, _) => None,
        };
        let Some(Doubt { ply, deciding }) = doubt else {
            return Ok(Some(weighed.into_iter().map(|(_, weighed)| weighed).collect()));
        };
        (self.deciding, weighing.deciding) = (deciding, deciding);
        weighing.examine(ply, Stage::Decision)?;
        self.settled = plies.end.min(ply + 2);
        Ok(None)
    }
}

impl Doubt {
    /// The closest call among the moves that are blamed, while `spare` times the nodes last for it.
    fn of_a_game(weighing: &Weighing, weighed: &[(usize, Weighed)], spare: u64) -> Option<Doubt> {
        let doubts = weighed.iter().filter(|(ply, it)| weighing.is_in_doubt(*ply, it));
        let share = spare / SEARCHES_TO_DECIDE / doubts.clone().count().max(1) as u64;
        let deciding = share.clamp(DECIDING.0, DECIDING.1);
        let &(ply, _) = doubts.min_by(|(_, one), (_, other)| one.loss().total_cmp(&other.loss()))?;
        if spare >= deciding * SEARCHES_TO_DECIDE { Some(Doubt { ply, deciding }) } else { None }
    }

    /// The closest call among the moves that are blamed though they cost no material.
    fn of_position(weighing: &Weighing, weighed: &[(usize, Weighed)]) -> Option<Doubt> {
        if weighing.decisions() > weighed.len() / PLIES_FOR_A_JUDGEMENT {
            return None;
        }
        let doubts =
            weighed.iter().filter(|(ply, it)| weighing.is_in_doubt(*ply, it) && it.rests_on_position());
        let &(ply, _) = doubts.min_by(|(_, one), (_, other)| one.loss().total_cmp(&other.loss()))?;
        Some(Doubt { ply, deciding: DECIDING_A_JUDGEMENT })
    }

    fn of_an_ending(weighing: &Weighing, weighed: &[(usize, Weighed)]) -> Option<Doubt> {
        let &(ply, _) = weighed.iter().rfind(|(ply, it)| weighing.is_an_unsure_ending(*ply, it))?;
        Some(Doubt { ply, deciding: DECIDING_AN_ENDING })
    }
}
