//! `tactica annotate`.

use anyhow::{Result, ensure};
use tactica_jobs::{Annotating, Format};

use crate::args::{EffortArgs, EngineArgs, GAME_NODES, GameArgs, OutputArgs};
use crate::console::Console;

pub const EXAMPLES: &str = "Examples:
  tactica annotate games.pgn --last 1
  tactica annotate games.pgn --player Morphy -o games.html
  tactica annotate games.pgn --engine stockfish -o annotated.pgn";

#[derive(Debug, clap::Args)]
#[command(
    mut_arg("theme", |flag| flag.hide(true)),
    mut_arg("nodes", |flag| flag.requires(clap::builder::Resettable::Reset).help(GAME_NODES))
)]
pub struct AnnotateArgs {
    /// Only this player's games, and their habits
    #[arg(long, value_name = "NAME", value_parser = clap::builder::NonEmptyStringValueParser::new())]
    pub player: Option<String>,
    #[command(flatten)]
    pub games: GameArgs,
    #[command(flatten)]
    pub effort: EffortArgs,
    #[command(flatten)]
    pub output: OutputArgs,
    #[command(flatten)]
    pub engine: EngineArgs,
}

pub fn run(args: &AnnotateArgs) -> Result<u64> {
    ensure!(
        args.games.theme.is_empty(),
        "--theme chooses tactics, and annotate writes whole games; try review"
    );
    let mut job = args.output.job(Format::Text)?;
    (job.effort, job.engines) = (args.effort.effort, args.engine.start()?);
    args.games.read_in(&mut job)?;
    let mut annotating = Annotating::default();
    (annotating.player, annotating.dates) = (args.player.clone(), args.games.dates());
    Ok(job.annotate(&annotating, &mut Console::counting("game"))?.errors)
}
