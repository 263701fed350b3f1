//! The hidden layer, kept up to date from one board to the next.

use shakmaty::{Board, ByColor, Color, Piece, Role};

use crate::shape::{CENTIPAWNS, HIDDEN, HIDDEN_ONE, OUTPUT_ONE, Perspective, bucket};
use crate::weights::{TRAINED, Weights};

/// Evaluates boards. It remembers the last, so a board that differs by a few men costs little.
///
/// A score never depends on the boards that came before: wrapping sums of integers are the same in any order.
#[derive(Clone)]
pub struct Accumulator {
    weights: &'static Weights,
    /// Each side's sums, plain and mirrored, so that a king may cross the middle without a fresh start.
    sums: ByColor<[Sums; 2]>,
}

#[derive(Clone)]
#[repr(align(64))]
struct Sums {
    hidden: [i16; HIDDEN],
    squares: i32,
    board: Board,
}

impl Accumulator {
    /// One that has seen no board.
    pub fn new() -> Accumulator {
        let weights = &*TRAINED;
        let empty = Sums { hidden: weights.bias, squares: 0, board: Board::empty() };
        Accumulator { weights, sums: ByColor::new_with(|_| [empty.clone(), empty.clone()]) }
    }

    /// The score in centipawns for `turn`, who is to move. It means little where a capture is pending.
    pub fn evaluate(&mut self, board: &Board, turn: Color) -> i32 {
        let weights = self.weights;
        let bucket = bucket(board.occupied().count());
        let [ours, theirs] = [(turn, 2 * bucket), (!turn, 2 * bucket + 1)].map(|(side, layer)| {
            let perspective = Perspective::of(side, board);
            let sums = &mut self.sums[side][usize::from(perspective.is_mirrored())];
            sums.update(board, perspective, weights);
            (i64::from(sums.output(&weights.outputs[layer])), sums.squares)
        });
        let one = i64::from(HIDDEN_ONE) * i64::from(HIDDEN_ONE) * i64::from(OUTPUT_ONE);
        let learnt = (ours.0 + theirs.0) * i64::from(CENTIPAWNS) / one;
        learnt as i32 + ours.1 - theirs.1 + i32::from(weights.tempo[bucket])
    }
}

impl Default for Accumulator {
    fn default() -> Accumulator {
        Accumulator::new()
    }
}

impl Sums {
    fn update(&mut self, board: &Board, perspective: Perspective, weights: &Weights) {
        for color in Color::ALL {
            for role in Role::ALL {
                let piece = Piece { color, role };
                let (before, now) = (self.board.by_piece(piece), board.by_piece(piece));
                for square in before ^ now {
                    let input = perspective.input(piece, square);
                    let (row, worth) = (&weights.inputs[input], i32::from(weights.squares[input]));
                    let pairs = self.hidden.iter_mut().zip(row);
                    if now.contains(square) {
                        pairs.for_each(|(sum, weight)| *sum = sum.wrapping_add(*weight));
                        self.squares += worth;
                    } else {
                        pairs.for_each(|(sum, weight)| *sum = sum.wrapping_sub(*weight));
                        self.squares -= worth;
                    }
                }
            }
        }
        self.board.clone_from(board);
    }

    /// The squared, clipped values times the last layer. In this order it compiles to multiply-adds of 16-bit lanes.
    fn output(&self, layer: &[i16; HIDDEN]) -> i32 {
        self.hidden.iter().zip(layer).fold(0, |total: i32, (sum, weight)| {
            let clipped = (*sum).clamp(0, HIDDEN_ONE);
            total.wrapping_add(i32::from(clipped.wrapping_mul(*weight)).wrapping_mul(i32::from(clipped)))
        })
    }
}

#[cfg(test)]
mod tests {
    use shakmaty::{Chess, Position};

    use super::*;

    fn game() -> Vec<Chess> {
        let mut positions = vec![Chess::new()];
        for ply in 0..200 {
            let position = positions[ply].clone();
            let moves = position.legal_moves();
            let Some(&chosen) = moves.get((ply * ply + 7) % moves.len().max(1)) else { break };
            positions.push(position.play(chosen).unwrap());
        }
        positions
    }

    #[test]
    fn a_score_does_not_depend_on_the_boards_before_it() {
        let mut used = Accumulator::new();
        for position in game() {
            let (board, turn) = (position.board(), position.turn());
            assert_eq!(used.evaluate(board, turn), Accumulator::new().evaluate(board, turn), "{board}");
        }
    }

    #[test]
    fn a_score_is_the_same_for_either_colour_and_either_wing() {
        let mut accumulator = Accumulator::new();
        for position in game() {
            let (mut board, turn) = (position.board().clone(), position.turn());
            let score = accumulator.evaluate(&board, turn);
            board.flip_horizontal();
            assert_eq!(accumulator.evaluate(&board, turn), score, "{board}");
            board.mirror();
            assert_eq!(accumulator.evaluate(&board, !turn), score, "{board}");
        }
    }
}
