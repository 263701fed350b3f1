//! What is asked for.

use std::num::NonZeroU64;
use std::str::FromStr;

use tactica::Theme;

use crate::{ChoiceError, Ratings, Sort, Vocabulary};

/// Which lines are wanted, in what order, and how many. A line must pass every test. The default takes all.
#[derive(Debug, Clone, Default, PartialEq)]
#[non_exhaustive]
pub struct Choice {
    /// If there are any, the headline must be one of these motifs.
    pub headlines: Vec<&'static Theme>,
    /// A line may have none of these themes.
    pub without: Vec<&'static Theme>,
    /// Its `Rating` must be among these. A line that has none is given an estimate.
    pub ratings: Option<Ratings>,
    /// One motif must do all the work, from the first move to the last.
    pub clean: bool,
    /// It must have a `flaw`: a defence that holds, or a move that throws the game away.
    pub flawed: bool,
    /// It must have this line's idea, with the same kind of man. The nearest come first, unless there is a `sort`.
    pub like: Option<Like>,
    /// Its themes must differ from its own `Themes` in these keys. Its record then has the `changes`.
    pub changed: Option<Vocabulary>,
    /// The order. Without one, and among equals, it is that of the input.
    pub sort: Option<Sort>,
    /// Decides a random order.
    pub seed: u64,
    /// The most lines that are taken.
    pub limit: Option<NonZeroU64>,
}

/// The line that others are to resemble.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum Like {
    /// The first line of the input that has this id.
    Id(String),
    /// A line from elsewhere.
    Line {
        /// The position, with the solver to move.
        fen: String,
        /// The moves, in any notation.
        moves: String,
    },
}

/// Reads a FEN followed by its moves. Any other text is an id.
///
/// ```
/// use tactica_choice::Like;
///
/// assert_eq!("00sHx".parse(), Ok(Like::Id("00sHx".to_owned())));
/// let (fen, moves) = ("6k1/5ppp/8/8/8/8/8/3R2K1 w - -".to_owned(), "1. Rd8#".to_owned());
/// assert_eq!(format!("{fen} {moves}").parse(), Ok(Like::Line { fen, moves }));
/// ```
impl FromStr for Like {
    type Err = ChoiceError;

    fn from_str(text: &str) -> Result<Like, ChoiceError> {
        /// The board, the side to move, castling and en passant. Two counters may follow.
        const FEN_FIELDS: usize = 4;
        let words: Vec<_> = text.split_whitespace().collect();
        if !matches!(words[..], [board, "w" | "b", ..] if board.matches('/').count() == 7) {
            return Ok(Like::Id(text.to_owned()));
        }
        let counters = words.iter().skip(FEN_FIELDS).take(2).take_while(|word| word.parse::<u32>().is_ok());
        match words.split_at_checked(FEN_FIELDS + counters.count()) {
            Some((fen, moves @ [_, ..])) => Ok(Like::Line { fen: fen.join(" "), moves: moves.join(" ") }),
            _ => Err(ChoiceError::new("a line is a FEN of at least four fields, and then its moves")),
        }
    }
}
