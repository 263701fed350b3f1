//! A position's worth without looking ahead: material, and pawns on their way to the last rank.

use shakmaty::{Bitboard, Board, Chess, Color, Position, Rank, Square};
use tactica_analysis::Scene;

/// Scores are in hundredths of a pawn.
pub(crate) const PAWN: i32 = 100;

/// What a passed pawn adds, by its rank from its own side.
const PASSER: [i32; 8] = [0, 5, 10, 20, 45, 90, 170, 0];

/// What a pawn adds when nothing can catch it: most of a queen, and more the nearer it is.
const UNSTOPPABLE: i32 = 6 * PAWN;
const EACH_STEP_TO_GO: i32 = 30;

/// The score for the side to move.
pub(crate) fn evaluate(position: &Chess) -> i32 {
    let us = position.turn();
    let board = position.board();
    Scene::of(board).balance(us) * PAWN + prospects(board, us, true) - prospects(board, !us, false)
}

fn prospects(board: &Board, side: Color, is_to_move: bool) -> i32 {
    let passers = Scene::of(board).passed_pawns(side).into_iter();
    let (advance, race) = passers.fold((0, 0), |(advance, race), pawn| {
        (
            advance + PASSER[side.relative_rank(pawn.rank()) as usize],
            race.max(head_start(board, pawn, side, is_to_move)),
        )
    });
    advance + race
}

/// The rule of the square, where the other side has only its king to stop a pawn with.
fn head_start(board: &Board, pawn: Square, side: Color, is_to_move: bool) -> i32 {
    let Some(king) = (board.by_color(!side) & !board.pawns()).single_square() else { return 0 };
    let goal = Square::from_coords(pawn.file(), side.relative_rank(Rank::Eighth));
    let steps = pawn.distance(goal).min(5) as i32;
    let way: Bitboard = shakmaty::attacks::between(pawn, goal).with(goal);
    let outruns = king.distance(goal) as i32 - i32::from(!is_to_move) > steps;
    if outruns && way.is_disjoint(board.occupied()) { UNSTOPPABLE - EACH_STEP_TO_GO * steps } else { 0 }
}
