//! `tactica annotate`.

use anyhow::{Result, ensure};
use tactica_jobs::{Annotating, Format};

use crate::args::{GAME_NODES, GameArgs};
use crate::console::Console;

pub const EXAMPLES: &str = "Examples:
  tactica annotate games.pgn --last 1
  tactica annotate games.pgn --player Morphy -o games.html
  tactica annotate games.pgn --engine stockfish -o annotated.pgn";

#[derive(Debug, clap::Args)]
#[command(
    mut_arg("theme", |flag| flag.hide(true)),
    mut_arg("to", |flag| flag
        .hide_possible_values(true)
        .help("The format of the output: text, jsonl, pgn or html [default: by the extension of -o, else text]")),
    mut_arg("explain", |flag| flag.help("Tell each line move by move in text")),
    mut_arg("engine", |flag| flag.help("A UCI engine, such as stockfish [default: builtin]")),
    mut_arg("nodes", |flag| flag.requires(clap::builder::Resettable::Reset).help(GAME_NODES))
)]
pub struct AnnotateArgs {
    /// Only this player's games, and their habits
    #[arg(long, value_name = "NAME", value_parser = clap::builder::NonEmptyStringValueParser::new())]
    pub player: Option<String>,
    #[command(flatten)]
    pub games: GameArgs,
}

pub fn run(args: &AnnotateArgs) -> Result<u64> {
    ensure!(
        args.games.theme.is_empty(),
        "--theme chooses tactics, and annotate writes whole games; try review"
    );
    let job = args.games.job(Format::Text)?;
    let mut annotating = Annotating::default();
    (annotating.player, annotating.dates) = (args.player.clone(), args.games.dates());
    Ok(job.annotate(&annotating, &mut Console::counting("game"))?.errors)
}
