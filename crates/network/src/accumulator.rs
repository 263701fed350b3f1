//! The hidden layer, kept up to date from one board to the next.

use std::sync::LazyLock;

use fearless_simd::{Level, dispatch};
use shakmaty::{Bitboard, Board, ByColor, Color, Square};

use crate::shape::{BUCKETS, CENTIPAWNS, HIDDEN, HIDDEN_ONE, INPUTS, OUTPUT_ONE, Perspective, bucket};
use crate::weights::Weights;

static TRAINED: LazyLock<Network> = LazyLock::new(|| Network::of(&Weights::committed()));

/// Evaluates boards. It remembers the last, so a board that differs by a few men costs little.
///
/// A score depends neither on the boards that came before nor on the processor: wrapping sums of integers are the same in
/// any order.
#[derive(Clone)]
pub struct Accumulator {
    network: &'static Network,
    /// The widest vector instructions that the processor has.
    level: Level,
    /// Each side's sums, plain and mirrored, so that a king may cross the middle without a fresh start.
    sums: ByColor<[Sums; 2]>,
}

/// The [`Weights`], laid out for vector instructions.
struct Network {
    inputs: Box<[Row; INPUTS]>,
    bias: Row,
    outputs: [Row; 2 * BUCKETS],
    tempo: [i16; BUCKETS],
    squares: [i16; INPUTS],
}

/// One number for each hidden unit, aligned so that no vector straddles two cache lines.
#[derive(Debug, Clone, Copy)]
#[repr(align(64))]
struct Row([i16; HIDDEN]);

#[derive(Clone)]
struct Sums {
    hidden: Row,
    squares: i32,
    men: Men,
}

/// A board as four bit planes: three for the digits of each man's role, and one for the black men.
#[derive(Clone, Copy)]
struct Men([Bitboard; 4]);

impl Accumulator {
    /// One that has seen no board.
    pub fn new() -> Accumulator {
        let network = &*TRAINED;
        let empty = Sums { hidden: network.bias, squares: 0, men: Men::of(&Board::empty()) };
        Accumulator {
            network,
            level: Level::new(),
            sums: ByColor::new_with(|_| [empty.clone(), empty.clone()]),
        }
    }

    /// The score in centipawns for `turn`, who is to move. It means little where a capture is pending.
    pub fn evaluate(&mut self, board: &Board, turn: Color) -> i32 {
        dispatch!(self.level, _ => self.forward(board, turn))
    }

    /// It is compiled once for each instruction set, with all that is inlined into it.
    #[inline(always)]
    fn forward(&mut self, board: &Board, turn: Color) -> i32 {
        let (network, men) = (self.network, Men::of(board));
        let bucket = bucket(board.occupied().count());
        let (mut learnt, mut squares) = (0, 0);
        for (side, layer, sign) in [(turn, 2 * bucket, 1), (!turn, 2 * bucket + 1, -1)] {
            let perspective = Perspective::of(side, board);
            let sums = &mut self.sums[side][usize::from(perspective.is_mirrored())];
            sums.update(men, perspective, network);
            learnt += i64::from(sums.output(&network.outputs[layer]));
            squares += sign * sums.squares;
        }
        let one = i64::from(HIDDEN_ONE) * i64::from(HIDDEN_ONE) * i64::from(OUTPUT_ONE);
        (learnt * i64::from(CENTIPAWNS) / one) as i32 + squares + i32::from(network.tempo[bucket])
    }
}

impl Default for Accumulator {
    fn default() -> Accumulator {
        Accumulator::new()
    }
}

impl Network {
    fn of(weights: &Weights) -> Network {
        let inputs: Vec<_> = weights.inputs.iter().map(|&row| Row(row)).collect();
        Network {
            inputs: inputs.try_into().expect("the committed weights have the network's shape"),
            bias: Row(weights.bias),
            outputs: std::array::from_fn(|layer| Row(weights.outputs[layer])),
            tempo: weights.tempo,
            squares: std::array::from_fn(|input| weights.squares[input]),
        }
    }
}

impl Sums {
    #[inline(always)]
    fn update(&mut self, men: Men, perspective: Perspective, network: &Network) {
        let changed = self.men.differences(men);
        // A copy stays in registers from one row to the next.
        let mut hidden = self.hidden.0;
        for square in changed & self.men.occupied() {
            let input = self.men.input(square, perspective);
            for (sum, weight) in hidden.iter_mut().zip(&network.inputs[input].0) {
                *sum = sum.wrapping_sub(*weight);
            }
            self.squares -= i32::from(network.squares[input]);
        }
        for square in changed & men.occupied() {
            let input = men.input(square, perspective);
            for (sum, weight) in hidden.iter_mut().zip(&network.inputs[input].0) {
                *sum = sum.wrapping_add(*weight);
            }
            self.squares += i32::from(network.squares[input]);
        }
        (self.hidden.0, self.men) = (hidden, men);
    }

    /// The squared, clipped values times the last layer. In this order it compiles to multiply-adds of 16-bit lanes.
    #[inline(always)]
    fn output(&self, layer: &Row) -> i32 {
        let mut total = 0_i32;
        for (sum, weight) in self.hidden.0.iter().zip(&layer.0) {
            let clipped = (*sum).clamp(0, HIDDEN_ONE);
            total =
                total.wrapping_add(i32::from(clipped.wrapping_mul(*weight)).wrapping_mul(i32::from(clipped)));
        }
        total
    }
}

impl Men {
    #[inline(always)]
    fn of(board: &Board) -> Men {
        Men([
            board.pawns() | board.bishops() | board.queens(),
            board.knights() | board.bishops() | board.kings(),
            board.rooks() | board.queens() | board.kings(),
            board.black(),
        ])
    }

    #[inline(always)]
    fn occupied(self) -> Bitboard {
        self.0[0] | self.0[1] | self.0[2]
    }

    #[inline(always)]
    fn differences(self, other: Men) -> Bitboard {
        let [a, b] = [self.0, other.0];
        (a[0] ^ b[0]) | (a[1] ^ b[1]) | (a[2] ^ b[2]) | (a[3] ^ b[3])
    }

    /// The input for the man on `square`.
    #[inline(always)]
    fn input(self, square: Square, perspective: Perspective) -> usize {
        let bit = |plane: usize| usize::from(self.0[plane].contains(square));
        perspective.index(bit(0) + 2 * bit(1) + 4 * bit(2), Color::from_black(bit(3) == 1), square)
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
    fn a_score_does_not_depend_on_the_instruction_set() {
        let mut baseline = Accumulator { level: Level::baseline(), ..Accumulator::new() };
        for position in game() {
            let (board, turn) = (position.board(), position.turn());
            assert_eq!(baseline.evaluate(board, turn), Accumulator::new().evaluate(board, turn), "{board}");
        }
    }

    #[test]
    fn the_bit_planes_give_the_inputs_that_the_trainer_uses() {
        for board in game().iter().map(Position::board) {
            let perspective = Perspective::of(Color::Black, board);
            for (square, piece) in board.iter() {
                assert_eq!(Men::of(board).input(square, perspective), perspective.input(piece, square));
            }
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
