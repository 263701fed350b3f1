//! The tree behind a line: the moves that tempt, the defences that it leaves out, and the one that holds, if one does.
//!
//! The line is the trunk. A branch is searched when it is asked for, by the search at full strength, and the judge
//! keeps the answers. An engine's forecasts replace them.

mod appeal;
mod defences;
mod flaw;
mod outlook;
mod tries;

use shakmaty::{Chess, Move, Position, Square};
use tactica_replay::Line;

use crate::{Analysis, Gain, Score, Variation};

/// The nodes of the search that a branch rests on.
const NODES: u32 = 2_000;

/// The question that a [`Branch`] answers.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Kind {
    /// What does the move threaten? We move again, as if the opponent had passed.
    Threat,
    /// What if they answer otherwise? We still win, unless the branch is the line's [flaw](Analysis::flaw).
    Defence,
    /// Why not the obvious move? It is refuted.
    Try,
    /// What were they threatening? They move, as if we had passed.
    Danger,
}

impl Kind {
    /// Its name in a record: `threat`, `defence`, `try` or `danger`.
    pub fn as_str(self) -> &'static str {
        match self {
            Kind::Threat => "threat",
            Kind::Defence => "defence",
            Kind::Try => "try",
            Kind::Danger => "danger",
        }
    }

    /// Whether a side passes just before the branch, so that it is no variation of the game.
    pub fn follows_a_pass(self) -> bool {
        matches!(self, Kind::Threat | Kind::Danger)
    }
}

/// Moves off the line, cut where their point is plain.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Branch {
    kind: Kind,
    ply: usize,
    start: Chess,
    moves: Vec<Move>,
    gain: Gain,
    score: Option<Score>,
}

impl Branch {
    /// The moves of `line` from `from` on, as a branch whose first move would have had `ply`.
    pub fn new(kind: Kind, ply: usize, line: &Line, from: usize, gain: Gain) -> Branch {
        let moves = line.steps().skip(from).map(|step| step.played).collect();
        Branch { kind, ply, start: line.position(from).clone(), moves, gain, score: None }
    }

    fn scoring(self, score: Score) -> Branch {
        Branch { score: Some(score), ..self }
    }

    /// The question that it answers.
    pub fn kind(&self) -> Kind {
        self.kind
    }

    /// The ply that its first move would have had. A pass takes the ply before.
    pub fn ply(&self) -> usize {
        self.ply
    }

    /// The position before its first move, and after any pass.
    pub fn start(&self) -> &Chess {
        &self.start
    }

    /// Its moves, which are legal from the [`start`](Branch::start).
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// The same as a line.
    pub fn line(&self) -> Line {
        Line::new(self.start.clone()).continued(self.moves.iter().copied())
    }

    /// What we come out with. For a danger, what they do.
    pub fn gain(&self) -> Gain {
        self.gain
    }

    /// Our score in it, if it rests on a search that knows more than material.
    pub fn score(&self) -> Option<Score> {
        self.score
    }
}

impl Analysis<'_> {
    /// Best play at the end of `line`, with its score for us.
    fn look(&self, line: &Line, nodes: u32) -> Variation {
        let mut best = self.judge().best(line, nodes);
        if line.end().turn() != self.us() {
            best.score = -best.score;
        }
        best
    }

    /// An order of moves that swapping the colours does not change.
    pub(crate) fn order_of(&self, any: Move) -> [Option<Square>; 2] {
        [any.from(), Some(any.to())]
            .map(|square| square.map(|square| self.us().fold_wb(square, square.flip_vertical())))
    }
}

/// Whether a variation that begins with a side's move mates it or its opponent, and is short enough to be quoted whole.
fn is_a_short_mate(start: &Line, best: &Variation) -> bool {
    /// A mate in four, and the move before it.
    const MOST_PLIES: usize = 8;
    best.moves.len() <= MOST_PLIES && start.clone().continued(best.moves.iter().copied()).ends_in_mate()
}
