//! Pawn march: the line makes a passed pawn or brings one on, and stops before its fate is decided.

use tactica_analysis::Pawn;
use tactica_motif::prelude::*;

use crate::service::Wording;

/// Finds a passed pawn that is `made`, and one that is `pushed`.
pub static PAWN_MARCH: Detector = Detector::new(
    Theme::motif(
        "pawnMarch",
        "Pawn march",
        "In an ending, a move is played for a pawn that the line makes passed, or brings on towards \
         queening. Unlike a passed pawn, it is not shown to decide the game.",
    )
    .shown_by(
        "Lichess puzzle 7DyU9",
        "8/pp6/2p4p/3k1pp1/3P1P2/1P2K1PP/P7/8 w - - 0 1",
        "fxg5 hxg5 h4 f4+ Kf3 gxh4 gxh4",
    ),
    &[pawn_march],
)
.rejecting(Miss::ALL)
.saying(Say::ALL)
.needing_a_follow_up()
.at_a_second_look(&[later_march, made_in_a_pawn_ending]);

conditions! {
    NoEnding => "{move} is not the first of our moves in an ending that stops short of mate and of a promotion.",
    NoProgress => "After {move} no pawn of ours becomes passed, or moves on as a passed pawn to the fifth rank or beyond.",
    NotPlayedForIt => "{move} neither moves {it}, frees it, escorts it nor removes a man that could stop it.",
    WinsMaterial => "The line wins material after {move}, and that says more than the progress of a pawn.",
    Caught => "The line brings {it} on, but best play then wins it and leaves us worse off.",
}

sentences! {
    Makes => "{move} is played to make a passed pawn, which gets to {reached}.",
    Frees => "{move} is played to make {pawn} a passed pawn.",
    MakesAtOnce => "{move} makes a passed pawn.",
    Runs => "With {move} the passed pawn gets going, and it reaches {reached}.",
    Steps => "{move} pushes the passed pawn on towards {goal}.",
    Helps => "{move} is played for {pawn}, which is passed and goes on to {reached}.",
    DrawsOff => "{move} draws the {stopper.piece} away from {pawn}, which is passed and goes on to {reached}.",
    Removes => "{move} removes a {stopper.piece} that could stop {pawn}, which is passed and goes on to {reached}.",
    Clears => "{move} clears the way for {pawn}, which is passed and goes on to {reached}.",
    CutsOff => "{move} cuts the {stopper.piece} off from {pawn}, which is passed and goes on to {reached}.",
    Covers => "{move} covers {covered} for {pawn}, which is passed and goes on to {reached}.",
}

const PUSHED: Wording<Say> = Wording {
    runs: Say::Runs,
    draws_off: Say::DrawsOff,
    removes: Say::Removes,
    clears: Say::Clears,
    cuts_off: Say::CutsOff,
    covers: Say::Covers,
    helps: Say::Helps,
};

/// With more pieces than this against it, a pawn that is not shown to queen is seldom what the play is about.
const MOST_PIECES: usize = 2;
/// A pawn on the fifth rank is three steps from queening. Further back, a step or two is no march.
const MOST_STEPS: u32 = 3;

fn pawn_march(line: &Analysis, ply: usize) -> Result<Evidence, Rejection> {
    let is_ending = ply == 0
        && !line.is_our_last(ply)
        && line.after(ply + 1).pieces(line.them()).count() <= MOST_PIECES
        && line.mating_ply().is_none()
        && line.our_plies().all(|ours| line.step(ours).promotion.is_none());
    Miss::NoEnding.unless(is_ending)?;
    Miss::NoProgress.unless_any(line.before(line.len()).passers(line.us()).filter_map(|reached| {
        let pawn = line.after(ply).pawn(line.whence(reached.square, line.len(), ply))?;
        Some(march(line, pawn, reached))
    }))
}

