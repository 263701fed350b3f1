//! What a job tells its caller while it runs.

use std::ops::ControlFlow;
use std::path::PathBuf;

use crate::JobError;
use crate::error::Result;

/// Hears from a job, on the thread that started it and in the order of the input.
pub trait Watcher {
    /// Something that lost no record.
    fn warning(&mut self, message: &str);

    /// A record or a file that could not be read, with its place and the cause. The job goes on.
    fn error(&mut self, message: &str);

    /// The work begins, on so many bytes of input if that is known.
    fn started(&mut self, _bytes: Option<u64>) {}

    /// So many records are done, which reach so many bytes into the input. A `Break` stops the job.
    fn progress(&mut self, _records: u64, _bytes: u64) -> ControlFlow<()> {
        ControlFlow::Continue(())
    }

    /// The last record is done. What remains is to finish the outputs.
    fn ended(&mut self) {}

    /// Calls `write`, which writes to a terminal, with any progress bar out of its way.
    fn aside(&mut self, write: &mut dyn FnMut()) {
        write();
    }

    /// Tells what would stay behind if the process ended now.
    fn opened(&mut self, _file: Unfinished) {}
}

/// What a job has under way.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum Unfinished {
    /// Part of an output, which is of no use.
    Draft(PathBuf),
    /// Part of an output, which holds whole games and can be read as it is.
    Games(PathBuf),
    /// The work done so far, from which the same job goes on. The file is there once it has a result.
    Journal(PathBuf),
    /// Work on a stream that goes to no file, and so is saved nowhere.
    Stream,
}

/// Tells a watcher how far the work is, and fails if it says to stop.
pub(crate) fn go_on(watcher: &mut dyn Watcher, records: u64, bytes: u64) -> Result<()> {
    if watcher.progress(records, bytes).is_break() { Err(JobError::Stopped) } else { Ok(()) }
}

/// What a watcher is to be told when its turn comes.
pub(crate) enum Notice {
    Warning(String),
    Error(String),
}
