//! `tactica review`.

use std::path::PathBuf;

use anyhow::Result;
use clap::{Args, ValueHint};
use tactica_formats::{Encoding, Letters};
use tactica_jobs::{Format, Reviewing};
use tactica_review::WITHOUT_ENGINE;

use crate::args::{EngineArgs, OutputArgs};
use crate::console::{self, Console};
use crate::job::sources;

#[derive(Debug, Args)]
pub struct ReviewArgs {
    /// PGN, or JSON from Lichess or Chess.com, plain, .zst or .gz; - or none for standard input
    #[arg(value_name = "GAMES", value_hint = ValueHint::FilePath)]
    pub files: Vec<PathBuf>,
    /// Review this player's games alone, and count what they allowed too
    #[arg(long, value_name = "NAME", value_parser = clap::builder::NonEmptyStringValueParser::new())]
    pub player: Option<String>,
    /// The encoding of files that are not UTF-8, such as latin1
    #[arg(long, value_name = "NAME")]
    pub encoding: Option<Encoding>,
    /// The language of the piece letters, such as de, fr or es [default: en]
    #[arg(long, value_name = "LANG")]
    pub letters: Option<Letters>,
    #[command(flatten)]
    pub output: OutputArgs,
    #[command(flatten)]
    pub engine: EngineArgs,
}

pub fn run(args: &ReviewArgs) -> Result<u64> {
    let mut job = args.output.job(Format::Text)?;
    job.engines = args.engine.start()?;
    job.sources = sources(&args.files)?;
    job.read.encoding = args.encoding;
    job.read.letters = args.letters.unwrap_or_default();
    let mut reviewing = Reviewing::default();
    reviewing.player = args.player.clone();
    if job.engines.is_none() {
        reviewing.advice = format!("\n{WITHOUT_ENGINE} Try --engine stockfish.\n");
    }
    let has_text = job.outputs.iter().any(|output| output.format() == Format::Text);
    let summary = job.review(&reviewing, &mut Console::counting("game"))?;
    if !has_text {
        let count = if console::is_watched() { summary.games_count() + "\n" } else { String::new() };
        console::say(&(count + reviewing.advice.trim_start()));
    }
    Ok(summary.errors)
}
