//! Puts the records of each batch to a choice: each line is screened, tagged only if it could be written, and then
//! written in its turn or held for its place in the order.

use std::borrow::Cow;
use std::sync::atomic::Ordering;
use std::sync::mpsc::{Receiver, Sender, channel};

use tactica::Line;
use tactica_formats::InputRecord;
use tactica_record::{Failure, Replayed};
use tactica_render::WhyNot;

use super::ChoiceError;
use super::chooser::Chooser;
use super::pick::Pick;
use crate::error::Result;
use crate::inputs::Piece;
use crate::order::locked;
use crate::run::{Done, Run, Shared};
use crate::sink::{Share, Sink};

/// A line's place in the input is its batch's number, followed by so many bits for its own.
const BATCH_BITS: u32 = 20;

/// What became of a record. Whatever lies beyond the limit is as if it had not been read, however far the threads
/// had got, so nothing is counted or reported before the batch's turn.
enum Fate {
    PassedOver,
    Kept(Box<Pick>),
    Failed(String),
    /// A source of which nothing can be read.
    Refused(String),
    Warning(String),
    /// The moments of another game follow.
    Game,
}

/// Brings the number of lines that are still wanted from one batch to the next.
type Baton = (Receiver<u64>, Sender<u64>);

impl Chooser {
    /// As [`Run::work`], with workers that put each record to a [`Sieve`].
    pub(crate) fn run<T, W: FnMut(T, &mut Sieve, &Shared, &mut Done)>(
        self,
        run: &mut Run,
        mut pieces: impl Iterator<Item = Piece<T>> + Send,
        hire: impl Fn() -> W + Sync,
    ) -> Result<()> {
        let (chooser, (first, mut last)) = (&self, channel());
        let _ = first.send(self.limit);
        let takes_turns = self.limit < u64::MAX && !self.criteria.reorders();
        let (mut batches, mut reached) = (0.., 0);
        let tasks = std::iter::from_fn(move || {
            if chooser.room.load(Ordering::Relaxed) == 0 || locked(&chooser.sorter).is_err() {
                return None;
            }
            let task = match pieces.next()? {
                Piece::Task(task, position) => {
                    reached = position;
                    Ok(task)
                }
                Piece::Refused(message) => Err(message),
            };
            let baton = if takes_turns {
                let (onward, next) = channel();
                Some((std::mem::replace(&mut last, next), onward))
            } else {
                None
            };
            Some(Piece::Task((task, batches.next()?, baton), reached))
        });
        run.work(tasks, || {
            let mut work = hire();
            move |(task, batch, baton): (Result<T, String>, u64, Option<Baton>),
                  shared: &Shared,
                  done: &mut Done| {
                let mut sieve = Sieve { chooser, first: batch << BATCH_BITS, fates: Vec::new(), kept: 0 };
                match task {
                    Ok(task) => work(task, &mut sieve, shared, done),
                    Err(message) => sieve.fates.push(Fate::Refused(message)),
                }
                sieve.settle(baton, shared, done);
            }
        })?;
        locked(&self.remarks).iter().for_each(|remark| run.watcher.warning(remark));
        if self.criteria.reorders() { self.write_sorted(run) } else { Ok(()) }
    }
}

/// Takes the records of one batch, in order.
pub(crate) struct Sieve<'c> {
    chooser: &'c Chooser,
    /// The place in the input of its first record.
    first: u64,
    fates: Vec<Fate>,
    /// How many of the fates are lines to write.
    kept: u64,
}

