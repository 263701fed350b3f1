//! One board: who stands where, and who attacks what.

use std::hint::select_unpredictable;
use std::ops::Deref;

use shakmaty::{Bitboard, Board, Color, File, Piece, Role, Square, attacks};

use crate::value;

/// A man on its square.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Man {
    /// Where it stands.
    pub square: Square,
    /// What it is.
    pub role: Role,
}

/// A board, whoever is to move. It dereferences to shakmaty's [`Board`].
///
/// A scene can answer "what if": what either side threatens, or what would hold with a guard put back.
/// It knows nothing of castling or en passant, so a move that it proposes is an idea until shakmaty has
/// accepted it.
#[derive(Debug, Clone, Copy)]
pub struct Scene<'a>(&'a Board);

impl<'a> Scene<'a> {
    /// Looks at a board.
    #[inline]
    pub fn of(board: &'a Board) -> Scene<'a> {
        Scene(board)
    }

    /// As [`Board::role_at`], without its chain of hard-to-predict branches.
    #[inline]
    pub fn role_at(self, square: Square) -> Option<Role> {
        const ROLES: [Option<Role>; 8] = [
            None,
            Some(Role::Pawn),
            Some(Role::Knight),
            Some(Role::Bishop),
            Some(Role::Rook),
            Some(Role::Queen),
            Some(Role::King),
            None,
        ];
        let bit = |men: Bitboard| usize::from(men.contains(square));
        let odd = bit(self.pawns() | self.bishops() | self.queens());
        ROLES[odd
            + 2 * bit(self.knights() | self.bishops() | self.kings())
            + 4 * bit(self.rooks_and_queens() | self.kings())]
    }

    /// As [`Board::piece_at`], built on [`role_at`](Scene::role_at).
    #[inline]
    pub fn piece_at(self, square: Square) -> Option<Piece> {
        self.role_at(square).map(|role| role.of(Color::from_white(self.white().contains(square))))
    }

    /// As [`Board::attacks_from`], with no branch on the kind of man.
    #[inline]
    pub fn attacks_from(self, square: Square) -> Bitboard {
        let by = |men: Bitboard, squares: Bitboard| {
            select_unpredictable(men.contains(square), squares, Bitboard::EMPTY)
        };
        by(self.pawns(), attacks::pawn_attacks(Color::from_white(self.white().contains(square)), square))
            | by(self.knights(), attacks::knight_attacks(square))
            | by(self.bishops_and_queens(), attacks::bishop_attacks(square, self.occupied()))
            | by(self.rooks_and_queens(), attacks::rook_attacks(square, self.occupied()))
            | by(self.kings(), attacks::king_attacks(square))
    }

    /// The man on a square.
    #[inline]
    pub fn man(self, square: Square) -> Option<Man> {
        self.role_at(square).map(|role| Man { square, role })
    }

    /// One side's king.
    ///
    /// # Panics
    ///
    /// If the board has none. Every board of a line has both.
    #[inline]
    pub fn king(self, side: Color) -> Man {
        Man { square: self.king_of(side).expect("a validated position has both kings"), role: Role::King }
    }

    /// The men on some squares, in an order that swapping the colours does not change.
    #[inline]
    pub fn men(self, squares: Bitboard) -> impl Iterator<Item = Man> + use<'a> {
        seen_by(Color::from_white(squares.intersects(self.white())), squares)
            .filter_map(move |square| self.man(square))
    }

    /// The men of one side that attack or guard a square, pinned or not.
    #[inline]
    pub fn attackers(self, square: Square, side: Color) -> Bitboard {
        self.attacks_to(square, side, self.occupied())
    }

    /// How far one side is ahead in material, in pawns.
    #[inline]
    pub fn balance(self, side: Color) -> i32 {
        let count = |role, side| (self.by_role(role) & self.by_color(side)).count() as i32;
        let roles = [Role::Pawn, Role::Knight, Role::Bishop, Role::Rook, Role::Queen];
        roles.into_iter().map(|role| value(role) * (count(role, side) - count(role, !side))).sum()
    }

