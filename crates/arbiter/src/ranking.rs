//! Which finding is the point of the line.

use std::cmp::Reverse;

use tactica_motif::{Class, Finding, Part};

const MATE: &str = "mate";
const UNDER_PROMOTION: &str = "underPromotion";

/// Sorts findings, most important first.
pub(crate) fn rank(findings: &mut [Finding]) {
    findings.sort_by_key(|finding| {
        (finding.motif() != MATE, finding.theme().class() != Class::Motif, Reverse(weight(finding)))
    });
}

/// How much of the combination a finding explains.
fn weight(finding: &Finding) -> i32 {
    let part = match finding.part() {
        Part::Decisive => 30,
        Part::Leading => 20,
        Part::Supporting => 8,
        _ => -20,
    };
    part - 4 * finding.start().min(8) as i32 + i32::from(finding.gain() > 0) * 2
        - i32::from(finding.is_implied()) * 3
}

/// An implied finding is the headline only if the first move was played for it.
pub(crate) fn may_headline(finding: &Finding) -> bool {
    finding.theme().class() == Class::Motif && (!finding.is_implied() || finding.start() == 0)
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
