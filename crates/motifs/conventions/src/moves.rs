//! Special kinds of move among ours.

use tactica_motif::prelude::*;

use crate::convention::{Convention, Test};

pub(crate) const ALL: &[Convention] = &[
    Convention {
        theme: Theme::convention("castling", "Castling", "We castle.").shown_by(
            "Lichess puzzle IwIEF",
            "4k2r/p1Q2pp1/4b1pq/8/8/2P3P1/P6P/3RR1K1 b k - 0 21",
            "Qxh2+ Kf1 O-O",
        ),
        holds: Test::AnyMove(|line, ply| line.step(ply).played.is_castle()),
    },
    Convention {
        theme: Theme::convention("enPassant", "En passant", "We capture en passant.").shown_by(
            "Lichess puzzle 2Ggez",
            "5r1k/6p1/7p/p7/1pP5/1P6/Pq1Q1PPP/3R2K1 b - c3 0 31",
            "bxc3 Qe3 c2",
        ),
        holds: Test::AnyMove(|line, ply| line.step(ply).played.is_en_passant()),
    },
    Convention {
        theme: Theme::convention(
            "advancedPawn",
            "Advanced pawn",
            "A pawn of ours reaches its seventh or eighth rank.",
        )
        .shown_by(
            "Lichess puzzle 00vZ1",
            "2r3k1/6p1/R3p1r1/8/P2PPp2/2P2P1p/2R3P1/6K1 b - - 0 36",
            "Rb8 Kh2 hxg2",
        ),
        holds: Test::AnyMove(|line, ply| {
            let step = line.step(ply);
            (step.role == Role::Pawn) & (line.us().relative_rank(step.to.rank()) >= Rank::Seventh)
        }),
    },
    Convention {
        theme: Theme::convention(
            "discoveredCheck",
            "Discovered check",
            "A man other than the one we moved gives check. Castling with check counts.",
        )
        .shown_by(
            "Lichess puzzle 9uOu3",
            "5k2/8/3p1p2/1q5p/1pP3r1/5Q2/1P1N1PPP/5KR1 b - c3 0 25",
            "bxc3+ Ke1 cxd2+",
        ),
        holds: Test::AnyMove(|line, ply| line.step(ply).checkers.without(line.step(ply).to).any()),
    },
    Convention {
        theme: Theme::convention(
            "collinearMove",
            "Collinear move",
            "A line piece could take an enemy line piece that faces it, and slides along their common line \
             without capturing.",
        )
        .shown_by(
            "Lichess puzzle 3aWAl",
            "8/2pk3p/6p1/p1p5/P1P1pP2/1P1r3P/4K1P1/1R6 w - - 0 32",
            "Rd1 Rd4 Rd2",
        ),
        holds: Test::AnyMove(is_collinear),
    },
];

fn is_collinear(line: &Analysis, ply: usize) -> bool {
    let (step, before) = (line.step(ply), line.before(ply));
    let is_anyone_there =
        attacks::ray(step.from, step.to).intersects(before.sliders() & before.by_color(line.them()));
    if step.is_capture() | !before.sliders().contains(step.from) | !is_anyone_there {
        return false;
    }
    let mut facing = before.line_attackers(step.from, line.them()).into_iter();
    facing
        .any(|enemy| attacks::aligned(step.from, step.to, enemy) && before.keeps_king_safe(step.from, enemy))
}
