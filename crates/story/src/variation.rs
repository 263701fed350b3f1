//! Moves off the line that answer a question about it.

use shakmaty::{Chess, Move, Square};
use tactica_analysis::Analysis;
use tactica_motif::Message;

use crate::blanks::{quoted, written};

/// The question that a [`Variation`] answers.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Kind {
    /// What does the move threaten? We move again, as if the opponent had passed.
    Threat,
    /// What if they answer otherwise? We still win.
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

    /// Whether a side passes just before the variation, so that it is no branch of the game.
    pub fn follows_a_pass(self) -> bool {
        matches!(self, Kind::Threat | Kind::Danger)
    }
}

/// Moves off the line, cut where their point is plain.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Variation {
    kind: Kind,
    ply: usize,
    start: Chess,
    moves: Vec<Move>,
}

impl Variation {
    pub(crate) fn new(kind: Kind, ply: usize, start: &Chess, moves: Vec<Move>) -> Variation {
        Variation { kind, ply, start: start.clone(), moves }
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

    /// Its moves, which are legal from the [`start`](Variation::start).
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }
}

/// A variation, and the sentence that says what it shows.
#[derive(Debug, Clone)]
pub(crate) struct Aside {
    pub(crate) variation: Variation,
    pub(crate) message: Message,
}

impl Aside {
    /// Whether another message has given its moves already.
    pub(crate) fn is_quoted_in(&self, told: &Message) -> bool {
        let moves = written(&self.variation.start, &self.variation.moves);
        quoted(told).windows(moves.len()).any(|told| told == moves)
    }
}

/// The first `plies` moves of a line.
pub(crate) fn played(line: &tactica_replay::Line, plies: usize) -> Vec<Move> {
    line.steps().take(plies).map(|step| step.played).collect()
}

/// An order of moves that swapping the colours does not change.
pub(crate) fn seen_from_our_side(line: &Analysis, any: Move) -> [Option<Square>; 2] {
    [any.from(), Some(any.to())]
        .map(|square| square.map(|square| line.us().fold_wb(square, square.flip_vertical())))
}
