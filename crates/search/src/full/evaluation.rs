//! A position's worth without looking ahead: the network's score, within what is known exactly.

use shakmaty::{Bitboard, Board, Color, Position, Square};
use tactica_network::Accumulator;

use crate::PAWN;
use crate::known::{self, WON};
use crate::tree::Node;

/// No evaluation comes near a mate.
const MOST: i32 = 50 * PAWN;

/// In percent. The network learns shallow scores, and a deep search makes a quarter more of the same advantage.
const SHARPENING: i32 = 125;

/// The network, and its latest scores: each iteration comes back to the positions of the last.
pub(super) struct Evaluator {
    network: Accumulator,
    /// The half of a position's key that does not choose the slot, and the score.
    cache: Vec<(u32, i32)>,
}

impl Evaluator {
    /// 128 kB. A larger cache would push the weights out of the processor's.
    const MOST_SLOTS: u32 = 1 << 14;

    /// One for a search of so many nodes.
    pub(super) fn new(nodes: u32) -> Evaluator {
        let slots = (nodes / 4).clamp(1, Evaluator::MOST_SLOTS).next_power_of_two();
        Evaluator { network: Accumulator::new(), cache: vec![(0, 0); slots as usize] }
    }

    /// Whether the position is among the latest.
    #[inline]
    pub(super) fn remembers(&self, node: &Node) -> bool {
        let (slot, check) = self.slot(node);
        self.cache[slot].0 == check
    }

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
        known::bounded(&node.position, self.learnt(node) * time_left / 200)
    }

    fn learnt(&mut self, node: &Node) -> i32 {
        let (slot, check) = self.slot(node);
        if self.cache[slot].0 != check {
            let score = self.network.evaluate(node.position.board(), node.position.turn());
            self.cache[slot] = (check, (score * SHARPENING / 100).clamp(-MOST, MOST));
        }
        self.cache[slot].1
    }

    #[inline]
    fn slot(&self, node: &Node) -> (usize, u32) {
        (node.key.0 as usize & (self.cache.len() - 1), (node.key.0 >> 32) as u32)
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
