//! Positions for the tests that hold a quick way against a plain one.

use shakmaty::{Chess, Position};

/// Every position of 300 random games, the same on each run.
pub(crate) fn positions() -> impl Iterator<Item = Chess> {
    (1..=300_usize).flat_map(|mut random| {
        std::iter::successors(Some(Chess::default()), move |position| {
            let legal = position.legal_moves();
            random = random.wrapping_mul(1_103_515_245).wrapping_add(12_345) % (1 << 31);
            let goes_on = position.fullmoves().get() < 100 && !legal.is_empty();
            if goes_on {
                Some(tactica_board::position::after(position, legal[(random >> 8) % legal.len()]))
            } else {
                None
            }
        })
    })
}
