//! The commands that tag and convert lines. Each gives the number of records and files that could not be read.

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use clap::{Args, ValueHint};
use tactica::Theme;
use tactica_jobs::{Format, Source, Summary, Tagging};
use tactica_record::{counted, thousands};

use crate::args::{EffortArgs, EngineArgs, LineArgs, OutputArgs, ThemeKey};
use crate::console::{self, Console};
use crate::filter::FilterArgs;
use crate::job::sources;
use crate::outputs::output;

#[derive(Debug, Args)]
#[command(mut_arg("effort", |flag| flag.help(
    "How hard to look: quick says only what a whole, checked solution shows, and deep spends up to a second on a line"
)))]
pub struct TagArgs {
    #[command(flatten)]
    pub lines: LineArgs,
    /// Look for these themes only; lichess stands for all that Lichess has
    #[arg(long, value_name = "KEY,...", value_delimiter = ',')]
    pub only: Vec<String>,
    #[command(flatten)]
    pub effort: EffortArgs,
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

/// `tactica tag`, and `tactica explain`, which is the same job with another kind of text.
pub fn tag(args: &TagArgs, explain: Option<&ExplainArgs>) -> Result<u64> {
    let mut job = args.output.job(if explain.is_some() { Format::Explanation } else { Format::Text })?;
    let mut tagging = Tagging::default();
    tagging.play_out = args.lines.play_out;
    args.only.iter().try_for_each(|key| tagging.ask_for(key)).context("--only")?;
    if let Some(explain) = explain {
        let has_text = job.outputs.iter().any(|output| output.format() == Format::Explanation);
        ensure!(has_text || explain.why_not.is_none(), "--why-not answers in text; leave out --to");
        (tagging.id, tagging.why_not, job.explain) = (explain.id.clone(), explain.why_not, true);
    }
    args.filter.apply(&args.output, &mut job);
    job.outputs.extend(explain.and_then(|explain| Some(output(explain.svg.as_ref()?, Format::Svg))));
    job.read = args.lines.read_options();
    (job.effort, job.engines) = (args.effort.effort, args.engine.start()?);

    let moves = args.lines.moves.clone().unwrap_or_default();
    job.sources = match args.lines.fen.clone() {
        Some(fen) => vec![Source::lines(&[("line".to_owned(), fen, moves, None)])],
        None => sources(&args.lines.files)?,
    };
    let summary = job.tag(&tagging, &mut Console::counting("line"))?;
    if args.lines.fen.is_none() && tagging.id.is_none() {
        count_lines(&summary, &args.filter);
    }
    show_stats(&summary, &args.filter, &args.output)
}

pub fn convert(args: &ConvertArgs) -> Result<u64> {
    let mut job = args.output.job(Format::Text)?;
    args.filter.apply(&args.output, &mut job);
    job.sources = sources(&args.files)?;
    let summary = job.convert(&mut Console::counting("line"))?;
    count_lines(&summary, &args.filter);
    show_stats(&summary, &args.filter, &args.output)
}

/// On a terminal: "1,000 lines, 2 errors. Top headlines: mate 31%, fork 12%."
fn count_lines(summary: &Summary, filter: &FilterArgs) {
    if console::is_watched() && summary.records + summary.errors > 0 {
        let kept =
            if filter.chooses() { format!(", {} kept", thousands(summary.kept)) } else { String::new() };
        let top = summary.top_headlines().map(|top| format!(" Top headlines: {top}.")).unwrap_or_default();
        let (lines, errors) = (counted(summary.records, "line"), counted(summary.errors, "error"));
        console::say(&format!("{lines}{kept}, {errors}.{top}\n"));
    }
}

/// The table never stands among records.
fn show_stats(summary: &Summary, filter: &FilterArgs, output: &OutputArgs) -> Result<u64> {
    match filter.stats {
        true if filter.prints_only_stats(output) || !output.uses_stdout() => {
            console::print(&summary.themes_table())?
        }
        true => console::say(&summary.themes_table()),
        false => {}
    }
    Ok(summary.errors)
}
