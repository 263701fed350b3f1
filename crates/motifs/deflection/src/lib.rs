//! Deflection: a check or an offer drags a defender from its post, and we use what it guarded.
//!
//! ```
//! use tactica_motif::prelude::*;
//!
//! let line = Line::parse("r3nrk1/pp4p1/2b1p2p/3p4/7q/1NPB4/PP4PP/R2Q1R1K w - - 4 19", "Bh7+ Kxh7 Rxf8").unwrap();
//! let findings = tactica_deflection::DEFLECTION.find(&Analysis::new(&line));
//! assert_eq!(findings[0].sentence(&line), "Bh7+ drags the king from g8, where it guarded f8, and Rxf8 follows.");
//! ```

use tactica_motif::prelude::*;

/// Finds deflections, accepted or declined, from the guard of a `man` or a `square`, from holding a `pawn`
/// back, from closing a `line` to the king, or from standing as its `shield`.
pub static DEFLECTION: Detector = Detector::new(
    Theme::motif(
        "deflection",
        "Deflection",
        "A check or an offer drags a defender away from a square that it guarded, a pawn's path or the way \
         to a mate. We then play there, with a move that would have failed before.",
    )
    .shown_by(
        "Lichess puzzle 03Sst",
        "r3nrk1/pp4p1/2b1p2p/3p4/7q/1NPB4/PP4PP/R2Q1R1K w - - 4 19",
        "Bh7+ Kxh7 Rxf8",
    ),
    &[deflection, shield_is_dragged],
)
.rejecting(Miss::ALL)
.saying(Say::ALL)
.only_where(may_deflect)
.needing_a_follow_up()
.also_when_declined();

conditions! {
    NothingFollows => "We make no move after {move}, so nothing that it draws away is exploited.",
    NotForcing => "{move} is no check and offers nothing that is taken, so it forces no defender to move.",
    NoDutyLeft => "{reply} moves {it}, but it guarded nothing there that a later move of ours is shown to need.",
    NothingWon => "{reply} leaves a post and {payoff} uses it, but that is not shown to win anything.",
}

sentences! {
    Guards => "{move} drags the {guard.piece} from {guard.square}, where it guarded {abandoned}, and {payoff} follows.",
    StopsPawn => "{move} drags the {guard.piece} from {guard.square}, where it held a pawn back, and {payoff} follows.",
    Bars => "{move} drags the {guard.piece} from {guard.square}, where it barred the way to its king, and {payoff} follows.",
    Blocks => "{move} drags the {guard.piece} from {guard.square}, where it could have blocked on {abandoned}, and {payoff} follows.",
}

/// Whether they take an offer or answer a check. A king that only runs from the check must leave us a man to take, or a pawn to move.
#[inline(always)]
fn may_deflect(line: &Analysis, ply: usize) -> bool {
    let only_runs = || {
        let Some(reply) = line.get(ply + 1).filter(|reply| reply.role == Role::King) else { return false };
        let exploits = |later| {
            let step = line.step(later);
            step.role == Role::Pawn
                || step.is_capture() && attacks::king_attacks(reply.from).contains(step.to)
        };
        !line.is_our_last(ply) && !line.follow_ups(ply).any(exploits)
    };
    line.is_offer_taken(ply) || line.step(ply).is_check() && !only_runs()
}

fn deflection(line: &Analysis, ply: usize) -> Result<Evidence, Rejection> {
    Miss::NothingFollows.unless(!line.is_our_last(ply))?;
    Miss::NotForcing.unless(line.step(ply).is_check() || line.is_offer_taken(ply))?;
    let guard = line.leaving(ply + 1);
    // A man that we take back at once was exchanged, and not drawn away.
    Miss::NoDutyLeft.about(guard).unless(!(line.is_taken(ply) && line.is_taken(ply + 1)))?;
    let duty = line.duty_left(ply).ok_or(Miss::NoDutyLeft.about(guard))?;
    let gain = match line.yields(ply, duty.payoff) {
        gain @ 1.. => gain,
        _ => line.goal(ply).map_or(0, |(_, gain)| gain),
    };
    Miss::NothingWon.with_payoff(duty.payoff).unless(gain > 0 || line.won(duty.payoff, duty.payoff) > 0)?;

    Ok(Evidence::at(ply)
        .kind(match duty.task {
            Task::Guards if line.step(duty.payoff).is_capture() => "man",
            Task::Guards => "square",
            Task::StopsPawn => "pawn",
            _ => "line",
        })
        .man("guard", guard)
        .square("lure", line.step(ply + 1).to)
        .square("abandoned", duty.square)
        .arrow(guard.square, duty.square)
        .pays_off(duty.payoff, gain)
        .part(match duty.task {
            _ if duty.payoff > ply + 2 && !line.is_sacrifice(ply) => Part::Supporting,
            _ if duty.payoff > ply + 2 => Part::Leading,
            // A king that only steps out of check lets the pawn by, whose run is the point.
            Task::StopsPawn if !line.step(ply + 1).is_capture() => Part::Supporting,
            Task::StopsPawn => Part::Leading,
            _ => Part::reason_for(line, ply),
        })
        .tells(match duty.task {
            Task::Guards => Say::Guards,
            Task::StopsPawn => Say::StopsPawn,
            _ if duty.square == guard.square => Say::Bars,
            _ => Say::Blocks,
        }))
}

/// The line opens with a sacrifice that drags away a man whose only duty was to stand in the way of our attack on its king.
fn shield_is_dragged(line: &Analysis, ply: usize) -> Result<Evidence, Rejection> {
    Miss::NothingFollows.unless(!line.is_our_last(ply))?;
    Miss::NotForcing.unless(line.is_offer_taken(ply))?;
    let (shield, no_duty) = (line.leaving(ply + 1), Miss::NoDutyLeft.about(line.leaving(ply + 1)));
    no_duty.unless(ply == 0 && !line.is_taken(ply + 1) && line.is_sacrifice(ply))?;
    let blocked = line.try_test(ply, |obstacle| matches!(obstacle, Obstacle::Barrier(_))).ok_or(no_duty)?;
    // A check that takes a piece is played for the piece.
    let strike = line.step(blocked.payoff);
    let is_at_the_king = (strike.is_check() || line.mate_threat(blocked.payoff).is_some())
        && (strike.captured <= Some(Role::Pawn) || line.mating_ply().is_some());
    no_duty.unless(
        is_at_the_king && blocked.payoff <= ply + Analysis::HORIZON && deflection(line, ply).is_err(),
    )?;
    Ok(Evidence::at(ply)
        .kind("shield")
        .man("guard", shield)
        .square("lure", line.step(ply + 1).to)
        .square("abandoned", shield.square)
        .arrow(shield.square, line.step(ply + 1).to)
        .pays_off(blocked.payoff, blocked.gain)
        .part(if blocked.payoff == ply + 2 { Part::Leading } else { Part::Supporting })
        .tells(Say::Bars))
}
