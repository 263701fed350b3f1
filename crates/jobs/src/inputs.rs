//! A job's sources as one stream of batches.

use tactica_formats::{Batch, Columns, Input, ReadOptions};

use crate::error::{Result, refuse};
use crate::watcher::{Notice, go_on};
use crate::{Job, JobError, Source, Watcher};

/// One step through the work.
pub(crate) struct Piece<T = Batch> {
    /// `None` for a source of which nothing can be read.
    pub(crate) task: Option<T>,
    /// What the user is to be told of how it was read.
    pub(crate) notices: Vec<Notice>,
    /// How many bytes into all the sources it reaches.
    pub(crate) reach: u64,
}

impl<T> Piece<T> {
    /// Work that comes after all the reading.
    pub(crate) fn last(task: T) -> Piece<T> {
        Piece { task: Some(task), notices: Vec::new(), reach: u64::MAX }
    }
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
    refused: Vec<String>,
}

/// What a job asks of each source.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Wanted {
    Any,
    /// At most so many records in a batch. Slow work is shared out better in small ones.
    InBatchesOf(usize),
    /// JSON Lines, the one format that stores all of a record.
    Stored,
}

impl Inputs {
    /// Opens the first source that can be read, and fails if none can.
    pub(crate) fn open(sources: &[Source], options: &ReadOptions, wanted: Wanted) -> Result<Inputs> {
        if sources.is_empty() {
            refuse!("there is nothing to read");
        }
        let (sources, mut options, refused) = (sources.to_vec(), options.clone(), Vec::new());
        options.stored = wanted == Wanted::Stored;
        let mut inputs =
            Inputs { sources, options, wanted, next: 0, current: None, bytes_before: 0, refused };
        inputs.open_next();
        if inputs.current.is_none() {
            refuse!("{}", inputs.refused.join("\n       "));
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

    fn open_one(&self, source: &Source) -> Result<Input<'static>, String> {
        let input = source.open(&self.options)?;
        match self.wanted {
            Wanted::InBatchesOf(records) => Ok(input.in_batches_of(records)),
            _ => Ok(input),
        }
    }

    fn open_next(&mut self) {
        self.bytes_before += self.current.take().map_or(0, |input| input.bytes_read());
        while self.current.is_none() && self.next < self.sources.len() {
            match self.open_one(&self.sources[self.next]) {
                Ok(input) => self.current = Some(input),
                Err(error) => self.refused.push(error),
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
            if let Some(batch) = piece.task
                && let Some(found) = look(number, &batch)
            {
                return Ok(Some(found));
            }
        }
        Ok(None)
    }
}

impl Iterator for Inputs {
    type Item = Piece;

    fn next(&mut self) -> Option<Piece> {
        while self.refused.is_empty() {
            let input = self.current.as_mut()?;
            if let Some(batch) = input.next() {
                let reach = self.bytes_before + input.bytes_read();
                self.note_undecoded();
                let notices = Vec::from_iter(batch.warning().map(Notice::Warning));
                return Some(Piece { task: Some(batch), notices, reach });
            }
            self.open_next();
        }
        let notices = self.refused.drain(..).map(Notice::Error).collect();
        Some(Piece { task: None, notices, reach: self.bytes_before })
    }
}
