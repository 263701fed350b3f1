//! One written move into a legal move.

use shakmaty::uci::UciMove;
use shakmaty::{CastlingSide, Chess, File, Move, Position, Rank, Role, Square};

use crate::plain_uci::plain_uci;
use crate::{Letters, MoveFault};

/// Reads one move in SAN, long algebraic or UCI notation.
///
/// Figurines, `0-0` and `o-o`, `e8Q`, `e.p.` and suffixes such as `+`, `++` and `!?` are understood.
/// Check signs are not verified. A capture sign is: `Nxe5` onto an empty square is not legal.
///
/// ```
/// use tactica_replay::{parse_move, shakmaty::Chess};
///
/// let start = Chess::default();
/// assert_eq!(parse_move(&start, "♘g1-f3!"), parse_move(&start, "g1f3"));
/// assert!(parse_move(&start, "Sf3").is_err());
/// ```
pub fn parse_move(position: &Chess, token: &str) -> Result<Move, MoveFault> {
    Letters::default().parse_move(position, token)
}

impl Letters {
    /// As [`parse_move`], with these piece letters. UCI notation and figurines are the same in every language.
    #[inline]
    pub fn parse_move(self, position: &Chess, token: &str) -> Result<Move, MoveFault> {
        match plain_uci(position, token.as_bytes()) {
            Some(played) => Ok(played),
            None => self.parse_written(position, token),
        }
    }

    fn parse_written(self, position: &Chess, token: &str) -> Result<Move, MoveFault> {
        let text = without_suffixes(token);
        let read = match castling_side(text) {
            Some(side) => position.castling_moves(side).first().copied().ok_or(MoveFault::Illegal),
            None => Written::read(text, self).and_then(|written| written.find(position)),
        };
        read.map_err(|fault| match fault {
            MoveFault::Illegal if position.legal_moves().is_empty() => MoveFault::GameOver,
            fault => fault,
        })
    }
}

fn without_suffixes(token: &str) -> &str {
    let is_suffix = |c| matches!(c, '+' | '#' | '!' | '?' | '†' | '‡' | '±' | '∓' | '⩲' | '⩱' | '∞');
    let text = token.trim().trim_end_matches("+-").trim_end_matches("-+").trim_end_matches(is_suffix);
    text.strip_suffix("e.p.").or(text.strip_suffix("ep")).unwrap_or(text).trim_end_matches(is_suffix)
}

pub(crate) fn is_dash(c: char) -> bool {
    matches!(c, '-' | '–' | '—' | '‑' | '−')
}

fn castling_side(text: &str) -> Option<CastlingSide> {
    let is_o = |c| matches!(c, 'O' | 'o' | '0' | 'О');
    if text == "00" || !text.chars().all(|c| is_o(c) || is_dash(c)) {
        return None;
    }
    match text.chars().filter(|&c| is_o(c)).count() {
        2 => Some(CastlingSide::KingSide),
        3 => Some(CastlingSide::QueenSide),
        _ => None,
    }
}

/// A file's letter, or the Cyrillic one that looks the same.
fn file_letter(c: char) -> Option<File> {
    match c {
        'а' => Some(File::A),
        'с' => Some(File::C),
        'е' => Some(File::E),
        _ => File::from_char(c),
    }
}

/// What a token says about a move other than castling.
struct Written {
    role: Option<Role>,
    file: Option<File>,
    rank: Option<Rank>,
    captures: bool,
    to: Square,
    promotion: Option<Role>,
}

impl Written {
    fn read(text: &str, letters: Letters) -> Result<Written, MoveFault> {
        if matches!(text, "--" | "Z0" | "0000" | "@@@@") {
            return Err(MoveFault::Null);
        }
        Written::algebraic(text, letters).or_else(|| Written::uci(text)).ok_or_else(|| {
            match Letters::all().any(|other| Written::algebraic(text, other).is_some()) {
                false => MoveFault::Unreadable,
                true if letters == Letters::default() => MoveFault::ForeignLetter,
                true => MoveFault::OtherLanguage,
            }
        })
    }

    /// `e7e8q`, or `E7E8Q` as spreadsheets and some databases have it.
    fn uci(text: &str) -> Option<Written> {
        let lower = text.to_ascii_lowercase();
        UciMove::from_ascii(lower.as_bytes())
            .ok()
            .and_then(|_| Written::algebraic(&lower, Letters::default()))
    }

    fn algebraic(text: &str, letters: Letters) -> Option<Written> {
        let (role, rest) = letters.split_piece(text).map_or((None, text), |(role, rest)| (Some(role), rest));
        // Read from the end, where the destination is: what comes before it is all optional.
        let mut rest = rest.chars().rev().peekable();
        let mut take = |wanted: fn(char) -> bool| rest.next_if(|&c| wanted(c));
        take(|c| c == ')');
        let mut promotion = None;
        if let Some(letter) = take(|c| !c.is_ascii_digit()) {
            promotion = Some(letters.promotion(letter)?);
            take(|c| matches!(c, '=' | '/' | '('));
        }
        let to_rank = take(|_| true).and_then(Rank::from_char)?;
        let to_file = take(|_| true).and_then(file_letter)?;
        let captures = take(|c| matches!(c, 'x' | 'X' | ':' | '×' | 'х')).is_some();
        take(is_dash);
        let rank = take(|c| Rank::from_char(c).is_some()).and_then(Rank::from_char);
        let file = take(|c| file_letter(c).is_some()).and_then(file_letter);
        let to = Square::from_coords(to_file, to_rank);
        if rest.next().is_none() { Some(Written { role, file, rank, captures, to, promotion }) } else { None }
    }

    fn find(&self, position: &Chess) -> Result<Move, MoveFault> {
        let from = self.file.zip(self.rank).map(|(file, rank)| Square::from_coords(file, rank));
        let standing = from.and_then(|from| position.board().role_at(from));
        let role = self.role.or(standing).unwrap_or(Role::Pawn);
        if let (Role::King, Some(from), None) = (role, from, self.promotion)
            && let Ok(castling @ Move::Castle { .. }) =
                (UciMove::Normal { from, to: self.to, promotion: None }).to_move(position)
        {
            return Ok(castling);
        }
        // A pawn that names no file moves straight.
        let file = match self.file {
            None if role == Role::Pawn && !self.captures => Some(self.to.file()),
            file => file,
        };
        let mut fitting = position.san_candidates(role, self.to);
        fitting.retain(|candidate| {
            let starts_right = |from: Square| {
                file.is_none_or(|file| file == from.file())
                    && self.rank.is_none_or(|rank| rank == from.rank())
            };
            candidate.from().is_some_and(starts_right) && (candidate.is_capture() || !self.captures)
        });
        if self.promotion.is_none() && fitting.iter().any(|candidate| candidate.is_promotion()) {
            return Err(MoveFault::MissingPromotion);
        }
        fitting.retain(|candidate| candidate.promotion() == self.promotion);
        match fitting[..] {
            [] => Err(MoveFault::Illegal),
            [only] => Ok(only),
            _ => Err(MoveFault::Ambiguous),
        }
    }
}
