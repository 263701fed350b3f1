//! The nodes that each kind of question gets from the search of material.

use crate::material::Limits;

/// How far the search of material looks.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Budget {
    /// A move by each side and then every forcing one, by the count of men alone: enough to see whether material that was
    /// taken is kept.
    Count,
    /// The same with an eye to the position, for the moves of a threat.
    Glance,
    /// For one stretch of an ending, where there are few moves to choose from and the next search goes on.
    Outlook,
    /// For moves that will be shown to a player.
    Proof,
}

impl Budget {
    pub(crate) const fn limits(self) -> Limits {
        match self {
            Budget::Count | Budget::Glance => Limits {
                nodes: 4_000,
                enough: 300,
                enough_if_steady: 300,
                enough_if_decided: 300,
                least_depth: 1,
                most_depth: 2,
            },
            Budget::Outlook => Limits {
                nodes: 3_000,
                enough: 300,
                enough_if_steady: 300,
                enough_if_decided: 0,
                least_depth: 2,
                most_depth: 8,
            },
            Budget::Proof => Limits {
                nodes: 16_000,
                enough: 1_000,
                enough_if_steady: 500,
                enough_if_decided: 500,
                least_depth: 2,
                most_depth: 8,
            },
        }
    }
}
