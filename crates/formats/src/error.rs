//! Why a file, or one record of it, was refused, and where that record is.

use std::{fmt, io};

use tactica::ReplayError;
use tactica_record::printable;
use tactica_replay::Letters;
use thiserror::Error;

use crate::csv::MAX_ROW_LINES;
use crate::{MAX_FIELDS, MAX_GAME_NODES, MAX_RECORD_BYTES, MAX_VARIATION_DEPTH};

/// Why nothing can be read from a file. The message names it.
#[derive(Debug, Error)]
#[error("{}: {cause}", printable(name))]
pub struct InputError {
    pub(crate) name: String,
    pub(crate) cause: Unusable,
}

#[derive(Debug, Error)]
pub(crate) enum Unusable {
    #[error("{0}")]
    Io(#[from] io::Error),
    #[error("this is {0}")]
    Foreign(&'static str),
    #[error("this is not UTF-8 text; if it is UTF-16, say --encoding utf-16le or --encoding utf-16be")]
    Binary,
    #[error("this holds positions, not games in PGN; `tactica tag` names their tactics")]
    NotGames,
    #[error("only JSON Lines holds the evidence for its labels; `tactica tag` labels lines afresh")]
    NotStored,
    #[error(
        "no row names a FEN column or holds a FEN; name the column with --fen-column, or the format with --from"
    )]
    NoFenColumn,
    #[error("line {line}: cannot tell which column holds the moves; name one of {names} with --moves-column")]
    NoMovesColumn { line: u64, names: String },
    #[error("line {line}: there is no column \"{wanted}\" among {names}")]
    NoSuchColumn { line: u64, wanted: String, names: String },
    #[error("line {line}: more than one column is named \"{name}\"; give the right one's number to {flag}")]
    TwinColumns { line: u64, name: String, flag: &'static str },
}

/// Why one record gives no line, or no game. The message is the cause alone; the file and line are in
/// [`Record::place`](crate::InputRecord::place).
#[derive(Debug, Clone, PartialEq, Eq, Error)]
#[error("{}", self.0.fault)]
pub struct RecordError(Box<Located>);

#[derive(Debug, Clone, PartialEq, Eq)]
struct Located {
    fault: Fault,
    /// How many lines below the start of its record the fault is.
    lines_down: u64,
}

impl RecordError {
    /// Places the error at `part`, which is a slice of the record's `text`.
    pub(crate) fn at(mut self, text: &str, part: &str) -> RecordError {
        let offset = part.as_ptr().addr().saturating_sub(text.as_ptr().addr()).min(text.len());
        self.0.lines_down = memchr::memchr_iter(b'\n', &text.as_bytes()[..offset]).count() as u64;
        self
    }

