//! Work on every core.

use std::num::NonZero;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::{panic, thread};

/// What `work` gives for each item, in their order. Each thread has its own state, which `start` makes.
pub fn map<Item: Sync, State, Done: Send>(
    items: &[Item],
    start: impl Fn() -> State + Sync,
    work: impl Fn(&mut State, &Item) -> Done + Sync,
) -> Vec<Done> {
    let next = AtomicUsize::new(0);
    let take_turns = || {
        let (mut state, mut done) = (start(), Vec::new());
        loop {
            let index = next.fetch_add(1, Ordering::Relaxed);
            let Some(item) = items.get(index) else { return done };
            done.push((index, work(&mut state, item)));
        }
    };
    let cores = thread::available_parallelism().map_or(1, NonZero::get);
    let mut done: Vec<_> = thread::scope(|scope| {
        let threads: Vec<_> = (0..cores).map(|_| scope.spawn(take_turns)).collect();
        threads
            .into_iter()
            .flat_map(|thread| thread.join().unwrap_or_else(|cause| panic::resume_unwind(cause)))
            .collect()
    });
    done.sort_by_key(|&(index, _)| index);
    done.into_iter().map(|(_, done)| done).collect()
}

#[test]
fn every_item_is_done_once_and_keeps_its_place() {
    let items = Vec::from_iter(0..1000);
    assert_eq!(map(&items, || 2, |factor, item| *factor * item), Vec::from_iter((0..2000).step_by(2)));
}
