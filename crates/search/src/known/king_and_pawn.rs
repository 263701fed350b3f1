//! King and pawn against king, solved by working back from the promotion when it is first needed.

use std::sync::LazyLock;

use shakmaty::{Bitboard, Board, Color, File, Rank, Square, attacks};

/// For each square of White's king, the squares of Black's king with which White wins.
#[derive(Clone, Copy, PartialEq)]
struct Wins {
    white_to_move: [Bitboard; 64],
    black_to_move: [Bitboard; 64],
}

const NO_WINS: Wins = Wins { white_to_move: [Bitboard::EMPTY; 64], black_to_move: [Bitboard::EMPTY; 64] };

/// By the square of White's pawn.
static SOLVED: LazyLock<Vec<Wins>> = LazyLock::new(|| {
    let mut solved = vec![NO_WINS; 64];
    for pawn in (!Bitboard::BACKRANKS).into_iter().rev() {
        loop {
            let further = one_move_further(&solved, pawn);
            if std::mem::replace(&mut solved[pawn as usize], further) == further {
                break;
            }
        }
    }
    solved
});

/// Whether the side with the pawn wins. `None` unless the board has just the kings and one pawn.
#[inline]
pub(crate) fn is_won(board: &Board, turn: Color) -> Option<bool> {
    let pawn =
        (board.occupied() & !board.kings()).single_square().filter(|&man| board.pawns().contains(man))?;
    let side = board.color_at(pawn)?;
    let as_white = |square: Square| side.fold_wb(square, square.flip_vertical());
    let wins = &SOLVED[as_white(pawn) as usize];
    let wins = if turn == side { &wins.white_to_move } else { &wins.black_to_move };
    Some(wins[as_white(board.king_of(side)?) as usize].contains(as_white(board.king_of(!side)?)))
}

/// The wins that are one move longer than those that are known.
fn one_move_further(solved: &[Wins], pawn: Square) -> Wins {
    let (mut wins, checked) = (solved[pawn as usize], attacks::pawn_attacks(Color::White, pawn));
    for king in !Bitboard::from(pawn) {
        let steps = attacks::king_attacks(king);
        let (open, legal) = (!steps & !checked, (!steps).without(king).without(pawn));
        let by_the_king = steps.without(pawn).into_iter().map(|to| wins.black_to_move[to as usize]);
        let won = by_the_king.fold(by_a_push(solved, pawn, king), |all, more| all | more) & legal & open;
        wins.white_to_move[king as usize] = won;
        // Black loses if the king has a move, and none to a square that holds. Taking the pawn holds.
        let moves = open.without(king);
        wins.black_to_move[king as usize] = legal & next_to(moves) & !next_to(moves & !won);
    }
    wins
}

/// The squares of Black's king with which a move of the pawn wins.
fn by_a_push(solved: &[Wins], pawn: Square, king: Square) -> Bitboard {
    let Some(next) = pawn.offset(8).filter(|&next| next != king) else { return Bitboard::EMPTY };
    let after = |square: Square| solved[square as usize].black_to_move[king as usize].without(next);
    match pawn.rank() {
        // Where a queen would stalemate, a rook or a waiting move wins.
        Rank::Seventh if king.distance(next) == 1 => !Bitboard::from(next),
        Rank::Seventh => !attacks::king_attacks(next).with(next),
        Rank::Second => after(next) | after(Square::from_coords(pawn.file(), Rank::Fourth)),
        _ => after(next),
    }
}

/// The squares from which a king steps to one of `squares`.
fn next_to(squares: Bitboard) -> Bitboard {
    let beside = squares.without(File::A).shift(-1) | squares.without(File::H).shift(1);
    beside | (beside | squares).shift(8) | (beside | squares).shift(-8)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The published counts of the ending, over all eight files.
    #[test]
    fn as_many_positions_are_won_as_the_tablebases_say() {
        let count = |side: fn(&Wins) -> [Bitboard; 64]| {
            SOLVED.iter().flat_map(side).map(Bitboard::count).sum::<usize>()
        };
        assert_eq!((count(|wins| wins.white_to_move), count(|wins| wins.black_to_move)), (124_960, 97_604));
    }

    #[test]
    fn the_opposition_decides_for_either_colour() {
        for (board, side) in
            [("8/8/4k3/8/4K3/4P3/8/8", Color::White), ("8/8/4p3/4k3/8/4K3/8/8", Color::Black)]
        {
            let board = board.parse().unwrap();
            assert_eq!((is_won(&board, side), is_won(&board, !side)), (Some(false), Some(true)));
        }
    }
}
