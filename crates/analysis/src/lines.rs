//! Ranks, files and diagonals: who stands in whose way, and what a move opens.

use shakmaty::{Bitboard, Color, Square, attacks};

use crate::scene::seen_by;
use crate::{Analysis, Man, Scene};

/// For each square, the rest of its rank and file, and of its diagonals.
static STRAIGHT: [Bitboard; 64] = open_lines(true);
static DIAGONAL: [Bitboard; 64] = open_lines(false);

const fn open_lines(straight: bool) -> [Bitboard; 64] {
    let mut lines = [Bitboard::EMPTY; 64];
    let mut index = 0;
    while index < 64 {
        let square = Square::ALL[index];
        lines[index] = if straight {
            attacks::rook_attacks(square, Bitboard::EMPTY)
        } else {
            attacks::bishop_attacks(square, Bitboard::EMPTY)
        };
        index += 1;
    }
    lines
}

/// Two men of one side on an enemy line piece's line, with nothing else between: a pin or a skewer.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Skewered {
    /// The line piece.
    pub attacker: Man,
    /// The man that it attacks.
    pub front: Man,
    /// The man behind that one.
    pub behind: Man,
}

impl Skewered {
    /// The whole rank, file or diagonal.
    #[inline]
    pub fn line(&self) -> Bitboard {
        attacks::ray(self.attacker.square, self.front.square)
    }
}

/// A line piece's attack that a move uncovered.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Unmasked {
    /// The line piece.
    pub attacker: Man,
    /// The squares that it reaches only now, the first occupied one included.
    pub opened: Bitboard,
    /// The enemy man that it attacks only now.
    pub target: Option<Man>,
}

impl<'a> Scene<'a> {
    /// One side's line pieces that share a line with `square`, whatever stands between.
    #[inline]
    fn aimed_at(self, square: Square, side: Color) -> Bitboard {
        let straight = STRAIGHT[square as usize] & self.rooks_and_queens();
        let diagonal = DIAGONAL[square as usize] & self.bishops_and_queens();
        (straight | diagonal) & self.by_color(side)
    }

    /// The men of either side that stand alone between `square` and a line piece of `attacker`.
    #[inline]
    pub fn shields(self, square: Square, attacker: Color) -> Bitboard {
        self.aimed_at(square, attacker)
            .into_iter()
            .filter_map(|piece| (attacks::between(piece, square) & self.occupied()).single_square())
            .collect()
    }

    /// The squares that the line piece on `attacker` would gain if `front` were empty.
    #[inline]
    pub fn beyond(self, attacker: Square, front: Square) -> Bitboard {
        let rook_line = attacker.file() == front.file() || attacker.rank() == front.rank();
        let rays = if rook_line { attacks::rook_attacks } else { attacks::bishop_attacks };
        let ray = attacks::ray(attacker, front);
        let away = if front > attacker { u64::MAX << front.to_u32() } else { !(u64::MAX << front.to_u32()) };
        rays(front, self.occupied()) & ray & Bitboard(away)
    }

    /// One side's line pieces that attack `square`.
    #[inline]
    pub fn line_attackers(self, square: Square, side: Color) -> Bitboard {
        let (straight, diagonal) = (
            attacks::rook_attacks(square, self.occupied()),
            attacks::bishop_attacks(square, self.occupied()),
        );
        ((straight & self.rooks_and_queens()) | (diagonal & self.bishops_and_queens())) & self.by_color(side)
    }

    /// What the attacker would win by taking the man behind, if the man in front left the line.
    pub fn exposure(self, pair: Skewered) -> i32 {
        Scene::of(&self.without(pair.front.square)).exchange(pair.attacker.square, pair.behind.square)
    }

    /// The lines on which `side` attacks the man on `front` with another enemy man behind it.
    #[inline]
    pub fn skewered(self, front: Square, side: Color) -> impl Iterator<Item = Skewered> + use<'a> {
        self.men(self.line_attackers(front, side)).filter_map(move |attacker| {
            let behind = (self.beyond(attacker.square, front) & self.by_color(!side)).first()?;
            Some(Skewered { attacker, front: self.man(front)?, behind: self.man(behind)? })
        })
    }

    /// As [`skewered`](Scene::skewered), for each of the men on `fronts`.
    #[inline]
    pub fn skewered_among(self, fronts: Bitboard, side: Color) -> impl Iterator<Item = Skewered> + use<'a> {
        seen_by(side, fronts).flat_map(move |front| self.skewered(front, side))
    }
}

impl<'a> Analysis<'a> {
    /// The squares that the move at `ply` leaves empty of its own men: two when it castles.
    #[inline]
    pub fn vacated(&self, ply: usize) -> Bitboard {
        let side = self.step(ply).color;
        self.before(ply).by_color(side) & !self.after(ply).by_color(side)
    }

    /// The squares that the move at `ply` slides over.
    #[inline]
    pub fn crossed(&self, ply: usize) -> Bitboard {
        attacks::between(self.step(ply).from, self.step(ply).to)
    }

    /// The lines that the move at `ply` opens for the other men of its side.
    #[inline]
    pub fn unmasked(&self, ply: usize) -> impl Iterator<Item = Unmasked> + use<'a> {
        let (step, after) = (self.step(ply), self.after(ply));
        let (side, gaps) = (step.color, self.before(ply).occupied() & !after.occupied());
        let behind = |pieces, gap| pieces | after.line_attackers(gap, side);
        let uncovered = || {
            if step.played.is_castle() {
                Bitboard::EMPTY
            } else {
                gaps.into_iter().fold(Bitboard::EMPTY, behind)
            }
        };
        let pieces = self.uncovered.get(ply, uncovered);
        // A capture en passant leaves two gaps, and a queen may look through both.
        after.men(pieces.without(step.to)).flat_map(move |attacker| {
            seen_by(side, after.attacks_from(attacker.square) & gaps).map(move |gap| {
                let opened = after.beyond(attacker.square, gap);
                Unmasked { attacker, opened, target: after.men(opened & after.by_color(!side)).next() }
            })
        })
    }
}
