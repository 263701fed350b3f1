//! The network's sizes, its inputs and its fixed points, on which the trainer and the evaluation agree.

use shakmaty::{Board, Color, File, Piece, Square};

/// Twelve kinds of men on 64 squares.
pub const INPUTS: usize = 768;
/// The width of the hidden layer.
pub const HIDDEN: usize = 192;
/// The number of last layers.
pub const BUCKETS: usize = 8;

/// What stands for 1 in the hidden layer, and where its values are clipped.
pub const HIDDEN_ONE: i16 = 255;
/// What stands for 1 in the last layer. Its weights stay within 127, so that one times a hidden value fits 16 bits.
pub const OUTPUT_ONE: i16 = 64;
/// The centipawns that an output of 1 is worth.
pub const CENTIPAWNS: i32 = 400;

/// The last layer for a board with this many men.
pub fn bucket(men: usize) -> usize {
    (men.saturating_sub(2) / 4).min(BUCKETS - 1)
}

/// The board as one side sees it: from its own first rank, and mirrored so that its king is on the queenside.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub struct Perspective {
    side: Color,
    mirrored: bool,
}

impl Perspective {
    /// How `side` sees `board`.
    #[inline]
    pub fn of(side: Color, board: &Board) -> Perspective {
        Perspective { side, mirrored: board.king_of(side).is_some_and(|king| king.file() > File::D) }
    }

    /// Whether left and right change places.
    pub fn is_mirrored(self) -> bool {
        self.mirrored
    }

    /// The input for a man on a square. The side's own men come first, from pawn to king.
    #[inline]
    pub fn input(self, piece: Piece, square: Square) -> usize {
        self.index(usize::from(piece.role), piece.color, square)
    }

    /// The same for a role by its number, from 1.
    #[inline]
    pub(crate) fn index(self, role: usize, color: Color, square: Square) -> usize {
        let flip = self.side.fold_wb(0, 56) | if self.mirrored { 7 } else { 0 };
        let kind = role - 1 + if color == self.side { 0 } else { 6 };
        kind * 64 + (usize::from(square) ^ flip)
    }
}
