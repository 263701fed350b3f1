//! What the ranking reads of a finding.

use tactica_motif::prelude::MATE;
use tactica_motif::{Finding, Part};

use crate::weights::WEIGHTS;

/// The key of a motif, or one that stands for every motif, and something that can be said of its findings.
pub type Feature = (&'static str, &'static str);

const EVERY_MOTIF: &str = "*";

/// Material is counted in minor pieces, up to a queen.
const PIECE: i32 = 3;
const QUEEN: i32 = 9;

/// From the fifth move on, one move more makes no difference.
const LATEST: usize = 4;

/// Each feature that a finding has, and how many times. All of it is what every finding carries, and a motif that the
/// fit has not seen is ranked by the features that all share.
pub fn features(finding: &Finding) -> impl Iterator<Item = (Feature, i32)> + use<> {
    let moves = |plies: usize| (plies / 2).min(LATEST) as i32;
    let pieces = |pawns: i32| (pawns.clamp(0, QUEEN) + PIECE - 1) / PIECE;
    let (motif, mates, later) = (finding.motif(), finding.gain() == MATE, moves(finding.start()));
    let wait = finding.payoff().map_or(0, |payoff| payoff.saturating_sub(finding.ply()));
    let all = [
        ((EVERY_MOTIF, "decisive"), i32::from(finding.part() == Part::Decisive)),
        ((EVERY_MOTIF, "supporting"), i32::from(finding.part() == Part::Supporting)),
        ((EVERY_MOTIF, "each move later"), later),
        ((EVERY_MOTIF, "each move prepared"), moves(finding.ply().saturating_sub(finding.start()))),
        ((EVERY_MOTIF, "each move to the payoff"), moves(wait)),
        ((EVERY_MOTIF, "mates"), i32::from(mates)),
        ((EVERY_MOTIF, "each piece won"), if mates { 0 } else { pieces(finding.gain()) }),
        ((EVERY_MOTIF, "each piece given"), pieces(finding.given())),
        ((EVERY_MOTIF, "on a branch"), i32::from(finding.is_declined())),
        ((EVERY_MOTIF, "implied"), i32::from(finding.is_implied())),
        ((motif, "prior"), 1),
        ((motif, "each move later"), later),
        ((motif, finding.kind().unwrap_or_default()), i32::from(finding.kind().is_some())),
    ];
    all.into_iter().filter(|&(_, count)| count != 0)
}

/// The weight that the fit gave a feature, and nothing for one that it did not see.
pub(crate) fn built_in_weight(feature: Feature) -> i32 {
    let place = WEIGHTS.binary_search_by_key(&feature, |&(motif, aspect, _)| (motif, aspect));
    place.map_or(0, |place| WEIGHTS[place].2)
}

#[test]
fn the_weights_are_in_the_order_that_the_search_needs() {
    assert!(WEIGHTS.is_sorted_by(|a, b| (a.0, a.1) < (b.0, b.1)));
}
