//! Why one move is worse than another.

use tactica::{MATE, Score};
use tactica_analysis::WORTHWHILE;
use tactica_analysis::spoils;
use tactica_record::Reason;

use crate::grade::SHORT_MATE;
use crate::payoff::{Counted, Payoff};
use crate::play::Play;
use tactica_search::Standing;

/// The centipawns by which the scores must differ for each pawn of material, if that is to be the reason. With less,
/// the material is paid for.
const BORNE_OUT: i64 = 30;

/// A difference of so many centipawns bears out any amount.
const PLAINLY_APART: i64 = 150;

/// What `played` does worse than `best`, as far as mate and material show. It settles what each of them is said to
/// win and to lose.
pub(crate) fn compare(played: &mut Play, best: &Play) -> Option<Reason> {
    if played.draw().is_some() {
        return Some(Reason::AllowsDraw);
    }
    // Where the best move takes the same man and keeps it, taking it is no merit.
    let prize = spoils(played.first);
    if prize > 0 && best.first.to() == played.first.to() && best.ours.gain() >= prize {
        played.theirs.payoff = Payoff::of(&played.theirs.line, played.theirs.score, Counted::FromTheMove);
    }
    // A long mate explains less than the material that falls on the way to it.
    if played.theirs.gain() == MATE
        && !played.theirs.line.truncated(played.theirs.payoff?.plies).ends_in_mate()
        && let Some(material) = Payoff::in_material(&played.theirs.line, Counted::Net)
        && material.gain.pawns() >= best.theirs.gain() + WORTHWHILE
    {
        played.theirs.payoff = Some(material);
    }
    let apart = best.score().rank() - played.score().rank();
    let borne_out =
        |pawns: i32| if apart >= (i64::from(pawns) * BORNE_OUT).min(PLAINLY_APART) { pawns } else { 0 };
    let lost = borne_out(played.theirs.gain() - best.theirs.gain());
    let missed = borne_out(best.ours.gain() - played.ours.gain());
    Some(match (best.score(), played.score()) {
        (Score::Mated(_), _) | (_, Score::Mates(_)) => return None,
        _ if played.theirs.gain() == MATE => Reason::AllowsMate,
        (Score::Mates(..=SHORT_MATE), _) => Reason::MissesMate,
        (Score::Mates(_), left) if lost < WORTHWHILE || left.standing() == Standing::Won => {
            Reason::MissesMate
        }
        _ if lost >= WORTHWHILE || (lost > 0 && missed < WORTHWHILE) => Reason::LosesMaterial,
        _ if missed > 0 => Reason::MissesGain,
        _ => return None,
    })
}
