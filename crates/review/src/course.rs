//! What the game made of a tactic after its first move.

use shakmaty::Move;
use tactica::{Line, Score};
use tactica_search::Kept;

use crate::combination::won;

/// The move with which a combination that was under way went wrong.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Slip {
    /// Its index in the game.
    pub(crate) ply: usize,
    /// The combination's own move, if the opponent had kept to its line.
    pub(crate) better: Option<Move>,
    /// The player's score after it.
    pub(crate) score: Score,
}

/// Follows the `game` from `start` beside the `tactic`, which is worth `best`, to the first move of the player's
/// that is not the tactic's. `error` gives the score that the move at a ply of the game leaves, if it is an error.
pub(crate) fn slip(
    game: &Line,
    start: usize,
    tactic: &Line,
    best: Score,
    error: impl Fn(usize) -> Option<Score>,
) -> Option<Slip> {
    let length = tactic.len().min(game.len() - start);
    let shared =
        (0..length).take_while(|&ply| game.step(start + ply).played == tactic.step(ply).played).count();
    let own = shared.next_multiple_of(2);
    if shared == 0 || own >= length {
        return None;
    }
    let ply = start + own;
    let is_in_hand = || won(game, start, ply - 2, Kept::ThroughTheExchange).is_worthwhile();
    // After a reply of the opponent's own, an error may have nothing to do with what is already won.
    if own > shared && is_in_hand() && !matches!(best, Score::Mates(_)) {
        return None;
    }
    let better = if own == shared { Some(tactic.step(own).played) } else { None };
    Some(Slip { ply, better, score: error(ply)? })
}
