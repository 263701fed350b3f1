//! The squares and men that play a role in a finding.

use shakmaty::{Role, Square};
use tactica_analysis::Man;

/// A square to highlight on the board after a finding's move.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Mark {
    /// The role that it plays: `guard`, `targets`.
    pub role: &'static str,
    /// The square.
    pub square: Square,
    /// The man that stands there, if the mark is for a man and not for the square.
    pub man: Option<Role>,
}

/// A square or a man in its role.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Actor {
    pub(crate) role: &'static str,
    /// Where it plays that role.
    pub(crate) square: Square,
    pub(crate) man: Option<Role>,
    /// Where the man stands on the board after the finding's move, unless it has been taken.
    pub(crate) standing: Option<Square>,
    pub(crate) is_drawn: bool,
}

impl Actor {
    pub(crate) fn square(role: &'static str, square: Square) -> Actor {
        Actor { role, square, man: None, standing: None, is_drawn: true }
    }

    pub(crate) fn man(role: &'static str, man: Man, standing: Option<Square>) -> Actor {
        Actor { role, square: man.square, man: Some(man.role), standing, is_drawn: true }
    }

    pub(crate) fn mark(&self) -> Mark {
        Mark {
            role: self.role,
            square: self.standing.unwrap_or(self.square),
            man: self.standing.and(self.man),
        }
    }
}
