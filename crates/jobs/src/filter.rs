//! Which lines are written, and the counting of those that are.

mod chooser;
mod model;
mod pick;
mod sieve;
mod sorter;

use std::borrow::Cow;

use tactica::Theme;
pub use tactica_choice::{Choice, ChoiceError, Like, Ratings, Sort, Vocabulary};
use tactica_record::{Key, Record};

pub(crate) use self::chooser::Chooser;
pub(crate) use self::sieve::Sieve;
use crate::{Job, Summary};

pub(crate) struct Filter {
    themes: Vec<&'static Theme>,
    counts_themes: bool,
}

impl Filter {
    pub(crate) fn of(job: &Job) -> Filter {
        Filter { themes: job.themes.clone(), counts_themes: job.counts_themes }
    }

    /// A record that failed has no theme, so it keeps its place only if none is asked for.
    pub(crate) fn takes_failures(&self) -> bool {
        self.themes.is_empty()
    }

    /// Whether a line with these labels is written. If so, it is counted, beside `theirs`, the input's own themes.
    #[inline]
    pub(crate) fn admit<'t, I: Iterator<Item = Key>>(
        &self,
        headline: impl Iterator<Item = Key>,
        themes: impl Fn() -> I,
        theirs: impl FnOnce() -> Option<Cow<'t, str>>,
        counts: &mut Summary,
    ) -> bool {
        if !self.themes.iter().all(|wanted| themes().any(|key| *key == *wanted.key())) {
            return false;
        }
        counts.kept += 1;
        counts.stats.add_headline(headline);
        if self.counts_themes {
            counts.stats.add_themes(&themes().collect::<Vec<_>>(), theirs().as_deref());
        }
        true
    }

    pub(crate) fn admit_record(&self, record: &Record, counts: &mut Summary) -> bool {
        let theirs = || record.field("Themes").map(Cow::Borrowed);
        self.admit(record.headline.iter().cloned(), || record.themes.iter().cloned(), theirs, counts)
    }
}

#[cfg(doctest)]
#[doc = include_str!("../../../docs/choosing.md")]
struct Manual;
