//! `tactica tag`, and `tactica explain`, which is the same job with another kind of text.

use std::path::PathBuf;

use anyhow::{Result, bail, ensure};
use tactica::{Hints, Tagger, Verdict};
use tactica_formats::{Batch, Record, RecordError, printable};
use tactica_render::{Diagram, Entry, Report};

use crate::args::{ExplainArgs, TagArgs, To};
use crate::console::{self, Progress, counted};
use crate::engine::Engines;
use crate::inputs::Inputs;
use crate::labeller::Labeller;
use crate::output::{self, Output, Unfinished};
use crate::pipeline::{self, Done, Totals};
use crate::sink::Sink;
use crate::stats::Stats;
use crate::{Ending, page};

/// Playing a line out takes a thousand times as long as tagging it, so its batches are smaller.
const PLAY_OUT_BATCH: usize = 16;

/// Enough records to be worth loading each detector's code for, and few enough that they stay in the cache.
const GROUP: usize = 32;

/// What is done with each record.
struct Job<'a> {
    args: &'a TagArgs,
    id: Option<&'a str>,
    svg: Option<&'a PathBuf>,
    sink: Sink,
    counts_headlines: bool,
}

/// What the records of one batch add to the job's summary.
#[derive(Default)]
struct Gathered {
    /// How many had the id that was asked for.
    picked: u64,
    stats: Stats,
    entries: Vec<Entry>,
    diagrams: Vec<String>,
}

/// What is written when all the records are done.
struct Summary {
    picked: u64,
    stats: Stats,
    page: Report,
    diagram: Option<String>,
}

impl Summary {
    fn add(&mut self, more: Gathered) -> Result<()> {
        self.picked += more.picked;
        self.stats.merge(more.stats);
        self.page.extend(more.entries);
        for diagram in more.diagrams {
            ensure!(
                self.diagram.replace(diagram).is_none(),
                "--svg draws one line, and there are more; pick one with --id"
            );
        }
        Ok(())
    }
}

pub fn run(args: &TagArgs, explain: Option<&ExplainArgs>) -> Result<Ending> {
    if explain.is_some_and(|explain| explain.why_not.is_some()) && args.output.format() != To::Text {
        bail!("--why-not answers in text; leave out --to");
    }
    let (id, svg) = explain.map_or((None, None), |explain| (explain.id.as_deref(), explain.svg.as_ref()));
    let job = Job { args, id, svg, sink: Sink::new(args, explain), counts_headlines: args.stats };
    if let Some(theme) = args.theme.iter().find(|theme| theme.needs_scores() && args.engine.engine.is_none())
    {
        console::say(&console::warning(format_args!(
            "{} is told from scores, which --engine gives",
            theme.key()
        )));
    }
    let engines = Engines::start(&args.engine)?;
    let tagger = Tagger::new().play_out(args.lines.play_out).explain(tells_stories(args, explain.is_some()));
    let totals = job.run(|| Labeller::new(tagger.clone(), &args.engine, engines.as_ref()))?;
    Ok(totals.ending())
}

/// Whether the output shows a story, which takes as long to find as the labels.
fn tells_stories(args: &TagArgs, is_explain: bool) -> bool {
    match args.output.format() {
        To::Html => true,
        To::Csv => false,
        To::Text | To::Jsonl | To::Pgn => is_explain || args.output.explain,
    }
}

