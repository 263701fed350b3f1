//! Overloading: one defender has two duties, and we make it choose.
//!
//! ```
//! use tactica_motif::prelude::*;
//!
//! let fen = "r2qr1k1/5p1p/pn4p1/1p6/3b2bN/1P1B2PP/PB3PQ1/R3R1K1 w - - 0 20";
//! let line = Line::parse(fen, "Rxe8+ Qxe8 Bxd4").unwrap();
//! let findings = tactica_overloading::OVERLOADING.find(&Analysis::new(&line));
//! assert_eq!(
//!     findings[0].sentence(&line),
//!     "The queen on d8 has to watch both e8 and d4: Rxe8+ Qxe8 makes it choose, and Bxd4 follows."
//! );
//! ```

use tactica_motif::prelude::*;

/// Finds defenders whose second duty is a man (`man`) or an empty square (`square`), whether or not the line
/// plays the recapture.
pub static OVERLOADING: Detector = Detector::new(
    Theme::motif(
        "overloading",
        "Overloading",
        "One defender guards a man and has a second duty. We take that man, and the recapture gives up the \
         other.",
    )
    .shown_by(
        "Lichess puzzle QNrtc",
        "r2qr1k1/5p1p/pn4p1/1p6/3b2bN/1P1B2PP/PB3PQ1/R3R1K1 w - - 0 20",
        "Rxe8+ Qxe8 Bxd4",
    ),
    &[overloading],
)
.rejecting(Miss::ALL)
.saying(Say::ALL)
.only_where(|line, ply| line.step(ply).is_capture() && line.is_taken(ply))
.needing_a_follow_up()
.also_when_declined();

conditions! {
    NoCapture => "{move} takes nothing, so it does not call on a defender.",
    NoRecapture => "No defender takes back after {move}, with a move of ours to follow.",
    OneDuty => "{it} takes back, but is not shown to have had a second duty that our next move exploits.",
    NothingWon => "{it} had two duties, but {payoff} is not shown to win anything.",
}

sentences! {
    GuardsAndBars => "{guard} cannot both guard {duties.square} and stay in the way: {move} {reply} makes it choose, and {payoff} follows.",
    TwoDuties => "{guard} has to watch both {duties}: {move} {reply} makes it choose, and {payoff} follows.",
}

fn overloading(line: &Analysis, ply: usize) -> Result<Evidence, Rejection> {
    let step = line.step(ply);
    Miss::NoCapture.unless(step.is_capture())?;
    Miss::NoRecapture.unless(line.is_taken(ply) && !line.is_our_last(ply))?;
    let guard = line.leaving(ply + 1);
    let is_second_duty = |duty: &Duty| {
        // Standing in the way is no work for a pawn, which is there in any case.
        let only_stands = guard.role == Role::Pawn && duty.square == guard.square;
        duty.square != step.to && (duty.task == Task::StopsPawn || (duty.payoff == ply + 2 && !only_stands))
    };
    let duty = line.duty_left(ply).filter(is_second_duty).ok_or(Miss::OneDuty.about(guard))?;
    let gain = line.yields(ply, duty.payoff);
    // A quiet move after a capture that has won by itself adds nothing to it.
    let (strike, is_won) = (line.step(duty.payoff), || line.swing(ply, ply + 1) >= gain);
    let is_idle = !strike.is_capture() && !strike.is_check() && duty.task != Task::StopsPawn && is_won();
    Miss::NothingWon.about(guard).with_payoff(duty.payoff).unless(gain > 0 && !is_idle)?;
    Ok(Evidence::at(ply)
        .kind(if line.step(duty.payoff).is_capture() { "man" } else { "square" })
        .man("guard", guard)
        .squares("duties", [step.to, duty.square])
        .arrows(guard.square, [step.to, duty.square])
        .pays_off(duty.payoff, gain)
        .tells(if duty.square == guard.square { Say::GuardsAndBars } else { Say::TwoDuties }))
}