    /// One side's pawns that no enemy pawn can stop or take on their way.
    #[inline]
    pub fn passed_pawns(self, side: Color) -> Bitboard {
        let forward = (!side).fold_wb(8, -8);
        let ahead =
            [1, 2, 4].into_iter().fold(self.by_piece((!side).pawn()).shift(forward), |ahead, ranks| {
                ahead | ahead.shift(forward * ranks)
            });
        let watched = ahead | ahead.without(File::A).shift(-1) | ahead.without(File::H).shift(1);
        self.by_piece(side.pawn()) & !watched
    }

    /// The men that check this side's king.
    #[inline]
    pub(crate) fn checkers_of(self, side: Color) -> Bitboard {
        self.king_of(side).map_or(Bitboard::EMPTY, |king| self.attackers(king, !side))
    }

    /// The squares that the man on `from` can move to, whether or not that leaves its king in check.
    #[inline]
    pub fn reach(self, from: Square) -> Bitboard {
        let (side, attacked) = (Color::from_white(self.white().contains(from)), self.attacks_from(from));
        let advance = |pawns: Bitboard| {
            select_unpredictable(side.is_white(), pawns.shift(8), pawns.shift(-8)) & !self.occupied()
        };
        let single = advance(self.pawns() & from);
        let double = advance(single & side.relative_rank(shakmaty::Rank::Third));
        let open = select_unpredictable(self.pawns().contains(from), Bitboard::EMPTY, !self.occupied());
        single | double | attacked & (open | self.by_color(!side))
    }

    /// Whether the man on `from` can go to `to` without leaving its king in check.
    #[inline]
    pub fn keeps_king_safe(self, from: Square, to: Square) -> bool {
        let Some(side) = self.color_at(from) else { return false };
        let Some(king) = self.king_of(side) else { return true };
        let king = if king == from { to } else { king };
        self.attacks_to(king, !side, self.occupied().without(from).with(to)).without(to).is_empty()
    }

    /// Whether the man on `from` can reach `to`, and [keeps its king safe](Scene::keeps_king_safe).
    #[inline]
    pub fn is_legal(self, from: Square, to: Square) -> bool {
        self.reach(from).contains(to) && self.keeps_king_safe(from, to)
    }

    /// The board with the man on `from` moved to `to`. A pawn that reaches the last rank becomes a queen.
    #[inline]
    pub fn with_move(self, from: Square, to: Square) -> Board {
        let mut board = self.0.clone();
        if let Some(piece) = self.piece_at(from) {
            board.discard_piece_at(from);
            let role = if promotes(piece.role, to) { Role::Queen } else { piece.role };
            board.set_piece_at(to, Piece { role, ..piece });
        }
        board
    }

    /// The board with one square emptied.
    #[inline]
    pub fn without(self, square: Square) -> Board {
        let mut board = self.0.clone();
        board.discard_piece_at(square);
        board
    }
}

/// Squares from one side's home rank outwards. Where the first of several equals is chosen, this keeps
/// the choice the same for both colours.
#[inline]
pub fn seen_by(side: Color, squares: Bitboard) -> impl Iterator<Item = Square> {
    side.fold_wb(squares, squares.flip_vertical()).into_iter().map(move |square| facing(side, square))
}

/// The square as it would be named if `side` were White.
#[inline]
pub(crate) fn facing(side: Color, square: Square) -> Square {
    side.fold_wb(square, square.flip_vertical())
}

/// Whether a man of this kind promotes on arriving there.
#[inline]
pub(crate) fn promotes(role: Role, to: Square) -> bool {
    role == Role::Pawn && Bitboard::BACKRANKS.contains(to)
}

impl Deref for Scene<'_> {
    type Target = Board;

    #[inline]
    fn deref(&self) -> &Board {
        self.0
    }
}
