//! `tactica judge` and `tactica threats`.

use anyhow::{Result, ensure};
use clap::{Args, ValueEnum};
use tactica::Line;
use tactica::shakmaty::Chess;
use tactica_jobs::{Format, GivenLine, Job, Judging, Which};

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
    let console = &mut Console::counting("line");
    let summary = match args.question.job("move")? {
        (job, Some(line)) => job.judge_given(&[line], &judging, console)?,
        (job, None) => job.judge(&judging, console)?,
    };
    Ok(summary.errors)
}

pub fn threats(args: &QuestionArgs) -> Result<u64> {
    let console = &mut Console::counting("position");
    let summary = match args.job("position")? {
        (job, Some(line)) => job.threats_given(&[line], console)?,
        (job, None) => job.threats(console)?,
    };
    Ok(summary.errors)
}

impl QuestionArgs {
    /// The job, and the line that the flags give in place of files, which gets this `id`.
    fn job(&self, id: &str) -> Result<(Job<'static>, Option<GivenLine>)> {
        let LineArgs { fen, moves, files, play_out, .. } = &self.lines;
        ensure!(!play_out, "--play-out is for tag and explain; here every line is played to its payoff");
        let mut job = self.output.job(Format::Text)?;
        job.read = self.lines.read_options();
        (job.effort, job.engines) = (self.effort.effort, self.engine.start()?);
        if fen.is_none() && moves.is_none() {
            job.sources = sources(files)?;
            return Ok((job, None));
        }
        let fen = fen.clone().unwrap_or_else(|| Line::new(Chess::default()).fen(0).to_string());
        Ok((job, Some(GivenLine::new(id.to_owned(), fen, moves.clone().unwrap_or_default(), None))))
    }
}
