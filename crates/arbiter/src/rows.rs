//! The rows of the table of overlaps in which each motif has a part, so that a line is put to those alone.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;
use tactica_motif::{Class, Finding, Theme};

use crate::overlaps::{ANY, OUTRANKED, Overlap, SUPPRESSED};
use crate::ranking::MATE;

const _: () = assert!(OUTRANKED.len() + SUPPRESSED.len() <= u128::BITS as usize);

/// A set of rows, a bit each: first those of `OUTRANKED`, and then those of `SUPPRESSED`.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Rows(u128);

/// The rows in which some themes give way, and those in which they prevail.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Parts {
    pub(crate) losing: Rows,
    pub(crate) winning: Rows,
}

struct Index {
    named: FxHashMap<&'static str, Parts>,
    won_by_any: Rows,
}

static INDEX: LazyLock<Index> = LazyLock::new(|| {
    let mut index = Index { named: FxHashMap::default(), won_by_any: Rows(0) };
    for (place, row) in OUTRANKED.iter().chain(SUPPRESSED).enumerate() {
        index.named.entry(row.motif).or_default().losing.0 |= 1 << place;
        for &winner in row.by {
            index.named.entry(winner).or_default().winning.0 |= 1 << place;
        }
        index.won_by_any.0 |= u128::from(row.by == ANY) << place;
    }
    index
});

impl Parts {
    pub(crate) fn of(theme: &Theme) -> Parts {
        let mut parts = INDEX.named.get(theme.key()).copied().unwrap_or_default();
        if theme.class() == Class::Motif && theme.key() != MATE {
            parts.winning.0 |= INDEX.won_by_any.0 & !parts.losing.0;
        }
        parts
    }

    pub(crate) fn of_all(findings: &[Finding]) -> Parts {
        findings.iter().map(|finding| Parts::of(finding.theme())).fold(Parts::default(), |all, one| Parts {
            losing: all.losing.union(one.losing),
            winning: all.winning.union(one.winning),
        })
    }

    /// The rows for which both a loser and a winner are there.
    pub(crate) fn in_play(self) -> Rows {
        Rows(self.losing.0 & self.winning.0)
    }
}

impl Rows {
    pub(crate) fn union(self, other: Rows) -> Rows {
        Rows(self.0 | other.0)
    }

    pub(crate) fn intersects(self, other: Rows) -> bool {
        self.0 & other.0 != 0
    }

    pub(crate) fn outranked(self) -> impl Iterator<Item = &'static Overlap> {
        chosen(OUTRANKED, self.0)
    }

    pub(crate) fn suppressed(self) -> impl Iterator<Item = &'static Overlap> {
        chosen(SUPPRESSED, self.0 >> OUTRANKED.len())
    }
}

fn chosen(table: &'static [Overlap], mut bits: u128) -> impl Iterator<Item = &'static Overlap> {
    std::iter::from_fn(move || {
        let row = table.get(bits.trailing_zeros() as usize)?;
        bits &= bits - 1;
        Some(row)
    })
}
