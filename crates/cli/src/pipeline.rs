//! Shares batches out to threads, and takes their results in input order with bounded memory.

use std::num::NonZero;
use std::sync::mpsc::sync_channel;
use std::sync::{Mutex, PoisonError};
use std::thread;

use anyhow::{Context, Result};
use tactica_formats::Batch;

use crate::Ending;
use crate::args::OutputArgs;
use crate::console::{self, Progress};
use crate::inputs::{Inputs, Piece};
use crate::output::Output;

/// How many results a thread may be ahead of the slowest batch.
const LEAD: usize = 4;

impl OutputArgs {
    pub fn threads(&self) -> usize {
        self.threads.map_or_else(|| thread::available_parallelism().map_or(1, NonZero::get), usize::from)
    }
}

/// What a worker made of one batch.
#[derive(Default)]
pub struct Done<T> {
    /// For the output.
    pub bytes: Vec<u8>,
    /// For standard error.
    pub messages: String,
    pub records: u64,
    pub errors: u64,
    /// Whatever else the job gathers.
    pub gathered: T,
}

impl<T> Done<T> {
    pub fn report(&mut self, error: impl std::fmt::Display) {
        self.messages += &console::error(error);
        self.errors += 1;
    }
}

/// The counts of a whole job.
#[derive(Default, Clone, Copy)]
pub struct Totals {
    pub records: u64,
    pub errors: u64,
}

impl Totals {
    pub fn ending(self) -> Ending {
        if self.errors == 0 { Ending::Complete } else { Ending::Partial }
    }
}

/// Runs a job: each thread makes a worker and puts batches through it, and this thread writes the results.
pub fn run<T: Default + Send, W: FnMut(&Batch, &mut Done<T>)>(
    inputs: Inputs,
    threads: usize,
    (output, progress): (&mut Output, &Progress),
    worker: impl Fn() -> W + Sync,
    mut gather: impl FnMut(T) -> Result<()>,
) -> Result<Totals> {
    let spare_buffers = Mutex::new(Vec::new());
    let spares = || spare_buffers.lock().unwrap_or_else(PoisonError::into_inner);
    let make_worker = || {
        let mut work = worker();
        move |piece| {
            let mut done = Done { bytes: spares().pop().unwrap_or_default(), ..Done::default() };
            match piece {
                Piece::Batch(batch, position) => {
                    done.messages.extend(batch.warning().map(console::warning));
                    work(&batch, &mut done);
                    (done, Some(position))
                }
                Piece::Refused(error) => {
                    done.report(error);
                    (done, None)
                }
            }
        }
    };
    let (mut totals, shares_screen) = (Totals::default(), output.is_terminal());
    in_order(inputs, threads, make_worker, |(mut done, position)| {
        match shares_screen {
            true => progress.aside(|| output.write(&done.bytes))?,
            false => output.write(&done.bytes)?,
        }
        if !done.messages.is_empty() {
            progress.aside(|| console::say(&done.messages));
        }
        totals = Totals { records: totals.records + done.records, errors: totals.errors + done.errors };
        position.into_iter().for_each(|position| progress.set(totals.records, position));
        done.bytes.clear();
        spares().push(done.bytes);
        gather(done.gathered)
    })?;
    Ok(totals)
}

/// Maps items on `threads` threads, and gives the results to `take` in the items' order.
///
/// Whichever thread is free reads the next item, so reading overlaps with the others' work. As it does, it
/// queues the channel on which the result will come. That queue keeps the order, and its bound the memory.
fn in_order<I, R: Send, W: FnMut(I) -> R>(
    items: impl Iterator<Item = I> + Send,
    threads: usize,
    worker: impl Fn() -> W + Sync,
    mut take: impl FnMut(R) -> Result<()>,
) -> Result<()> {
    if threads == 1 {
        return items.map(worker()).try_for_each(take);
    }
    let (promises, queue) = sync_channel(threads * LEAD);
    let items = Mutex::new(items.fuse());
    thread::scope(|scope| {
        let queue = queue;
        for promises in std::iter::repeat_n(promises, threads) {
            let (items, worker) = (&items, &worker);
            let next = move || {
                let mut items = items.lock().ok()?;
                let (item, (result, promise)) = (items.next()?, sync_channel(1));
                promises.send(promise).ok().map(|()| (item, result))
            };
            let work = move || {
                let mut work = worker();
                while let Some((item, result)) = next() {
                    // If nobody waits for it any more, the next promise is refused too.
                    let _ = result.send(work(item));
                }
            };
            thread::Builder::new()
                .spawn_scoped(scope, work)
                .context("cannot start a thread; lower --threads")?;
        }
        queue.into_iter().try_for_each(|promise| take(promise.recv().context("a worker has failed")?))
    })
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::{AtomicUsize, Ordering};

    use super::*;

    #[test]
    fn results_keep_their_order_and_reading_stays_close_behind() {
        let (read, mut taken) = (AtomicUsize::new(0), Vec::new());
        let items = (0..5000).inspect(|_| _ = read.fetch_add(1, Ordering::SeqCst));
        let take = |square: usize| {
            assert!(read.load(Ordering::SeqCst) <= taken.len() + 3 * LEAD + 2);
            taken.push(square);
            Ok(())
        };
        in_order(items, 3, || |number: usize| number * number, take).unwrap();
        assert_eq!(taken, (0..5000).map(|number| number * number).collect::<Vec<_>>());
    }

    #[test]
    fn a_failure_to_write_stops_an_endless_input() {
        let take = |number: u64| if number < 100 { Ok(()) } else { Err(anyhow::anyhow!("full")) };
        assert_eq!(in_order(0.., 3, || |number| number, take).unwrap_err().to_string(), "full");
    }
}
