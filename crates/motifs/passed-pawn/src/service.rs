//! Which pawns may queen, and which moves are played for them.

use tactica_analysis::Pawn;
use tactica_motif::prelude::*;

/// A pawn that takes longer than this to become passed is not yet the point of the play.
const PLIES_TO_BE_FREED: usize = 4;

/// Our pawns, as they stand after our move at `ply`, that are soon passed and come near enough to queening.
pub(crate) fn hopefuls<'a>(line: &'a Analysis, ply: usize) -> impl Iterator<Item = Pawn> + 'a {
    let passed_before = |later: usize| {
        let earlier = move |pawn: Pawn| line.whence(pawn.square, later, ply);
        line.before(later).passers(line.us()).map(earlier).collect::<Bitboard>()
    };
    let soon = (ply + 1..=line.len().min(ply + 1 + PLIES_TO_BE_FREED)).map(passed_before);
    let (after, passed) = (line.after(ply), soon.fold(Bitboard::EMPTY, |all, passed| all | passed));
    after.men(passed).filter_map(move |man| after.pawn(man.square)).filter(move |&pawn| {
        let (last, there) = last_seen(line, ply, pawn);
        there.steps() <= reach(line.before(last), line.them())
    })
}

/// From how many steps away a pawn can be a danger. The fewer pieces there are to stop it, the further.
fn reach(board: Scene, defender: Color) -> u32 {
    match board.pieces(defender).count() {
        0 => 5,
        1 => 3,
        _ => 2,
    }
}

/// The ply that takes or promotes a pawn, or else the line's length, and where the pawn stands before it.
pub(crate) fn last_seen(line: &Analysis, ply: usize, mut pawn: Pawn) -> (usize, Pawn) {
    for later in ply + 1..line.len() {
        match line.pawn_later(pawn.square, later - 1, later + 1) {
            Some(moved) => pawn = moved,
            None => return (later, pawn),
        }
    }
    (line.len(), pawn)
}

/// Whether our move at `ply` is the first of those that are played for the pawn: its first step, or the start of
/// an unbroken run of moves that prepare that step.
pub(crate) fn begins_at(line: &Analysis, ply: usize, pawn: Pawn) -> bool {
    let (last, there) = last_seen(line, ply, pawn);
    let at = |ours: usize| line.after(ours).pawn(line.whence(there.square, last, ours));
    let final_move = last.min(line.len() - 1) / 2 * 2;
    let ours = (line.build_up(final_move)..last).step_by(2);
    let runs = |&ours: &usize| {
        let is_soon_passed = |later| line.before(later).passed_pawns(line.us()).contains(line.step(ours).to);
        at(ours).is_some_and(|pawn| pawn.square == line.step(ours).to)
            && (ours + 1..=line.len().min(ours + 3)).any(is_soon_passed)
    };
    let first_step = ours.clone().find(runs).unwrap_or(final_move);
    let serving = ours.rev().skip_while(|&ours| ours > first_step).take_while(|&ours| {
        at(ours).is_some_and(|pawn| serves(line, ours, pawn) && first_step - ours <= PLIES_TO_BE_FREED)
    });
    serving.last() == Some(ply)
}

/// Whether our move at `ply` does something for the pawn.
pub(crate) fn serves(line: &Analysis, ply: usize, pawn: Pawn) -> bool {
    line.step(ply).to == pawn.square
        || frees(line, ply, pawn)
        || escorts(line, ply, pawn)
        || removes_a_stopper(line, ply, pawn)
        || gains_a_tempo(line, ply, pawn)
}

/// It takes a pawn that is in the way, or advances a neighbour against one or beside the runner.
fn frees(line: &Analysis, ply: usize, pawn: Pawn) -> bool {
    let step = line.step(ply);
    let takes_a_sentry = step.captured == Some(Role::Pawn) && pawn.span().contains(step.to);
    let is_neighbour = step.role == Role::Pawn && step.to.file().distance(pawn.square.file()) <= 1;
    let lures_a_sentry = line.is_taken(ply)
        && line.step(ply + 1).role == Role::Pawn
        && pawn.span().contains(line.step(ply + 1).from);
    takes_a_sentry || is_neighbour || lures_a_sentry
}

/// It leaves the pawn's way, covers the way or the pawn, or attacks or cuts off an enemy piece that watches
/// the way.
fn escorts(line: &Analysis, ply: usize, pawn: Pawn) -> bool {
    let (step, before, after) = (line.step(ply), line.before(ply), line.after(ply));
    let road = pawn.way().with(pawn.square);
    let newly_covered = line.covered_after(ply) & !before.attacks_from(step.from);
    let is_cut_off = |piece| (before.attacks_from(piece) & !after.attacks_from(piece)).intersects(road);
    let is_challenged = |piece| after.attacks_from(piece).with(piece).intersects(road);
    road.contains(step.from)
        || (newly_covered & after.pieces(line.them())).into_iter().any(is_challenged)
        || newly_covered.intersects(road)
        || after.pieces(line.them()).into_iter().any(is_cut_off)
}

/// It trades off, or lures away with an offer, a man that could have stopped the pawn.
fn removes_a_stopper(line: &Analysis, ply: usize, pawn: Pawn) -> bool {
    /// With no more pieces than this, each of them is needed against a passed pawn.
    const FEW_PIECES: usize = 2;
    let (step, before) = (line.step(ply), line.before(ply));
    let road = pawn.way().with(pawn.square);
    let is_stopper = |square: Square| {
        let pieces = before.pieces(line.them());
        before.attacks_from(square).with(square).intersects(road)
            || (pieces.contains(square) && pieces.count() <= FEW_PIECES)
    };
    (step.is_capture() && is_stopper(step.to)) || (line.is_taken(ply) && is_stopper(line.step(ply + 1).from))
}

/// It checks, and the pawn moves next.
fn gains_a_tempo(line: &Analysis, ply: usize, pawn: Pawn) -> bool {
    line.step(ply).is_check() && line.get(ply + 2).is_some_and(|next| next.from == pawn.square)
}
