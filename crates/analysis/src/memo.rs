//! Keeps a fact about a ply that several detectors ask for.

use std::cell::Cell;

/// Room for every move of ours in nearly every puzzle. Later moves share the slots.
const SLOTS: usize = 4;

/// One kind of fact, for each of our recent moves.
#[derive(Debug)]
pub(crate) struct Memo<T: Copy>([Cell<(usize, T)>; SLOTS]);

impl<T: Copy + Default> Memo<T> {
    #[inline]
    pub(crate) fn new() -> Memo<T> {
        Memo(std::array::from_fn(|_| Cell::new((usize::MAX, T::default()))))
    }

    #[inline]
    pub(crate) fn get(&self, ply: usize, compute: impl FnOnce() -> T) -> T {
        let slot = &self.0[ply / 2 % SLOTS];
        if slot.get().0 != ply {
            slot.set((ply, compute()));
        }
        slot.get().1
    }
}
