//! Looks for some themes only, and gives the answer that a full run would give for them.

use std::collections::HashSet;

use tactica_analysis::Analysis;
use tactica_arbiter::Rivals;
use tactica_motif::{Detector, Finding};

use crate::{branches, second_look};

/// The keys that are wanted.
#[derive(Debug, Clone)]
pub(crate) struct Selection(pub(crate) HashSet<&'static str>);

impl Selection {
    pub(crate) fn has(&self, key: &str) -> bool {
        self.0.contains(key)
    }

    /// Whether a finding on a branch or at a second look could be wanted, or displace one of the `findings`.
    pub(crate) fn looks_further(
        &self,
        mut detectors: impl Iterator<Item = &'static Detector>,
        findings: &[Finding],
    ) -> bool {
        let rivals = Rivals::of(findings);
        detectors.any(|it| it.looks_further() && (self.has(it.theme().key()) || rivals.include(it.theme())))
    }

    /// What the wanted detectors find, and what their rivals do. A rival runs only on a line where it has something
    /// to displace. The findings are in the order of `detectors`, which settles ties.
    pub(crate) fn find(
        &self,
        detectors: impl Iterator<Item = &'static Detector>,
        line: &Analysis,
    ) -> Vec<Finding> {
        let all: Vec<_> = detectors.collect();
        let mut idle: Vec<_> = all.iter().copied().enumerate().collect();
        let mut due: Vec<_> = idle.extract_if(.., |(_, detector)| self.has(detector.theme().key())).collect();
        let (mut findings, mut places) = (Vec::new(), Vec::new());
        while !due.is_empty() {
            for (place, detector) in due {
                let (found, at) = (detector.find(line), places.partition_point(|&earlier| earlier < place));
                places.splice(at..at, found.iter().map(|_| place));
                findings.splice(at..at, found);
            }
            // Whether the branches are searched, and the line gets a second look, depends on every motif.
            let needs_all = self.looks_further(all.iter().copied(), &findings)
                && (second_look::is_needed(line, &findings) || branches::may_explain(line, &findings));
            let rivals = Rivals::of(&findings);
            due =
                idle.extract_if(.., |(_, detector)| needs_all || rivals.include(detector.theme())).collect();
        }
        findings
    }
}
