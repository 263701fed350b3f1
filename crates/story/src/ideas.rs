//! Reads findings by what they all carry, so that any detector's can be told.

use tactica_analysis::Analysis;
use tactica_motif::{Class, Finding, Message, Part};

/// The findings that are a reason for their move, and not a description or a side effect.
pub(crate) fn ideas(findings: &[Finding]) -> impl Iterator<Item = &Finding> {
    findings.iter().filter(|found| {
        found.theme().class() == Class::Motif && found.part() > Part::Incidental && !is_the_mate(found)
    })
}

/// Whether it is the finding that every mate has.
pub(crate) fn is_the_mate(finding: &Finding) -> bool {
    finding.motif() == "mate"
}

/// Whether a finding says no more than the move's own notation.
pub(crate) fn only_promotes(finding: &Finding) -> bool {
    finding.motif() == "promotion"
}

pub(crate) fn name_of_the_mate<'a>(line: &Analysis, findings: &'a [Finding]) -> Option<&'a Finding> {
    findings.iter().find(|found| found.theme().class() == Class::Pattern && line.mates_at(found.ply()))
}

/// The finding that says best what our move at `ply` does. A mate is told by its name, if it has one.
pub(crate) fn telling<'a>(line: &Analysis, findings: &'a [Finding], ply: usize) -> Option<&'a Finding> {
    let name = name_of_the_mate(line, findings).filter(|name| name.ply() == ply);
    name.or_else(|| {
        ideas(findings).find(|idea| idea.ply() == ply && !(line.mates_at(ply) && only_promotes(idea)))
    })
}

/// A finding's sentence, without the proof that may follow it.
pub(crate) fn point_of(line: &Analysis, finding: &Finding) -> Message {
    finding.messages(line).swap_remove(0)
}
