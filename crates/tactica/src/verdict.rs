//! All that is said of one line.

use tactica_arbiter::{Ruling, Suppressed};
use tactica_conventions::Description;
use tactica_motif::{Finding, Theme};
use tactica_replay::Line;
use tactica_story::Story;

/// Boxed where a `Cow` would not be, because a line is large and verdicts are moved about.
#[derive(Debug, Clone)]
pub(crate) enum Tagged<'a> {
    Given(&'a Line),
    Own(Box<Line>),
}

/// All that is said of one line.
#[derive(Debug, Clone)]
pub struct Verdict<'a> {
    pub(crate) line: Tagged<'a>,
    pub(crate) given_plies: usize,
    pub(crate) ruling: Ruling,
    pub(crate) description: Description,
    pub(crate) story: Option<Box<Story>>,
}

impl Verdict<'_> {
    /// The line that was tagged, followed by its continuation if it was played out. The findings' plies
    /// index this line.
    pub fn line(&self) -> &Line {
        match &self.line {
            Tagged::Given(line) => line,
            Tagged::Own(line) => line,
        }
    }

    /// How many plies of [`line`](Verdict::line) were given. The rest are the continuation.
    pub fn given_plies(&self) -> usize {
        self.given_plies
    }

    /// The point of the line: none, one finding, or a mate and the under-promotion that gives it.
    pub fn headline(&self) -> &[Finding] {
        self.ruling.headline()
    }

    /// The findings, most important first.
    pub fn motifs(&self) -> &[Finding] {
        self.ruling.motifs()
    }

    /// The findings that another displaced.
    pub fn suppressed(&self) -> &[Suppressed] {
        self.ruling.suppressed()
    }

    /// The key of each motif, once and in order of rank, then the keys of the conventions that hold.
    pub fn themes(&self) -> impl Iterator<Item = &'static str> {
        let motifs = self.motifs();
        let is_first =
            |index: usize| motifs[..index].iter().all(|earlier| earlier.motif() != motifs[index].motif());
        (0..motifs.len())
            .filter(move |&index| is_first(index))
            .map(|index| motifs[index].motif())
            .chain(self.description.themes().map(Theme::key))
    }

    /// Whether `key` is among the [`themes`](Verdict::themes).
    pub fn has(&self, key: &str) -> bool {
        self.themes().any(|theme| theme == key)
    }

    /// The summary and the steps, if the tagger was asked to [`explain`](crate::Tagger::explain).
    pub fn story(&self) -> Option<&Story> {
        self.story.as_deref()
    }

    /// The same verdict with its own copy of the line, so that it can outlive the one that was tagged.
    pub fn into_owned(self) -> Verdict<'static> {
        let line = match self.line {
            Tagged::Given(line) => Box::new(line.clone()),
            Tagged::Own(line) => line,
        };
        Verdict { line: Tagged::Own(line), ..self }
    }
}
