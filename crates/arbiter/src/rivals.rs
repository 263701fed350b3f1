//! What else must be looked for, before some findings can be ruled on as they would be among all.

use tactica_motif::{Class, Finding, Part, Theme};

use crate::Ranking;
use crate::overlaps::{Overlap, Pair};
use crate::ranking::{MATE, may_headline};
use crate::rows::{Parts, Rows};

/// A theme, as one that may displace others or change their order. Several collect into one that stands for any of them.
#[derive(Debug, Clone, Copy, Default)]
pub struct Contender {
    winning: Rows,
    is_motif: bool,
    is_mate: bool,
}

impl Contender {
    /// Looks a theme up in the table of overlaps.
    pub fn of(theme: &Theme) -> Contender {
        let (is_motif, is_mate) = (theme.class() == Class::Motif, theme.key() == MATE);
        Contender { winning: Parts::of(theme).winning, is_motif, is_mate }
    }
}

impl FromIterator<Contender> for Contender {
    fn from_iter<T: IntoIterator<Item = Contender>>(themes: T) -> Contender {
        themes.into_iter().fold(Contender::default(), |all, one| Contender {
            winning: all.winning.union(one.winning),
            is_motif: all.is_motif || one.is_motif,
            is_mate: all.is_mate || one.is_mate,
        })
    }
}

/// The themes whose findings could displace some given ones, or change their order.
#[derive(Debug, Clone, Copy)]
pub struct Rivals {
    losing: Rows,
    mate: bool,
    every_motif: bool,
}

impl Rivals {
    /// The rivals of these findings. Those that are found may have rivals of their own.
    pub fn of(findings: &[Finding]) -> Rivals {
        let parts = Parts::of_all(findings);
        let mut rows = parts.in_play().outranked().chain(parts.in_play().suppressed());
        Rivals {
            losing: parts.losing,
            mate: !findings.is_empty(),
            every_motif: rows.any(|row| reads_the_headline(row, findings))
                || parts.in_play().outranked().next().is_some() && is_headline_lifted(findings),
        }
    }

    /// Whether a theme is one of them.
    #[inline]
    pub fn include(&self, theme: Contender) -> bool {
        self.losing.intersects(theme.winning)
            || (self.every_motif && theme.is_motif)
            || (self.mate && theme.is_mate)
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

/// The headline passes what ranks above it, so there the order depends on which motif that is. Only a row of the table
/// puts an incidental motif that high.
fn is_headline_lifted(findings: &[Finding]) -> bool {
    if findings.iter().all(|finding| finding.part() > Part::Incidental) {
        return false;
    }
    let mut ranked = findings.to_vec();
    crate::settle(&mut ranked, Ranking::built_in());
    ranked.iter().position(may_headline).is_some_and(|place| place > 0)
}
