//! Applies the table of overlaps.

use tactica_motif::{Class, Finding};

use crate::overlaps::{ANY, Overlap, Pair};
use crate::ranking::{MATE, may_headline};
use crate::rows::Rows;

/// A finding that gave way to another.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Suppressed {
    finding: Finding,
    by: &'static str,
    reason: &'static str,
}

impl Suppressed {
    /// The finding that was dropped.
    pub fn finding(&self) -> &Finding {
        &self.finding
    }

    /// The key of the motif that displaced it.
    pub fn by(&self) -> &'static str {
        self.by
    }

    /// Why, as a clause that can follow "because".
    pub fn reason(&self) -> &'static str {
        self.reason
    }
}

/// Moves each outranked finding of a ranked list to just below the one that outranks it.
pub(crate) fn demote(ranked: &mut [Finding], rows: Rows) {
    for overlap in rows.outranked() {
        for loser in (0..ranked.len()).rev() {
            if let Some(winner) = overlap.winner_over(&ranked[loser], ranked).filter(|&winner| winner > loser)
            {
                ranked[loser..=winner].rotate_left(1);
            }
        }
    }
}

/// Takes the displaced findings out of a ranked list.
pub(crate) fn suppress(ranked: &mut Vec<Finding>, rows: Rows) -> Vec<Suppressed> {
    let mut suppressed = Vec::new();
    for overlap in rows.suppressed() {
        let by = |loser| Some(ranked[overlap.winner_over(loser, ranked)?].motif());
        if ranked.iter().all(|finding| by(finding).is_none()) {
            continue;
        }
        let winners: Vec<_> = ranked.iter().map(by).collect();
        for (finding, by) in std::mem::take(ranked).into_iter().zip(winners) {
            match by {
                Some(by) => suppressed.push(Suppressed { finding, by, reason: overlap.reason }),
                None => ranked.push(finding),
            }
        }
    }
    suppressed
}

impl Overlap {
    pub(crate) fn names(&self, winner: &Finding) -> bool {
        let is_other_motif =
            winner.theme().class() == Class::Motif && ![self.motif, MATE].contains(&winner.motif());
        if self.by == ANY { is_other_motif } else { self.by.contains(&winner.motif()) }
    }

    /// The place of the first finding to which this row makes `loser` give way.
    fn winner_over(&self, loser: &Finding, ranked: &[Finding]) -> Option<usize> {
        if loser.motif() != self.motif {
            return None;
        }
        // Moves that a search added only ever add labels, so they have no say over the given line's.
        let has_a_say = |rival: &Finding| loser.is_implied() || !rival.is_implied();
        let headline = ranked.iter().position(|rival| has_a_say(rival) && may_headline(rival));
        ranked.iter().enumerate().position(|(place, winner)| {
            self.names(winner)
                && has_a_say(winner)
                && (self.applies)(Pair { loser, winner, winner_is_headline: headline == Some(place) })
        })
    }
}
