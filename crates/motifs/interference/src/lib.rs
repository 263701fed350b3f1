//! Interference: a man lands on a defender's line and cuts it off from what it guarded.

use tactica_motif::prelude::*;

/// Finds lines cut by our man (`ours`), and by one that the opponent is made to put there (`theirs`).
pub static INTERFERENCE: Detector = Detector::new(
    Theme::motif(
        "interference",
        "Interference",
        "A man of either side lands between a defender and what it guards, and we strike there while the line is cut.",
    ),
    &[by_our_man, by_their_man],
)
.rejecting(Miss::ALL)
.also_when_declined();

conditions! {
    NoLineCut => "Neither {move} nor its reply cuts a defender off from a square that we then use.",
    WorksAnyway => "{it} is cut off, but {payoff} would have worked with its line open too.",
}

fn by_our_man(line: &Analysis, ply: usize) -> Result<Evidence, Rejection> {
    Ok(cut(line, ply, ply)?
        .kind("ours")
        .part(Part::Decisive)
        .says("{move} cuts {defender} off from {ward}, and {payoff} follows."))
}

fn by_their_man(line: &Analysis, ply: usize) -> Result<Evidence, Rejection> {
    Ok(cut(line, ply, ply + 1)?
        .kind("theirs")
        .says("{move} is answered by {reply}, which cuts {defender} off from {ward}, and {payoff} follows."))
}

/// The move at `landing` cuts a line, and one of our moves after `ply` depends on that.
fn cut(line: &Analysis, ply: usize, landing: usize) -> Result<Evidence, Rejection> {
    // A capture fills a square that was already filled.
    Miss::NoLineCut.unless(!line.is_our_last(ply) && !line.step(landing).is_capture())?;
    let (block, after) = (line.step(landing).to, line.after(landing));
    let mut miss = Miss::NoLineCut.into();
    for defender in after.men(after.line_attackers(block, line.them()).collect()) {
        let hidden = after.beyond(defender.square, block);
        for payoff in line.follow_ups(ply) {
            let Some(ward) = use_of(line, ply, payoff, hidden) else { continue };
            let still_cut = line.stays(defender.square, landing, payoff)
                && line.before(payoff).occupied().contains(block)
                && line.step(payoff).from != block;
            if !still_cut {
                continue;
            }
            let is_path = ward != line.step(payoff).to && line.step(payoff).role == Role::Pawn;
            if is_path || line.would_fail_on(&line.before(payoff).without(block), payoff) {
                return Ok(Evidence::at(ply)
                    .man("defender", defender)
                    .square("block", block)
                    .square("ward", ward)
                    .arrow(defender.square, ward)
                    .pays_off(payoff, line.outcome(ply, payoff)));
            }
            miss = Miss::WorksAnyway.about(defender).with_payoff(payoff);
        }
    }
    Err(miss)
}

/// The square among the `hidden` that our move at `payoff` needs unguarded.
fn use_of(line: &Analysis, ply: usize, payoff: usize, hidden: Bitboard) -> Option<Square> {
    let step = line.step(payoff);
    let strikes = step.is_capture() || step.is_check() || step.promotion.is_some();
    if strikes && hidden.contains(step.to) {
        return Some(step.to);
    }
    if line.mates_at(payoff) {
        return (attacks::between(step.to, line.after(payoff).king(line.them()).square) & hidden).first();
    }
    (line.promotion_path(ply, payoff)? & hidden).first()
}
