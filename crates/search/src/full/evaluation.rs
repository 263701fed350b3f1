//! A position's worth without looking ahead: the network's score, within what is known exactly.

use shakmaty::{Bitboard, Board, Color, Position, Square};

use super::Searcher;
use crate::PAWN;
use crate::known::{self, WON};
use crate::tree::Node;

/// No evaluation comes near a mate.
const MOST: i32 = 50 * PAWN;

/// In percent. The network learns shallow scores, and a deep search makes a quarter more of the same advantage.
const SHARPENING: i32 = 125;

impl Searcher {
    /// The score for the side to move.
    pub(super) fn evaluate(&mut self, node: &Node) -> i32 {
        let (board, us) = (node.position.board(), node.position.turn());
        for (side, sign) in [(us, 1), (!us, -1)] {
            if known::is_bare(board, !side)
                && let Some(score) = against_a_bare_king(board, us, side)
            {
                return sign * score + node.material / 2;
            }
        }
        // A lead counts for less as the fiftieth move nears.
        let time_left = 200 - node.position.halfmoves().min(100) as i32;
        let learnt = self.network.evaluate(board, us) * SHARPENING / 100;
        known::bounded(&node.position, learnt.clamp(-MOST, MOST) * time_left / 200)
    }
}

/// Where `side` is known to win, a score that leads on to the mate: the pawn runs, or the king is driven to the edge.
fn against_a_bare_king(board: &Board, turn: Color, side: Color) -> Option<i32> {
    if known::king_and_pawn::is_won(board, turn) == Some(true) {
        return Some(WON + 20 * side.relative_rank(board.pawns().first()?.rank()) as i32);
    }
    if board.rooks_and_queens().is_empty() && (board.pawns().any() || !known::can_force_mate(board, side)) {
        return None;
    }
    let (ours, theirs) = (board.king_of(side)?, board.king_of(!side)?);
    let steps =
        |centre: Square| theirs.file().distance(centre.file()) + theirs.rank().distance(centre.rank());
    let from_the_centre = Bitboard::CENTER.into_iter().map(steps).min()? as i32;
    Some(WON + 2 * PAWN + 15 * from_the_centre - 10 * ours.distance(theirs) as i32)
}
