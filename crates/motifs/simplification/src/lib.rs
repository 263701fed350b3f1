//! Simplification: we trade into an ending that is won.

use tactica_analysis::Score;
use tactica_motif::prelude::*;

/// Finds trades into a won pawn ending (`pawnEnding`), and of their last piece while we keep one (`lastPiece`).
pub static SIMPLIFICATION: Detector = Detector::new(
    Theme::motif(
        "simplification",
        "Simplification",
        "We force a trade that wins no piece, and leaves the opponent only king and pawns. The ending that \
         remains is won.",
    )
    .shown_by("Lichess puzzle yTdGI", "8/6pk/4q2p/8/5P2/5PK1/2Q5/8 b - - 0 1", "Qg6+ Qxg6+ Kxg6"),
    &[into_a_pawn_ending, of_their_last_piece],
)
.rejecting(Miss::ALL)
.saying(Say::ALL);

conditions! {
    NoLastTrade => "{move} does not begin a forced trade of the opponent's last pieces.",
    WinsMaterial => "The captures in this line win material, so they are more than a trade.",
    NotWon => "{move} trades into an ending, but that ending is not shown to be won.",
}

sentences! {
    PawnEnding => "{move} trades off the last pieces, and the pawn ending is won.",
    GivesBack => "{move} gives up material to get the last pieces off, and the pawn ending is won.",
    LastPiece => "{move} trades off the opponent's last piece, and king and pawns cannot hold against {kept}.",
}

/// A trade may pick up a pawn. Any more, and it is played for the material.
const MOST_PROFIT: i32 = 1;
/// The score, in hundredths of a pawn, that shows a pawn ending to be won: about a sound extra pawn.
const PAWN_ENDING_WON: i32 = 70;
/// With a piece against pawns it takes more, since the pawns may run or all be traded.
const PIECE_ENDING_WON: i32 = 300;

/// Every piece comes off.
fn into_a_pawn_ending(line: &Analysis, ply: usize) -> Result<Evidence, Rejection> {
    let end = trade(line, ply)?;
    Miss::NoLastTrade.unless(line.after(end).is_pawn_ending())?;
    let say = if line.swing(ply, end) < -MOST_PROFIT { Say::GivesBack } else { Say::PawnEnding };
    Ok(simplification(line, ply, end, PAWN_ENDING_WON)?.kind("pawnEnding").tells(say))
}

/// Their last piece comes off, and we keep one.
fn of_their_last_piece(line: &Analysis, ply: usize) -> Result<Evidence, Rejection> {
    let end = trade(line, ply)?;
    let kept = line.after(end).pieces(line.us());
    Miss::NoLastTrade.unless(kept.any())?;
    let evidence = simplification(line, ply, end, PIECE_ENDING_WON)?.kind("lastPiece").tells(Say::LastPiece);
    let kept = line.after(end).men(kept);
    Ok(kept.fold(evidence, |evidence, man| evidence.later_man("kept", man, line, end + 1)))
}

/// The ply that completes the trade of their last pieces, if our move at `ply` is the first to force it.
fn trade(line: &Analysis, ply: usize) -> Result<usize, Rejection> {
    let is_bare = |later: usize| line.before(later).pieces(line.them()).is_empty();
    Miss::NoLastTrade.unless(!is_bare(ply) && line.mating_ply().is_none())?;
    let last = std::iter::once(ply).chain(line.follow_ups(ply)).find(|&ours| is_bare(ours + 1));
    let last = last.ok_or(Miss::NoLastTrade)?;
    let end = last + usize::from(line.is_taken(last));
    let forces = |&ours: &usize| {
        let step = line.step(ours);
        step.captured > Some(Role::Pawn)
            || (step.role != Role::Pawn && line.is_taken(ours))
            || step.is_check()
            || (step.role != Role::King && line.attacked_after(ours).intersects(line.after(ours).pieces(line.them())))
    };
    let first = (last.saturating_sub(Analysis::HORIZON)..=last).rev().step_by(2).take_while(forces).last();
    let gives_a_piece = (ply..=end).any(|reply| reply % 2 == 1 && line.step(reply).captured > Some(Role::Pawn));
    let promotes = (ply..=end).any(|between| line.step(between).promotion.is_some());
    Miss::NoLastTrade.unless(first == Some(ply) && gives_a_piece && !promotes)?;
    Miss::WinsMaterial.unless(line.swing(0, end).max(line.swing(ply, end)) <= MOST_PROFIT)?;
    Ok(end)
}

fn simplification(line: &Analysis, ply: usize, end: usize, won: i32) -> Result<Evidence, Rejection> {
    let outcome = line.outcome_of(line.end()).ok_or(Miss::NotWon)?;
    Miss::NotWon.unless(outcome.score.chances() >= Score::Centipawns(won).chances())?;
    let evidence = Evidence::at(ply).gains((line.swing(ply, line.len()) + outcome.gain).clamp(0, MATE));
    let evidence = match line.step(ply).captured.filter(|&role| role != Role::Pawn) {
        Some(role) => evidence.taken_man("traded", Man { square: line.step(ply).to, role }),
        None => evidence,
    };
    let after = line.after(ply);
    let captures = (ply + 1..=end).filter(|&later| line.step(later).captured > Some(Role::Pawn));
    let traded: Bitboard = captures.map(|later| line.whence(line.step(later).to, later, ply)).collect();
    Ok(evidence.men("traded", after.men(traded)))
}
