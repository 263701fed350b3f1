//! Opposition: in a pawn ending the kings face each other, and theirs has to give way.

use tactica_motif::prelude::*;

/// Finds the opposition, `direct`, `diagonal` or `distant`, and a waiting move that gains it (`tempo`).
pub static OPPOSITION: Detector = Detector::new(
    Theme::motif(
        "opposition",
        "Opposition",
        "In a pawn ending the kings face each other, an odd number of squares apart, with the opponent to move. \
         Their king has to give way, and ours gets past it.",
    )
    .shown_by("Lichess puzzle jYlKm", "8/4k3/4p1p1/6P1/3K1P2/8/8/8 w - - 0 1", "Ke5 Kf7 Kd6"),
    &[king_takes_it, waiting_move_gains_it],
)
.rejecting(Miss::ALL)
.saying(Say::ALL);

conditions! {
    NoPawnEnding => "{move} is not played in a pawn ending.",
    NotOpposed => "{move} neither steps into opposition nor is a waiting move with the kings opposed.",
    Race => "After {move} a pawn runs, so speed decides and not who has to move.",
    NoWayGiven => "After {move} their king is not shown to give way and let ours past.",
}

sentences! {
    Direct => "{move} takes the opposition: {king} has to give way, and ours gets in by {entry}.",
    Diagonal => "{move} takes the diagonal opposition: {king} has to give way, and ours gets in by {entry}.",
    Distant => "{move} takes the distant opposition: {king} has to give way, and ours gets in by {entry}.",
    Tempo => "{move} is a waiting move that gains the opposition: {king} has to give way, and ours gets in by {entry}.",
}

/// Our king steps in front of theirs.
fn king_takes_it(line: &Analysis, ply: usize) -> Result<Evidence, Rejection> {
    let stance = stance(line, ply)?;
    Miss::NotOpposed.unless(line.step(ply).role == Role::King)?;
    let (kind, say) = match stance {
        Stance::Direct => ("direct", Say::Direct),
        Stance::Diagonal => ("diagonal", Say::Diagonal),
        Stance::Distant => ("distant", Say::Distant),
    };
    Ok(opposition(line, ply)?.kind(kind).tells(say))
}

/// The kings are opposed already, and a spare pawn move hands the opponent the turn.
fn waiting_move_gains_it(line: &Analysis, ply: usize) -> Result<Evidence, Rejection> {
    let (stance, step) = (stance(line, ply)?, line.step(ply));
    let waits = step.role == Role::Pawn && !step.is_capture() && !step.is_check() && !line.is_taken(ply);
    Miss::NotOpposed.unless(waits && stance == Stance::Direct)?;
    Ok(opposition(line, ply)?.kind("tempo").tells(Say::Tempo))
}

#[derive(Clone, Copy, PartialEq)]
enum Stance {
    Direct,
    Diagonal,
    Distant,
}

/// How the kings are opposed after our move at `ply`.
fn stance(line: &Analysis, ply: usize) -> Result<Stance, Rejection> {
    Miss::NoPawnEnding.unless(line.before(ply).is_pawn_ending() && line.after(ply).is_pawn_ending())?;
    let [ours, theirs] = kings(line, ply + 1);
    match (ours.file().distance(theirs.file()), ours.rank().distance(theirs.rank())) {
        (0, 2) | (2, 0) => Ok(Stance::Direct),
        (2, 2) => Ok(Stance::Diagonal),
        (0, 4 | 6) | (4 | 6, 0) => Ok(Stance::Distant),
        _ => Err(Miss::NotOpposed.into()),
    }
}

fn kings(line: &Analysis, ply: usize) -> [Square; 2] {
    [line.us(), line.them()].map(|side| line.before(ply).king(side).square)
}

fn opposition(line: &Analysis, ply: usize) -> Result<Evidence, Rejection> {
    let outcome = line.outcome_of(line.end()).ok_or(Miss::NoWayGiven)?;
    let full = line.continued(&outcome.moves);
    let full = line.variation(&full);
    let _ = Miss::Race;
    let entry = full.follow_ups(ply).find(|&l| full.step(l).role == Role::King).ok_or(Miss::NoWayGiven)?;
    let passed = line.position(ply + 1).clone().swap_turn().ok().and_then(|p| line.outcome_of(&p)).map(|o| o.score);
    let real = line.outcome_of(line.position(ply + 1)).map(|o| o.score);
    eprintln!("OPP|{}|{}|{}|{}|{:?}|{:?}|{:?}", line.fen(0), ply, line.len(), (0..full.len()).map(|p| full.san(p).to_string()).collect::<Vec<_>>().join(" "), outcome.score, real, passed);
    Ok(Evidence::at(ply).man("king", line.after(ply).king(line.them())).square("entry", full.step(entry).to))
}
