//! Why one move is worse than another.

use tactica::{MATE, Score};
use tactica_analysis::{Analysis, WORTHWHILE, spoils};
use tactica_record::Reason;

use crate::grade::SHORT_MATE;
use crate::payoff::{Counted, Payoff};
use crate::play::{Course, Play};
use tactica_search::Standing;

/// The centipawns by which the scores must differ for each pawn of material, if that is to be the reason. With less,
/// the material is paid for.
const BORNE_OUT: i64 = 30;

/// A difference of so many centipawns bears out any amount.
const PLAINLY_APART: i64 = 150;

/// A gain that comes after this ply must be borne out by so many centipawns for each pawn, up to a piece's worth.
const NEAR: usize = 2;
const FAR_BORNE_OUT: i64 = 65;
const A_PIECE: i32 = 3;

/// What `played` does worse than `best`, as far as mate and material show. It settles what each of them is said to
/// win and to lose.
pub(crate) fn compare(played: &mut Play, best: &mut Play) -> Option<Reason> {
    if played.draw().is_some() {
        return Some(Reason::AllowsDraw);
    }
    // Where the best move takes the same man and keeps it, taking it is no merit.
    let prize = spoils(played.first);
    let takes_the_same = prize > 0 && best.first.to() == played.first.to() && best.ours.gain() >= prize;
    if takes_the_same && played.theirs.is_sound {
        played.theirs.payoff = Payoff::of(&played.theirs.line, played.theirs.score, Counted::FromTheMove);
    }
    // A long mate explains less than a piece that is taken at once on the way to it.
    if played.theirs.gain() == MATE
        && played.theirs.line.step(0).is_capture()
        && !played.theirs.line.truncated(played.theirs.payoff?.plies).ends_in_mate()
        && let Some(material) = Payoff::in_material(&played.theirs.line, Counted::Before(played.first))
        && material.gain.pawns() >= best.theirs.gain() + WORTHWHILE
    {
        played.theirs.payoff = Some(material);
    }
    let apart = best.score().rank() - played.score().rank();
    // The far end of a line may show by chance more than the scores bear out.
    let is_far_fetched = |course: &Course, other: &Course| {
        let more = i64::from((course.gain() - other.gain()).min(A_PIECE));
        course.payoff.is_some_and(|payoff| payoff.plies > NEAR + 1 && !payoff.gain.is_mate())
            && apart < more * FAR_BORNE_OUT
    };
    if is_far_fetched(&played.theirs, &best.theirs) {
        played.theirs.payoff = Payoff::by(&played.theirs.line, Counted::Before(played.first), NEAR);
    }
    if is_far_fetched(&best.ours, &played.ours) {
        best.ours.payoff = Payoff::by(&best.ours.line, Counted::FromTheMove, NEAR);
    }
    let borne_out =
        |pawns: i32| if apart >= (i64::from(pawns) * BORNE_OUT).min(PLAINLY_APART) { pawns } else { 0 };
    let lost = borne_out(played.theirs.gain() - best.theirs.gain());
    let lost = if lost < WORTHWHILE && played.theirs.gain() < WORTHWHILE && falls_anyway(played, best) {
        0
    } else {
        lost
    };
    let missed = borne_out(best.ours.gain() - played.ours.gain().max(if takes_the_same { prize } else { 0 }));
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

/// Whether the man that `played` loses is also taken at once after `best`, and not taken back.
fn falls_anyway(played: &Play, best: &Play) -> bool {
    let victim = played.theirs.payoff.and_then(|payoff| payoff.victim(&played.theirs.line));
    let line = Analysis::new(&best.theirs.line);
    line.get(0)
        .is_some_and(|reply| reply.is_capture() && reply.victim_square() == victim && !line.is_taken(0))
}