    /// Places it at the start of its record, for a fault in text that was taken out of one.
    pub(crate) fn on_first_line(mut self) -> RecordError {
        self.0.lines_down = 0;
        self
    }
}

impl From<Fault> for RecordError {
    fn from(fault: Fault) -> RecordError {
        RecordError(Box::new(Located { fault, lines_down: 0 }))
    }
}

impl From<ReplayError> for RecordError {
    fn from(error: ReplayError) -> RecordError {
        Fault::Replay(error).into()
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Error)]
pub(crate) enum Fault {
    #[error("{0}")]
    Replay(ReplayError),
    /// The message of an earlier run, or of the caller.
    #[error("{0}")]
    Told(String),
    #[error("the record is longer than the limit of {} MiB", MAX_RECORD_BYTES >> 20)]
    TooBig,
    #[error("the record has more than the limit of {MAX_FIELDS} fields")]
    TooWide,
    #[error("the file is cut off or damaged here, after {records} whole records ({cause})")]
    CutOff { records: u64, cause: String },
    #[error("there is no FEN")]
    NoFen,
    #[error("there are no moves to tag; give the line, or let --engine find one")]
    NoMoves,
    #[error("there is no move after the set-up move; give the line, or say --no-setup-move")]
    OnlySetupMove,
    #[error("the game is over in this position, so there is no line to find")]
    GameOver,
    #[error("there is neither a FEN tag nor a move, so there is nothing to tag")]
    EmptyGame,
    #[error(
        "this is a whole game, not a position with its line; `tactica annotate` judges its moves, and \
         `tactica review` finds its tactics"
    )]
    WholeGame,
    #[error("this is a position or a puzzle, not a game; `tactica tag` names its tactics")]
    NotAGame,
    #[error("the game has neither \"pgn\" nor \"moves\"; export it with its moves")]
    NoGameMoves,
    #[error("the puzzle's game stops before the puzzle starts")]
    ShortGame,
    #[error("{0}; if the piece letters are of another language, name it, as in --letters {1}")]
    Language(Box<Fault>, Letters),
    #[error("the variant is \"{0}\", and only chess and Chess960 are read; leave these games out")]
    Variant(String),
    #[error("\"{key}\" must be {wanted}, not {found}")]
    BadValue { key: &'static str, wanted: &'static str, found: String },

    #[error("a quoted cell is not closed by a quote and a separator within {MAX_ROW_LINES} lines")]
    OpenQuote,
    #[error(
        "the row has {found} cells and the header {wanted}; put quotes round a cell that holds a separator"
    )]
    LongRow { found: usize, wanted: usize },
    #[error("the row stops after {found} of its {wanted} cells")]
    ShortRow { found: usize, wanted: usize },

    #[error("not a JSON object: {0}")]
    Json(String),
    #[error("\"{0}\" is given more than once")]
    Twice(&'static str),
    #[error("the set-up move does not lead to the position in \"fen\"")]
    SetupMismatch,

    #[error("a string in the EPD operation \"{0}\" has no closing quote")]
    OpenString(String),
    #[error("\"{0}\" is not an EPD operation such as `pv Qxh7+ Kxh7;` or `bm Qg6;`")]
    BadOperation(String),

    #[error("the tag {0} is not of the form [Name \"value\"]")]
    BadTag(String),
    #[error("a comment opens with {{ and is never closed")]
    OpenComment,
    #[error("a variation opens with ( and is never closed")]
    OpenVariation,
    #[error("a variation stands before any move that it could replace")]
    EarlyVariation,
    #[error("variations are nested deeper than the limit of {MAX_VARIATION_DEPTH}")]
    TooDeep,
    #[error("the game has more than the limit of {MAX_GAME_NODES} moves and variations")]
    TooBushy,
    #[error("\"{0}\" has no meaning here in PGN")]
    Stray(String),
    #[error("\"{0}\" comes after the result; begin each game on a new line")]
    AfterResult(String),
    #[error("move {number} ({side} to move): \"{token}\" {fault}")]
    GameMove { number: u32, side: &'static str, token: String, fault: tactica::MoveFault },
}

/// Enough of a user's text to recognise it in a message. A control character is spelled out, as `\0`.
pub(crate) fn excerpt(text: &str) -> String {
    const LONGEST: usize = 60;
    printable(&tactica_replay::excerpt(text, LONGEST)).into_owned()
}

/// A line of a file. It is shown as `file:line`, and for the second record that starts on it as `file:line.2`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Place<'a> {
    pub(crate) file: &'a str,
    pub(crate) line: u64,
    /// How many records start before it on its line.
    pub(crate) earlier: u64,
}

impl<'a> Place<'a> {
    /// The name of the file.
    pub fn file(&self) -> &'a str {
        self.file
    }

    /// The number of the line, from 1.
    pub fn line(&self) -> u64 {
        self.line
    }

    /// The line of `error`, in a record that starts here.
    pub fn of(self, error: &RecordError) -> Place<'a> {
        match error.0.lines_down {
            0 => self,
            lines => Place { line: self.line + lines, earlier: 0, ..self },
        }
    }
}

impl fmt::Display for Place<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", printable(self.file), self.line)?;
        if self.earlier > 0 { write!(f, ".{}", self.earlier + 1) } else { Ok(()) }
    }
}
