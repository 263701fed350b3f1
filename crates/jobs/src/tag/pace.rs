//! Whether lines are tagged so quickly that saving them would only slow the job down.

use std::sync::atomic::{AtomicI64, Ordering};
use std::time::Instant;

/// The microseconds that it takes to save a line's result, or to read it back.
const SAVING: i64 = 30;

/// The microseconds that a job may lose to a cold start before it counts as slow.
const WARMING_UP: i64 = 50_000;

/// One line in so many is timed, since the clock takes a good part of a quick line's time.
const SAMPLE: usize = 16;

pub(super) enum Pace {
    Quick,
    Slow,
    /// With how many microseconds more saving would have taken than tagging has.
    Timed(AtomicI64),
}

impl Pace {
    pub(super) fn timed() -> Pace {
        Pace::Timed(AtomicI64::new(WARMING_UP))
    }

    pub(super) fn is_quick(&self) -> bool {
        match self {
            Pace::Quick => true,
            Pace::Slow => false,
            Pace::Timed(lead) => lead.load(Ordering::Relaxed) > 0,
        }
    }

    /// Starts the clock for the line at `index` of a batch, if that is timed.
    pub(super) fn start(&self, index: usize) -> Option<Instant> {
        if matches!(self, Pace::Timed(_)) && index.is_multiple_of(SAMPLE) {
            Some(Instant::now())
        } else {
            None
        }
    }

    pub(super) fn stop(&self, started: Option<Instant>) {
        if let (Pace::Timed(lead), Some(started)) = (self, started) {
            lead.fetch_add(
                SAMPLE as i64 * (SAVING - started.elapsed().as_micros() as i64),
                Ordering::Relaxed,
            );
        }
    }
}
