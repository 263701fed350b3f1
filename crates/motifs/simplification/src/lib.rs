//! Simplification: we trade into an ending that is won.
//!
//! ```
//! use tactica_motif::prelude::*;
//!
//! let line = Line::parse("8/6pk/4q2p/8/5P2/5PK1/2Q5/8 b - - 0 1", "Qg6+ Qxg6+ Kxg6").unwrap();
//! let findings = tactica_simplification::SIMPLIFICATION.find(&Analysis::new(&line));
//! assert_eq!(findings[0].sentence(&line), "Qg6+ gets the last pieces off the board, and the pawn ending is won.");
//! ```

use tactica_motif::prelude::*;

/// Finds trades into a won pawn ending (`pawnEnding`), the `recapture` that completes one, and trades of their
/// last piece while we keep one (`lastPiece`).
pub static SIMPLIFICATION: Detector = Detector::new(
    Theme::motif(
        "simplification",
        "Simplification",
        "We bring about or complete a trade that wins no piece, and leaves the opponent only king and pawns. \
         The ending that remains is won.",
    )
    .shown_by("Lichess puzzle yTdGI", "8/6pk/4q2p/8/5P2/5PK1/2Q5/8 b - - 0 1", "Qg6+ Qxg6+ Kxg6"),
    &[simplification],
)
.rejecting(Miss::ALL)
.saying(Say::ALL)
.at_a_second_look(&[glimpsed]);

conditions! {
    NoLastTrade => "{move} does not begin a trade of the opponent's last pieces.",
    WinsMaterial => "The captures in this line win material, so they are more than a trade.",
    NotWon => "{move} trades into an ending, but that ending is not shown to be won.",
}

sentences! {
    PawnEnding => "{move} gets the last pieces off the board, and the pawn ending is won.",
    TakesBack => "{move} completes the trade of the last pieces, and the pawn ending is won.",
    GivesBack => "{move} gives up material to get the last pieces off, and the pawn ending is won.",
    LastPiece => "{move} gets the opponent's last piece traded, and king and pawns cannot hold against {kept}.",
}

/// A trade may pick up a pawn. Any more, and it is played for the material.
const MOST_PROFIT: i32 = 1;
/// The score, in hundredths of a pawn, that shows a pawn ending to be won: about a sound extra pawn.
const PAWN_ENDING_WON: i32 = 70;
/// With a piece against pawns it takes more, since the pawns may run or all be traded.
const PIECE_ENDING_WON: i32 = 300;

/// Our move begins the trade. A line that stops before they take back is played on by the judge.
fn simplification(line: &Analysis, ply: usize) -> Result<Evidence, Rejection> {
    trade(line, ply, |line| line.is_plainly_better())
}

/// The win in the pawn ending shows only when the search at full strength has played on.
fn glimpsed(line: &Analysis, ply: usize) -> Result<Evidence, Rejection> {
    /// Two pawns, in hundredths. A score that moves were played on to reach needs more margin.
    const WON: i32 = 200;
    trade(line, ply, |line| line.glimpses().last().is_some_and(|glimpse| glimpse.reaches(WON)))
}

fn trade(line: &Analysis, ply: usize, is_won: fn(&Analysis) -> bool) -> Result<Evidence, Rejection> {
    let last = last_trade(line, ply)?;
    Miss::NotWon.unless(line.searches())?;
    let is_unanswered =
        last + 1 == line.len() && line.after(last).attackers(line.step(last).to, line.them()).any();
    if !is_unanswered {
        return ending(line, line, ply, last, is_won);
    }
    let prospect = Prospect::all(line).next().ok_or(Miss::NotWon)?;
    ending(line, &line.variation(&prospect.line), ply, last, is_won)
}

/// The ending that is left when the trade, which is `shown` in full, is over.
fn ending(
    line: &Analysis,
    shown: &Analysis,
    ply: usize,
    last: usize,
    is_won: fn(&Analysis) -> bool,
) -> Result<Evidence, Rejection> {
    let end = last + usize::from(shown.is_taken(last));
    let captures = || (ply..=end).filter(|&between| shown.step(between).captured > Some(Role::Pawn));
    let promotes = (ply..=end).any(|between| shown.step(between).promotion.is_some());
    let owed = owed(line, ply);
    Miss::NoLastTrade.unless((owed > 0 || captures().any(|capture| capture % 2 == 1)) && !promotes)?;
    Miss::WinsMaterial.unless(shown.swing(0, end).max(shown.swing(ply, end)) - owed <= MOST_PROFIT)?;

    let kept = shown.after(end).pieces(line.us());
    let least = if kept.any() { PIECE_ENDING_WON } else { PAWN_ENDING_WON };
    let won = Prospect::all(line).find(|prospect| prospect.reaches(least));
    // A pawn ending may be won by the kings' places, long before a pawn falls.
    Miss::NotWon.unless(won.is_some() || kept.is_empty() && is_won(line))?;
    let standing = |square: Square, later: usize| shown.whence(square, later, ply);
    let traded = captures().filter(|&later| later > ply).map(|later| standing(shown.step(later).to, later));
    let kept: Bitboard = kept.into_iter().map(|piece| standing(piece, end + 1)).collect();
    let (kind, say) = match (kept.any(), shown.swing(ply, end) < -MOST_PROFIT) {
        (true, _) => ("lastPiece", Say::LastPiece),
        _ if owed > 0 => ("recapture", Say::TakesBack),
        (false, true) => ("pawnEnding", Say::GivesBack),
        (false, false) => ("pawnEnding", Say::PawnEnding),
    };
    Ok(Evidence::at(ply)
        .kind(kind)
        .men("traded", line.after(ply).men(traded.collect()))
        .men("kept", line.after(ply).men(kept))
        .gains(won.map_or(0, |won| line.variation(&won.line).swing(ply, won.line.len()).max(0)))
        .part(if owed > 0 { Part::Supporting } else { Part::Leading })
        .tells(say))
}

/// The piece that the set-up move took, in pawns, if our first move takes back and leaves only kings and pawns.
fn owed(line: &Analysis, ply: usize) -> i32 {
    match line.just_lost(ply) {
        Some(taken) if ply == 0 && taken != Role::Pawn && line.after(0).is_pawn_ending() => value(taken),
        _ => 0,
    }
}

/// Our move that takes their last piece, if the one at `ply` is the first to force that.
fn last_trade(line: &Analysis, ply: usize) -> Result<usize, Rejection> {
    let is_bare = |later: usize| line.before(later).pieces(line.them()).is_empty();
    Miss::NoLastTrade.unless(!is_bare(ply) && line.mating_ply().is_none())?;
    let last = std::iter::once(ply).chain(line.follow_ups(ply)).find(|&ours| is_bare(ours + 1));
    let last = last.ok_or(Miss::NoLastTrade)?;
    let forces = |&ours: &usize| {
        let step = line.step(ours);
        step.captured > Some(Role::Pawn)
            || (step.role != Role::Pawn && line.is_taken(ours))
            || (step.is_check() && step.role != Role::Pawn)
            || (step.role != Role::King
                && line.attacked_after(ours).intersects(line.after(ours).pieces(line.them())))
    };
    let first = (last.saturating_sub(Analysis::HORIZON)..=last).rev().step_by(2).take_while(forces).last();
    Miss::NoLastTrade.unless(first == Some(ply))?;
    Ok(last)
}
