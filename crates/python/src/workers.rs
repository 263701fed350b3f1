//! Work on several threads, without the GIL, that Ctrl-C can stop.

use std::num::NonZeroUsize;
use std::sync::Mutex;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use pyo3::prelude::*;

/// How often Python is asked whether it was interrupted: too often to notice, too seldom to hold up its threads.
const POLL: Duration = Duration::from_millis(100);

/// The result of each job, in order. `hire` makes a worker for each of `threads`, by default all cores.
pub(crate) fn run<Job, Done: Send, Worker: FnMut(Job) -> Done>(
    py: Python<'_>,
    jobs: impl Iterator<Item = Job> + Send,
    threads: Option<NonZeroUsize>,
    hire: impl Fn() -> Worker + Sync,
) -> PyResult<Vec<Done>> {
    let most_jobs = jobs.size_hint().1.unwrap_or(usize::MAX);
    if most_jobs <= 1 {
        return Ok(py.detach(|| jobs.map(hire()).collect()));
    }
    let threads = threads.or_else(|| thread::available_parallelism().ok()).map_or(1, NonZeroUsize::get);
    let jobs = Mutex::new(jobs.enumerate());
    let next_job = || jobs.lock().ok()?.next();
    py.detach(|| {
        thread::scope(|scope| {
            // When we return early the receiver goes, and each worker stops after the job that it has.
            let (sender, receiver) = mpsc::channel();
            for _ in 0..threads.min(most_jobs) {
                let (sender, hire) = (sender.clone(), &hire);
                thread::Builder::new().spawn_scoped(scope, move || {
                    let mut worker = hire();
                    while let Some((index, job)) = next_job()
                        && sender.send((index, worker(job))).is_ok()
                    {}
                })?;
            }
            drop(sender);
            let (mut results, mut polled) = (Vec::new(), Instant::now());
            loop {
                match receiver.recv_timeout(POLL) {
                    Err(RecvTimeoutError::Disconnected) => break,
                    received => results.extend(received),
                }
                if polled.elapsed() >= POLL {
                    Python::attach(|py| py.check_signals())?;
                    polled = Instant::now();
                }
            }
            results.sort_unstable_by_key(|(index, _)| *index);
            Ok(results.into_iter().map(|(_, done)| done).collect())
        })
    })
}
