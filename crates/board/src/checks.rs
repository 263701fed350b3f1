//! Which moves give check, told without playing them.

use shakmaty::{Bitboard, Color, Move, Role, Square, attacks};

use crate::Scene;

/// Where one side's men may give check. A few moves of pawns, and of men that mask a line piece, give none.
#[derive(Debug, Clone, Copy)]
pub struct Checks {
    /// The squares from which each kind of man checks, from the pawn to the king.
    direct: [Bitboard; 6],
    masks: Bitboard,
}

impl Checks {
    /// No move counts as a check.
    pub const NONE: Checks = Checks { direct: [Bitboard::EMPTY; 6], masks: Bitboard::EMPTY };

    /// Those that `side` could give.
    #[inline]
    pub fn of(scene: Scene, side: Color) -> Checks {
        let king = scene.king_of(!side).unwrap_or(Square::A1);
        let straight = attacks::rook_attacks(king, scene.occupied());
        let diagonal = attacks::bishop_attacks(king, scene.occupied());
        let by_pawn = attacks::pawn_attacks(!side, king) | Bitboard::BACKRANKS;
        Checks {
            direct: [
                by_pawn,
                attacks::knight_attacks(king),
                diagonal,
                straight,
                straight | diagonal,
                Bitboard::EMPTY,
            ],
            masks: scene.shields(king, side),
        }
    }

    /// Where a man of this kind may give check, if it comes from `from`.
    #[inline]
    pub fn squares(&self, role: Role, from: Square) -> Bitboard {
        if self.masks.contains(from) { Bitboard::FULL } else { self.direct[role as usize - 1] }
    }

    /// Where any of these pawns may give check.
    #[inline]
    pub fn pawn_squares(&self, pawns: Bitboard) -> Bitboard {
        if self.masks.intersects(pawns) { Bitboard::FULL } else { self.direct[0] }
    }

    /// Whether a legal move is one of them. Castling and taking en passant never are.
    #[inline]
    pub fn include(&self, legal: Move) -> bool {
        matches!(legal, Move::Normal { role, from, to, .. } if self.squares(role, from).contains(to))
    }
}
