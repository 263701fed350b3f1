//! Why a position or a move was refused.

use shakmaty::Color;
use thiserror::Error;

/// The most plies that a line may have.
pub(crate) const MAX_PLIES: usize = 1000;

/// Why a position and its moves do not make a [`Line`](crate::Line).
#[derive(Debug, Clone, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum ReplayError {
    /// The text is not a FEN, or not one of a position that can be played from.
    #[error("bad FEN \"{fen}\": {cause}")]
    #[non_exhaustive]
    Fen {
        /// The FEN as given, shortened if it is very long.
        fen: String,
        /// What is wrong with it.
        cause: &'static str,
    },
    /// A move cannot be read or played.
    #[error("ply {} ({} to move): \"{token}\" {fault}", ply + 1, turn.fold_wb("White", "Black"))]
    #[non_exhaustive]
    Move {
        /// Its index among the moves as given, a set-up move included. The message counts from 1.
        ply: usize,
        /// The side whose move it is.
        turn: Color,
        /// The move as given, shortened if it is very long.
        token: String,
        /// What is wrong with it.
        fault: MoveFault,
    },
    /// A set-up move was announced and there is no move.
    #[error("there is no move, not even the set-up move")]
    NoSetupMove,
    /// The line has more than [`Line::MAX_PLIES`](crate::Line::MAX_PLIES) plies.
    #[error("the line is longer than the limit of {MAX_PLIES} plies")]
    TooLong,
}

/// What is wrong with one move.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum MoveFault {
    /// The text is in no notation that we read.
    #[error("is not a move in SAN, long algebraic or UCI notation")]
    Unreadable,
    /// The piece letter is from another language.
    #[error("has a piece letter that is not English: write K, Q, R, B and N")]
    ForeignLetter,
    /// The move passes the turn.
    #[error("is a null move, which a line of play cannot hold")]
    Null,
    /// No legal move fits.
    #[error("is not legal in this position")]
    Illegal,
    /// The game ended before this move.
    #[error("comes after checkmate or stalemate")]
    GameOver,
    /// Several legal moves fit.
    #[error("is ambiguous: more than one piece can make it")]
    Ambiguous,
    /// A pawn reaches the last rank and no piece is named.
    #[error("does not say what the pawn promotes to")]
    MissingPromotion,
    /// The piece letter is not of the language that was named.
    #[error("has a piece letter that is not of the language named")]
    OtherLanguage,
}

/// How many characters of a FEN or a move an error quotes.
pub(crate) const QUOTED: usize = 100;

/// The first characters of a user's text, for a message. A control character is spelled out.
///
/// ```
/// assert_eq!(tactica_replay::excerpt("Rd\08# and more", 5), r"Rd\08#…");
/// ```
pub fn excerpt(text: &str, longest: usize) -> String {
    let (mut chars, mut excerpt) = (text.chars(), String::new());
    for letter in chars.by_ref().take(longest) {
        if letter.is_control() {
            excerpt.extend(letter.escape_debug());
        } else {
            excerpt.push(letter);
        }
    }
    excerpt.extend(chars.next().map(|_| '…'));
    excerpt
}
