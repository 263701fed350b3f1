//! A branch with the sentence that says what it shows.

use shakmaty::san::SanPlus;
use tactica_analysis::{Branch, Gain};
use tactica_motif::{Argument, Blanks, Message, Sentence};
use tactica_replay::Line;

/// What the ids of the story's messages start with.
pub(crate) const SCOPE: &str = "story";

/// What a sentence about the move at `ply` can speak of.
pub(crate) fn blanks(line: &Line, ply: usize) -> Blanks {
    Blanks::new(SCOPE).at(line, ply)
}

#[derive(Debug, Clone)]
pub(crate) struct Aside {
    pub(crate) branch: Branch,
    pub(crate) message: Message,
}

impl Aside {
    /// Whether another message has given its moves already.
    pub(crate) fn is_quoted_in(&self, told: &Message) -> bool {
        let line = self.branch.line();
        let moves: Vec<_> = (0..line.len()).map(|ply| line.san(ply)).collect();
        quoted(told).windows(moves.len()).any(|told| told == moves)
    }

    /// Whether another message speaks of its first move.
    pub(crate) fn is_begun_in(&self, told: &Message) -> bool {
        names(told, &self.branch.line(), 0)
    }
}

/// Whether a message speaks of the line's move at `ply`.
pub(crate) fn names(message: &Message, line: &Line, ply: usize) -> bool {
    quoted(message).contains(&line.san(ply))
}

/// Whether a message is the story's own, and not a finding's.
pub(crate) fn is_ours(message: &Message) -> bool {
    message.id().split('.').next() == Some(SCOPE)
}

/// Whether a message is one of these sentences of the story's.
pub(crate) fn is_among(message: &Message, sentences: &[Sentence]) -> bool {
    sentences.iter().any(|sentence| sentence.id(SCOPE) == message.id())
}

/// Whether a message says what its move threatens.
pub(crate) fn speaks_of_a_threat(message: &Message) -> bool {
    message.english().starts_with("{move}") && message.english().contains("threaten")
}

/// Whether a branch's own moves account for the `gain` that its first move is said to cost.
pub(crate) fn shows(branch: &Branch, gain: Gain) -> bool {
    let shown = Gain::running(branch.moves(), false).last().unwrap_or(Gain::NOTHING);
    gain.promoted().is_none() && gain.won().first().is_some_and(|prize| shown.won().first() == Some(prize))
}

/// What fills one blank of a message.
pub(crate) fn blank_of<'a>(message: &'a Message, blank: &str) -> Option<&'a Argument> {
    message.arguments().iter().find(|(name, _)| *name == blank).map(|(_, argument)| argument)
}

pub(crate) fn has_blank(message: &Message, blank: &str) -> bool {
    blank_of(message, blank).is_some()
}

/// The moves that a message quotes, in order.
fn quoted(message: &Message) -> Vec<SanPlus> {
    let moves = message.arguments().iter().filter_map(|(_, argument)| match argument {
        Argument::Moves(moves) => Some(moves),
        _ => None,
    });
    moves.flatten().copied().collect()
}