/// The `pawn` stands as it does after our first move, and is passed where it has `reached` when the line ends.
fn march(line: &Analysis, pawn: Pawn, reached: Pawn) -> Result<Evidence, Rejection> {
    let (first, end) = (line.step(0), line.before(line.len()));
    let start = if first.to == pawn.square { first.from } else { pawn.square };
    let is_made = !line.before(0).passed_pawns(line.us()).contains(start);
    let is_far = reached.steps() <= MOST_STEPS;
    let has_moved = start != reached.square;
    Miss::NoProgress.unless(if is_made {
        is_far || (has_moved && end.is_pawn_ending())
    } else {
        is_far && has_moved
    })?;
    // Among queens, a pawn that is far from promoting is not what the play is about.
    Miss::NoProgress.unless(end.queens().is_empty() || reached.steps() < MOST_STEPS)?;
    // Taking a piece needs no other reason, unless the pawn is off at once.
    let is_off = line.step(2).from == pawn.square && !line.step(2).is_capture();
    let only_takes = first.captured > Some(Role::Pawn) && !line.is_taken(0) && !is_off;
    Miss::NotPlayedForIt.about(pawn.man()).unless(line.service(0, pawn).is_some() && !only_takes)?;
    let since = usize::from(first.is_capture() && !line.is_taken(0));
    let last = (line.len() - 1) / 2 * 2;
    Miss::WinsMaterial
        .unless(line.swing(since, last) < WORTHWHILE || line.step(last).captured <= Some(Role::Pawn))?;
    Miss::Caught.about(pawn.man()).unless(!is_lost_for_nothing(line, reached))?;
    Ok(evidence(line, 0, pawn, reached))
}

/// A later move of ours pushes a passed pawn, or makes one, and the search at full strength has us ahead after the line.
fn later_march(line: &Analysis, ply: usize) -> Result<Evidence, Rejection> {
    let (step, end) = (line.step(ply), line.before(line.len()));
    let pawn = line.after(ply).passers(line.us()).find(|pawn| pawn.square == step.to && !step.is_capture());
    let pawn = pawn.ok_or(Miss::NoProgress)?;
    let reached = line.pawn_later(pawn.square, ply, line.len()).ok_or(Miss::NoProgress)?;
    let is_far = end.pieces(line.them()).is_empty() || reached.steps() < MOST_STEPS;
    Miss::NoProgress.unless(is_far && line.seems_better())?;
    Ok(evidence(line, ply, pawn, reached))
}

/// A capture or a lever in a pawn ending leads to our first passed pawn, in the line or in the next moves of that search.
fn made_in_a_pawn_ending(line: &Analysis, ply: usize) -> Result<Evidence, Rejection> {
    let before = line.before(ply);
    let is_a_lever = line.step(ply).is_capture() || line.attacked_after(ply).any();
    let is_pawn_play = ply == 0
        && line.step(ply).role == Role::Pawn
        && is_a_lever
        && before.passed_pawns(line.us()).is_empty();
    Miss::NoEnding.unless(is_pawn_play && before.is_pawn_ending() && line.seems_better())?;
    let glimpse = line.glimpses().next().ok_or(Miss::NoProgress)?;
    let whole = line.variation(&glimpse.line);
    // Where the king takes a pawn for nothing, that is how the ending is won.
    let is_a_raid = |&ours: &usize| {
        whole.step(ours).role == Role::King && whole.step(ours).is_capture() && whole.swing(0, ours) > 0
    };
    let last = whole.our_plies().find(is_a_raid).unwrap_or(whole.len());
    let there = whole.before(last).passers(line.us()).next().ok_or(Miss::NoProgress)?;
    let pawn = line.after(ply).pawn(whole.whence(there.square, last, ply)).ok_or(Miss::NoProgress)?;
    Miss::NotPlayedForIt.unless(line.step(ply).to.file().distance(pawn.square.file()) <= 1)?;
    Ok(evidence(line, ply, pawn, pawn).kind("made").tells(Say::Frees))
}

fn evidence(line: &Analysis, ply: usize, pawn: Pawn, reached: Pawn) -> Evidence {
    let step = line.step(ply);
    let start = if step.to == pawn.square { step.from } else { pawn.square };
    let is_made = !line.before(ply).passed_pawns(line.us()).contains(start);
    let evidence = Evidence::at(ply)
        .kind(if is_made { "made" } else { "pushed" })
        .man("pawn", pawn.man())
        .square("reached", reached.square)
        .square("goal", reached.goal())
        .arrow(pawn.square, pawn.goal())
        .part(Part::Supporting);
    match is_made {
        true if step.to == reached.square && line.after(ply).passed_pawns(line.us()).contains(step.to) => {
            evidence.tells(Say::MakesAtOnce)
        }
        true if pawn.square == reached.square => evidence.tells(Say::Frees),
        true => evidence.tells(Say::Makes),
        false if step.role == Role::Pawn && step.to == reached.square => evidence.tells(Say::Steps),
        false => PUSHED.tell(evidence, line, ply, pawn),
    }
}

/// Whether the judge, playing on, has the pawn taken and the opponent ahead.
fn is_lost_for_nothing(line: &Analysis, pawn: Pawn) -> bool {
    Prospect::all(line).next().is_some_and(|prospect| {
        let played = line.variation(&prospect.line);
        !prospect.reaches(0) && played.whereabouts(pawn.square, line.len() - 1, played.len()).is_none()
    })
}
