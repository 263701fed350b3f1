//! The outside passed pawn, which wins a pawn ending as a decoy.

use tactica_analysis::Pawn;
use tactica_motif::prelude::*;

use crate::service::last_seen;

/// From so many files away, a king that has stopped the pawn cannot be back in time.
const OTHER_WING: u32 = 3;

/// Whether a pawn ending has our pawn on one wing, and enemy pawns far from it.
pub(crate) fn is_outside(line: &Analysis, ply: usize, pawn: Pawn) -> bool {
    let after = line.after(ply);
    let is_on_a_wing = !(File::D..=File::E).contains(&pawn.square.file());
    let is_far = |other: Square| other.file().distance(pawn.square.file()) >= OTHER_WING;
    after.is_pawn_ending() && is_on_a_wing && after.by_piece(line.them().pawn()).into_iter().any(is_far)
}

/// The pawn on the other wing that our king takes while theirs has gone after our passed pawn, and the ply of
/// that capture.
pub(crate) fn decoy(line: &Analysis, ply: usize, pawn: Pawn) -> Option<(Man, usize)> {
    if !is_outside(line, ply, pawn) {
        return None;
    }
    let (last, there) = last_seen(line, ply, pawn);
    let files_off = |square: Square| square.file().distance(there.square.file());
    let king = |later: usize| line.before(later).king(line.them()).square;
    let raid = line.our_plies_after(ply).find(|&ours| {
        let step = line.step(ours);
        step.role == Role::King && step.is_capture() && files_off(step.to) >= OTHER_WING
    })?;
    let is_passed = line.before(last.min(raid)).passers(line.us()).any(|passer| files_off(passer.square) == 0);
    let is_drawn = files_off(king(last.min(raid))) < files_off(king(ply)).min(2);
    let is_still_pawns = (ply..=raid).all(|between| line.step(between).promotion.is_none());
    let prey = line.after(ply).man(line.whence(line.step(raid).to, raid, ply))?;
    (is_passed && is_drawn && is_still_pawns).then_some((prey, raid))
}
