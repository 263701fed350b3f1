//! A theme, and the rules that find it.

use std::cmp::Reverse;

use tactica_analysis::{Analysis, Sideline, WORTHWHILE};

use crate::{Condition, Evidence, Finding, Part, Rejection, Sentence, Theme};

/// Examines our move at one ply of a line: the evidence if the motif is there, or the condition that failed.
pub type Rule = fn(&Analysis, usize) -> Result<Evidence, Rejection>;

/// Which of our moves can show a motif.
#[derive(Debug, Clone, Copy, PartialEq)]
enum Moves {
    All,
    Last,
    FollowedUp,
}

/// A theme, and the rules that find it. Each rule is put to each of our moves.
#[derive(Debug)]
pub struct Detector {
    theme: Theme,
    rules: &'static [Rule],
    second_look: &'static [Rule],
    conditions: &'static [Condition],
    sentences: &'static [Sentence],
    moves: Moves,
    is_candidate: fn(&Analysis, usize) -> bool,
    also_declined: bool,
    on_branches: bool,
    given_line_only: bool,
}

impl Detector {
    /// A detector with one rule for each shape of its motif.
    pub const fn new(theme: Theme, rules: &'static [Rule]) -> Detector {
        Detector {
            theme,
            rules,
            second_look: &[],
            conditions: &[],
            sentences: &[],
            moves: Moves::All,
            is_candidate: |_, _| true,
            also_declined: false,
            on_branches: false,
            given_line_only: false,
        }
    }

    /// Lists the conditions that the rules can fail, so that a test suite can ask for a near miss of each.
    #[must_use]
    pub const fn rejecting(self, conditions: &'static [Condition]) -> Detector {
        Detector { conditions, ..self }
    }

    /// Lists the sentences that the rules can tell, for the catalogue.
    #[must_use]
    pub const fn saying(self, sentences: &'static [Sentence]) -> Detector {
        Detector { sentences, ..self }
    }

    /// Puts the rules to our last move alone.
    #[must_use]
    pub const fn on_last_move(self) -> Detector {
        Detector { moves: Moves::Last, ..self }
    }

    /// Says that the motif needs a later move of ours, which spares the rules our last one.
    #[must_use]
    pub const fn needing_a_follow_up(self) -> Detector {
        Detector { moves: Moves::FollowedUp, ..self }
    }

    /// Spares the rules each move of ours that fails a quick test, as one that no rule can fit, in the line or in its sequel.
    /// That only saves time, and a debug build checks it.
    #[must_use]
    pub const fn only_where(self, is_candidate: fn(&Analysis, usize) -> bool) -> Detector {
        Detector { is_candidate, ..self }
    }

    /// Also puts the rules to each offer that the line declines, as if it had been taken, and to those
    /// [branches](Detector::also_on_branches) that begin with a capture.
    #[must_use]
    pub const fn also_when_declined(self) -> Detector {
        Detector { also_declined: true, ..self }
    }

    /// Also puts the rules to the first move against the natural defences that the line leaves out. A tagger does so where
    /// the line itself shows no leading motif on that move.
    #[must_use]
    pub const fn also_on_branches(self) -> Detector {
        Detector { on_branches: true, ..self }
    }

    /// Adds rules that ask less of a line, or search harder. A tagger runs them where the line would have no headline.
    #[must_use]
    pub const fn at_a_second_look(self, rules: &'static [Rule]) -> Detector {
        Detector { second_look: rules, ..self }
    }

    /// Finds nothing in a line that a search has continued: the theme describes the line as it was given.
    #[must_use]
    pub const fn in_given_line_only(self) -> Detector {
        Detector { given_line_only: true, ..self }
    }

    /// The theme that it finds.
    #[inline]
    pub const fn theme(&self) -> &Theme {
        &self.theme
    }

    /// Whether it has rules for [branches](Detector::also_on_branches) or [a second look](Detector::at_a_second_look), which
    /// are run or not by what the other detectors find.
    pub fn looks_further(&self) -> bool {
        self.on_branches || self.also_declined || !self.second_look.is_empty()
    }

