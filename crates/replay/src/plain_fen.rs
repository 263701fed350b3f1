//! A fast reader for FENs in the form that databases write, since reading one costs as much as replaying a puzzle.

use std::num::NonZeroU32;

use shakmaty::{Bitboard, Board, ByColor, ByRole, Color, Setup, Square};

/// For each byte: which of the twelve bitboards it marks (12 for none), and how many squares it covers.
const SYMBOLS: [(u8, u8); 256] = {
    let mut symbols = [(12, 9); 256];
    symbols[b'/' as usize] = (12, 1);
    let mut index = 0;
    while index < 12 {
        symbols[b"PNBRQKpnbrqk"[index] as usize] = (index as u8, 1);
        symbols[b'1' as usize + index % 8] = (12, 1 + index as u8 % 8);
        index += 1;
    }
    symbols
};

const PLACES: usize = 9 * 8;

/// For each place in the order of writing: its square, and how many squares of its rank are left.
const GRID: [(u8, u8); PLACES] = {
    let mut grid = [(0, 0); PLACES];
    let mut place = 0;
    while place < PLACES {
        grid[place] = (((7 - place / 9) * 8 + place % 9 % 8) as u8, (8 - place % 9) as u8);
        place += 1;
    }
    grid
};

/// Reads six fields with single spaces between and standard castling rights. It gives `None` for anything
/// else, right or wrong, and that is left to shakmaty.
pub(crate) fn read(fen: &[u8]) -> Option<Setup> {
    let (board, rest) = board(fen)?;
    let mut fields = rest.split(|&byte| byte == b' ');
    let turn = match fields.next()? {
        b"w" => Color::White,
        b"b" => Color::Black,
        _ => return None,
    };
    let castling_rights = castling_rights(fields.next()?, &board)?;
    let ep_square = match fields.next()? {
        b"-" => None,
        square => Some(Square::from_ascii(square).ok()?),
    };
    let (halfmoves, fullmoves) = (number(fields.next()?)?, NonZeroU32::new(number(fields.next()?)?)?);
    let setup = Setup { board, turn, castling_rights, ep_square, halfmoves, fullmoves, ..Setup::empty() };
    if fields.next().is_none() { Some(setup) } else { None }
}

fn board(fen: &[u8]) -> Option<(Board, &[u8])> {
    let mut men = [0u64; 16];
    // Ranks are counted nine squares wide, the ninth being the slash. Only the end of the loop depends on the bytes.
    let (mut place, mut is_bad, mut bytes) = (0, false, fen.iter());
    while place < PLACES - 1 {
        let &byte = bytes.next()?;
        let ((kind, width), (square, room)) = (SYMBOLS[usize::from(byte)], GRID[place]);
        is_bad |= (width > room) != (byte == b'/');
        men[usize::from(kind & 15)] |= 1 << square;
        place += usize::from(width);
    }
    if is_bad || place != PLACES - 1 {
        return None;
    }
    let side = |first: usize| Bitboard(men[first..first + 6].iter().fold(0, |all, kind| all | kind));
    let by_role = ByRole::new_with(|role| Bitboard(men[role as usize - 1] | men[role as usize + 5]));
    Some((
        Board::try_from_bitboards(by_role, ByColor { white: side(0), black: side(6) }).ok()?,
        bytes.as_slice().strip_prefix(b" ")?,
    ))
}

fn castling_rights(field: &[u8], board: &Board) -> Option<Bitboard> {
    if field == b"-" {
        return Some(Bitboard::EMPTY);
    }
    let mut rights = Bitboard::EMPTY;
    for letter in field {
        let (side, king, rook) = match letter {
            b'K' => (Color::White, Square::E1, Square::H1),
            b'Q' => (Color::White, Square::E1, Square::A1),
            b'k' => (Color::Black, Square::E8, Square::H8),
            b'q' => (Color::Black, Square::E8, Square::A8),
            _ => return None,
        };
        if !board.by_piece(side.king()).contains(king) || !board.by_piece(side.rook()).contains(rook) {
            return None;
        }
        rights.add(rook);
    }
    if rights.any() { Some(rights) } else { None }
}

fn number(field: &[u8]) -> Option<u32> {
    if !(1..=4).contains(&field.len()) {
        return None;
    }
    field.iter().try_fold(0, |number, &digit| Some(number * 10 + char::from(digit).to_digit(10)?))
}

#[cfg(test)]
mod tests {
    use shakmaty::fen::Fen;

    #[test]
    fn agrees_with_shakmaty_whatever_one_byte_is_changed_to() {
        let fen = b"r3k2r/1bp2ppp/p7/3Pp3/8/5N1q/PP3PPP/R3K2R w KQkq e6 0 12";
        assert!(super::read(fen).is_some());
        for (index, byte) in (0..fen.len()).flat_map(|index| (0..=255).map(move |byte| (index, byte))) {
            let mut changed = *fen;
            changed[index] = byte;
            if let Some(setup) = super::read(&changed) {
                assert_eq!(Ok(setup), Fen::from_ascii(&changed).map(Fen::into_setup));
            }
        }
    }
}
