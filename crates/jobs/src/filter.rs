//! Puts the records of each batch to a choice: each line is screened, tagged only if it could be written, and then
//! written in its turn or held for its place in the order.

mod model;
mod sorter;

use std::borrow::Cow;
use std::collections::BTreeSet;
use std::io;
use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering};

use tactica_choice::{ChoiceError, Criteria};
use tactica_engine::Engine;
use tactica_formats::InputRecord;
use tactica_record::{Failure, Replayed};
use tactica_render::WhyNot;

use self::sorter::{Rank, Sorter};
use crate::convert::is_of_one_game;
use crate::error::Result;
use crate::inputs::Piece;
use crate::order::locked;
use crate::run::{Done, Run, Share, Sink};
use crate::{Job, JobError};

/// A line's place in the input is its batch's number, followed by so many bits for its own.
const BATCH_BITS: u32 = 20;

/// How many sorted lines a thread writes at a time.
const SORTED_BATCH: usize = 64;

/// A line that is to be written, with the text for each output that needs the input to make it.
type Pick = (Replayed, Vec<String>);

/// What became of a record. Whatever lies beyond the limit is as if it had not been read, however far the threads
/// had got, so nothing is counted or reported before the batch's turn.
pub(crate) enum Fate {
    PassedOver,
    Kept(Box<Pick>),
    /// With the message for the watcher.
    Failed(String),
    /// The moments of another game follow.
    Game,
}

/// What the workers of a job that makes a choice share.
pub(crate) struct Chooser {
    criteria: Criteria,
    /// Whether the lines are moments, which are written by the game.
    is_of_moments: bool,
    /// No more lines than this are still wanted, if they are written in the order of the input.
    room: AtomicU64,
    sorter: Mutex<io::Result<Sorter>>,
    remarks: Mutex<BTreeSet<&'static str>>,
}

impl Chooser {
    pub(crate) fn new(job: &Job, criteria: Criteria, is_of_moments: bool) -> Chooser {
        let limit = job.choice.limit.map_or(u64::MAX, Into::into);
        let sorter = Mutex::new(Ok(Sorter::new(limit.try_into().unwrap_or(usize::MAX))));
        Chooser { criteria, is_of_moments, room: AtomicU64::new(limit), sorter, remarks: Mutex::default() }
    }

    /// As [`Run::work`], with workers that put each record to a [`Sieve`].
    pub(crate) fn run<T>(
        &self,
        run: &mut Run,
        mut pieces: impl Iterator<Item = Piece<T>> + Send,
        work: impl Fn(T, &mut Sieve, &mut dyn Engine, &mut Done) + Sync,
    ) -> Result<()> {
        let is_over = || self.room() == 0 || locked(&self.sorter).is_err();
        let pieces = std::iter::from_fn(move || if is_over() { None } else { pieces.next() });
        let sift = |task, engine: &mut dyn Engine, done: &mut Done| {
            let first = (done.number as u64) << BATCH_BITS;
            let mut sieve = Sieve { chooser: self, first, fates: Vec::new(), kept: 0 };
            work(task, &mut sieve, engine, done);
            sieve.fates
        };
        run.work_then(pieces, sift, |fates, done| self.settle(fates, done))?;
        locked(&self.remarks).iter().for_each(|remark| run.watcher.warning(remark));
        if self.criteria.reorders() { self.write_sorted(run) } else { Ok(()) }
    }

    fn room(&self) -> u64 {
        self.room.load(Ordering::Relaxed)
    }

    /// Counts, reports and writes a batch whose turn has come, as far as the limit.
    fn settle(&self, fates: Vec<Fate>, done: &mut Done) {
        if self.room() == 0 {
            return done.notices.clear();
        }
        let mut picks = Vec::new();
        for fate in fates {
            let is_sound = matches!(fate, Fate::PassedOver | Fate::Kept(_));
            done.counts.records += u64::from(!matches!(fate, Fate::Game));
            done.counts.labelled += u64::from(is_sound && !self.is_of_moments);
            match fate {
                Fate::PassedOver => {}
                Fate::Kept(pick) => picks.push(*pick),
                Fate::Failed(message) => {
                    let (place, cause) = message.split_once(": ").unwrap_or(("", &message));
                    done.fail_on_pages(&Failure::new(place, cause), message)
                }
                Fate::Game => done.counts.labelled += 1,
            }
            if picks.len() as u64 == self.room() {
                break;
            }
        }
        self.room.fetch_sub(picks.len() as u64, Ordering::Relaxed);
        self.write(picks, done);
    }

