//! Settles overlaps between findings, ranks the rest, and picks the headline.
//!
//! This is the only crate that compares motifs. Ranking reads what every finding carries, so a detector
//! from another crate is ranked like ours.
//!
//! ```
//! let ruling = tactica_arbiter::arbitrate(Vec::new());
//! assert!(ruling.headline().is_empty());
//! ```

mod overlaps;
mod ranking;
mod suppression;

use tactica_motif::Finding;

pub use suppression::Suppressed;

/// What the arbiter made of a line's findings.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Ruling {
    motifs: Vec<Finding>,
    headlines: usize,
    suppressed: Vec<Suppressed>,
}

impl Ruling {
    /// The findings that stand, most important first.
    pub fn motifs(&self) -> &[Finding] {
        &self.motifs
    }

    /// The point of the line: none, one finding, or a mate and the under-promotion that gives it.
    pub fn headline(&self) -> &[Finding] {
        &self.motifs[..self.headlines]
    }

    /// The findings that another displaced.
    pub fn suppressed(&self) -> &[Suppressed] {
        &self.suppressed
    }
}

/// Rules on all the findings of one line. Findings that rank alike keep their order.
pub fn arbitrate(mut findings: Vec<Finding>) -> Ruling {
    ranking::rank(&mut findings);
    suppression::demote(&mut findings);
    let suppressed = suppression::suppress(&mut findings);
    let headlines = ranking::lift_headline(&mut findings);
    Ruling { motifs: findings, headlines, suppressed }
}
