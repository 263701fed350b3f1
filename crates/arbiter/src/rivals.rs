//! What else must be looked for, before some findings can be ruled on as they would be among all.

use tactica_motif::{Class, Finding, Theme};

use crate::overlaps::{ANY, OUTRANKED, Overlap, Pair, SUPPRESSED};
use crate::ranking::{MATE, may_headline};

/// The themes whose findings could displace some given ones, or change their order.
#[derive(Debug, Clone)]
pub struct Rivals {
    named: Vec<&'static str>,
    every_motif: bool,
}

impl Rivals {
    /// The rivals of these findings. Those that are found may have rivals of their own.
    pub fn of(findings: &[Finding]) -> Rivals {
        let is_in_play = |row: &&Overlap| findings.iter().any(|finding| finding.motif() == row.motif);
        let rows = OUTRANKED.iter().chain(SUPPRESSED).filter(is_in_play);
        let named = rows.clone().flat_map(|row| row.by).copied();
        Rivals {
            named: named.chain(findings.first().map(|_| MATE)).collect(),
            every_motif: rows.into_iter().any(|row| row.by == ANY || reads_the_headline(row, findings))
                || is_headline_lifted(findings),
        }
    }

    /// Whether `theme` is one of them.
    pub fn include(&self, theme: &Theme) -> bool {
        (self.every_motif && theme.class() == Class::Motif) || self.named.contains(&theme.key())
    }
}

fn reads_the_headline(row: &Overlap, findings: &[Finding]) -> bool {
    let losers = findings.iter().filter(|loser| loser.motif() == row.motif);
    let mut pairs = losers.flat_map(|loser| findings.iter().map(move |winner| (loser, winner)));
    pairs.any(|(loser, winner)| {
        let applies = |winner_is_headline| (row.applies)(Pair { loser, winner, winner_is_headline });
        row.names(winner) && applies(true) != applies(false)
    })
}

/// The headline passes what ranks above it, so there the order depends on which motif that is.
fn is_headline_lifted(findings: &[Finding]) -> bool {
    findings.len() > 1 && {
        let mut ranked = findings.to_vec();
        crate::settle(&mut ranked, crate::features::built_in_weight);
        ranked.iter().position(may_headline).is_some_and(|place| place > 0)
    }
}
