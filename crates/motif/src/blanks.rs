//! Fills the blanks of a sentence with real moves, men, squares and gains.

use shakmaty::san::SanPlus;
use shakmaty::{Chess, Move, Position, Role, Square};
use tactica_analysis::{Branch, Gain, Man, Score};
use tactica_replay::Line;

use crate::{Argument, Message, Sentence};

/// What some sentences can speak of, each thing under the name of its blank.
///
/// ```
/// use tactica_motif::{Blanks, sentences};
///
/// sentences! { Takes => "{move} takes the {victim} on {square}." }
///
/// let line = tactica_replay::Line::parse("4k3/8/8/3b4/8/8/8/3RK3 w - -", "Rxd5")?;
/// assert_eq!(Blanks::new("mine").at(&line, 0).say(Say::Takes).to_string(), "Rxd5 takes the bishop on d5.");
/// # Ok::<(), tactica_replay::ReplayError>(())
/// ```
#[derive(Debug, Clone)]
#[must_use]
pub struct Blanks {
    scope: &'static str,
    filled: Vec<(&'static str, Argument)>,
}

impl Blanks {
    /// None yet, for sentences whose ids start with `scope`.
    pub fn new(scope: &'static str) -> Blanks {
        Blanks { scope, filled: Vec::new() }
    }

    /// `{move}`, `{reply}` and `{next}` are the move at `ply` and the two after it, as far as the line goes. `{piece}` is
    /// the man that moves, `{square}` is where it lands, and `{victim}` what it takes.
    pub fn at(mut self, line: &Line, ply: usize) -> Blanks {
        for (name, at) in ["move", "reply", "next"].into_iter().zip(ply..line.len()) {
            self = self.with(name, Argument::Moves(vec![line.san(at)]));
        }
        let Some(step) = line.get(ply) else { return self };
        self = self.role("piece", step.promotion.unwrap_or(step.role)).square("square", step.to);
        step.captured.into_iter().fold(self, |blanks, victim| blanks.role("victim", victim))
    }

    /// Moves from a position.
    pub fn moves(self, name: &'static str, start: &Chess, moves: &[Move]) -> Blanks {
        self.written(name, written(start, moves))
    }

    /// The first `plies` moves of a line.
    pub fn line(self, name: &'static str, line: &Line, plies: usize) -> Blanks {
        self.written(name, (0..plies.min(line.len())).map(|ply| line.san(ply)).collect())
    }

    /// A branch: its first move under the name `first`, the others as `{rest}`, and all of them as `{variation}`.
    pub fn branch(self, first: &'static str, branch: &Branch) -> Blanks {
        let moves = written(branch.start(), branch.moves());
        let (head, rest) = moves.split_at(moves.len().min(1));
        self.written(first, head.to_vec()).written("rest", rest.to_vec()).written("variation", moves)
    }

    /// A kind of man: "knight".
    pub fn role(self, name: &'static str, role: Role) -> Blanks {
        self.with(name, Argument::Men(vec![(Some(role), None)]))
    }

    /// A square: "f6".
    pub fn square(self, name: &'static str, square: Square) -> Blanks {
        self.with(name, Argument::Men(vec![(None, Some(square))]))
    }

    /// Men on their squares: "the knight on f6".
    pub fn men(self, name: &'static str, men: impl IntoIterator<Item = Man>) -> Blanks {
        let men: Vec<_> = men.into_iter().map(|man| (Some(man.role), Some(man.square))).collect();
        if men.is_empty() { self } else { self.with(name, Argument::Men(men)) }
    }

    /// `{gain}`: "a knight for a pawn".
    pub fn gain(self, gain: Gain) -> Blanks {
        self.with("gain", gain.into())
    }

    /// `{score}`: "+1.5".
    pub fn score(self, score: Score) -> Blanks {
        self.with("score", Argument::Score(score))
    }

    /// Anything. It replaces what had that name.
    pub fn with(mut self, name: &'static str, argument: Argument) -> Blanks {
        self.filled.push((name, argument));
        self
    }

    fn written(self, name: &'static str, moves: Vec<SanPlus>) -> Blanks {
        if moves.is_empty() { self } else { self.with(name, Argument::Moves(moves)) }
    }

    /// The sentence with its blanks filled. A debug build panics if one is left, so no test passes with it.
    pub fn say(&self, sentence: impl Into<Sentence>) -> Message {
        let sentence = sentence.into();
        let message = self.try_to_say(sentence);
        debug_assert!(message.is_some(), "a blank is left in {:?}", sentence.english());
        message.unwrap_or_else(|| Message::new(self.scope, Sentence::SILENCE, |_| None))
    }

    /// The same, or `None` if a blank would be left.
    pub fn try_to_say(&self, sentence: Sentence) -> Option<Message> {
        let filling =
            |blank: &str| self.filled.iter().rev().find(|(name, _)| *name == blank).map(|(_, it)| it.clone());
        let is_whole = sentence.blanks().all(|blank| filling(blank).is_some());
        if is_whole { Some(Message::new(self.scope, sentence, filling)) } else { None }
    }
}

impl From<Gain> for Argument {
    fn from(gain: Gain) -> Argument {
        Argument::Gain { won: gain.won(), given: gain.given(), promoted: gain.promoted() }
    }
}

/// Moves from a position in SAN, as far as they are legal.
pub(crate) fn written(position: &Chess, moves: &[Move]) -> Vec<SanPlus> {
    let mut position = position.clone();
    let write = |&next: &Move| {
        if position.is_legal(next) {
            Some(SanPlus::from_move_and_play_unchecked(&mut position, next))
        } else {
            None
        }
    };
    moves.iter().map_while(write).collect()
}
