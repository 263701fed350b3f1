//! Sacrifice: we are material down in the middle of the line.
//!
//! ```
//! use tactica_motif::prelude::*;
//!
//! let line = Line::parse("5r1k/p6p/1p1p3q/4p1N1/3p1nR1/3P4/PPP4P/6RK w - - 0 31", "Nf7+ Rxf7 Rg8#").unwrap();
//! let findings = tactica_sacrifice::SACRIFICE.find(&Analysis::new(&line));
//! assert_eq!(findings[0].sentence(&line), "Nf7+ lets the opponent take the knight on f7.");
//! ```

use tactica_motif::prelude::*;

/// Finds sacrifices, as Lichess counts them.
pub static SACRIFICE: Detector = Detector::new(
    Theme::pattern(
        "sacrifice",
        "Sacrifice",
        "After our second or a later move we are two or more points of material worse off than at the start, \
         and the opponent never promotes.",
    )
    .shown_by(
        "Lichess puzzle 06k0H",
        "5r1k/p6p/1p1p3q/4p1N1/3p1nR1/3P4/PPP4P/6RK w - - 0 31",
        "Nf7+ Rxf7 Rg8#",
    ),
    &[sacrifice],
)
.rejecting(Miss::ALL)
.saying(Say::ALL)
.only_where(|line, last| line.our_plies().any(|ply| ply < last && line.step(ply + 1).is_capture()))
.on_last_move()
.in_given_line_only();

conditions! {
    NeverDown => "Up to {move}, none of our moves leaves us two points worse off than at the start.",
    OpponentPromotes => "We are material down at some point, but the opponent promotes, so it was not given.",
}

sentences! {
    Gives => "{move} lets the opponent take {given}.",
}

fn sacrifice(line: &Analysis, _last: usize) -> Result<Evidence, Rejection> {
    let mut balance = line.swing(0, 0);
    let is_down = |&ply: &usize| {
        balance += line.swing(ply - 1, ply);
        balance <= -WORTHWHILE
    };
    let down = line.our_plies().skip(1).find(is_down).ok_or(Miss::NeverDown)?;
    Miss::OpponentPromotes
        .unless(line.steps().all(|step| step.color == line.us() || step.promotion.is_none()))?;
    // We can only have fallen behind through the capture just before.
    let ply = down - 2;
    let given = line.step(ply + 1).victim_square().and_then(|square| line.after(ply).man(square));
    Ok(Evidence::at(ply)
        .men("given", given)
        .arrow(line.step(ply + 1).from, line.step(ply + 1).to)
        .part(Part::Supporting)
        .tells(Say::Gives))
}
