//! What the line is worth, and what it leads to.

use std::ops::Range;

use shakmaty::Position;
use tactica_board::position::passed;
use tactica_replay::Line;
use tactica_search::{Standing, forced_mate};

use super::NODES;
use crate::{Analysis, Prospect, Scene, Score, Variation, WORTHWHILE};

/// So many searches follow each other to show how an ending goes on, and so many plies of each are kept.
const SEARCHES: usize = 3;
const TRUSTED_PLIES: usize = 6;
/// The nodes of a search at full strength that a label can afford. A pawn ending needs more, and they cost less.
const GLIMPSE: u32 = 800;
const PAWN_ENDING_GLIMPSE: u32 = 2_000;
/// Those that have to show a clear advantage.
const CLEAR_LOOK: u32 = 1_500;
/// If a quarter of the nodes give a score outside these, more would seldom change who is ahead.
const IN_DOUBT: Range<i64> = -50..220;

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
        let end = self.before(self.len());
        if end.is_ending()
            && (end.queens().is_empty() && second.rank() > 0 || second.standing() == Standing::Better)
        {
            match self.look(&self.outlook(), NODES).score {
                // Moves that were chosen by small searches show that an ending is won, and not by how much.
                won if won.standing() == Standing::Won => return Score::DECISIVE,
                better if better.standing() == Standing::Better => return better,
                _ => {}
            }
        }
        // A line that has won nothing yet was played for something that lies deeper.
        let has_paid = self.swing(0, self.len()) >= WORTHWHILE;
        if has_paid || self.is_empty() { second } else { self.look(self, 15 * NODES).score }
    }

    /// Whether one small search shows that we have a clear advantage at the end of the line.
    pub fn is_plainly_better(&self) -> bool {
        self.score_in_doubt(self, CLEAR_LOOK).is_clearly_better()
    }

    /// Whether a still smaller one has us ahead there, though we were not ahead in material when the line began.
    pub fn seems_better(&self) -> bool {
        self.before(0).balance(self.us()) < WORTHWHILE
            && self.glimpsed_score(self).standing() >= Standing::Better
    }

    /// Whether that is also so against their best reply to our move at `ply`, and by about as much.
    pub fn seems_forced(&self, ply: usize) -> bool {
        let is_near = |[best, played]: [Score; 2]| {
            best.standing() >= Standing::Better && played.chances() - best.chances() < Score::MARGIN
        };
        self.seems_better() && is_near([&self.truncated(ply + 1), self].map(|line| self.glimpsed_score(line)))
    }

    /// The line played on further and further by such searches, each made when it is asked for. They know more of an ending
    /// than those of [`Prospect::all`], and cost more.
    pub fn glimpses(&self) -> impl Iterator<Item = Prospect> {
        let mut trusted = Line::clone(self);
        (0..SEARCHES).map(move |_| {
            let best = self.glimpse(&trusted);
            trusted = trusted.clone().continued(best.moves.into_iter().take(TRUSTED_PLIES));
            Prospect { line: trusted.clone(), score: best.score }
        })
    }

    fn glimpse(&self, line: &Line) -> Variation {
        self.look(line, glimpse_nodes(line))
    }

    fn glimpsed_score(&self, line: &Line) -> Score {
        self.score_in_doubt(line, glimpse_nodes(line))
    }

    /// Our score at the end of `line`, which gets so many nodes only while it is in doubt.
    fn score_in_doubt(&self, line: &Line, nodes: u32) -> Score {
        let first = self.look(line, nodes / 4).score;
        if IN_DOUBT.contains(&first.rank()) { self.look(line, nodes).score } else { first }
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

fn glimpse_nodes(line: &Line) -> u32 {
    if Scene::of(line.end().board()).is_pawn_ending() { PAWN_ENDING_GLIMPSE } else { GLIMPSE }
}
