//! Tags a line that scores vouch for, without letting its loose tail name it.

use tactica::{Hints, Line, Tagger, Verdict};

use crate::combination::{LEAST_GAIN, LONGEST_RUN, is_plain_recapture, pays_off};

/// The verdict on `line`, if its headline explains the line's gain over `par`.
pub(crate) fn name<'a>(tagger: &Tagger, line: &'a Line, mut hints: Hints, par: i32) -> Option<Verdict<'a>> {
    if let Some(continuation) = &mut hints.continuation {
        let mut whole = line.clone();
        continuation.iter().try_for_each(|&played| whole.push(played)).ok();
        // Nothing after the payoff is part of the combination, and with no payoff nothing is.
        let last = line.len().checked_sub(1)?;
        let mut our_plies = (0..whole.len().min(last + LONGEST_RUN)).step_by(2);
        let payoff = our_plies.find(|&ply| pays_off(&whole, ply, par));
        continuation.truncate(payoff.map_or(0, |payoff| payoff.saturating_sub(last)));
    }
    let verdict = tagger.tag_with(line, &hints);
    let headline = verdict.headline().first()?;
    let is_incidental = headline.is_implied() && headline.gain() < LEAST_GAIN;
    (!is_incidental && !is_plain_recapture(&verdict)).then_some(verdict)
}
