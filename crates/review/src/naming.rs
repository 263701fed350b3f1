//! Tags a line that scores vouch for, without letting its loose tail name it.

use shakmaty::{Move, Role};
use tactica::{Hints, Line, Step, Tagger, Verdict};
use tactica_analysis::WORTHWHILE;

use crate::combination::is_plain_recapture;

/// The verdict on `line`, if its headline explains a gain.
pub(crate) fn name<'a>(tagger: &Tagger, line: &'a Line, hints: &Hints) -> Option<Verdict<'a>> {
    let verdict = tagger.tag_with(line, hints);
    let headline = verdict.headline().first()?;
    let is_incidental = headline.is_implied() && headline.gain() < WORTHWHILE;
    if is_incidental || is_plain_recapture(&verdict) { None } else { Some(verdict) }
}

/// The same moves, as if no exchange were under way before them.
pub(crate) fn without_its_past(line: &Line) -> Line {
    Line::new(line.position(0).clone()).continued(line.steps().map(|step| step.played))
}

/// The line as it is to be tagged. A piece that has taken a pawn and is taken back was not exchanged, but lost.
pub(crate) fn to_be_named(line: Line) -> Line {
    let is_lost = |setup: Move, first: &Step| {
        setup.capture() == Some(Role::Pawn) && first.to == setup.to() && setup.role() != Role::Pawn
    };
    match line.setup().zip(line.get(0)) {
        Some((setup, first)) if line.len() == 1 && is_lost(setup.played, first) => without_its_past(&line),
        _ => line,
    }
}
