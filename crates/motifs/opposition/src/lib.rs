//! Opposition: in a pawn ending the kings face each other, and theirs has to give way.
//!
//! ```
//! use tactica_motif::prelude::*;
//!
//! let line = Line::parse("8/4k3/4p1p1/6P1/3K1P2/8/8/8 w - - 0 1", "Ke5 Kf7 Kd6").unwrap();
//! let findings = tactica_opposition::OPPOSITION.find(&Analysis::new(&line));
//! assert_eq!(
//!     findings[0].sentence(&line),
//!     "Ke5 takes the opposition: the king on e7 gives way, and the other king goes on to d6."
//! );
//! ```

mod stance;

use tactica_motif::prelude::*;

use crate::stance::Stance;

/// Finds the opposition, `direct`, `diagonal` or `distant`, a waiting move that gains it (`tempo`), and a king
/// that goes round the other (`outflank`) or holds it off (`shoulder`).
pub static OPPOSITION: Detector = Detector::new(
    Theme::motif(
        "opposition",
        "Opposition",
        "In a pawn ending the kings face each other, with the opponent to move. Their king gives way and \
         ours gets past it, or it is shouldered away from the pawn that matters.",
    )
    .shown_by("Lichess puzzle jYlKm", "8/4k3/4p1p1/6P1/3K1P2/8/8/8 w - - 0 1", "Ke5 Kf7 Kd6"),
    &[opposition],
)
.rejecting(Miss::ALL)
.saying(Say::ALL)
.only_where(|line, ply| line.before(ply).is_pawn_ending())
.at_a_second_look(&[is_taken]);

conditions! {
    NoPawnEnding => "{move} is not played in a pawn ending.",
    NotOpposed => "{move} begins no duel of the kings, by a quiet step up to theirs or by a waiting move with the two opposed.",
    NoWayGiven => "After {move} their king is not shown to give way and let ours past, or to be held off a pawn.",
}

sentences! {
    Direct => "{move} takes the opposition: {king} gives way, and the other king goes on to {entry}.",
    Diagonal => "{move} takes the diagonal opposition: {king} gives way, and the other king goes on to {entry}.",
    Distant => "{move} takes the distant opposition: {king} gives way, and the other king goes on to {entry}.",
    Tempo => "{move} is a waiting move that gains the opposition: {king} gives way, and the other king goes on to {entry}.",
    Outflank => "{move} outflanks {king}: it gives way, and the other king goes on to {entry}.",
    Takes => "{move} takes the opposition, and holds {king} off.",
    Shoulder => "{move} shoulders {king} away from {pawn}.",
}

fn opposition(line: &Analysis, ply: usize) -> Result<Evidence, Rejection> {
    gives_way(line, ply).or_else(|miss| shoulder(line, ply).ok_or(miss))
}

/// Our king stands up to theirs, which steps aside, and ours walks onto a square that it had guarded.
fn gives_way(line: &Analysis, ply: usize) -> Result<Evidence, Rejection> {
    Miss::NoPawnEnding.unless(line.before(ply).is_pawn_ending())?;
    let stance = Stance::after(line, ply).ok_or(Miss::NotOpposed)?;
    let mut earlier = (ply.saturating_sub(Analysis::HORIZON)..ply).step_by(2);
    Miss::NotOpposed.unless(earlier.all(|earlier| entry(line, earlier).is_none()))?;
    let entry = entry(line, ply).ok_or(Miss::NoWayGiven)?;
    let (kind, say) = match stance {
        Stance::Direct => ("direct", Say::Direct),
        Stance::Diagonal => ("diagonal", Say::Diagonal),
        Stance::Distant => ("distant", Say::Distant),
        Stance::Waiting => ("tempo", Say::Tempo),
        Stance::Flank => ("outflank", Say::Outflank),
    };
    Ok(duel(line, ply).kind(kind).square("entry", entry).tells(say))
}

/// Our king steps up to theirs, face to face, and the search at full strength has us ahead after the line.
fn is_taken(line: &Analysis, ply: usize) -> Result<Evidence, Rejection> {
    Miss::NoPawnEnding.unless(line.before(ply).is_pawn_ending())?;
    let kind = match Stance::after(line, ply) {
        Some(Stance::Direct) => "direct",
        Some(Stance::Diagonal) => "diagonal",
        _ => return Err(Miss::NotOpposed.into()),
    };
    Miss::NoWayGiven.unless(line.seems_better())?;
    Ok(duel(line, ply).kind(kind).part(Part::Supporting).tells(Say::Takes))
}

/// The square by which our king gets in, in the line or in the judge's best play after it.
fn entry(line: &Analysis, ply: usize) -> Option<Square> {
    let stance = Stance::after(line, ply)?;
    let entry = stance::entry(line, ply).or_else(|| {
        let is_open = stance != Stance::Flank && stance::lasts_to_the_end(line, ply);
        let prospect = if is_open { Prospect::all(line).next()? } else { return None };
        stance::entry(&line.variation(&prospect.line), ply)
    });
    entry.filter(|_| stance != Stance::Flank || would_rather_pass(line, ply))
}

/// Kings a knight's move apart are often only passing each other. They are at grips if the judge finds that having
/// to move costs the opponent something.
fn would_rather_pass(line: &Analysis, ply: usize) -> bool {
    /// In winning chances: about half a pawn in a level position.
    const COST: f64 = 0.08;
    let position = line.position(ply + 1);
    let chances = |position| line.outcome_of(position).map(|outcome| outcome.score.chances());
    let passed = position.clone().swap_turn().ok();
    passed
        .as_ref()
        .and_then(chances)
        .zip(chances(position))
        .is_some_and(|(passed, moved)| moved - passed >= COST)
}

/// Our king bars the way of theirs to our passed pawn, which then moves on.
fn shoulder(line: &Analysis, ply: usize) -> Option<Evidence> {
    let is_first = || {
        (ply.saturating_sub(Analysis::HORIZON)..ply)
            .step_by(2)
            .all(|earlier| entry(line, earlier).is_none() && stance::shielded(line, earlier).is_none())
    };
    let pawn = stance::shielded(line, ply).filter(|_| is_first())?;
    Some(duel(line, ply).kind("shoulder").man("pawn", pawn.man()).tells(Say::Shoulder))
}

fn duel(line: &Analysis, ply: usize) -> Evidence {
    let [ours, theirs] = [line.us(), line.them()].map(|side| line.after(ply).king(side));
    Evidence::at(ply).man("opposer", ours).man("king", theirs).arrow(ours.square, theirs.square)
}
