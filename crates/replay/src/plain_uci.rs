//! A fast reader for the moves that databases write, which tests the one move and generates no others.

use shakmaty::{Bitboard, Chess, Move, Position, Role, Square};
use tactica_board::Scene;

/// Reads a legal move such as `g1f3`. It gives `None` for castling, a promotion, a capture en passant and anything
/// that is wrong, and those are left to shakmaty.
#[inline]
pub(crate) fn plain_uci(position: &Chess, token: &[u8]) -> Option<Move> {
    let &[from_file, from_rank, to_file, to_rank] = token else { return None };
    let (from, to) = (square(from_file, from_rank)?, square(to_file, to_rank)?);
    let board = Scene::of(position.board());
    let role = board.role_at(from)?;
    let promotes = (role == Role::Pawn) & Bitboard::BACKRANKS.contains(to);
    if !position.us().contains(from) || promotes || !board.is_legal(from, to) {
        return None;
    }
    Some(Move::Normal { role, from, capture: board.role_at(to), to, promotion: None })
}

#[inline]
fn square(file: u8, rank: u8) -> Option<Square> {
    let (file, rank) = (file.wrapping_sub(b'a'), rank.wrapping_sub(b'1'));
    if file | rank < 8 { Some(Square::new(u32::from(rank * 8 + file))) } else { None }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn agrees_with_shakmaty_on_every_pair_of_squares() {
        for fen in [
            "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq -",
            "8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - -",
            "r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq -",
            "rnbq1k1r/pp1Pbppp/2p5/8/2B5/8/PPP1NnPP/RNBQK2R w KQ -",
        ] {
            let start = crate::parse_position(fen).unwrap();
            for position in start.legal_moves().into_iter().map(|first| start.clone().play(first).unwrap()) {
                assert_agrees(&position);
                position
                    .legal_moves()
                    .into_iter()
                    .take(3)
                    .for_each(|it| assert_agrees(&position.clone().play(it).unwrap()));
            }
        }
    }

    fn assert_agrees(position: &Chess) {
        let legal = position.legal_moves();
        for (from, to) in Square::ALL.into_iter().flat_map(|from| Square::ALL.map(|to| (from, to))) {
            let is_plain = |it: &&Move| matches!(it, Move::Normal { promotion: None, .. });
            let expected = legal.iter().filter(is_plain).find(|it| (it.from(), it.to()) == (Some(from), to));
            assert_eq!(plain_uci(position, format!("{from}{to}").as_bytes()), expected.copied());
        }
    }
}
