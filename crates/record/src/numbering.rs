//! Moves with their numbers, as a book prints them.

use std::fmt::Display;
use std::ops::Range;

use shakmaty::san::SanPlus;
use shakmaty::{Chess, Color, Move, Position};
use tactica::Line;

/// The number of a move, and whose it is. It counts on without a board, so a pass counts like any move.
///
/// ```
/// use tactica::shakmaty::Chess;
/// use tactica_record::MoveNumber;
///
/// let black = MoveNumber::of(&Chess::default()).next();
/// assert_eq!([black.written("pass", true), black.next().written("d4", false)], ["1... pass", "2. d4"]);
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct MoveNumber {
    /// The plies before it, from White's first move.
    plies: u64,
}

impl MoveNumber {
    /// That of the move which is due in `position`.
    pub fn of(position: &Chess) -> MoveNumber {
        let full_moves = u64::from(position.fullmoves().get()) - 1;
        MoveNumber { plies: full_moves * 2 + u64::from(position.turn() == Color::Black) }
    }

    /// That of the reply.
    #[must_use]
    pub fn next(self) -> MoveNumber {
        MoveNumber { plies: self.plies + 1 }
    }

    /// A move with its number. Black's has one only if it `stands_alone`, with no move of White's just before.
    pub fn written(self, text: impl Display, stands_alone: bool) -> String {
        let number = self.plies / 2 + 1;
        match self.plies % 2 {
            0 => format!("{number}. {text}"),
            _ if stands_alone => format!("{number}... {text}"),
            _ => text.to_string(),
        }
    }

    pub(crate) fn plies(self) -> u64 {
        self.plies
    }
}

/// Each move from `start` as a book prints it, with the position after it, for as long as the moves are legal.
pub fn numbered<I: IntoIterator<Item = Move>>(
    start: &Chess,
    moves: I,
) -> impl Iterator<Item = (Move, String, Chess)> + use<I> {
    moves.into_iter().enumerate().scan(start.clone(), |position, (index, played)| {
        if !position.is_legal(played) {
            return None;
        }
        let number = MoveNumber::of(position);
        let san = SanPlus::from_move_and_play_unchecked(position, played);
        Some((played, number.written(san, index == 0), position.clone()))
    })
}

/// Those of some plies that a line has, as a book prints them.
///
/// ```
/// let line = tactica::Line::parse("6k1/5ppp/5n2/3b4/6P1/7P/5P2/3R2K1 w - - 0 20", "g5 Nh5 Rxd5")?;
/// assert_eq!(tactica_record::numbered_moves(&line, 1..9), "20... Nh5 21. Rxd5");
/// # Ok::<(), tactica::ReplayError>(())
/// ```
pub fn numbered_moves(line: &Line, plies: Range<usize>) -> String {
    let written = |ply| MoveNumber::of(line.position(ply)).written(line.san(ply), ply == plies.start);
    (plies.start..plies.end.min(line.len())).map(written).collect::<Vec<_>>().join(" ")
}