impl Job<'_> {
    fn run(mut self, labeller: impl Fn() -> Labeller + Sync) -> Result<Totals> {
        let TagArgs { lines, output: flags, .. } = self.args;
        let inputs = lines.fen.is_none().then(|| self.open_inputs()).transpose()?;
        if flags.format() == To::Csv
            && let Some(columns) = inputs.as_ref().and_then(Inputs::shared_columns)
        {
            self.sink = self.sink.keeping(columns);
        }
        let paths = inputs.as_ref().map_or(&[][..], Inputs::paths);
        let mut summary =
            Summary { picked: 0, stats: Stats::default(), page: page::of_files(paths), diagram: None };
        let mut output = Output::open(flags.file(), paths, Unfinished::Remove)?;
        let drawing =
            self.svg.map(|path| Output::open(output::file(path), paths, Unfinished::Remove)).transpose()?;
        output.write(&self.sink.header())?;

        let totals = match inputs {
            Some(inputs) => self.files(inputs, labeller, &mut output, &mut summary)?,
            None => self.one_line(labeller(), &mut output, &mut summary)?,
        };
        if let Some(id) = self.id.filter(|_| summary.picked == 0) {
            bail!("no record among {} has the id \"{}\"", counted(totals.records, "line"), printable(id));
        }
        if matches!(self.sink, Sink::Page) {
            page::write(&summary.page, &mut output)?;
        }
        output.finish()?;
        if let Some((mut drawing, diagram)) = drawing.zip(summary.diagram) {
            drawing.write(diagram.as_bytes())?;
            drawing.finish()?;
        }
        match self.args.stats {
            true if matches!(self.sink, Sink::Nothing) || flags.file().is_some() => {
                output::print(&summary.stats.table())?
            }
            true => console::say(&summary.stats.table()),
            false => {}
        }
        Ok(totals)
    }

    fn open_inputs(&self) -> Result<Inputs> {
        let (lines, has_engine) = (&self.args.lines, self.args.engine.engine.is_some());
        let batch_records = if has_engine { Some(1) } else { lines.play_out.then_some(PLAY_OUT_BATCH) };
        Inputs::open(
            &lines.files,
            lines.read_options(has_engine),
            batch_records.filter(|_| self.id.is_none()),
        )
    }

    fn one_line(&self, mut labeller: Labeller, output: &mut Output, summary: &mut Summary) -> Result<Totals> {
        let mut done = Done::default();
        self.tag(self.args.lines.record().into_iter(), &mut labeller, &mut done);
        output.write(&done.bytes)?;
        console::say(&done.messages);
        summary.add(done.gathered)?;
        Ok(Totals { records: done.records, errors: done.errors })
    }

    fn files(
        &mut self,
        inputs: Inputs,
        labeller: impl Fn() -> Labeller + Sync,
        output: &mut Output,
        summary: &mut Summary,
    ) -> Result<Totals> {
        let progress = Progress::new(inputs.bytes(), "line");
        let is_watched = progress.is_shown() && self.id.is_none();
        self.counts_headlines |= is_watched;
        let job = &*self;
        let worker = || {
            let mut labeller = labeller();
            move |batch: &Batch, done: &mut Done<Gathered>| {
                job.tag(batch.records(), &mut labeller, done);
            }
        };
        let totals = pipeline::run(inputs, job.args.output.threads(), (output, &progress), worker, |more| {
            summary.add(more)
        })?;
        drop(progress);
        if totals.records + totals.errors == 0 {
            console::say(&console::warning("the input holds no records"));
        } else if is_watched {
            console::say(&summary.stats.closing_count(totals, !job.args.theme.is_empty()));
        }
        Ok(totals)
    }

    /// Reads, tags and writes a group of records at a time, so that each stage's code stays in the cache.
    fn tag<'r>(
        &self,
        mut records: impl Iterator<Item = Record<'r>>,
        labeller: &mut Labeller,
        done: &mut Done<Gathered>,
    ) {
        let mut group = Vec::with_capacity(GROUP);
        loop {
            group.clear();
            group.extend(records.by_ref().take(GROUP));
            if group.is_empty() {
                return;
            }
            done.records += group.len() as u64;
            group.retain(|record| self.id.is_none_or(|id| has_id(record, id)));
            done.gathered.picked += group.len() as u64;
            let hints: Vec<_> = group.iter_mut().map(|record| labeller.hints(record)).collect();
            let lines: Vec<_> = group
                .iter()
                .zip(&hints)
                .filter_map(|(record, hints)| Some((record.line().ok()?, hints)))
                .collect();
            let verdicts = labeller.tagger.tag_all(&lines);
            let mut verdicts = verdicts.iter();
            for (record, hints) in group.iter().zip(&hints) {
                if let Err(error) = record.line() {
                    self.refuse(record, error, done);
                } else if let Some(verdict) = verdicts.next() {
                    self.write(record, verdict, (&labeller.tagger, hints), done);
                }
            }
        }
    }

    fn refuse(&self, record: &Record, error: &RecordError, done: &mut Done<Gathered>) {
        match record.place() {
            Some(place) => done.report(format_args!("{}: {error}", place.of(error))),
            None => done.report(error),
        }
        if self.args.theme.is_empty() {
            self.sink.write_error(record, error, (&mut done.bytes, &mut done.gathered.entries));
        }
    }

    fn write(
        &self,
        record: &Record,
        verdict: &Verdict,
        tagged_by: (&Tagger, &Hints),
        done: &mut Done<Gathered>,
    ) {
        if !self.args.theme.iter().all(|theme| verdict.has(theme.key())) {
            return;
        }
        self.sink.write(record, verdict, tagged_by, (&mut done.bytes, &mut done.gathered.entries));
        if self.counts_headlines {
            done.gathered.stats.add_headline(verdict);
        }
        if self.args.stats {
            done.gathered.stats.add_themes(record, verdict);
        }
        if self.svg.is_some() {
            done.gathered.diagrams.push(Diagram::new(verdict).to_string());
        }
    }
}

/// An id of the form `file:line` may be given without its folders, or as the line alone.
fn has_id(record: &Record, wanted: &str) -> bool {
    let id = record.id();
    let is_place = || record.place().is_some_and(|place| place.to_string() == id);
    id.strip_suffix(wanted)
        .is_some_and(|rest| rest.is_empty() || (rest.ends_with([':', '/', '\\']) && is_place()))
}
