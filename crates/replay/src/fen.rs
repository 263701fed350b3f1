//! FEN into a position that can be played from.

use shakmaty::fen::{Fen, ParseFenError};
use shakmaty::{
    Bitboard, Castles, CastlingMode, Chess, Color, FromSetup, PositionError, PositionErrorKinds, Rank, Setup,
};

use crate::error::{QUOTED, ReplayError, excerpt};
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
    position(fen, guess_castling_mode)
}

/// As [`parse_position`], for a position that is known to be of Chess960. Every castling right that the board
/// allows is kept, though the two sides began with different back ranks.
///
/// ```
/// use tactica_replay::{parse_chess960_position, parse_move, parse_position};
///
/// let fen = "r3k2r/8/8/8/8/8/8/R4K1R w KQkq -";
/// assert!(parse_move(&parse_chess960_position(fen)?, "O-O").is_ok());
/// assert!(parse_move(&parse_position(fen)?, "O-O").is_err());
/// # Ok::<(), tactica_replay::ReplayError>(())
/// ```
pub fn parse_chess960_position(fen: &str) -> Result<Chess, ReplayError> {
    position(fen, |setup, _| CastlingMode::detect(setup))
}

fn position(fen: &str, castling_mode: fn(&Setup, &str) -> CastlingMode) -> Result<Chess, ReplayError> {
    if let Some(setup) = plain_fen::read(fen.as_bytes())
        && let Ok(position) = Chess::from_setup(setup, CastlingMode::Standard)
    {
        return Ok(position);
    }
    let fen = fen.trim();
    let refuse = |cause| ReplayError::Fen { fen: excerpt(fen, QUOTED), cause };
    let setup = read(fen).map_err(refuse)?;
    let mode = castling_mode(&setup, fen);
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

/// Stale rights can look like Chess960's. Real ones have both kings on one file, or show that the sides began
/// with different back ranks.
fn guess_castling_mode(setup: &Setup, fen: &str) -> CastlingMode {
    let (mode, rights) = (CastlingMode::detect(setup), setup.castling_rights);
    if mode.is_standard() || has_two_back_ranks(setup, fen) {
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

/// Whether every right fits the board, and they are not what a game of chess leaves behind: they name files,
/// or no man has moved, or neither side stands as in chess and a rook is out of its corner.
fn has_two_back_ranks(setup: &Setup, fen: &str) -> bool {
    let field = fen.split([' ', '_']).filter(|field| !field.is_empty()).nth(2).unwrap_or_default();
    let names_files = field.contains(|c: char| matches!(c.to_ascii_lowercase(), 'a'..='h'));
    let is_unmoved = setup.board.occupied() == Bitboard::BACKRANKS | Rank::Second | Rank::Seventh;
    let in_chess = Castles::from_setup(setup, CastlingMode::Standard).unwrap_or_else(|castles| castles);
    let is_unlike_chess = in_chess.is_empty() && !setup.castling_rights.is_subset(Bitboard::CORNERS);
    Castles::from_setup(setup, CastlingMode::Chess960).is_ok()
        && (names_files || is_unmoved || is_unlike_chess)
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
    .find(|(kind, _)| kinds.contains(*kind))
    .map_or("it is not a position of chess or Chess960", |(_, cause)| cause)
}
