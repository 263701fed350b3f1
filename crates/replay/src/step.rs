//! One move of a line, with who made it and what it did.

use shakmaty::{Bitboard, Color, Move, Role, Square};

/// One man, whatever square it stands on and whatever it has promoted to.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct PieceId(pub(crate) Square);

impl PieceId {
    /// Where it stood at the start of the line.
    pub fn origin(self) -> Square {
        self.0
    }
}

/// One move of a line. Castling is a move of the king, to the square where the king lands.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step {
    /// The move, as shakmaty has it.
    pub played: Move,
    /// Who made it.
    pub color: Color,
    /// The man that moved.
    pub piece: PieceId,
    /// What that man was before the move.
    pub role: Role,
    /// The square that it left.
    pub from: Square,
    /// The square where it landed.
    pub to: Square,
    /// What it took.
    pub captured: Option<Role>,
    /// The man that it took.
    pub victim: Option<PieceId>,
    /// What it promoted to.
    pub promotion: Option<Role>,
    /// The men that give check after the move.
    pub checkers: Bitboard,
}

impl Step {
    /// Whether the move gives check.
    #[inline]
    pub fn is_check(&self) -> bool {
        self.checkers.any()
    }

    /// Whether the move takes a man.
    #[inline]
    pub fn is_capture(&self) -> bool {
        self.captured.is_some()
    }

    /// Whether the move takes the man that made `earlier`.
    #[inline]
    pub fn takes(&self, earlier: &Step) -> bool {
        self.victim == Some(earlier.piece)
    }

    /// Where the man that it took stood: not [`to`](Step::to) in a capture en passant.
    #[inline]
    pub fn victim_square(&self) -> Option<Square> {
        match self.played {
            Move::EnPassant { from, to } => Some(Square::from_coords(to.file(), from.rank())),
            _ => self.captured.map(|_| self.to),
        }
    }

    /// The rook's way, from and to, if the move is castling.
    #[inline]
    pub fn castling_rook(&self) -> Option<(Square, Square)> {
        self.played.castling_side().map(|side| (self.played.to(), side.rook_to(self.color)))
    }
}
