//! How hard a review searches a position.

/// Of a game's seventy positions, some fourteen earn a look and as many a search. Every other game needs a decision.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Effort {
    /// For every position.
    Glance,
    /// For each side of a swing that a glance shows.
    Look,
    /// For every move and score that is shown.
    Search,
    /// For a tactic of which a search leaves in doubt whether it matters.
    Decision,
}

impl Effort {
    /// Its part of the most nodes that one search may take.
    pub(crate) fn nodes(self, most: u64) -> u64 {
        most.div_ceil(match self {
            Effort::Glance => 50,
            Effort::Look => 15,
            Effort::Search => 5,
            Effort::Decision => 1,
        })
    }

    /// How far out a swing that was seen with this effort may be, in winning chances.
    pub(crate) fn doubt(self) -> f64 {
        match self {
            Effort::Glance => 0.15,
            Effort::Look => 0.1,
            Effort::Search => 0.08,
            Effort::Decision => 0.0,
        }
    }
}
