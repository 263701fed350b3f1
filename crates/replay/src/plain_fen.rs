//! A fast reader for FENs in the form that databases write, since reading one costs as much as replaying a puzzle.

use std::num::NonZeroU32;

use shakmaty::{Bitboard, Board, ByColor, ByRole, Color, File, Setup, Square};

/// With a symbol for each square and the seven slashes.
const LONGEST_BOARD: usize = 64 + 7;

/// Widths that no run of squares can add up to, so that one sum also counts the slashes and shows a wrong byte.
const SLASH: u32 = 1 << 10;
const WRONG: u32 = 1 << 20;

/// The bitboards that follow the twelve of the men.
const SLASHES: usize = 12;
const UNUSED: usize = 13;

/// For each byte: which bitboard it marks, and how many squares it covers.
const SYMBOLS: [(u8, u32); 256] = {
    let mut symbols = [(UNUSED as u8, WRONG); 256];
    symbols[b'/' as usize] = (SLASHES as u8, SLASH);
    let mut index = 0;
    while index < 12 {
        symbols[b"PNBRQKpnbrqk"[index] as usize] = (index as u8, 1);
        symbols[b'1' as usize + index % 8].1 = 1 + index as u32 % 8;
        index += 1;
    }
    symbols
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
    // The squares are counted in the order of writing, which is the board upside down.
    let (mut marks, mut covered, mut length) = ([0u64; 16], 0, 0);
    for &byte in fen.iter().take(LONGEST_BOARD).take_while(|&&byte| byte != b' ') {
        let (kind, width) = SYMBOLS[usize::from(byte)];
        marks[usize::from(kind % 16)] |= 1 << (covered % 64);
        (covered, length) = (covered + width, length + 1);
    }
    if covered != 64 + 7 * SLASH || Bitboard(marks[SLASHES]) != Bitboard::from(File::A).without(Square::A1) {
        return None;
    }
    let upright = |marks: u64| Bitboard(marks).flip_vertical();
    let side = |first: usize| upright(marks[first..first + 6].iter().fold(0, |all, kind| all | kind));
    let by_role = ByRole::new_with(|role| upright(marks[role as usize - 1] | marks[role as usize + 5]));
    let board = Board::try_from_bitboards(by_role, ByColor { white: side(0), black: side(6) }).ok()?;
    Some((board, fen[length..].strip_prefix(b" ")?))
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
    fn each_slash_must_end_one_rank() {
        for board in [
            "k7//88/8/8/8/8/7K",
            "/k78/8/8/8/8/8/7K",
            "k7/8/8/8/8/8/87K/",
            "k7/8/8/8/8/8/8//7K",
            "k6/18/8/8/8/8/8/7K",
        ] {
            assert!(super::read(format!("{board} w - - 0 1").as_bytes()).is_none(), "{board}");
        }
    }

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
