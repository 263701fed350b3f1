//! Looks again at a line that its findings leave unexplained.

use shakmaty::Position;
use tactica_analysis::Analysis;
use tactica_motif::{Class, Detector, Finding, Part};

/// Whether none of the `findings` gives a reason for a move that the line plays.
pub(crate) fn is_needed(line: &Analysis, findings: &[Finding]) -> bool {
    let explains = |finding: &Finding| {
        let is_an_aside = finding.is_declined() && finding.ply() > 0;
        finding.theme().class() == Class::Motif && finding.part() > Part::Incidental && !is_an_aside
    };
    !line.is_empty() && !findings.iter().any(explains) && !line.end().is_game_over()
}

/// Adds what the detectors find at a second look.
pub(crate) fn add(
    detectors: impl Iterator<Item = &'static Detector>,
    line: &Analysis,
    findings: &mut Vec<Finding>,
) {
    if is_needed(line, findings) {
        findings.extend(detectors.filter_map(|detector| detector.find_at_a_second_look(line)));
    }
}
