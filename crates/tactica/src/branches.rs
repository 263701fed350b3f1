//! Runs the rules on the defences that a line leaves out.

use tactica_analysis::{Analysis, MATE, WORTHWHILE};
use tactica_motif::{Class, Detector, Finding, Part};

/// Whether the line's own `findings` leave its first move without a leading motif, and a natural defence might show one.
pub(crate) fn may_explain(line: &Analysis, findings: &[Finding]) -> bool {
    let leads = |finding: &Finding| {
        finding.ply() == 0 && finding.part() >= Part::Leading && finding.theme().class() == Class::Motif
    };
    !findings.iter().any(leads) && !line.unplayed_defences().is_empty()
}

/// Adds the motifs that refute those defences.
pub(crate) fn add(
    detectors: impl Iterator<Item = &'static Detector>,
    line: &Analysis,
    findings: &mut Vec<Finding>,
) {
    if !may_explain(line, findings) {
        return;
    }
    let is_new = |detector: &&Detector| {
        !findings.iter().any(|known| known.ply() == 0 && known.motif() == detector.theme().key())
    };
    let detectors: Vec<_> = detectors.filter(is_new).collect();
    let defences = line.refuted_defences(|branch| {
        // Where the count alone wins, only a mate would be worth a finding.
        let needs_a_motif = || {
            branch.swing(0, 1) < WORTHWHILE
                || branch.judge().wins_at_least(branch.end(), branch.us(), MATE) != Some(false)
        };
        detectors.iter().any(|detector| detector.examines_branch(branch)) && needs_a_motif()
    });
    findings.extend(detectors.iter().filter_map(|detector| detector.find_on_branches(line, &defences)));
}