impl Sieve<'_> {
    /// Whether the limit is reached, whatever the batches before it turn out to hold.
    pub(crate) fn is_full(&self) -> bool {
        self.kept >= self.chooser.room.load(Ordering::Relaxed)
    }

    /// Whether the next record is worth tagging.
    pub(crate) fn wants<'f>(
        &self,
        id: &str,
        line: Option<&Line>,
        field: impl Fn(&str) -> Option<Cow<'f, str>>,
    ) -> Result<bool, ChoiceError> {
        let Chooser { criteria, sorter, .. } = self.chooser;
        let best = criteria.screen(id, line, field)?;
        Ok(best
            .is_some_and(|rank| locked(sorter).as_ref().is_ok_and(|it| it.could_take((rank, self.place())))))
    }

    pub(crate) fn pass_over(&mut self) {
        self.fates.push(Fate::PassedOver);
    }

    pub(crate) fn fail(&mut self, message: String) {
        self.fates.push(Fate::Failed(message));
    }

    pub(crate) fn warn(&mut self, message: String) {
        self.fates.push(Fate::Warning(message));
    }

    pub(crate) fn start_game(&mut self) {
        self.fates.push(Fate::Game);
    }

    /// Judges a line that has its labels. After an error it is yet to be given its fate.
    pub(crate) fn offer(
        &mut self,
        record: Replayed,
        input: Option<&InputRecord>,
        why_not: Option<&WhyNot>,
        shared: &Shared,
    ) -> Result<(), ChoiceError> {
        let Chooser { criteria, sorter, remarks, is_of_moments, .. } = self.chooser;
        if let Some(remark) = criteria.remark(|name| record.field(name).map(Cow::Borrowed)) {
            locked(remarks).insert(remark);
        }
        let is_in_time = |rank| locked(sorter).as_ref().is_ok_and(|it| it.could_take((rank, self.place())));
        let Some(chosen) = criteria.judge(&record)?.filter(|chosen| is_in_time(chosen.rank)) else {
            self.pass_over();
            return Ok(());
        };
        let record = record.with(|record| record.changes = chosen.changes.or(record.changes.take()));
        let write = |sink: &Sink| {
            let mut share = Share::default();
            if matches!(sink, Sink::Bytes(_) | Sink::Explanations { .. }) && input.is_some() && !is_of_moments
            {
                sink.line(&record, input, why_not, &mut share);
            }
            share.bytes
        };
        let pick = Pick { written: shared.sinks.iter().map(write).collect(), record };
        if criteria.reorders() {
            let (stored, mut sorter) = (pick.stored(), locked(sorter));
            if let Ok(Err(cause)) = sorter.as_mut().map(|it| it.push((chosen.rank, self.place()), stored?)) {
                *sorter = Err(cause);
            }
            self.pass_over();
        } else {
            self.kept += 1;
            self.fates.push(Fate::Kept(Box::new(pick)));
        }
        Ok(())
    }

    /// How many records have met their fate.
    pub(crate) fn seen(&self) -> usize {
        self.fates.len()
    }

    fn place(&self) -> u64 {
        self.first + self.seen() as u64
    }

    /// Waits for the batches before it, and then counts, reports and writes as far as the limit.
    fn settle(self, baton: Option<Baton>, shared: &Shared, done: &mut Done) {
        let Sieve { chooser, fates, kept, .. } = self;
        let room = baton.map_or(u64::MAX, |(earlier, onward)| {
            // A batch drops its baton only if the job has failed.
            let room = earlier.recv().unwrap_or(0);
            chooser.room.fetch_min(room.saturating_sub(kept), Ordering::Relaxed);
            let _ = onward.send(room.saturating_sub(kept));
            room
        });
        let mut picks = Vec::new();
        for fate in fates {
            if picks.len() as u64 == room {
                break;
            }
            let is_sound = matches!(fate, Fate::PassedOver | Fate::Kept(_));
            done.counts.records += u64::from(is_sound || matches!(fate, Fate::Failed(_)));
            done.counts.labelled += u64::from(is_sound && !chooser.is_of_moments);
            match fate {
                Fate::PassedOver => {}
                Fate::Kept(pick) => picks.push(*pick),
                Fate::Failed(message) => {
                    let (place, cause) = message.split_once(": ").unwrap_or(("", &message));
                    done.fail_on_pages(&shared.sinks, &Failure::new(place, cause), message)
                }
                Fate::Refused(message) => done.report(message),
                Fate::Warning(message) => done.warn(message),
                Fate::Game => done.counts.labelled += 1,
            }
        }
        chooser.write(picks, shared, done);
    }
}