    /// The conditions that its rules can fail.
    pub fn conditions(&self) -> &'static [Condition] {
        self.conditions
    }

    /// The sentences that its rules can tell.
    pub fn sentences(&self) -> &'static [Sentence] {
        self.sentences
    }

    /// The id and the English of each of those sentences.
    pub fn catalogue(&self) -> impl Iterator<Item = (String, &'static str)> {
        self.sentences.iter().map(|sentence| (sentence.id(self.theme.key()), sentence.english()))
    }

    /// Every finding in a line, not yet arbitrated.
    pub fn find(&'static self, line: &Analysis) -> Vec<Finding> {
        let mut findings = Vec::new();
        self.find_into(line, &mut findings);
        findings
    }

    /// As [`find`](Detector::find), adding to a list.
    #[inline(always)]
    pub fn find_into(&'static self, line: &Analysis, findings: &mut Vec<Finding>) {
        if self.given_line_only && line.given_plies() < line.len() {
            return;
        }
        let first = findings.len();
        let spared = usize::from(self.moves == Moves::FollowedUp);
        for ply in self.plies(line, spared) {
            if (self.is_candidate)(line, ply) {
                self.find_at(line, ply, findings, first);
            } else {
                debug_assert!(
                    self.rules.iter().all(|&rule| self.find_by(rule, line, ply).is_none()),
                    "{}",
                    self.theme.key()
                );
            }
        }
        if self.also_declined && line.searches() {
            self.find_declined(line, findings, first);
        }
    }

    /// The findings from `first` on are this detector's.
    #[inline(always)]
    fn find_at(&'static self, line: &Analysis, ply: usize, findings: &mut Vec<Finding>, first: usize) {
        for &rule in self.rules {
            if let Some(found) = self.find_by(rule, line, ply) {
                add_if_new(found, findings, first);
            }
        }
    }

    #[inline(always)]
    fn find_by(&'static self, rule: Rule, line: &Analysis, ply: usize) -> Option<Finding> {
        match rule(line, ply) {
            Ok(evidence) => Some(Finding::new(&self.theme, evidence, line)),
            Err(miss) if miss.is_open() => self.find_beyond(rule, line, ply),
            Err(_) => None,
        }
    }

    fn find_beyond(&'static self, rule: Rule, line: &Analysis, ply: usize) -> Option<Finding> {
        let sequel = line.sequel()?;
        let sequel = line.variation(sequel).with_given_plies(line.given_plies());
        Some(Finding::beyond(&self.theme, rule(&sequel, ply).ok()?, &sequel, line.len()))
    }

    fn find_declined(&'static self, line: &Analysis, findings: &mut Vec<Finding>, first: usize) {
        // An offer beyond the horizon belongs to the collecting, and is not what the line was played for.
        for ply in line.our_plies().take_while(|&ply| ply <= Analysis::HORIZON) {
            if findings[first..].iter().any(|found| found.ply() == ply) {
                continue;
            }
            findings.extend(line.refuted_offers(ply).find_map(|sideline| self.find_in(line, sideline)));
        }
    }

    /// Whether its rules are put to a branch, which need have no more than our first move and their defence.
    pub fn examines_branch(&self, branch: &Analysis) -> bool {
        (self.on_branches || (self.also_declined && branch.step(1).is_capture()))
            && (self.is_candidate)(branch, 0)
    }

    /// The motif of our first move in the first of the [`defences`](Analysis::refuted_defences) where the gain comes through it.
    pub fn find_on_branches(&'static self, line: &Analysis, defences: &[Sideline]) -> Option<Finding> {
        let is_asked = |defence: &&Sideline| self.examines_branch(&line.variation(&defence.line));
        let mut found = defences.iter().filter(is_asked).filter_map(|defence| self.find_in(line, defence));
        found.find(|finding| finding.part() >= Part::Leading)
    }

    /// The first finding of the rules for [a second look](Detector::at_a_second_look).
    pub fn find_at_a_second_look(&'static self, line: &Analysis) -> Option<Finding> {
        let mut plies = line.our_plies().take_while(|&ply| ply <= Analysis::HORIZON);
        let evidence = plies.find_map(|ply| self.second_look.iter().find_map(|rule| rule(line, ply).ok()))?;
        Some(Finding::new(&self.theme, evidence, line))
    }

    fn find_in(&'static self, line: &Analysis, sideline: &Sideline) -> Option<Finding> {
        let variation = line.variation(&sideline.line);
        // A capture that wins by the count against this reply needs no motif to excuse it, unless that mates.
        if variation.swing(0, 1) >= WORTHWHILE && !variation.ends_in_mate() {
            return None;
        }
        let evidence = self.rules.iter().find_map(|rule| rule(&variation, 0).ok())?;
        Finding::declined(&self.theme, evidence, &variation, sideline.ply)
    }

    /// The candidate that came closest to the motif, the earliest of equals, and the condition that it failed.
    pub fn closest_miss(&self, line: &Analysis) -> Option<Rejection> {
        self.plies(line, 0)
            .flat_map(|ply| self.rules.iter().filter_map(move |rule| Some(rule(line, ply).err()?.at(ply))))
            .min_by_key(|miss| Reverse(miss.closeness()))
    }

    #[inline]
    fn plies(&self, line: &Analysis, spared: usize) -> impl Iterator<Item = usize> + use<> {
        let moves = line.len().div_ceil(2);
        let first = if self.moves == Moves::Last { moves.saturating_sub(1) } else { 0 };
        (first..moves.saturating_sub(spared)).map(|index| index * 2)
    }
}

/// Leaves out a finding that only keeps up the idea of the last one from `first` on.
#[inline(never)]
fn add_if_new(found: Finding, findings: &mut Vec<Finding>, first: usize) {
    if !findings[first..].last().is_some_and(|last| last.is_repeated_by(&found)) {
        findings.push(found);
    }
}
