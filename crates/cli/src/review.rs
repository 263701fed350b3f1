//! `tactica review`.

use std::num::NonZeroUsize;
use std::path::PathBuf;

use anyhow::Result;
use clap::{Args, ValueHint};
use tactica::Theme;
use tactica_formats::{Encoding, Letters};
use tactica_jobs::{Dates, Format, Job, Period, Reviewing};
use tactica_review::WITHOUT_ENGINE;

use crate::args::{EngineArgs, OutputArgs, ThemeKey};
use crate::console::{self, Console};
use crate::job::sources;

/// Where the games come from, and which of them and of their tactics are wanted.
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
}

impl GameArgs {
    pub fn read_in(&self, job: &mut Job) -> Result<()> {
        job.sources = sources(&self.files)?;
        job.read.encoding = self.encoding;
        job.read.letters = self.letters.unwrap_or_default();
        Ok(())
    }

    pub fn dates(&self) -> Dates {
        let mut dates = Dates::default();
        (dates.since, dates.until, dates.last) = (self.since, self.until, self.last);
        dates
    }
}

#[derive(Debug, Args)]
pub struct ReviewArgs {
    /// Review this player's games alone, with what they allowed and their greatest weaknesses
    #[arg(long, value_name = "NAME", value_parser = clap::builder::NonEmptyStringValueParser::new())]
    pub player: Option<String>,
    /// Put the tactics that the player allowed in JSON Lines and CSV too
    #[arg(long, requires = "player")]
    pub allowed: bool,
    #[command(flatten)]
    pub games: GameArgs,
    #[command(flatten)]
    pub output: OutputArgs,
    #[command(flatten)]
    pub engine: EngineArgs,
}

pub fn run(args: &ReviewArgs) -> Result<u64> {
    let mut job = args.output.job(Format::Text)?;
    job.engines = args.engine.start()?;
    args.games.read_in(&mut job)?;
    let mut reviewing = Reviewing::default();
    (reviewing.player, reviewing.allowed) = (args.player.clone(), args.allowed);
    (reviewing.dates, reviewing.themes) = (args.games.dates(), args.games.theme.clone());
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
