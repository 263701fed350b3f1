//! `tactica tag`.

use anyhow::Result;
use tactica_formats::{Batch, Record, Writer};

use crate::Ending;
use crate::args::{TagArgs, To};
use crate::console::{self, Progress, counted};
use crate::engine::Engines;
use crate::inputs::Inputs;
use crate::labeller::Labeller;
use crate::output::{self, Output, Unfinished};
use crate::pipeline::{self, Done, Totals};
use crate::stats::Stats;

/// Playing a line out takes a thousand times as long as tagging it, so its batches are smaller.
const PLAY_OUT_BATCH: usize = 16;

/// What is done with each record.
struct Job<'a> {
    args: &'a TagArgs,
    /// `None` if only the table is wanted.
    writer: Option<Writer>,
    counts_headlines: bool,
}

pub fn run(args: &TagArgs) -> Result<Ending> {
    let engines = Engines::start(&args.engine)?;
    let labeller = || Labeller::new(&args.lines, &args.engine, engines.as_ref());
    let only_stats = args.stats && args.output.to.is_none() && args.output.output.is_none();
    let writer = (!only_stats).then(|| args.output.writer());
    let job = Job { args, writer, counts_headlines: args.stats };
    let (totals, stats) = match args.lines.record() {
        Some(record) => job.one_line(record, labeller())?,
        None => job.files(labeller)?,
    };
    match args.stats {
        true if only_stats || args.output.file().is_some() => output::print(&stats.table())?,
        true => console::say(&stats.table()),
        false => {}
    }
    Ok(if totals.errors == 0 { Ending::Complete } else { Ending::Partial })
}

impl Job<'_> {
    fn one_line(self, mut record: Record, mut labeller: Labeller) -> Result<(Totals, Stats)> {
        let mut output = Output::open(self.args.output.file(), &[], Unfinished::Remove)?;
        let mut done = Done { bytes: self.header(), ..Done::default() };
        self.tag(&mut record, &mut labeller, &mut done);
        output.write(&done.bytes)?;
        output.finish()?;
        console::say(&done.messages);
        Ok((Totals { records: done.records, errors: done.errors }, done.gathered))
    }

    fn files(mut self, labeller: impl Fn() -> Labeller + Sync) -> Result<(Totals, Stats)> {
        let TagArgs { lines, output: flags, engine, .. } = self.args;
        let has_engine = engine.engine.is_some();
        let batch_records = if has_engine { Some(1) } else { lines.play_out.then_some(PLAY_OUT_BATCH) };
        let inputs = Inputs::open(&lines.files, lines.read_options(has_engine), batch_records)?;
        if flags.format() == To::Csv
            && let Some(columns) = inputs.shared_columns()
        {
            self.writer = self.writer.map(|writer| writer.keeping(columns));
        }
        let mut output = Output::open(flags.file(), inputs.paths(), Unfinished::Remove)?;
        output.write(&self.header())?;
        let (progress, mut stats) = (Progress::new(inputs.bytes(), "line"), Stats::default());
        self.counts_headlines |= progress.is_shown();

        let job = &self;
        let worker = || {
            let mut labeller = labeller();
            move |batch: &Batch, done: &mut Done<Stats>| {
                batch.records().for_each(|mut record| job.tag(&mut record, &mut labeller, done));
            }
        };
        let gather = |more| {
            stats.merge(more);
            Ok(())
        };
        let totals = pipeline::run(inputs, flags.threads(), (&mut output, &progress), worker, gather)?;
        output.finish()?;
        if progress.is_shown() {
            drop(progress);
            console::say(&self.closing_count(totals, &stats));
        } else if totals.records + totals.errors == 0 {
            console::say(&console::warning("the input holds no records"));
        }
        Ok((totals, stats))
    }

    fn header(&self) -> Vec<u8> {
        let mut header = Vec::new();
        self.writer.iter().for_each(|writer| writer.write_header(&mut header));
        header
    }

    #[inline]
    fn tag(&self, record: &mut Record, labeller: &mut Labeller, done: &mut Done<Stats>) {
        done.records += 1;
        let hints = labeller.hints(record);
        let line = match record.line() {
            Ok(line) => line,
            Err(error) => {
                match record.place() {
                    Some(place) => done.report(format_args!("{}: {error}", place.of(error))),
                    None => done.report(error),
                }
                if let Some(writer) = self.writer.as_ref().filter(|_| self.args.theme.is_empty()) {
                    writer.write_error(record, error, &mut done.bytes);
                }
                return;
            }
        };
        let verdict = labeller.tagger.tag_with(line, &hints);
        if !self.args.theme.iter().all(|theme| verdict.has(theme.key())) {
            return;
        }
        if let Some(writer) = &self.writer {
            writer.write(record, &verdict, &mut done.bytes);
        }
        if self.counts_headlines {
            done.gathered.add_headline(&verdict);
        }
        if self.args.stats {
            done.gathered.add_themes(record, &verdict);
        }
    }

    fn closing_count(&self, totals: Totals, stats: &Stats) -> String {
        let mut count = counted(totals.records, "line");
        if !self.args.theme.is_empty() {
            count += &format!(", {} kept", indicatif::HumanCount(stats.lines()));
        }
        count += &format!(", {}.", counted(totals.errors, "error"));
        match stats.top_headlines() {
            top if top.is_empty() => format!("{count}\n"),
            top => format!("{count} Top headlines: {top}.\n"),
        }
    }
}
