//! Fills the blanks of the story's sentences.

use shakmaty::san::SanPlus;
use shakmaty::{Chess, Move, Role, Square};
use tactica_analysis::Man;
use tactica_motif::{Argument, Message, Sentence};
use tactica_replay::Line;
use tactica_search::Prize;

/// What the ids of the story's messages start with.
pub(crate) const SCOPE: &str = "story";

/// What a sentence about one move of a line can speak of. `{move}`, `{reply}` and `{next}` are that move and
/// the two after it, `{piece}` is the man that moves, `{square}` is where it lands, and `{victim}` what it takes.
pub(crate) struct Blanks<'a> {
    line: &'a Line,
    ply: usize,
    more: Vec<(&'static str, Argument)>,
}

impl<'a> Blanks<'a> {
    pub(crate) fn at(line: &'a Line, ply: usize) -> Blanks<'a> {
        Blanks { line, ply, more: Vec::new() }
    }

    /// Names the first of some unplayed moves `first`, and the others `{rest}`.
    pub(crate) fn branch(self, first: &'static str, start: &Chess, moves: &[Move]) -> Blanks<'a> {
        let mut written = written(start, moves);
        let rest = written.split_off(written.len().min(1));
        self.with(first, Argument::Moves(written)).with("rest", Argument::Moves(rest))
    }

    pub(crate) fn moves(self, name: &'static str, start: &Chess, moves: &[Move]) -> Blanks<'a> {
        self.with(name, Argument::Moves(written(start, moves)))
    }

    pub(crate) fn role(self, name: &'static str, role: Role) -> Blanks<'a> {
        self.with(name, Argument::Men(vec![(Some(role), None)]))
    }

    /// Adds `{prize}` and `{price}`, where it has them.
    pub(crate) fn prize(self, prize: Prize) -> Blanks<'a> {
        match prize {
            Prize::Man(prize) | Prize::Promotion(prize) => self.role("prize", prize),
            Prize::Trade { prize, price } => self.role("prize", prize).role("price", price),
            Prize::Mate | Prize::Material => self,
        }
    }

    pub(crate) fn square(self, name: &'static str, square: Square) -> Blanks<'a> {
        self.with(name, Argument::Men(vec![(None, Some(square))]))
    }

    /// The men must stand on their squares after the move.
    pub(crate) fn men(self, name: &'static str, men: impl IntoIterator<Item = Man>) -> Blanks<'a> {
        self.with(
            name,
            Argument::Men(men.into_iter().map(|man| (Some(man.role), Some(man.square))).collect()),
        )
    }

    fn with(mut self, name: &'static str, argument: Argument) -> Blanks<'a> {
        self.more.push((name, argument));
        self
    }

    pub(crate) fn say(&self, sentence: impl Into<Sentence>) -> Message {
        Message::new(SCOPE, sentence.into(), |blank| self.fill(blank))
    }

    fn fill(&self, blank: &str) -> Option<Argument> {
        let san = |ply| self.line.get(ply).map(|_| Argument::Moves(vec![self.line.san(ply)]));
        let step = self.line.get(self.ply)?;
        match blank {
            "move" => san(self.ply),
            "reply" => san(self.ply + 1),
            "next" => san(self.ply + 2),
            "piece" => Some(Argument::Men(vec![(Some(step.promotion.unwrap_or(step.role)), None)])),
            "victim" => Some(Argument::Men(vec![(Some(step.captured?), None)])),
            "square" => Some(Argument::Men(vec![(None, Some(step.to))])),
            _ => self.more.iter().find(|(name, _)| *name == blank).map(|(_, argument)| argument.clone()),
        }
    }
}

/// The moves that a message quotes, in order.
pub(crate) fn quoted(message: &Message) -> Vec<SanPlus> {
    let moves = message.arguments().iter().filter_map(|(_, argument)| match argument {
        Argument::Moves(moves) => Some(moves),
        _ => None,
    });
    moves.flatten().copied().collect()
}

/// Whether a message speaks of the line's move at `ply`.
pub(crate) fn names(message: &Message, line: &Line, ply: usize) -> bool {
    quoted(message).contains(&line.san(ply))
}

pub(crate) fn written(start: &Chess, moves: &[Move]) -> Vec<SanPlus> {
    let mut position = start.clone();
    moves.iter().map(|&next| SanPlus::from_move_and_play_unchecked(&mut position, next)).collect()
}
