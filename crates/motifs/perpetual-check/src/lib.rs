//! Perpetual check: we check without end, and the opponent cannot get out.
//!
//! ```
//! use tactica_motif::prelude::*;
//!
//! let line = Line::parse("6k1/6p1/8/7Q/8/8/qr4PP/7K w - - 0 1", "Qe8+ Kh7 Qh5+ Kg8 Qe8+").unwrap();
//! let findings = tactica_perpetual_check::PERPETUAL_CHECK.find(&Analysis::new(&line));
//! assert_eq!(
//!     findings[0].sentence(&line),
//!     "From Qe8+ on every move is a check, and the position repeats: the king cannot get away."
//! );
//! ```

use tactica_motif::prelude::*;

/// Finds lines that end in a run of checks which repeats the position, or is about to.
pub static PERPETUAL_CHECK: Detector = Detector::new(
    Theme::motif(
        "perpetualCheck",
        "Perpetual check",
        "The line ends in a run of our checks that repeats a position or is about to, and so forces a draw.",
    )
    .shown_by("A constructed position", "6k1/6p1/8/7Q/8/8/qr4PP/7K w - - 0 1", "Qe8+ Kh7 Qh5+ Kg8 Qe8+"),
    &[perpetual_check],
)
.rejecting(Miss::ALL)
.saying(Say::ALL)
.on_last_move();

conditions! {
    NoCheck => "Our last move, {move}, gives no check.",
    Mates => "{move} is mate.",
    NoRepetition => "The checks that end with {move} repeat no position.",
}

sentences! {
    Repeats => "From {move} on every move is a check, and the position repeats: the king cannot get away.",
    GoesOn => "From {move} on every move is a check, and the king finds no shelter.",
}

/// The plies that a checking piece needs to go and come back.
const TURN: usize = 4;

fn perpetual_check(line: &Analysis, last: usize) -> Result<Evidence, Rejection> {
    Miss::NoCheck.unless(line.step(last).is_check())?;
    Miss::Mates.unless(!line.mates_at(last))?;
    let first = line.our_plies().rev().take_while(|&ply| line.step(ply).is_check()).last().unwrap_or(last);
    let repeats = |end: usize| {
        (first..=end).rev().step_by(2).skip(1).any(|earlier| *line.before(earlier) == *line.before(end))
    };
    // The line may stop before the position has come round, where a search sees that it does, or the same
    // two checks have begun to alternate.
    let will_repeat = || {
        let is_run = last >= first + TURN && !line.step(last).is_capture();
        is_run
            && line.swing(0, last) < WORTHWHILE
            && line.outcome_of(line.end()).is_some_and(|best| best.score == Score::Centipawns(0))
    };
    let shuttles = || {
        let is_return = |ply: usize| {
            !line.step(ply).is_capture() && line.step(ply).played == line.step(ply - TURN).played
        };
        last >= first + TURN + 2 && is_return(last) && is_return(last - 2) && line.won(first, last) <= 0
    };
    let has_repeated = (last + 1..=line.len()).any(repeats)
        || ((first + 1..=last).any(repeats) && line.swing(first, last) == 0 && line.won(first, last) == 0);
    let is_behind = line.after(last).balance(line.us()) <= -WORTHWHILE;
    Miss::NoRepetition.unless(has_repeated || (is_behind && (shuttles() || will_repeat())))?;
    let (checkers, after) = (line.step(first).checkers, line.after(first));
    let king = after.king(line.them());
    // A line that ends in a draw was played for it from the start.
    Ok(Evidence::at(first)
        .men("checkers", after.men(checkers))
        .man("king", king)
        .arrows_to(checkers, king.square)
        .prepared_at(0)
        .pays_off(last, 0)
        .part(Part::Decisive)
        .tells(if has_repeated { Say::Repeats } else { Say::GoesOn }))
}
