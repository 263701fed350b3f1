//! A move in one machine word. The tree compares and ranks far more moves than it plays, and with shakmaty's enum
//! each of those steps is a branch.

use std::num::NonZeroU32;

use shakmaty::{Move, Role, Square};
use tactica_board::spoils_of;

/// From the lowest bit: six each for the squares, three each for the man, its victim and what it becomes, and one
/// each for taking en passant and castling.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Candidate(NonZeroU32);

const EN_PASSANT: u32 = 1 << 21;
const CASTLING: u32 = 1 << 22;

impl Candidate {
    /// A move that is no promotion, no castling and not en passant.
    #[inline]
    pub(crate) fn plain(role: Role, from: Square, capture: Option<Role>, to: Square) -> Candidate {
        let man = NonZeroU32::new((role as u32) << 12).expect("roles count from one");
        Candidate(man | from.to_u32() | to.to_u32() << 6 | capture.map_or(0, u32::from) << 15)
    }

    /// The same move of a pawn, as a promotion.
    #[inline]
    pub(crate) fn promoting(self, role: Role) -> Candidate {
        Candidate(self.0 | u32::from(role) << 18)
    }

    pub(crate) fn of(legal: Move) -> Candidate {
        let plain =
            Candidate::plain(legal.role(), legal.from().unwrap_or(legal.to()), legal.capture(), legal.to());
        let kind = u32::from(legal.is_en_passant()) * EN_PASSANT + u32::from(legal.is_castle()) * CASTLING;
        Candidate(plain.0 | legal.promotion().map_or(0, u32::from) << 18 | kind)
    }

    #[inline]
    pub(crate) fn to_move(self) -> Move {
        let (from, to) = (self.from(), self.to());
        match self.0.get() & (EN_PASSANT | CASTLING) {
            0 => Move::Normal {
                role: self.role(),
                from,
                capture: self.capture(),
                to,
                promotion: self.promotion(),
            },
            EN_PASSANT => Move::EnPassant { from, to },
            _ => Move::Castle { king: from, rook: to },
        }
    }

    #[inline]
    pub(crate) fn from(self) -> Square {
        Square::new(self.0.get() & 63)
    }

    #[inline]
    pub(crate) fn to(self) -> Square {
        Square::new(self.0.get() >> 6 & 63)
    }

    #[inline]
    pub(crate) fn role(self) -> Role {
        use Role::{Bishop, King, Knight, Pawn, Queen, Rook};
        // The first and the last never occur, and spare a test.
        [Pawn, Pawn, Knight, Bishop, Rook, Queen, King, King][(self.0.get() >> 12 & 7) as usize]
    }

    #[inline]
    pub(crate) fn capture(self) -> Option<Role> {
        self.role_from(15)
    }

    #[inline]
    pub(crate) fn promotion(self) -> Option<Role> {
        self.role_from(18)
    }

    #[inline]
    pub(crate) fn spoils(self) -> i32 {
        spoils_of(self.capture(), self.promotion())
    }

    #[inline]
    fn role_from(self, bit: u32) -> Option<Role> {
        use Role::{Bishop, King, Knight, Pawn, Queen, Rook};
        const ROLES: [Option<Role>; 8] =
            [None, Some(Pawn), Some(Knight), Some(Bishop), Some(Rook), Some(Queen), Some(King), None];
        ROLES[(self.0.get() >> bit & 7) as usize]
    }
}
