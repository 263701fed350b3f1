//! Fills the blanks of a coach's sentences.

use shakmaty::san::SanPlus;
use shakmaty::{Chess, Move, Role, Square};
use tactica::{Argument, Line, Message, Sentence};
use tactica_analysis::Man;

/// What the ids of a coach's messages start with.
pub(crate) const SCOPE: &str = "coach";

/// What a sentence can speak of.
#[derive(Default)]
pub(crate) struct Words(Vec<(&'static str, Argument)>);

impl Words {
    pub(crate) fn one_move(self, name: &'static str, position: &Chess, played: Move) -> Words {
        self.with(name, Argument::Moves(vec![SanPlus::from_move(position.clone(), played)]))
    }

    /// The first `plies` moves of a line.
    pub(crate) fn moves(self, name: &'static str, line: &Line, plies: usize) -> Words {
        self.with(name, Argument::Moves((0..plies.min(line.len())).map(|ply| line.san(ply)).collect()))
    }

    pub(crate) fn role(self, name: &'static str, role: Role) -> Words {
        self.with(name, Argument::Men(vec![(Some(role), None)]))
    }

    pub(crate) fn square(self, name: &'static str, square: Square) -> Words {
        self.with(name, Argument::Men(vec![(None, Some(square))]))
    }

    pub(crate) fn man(self, name: &'static str, man: Man) -> Words {
        self.with(name, Argument::Men(vec![(Some(man.role), Some(man.square))]))
    }

    fn with(mut self, name: &'static str, argument: Argument) -> Words {
        self.0.push((name, argument));
        self
    }

    pub(crate) fn say(&self, sentence: impl Into<Sentence>) -> Message {
        let fill =
            |blank: &str| self.0.iter().find(|(name, _)| *name == blank).map(|(_, filling)| filling.clone());
        Message::new(SCOPE, sentence.into(), fill)
    }
}
