//! Runs the rules on the defences that a line leaves out.

use tactica_analysis::Analysis;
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
    let defences = line.refuted_defences();
    if defences.is_empty() {
        return;
    }
    for detector in detectors {
        if !findings.iter().any(|known| known.ply() == 0 && known.motif() == detector.theme().key()) {
            findings.extend(detector.find_on_branches(line, &defences));
        }
    }
}
