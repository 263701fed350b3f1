//! Pawn march: the line makes a passed pawn or brings one on, and stops before its fate is decided.

use tactica_analysis::Pawn;
use tactica_motif::prelude::*;

use crate::service::serves;

/// Finds a passed pawn that is `made`, and one that is `pushed`.
pub static PAWN_MARCH: Detector = Detector::new(
    Theme::motif(
        "pawnMarch",
        "Pawn march",
        "In an ending, the first move is played for a pawn that the line makes passed, or brings on towards \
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
.needing_a_follow_up();

conditions! {
    NoEnding => "{move} is not the first of our moves in an ending that stops short of mate and of a promotion.",
    NoProgress => "After {move} no pawn of ours becomes passed, or moves on as a passed pawn to the fifth rank or beyond.",
    NotPlayedForIt => "{move} neither moves {it}, frees it, escorts it nor removes a man that could stop it.",
    WinsMaterial => "The line wins material after {move}, and that says more than the progress of a pawn.",
    Caught => "The line brings {it} on, but best play then wins it and leaves us worse off.",
}

sentences! {
    Makes => "{move} is played to make a passed pawn, which gets to {reached}.",
    Frees => "{move} is played to get a passed pawn.",
    MakesAtOnce => "{move} makes a passed pawn.",
    Runs => "With {move} the passed pawn gets going, and it reaches {reached}.",
    Steps => "{move} pushes the passed pawn on towards {goal}.",
    Helps => "{move} is played for {pawn}, which is passed and goes on to {reached}.",
}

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
    Miss::NotPlayedForIt.about(pawn.man()).unless(serves(line, 0, pawn) && !only_takes)?;
    let since = usize::from(first.is_capture() && !line.is_taken(0));
    let last = (line.len() - 1) / 2 * 2;
    Miss::WinsMaterial
        .unless(line.swing(since, last) < WORTHWHILE || line.step(last).captured <= Some(Role::Pawn))?;
    Miss::Caught.about(pawn.man()).unless(!is_lost_for_nothing(line, reached))?;
    let (kind, sentence) = match is_made {
        true if first.to == reached.square && line.after(0).passed_pawns(line.us()).contains(first.to) => {
            ("made", Say::MakesAtOnce)
        }
        true if pawn.square == reached.square => ("made", Say::Frees),
        true => ("made", Say::Makes),
        false if first.role == Role::Pawn && first.to == reached.square => ("pushed", Say::Steps),
        false => ("pushed", if first.to == pawn.square { Say::Runs } else { Say::Helps }),
    };
    Ok(Evidence::at(0)
        .kind(kind)
        .man("pawn", pawn.man())
        .square("reached", reached.square)
        .square("goal", reached.goal())
        .arrow(pawn.square, pawn.goal())
        .part(Part::Supporting)
        .tells(sentence))
}

/// Whether the judge, playing on, has the pawn taken and the opponent ahead.
fn is_lost_for_nothing(line: &Analysis, pawn: Pawn) -> bool {
    Prospect::all(line).next().is_some_and(|prospect| {
        let played = line.variation(&prospect.line);
        !prospect.reaches(0) && played.whereabouts(pawn.square, line.len() - 1, played.len()).is_none()
    })
}
