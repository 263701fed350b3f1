//! A king that is shut in on its back rank, and the checks along it.

use tactica_motif::prelude::*;

/// The squares by which the king of `side` would leave its back rank: none if it is not there.
fn exits(board: Scene, side: Color) -> Bitboard {
    let king = board.king(side).square;
    if king.rank() == side.backrank() {
        attacks::king_attacks(king).without(king.rank())
    } else {
        Bitboard::EMPTY
    }
}

/// The king's own men that stand in its way off the back rank, if there is a pawn among them.
pub(crate) fn wall(board: Scene, side: Color) -> Option<Bitboard> {
    let wall = exits(board, side) & board.by_color(side);
    if wall.intersects(board.pawns()) { Some(wall) } else { None }
}

/// Whether the wall closes at least half of the king's exits.
pub(crate) fn is_half_shut(board: Scene, side: Color) -> bool {
    wall(board, side).is_some_and(|wall| 2 * wall.count() >= exits(board, side).count())
}

/// Whether the king is [caught](is_caught), and it is the wall that holds it: two men, or one in a corner where
/// the other exit is not left to the checking piece.
///
/// Otherwise the check would be the same on any edge of the board.
pub(crate) fn is_walled_in(board: Scene, side: Color) -> bool {
    let (exits, king) = (exits(board, side), board.king(side).square);
    let checkers = board.attackers(king, !side);
    let is_held = |exit: Square| (board.attackers(exit, !side) & !checkers).any();
    is_caught(board, side)
        && wall(board, side)
            .is_some_and(|wall| wall.more_than_one() || (exits & !wall).single_square().is_some_and(is_held))
}

/// Whether the king of `side` is checked along its back rank, and cannot step out of the check.
pub(crate) fn is_caught(board: Scene, side: Color) -> bool {
    let Some(wall) = wall(board, side) else { return false };
    let king = board.king(side).square;
    let Some(checker) = (board.attackers(king, !side) & side.backrank()).first() else { return false };
    // A queen that touches the king takes its flights herself, whatever stands in front of it.
    let is_embrace = board.queens().contains(checker)
        && checker.distance(king) == 1
        && (exits(board, side) & !wall)
            .into_iter()
            .any(|exit| board.attackers(exit, !side) == checker.into());
    // A piece in the corner beside the king has come down the edge file, in an attack on that wing.
    let is_from_the_edge = Bitboard::CORNERS.contains(checker) && checker.distance(king) == 1;
    !is_embrace
        && !is_from_the_edge
        && board.reach(king).into_iter().all(|to| !board.keeps_king_safe(king, to))
}

/// Whether the last move of a line mates a king that is shut in on its back rank.
pub(crate) fn ends_on_the_back_rank(line: &Line) -> bool {
    is_caught(Scene::of(line.end().board()), !line.solver()) && line.ends_in_mate()
}

/// The moves, from and to, by which a queen or a rook of `side` could check a walled-in king along its back rank.
pub(crate) fn invasions(board: Scene, side: Color) -> impl Iterator<Item = (Square, Square)> {
    let king = board.king(!side).square;
    let entries = match wall(board, !side) {
        Some(_) => attacks::rook_attacks(king, board.occupied()) & king.rank(),
        None => Bitboard::EMPTY,
    };
    let is_shut = move |&(from, to): &(Square, Square)| {
        let after = board.with_move(from, to);
        exits(board, !side).into_iter().all(|exit| {
            after.by_color(!side).contains(exit) || !Scene::of(&after).keeps_king_safe(king, exit)
        })
    };
    let runners = board.pawns() & side.relative_rank(Rank::Seventh);
    board
        .men((board.rooks_and_queens() | runners) & board.by_color(side))
        .flat_map(move |man| (board.reach(man.square) & entries).into_iter().map(move |to| (man.square, to)))
        .filter(is_shut)
}
