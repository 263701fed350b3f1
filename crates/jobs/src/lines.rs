//! Some lines for one worker, whether they come from a file or from the job's caller.

use tactica_formats::{Batch, InputRecord};

pub(crate) trait Lines {
    /// What the user is to be told of how they were read.
    fn warning(&self) -> Option<String> {
        None
    }

    fn records(&self) -> impl Iterator<Item = InputRecord<'_>>;
}

impl Lines for Batch {
    fn warning(&self) -> Option<String> {
        Batch::warning(self)
    }

    fn records(&self) -> impl Iterator<Item = InputRecord<'_>> {
        Batch::records(self)
    }
}
