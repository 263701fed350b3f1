//! PGN: games, study chapters and puzzles.
//!
//! The scanner is our own because it must not pass over a token that it cannot read: what is left could be
//! a legal, wrong game.

mod annotate;
mod cut;
mod game;
mod parse;
mod puzzle;
mod tokens;

pub use annotate::Annotation;
pub(crate) use annotate::{MISTAKE, Movetext, standard_result};
pub(crate) use cut::{cut_game, is_game, skip_game};
pub use game::{Game, GameMove, Variation};
pub(crate) use puzzle::{CP_TAG, ID_TAG, is_own_tag, read};
