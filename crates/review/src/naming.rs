//! Tags a line that scores vouch for, without letting its loose tail name it.

use tactica::{Hints, Line, Tagger, Verdict};
use tactica_analysis::WORTHWHILE;

use crate::combination::is_plain_recapture;

/// The verdict on `line`, if its headline explains a gain.
pub(crate) fn name<'a>(tagger: &Tagger, line: &'a Line, hints: &Hints) -> Option<Verdict<'a>> {
    let verdict = tagger.tag_with(line, hints);
    let headline = verdict.headline().first()?;
    let is_incidental = headline.is_implied() && headline.gain() < WORTHWHILE;
    (!is_incidental && !is_plain_recapture(&verdict)).then_some(verdict)
}
