//! Special kinds of move among ours.

use tactica_motif::prelude::*;

use crate::{Convention, our_steps};

pub(crate) const ALL: &[Convention] = &[
    Convention {
        theme: Theme::convention("castling", "Castling", "We castle."),
        holds: |line| our_steps(line).any(|step| step.played.is_castle()),
    },
    Convention {
        theme: Theme::convention("enPassant", "En passant", "We capture en passant."),
        holds: |line| our_steps(line).any(|step| step.played.is_en_passant()),
    },
    Convention {
        theme: Theme::convention(
            "advancedPawn",
            "Advanced pawn",
            "A pawn of ours reaches its seventh or eighth rank.",
        ),
        holds: |line| {
            our_steps(line).any(|step| {
                step.role == Role::Pawn && line.us().relative_rank(step.to.rank()) >= Rank::Seventh
            })
        },
    },
    Convention {
        theme: Theme::convention(
            "discoveredCheck",
            "Discovered check",
            "A man other than the one we moved gives check. Castling with check counts.",
        ),
        holds: |line| our_steps(line).any(|step| step.checkers.without(step.to).any()),
    },
    Convention {
        theme: Theme::convention(
            "collinearMove",
            "Collinear move",
            "A line piece could take an enemy line piece that faces it, and slides along their common line \
             without capturing.",
        ),
        holds: |line| line.our_plies().any(|ply| is_collinear(line, ply)),
    },
];

fn is_collinear(line: &Analysis, ply: usize) -> bool {
    let (step, before) = (line.step(ply), line.before(ply));
    if step.is_capture() || !before.sliders().contains(step.from) {
        return false;
    }
    let mut facing = before.line_attackers(step.from, line.them()).into_iter();
    facing
        .any(|enemy| attacks::aligned(step.from, step.to, enemy) && before.keeps_king_safe(step.from, enemy))
}
