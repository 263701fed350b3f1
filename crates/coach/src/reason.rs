//! Why one move is worse than another.

use shakmaty::Square;
use tactica::{Line, MATE, Score};
use tactica_analysis::{Analysis, WORTHWHILE, spoils};
use tactica_engine::EngineError;
use tactica_record::{Grade, Reason};
use tactica_search::Standing;

use crate::counsel::{Care, Counsel};
use crate::grade::{SHORT_MATE, is_short_mate};
use crate::payoff::{Counted, Payoff};
use crate::play::{Course, Play};
use crate::second_look::SecondLook;
use crate::signs::MORE_THAN_POSITION;
use crate::weighing::Weighed;

/// The centipawns by which the scores must differ for each pawn of material, if that is to be the reason. With less,
/// the material is paid for.
const BORNE_OUT: i64 = 30;

/// A difference of so many centipawns bears out any amount.
const PLAINLY_APART: i64 = 150;

/// A move that scores so many centipawns more than another has got something for whatever it gives.
const PAID_FOR: i64 = 200;

/// A gain that comes after this ply must be borne out by so many centipawns for each pawn, up to a piece's worth.
const NEAR: usize = 2;
const FAR_BORNE_OUT: i64 = 65;
const A_PIECE: i32 = 3;

/// More than a piece is named only where the scores differ by so many centipawns for each pawn of it, up to a rook's worth.
const NAMED: i64 = 55;
const A_ROOK: i32 = 5;

/// What mate and material show against a move from the end of `start`. The more it is blamed and the less its lines force,
/// the more closely they are searched.
pub(crate) fn find(
    counsel: &mut Counsel,
    start: &Line,
    weighed: &Weighed,
    played: &mut Play,
    best: &mut Play,
) -> Result<Option<Reason>, EngineError> {
    if weighed.grade <= Grade::Good {
        return Ok(compare(played, best));
    }
    if weighed.grade == Grade::Inaccuracy {
        compare(played, best);
        return confirmed(counsel, played, best, Care::USUAL);
    }
    let reason = closely(counsel, start, weighed, played, best)?;
    SecondLook { played, best, reason }.take(counsel, start, weighed)
}

/// The same for a mistake or a blunder, by the plainest refutation and with lines that are followed up closely.
fn closely(
    counsel: &mut Counsel,
    start: &Line,
    weighed: &Weighed,
    played: &mut Play,
    best: &mut Play,
) -> Result<Option<Reason>, EngineError> {
    let mut plain = played.plainly_refuted(counsel, weighed.loss())?;
    if let Some(variation) = &plain {
        let (play, plies) =
            (Play::new(counsel, start, variation)?, |it: &Play| it.theirs.payoff.map(|it| it.quoted));
        // A capture that starts a longer line than the reply does is no plainer.
        if plies(played).is_some() && plies(&play) > plies(played) {
            plain = None;
        } else {
            *played = play;
        }
    }
    if is_settled(compare(played, best), played, best) {
        let reason = confirmed(counsel, played, best, Care::CLOSE)?;
        if is_settled(reason, played, best) {
            return Ok(reason);
        }
    }
    *played = Play::followed(counsel, start, plain.as_ref().unwrap_or(&weighed.played), Care::CLOSE)?;
    if best.presses() {
        *best = Play::followed(counsel, start, &weighed.best, Care::CLOSE)?;
    }
    confirmed(counsel, played, best, Care::CLOSE)
}

/// Whether the reason is a draw, a mate or a piece, or else a pawn that hangs and accounts for the scores.
fn is_settled(reason: Option<Reason>, played: &Play, best: &Play) -> bool {
    let course = match reason {
        None => return false,
        Some(Reason::AllowsDraw) => return true,
        Some(reason) if reason.is_a_miss() => &best.ours,
        Some(_) => &played.theirs,
    };
    let Some(payoff) = course.payoff else { return false };
    let first = course.line.step(0);
    let hangs = payoff.plies == 1 && Analysis::new(&course.line).before(0).wins_by(first.from, first.to);
    payoff.is_exact && (payoff.gain.is_worthwhile() || hangs && played.short_of(best) < MORE_THAN_POSITION)
}

/// The comparison, once a search at the end of each gain has borne it out.
pub(crate) fn confirmed(
    counsel: &mut Counsel,
    played: &mut Play,
    best: &mut Play,
    care: Care,
) -> Result<Option<Reason>, EngineError> {
    played.theirs.confirm(counsel, care)?;
    best.ours.confirm(counsel, care)?;
    Ok(compare(played, best))
}

