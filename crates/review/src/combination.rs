//! Forcing play and the material that it wins, as far as the moves and the judge show them.

use tactica::{Gain, Line, Verdict};
use tactica_analysis::{Analysis, spoils};
use tactica_search::Kept;

/// The most plies from the first move of a combination to its payoff: five moves.
pub(crate) const LONGEST_RUN: usize = 8;

/// What the side that moves at `payoff` has won by it for good, counted from before any exchange under way at `first`.
pub(crate) fn won(line: &Line, first: usize, payoff: usize, kept: Kept) -> Gain {
    Analysis::new(line).judge().gain(line, first, payoff, kept).net()
}

/// Whether the move at `payoff` mates, or takes or promotes and makes the play from `first` on worthwhile.
pub(crate) fn pays_off(line: &Line, first: usize, payoff: usize) -> bool {
    let mates = payoff + 1 == line.len() && line.ends_in_mate();
    (mates || spoils(line.step(payoff).played) > 0)
        && won(line, first, payoff, Kept::FOR_GOOD).is_worthwhile()
}

/// Whether the line begins by taking back what the set-up move took, and at no point does more.
pub(crate) fn is_plain_recapture(verdict: &Verdict) -> bool {
    let line = Analysis::new(verdict.line());
    !line.is_empty() && line.our_plies().all(|ply| line.gain(0, ply).only_takes_back())
}
