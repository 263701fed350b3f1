//! How many moves we make, and whether they mate.

use tactica_motif::prelude::*;

use crate::Convention;

pub(crate) const ALL: &[Convention] = &[
    Convention {
        theme: Theme::convention("mateIn1", "Mate in 1", "We mate in one."),
        holds: |line| mate_in(line) == 1,
    },
    Convention {
        theme: Theme::convention("mateIn2", "Mate in 2", "We mate in two."),
        holds: |line| mate_in(line) == 2,
    },
    Convention {
        theme: Theme::convention("mateIn3", "Mate in 3", "We mate in three."),
        holds: |line| mate_in(line) == 3,
    },
    Convention {
        theme: Theme::convention("mateIn4", "Mate in 4", "We mate in four."),
        holds: |line| mate_in(line) == 4,
    },
    Convention {
        theme: Theme::convention("mateIn5", "Mate in 5 or more", "We mate in five or more."),
        holds: |line| mate_in(line) >= 5,
    },
    Convention {
        theme: Theme::convention("oneMove", "One move", "We make one move."),
        holds: |line| line.our_plies().len() == 1,
    },
    Convention {
        theme: Theme::convention("short", "Short", "We make two moves."),
        holds: |line| line.our_plies().len() == 2,
    },
    Convention {
        theme: Theme::convention("long", "Long", "We make three moves."),
        holds: |line| line.our_plies().len() == 3,
    },
    Convention {
        theme: Theme::convention("veryLong", "Very long", "We make four moves or more."),
        holds: |line| line.our_plies().len() >= 4,
    },
];

/// 0 if we do not mate.
fn mate_in(line: &Analysis) -> usize {
    line.mating_ply().map_or(0, |ply| ply / 2 + 1)
}
