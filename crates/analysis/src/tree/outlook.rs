//! What the line is worth, and what it leads to.

use shakmaty::Position;
use tactica_board::position::passed;
use tactica_replay::Line;
use tactica_search::{Standing, forced_mate};

use super::NODES;
use crate::{Analysis, Score, WORTHWHILE};

/// So many searches follow each other to show how an ending goes on, and so many plies of each are kept.
const SEARCHES: usize = 3;
const TRUSTED_PLIES: usize = 6;

impl Analysis<'_> {
    /// Our score at the end of the line. A win that a first look does not show gets a second or a third, and an ending is played on.
    pub fn worth(&self) -> Score {
        let first = self.look(self, NODES).score;
        if first.standing() == Standing::Won {
            return first;
        }
        let second = self.look(self, 5 * NODES).score;
        if second.standing() == Standing::Won {
            return second;
        }
        if self.before(self.len()).is_ending() && second.rank() > 0 {
            let played_on = self.look(&self.outlook(), NODES).score;
            if played_on.standing() >= Standing::Better {
                return played_on;
            }
        }
        // A line that has won nothing yet was played for something that lies deeper.
        let has_paid = self.swing(0, self.len()) >= WORTHWHILE;
        if has_paid || self.is_empty() { second } else { self.look(self, 15 * NODES).score }
    }

    /// Whether one small search shows that we have a clear advantage at the end of the line.
    pub fn is_plainly_better(&self) -> bool {
        self.look(self, 2 * NODES).score.is_clearly_better()
    }

    /// The line, played on by best play until a pawn promotes or three searches are spent.
    pub fn outlook(&self) -> Line {
        let mut line = Line::clone(self);
        // A pawn ending turns on what happens many moves on.
        let nodes = if self.before(self.len()).is_pawn_ending() { 3 * NODES } else { NODES };
        for search in 0..SEARCHES {
            let moves = self.look(&line, if search == 0 { 5 * nodes } else { 2 * nodes }).moves;
            line = line.continued(moves.into_iter().take(TRUSTED_PLIES));
            if let Some(promotes) = (self.len()..line.len()).find(|&ply| line.step(ply).promotion.is_some()) {
                return line.truncated(promotes + 1);
            }
        }
        line
    }

    /// Whether the line mates, and every defence to its first move is proven to last no longer.
    pub fn forces_its_mate(&self) -> bool {
        /// The longest mate that an exact search settles quickly.
        const EXACT: u32 = 3;
        let Some(mate) = self.mating_ply() else { return false };
        let (first, moves_left) = (self.truncated(1), mate as u32 / 2);
        if moves_left < EXACT {
            let is_mated = |reply| forced_mate(first.clone().continued([reply]).end(), moves_left).is_some();
            return first.end().legal_moves().into_iter().all(is_mated);
        }
        [NODES, 8 * NODES]
            .into_iter()
            .any(|nodes| matches!(self.look(&first, nodes).score, Score::Mates(moves) if moves <= moves_left))
    }

    /// Whether our move at `ply` wins only because the opponent has to move: with us to move again it would not.
    pub fn only_waits(&self, ply: usize) -> bool {
        let Some(again) = passed(self.position(ply + 1)) else { return false };
        let (real, imagined) =
            (self.look(&self.truncated(ply + 1), NODES).score, self.look(&Line::new(again), NODES).score);
        let is_slower = matches!(real, Score::Mates(..=2)) && !matches!(imagined, Score::Mates(..=2));
        real.standing() == Standing::Won
            && (is_slower || real.chances() - imagined.chances() >= Score::MARGIN)
    }
}
