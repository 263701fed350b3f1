//! Tags a line that scores vouch for, without letting its loose tail name it.

use tactica::{Hints, Line, Tagger, Verdict};
use tactica_analysis::WORTHWHILE;

use crate::combination::{LONGEST_RUN, is_plain_recapture, pays_off};

/// Cuts the continuation in `hints` after the move that makes `line` worthwhile.
pub(crate) fn cut_at_the_payoff(line: &Line, hints: &mut Hints) {
    if let Some(continuation) = &mut hints.continuation {
        let mut whole = line.clone();
        continuation.iter().try_for_each(|&played| whole.push(played)).ok();
        // Nothing after the payoff is part of the combination, and with no payoff nothing is.
        let last = line.len().saturating_sub(1);
        let mut our_plies = (0..whole.len().min(last + LONGEST_RUN)).step_by(2);
        let payoff = our_plies.find(|&ply| pays_off(&whole, 0, ply));
        continuation.truncate(payoff.map_or(0, |payoff| payoff.saturating_sub(last)));
    }
}

/// The verdict on `line`, if its headline explains a gain.
pub(crate) fn name<'a>(tagger: &Tagger, line: &'a Line, hints: &Hints) -> Option<Verdict<'a>> {
    let verdict = tagger.tag_with(line, hints);
    let headline = verdict.headline().first()?;
    let is_incidental = headline.is_implied() && headline.gain() < WORTHWHILE;
    (!is_incidental && !is_plain_recapture(&verdict)).then_some(verdict)
}
