//! Keeps the best of any number of items in order, in bounded memory.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, BufReader, BufWriter, Seek};
use std::iter;

/// How many bytes of items are held before they go to a temporary file.
const MEMORY: usize = 32 << 20;

/// How many files of one size are merged into one of the next, which bounds how many are open.
const FAN_IN: usize = 16;

/// Records are repetitive, and the quickest packing makes them a fifth of their size.
const PACKING_LEVEL: i32 = 1;

/// An item's rank, then its place in the input. No two items have the same.
pub(super) type Rank = (i64, u64);

type Sorted = Box<dyn Iterator<Item = io::Result<(Rank, String)>> + Send>;

pub(super) struct Sorter {
    limit: usize,
    memory: usize,
    held: BTreeMap<Rank, String>,
    held_bytes: usize,
    /// As many items as are wanted are known to rank no worse than this.
    bar: Option<Rank>,
    /// Sorted files, each with the number of merges that made it.
    files: Vec<(u32, File)>,
}

impl Sorter {
    pub(super) fn new(limit: usize) -> Sorter {
        Sorter { limit, memory: MEMORY, held: BTreeMap::new(), held_bytes: 0, bar: None, files: Vec::new() }
    }

    pub(super) fn could_take(&self, rank: Rank) -> bool {
        self.bar.is_none_or(|bar| rank < bar)
    }

    pub(super) fn push(&mut self, rank: Rank, item: String) -> io::Result<()> {
        if !self.could_take(rank) {
            return Ok(());
        }
        self.held_bytes += size(&item);
        self.held.insert(rank, item);
        if self.held.len() > self.limit {
            self.held_bytes -= self.held.pop_last().map_or(0, |(_, worst)| size(&worst));
        }
        if self.held.len() == self.limit {
            self.bar = self.held.keys().next_back().copied();
        }
        if self.held_bytes > self.memory { self.spill() } else { Ok(()) }
    }

    /// The items, the best first.
    pub(super) fn finish(self) -> io::Result<Sorted> {
        merged(self.files, self.held, self.limit)
    }

    fn spill(&mut self) -> io::Result<()> {
        let mut level = 0;
        let is_due = |files: &[(u32, File)], level| {
            files.iter().rev().take_while(|(own, _)| *own == level).count() == FAN_IN - 1
        };
        let mut due = Vec::new();
        while is_due(&self.files, level) {
            due.extend(self.files.drain(self.files.len() + 1 - FAN_IN..));
            level += 1;
        }
        self.held_bytes = 0;
        let file = write(merged(due, std::mem::take(&mut self.held), self.limit)?)?;
        self.files.push((level, file));
        Ok(())
    }
}

fn size(item: &String) -> usize {
    item.capacity() + size_of::<(Rank, String)>()
}

fn merged(files: Vec<(u32, File)>, held: BTreeMap<Rank, String>, limit: usize) -> io::Result<Sorted> {
    let mut runs = vec![(Box::new(held.into_iter().map(Ok)) as Sorted).peekable()];
    for (_, file) in files {
        runs.push(read(file)?.peekable());
    }
    let next = move || {
        // An error has no rank, so it comes first.
        let heads =
            runs.iter_mut().filter_map(|run| Some((run.peek()?.as_ref().ok().map(|head| head.0), run)));
        heads.min_by_key(|(rank, _)| *rank)?.1.next()
    };
    Ok(Box::new(iter::from_fn(next).take(limit)))
}

fn write(items: Sorted) -> io::Result<File> {
    let mut out = BufWriter::new(zstd::Encoder::new(tempfile::tempfile()?, PACKING_LEVEL)?);
    for item in items {
        serde_json::to_writer(&mut out, &item?)?;
    }
    out.into_inner()?.finish()
}

fn read(mut file: File) -> io::Result<Sorted> {
    file.rewind()?;
    let json = serde_json::Deserializer::from_reader(BufReader::new(zstd::Decoder::new(file)?));
    Ok(Box::new(json.into_iter().map(|item| Ok(item?))))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn item(place: u64) -> (Rank, String) {
        let rank = (place * 7919 % 101).cast_signed() - 50;
        ((rank, place), format!("\"{place}\"\n"))
    }

    #[test]
    fn the_best_come_out_in_order_however_little_is_held() {
        for (memory, limit) in [(MEMORY, 7), (MEMORY, usize::MAX), (400, usize::MAX), (400, 150), (400, 2)] {
            let mut sorter = Sorter { memory, ..Sorter::new(limit) };
            for (rank, item) in (0..1200).map(item) {
                sorter.push(rank, item).unwrap();
                assert!(sorter.held_bytes <= memory && sorter.files.len() < 3 * FAN_IN);
            }
            let mut expected: Vec<_> = (0..1200).map(item).collect();
            expected.sort();
            expected.truncate(limit);
            assert_eq!(sorter.finish().unwrap().map(Result::unwrap).collect::<Vec<_>>(), expected);
        }
    }

    #[test]
    fn once_it_is_full_only_a_better_rank_is_worth_making() {
        let mut sorter = Sorter::new(2);
        sorter.push((5, 0), String::new()).unwrap();
        assert!(sorter.could_take((9, 1)));
        sorter.push((7, 2), String::new()).unwrap();
        assert_eq!([(6, 3), (7, 1), (7, 3)].map(|rank| sorter.could_take(rank)), [true, true, false]);
    }
}