/// What `played` does worse than `best`, as far as mate and material show. It settles what each of them is said to
/// win and to lose.
pub(crate) fn compare(played: &mut Play, best: &mut Play) -> Option<Reason> {
    if played.draw().is_some() {
        return Some(Reason::AllowsDraw);
    }
    // Where the best move takes the same man, now or next, and keeps it, taking it is no merit.
    let prize = spoils(played.first);
    let takes_there =
        |ply| best.ours.line.get(ply).is_some_and(|step| step.victim_square() == Some(played.first.to()));
    let is_taken = Analysis::new(&played.ours.line).is_taken(0);
    let takes_the_same = prize > 0
        && (takes_there(0) && best.ours.gain() >= prize
            || takes_there(2) && !is_taken && best.ours.gain() >= (prize - 1).max(1));
    if takes_the_same && played.theirs.is_sound {
        played.theirs.payoff = Payoff::of(&played.theirs.line, played.theirs.score, Counted::FromTheMove);
    }
    // A long mate explains less than a piece that is taken at once on the way to it.
    if played.theirs.gain() == MATE
        && played.theirs.line.step(0).is_capture()
        && !is_short_mate(played.theirs.score)
        && let Some(material) = Payoff::in_material(&played.theirs.line, Counted::Before(played.first))
        && material.gain.pawns() >= WORTHWHILE + if is_taken { 0 } else { best.theirs.gain() }
    {
        played.theirs.payoff = Some(material);
    }
    let apart = played.short_of(best);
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
    for (course, other) in [(&mut played.theirs, &best.theirs), (&mut best.ours, &played.ours)] {
        // A piece that could be taken back is not won, whatever the line does, unless the scores say so.
        let is_a_trade = |payoff: Payoff| payoff.plies == 1 && Analysis::new(&course.line).exchange(0) <= 0;
        if course.payoff.is_some_and(is_a_trade)
            && apart < i64::from(course.gain().min(A_PIECE)) * FAR_BORNE_OUT
            && course.gain() < MATE
        {
            course.payoff = None;
        }
        let more = (course.gain() - other.gain()).min(A_ROOK);
        if let Some(payoff) = &mut course.payoff {
            let is_at_hand = payoff.plies == 1 || payoff.gain.is_mate();
            payoff.is_exact &= is_at_hand || more <= A_PIECE || apart >= i64::from(more) * NAMED;
        }
    }
    let borne_out =
        |pawns: i32| if apart >= (i64::from(pawns) * BORNE_OUT).min(PLAINLY_APART) { pawns } else { 0 };
    // Another man that the better move gives up, and still scores far more, is a sacrifice that is paid for.
    let is_a_sacrifice = apart >= PAID_FOR
        && best.theirs.victim() != played.theirs.victim()
        && !matches!(best.score(), Score::Mated(_));
    let lost = borne_out(played.theirs.gain() - if is_a_sacrifice { 0 } else { best.theirs.gain() });
    let lost = if lost < WORTHWHILE && played.theirs.gain() < WORTHWHILE && falls_anyway(played, best) {
        0
    } else {
        lost
    };
    let missed = borne_out(best.ours.gain() - played.ours.gain().max(if takes_the_same { prize } else { 0 }));
    let missed =
        if missed > 0 && best.ours.gain() < WORTHWHILE && is_taken_anyway(played, best) { 0 } else { missed };
    Some(match (best.score(), played.score()) {
        (Score::Mated(_), _) | (_, Score::Mates(_)) => return None,
        _ if played.theirs.gain() == MATE => Reason::AllowsMate,
        (Score::Mates(..=SHORT_MATE), _) => Reason::MissesMate,
        (Score::Mates(_), left) if lost < WORTHWHILE || left.standing() == Standing::Won => {
            Reason::MissesMate
        }
        _ if missed >= lost.max(0) + A_PIECE && best.ours.payoff.is_some_and(|won| won.plies <= NEAR + 1) => {
            Reason::MissesGain
        }
        _ if lost >= WORTHWHILE || (lost > 0 && missed < WORTHWHILE) => Reason::LosesMaterial,
        _ if missed > 0 => Reason::MissesGain,
        // What the better move loses in the end is no match for a piece that goes on the way to mate.
        (_, Score::Mated(_)) if played.theirs.gain() >= WORTHWHILE => Reason::LosesMaterial,
        _ => return None,
    })
}

/// Whether the man that `played` loses is soon taken after `best` too.
fn falls_anyway(played: &Play, best: &Play) -> bool {
    played.theirs.victim().is_some_and(|victim| soon_takes(&best.theirs.line, victim))
}

/// Whether the man that `best` wins is soon taken in the line of `played` too.
fn is_taken_anyway(played: &Play, best: &Play) -> bool {
    best.ours.victim().is_some_and(|victim| soon_takes(&played.ours.line, victim))
}

/// Whether the solver takes the man on `square` by its third move, and is not taken back.
pub(crate) fn soon_takes(line: &Line, square: Square) -> bool {
    let line = Analysis::new(line);
    let takes = |ply: usize| line.step(ply).victim_square() == Some(square) && !line.is_taken(ply);
    line.our_plies().take(3).any(|ply| takes(ply) && line.stays(square, 0, ply))
}