    fn write_sorted(&self, run: &mut Run) -> Result<()> {
        let failed = |cause| JobError::System { action: "sort in a temporary file".to_owned(), cause };
        let sorter = std::mem::replace(&mut *locked(&self.sorter), Ok(Sorter::new(0)));
        let mut sorted = sorter.and_then(Sorter::finish).map_err(failed)?;
        let fault = Mutex::new(None);
        let fail = |cause| *locked(&fault) = Some(cause);
        let batches = std::iter::from_fn(|| {
            let batch =
                sorted.by_ref().take(SORTED_BATCH).collect::<io::Result<Vec<_>>>().map_err(fail).ok()?;
            if batch.is_empty() { None } else { Some(Piece::last(batch)) }
        });
        let read = |(_, json): (Rank, String)| serde_json::from_str(&json).map_err(|it| fail(it.into())).ok();
        run.work(batches, |batch, _, done| self.write(batch.into_iter().filter_map(read).collect(), done))?;
        match locked(&fault).take() {
            Some(cause) => Err(failed(cause)),
            None => Ok(()),
        }
    }

    fn write(&self, mut picks: Vec<Pick>, done: &mut Done) {
        picks.retain(|(record, _)| done.admit_record(record));
        if self.is_of_moments {
            let moments: Vec<_> = picks.into_iter().map(|(record, _)| record).collect();
            return moments.chunk_by(is_of_one_game).for_each(|game| done.moments(game.to_vec(), None, None));
        }
        for (record, written) in picks {
            for ((sink, share), text) in done.outputs().zip(written) {
                if text.is_empty() {
                    sink.line(&record, None, None, share);
                } else {
                    share.items += 1;
                    share.bytes.extend(text.into_bytes());
                }
            }
        }
    }
}

/// Takes the records of one batch, in order.
pub(crate) struct Sieve<'c> {
    chooser: &'c Chooser,
    /// The place in the input of its first record.
    first: u64,
    pub(crate) fates: Vec<Fate>,
    /// How many of the fates are lines to write.
    kept: u64,
}

impl Sieve<'_> {
    /// Whether the limit is reached, whatever the batches before it turn out to hold.
    pub(crate) fn is_full(&self) -> bool {
        self.kept >= self.chooser.room()
    }

    /// Whether the next record is worth tagging.
    pub(crate) fn wants(&self, input: &InputRecord) -> Result<bool, ChoiceError> {
        let best = self.chooser.criteria.screen(&input.id(), input.line().ok(), |name| input.field(name))?;
        Ok(best.is_some_and(|rank| self.is_in_time(rank)))
    }

    /// The fate of the next record, which has its labels.
    pub(crate) fn judge(
        &mut self,
        record: Replayed,
        input: Option<&InputRecord>,
        why_not: Option<&WhyNot>,
        done: &Done,
    ) -> Result<Fate, ChoiceError> {
        let Chooser { criteria, sorter, remarks, .. } = self.chooser;
        if let Some(remark) = criteria.remark(|name| record.field(name).map(Cow::Borrowed)) {
            locked(remarks).insert(remark);
        }
        let Some(chosen) = criteria.judge(&record)?.filter(|chosen| self.is_in_time(chosen.rank)) else {
            return Ok(Fate::PassedOver);
        };
        let record = record.with(|record| record.changes = chosen.changes.or(record.changes.take()));
        let write = |sink: &Sink| {
            let mut share = Share::default();
            if matches!(sink, Sink::Bytes(_) | Sink::Explanations { .. }) && input.is_some() {
                sink.line(&record, input, why_not, &mut share);
            }
            String::from_utf8_lossy(&share.bytes).into_owned()
        };
        let written = done.shared.sinks.iter().map(write).collect();
        let pick: Pick = (record, written);
        if !criteria.reorders() {
            self.kept += 1;
            return Ok(Fate::Kept(Box::new(pick)));
        }
        let (json, mut sorter) = (serde_json::to_string(&pick), locked(sorter));
        if let Ok(Err(cause)) = sorter.as_mut().map(|it| it.push(self.ranked(chosen.rank), json?)) {
            *sorter = Err(cause);
        }
        Ok(Fate::PassedOver)
    }

    fn is_in_time(&self, rank: i64) -> bool {
        locked(&self.chooser.sorter).as_ref().is_ok_and(|sorter| sorter.could_take(self.ranked(rank)))
    }

    fn ranked(&self, rank: i64) -> Rank {
        (rank, self.first + self.fates.len() as u64)
    }
}

#[cfg(doctest)]
#[doc = include_str!("../../../docs/choosing.md")]
struct Manual;
