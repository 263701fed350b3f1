//! Ranks, files and diagonals: who stands in whose way.

use std::hint::select_unpredictable;

use shakmaty::{Bitboard, Color, Square, attacks};

use crate::{Man, Scene, seen_by};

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

    /// The enemy men that a line piece of `side` attacks, with an enemy piece or king behind them.
    pub fn screens(self, side: Color) -> Bitboard {
        let (theirs, mut screens) = (self.by_color(!side), Bitboard::EMPTY);
        for piece in self.sliders() & self.by_color(side) {
            let along = |men: Bitboard, lines: &[Bitboard; 64]| {
                select_unpredictable(men.contains(piece), lines[piece as usize], Bitboard::EMPTY)
            };
            let lines =
                along(self.rooks_and_queens(), &STRAIGHT) | along(self.bishops_and_queens(), &DIAGONAL);
            for behind in lines & theirs & !self.pawns() {
                let between = attacks::between(piece, behind) & self.occupied();
                screens |= select_unpredictable(between.more_than_one(), Bitboard::EMPTY, between);
            }
        }
        screens & theirs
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
