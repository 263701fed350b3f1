//! Which finding is the point of the line.

use std::cmp::Reverse;

use tactica_motif::{Class, Finding, Part};

pub(crate) const MATE: &str = "mate";
const UNDER_PROMOTION: &str = "underPromotion";

/// Sorts findings, most important first.
pub(crate) fn rank(findings: &mut [Finding]) {
    findings.sort_by_key(|finding| {
        let (is_pattern, is_incidental) =
            (finding.theme().class() != Class::Motif, finding.part() == Part::Incidental);
        // The name of a mate belongs with the mate.
        let names_the_mate = is_pattern && finding.gain() == tactica_motif::prelude::MATE;
        (finding.motif() != MATE, !names_the_mate, is_pattern, is_incidental, Reverse(weight(finding)))
    });
}

// Each weight has a case in `golden/ranking.toml` that fails without it.

/// What it costs a motif to start one move later. The solver has to find the first move, and what comes after
/// it is more and more the collecting.
const EACH_MOVE_LATER: i32 = 8;

/// The reason for a move that looks like a mistake is what the solver had to see. It is still the point when
/// a plainer motif leads up to it by one move, though not by two.
const DECISIVE: i32 = EACH_MOVE_LATER * 5 / 4;

/// A motif that only helps along says less than one through which the gain comes, even a move later.
const SUPPORTING: i32 = -EACH_MOVE_LATER * 3 / 2;

/// How much of the combination a finding explains, beside a leading motif on the first move.
fn weight(finding: &Finding) -> i32 {
    let part = match finding.part() {
        Part::Decisive => DECISIVE,
        Part::Supporting => SUPPORTING,
        _ => 0,
    };
    part - EACH_MOVE_LATER * (finding.start() / 2) as i32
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
