//! The letters by which languages name the pieces.

use std::fmt;
use std::str::FromStr;

use shakmaty::Role;

const ROLES: [Role; 5] = [Role::King, Role::Queen, Role::Rook, Role::Bishop, Role::Knight];

/// Each language's code, and its letters for the [`ROLES`]. A guess at a language takes the first that fits.
const LANGUAGES: [(&str, [&str; 5]); 20] = [
    ("en", ["K", "Q", "R", "B", "N"]),
    ("de", ["K", "D", "T", "L", "S"]),
    ("es", ["R", "D", "T", "A", "C"]),
    ("fr", ["R", "D", "T", "F", "C"]),
    ("it", ["R", "D", "T", "A", "C"]),
    ("nl", ["K", "D", "T", "L", "P"]),
    ("pt", ["R", "D", "T", "B", "C"]),
    ("ru", ["Кр", "Ф", "Л", "С", "К"]),
    ("pl", ["K", "H", "W", "G", "S"]),
    ("cs", ["K", "D", "V", "S", "J"]),
    ("da", ["K", "D", "T", "L", "S"]),
    ("et", ["K", "L", "V", "O", "R"]),
    ("fi", ["K", "D", "T", "L", "R"]),
    ("hu", ["K", "V", "B", "F", "H"]),
    ("is", ["K", "D", "H", "B", "R"]),
    ("no", ["K", "D", "T", "L", "S"]),
    ("ro", ["R", "D", "T", "N", "C"]),
    ("sk", ["K", "D", "V", "S", "J"]),
    ("sv", ["K", "D", "T", "L", "S"]),
    ("tr", ["Ş", "V", "K", "F", "A"]),
];

/// The language of the piece letters in written moves, parsed from a code such as `de`. English by default.
///
/// Languages are never mixed, since one letter can name two pieces: `R` is the French king.
///
/// ```
/// use tactica_replay::{Letters, parse_move, shakmaty::Chess};
///
/// let (german, start) = ("de".parse::<Letters>()?, Chess::default());
/// assert_eq!(german.parse_move(&start, "Sf3"), parse_move(&start, "Nf3"));
/// assert!(german.parse_move(&start, "Nf3").is_err());
/// # Ok::<(), String>(())
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Letters(u8);

impl Letters {
    /// Every language that is known, English first.
    pub fn all() -> impl Iterator<Item = Letters> {
        (0..LANGUAGES.len() as u8).map(Letters)
    }

    /// The piece that a written move starts by naming, with a letter or a figurine.
    pub fn piece(self, token: &str) -> Option<Role> {
        self.split_piece(token).map(|(role, _)| role)
    }

    fn pieces(self) -> impl Iterator<Item = (&'static str, Role)> {
        // Only English writers name the pawn.
        let pawn = if self == Letters::default() { Some(("P", Role::Pawn)) } else { None };
        LANGUAGES[usize::from(self.0)].1.into_iter().zip(ROLES).chain(pawn)
    }

    /// The piece that `text` starts by naming, and the rest.
    pub(crate) fn split_piece(self, text: &str) -> Option<(Role, &str)> {
        let mut rest = text.chars();
        match rest.next()? {
            'a'..='h' => None,
            first if let Some(role) = figurine(first) => Some((role, rest.as_str())),
            _ => self.pieces().find_map(|(letter, role)| Some((role, text.strip_prefix(letter)?))),
        }
    }

    /// The piece that a pawn becomes, whose letter may be in either case.
    pub(crate) fn promotion(self, letter: char) -> Option<Role> {
        let is_it = |(own, _): &(&str, Role)| own.chars().eq(letter.to_uppercase());
        figurine(letter).or_else(|| self.pieces().find(is_it).map(|(_, role)| role))
    }
}

fn figurine(c: char) -> Option<Role> {
    match c {
        '♔' | '♚' => Some(Role::King),
        '♕' | '♛' => Some(Role::Queen),
        '♖' | '♜' => Some(Role::Rook),
        '♗' | '♝' => Some(Role::Bishop),
        '♘' | '♞' => Some(Role::Knight),
        '♙' | '♟' => Some(Role::Pawn),
        _ => None,
    }
}

impl FromStr for Letters {
    type Err = String;

    fn from_str(code: &str) -> Result<Letters, String> {
        Letters::all().find(|letters| letters.to_string().eq_ignore_ascii_case(code.trim())).ok_or_else(
            || {
                let mut codes = LANGUAGES.map(|(code, _)| code);
                codes.sort_unstable();
                format!("not a language whose piece letters are known; try one of {}", codes.join(", "))
            },
        )
    }
}

impl fmt::Display for Letters {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(LANGUAGES[usize::from(self.0)].0)
    }
}

impl fmt::Debug for Letters {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Letters({self})")
    }
}
