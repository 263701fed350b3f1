//! Keeps a fact about a move that several detectors ask for.

use std::cell::Cell;

/// One kind of fact, by a key. Four slots are room for every move of ours in nearly every puzzle, and later moves share them.
#[derive(Debug)]
pub(crate) struct Memo<T: Copy, const SLOTS: usize = 4>([Cell<(u32, T)>; SLOTS]);

impl<T: Copy + Default, const SLOTS: usize> Memo<T, SLOTS> {
    #[inline(always)]
    pub(crate) fn new() -> Self {
        Memo(std::array::from_fn(|_| Cell::new((u32::MAX, T::default()))))
    }

    /// The fact about the move at `ply`.
    #[inline(always)]
    pub(crate) fn get(&self, ply: usize, compute: impl FnOnce() -> T) -> T {
        self.keep(ply / 2, ply as u32, compute)
    }

    /// The fact about the moves at two plies.
    #[inline(always)]
    pub(crate) fn get_pair(&self, first: usize, second: usize, compute: impl FnOnce() -> T) -> T {
        self.keep(first / 2 * 4 + second / 2, (first << 16 | second) as u32, compute)
    }

    #[inline(always)]
    fn keep(&self, slot: usize, key: u32, compute: impl FnOnce() -> T) -> T {
        let slot = &self.0[slot % SLOTS];
        if slot.get().0 != key {
            slot.set((key, compute()));
        }
        slot.get().1
    }
}
