//! The descriptive themes: length, phase, endgame type and kinds of move. They have no textbook meaning,
//! so they mean what they mean on Lichess.
//!
//! ```
//! use tactica_analysis::Analysis;
//! use tactica_replay::Line;
//!
//! let line = Line::parse("5k2/1QR5/8/8/8/8/8/3K4 w - - 0 1", "Qb8#")?;
//! let described = tactica_conventions::describe(&Analysis::new(&line));
//! let keys: Vec<_> = described.themes().map(|theme| theme.key()).collect();
//! assert_eq!(keys, ["mateIn1", "oneMove", "endgame", "queenRookEndgame"]);
//! # Ok::<(), tactica_replay::ReplayError>(())
//! ```

mod advantage;
mod convention;
mod endgame;
mod king_attack;
mod length;
mod moves;
mod phase;
mod quiet;

use std::sync::LazyLock;

use tactica_motif::prelude::*;

use crate::convention::Convention;

/// The families, in the order in which their themes are listed.
const FAMILIES: [&[Convention]; 7] =
    [length::ALL, phase::ALL, endgame::ALL, moves::ALL, quiet::ALL, king_attack::ALL, advantage::ALL];

/// Where each family begins among all the themes, and last their number.
const STARTS: [usize; FAMILIES.len() + 1] = {
    let (mut starts, mut family) = ([0; FAMILIES.len() + 1], 0);
    while family < FAMILIES.len() {
        starts[family + 1] = starts[family] + FAMILIES[family].len();
        family += 1;
    }
    starts
};

static THEMES: LazyLock<Vec<&Theme>> =
    LazyLock::new(|| FAMILIES.into_iter().flatten().map(|convention| &convention.theme).collect());

/// Every descriptive theme.
pub fn themes() -> impl Iterator<Item = &'static Theme> + Clone {
    THEMES.iter().copied()
}

/// Some descriptive themes, such as those that hold for one line.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Description(u64);

impl Description {
    /// Every descriptive theme.
    pub const ALL: Description = Description((1 << STARTS[FAMILIES.len()]) - 1);

    /// Those of its themes that are `wanted`.
    #[must_use]
    pub fn only(self, wanted: impl Fn(&Theme) -> bool) -> Description {
        self.filter(|convention| wanted(&convention.theme))
    }

    /// Those of its themes that hold for a line. One with no moves has none.
    #[must_use]
    pub fn holding_for(self, line: &Analysis) -> Description {
        if line.is_empty() {
            return Description(0);
        }
        let of_the_line = self.filter(|convention| convention.holds.of_the_line(line));
        let of_a_move = |ply| self.filter(|convention| convention.holds.of_the_move(line, ply));
        Description(line.our_plies().fold(of_the_line.0, |holding, ply| holding | of_a_move(ply).0))
    }

    /// Each family has a call of its own, so that the compiler sees which tests it makes.
    #[inline(always)]
    fn filter(self, keeps: impl Fn(&Convention) -> bool) -> Description {
        let families: [u64; FAMILIES.len()] = [
            self.family::<0>(&keeps),
            self.family::<1>(&keeps),
            self.family::<2>(&keeps),
            self.family::<3>(&keeps),
            self.family::<4>(&keeps),
            self.family::<5>(&keeps),
            self.family::<6>(&keeps),
        ];
        Description(families.into_iter().sum())
    }

    #[inline(always)]
    fn family<const FAMILY: usize>(self, keeps: impl Fn(&Convention) -> bool) -> u64 {
        let mut kept = 0;
        for (convention, place) in FAMILIES[FAMILY].iter().zip(STARTS[FAMILY]..) {
            kept |= u64::from(self.0 >> place & 1 == 1 && keeps(convention)) << place;
        }
        kept
    }

    /// The themes, in the order of [`themes`].
    pub fn themes(self) -> impl Iterator<Item = &'static Theme> + Clone {
        let all = THEMES.as_slice();
        Bitboard(self.0).into_iter().map(|place| all[place as usize])
    }
}

/// Describes a line. One with no moves has no description.
pub fn describe(line: &Analysis) -> Description {
    Description::ALL.holding_for(line)
}
