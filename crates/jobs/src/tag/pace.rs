//! Whether lines are tagged so quickly that saving them would only slow the job down.

use std::sync::atomic::{AtomicI64, Ordering};
use std::time::Instant;

/// The microseconds that it takes to save a line's result, or to read it back.
const SAVING: i64 = 30;

/// The microseconds that a job may lose to a cold start before it counts as slow.
const WARMING_UP: i64 = 50_000;

/// How many microseconds more saving would have taken than tagging has. `None` for a job that is known to be slow.
pub(super) struct Pace(Option<AtomicI64>);

impl Pace {
    pub(super) fn new(may_be_quick: bool) -> Pace {
        Pace(may_be_quick.then(|| AtomicI64::new(WARMING_UP)))
    }

    pub(super) fn is_quick(&self) -> bool {
        self.0.as_ref().is_some_and(|lead| lead.load(Ordering::Relaxed) > 0)
    }

    /// Times the tagging of so many lines.
    pub(super) fn time<T>(&self, lines: usize, tag: impl FnOnce() -> T) -> T {
        let Some(lead) = &self.0 else { return tag() };
        let started = Instant::now();
        let tagged = tag();
        lead.fetch_add(lines as i64 * SAVING - started.elapsed().as_micros() as i64, Ordering::Relaxed);
        tagged
    }
}
