//! Settles overlaps between findings, ranks the rest, and picks the headline.
//!
//! This is the only crate that compares motifs. Ranking reads what every finding carries, so a detector
//! from another crate is ranked like ours.
//!
//! ```
//! let ruling = tactica_arbiter::arbitrate(Vec::new());
//! assert!(ruling.headline().is_empty());
//! ```

mod features;
mod overlaps;
mod ranking;
mod rivals;
mod rows;
mod suppression;
mod weights;

use tactica_motif::Finding;

pub use features::{Feature, Ranking};
pub use rivals::{Contender, Rivals};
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

    /// Keeps the findings whose key is `wanted`, in their order. The first is the headline, if it is fit to be.
    pub fn retain(&mut self, wanted: impl Fn(&str) -> bool) {
        let shared = self.headline().iter().filter(|finding| wanted(finding.motif())).count();
        self.motifs.retain(|finding| wanted(finding.motif()));
        self.suppressed.retain(|dropped| wanted(dropped.finding().motif()));
        self.headlines = shared.max(self.motifs.first().is_some_and(ranking::may_headline).into());
    }
}

/// Rules on all the findings of one line. Findings that rank alike keep their order.
pub fn arbitrate(findings: Vec<Finding>) -> Ruling {
    arbitrate_by(findings, Ranking::built_in())
}

/// The same with other weights, so that a fit can be judged before it is built in.
pub fn arbitrate_by(mut findings: Vec<Finding>, weights: &Ranking) -> Ruling {
    let suppressed = settle(&mut findings, weights);
    let headlines = ranking::lift_headline(&mut findings);
    Ruling { motifs: findings, headlines, suppressed }
}

/// Ranks findings, and takes out those that give way.
fn settle(findings: &mut Vec<Finding>, weights: &Ranking) -> Vec<Suppressed> {
    if findings.len() < 2 {
        return Vec::new();
    }
    let rows = rows::Parts::of_all(findings).in_play();
    ranking::rank(findings, weights);
    suppression::demote(findings, rows);
    suppression::suppress(findings, rows)
}
