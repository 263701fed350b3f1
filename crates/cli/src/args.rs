//! The one table of flags. Help, completions and the man page are made from it.

use std::path::PathBuf;

use clap::builder::{PossibleValue, TypedValueParser};
use clap::{Args, Parser, Subcommand, ValueEnum, ValueHint, value_parser};
use tactica::Theme;
use tactica_formats::{Encoding, InputFormat, Letters};

use crate::app::AppArgs;
use crate::coaching::{JudgeArgs, QuestionArgs};
use crate::filter::FilterArgs;
use crate::homework::HomeworkArgs;
use crate::puzzles::PuzzlesArgs;
use crate::review::ReviewArgs;
use crate::{app, examples, homework, puzzles};

/// Names the tactics in chess puzzles and games, with the squares that prove each.
#[derive(Debug, Parser)]
#[command(name = "tactica", version, after_help = examples::OVERVIEW, max_term_width = 110)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Command,
}

#[derive(Debug, Subcommand)]
pub enum Command {
    /// Name the tactics in each line of a file, or in one position
    #[command(after_help = examples::TAG)]
    Tag(TagArgs),
    /// Show a line's tactics on the board and tell it move by move, or say why it lacks one
    #[command(after_help = examples::EXPLAIN)]
    Explain(ExplainArgs),
    /// Say how good a move is, what punishes it, and what was better
    #[command(after_help = examples::JUDGE)]
    Judge(JudgeArgs),
    /// Say what each side threatens in a position, and which men hang or are pinned
    #[command(after_help = examples::THREATS)]
    Threats(QuestionArgs),
    /// Find the tactics that were found and missed in whole games
    #[command(after_help = examples::REVIEW)]
    Review(ReviewArgs),
    /// Make puzzles that are fit to publish from whole games
    #[command(after_help = puzzles::EXAMPLES)]
    Puzzles(PuzzlesArgs),
    /// Make a worksheet from a player's review and a file of puzzles
    #[command(after_help = homework::EXAMPLES)]
    Homework(HomeworkArgs),
    /// Write stored records or moments in another format, with the labels that they have
    #[command(after_help = examples::CONVERT)]
    Convert(ConvertArgs),
    /// Serve the app for the browser on this machine, and print its address
    #[command(after_help = app::EXAMPLES)]
    App(AppArgs),
    /// List the themes, or show one with its definition and an example
    #[command(after_help = examples::THEMES)]
    Themes {
        /// A theme's key, such as fork
        #[arg(value_parser = ThemeKey, hide_possible_values = true)]
        key: Option<&'static Theme>,
        /// Print the English of every message as JSON, by its id, for an app to translate
        #[arg(long, conflicts_with = "key")]
        messages: bool,
    },
    /// Print the JSON Schema of the record that --to jsonl writes
    Schema,
    /// Print a script that completes tactica's flags and themes in a shell
    #[command(after_help = examples::COMPLETIONS)]
    Completions {
        /// The shell
        shell: clap_complete::Shell,
    },
    /// Print the man page
    #[command(after_help = examples::MAN)]
    Man,
}

#[derive(Debug, Args)]
pub struct TagArgs {
    #[command(flatten)]
    pub lines: LineArgs,
    /// Look for these themes only, which is faster; lichess stands for all that Lichess has
    #[arg(long, value_name = "KEY,...", value_delimiter = ',')]
    pub only: Vec<String>,
    #[command(flatten)]
    pub output: OutputArgs,
    #[command(flatten)]
    pub filter: FilterArgs,
    #[command(flatten)]
    pub engine: EngineArgs,
}

#[derive(Debug, Args)]
pub struct ExplainArgs {
    /// Explain only the record with this id; where ids are file:line, the line will do
    #[arg(long, conflicts_with = "fen")]
    pub id: Option<String>,
    /// Name the closest candidate for a theme, and the condition that it fails
    #[arg(long, value_name = "KEY", value_parser = ThemeKey, hide_possible_values = true, conflicts_with = "resume")]
    pub why_not: Option<&'static Theme>,
    /// Draw the line's headline as a diagram
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    pub svg: Option<PathBuf>,
    #[command(flatten)]
    pub tag: TagArgs,
}

#[derive(Debug, Args)]
pub struct ConvertArgs {
    /// JSON Lines that tag or review wrote, plain, .zst or .gz; - or none for standard input
    #[arg(value_name = "FILE", value_hint = ValueHint::FilePath)]
    pub files: Vec<PathBuf>,
    #[command(flatten)]
    pub output: OutputArgs,
    #[command(flatten)]
    pub filter: FilterArgs,
}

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

#[derive(Debug, Args)]
pub struct OutputArgs {
    /// The format of the output [default: by the extension of -o, else text]
    #[arg(long, value_name = "FORMAT", ignore_case = true, help_heading = "Output")]
    pub to: Option<To>,
    /// Write to a file, packed if it ends in .zst or .gz; it appears only when it is complete (repeatable)
    #[arg(short, long, value_name = "FILE", value_hint = ValueHint::FilePath, help_heading = "Output")]
    pub output: Vec<PathBuf>,
    /// Go on where the same command stopped, and end with the same files
    #[arg(long, requires = "output", help_heading = "Output")]
    pub resume: bool,
    /// Give the summary and every finding's sentence, and in JSON Lines and PGN the steps with their variations
    #[arg(long, help_heading = "Output")]
    pub explain: bool,
    /// How many threads work; the output is the same [default: all cores]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=1024))]
    pub threads: Option<u16>,
}

#[derive(Debug, Args)]
#[command(next_help_heading = "Engine")]
pub struct EngineArgs {
    /// A UCI engine, such as stockfish, or builtin for the built-in search
    #[arg(long, value_name = "PATH", value_hint = ValueHint::ExecutablePath)]
    pub engine: Option<PathBuf>,
    /// How many nodes it searches in a position [default: 200000, and 100000 in review]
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
