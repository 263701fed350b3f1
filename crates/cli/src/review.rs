//! `tactica review`.

use anyhow::Result;
use clap::Args;
use tactica_jobs::{Format, Reviewing};

use crate::args::{GAME_NODES, GameArgs};
use crate::console::{self, Console};

#[derive(Debug, Args)]
#[command(
    mut_arg("engine", |flag| flag.help(
        "A UCI engine, such as stockfish, or none to go by the games' own scores and moves alone [default: builtin]"
    )),
    mut_arg("nodes", |flag| flag.requires(clap::builder::Resettable::Reset).help(GAME_NODES))
)]
pub struct ReviewArgs {
    /// Review this player's games alone, with what they allowed, their weaknesses and their habits
    #[arg(long, value_name = "NAME", value_parser = clap::builder::NonEmptyStringValueParser::new())]
    pub player: Option<String>,
    /// Put the tactics that the player allowed in JSON Lines and CSV too
    #[arg(long, requires = "player")]
    pub allowed: bool,
    #[command(flatten)]
    pub games: GameArgs,
}

pub fn run(args: &ReviewArgs) -> Result<u64> {
    let job = args.games.job(Format::Text)?;
    let mut reviewing = Reviewing::default();
    (reviewing.player, reviewing.allowed) = (args.player.clone(), args.allowed);
    (reviewing.dates, reviewing.themes) = (args.games.dates(), args.games.theme.clone());
    let has_text = job.outputs.iter().any(|output| output.format() == Format::Text);
    let summary = job.review(&reviewing, &mut Console::counting("game"))?;
    if !has_text && console::is_watched() {
        console::say(&(summary.games_count() + "\n"));
    }
    Ok(summary.errors)
}
