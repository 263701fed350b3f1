//! A line that has been chosen, and the form in which it waits to be sorted.

use std::io;

use tactica_record::Replayed;

use super::sorter::Item;

/// A line that is to be written, with the bytes for each output that needs the input to make them.
pub(super) struct Pick {
    pub(super) record: Replayed,
    pub(super) written: Vec<Vec<u8>>,
}

impl Pick {
    pub(super) fn stored(mut self) -> io::Result<Item> {
        self.written.push(serde_json::to_vec(&self.record)?);
        Ok(self.written)
    }

    pub(super) fn read(mut written: Item) -> io::Result<Pick> {
        Ok(Pick { record: serde_json::from_slice(&written.pop().unwrap_or_default())?, written })
    }
}
