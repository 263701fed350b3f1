//! Looks for some themes only, and gives the answer that a full run would give for them.

use rustc_hash::FxHashSet;
use tactica_analysis::Analysis;
use tactica_arbiter::{Contender, Rivals};
use tactica_conventions::Description;
use tactica_motif::{Detector, Finding};

use crate::registry::{self, Chosen};
use crate::{branches, second_look};

/// The themes that are wanted.
#[derive(Debug, Clone)]
pub(crate) struct Selection {
    keys: FxHashSet<&'static str>,
    detectors: Chosen,
    pub(crate) conventions: Description,
    /// Whether one of them may be found on a branch or at a second look.
    looks_further: bool,
    /// The built-in detectors that are not wanted, with their places.
    others: Vec<(usize, &'static Detector, Contender)>,
    any_other: Contender,
}

/// What the detectors have found in the line itself.
pub(crate) struct Found {
    pub(crate) findings: Vec<Finding>,
    /// Whether the branches and a second look could add to what is wanted.
    pub(crate) looks_further: bool,
    /// Whether there may then be findings that are not wanted.
    pub(crate) has_others: bool,
}

impl Selection {
    pub(crate) fn of(keys: FxHashSet<&'static str>) -> Selection {
        let (wanted, others): (Vec<_>, Vec<_>) =
            registry::detectors().enumerate().partition(|(_, it)| keys.contains(it.theme().key()));
        let others: Vec<_> =
            others.into_iter().map(|(place, it)| (place, it, Contender::of(it.theme()))).collect();
        Selection {
            detectors: wanted.iter().map(|&(place, _)| place).collect(),
            conventions: Description::ALL.only(|theme| keys.contains(theme.key())),
            looks_further: wanted.iter().any(|(_, it)| it.looks_further()),
            any_other: others.iter().map(|&(_, _, contender)| contender).collect(),
            others,
            keys,
        }
    }

    pub(crate) fn has(&self, key: &str) -> bool {
        self.keys.contains(key)
    }

    /// What the wanted detectors find, and what their rivals do. A rival runs only on a line where it has something to
    /// displace.
    pub(crate) fn find(&self, line: &Analysis) -> Found {
        let (mut findings, mut done) = (Vec::new(), self.detectors);
        registry::find_into(line, done, &mut findings);
        loop {
            let rivals = Rivals::of(&findings);
            if !line.searches() && !rivals.include(self.any_other) {
                return Found { findings, looks_further: false, has_others: done != self.detectors };
            }
            let others = || self.others.iter();
            let looks_further = line.searches()
                && (self.looks_further
                    || others().any(|&(_, it, theme)| it.looks_further() && rivals.include(theme)));
            // Whether the branches are searched, and the line gets a second look, depends on every motif.
            let needs_all = looks_further
                && (second_look::is_needed(line, &findings) || branches::may_explain(line, &findings));
            let needed: Chosen =
                others().filter(|other| needs_all || rivals.include(other.2)).map(|other| other.0).collect();
            let (due, known) = (Chosen(needed.0 & !done.0), findings.len());
            if due.0 != 0 {
                registry::find_into(line, due, &mut findings);
            }
            if findings.len() == known {
                return Found {
                    findings,
                    looks_further,
                    has_others: looks_further || done != self.detectors,
                };
            }
            done = Chosen(done.0 | due.0);
            // The order of the registry settles ties.
            findings.sort_by_cached_key(|found| {
                registry::detectors().position(|it| std::ptr::eq(it.theme(), found.theme()))
            });
        }
    }
}
