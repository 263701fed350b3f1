//! The passed pawns that win a pawn ending by tying a king down.

use tactica_analysis::Pawn;
use tactica_motif::prelude::*;

use crate::service::last_seen;

/// From so many files away, a king that has stopped the pawn cannot be back in time.
const OTHER_WING: u32 = 3;

/// What makes a passed pawn worth more than the others.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Asset {
    /// It is on a wing, far from a pawn of theirs, and further out than any passed pawn of theirs.
    Outside,
    /// A pawn guards it, so their king can never take it.
    Protected,
}

impl Asset {
    /// What the pawn is when the line ends in a pawn ending, if it was not yet passed before our move at `ply`.
    pub(crate) fn made(line: &Analysis, ply: usize, pawn: Pawn) -> Option<Asset> {
        let (end, there) = (line.before(line.len()), last_seen(line, ply, pawn).1);
        let origin = if line.step(ply).to == pawn.square { line.step(ply).from } else { pawn.square };
        let is_made = end.passed_pawns(line.us()).contains(there.square)
            && !line.before(ply).passed_pawns(line.us()).contains(origin);
        // A pawn that is left over when others have been won is not what won them.
        let is_the_point =
            line.step(ply).role == Role::Pawn && there.square != origin && line.swing(0, line.len()) <= 0;
        if !is_made || !is_the_point || !line.before(ply).is_pawn_ending() || !end.is_pawn_ending() {
            return None;
        }
        let from_the_centre =
            |square: Square| square.file().distance(File::D).min(square.file().distance(File::E));
        let is_far = |other: Square| other.file().distance(there.square.file()) >= OTHER_WING;
        let is_outermost = |rival: Pawn| from_the_centre(rival.square) < from_the_centre(there.square);
        let is_outside = from_the_centre(there.square) > 0
            && end.by_piece(line.them().pawn()).into_iter().any(is_far)
            && end.passers(line.them()).all(is_outermost);
        let is_protected = end.attackers(there.square, line.us()).intersects(end.pawns());
        match (is_protected, is_outside) {
            (true, _) => Some(Asset::Protected),
            (false, true) => Some(Asset::Outside),
            (false, false) => None,
        }
    }
}
