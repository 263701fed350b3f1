//! How far ahead a line that does not mate leaves us, where a score is known.

use tactica_analysis::Score;
use tactica_motif::prelude::*;

use crate::convention::{Convention, Test};

pub(crate) const ALL: &[Convention] = &[
    Convention {
        theme: Theme::convention(
            "crushing",
            "Crushing",
            "The line does not mate, and leaves us more than six pawns ahead.",
        )
        .shown_by(
            "Lichess puzzle 00TXF",
            "3R4/6pk/2r2p1p/p1N1P3/1p3P2/1Pb4P/6P1/6K1 w - - 2 34",
            "e6 Rxe6 Nxe6",
        )
        .needing_scores(),
        holds: Test::Line(|line| lead(line).is_some_and(|lead| lead > CRUSHING)),
    },
    Convention {
        theme: Theme::convention(
            "advantage",
            "Advantage",
            "The line does not mate, and leaves us more than two pawns ahead, up to six.",
        )
        .shown_by(
            "Lichess puzzle 00DBP",
            "5kr1/pp1b1p2/4p2p/2KpP2B/5P2/P5R1/7P/8 w - - 5 35",
            "Rxg8+ Kxg8 Kd6",
        )
        .needing_scores(),
        holds: Test::Line(|line| lead(line).is_some_and(|lead| lead > ADVANTAGE && lead <= CRUSHING)),
    },
    Convention {
        theme: Theme::convention(
            "equality",
            "Equality",
            "The line does not mate, and leaves neither side more than two pawns ahead.",
        )
        .shown_by(
            "Lichess puzzle 2WGZ4",
            "4r1bk/1RR2r2/p5p1/3pqp2/7P/5QP1/5P1K/8 w - - 1 43",
            "Rxf7 Bxf7 Rxf7",
        )
        .needing_scores(),
        holds: Test::Line(|line| lead(line).is_some_and(|lead| (-ADVANTAGE..=ADVANTAGE).contains(&lead))),
    },
];

/// Lichess's bound for a crushing lead, in centipawns.
const CRUSHING: i32 = 600;
/// Lichess's bound for an advantage, in centipawns.
const ADVANTAGE: i32 = 200;

fn lead(line: &Analysis) -> Option<i32> {
    match line.scores().advantage.filter(|_| line.mating_ply().is_none())? {
        Score::Centipawns(lead) => Some(lead),
        Score::Mates(_) => Some(i32::MAX),
        Score::Mated(_) => None,
    }
}
