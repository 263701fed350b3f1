//! The flags that several commands share.

use std::num::NonZeroUsize;
use std::path::PathBuf;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::{Args, ValueEnum, ValueHint, value_parser};
use tactica::{Effort, Theme};
use tactica_formats::{Encoding, InputFormat, Letters};
use tactica_jobs::Period;

/// Where the lines come from, and how they are read.
#[derive(Debug, Args)]
pub struct LineArgs {
    /// CSV, JSON, PGN or EPD files, plain, .zst or .gz; - or none for standard input
    #[arg(value_name = "FILE", value_hint = ValueHint::FilePath)]
    pub files: Vec<PathBuf>,
    /// One position, in place of files
    #[arg(long, conflicts_with_all = ["files", "from"])]
    pub fen: Option<String>,
    /// Its line, in SAN or UCI: "Nxe5 Nxe5 Qh5"
    #[arg(long, requires = "fen", conflicts_with = "files")]
    pub moves: Option<String>,
    /// The first move is the opponent's [default for Lichess's rows]
    #[arg(long, overrides_with = "no_setup_move")]
    pub setup_move: bool,
    /// The first move is the solver's [default for all else]
    #[arg(long)]
    pub no_setup_move: bool,
    /// Continue a line that stops before its payoff, and mark what that finds as implied
    #[arg(long)]
    pub play_out: bool,
    /// The format of the input [default: by extension, else by the first bytes]
    #[arg(long, value_name = "FORMAT", ignore_case = true, help_heading = "Input")]
    pub from: Option<From>,
    /// The encoding of files that are not UTF-8, such as latin1
    #[arg(long, value_name = "NAME", help_heading = "Input")]
    pub encoding: Option<Encoding>,
    /// The language of the piece letters, such as de, fr or es [default: en]
    #[arg(long, value_name = "LANG", help_heading = "Input")]
    pub letters: Option<Letters>,
    /// The CSV column of the position, by name or by number from 1
    #[arg(long, value_name = "COLUMN", help_heading = "Input")]
    pub fen_column: Option<String>,
    /// The CSV column of the moves
    #[arg(long, value_name = "COLUMN", help_heading = "Input")]
    pub moves_column: Option<String>,
    /// The CSV column of the id
    #[arg(long, value_name = "COLUMN", help_heading = "Input")]
    pub id_column: Option<String>,
}

/// What every command on whole games takes.
#[derive(Debug, Args)]
pub struct GameArgs {
    /// PGN, or JSON from Lichess or Chess.com, plain, .zst or .gz; - or none for standard input
    #[arg(value_name = "GAMES", value_hint = ValueHint::FilePath)]
    pub files: Vec<PathBuf>,
    /// Only the latest N games, by their dates and times
    #[arg(long, value_name = "N")]
    pub last: Option<NonZeroUsize>,
    /// Only games from this day, month or year on: 2024-11-09, 2024-11 or 2024
    #[arg(long, value_name = "DATE")]
    pub since: Option<Period>,
    /// Only games up to the end of this day, month or year
    #[arg(long, value_name = "DATE")]
    pub until: Option<Period>,
    /// Only tactics that have this theme (repeatable: all of them)
    #[arg(long, value_name = "KEY", value_parser = ThemeKey, hide_possible_values = true)]
    pub theme: Vec<&'static Theme>,
    /// The encoding of files that are not UTF-8, such as latin1
    #[arg(long, value_name = "NAME")]
    pub encoding: Option<Encoding>,
    /// The language of the piece letters, such as de, fr or es [default: en]
    #[arg(long, value_name = "LANG")]
    pub letters: Option<Letters>,
    #[command(flatten)]
    pub effort: EffortArgs,
    #[command(flatten)]
    pub output: OutputArgs,
    #[command(flatten)]
    pub engine: EngineArgs,
}

#[derive(Debug, Args)]
pub struct OutputArgs {
    /// The format of the output [default: by the extension of -o, else text]
    #[arg(long, value_name = "FORMAT", ignore_case = true, help_heading = "Output")]
    pub to: Option<To>,
    /// Write to a file, packed if it ends in .zst or .gz; it appears only when it is complete (repeatable)
    #[arg(short, long, value_name = "FILE", value_hint = ValueHint::FilePath, help_heading = "Output")]
    pub output: Vec<PathBuf>,
    /// A stopped job goes on in any case; with this, refuse to start afresh where other flags saved the work
    #[arg(long, help_heading = "Output")]
    pub resume: bool,
    /// Give the summary and every finding's sentence, and in JSON Lines and PGN the steps with their variations
    #[arg(long, help_heading = "Output")]
    pub explain: bool,
    /// How many threads work; the output is the same [default: all cores]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=1024))]
    pub threads: Option<u16>,
}

#[derive(Debug, Args)]
pub struct EffortArgs {
    /// How hard to search: quick is a quarter of the default --nodes, and deep four times as many
    #[arg(
        long,
        default_value_t,
        ignore_case = true,
        value_parser = PossibleValuesParser::new(Effort::ALL.map(Effort::as_str))
            .try_map(|name| name.to_ascii_lowercase().parse::<Effort>())
    )]
    pub effort: Effort,
}

#[derive(Debug, Args)]
#[command(next_help_heading = "Engine")]
pub struct EngineArgs {
    /// A UCI engine, such as stockfish, or builtin for the built-in search
    #[arg(long, value_name = "PATH", value_hint = ValueHint::ExecutablePath)]
    pub engine: Option<PathBuf>,
    /// The most nodes that it searches in a position [default: 200000]
    #[arg(long, value_name = "N", requires = "engine", value_parser = value_parser!(u64).range(1..))]
    pub nodes: Option<u64>,
    /// Set one of its options, such as Hash=64 (repeatable)
    #[arg(long, value_name = "NAME=VALUE", requires = "engine")]
    pub engine_option: Vec<String>,
    /// How long one answer may take [default: 10, and 1 more for each 20000 nodes]
    #[arg(long, value_name = "SECONDS", requires = "engine", value_parser = value_parser!(u32).range(1..))]
    pub engine_timeout: Option<u32>,
}

#[derive(Debug, Clone, Copy, ValueEnum)]
pub enum From {
    Csv,
    Jsonl,
    Pgn,
    Epd,
}

impl From {
    pub fn format(self) -> InputFormat {
        match self {
            From::Csv => InputFormat::Csv,
            From::Jsonl => InputFormat::Jsonl,
            From::Pgn => InputFormat::Pgn,
            From::Epd => InputFormat::Epd,
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum To {
    Text,
    Jsonl,
    Csv,
    Tsv,
    Pgn,
    Html,
}

/// Reads a theme's key, suggests the nearest to an unknown one, and lists the keys for completion.
#[derive(Clone)]
pub struct ThemeKey;

impl TypedValueParser for ThemeKey {
    type Value = &'static Theme;

    fn parse_ref(
        &self,
        command: &clap::Command,
        arg: Option<&clap::Arg>,
        value: &std::ffi::OsStr,
    ) -> Result<&'static Theme, clap::Error> {
        tactica::theme.parse_ref(command, arg, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(tactica::themes().map(|theme| PossibleValue::new(theme.key()))))
    }
}

/// The help for `--nodes` in the commands that pass over whole games.
pub const GAME_NODES: &str = "The most nodes for one search [default: 40000, and 60000 with a UCI engine]";
