//! FEN into a position that can be played from.

use shakmaty::fen::{Fen, ParseFenError};
use shakmaty::{Bitboard, CastlingMode, Chess, Color, FromSetup, PositionError, PositionErrorKinds, Setup};

use crate::error::{ReplayError, excerpt};
use crate::notation::is_dash;
use crate::plain_fen;

/// Reads a FEN of standard chess or Chess960.
///
/// The two move counters are optional. Castling rights and an en-passant square that the board
/// contradicts are dropped, because diagram editors leave them behind.
///
/// ```
/// assert!(tactica_replay::parse_position("4k3/8/8/8/8/8/8/4K2R w KQkq e6").is_ok());
/// assert!(tactica_replay::parse_position("8/8/8/8/8/8/8/4K2R w - -").is_err());
/// ```
pub fn parse_position(fen: &str) -> Result<Chess, ReplayError> {
    let fen = fen.trim();
    let refuse = |cause| ReplayError::Fen { fen: excerpt(fen), cause };
    let setup = plain_fen::read(fen.as_bytes()).map_or_else(|| read(fen), Ok).map_err(refuse)?;
    let mode = castling_mode(&setup);
    Chess::from_setup(setup, mode)
        .or_else(PositionError::ignore_invalid_castling_rights)
        .or_else(PositionError::ignore_invalid_ep_square)
        .map_err(|error| refuse(position_fault(error.kinds())))
}

fn read(fen: &str) -> Result<Setup, &'static str> {
    let fen = as_typed(fen);
    let setup = Fen::from_ascii(fen.as_bytes()).map_err(|error| syntax_fault(&error))?.into_setup();
    if !fen.contains([' ', '_']) {
        return Err("it does not say whose move it is");
    }
    if setup.pockets.is_some() || setup.remaining_checks.is_some() {
        return Err("it is of a variant (Crazyhouse or Three-check), and only chess and Chess960 are read");
    }
    Ok(setup)
}

/// Undoes what word processors and spreadsheets do to spaces and hyphens.
fn as_typed(fen: &str) -> String {
    fen.split_whitespace().collect::<Vec<_>>().join(" ").replace(is_dash, "-")
}

/// Stale rights can look like Chess960's. Real ones have both kings on the file where they began.
fn castling_mode(setup: &Setup) -> CastlingMode {
    let (mode, rights) = (CastlingMode::detect(setup), setup.castling_rights);
    if mode.is_standard() {
        return mode;
    }
    let home = |side: Color| {
        let king = setup.board.king_of(side).filter(|_| rights.intersects(side.backrank()))?;
        Some((king.file(), side.relative_rank(king.rank())))
    };
    let kings_disagree =
        home(Color::White).zip(home(Color::Black)).is_some_and(|(white, black)| white != black);
    let lacks_a_corner_rook = rights.is_subset(Bitboard::CORNERS) && !rights.is_subset(setup.board.rooks());
    if kings_disagree || lacks_a_corner_rook { CastlingMode::Standard } else { mode }
}

fn syntax_fault(error: &ParseFenError) -> &'static str {
    match error {
        ParseFenError::InvalidBoard | ParseFenError::InvalidPocket => {
            "the board is not eight ranks of eight squares in English letters"
        }
        ParseFenError::InvalidTurn => "the side to move is not w or b",
        ParseFenError::InvalidCastling => "the castling rights cannot be read",
        ParseFenError::InvalidEpSquare => "the en-passant field is not a square or -",
        ParseFenError::InvalidHalfmoveClock | ParseFenError::InvalidFullmoves => {
            "a move counter is not a number"
        }
        _ => "it does not have four to six fields",
    }
}

fn position_fault(kinds: PositionErrorKinds) -> &'static str {
    [
        (PositionErrorKinds::EMPTY_BOARD, "the board is empty"),
        (PositionErrorKinds::MISSING_KING, "a king is missing"),
        (PositionErrorKinds::TOO_MANY_KINGS, "a side has more than one king"),
        (PositionErrorKinds::PAWNS_ON_BACKRANK, "a pawn stands on the first or last rank"),
        (PositionErrorKinds::OPPOSITE_CHECK, "the side that is not to move is in check"),
        (PositionErrorKinds::IMPOSSIBLE_CHECK, "no move can have given this check"),
        (PositionErrorKinds::TOO_MUCH_MATERIAL, "a side has more men than promotions can explain"),
    ]
    .into_iter()
    .find_map(|(kind, cause)| kinds.contains(kind).then_some(cause))
    .unwrap_or("it is not a position of chess or Chess960")
}
