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

use tactica_motif::prelude::*;

use crate::convention::Convention;

/// The families, in the order in which their themes are listed.
const FAMILIES: [&[Convention]; 7] =
    [length::ALL, phase::ALL, endgame::ALL, moves::ALL, quiet::ALL, king_attack::ALL, advantage::ALL];

/// Every descriptive theme.
pub fn themes() -> impl Iterator<Item = &'static Theme> + Clone {
    FAMILIES.into_iter().flatten().map(|convention| &convention.theme)
}

/// The descriptive themes that hold for one line.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Description([u16; FAMILIES.len()]);

impl Description {
    #[inline]
    fn of(holds: impl Fn(&Convention) -> bool) -> Description {
        let holding = |family: &[Convention]| {
            family.iter().enumerate().fold(0, |holding, (index, it)| holding | u16::from(holds(it)) << index)
        };
        Description(FAMILIES.map(holding))
    }

    /// All the descriptive themes that are `wanted`, to cut descriptions down [with](Description::within).
    pub fn having(wanted: impl Fn(&Theme) -> bool) -> Description {
        Description::of(|convention| wanted(&convention.theme))
    }

    /// Those of its themes that `other` has too.
    #[must_use]
    pub fn within(self, other: Description) -> Description {
        Description(std::array::from_fn(|family| self.0[family] & other.0[family]))
    }

    /// The themes, in the order of [`themes`].
    pub fn themes(self) -> impl Iterator<Item = &'static Theme> + Clone {
        FAMILIES.into_iter().zip(self.0).flat_map(|(family, holding)| {
            Bitboard(holding.into()).into_iter().map(move |index| &family[index as usize].theme)
        })
    }
}

/// Describes a line. One with no moves has no description.
pub fn describe(line: &Analysis) -> Description {
    Description::of(|convention| !line.is_empty() && (convention.holds)(line))
}
