//! Capturing the defender: we take a guard, and then what it guarded.
//!
//! ```
//! use tactica_motif::prelude::*;
//!
//! let line = Line::parse("6k1/5ppp/5n2/3b2B1/8/7P/5PP1/3R2K1 w - - 0 1", "Bxf6 gxf6 Rxd5").unwrap();
//! let findings = tactica_capturing_defender::CAPTURING_DEFENDER.find(&Analysis::new(&line));
//! assert_eq!(findings[0].sentence(&line), "Bxf6 removes the knight that guarded d5, and Rxd5 follows.");
//! ```

use tactica_motif::prelude::*;

/// Finds captures that remove the guard of a man (`man`) or of a mating square (`mate`), whether or not the line
/// takes back.
pub static CAPTURING_DEFENDER: Detector = Detector::new(
    Theme::motif(
        "capturingDefender",
        "Capturing the defender",
        "We take a man that guards another or a mating square, and then strike where it can no longer help.",
    )
    .shown_by("A constructed position", "6k1/5ppp/5n2/3b2B1/8/7P/5PP1/3R2K1 w - - 0 1", "Bxf6 gxf6 Rxd5"),
    &[capturing_defender],
)
.rejecting(Miss::ALL)
.saying(Say::ALL)
.only_where(|line, ply| line.step(ply).is_capture())
.needing_a_follow_up()
.also_when_declined();

conditions! {
    NoCapture => "{move} takes nothing, or we make no move after it.",
    NotAGuard => "{move} takes {it}, but our next move strikes nothing that it guarded.",
    SameRaider => "{next} is made by the man that played {move}, which simply takes one thing after another.",
    StillGuarded => "{move} takes {it}, but the square of {next} has another guard.",
    WorksAnyway => "{next} is not shown to fail with {it} still on the board.",
}

sentences! {
    Removes => "{move} removes the {guard.piece} that guarded {ward}, and {payoff} follows.",
}

fn capturing_defender(line: &Analysis, ply: usize) -> Result<Evidence, Rejection> {
    let (step, before, payoff) = (line.step(ply), line.before(ply), ply + 2);
    let guard = step.victim_square().filter(|_| !line.is_our_last(ply)).and_then(|square| before.man(square));
    let guard = guard.ok_or(Miss::NoCapture)?;
    let strike = line.step(payoff);
    let takes_ward = strike.victim_square() == Some(strike.to)
        && strike.role != Role::King
        && line.stays(strike.to, ply, payoff);
    let strikes = takes_ward || line.mates_at(payoff);
    Miss::NotAGuard.about(guard).unless(strikes && before.attacks_from(guard.square).contains(strike.to))?;
    Miss::SameRaider.unless(strike.piece != step.piece)?;

    // A king that has taken back stands on the guard's square, and goes back to its own.
    let mut with_guard = line.before(payoff).without(guard.square);
    with_guard.set_piece_at(guard.square, guard.role.of(line.them()));
    if with_guard.king_of(line.them()).is_none() {
        with_guard.set_piece_at(line.step(ply + 1).from, line.them().king());
    }
    let is_left_loose = line.mates_at(payoff)
        || line.after(payoff).attackers(strike.to, line.them()).is_subset(line.after(payoff).kings());
    Miss::StillGuarded.about(guard).unless(is_left_loose)?;
    Miss::WorksAnyway.about(guard).unless(line.fails_on(&with_guard, payoff))?;
    let is_the_point = line.is_taken(ply) || line.won(ply, ply) < value(Role::Knight);
    Ok(Evidence::at(ply)
        .taken_man("guard", guard)
        .square("ward", strike.to)
        .arrow(guard.square, strike.to)
        .kind(if takes_ward { "man" } else { "mate" })
        .pays_off(payoff, line.yields(ply, payoff))
        .part(if is_the_point { Part::reason_for(line, ply) } else { Part::Supporting })
        .tells(Say::Removes))
}
