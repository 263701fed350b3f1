//! Lines into records.

use tactica_engine::{Analyst, Engine};
use tactica_formats::{Batch, Input, InputRecord, OutputFormat, Writer};

use crate::file::{File, report};
use crate::settings::Settings;
use crate::step::{Fault, Step, Work};

/// The lines of a file, one in each step.
pub(crate) struct Lines {
    input: Input<'static>,
    size: f64,
    /// The line in hand, which stays while the engine is awaited.
    batch: Option<Batch>,
    settings: Settings,
}

impl Lines {
    pub(crate) fn new(file: &File, settings: Settings) -> Result<Lines, String> {
        // A bad option is refused even if the file has no line.
        settings.tagger()?;
        Ok(Lines { input: file.lines()?.in_batches_of(1), size: file.size(), batch: None, settings })
    }
}

impl Work for Lines {
    fn advance(&mut self, engine: &mut dyn Engine, step: &mut Step) -> Result<(), Fault> {
        self.batch = self.batch.take().or_else(|| self.input.next());
        let Some(batch) = &self.batch else {
            step.done = true;
            return Ok(());
        };
        batch.records().try_for_each(|record| tag(record, &self.settings, engine, step))?;
        report(batch, &self.input, self.size, step);
        self.batch = None;
        Ok(())
    }
}

/// A bad record of a file is a result, and one that stands alone is a fault.
pub(crate) fn tag(
    mut record: InputRecord,
    settings: &Settings,
    engine: &mut dyn Engine,
    step: &mut Step,
) -> Result<(), Fault> {
    let tagger = settings.tagger().map_err(Fault::Input)?;
    let mut analyst = Analyst::new(engine).nodes(settings.nodes().unwrap_or(Analyst::DEFAULT_NODES));
    let hints = if settings.has_engine() { record.hints_by(&mut analyst, &tagger)? } else { record.hints() };
    let writer = Writer::new(OutputFormat::Jsonl).explain(settings.explains());
    match (record.line(), record.place()) {
        (Ok(line), _) => step.write(|out| writer.write(&record, &tagger.tag_with(line, &hints), out)),
        (Err(error), Some(place)) => step.refuse(&record.id(), place, error),
        (Err(error), None) => return Err(error.into()),
    }
    Ok(())
}
