//! A file in memory.

use std::io::Cursor;
use std::sync::Arc;

use tactica_formats::{Batch, Input, ReadOptions};

use crate::step::{Fault, Progress, Step};

/// Games are held or counted before any is reviewed. So many are a lifetime of blitz, and a day's review.
const MOST_GAMES: u64 = 100_000;

pub(crate) struct File {
    name: String,
    bytes: Arc<[u8]>,
    options: ReadOptions,
}

impl File {
    pub(crate) fn new(name: String, bytes: Vec<u8>, options: ReadOptions) -> File {
        File { name, bytes: bytes.into(), options }
    }

    pub(crate) fn lines(&self) -> Result<Input<'static>, String> {
        self.open(&self.options)
    }

    pub(crate) fn games(&self) -> Result<Input<'static>, String> {
        let mut options = self.options.clone();
        options.games = true;
        self.open(&options)
    }

    pub(crate) fn size(&self) -> f64 {
        self.bytes.len() as f64
    }

    fn open(&self, options: &ReadOptions) -> Result<Input<'static>, String> {
        let bytes = Cursor::new(Arc::clone(&self.bytes));
        Input::from_reader(&self.name, bytes, options).map_err(|error| error.to_string())
    }
}

/// Passes on a batch's warning, and how far into a file of `size` bytes the reading is.
pub(crate) fn report(batch: &Batch, input: &Input, size: f64, step: &mut Step) {
    step.warnings.extend(batch.warning());
    step.progress = Some(Progress { done: input.bytes_read() as f64, total: size });
}

/// Adds the games of a batch to those `seen`, good or bad, and refuses a file that has too many.
pub(crate) fn count_games(batch: &Batch, seen: &mut u64) -> Result<(), Fault> {
    for (place, _) in batch.games() {
        *seen += 1;
        if *seen > MOST_GAMES {
            return Err(Fault::Input(format!(
                "{place}: the file has more than the limit of {MOST_GAMES} games"
            )));
        }
    }
    Ok(())
}
