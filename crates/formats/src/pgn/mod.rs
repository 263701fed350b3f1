//! PGN: games, study chapters and puzzles.
//!
//! The scanner is our own because `pgn-reader` skips a token that is not SAN without telling its visitor. What is left
//! could be a legal, wrong game. It also ends a game at a blank line among the moves.

mod annotation;
mod cell;
mod cut;
mod embedded;
mod eval;
mod game;
mod movetext;
mod parse;
mod players;
mod puzzle;
mod result;
mod tag;
mod time;
mod tokens;
mod warnings;

pub(crate) use annotation::{Annotation, MISTAKE};
pub(crate) use cell::{read_cell, starts_with_move};
pub(crate) use cut::{cut_game, is_game, skip_game};
pub(crate) use embedded::{Embedded, has_position, is_tagged};
pub use game::{PgnGame, PgnMove, PgnVariation};
pub(crate) use movetext::Movetext;
pub use players::{Player, PlayerSearch};
pub(crate) use puzzle::{CP_TAG, ID_TAG, is_own_tag, read};
pub(crate) use result::standard_result;
pub(crate) use tag::unescaped;
pub use time::Period;
