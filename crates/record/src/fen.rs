//! A position as FEN. A record has two, and shakmaty's square-by-square writer would be a quarter of its cost.

use shakmaty::fen::Fen;
use shakmaty::{Bitboard, Board, Chess, Color, EnPassantMode, Position, Role, Square};

/// In standard chess, the rook of each castling right.
const RIGHTS: [(Square, u8); 4] =
    [(Square::H1, b'K'), (Square::A1, b'Q'), (Square::H8, b'k'), (Square::A8, b'q')];

/// The FEN, with an en-passant square only if the capture is legal.
pub(crate) fn fen(position: &Chess) -> String {
    /// Room for any FEN of a game.
    const USUAL_LENGTH: usize = 96;
    let mut text = Vec::with_capacity(USUAL_LENGTH);
    push_fen(&mut text, position);
    String::from_utf8(text).expect("a FEN is ASCII")
}

fn push_fen(out: &mut Vec<u8>, position: &Chess) {
    if position.castles().mode().is_chess960() {
        return Fen::from_position(position, EnPassantMode::Legal).append_ascii_to(out);
    }
    push_board(out, position.board());
    out.extend_from_slice(position.turn().fold_wb(b" w ", b" b "));
    match position.castles().castling_rights() {
        Bitboard::EMPTY => out.push(b'-'),
        rights => {
            out.extend(RIGHTS.iter().filter(|(rook, _)| rights.contains(*rook)).map(|(_, letter)| letter))
        }
    }
    out.push(b' ');
    match position.legal_ep_square() {
        Some(square) => square.append_ascii_to(out),
        None => out.push(b'-'),
    }
    for counter in [position.halfmoves(), position.fullmoves().get()] {
        out.push(b' ');
        out.extend_from_slice(itoa::Buffer::new().format(counter).as_bytes());
    }
}

fn push_board(out: &mut Vec<u8>, board: &Board) {
    let mut letters = [0; 64];
    for role in Role::ALL {
        for square in board.by_role(role) {
            letters[square as usize] =
                role.of(Color::from_white(board.white().contains(square))).char() as u8;
        }
    }
    // Each square writes a count of empty squares and a letter, and keeps those that are not zero. With no
    // branch there is nothing to mispredict.
    let (mut text, mut length) = ([0; 128], 0);
    let mut keep_if = |byte: u8, wanted: bool| {
        text[length % text.len()] = byte;
        length += usize::from(wanted);
    };
    for rank in letters.as_chunks::<8>().0.iter().rev() {
        let mut empty = 0;
        for &letter in rank {
            keep_if(b'0' + empty, (letter != 0) & (empty != 0));
            keep_if(letter, letter != 0);
            empty = (empty + 1) * u8::from(letter == 0);
        }
        keep_if(b'0' + empty, empty != 0);
        keep_if(b'/', true);
    }
    out.extend_from_slice(&text[..length - 1]);
}
