//! What the workers of a job that makes a choice share, and the writing of the lines that they pick.

use tactica_choice::Criteria;

use std::collections::BTreeSet;
use std::io;
use std::sync::Mutex;
use std::sync::atomic::AtomicU64;

use super::Filter;
use super::pick::Pick;
use super::sorter::{Item, Rank, Sorter};
use crate::error::Result;
use crate::inputs::Piece;
use crate::order::locked;
use crate::run::{Done, Run, Shared, is_of_one_game};
use crate::{Job, JobError};

/// How many sorted lines a thread writes at a time.
const SORTED_BATCH: usize = 64;

pub(crate) struct Chooser {
    pub(super) criteria: Criteria,
    filter: Filter,
    pub(super) limit: u64,
    /// Whether the lines are moments, which are written by the game.
    pub(super) is_of_moments: bool,
    /// No more lines than this are still wanted, if they are written in the order of the input.
    pub(super) room: AtomicU64,
    pub(super) sorter: Mutex<io::Result<Sorter>>,
    pub(super) remarks: Mutex<BTreeSet<&'static str>>,
}

impl Chooser {
    pub(crate) fn new(job: &Job, criteria: Criteria, is_of_moments: bool) -> Chooser {
        let limit = job.choice.limit.map_or(u64::MAX, Into::into);
        Chooser {
            criteria,
            filter: Filter::of(job),
            limit,
            is_of_moments,
            room: AtomicU64::new(limit),
            sorter: Mutex::new(Ok(Sorter::new(limit.try_into().unwrap_or(usize::MAX)))),
            remarks: Mutex::default(),
        }
    }

    pub(super) fn write_sorted(&self, run: &mut Run) -> Result<()> {
        let failed = |cause| JobError::System { action: "sort in a temporary file".to_owned(), cause };
        let sorter = std::mem::replace(&mut *locked(&self.sorter), Ok(Sorter::new(0)));
        let mut sorted = sorter.and_then(Sorter::finish).map_err(failed)?;
        let fault = Mutex::new(None);
        let fail = |cause| *locked(&fault) = Some(cause);
        let batches = std::iter::from_fn(|| {
            let batch =
                sorted.by_ref().take(SORTED_BATCH).collect::<io::Result<Vec<_>>>().map_err(fail).ok()?;
            if batch.is_empty() { None } else { Some(Piece::Task(batch, u64::MAX)) }
        });
        run.work(batches, || {
            |batch: Vec<(Rank, Item)>, shared: &Shared, done: &mut Done| {
                let picks = batch.into_iter().filter_map(|(_, item)| Pick::read(item).map_err(fail).ok());
                self.write(picks.collect(), shared, done);
            }
        })?;
        locked(&fault).take().map_or(Ok(()), |cause| Err(failed(cause)))
    }

    pub(super) fn write(&self, mut picks: Vec<Pick>, shared: &Shared, done: &mut Done) {
        picks.retain(|pick| self.filter.admit_record(&pick.record, &mut done.counts));
        if self.is_of_moments {
            let moments: Vec<_> = picks.into_iter().map(|pick| pick.record).collect();
            let games = moments.chunk_by(is_of_one_game);
            return games.for_each(|game| done.add_game(&shared.sinks, game.to_vec(), None, None));
        }
        for Pick { record, written } in picks {
            for ((sink, share), bytes) in shared.sinks.iter().zip(&mut done.shares).zip(written) {
                if bytes.is_empty() {
                    sink.line(&record, None, None, share);
                } else {
                    share.items += 1;
                    share.bytes.extend(bytes);
                }
            }
        }
    }
}
