//! What the user can say about an input.

use std::path::Path;
use std::str::FromStr;

use tactica_replay::Letters;

use crate::lichess::Likeness;

/// A format that can be read.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum InputFormat {
    /// Lichess's puzzle database, or any sheet with a FEN column and a column of moves.
    Csv,
    /// JSON objects: one on each line, an array of them, or an answer of Lichess's or Chess.com's API.
    Jsonl,
    /// Puzzles, study chapters or games.
    Pgn,
    /// Positions with a `pv` or a `bm`.
    Epd,
}

impl InputFormat {
    /// The format that a file's extension stands for, under `.zst` or `.gz` too.
    pub(crate) fn of_path(path: &Path) -> Option<InputFormat> {
        match path.extension()?.to_str()?.to_ascii_lowercase().as_str() {
            "zst" | "gz" => InputFormat::of_path(Path::new(path.file_stem()?)),
            "csv" | "tsv" => Some(InputFormat::Csv),
            "jsonl" | "ndjson" | "json" => Some(InputFormat::Jsonl),
            "pgn" => Some(InputFormat::Pgn),
            "epd" | "fen" => Some(InputFormat::Epd),
            _ => None,
        }
    }
}

/// A text encoding, parsed from a name such as `latin1`, `windows-1251` or `utf-16le`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Encoding(pub(crate) &'static encoding_rs::Encoding);

impl FromStr for Encoding {
    type Err = String;

    fn from_str(label: &str) -> Result<Encoding, String> {
        let known = |label: &str| encoding_rs::Encoding::for_label_no_replacement(label.as_bytes());
        known(label)
            .or_else(|| known(&label.replace('-', "")))
            .map(Encoding)
            .ok_or_else(|| "not a known encoding; try latin1, windows-1251 or utf-16le".to_owned())
    }
}

/// How to read an input. By default everything is told from the file itself.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct ReadOptions {
    /// The format. Default: by the extension, else by the first bytes.
    pub format: Option<InputFormat>,
    /// The encoding of a file with no byte-order mark. Default: UTF-8.
    pub encoding: Option<Encoding>,
    /// Whether the first move is the opponent's. Default: what the record says, else yes for Lichess's rows,
    /// which have its columns and an even number of moves.
    pub setup_move: Option<bool>,
    /// The CSV column of the position: its name, or its number from 1.
    pub fen_column: Option<String>,
    /// The CSV column of the moves.
    pub moves_column: Option<String>,
    /// The CSV column of the id.
    pub id_column: Option<String>,
    /// Whether a sheet may lack a column of moves, because an engine will find them.
    pub positions_only: bool,
    /// Whether games are wanted, so that a file which plainly holds none is refused as a whole.
    pub games: bool,
    /// Whether stored records are wanted, so that any format but JSON Lines is refused.
    pub stored: bool,
    /// The language of the piece letters. Default: English.
    pub letters: Letters,
    /// Whether lines are to be stored as records alone, so that a file with comments or variations gets a warning.
    pub drops_notes: bool,
}

/// The options that bear on each record's moves.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Reading {
    pub(crate) setup_move: Option<bool>,
    pub(crate) letters: Letters,
    /// Whether the file's first lines start with the solver's move, so that a `PuzzleId` is no sign of Lichess.
    pub(crate) is_own: bool,
}

impl Reading {
    /// Whether a record with such names is Lichess's if its line is.
    pub(crate) fn trusts(self, likeness: Likeness) -> bool {
        likeness == Likeness::Database || (likeness == Likeness::Id && !self.is_own)
    }
}
