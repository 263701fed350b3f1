//! `tactica homework`.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use clap::{Args, ValueHint};
use tactica_formats::{Encoding, Letters};
use tactica_jobs::{Format, Homework, Ratings};
use tactica_record::counted;

use crate::args::{EngineArgs, OutputArgs};
use crate::console::{self, Console};
use crate::job::sources;

pub const EXAMPLES: &str = "\
Examples:
  tactica review games.pgn --player Morphy --allowed --explain -o review.jsonl
  tactica homework review.jsonl puzzles.csv -o homework.html
  tactica homework review.jsonl puzzles.csv --title \"Week 2\" --rating 1200..1600 -o study.pgn";

#[derive(Debug, Args)]
#[command(
    mut_arg("engine", |flag| flag.help("A UCI engine, such as stockfish, to check the player's own exercises [default: builtin]")),
    mut_arg("nodes", |flag| flag.requires(clap::builder::Resettable::Reset).help("The nodes that the review had; the check gets five times as many"))
)]
pub struct HomeworkArgs {
    /// The JSON Lines that `tactica review --player` wrote; - for standard input
    #[arg(value_name = "REVIEW", value_hint = ValueHint::FilePath)]
    review: PathBuf,
    /// Puzzles in CSV, JSON, PGN or EPD, plain, .zst or .gz; with none, only the player's own errors are set
    #[arg(value_name = "PUZZLES", value_hint = ValueHint::FilePath)]
    puzzles: Vec<PathBuf>,
    /// The worksheet's title [default: Homework for PLAYER]
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,
    /// How many exercises to set, up to 60
    #[arg(long, value_name = "N", default_value_t = Homework::default().exercises)]
    limit: usize,
    /// Set only puzzles rated in this range, such as 1200..1600 [default: the nearest to the player's rating]
    #[arg(long, value_name = "MIN..MAX", requires = "puzzles")]
    rating: Option<Ratings>,
    /// Another number draws other exercises
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// The encoding of puzzle files that are not UTF-8, such as latin1
    #[arg(long, value_name = "NAME", help_heading = "Input")]
    encoding: Option<Encoding>,
    /// The language of the puzzles' piece letters, such as de, fr or es [default: en]
    #[arg(long, value_name = "LANG", help_heading = "Input")]
    letters: Option<Letters>,
    #[command(flatten)]
    output: OutputArgs,
    #[command(flatten)]
    engine: EngineArgs,
}

pub fn run(args: &HomeworkArgs) -> Result<u64> {
    let piped = args.puzzles.iter().chain([&args.review]).filter(|path| *path == "-");
    ensure!(piped.count() <= 1, "standard input is named more than once");
    let mut job = args.output.job(Format::Text)?;
    job.engines = args.engine.start()?;
    job.sources = sources(std::slice::from_ref(&args.review))?;
    (job.read.encoding, job.read.letters) = (args.encoding, args.letters.unwrap_or_default());
    let mut homework = Homework::default();
    if !args.puzzles.is_empty() {
        homework.puzzles = sources(&args.puzzles)?;
    }
    homework.title = args.title.clone();
    (homework.exercises, homework.ratings, homework.seed) = (args.limit, args.rating, args.seed);
    let summary = job.homework(&homework, &mut Console::counting("line"))?;
    if console::is_watched() {
        let top = summary.top_headlines().map(|top| format!(": {top}")).unwrap_or_default();
        console::say(&format!("{}{top}.\n", counted(summary.kept, "exercise")));
    }
    Ok(summary.errors)
}
