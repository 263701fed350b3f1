//! `tactica judge` and `tactica threats`.

use anyhow::{Result, ensure};
use clap::{Args, ValueEnum};
use tactica::Line;
use tactica::shakmaty::Chess;
use tactica_jobs::{Format, Job, Judging, Source, Which};

use crate::args::{EffortArgs, EngineArgs, LineArgs, OutputArgs};
use crate::console::Console;
use crate::job::sources;

#[derive(Debug, Args)]
pub struct JudgeArgs {
    /// Which moves of a line to judge [default: first]
    #[arg(long, value_name = "MOVES", ignore_case = true)]
    which: Option<WhichMoves>,
    #[command(flatten)]
    question: QuestionArgs,
}

#[derive(Debug, Clone, Copy, ValueEnum)]
enum WhichMoves {
    First,
    Last,
    Every,
}

#[derive(Debug, Args)]
#[command(
    mut_arg("play_out", |flag| flag.hide(true)),
    mut_arg("moves", |flag| flag
        .requires(clap::builder::Resettable::Reset)
        .conflicts_with("from")
        .help("Moves from it, or with no --fen from the start of a game, in SAN or UCI")),
    mut_arg("explain", |flag| flag.help("Tell each line move by move in text, as JSON Lines always does")),
    mut_arg("nodes", |flag| flag
        .requires(clap::builder::Resettable::Reset)
        .help("How many nodes it searches in a position [default: 80000, and 200000 with --engine]"))
)]
pub struct QuestionArgs {
    #[command(flatten)]
    lines: LineArgs,
    #[command(flatten)]
    effort: EffortArgs,
    #[command(flatten)]
    output: OutputArgs,
    #[command(flatten)]
    engine: EngineArgs,
}

pub fn judge(args: &JudgeArgs) -> Result<u64> {
    let lines = &args.question.lines;
    ensure!(lines.fen.is_none() || lines.moves.is_some(), "name the move to judge with --moves");
    let mut judging = Judging::default();
    judging.which = args.which.map(|which| match which {
        WhichMoves::First => Which::First,
        WhichMoves::Last => Which::Last,
        WhichMoves::Every => Which::Every,
    });
    Ok(args.question.job("move")?.judge(&judging, &mut Console::counting("line"))?.errors)
}

pub fn threats(args: &QuestionArgs) -> Result<u64> {
    Ok(args.job("position")?.threats(&mut Console::counting("position"))?.errors)
}

impl QuestionArgs {
    /// The job. A line that the flags give in place of files gets this `id`.
    fn job(&self, id: &str) -> Result<Job<'static>> {
        let LineArgs { fen, moves, files, play_out, .. } = &self.lines;
        ensure!(!play_out, "--play-out is for tag and explain; here every line is played to its payoff");
        let mut job = self.output.job(Format::Text)?;
        job.read = self.lines.read_options();
        (job.effort, job.engines) = (self.effort.effort, self.engine.start()?);
        job.sources = if fen.is_none() && moves.is_none() {
            sources(files)?
        } else {
            let fen = fen.clone().unwrap_or_else(|| Line::new(Chess::default()).fen(0).to_string());
            vec![Source::lines(&[(id.to_owned(), fen, moves.clone().unwrap_or_default(), None)])]
        };
        Ok(job)
    }
}
