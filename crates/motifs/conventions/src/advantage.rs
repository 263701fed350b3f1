//! How far ahead a line that does not mate leaves us, where a score is known.

use tactica_analysis::Score;
use tactica_motif::prelude::*;

use crate::Convention;

pub(crate) const ALL: &[Convention] = &[
    Convention {
        theme: Theme::convention(
            "crushing",
            "Crushing",
            "The line does not mate, and leaves us more than six pawns ahead.",
        )
        .needing_scores(),
        holds: |line| lead(line).is_some_and(|lead| lead > CRUSHING),
    },
    Convention {
        theme: Theme::convention(
            "advantage",
            "Advantage",
            "The line does not mate, and leaves us more than two pawns ahead, up to six.",
        )
        .needing_scores(),
        holds: |line| lead(line).is_some_and(|lead| lead > ADVANTAGE && lead <= CRUSHING),
    },
    Convention {
        theme: Theme::convention(
            "equality",
            "Equality",
            "The line does not mate, and leaves neither side more than two pawns ahead.",
        )
        .needing_scores(),
        holds: |line| lead(line).is_some_and(|lead| (-ADVANTAGE..=ADVANTAGE).contains(&lead)),
    },
];

/// Lichess's bounds, in centipawns.
const CRUSHING: i32 = 600;
const ADVANTAGE: i32 = 200;

fn lead(line: &Analysis) -> Option<i32> {
    match line.scores().advantage.filter(|_| line.mating_ply().is_none())? {
        Score::Centipawns(lead) => Some(lead),
        Score::Mates(_) => Some(i32::MAX),
        Score::Mated(_) => None,
    }
}
