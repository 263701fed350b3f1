//! Shares tasks out to threads, and takes their results in input order with bounded memory.
//!
//! Rayon's bridge from an iterator keeps no order, and its ordered `collect` holds every result.

use std::sync::mpsc::sync_channel;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread;

use crate::JobError;
use crate::error::Result;

/// How many results a thread may be ahead of the slowest batch.
const LEAD: usize = 4;

/// A panic in another worker ends the job in any case.
pub(crate) fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Maps items on `threads` threads, and gives the results to `take` in the items' order.
///
/// Whichever thread is free reads the next item, so reading overlaps with the others' work. As it does, it
/// queues the channel on which the result will come. That queue keeps the order, and its bound the memory.
pub(crate) fn in_order<I, R: Send, W: FnMut(I) -> R>(
    items: impl Iterator<Item = I> + Send,
    threads: usize,
    worker: impl Fn() -> W + Sync,
    mut take: impl FnMut(R) -> Result<()>,
) -> Result<()> {
    let threads = threads.min(items.size_hint().1.unwrap_or(usize::MAX));
    if threads <= 1 {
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
                .map_err(|cause| JobError::System { action: "start so many threads".to_owned(), cause })?;
        }
        // A promise is broken only by a worker that panics, and the scope then panics too.
        queue.into_iter().try_for_each(|promise| take(promise.recv().map_err(|_| JobError::Stopped)?))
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
        let take =
            |number: u64| if number < 100 { Ok(()) } else { Err(JobError::Refused("full".to_owned())) };
        assert_eq!(in_order(0.., 3, || |number| number, take).unwrap_err().to_string(), "full");
    }
}
