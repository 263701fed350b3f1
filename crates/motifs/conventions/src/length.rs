//! How many moves we make, and whether they mate.

use tactica_motif::prelude::*;

use crate::convention::{Convention, Test};

pub(crate) const ALL: &[Convention] = &[
    Convention {
        theme: Theme::convention("mateIn1", "Mate in 1", "We mate in one.").shown_by(
            "Lichess puzzle 004zI",
            "2q3k1/4br2/6pQ/1p1n2p1/7P/1P4P1/1B2PP2/6K1 w - - 0 28",
            "Qh8#",
        ),
        holds: Test::Line(|line| mate_in(line) == 1),
    },
    Convention {
        theme: Theme::convention("mateIn2", "Mate in 2", "We mate in two.").shown_by(
            "Lichess puzzle 009uB",
            "3br1kr/7p/4p1pQ/P5P1/1B5P/P6q/5R2/6K1 w - - 2 36",
            "Rf8+ Rxf8 Qxf8#",
        ),
        holds: Test::Line(|line| mate_in(line) == 2),
    },
    Convention {
        theme: Theme::convention("mateIn3", "Mate in 3", "We mate in three.").shown_by(
            "Lichess puzzle 001wR",
            "6nr/p4p1p/k1p5/1p6/1QN5/2P1P3/4KPqP/8 w - - 0 27",
            "Qa5+ Kb7 Nd6+ Kb8 Qd8#",
        ),
        holds: Test::Line(|line| mate_in(line) == 3),
    },
    Convention {
        theme: Theme::convention("mateIn4", "Mate in 4", "We mate in four.").shown_by(
            "Lichess puzzle 0306X",
            "3r1k2/5ppp/2R5/1B2Q3/8/4BP2/PPP3qP/2K5 b - - 0 23",
            "Qh1+ Bg1 Qxg1+ Bf1 Qxf1+ Qe1 Qxe1#",
        ),
        holds: Test::Line(|line| mate_in(line) == 4),
    },
    Convention {
        theme: Theme::convention("mateIn5", "Mate in 5 or more", "We mate in five or more.").shown_by(
            "Lichess puzzle 41csM",
            "8/p4pQ1/1p5P/3PpN2/1n2k3/1P3q2/P1P2P2/1K6 b - - 0 36",
            "Qd1+ Kb2 Qxc2+ Ka3 Qxa2+ Kxb4 Qa5+ Kc4 Qc5#",
        ),
        holds: Test::Line(|line| mate_in(line) >= 5),
    },
    Convention {
        theme: Theme::convention("oneMove", "One move", "We make one move.").shown_by(
            "Lichess puzzle 0MJEf",
            "8/8/1p2k3/pP1p2p1/P1pP2Pp/2K1Pb1P/8/5B2 b - - 6 46",
            "Bd1",
        ),
        holds: Test::Line(|line| line.our_plies().len() == 1),
    },
    Convention {
        theme: Theme::convention("short", "Short", "We make two moves.").shown_by(
            "Lichess puzzle 00DBP",
            "5kr1/pp1b1p2/4p2p/2KpP2B/5P2/P5R1/7P/8 w - - 5 35",
            "Rxg8+ Kxg8 Kd6",
        ),
        holds: Test::Line(|line| line.our_plies().len() == 2),
    },
    Convention {
        theme: Theme::convention("long", "Long", "We make three moves.").shown_by(
            "Lichess puzzle 000VW",
            "r4r2/1p3pkp/p7/3R1p1Q/3P4/8/P1q2P2/3R2K1 w - - 0 26",
            "Rc5 Qe4 Qg5+ Kh8 Qf6+",
        ),
        holds: Test::Line(|line| line.our_plies().len() == 3),
    },
    Convention {
        theme: Theme::convention("veryLong", "Very long", "We make four moves or more.").shown_by(
            "Lichess puzzle 01Ovv",
            "R2r2k1/4qppp/8/1Q6/1p1P4/1P4P1/K1P4P/5R2 b - - 0 31",
            "Rxa8+ Kb2 Qa7 Qxb4 Qa2+ Kc3 Rc8+",
        ),
        holds: Test::Line(|line| line.our_plies().len() >= 4),
    },
];

/// 0 if we do not mate.
fn mate_in(line: &Analysis) -> usize {
    line.mating_ply().map_or(0, |ply| ply / 2 + 1)
}
