//! The one table of commands. Help, completions and the man page are made from it.

use clap::{Parser, Subcommand};
use tactica::Theme;

use crate::annotate::AnnotateArgs;
use crate::app::AppArgs;
use crate::args::ThemeKey;
use crate::coaching::{JudgeArgs, QuestionArgs};
use crate::commands::{ConvertArgs, ExplainArgs, TagArgs};
use crate::homework::HomeworkArgs;
use crate::puzzles::PuzzlesArgs;
use crate::review::ReviewArgs;
use crate::{annotate, app, examples, homework, puzzles};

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
    /// Annotate whole games: a verdict on each move, a reason for each error, and how the game was decided
    #[command(after_help = annotate::EXAMPLES)]
    Annotate(AnnotateArgs),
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
