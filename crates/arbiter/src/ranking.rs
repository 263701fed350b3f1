//! Which finding is the point of the line.

use std::cmp::Reverse;

use tactica_motif::{Class, Finding, Part};

use crate::Ranking;

pub(crate) const MATE: &str = "mate";
const UNDER_PROMOTION: &str = "underPromotion";

/// Sorts findings, most important first. Among motifs, the `weights` of their features decide.
pub(crate) fn rank(findings: &mut [Finding], weights: &Ranking) {
    let is_weighed = |finding: &Finding| finding.theme().class() == Class::Motif && finding.motif() != MATE;
    let has_a_contest = findings.iter().filter(|finding| is_weighed(finding)).nth(1).is_some();
    findings.sort_by_key(|finding| {
        let (is_pattern, is_incidental) =
            (finding.theme().class() != Class::Motif, finding.part() == Part::Incidental);
        // The name of a mate belongs with the mate.
        let names_the_mate = is_pattern && finding.gain() == tactica_motif::prelude::MATE;
        let points = if has_a_contest && is_weighed(finding) { weights.points(finding) } else { 0 };
        (
            finding.motif() != MATE,
            !names_the_mate,
            is_pattern,
            is_incidental,
            Reverse(points),
            finding.start(),
        )
    });
}

/// A motif that is merely on the board is not the point, even if nothing else is found. An implied one is the
/// point only if the first move was played for it.
pub(crate) fn may_headline(finding: &Finding) -> bool {
    finding.theme().class() == Class::Motif
        && finding.part() > Part::Incidental
        && (!finding.is_implied() || finding.start() == 0)
}

/// Brings the headline to the front of a ranked list, and says how many findings share it.
pub(crate) fn lift_headline(ranked: &mut [Finding]) -> usize {
    let Some(first) = ranked.iter().position(may_headline) else { return 0 };
    ranked[..=first].rotate_right(1);
    let (is_mate, ply) = (ranked[0].motif() == MATE, ranked[0].ply());
    let gives_the_mate =
        |finding: &Finding| is_mate && finding.motif() == UNDER_PROMOTION && finding.ply() == ply;
    let Some(second) = ranked.iter().position(gives_the_mate) else { return 1 };
    ranked[1..=second].rotate_right(1);
    2
}
