//! A job's sources as one stream of batches.

use std::collections::VecDeque;

use tactica_formats::{Batch, Columns, Input, InputFormat, ReadOptions};

use crate::error::{Result, refuse};
use crate::watcher::go_on;
use crate::{Job, JobError, Source, Watcher};

/// One step through the work.
pub(crate) enum Piece<T> {
    /// Something to work on, and how many bytes into all the sources it reaches.
    Task(T, u64),
    /// The message for a source of which nothing can be read.
    Refused(String),
}

/// The sources of a job. One is open at a time.
pub(crate) struct Inputs {
    sources: Vec<Source>,
    options: ReadOptions,
    wanted: Wanted,
    /// The index of the next source to open.
    next: usize,
    current: Option<Input<'static>>,
    bytes_before: u64,
    refused: VecDeque<String>,
}

/// Records that hold their labels.
pub(crate) const STORED: Wanted = Wanted { batch_records: None, stored: true };

/// What a job asks of each source.
#[derive(Clone, Copy, Default)]
pub(crate) struct Wanted {
    /// The most records in a batch. Slow work is shared out better in small ones.
    pub(crate) batch_records: Option<usize>,
    /// Whether it must be JSON Lines, the one format that stores all of a record.
    pub(crate) stored: bool,
}

impl Inputs {
    /// Opens the first source that can be read, and fails if none can.
    pub(crate) fn open(sources: &[Source], options: &ReadOptions, wanted: Wanted) -> Result<Inputs> {
        if sources.is_empty() {
            refuse!("there is nothing to read");
        }
        let (sources, options, refused) = (sources.to_vec(), options.clone(), VecDeque::new());
        let mut inputs =
            Inputs { sources, options, wanted, next: 0, current: None, bytes_before: 0, refused };
        inputs.open_next();
        if inputs.current.is_none() {
            refuse!("{}", Vec::from(inputs.refused).join("\n       "));
        }
        Ok(inputs)
    }

    /// The columns of the inputs, if all are sheets with the same ones. A later stream cannot be looked into.
    pub(crate) fn shared_columns(&self) -> Option<&Columns> {
        let columns = self.current.as_ref()?.columns()?;
        let agrees = |source: &Source| {
            !source.is_stream()
                && self.open_one(source).ok().is_none_or(|input| input.columns() == Some(columns))
        };
        if self.sources[self.next..].iter().all(agrees) { Some(columns) } else { None }
    }

    /// How many bytes into all the sources the batches so far reach.
    pub(crate) fn bytes_read(&self) -> u64 {
        self.bytes_before + self.current.as_ref().map_or(0, Input::bytes_read)
    }

    fn open_one(&self, source: &Source) -> Result<Input<'static>, String> {
        let input = source.open(&self.options)?;
        if self.wanted.stored && input.format() != InputFormat::Jsonl && source.size() != Some(0) {
            return Err(format!(
                "{}: only JSON Lines holds the evidence for its labels; `tactica tag` labels these lines afresh",
                tactica_record::printable(&source.name())
            ));
        }
        Ok(self.wanted.batch_records.into_iter().fold(input, Input::in_batches_of))
    }

    fn open_next(&mut self) {
        self.bytes_before += self.current.take().map_or(0, |input| input.bytes_read());
        while self.current.is_none() && self.next < self.sources.len() {
            match self.open_one(&self.sources[self.next]) {
                Ok(input) => self.current = Some(input),
                Err(error) => self.refused.push_back(error),
            }
            self.next += 1;
        }
        self.note_undecoded();
    }

    fn note_undecoded(&self) {
        if let Some(place) = self.current.as_ref().and_then(Input::undecoded) {
            self.sources[self.next - 1].undecoded.get_or_init(|| place.to_string());
        }
    }
}

impl Job<'_> {
    /// Runs `look`, after which the sources can be read once more, even those that are streams.
    pub(crate) fn beforehand<T>(&mut self, look: impl FnOnce(&Self) -> Result<T>) -> Result<T> {
        let kept = self.sources.iter_mut().try_for_each(Source::keep_for_rereading);
        kept.map_err(JobError::writing("a temporary file"))?;
        let seen = look(self);
        self.sources.iter().for_each(Source::stop_keeping);
        seen
    }

    /// Gives `look` each batch and its number, until it finds something. What cannot be read is passed over, for the
    /// job itself to report.
    pub(crate) fn scan<T>(
        &self,
        wanted: Wanted,
        watcher: &mut dyn Watcher,
        mut look: impl FnMut(usize, &Batch) -> Option<T>,
    ) -> Result<Option<T>> {
        for (number, piece) in Inputs::open(&self.sources, &self.read, wanted)?.enumerate() {
            go_on(watcher, 0, 0)?;
            if let Piece::Task(batch, _) = piece
                && let Some(found) = look(number, &batch)
            {
                return Ok(Some(found));
            }
        }
        Ok(None)
    }
}

impl Iterator for Inputs {
    type Item = Piece<Batch>;

    fn next(&mut self) -> Option<Piece<Batch>> {
        loop {
            if let Some(error) = self.refused.pop_front() {
                return Some(Piece::Refused(error));
            }
            let input = self.current.as_mut()?;
            match input.next() {
                Some(batch) => {
                    self.note_undecoded();
                    return Some(Piece::Task(batch, self.bytes_read()));
                }
                None => self.open_next(),
            }
        }
    }
}
