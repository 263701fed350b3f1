//! Where the enemy king stands, and how we go after it.

use tactica_motif::prelude::*;

use crate::convention::{Convention, Test};

pub(crate) const ALL: &[Convention] = &[
    Convention {
        theme: Theme::convention(
            "attackingF2F7",
            "Attack on f2 or f7",
            "We capture on f7 or f2, beside a king that is still on its home square.",
        )
        .shown_by(
            "Lichess puzzle 1tQaK",
            "rbk5/pp6/2p1N3/8/2P5/4P2P/PPP3r1/3RKR2 b - - 1 31",
            "Bg3+ Rf2 Bxf2+",
        ),
        holds: Test::AnyMove(attacks_the_f_pawn),
    },
    Convention {
        theme: Theme::convention(
            "exposedKing",
            "Exposed king",
            "The enemy king starts on its first three ranks with no pawn beside or before it, and we check \
             on a move that is neither our first nor our last.",
        )
        .shown_by(
            "Lichess puzzle 01ZHr",
            "4k2R/2p1p3/4p2Q/3p4/3P2P1/1p2P3/1Pn5/3KNq2 b - - 5 34",
            "Kd7 Qh4 Nxe3+ Kd2 Nc4+",
        ),
        holds: Test::AnyMove(exposes_the_king),
    },
    Convention {
        theme: Theme::convention(
            "kingsideAttack",
            "Kingside attack",
            "With 20 or more men on the board and the enemy king at home on the g- or h-file, we check, and \
             play mostly near that corner.",
        )
        .shown_by(
            "Lichess puzzle 01vUA",
            "r5k1/p1pN1r1p/1p2pppP/8/8/2B5/PPP3b1/2K2R1R w - - 2 24",
            "Nxf6+ Rxf6 Bxf6",
        ),
        holds: Test::Line(|line| storms(line, File::H, File::G..=File::H, LEAST_KINGSIDE_MEN)),
    },
    Convention {
        theme: Theme::convention(
            "queensideAttack",
            "Queenside attack",
            "With 18 or more men on the board and the enemy king at home on the a-, b- or c-file, we check, \
             and play mostly near that corner.",
        )
        .shown_by(
            "Lichess puzzle pck03",
            "8/1p1k2p1/p4p2/n2p1Pp1/1PpP2P1/N1P4P/P7/2K5 b - b3 0 28",
            "cxb3 axb3 Nxb3+",
        ),
        holds: Test::Line(|line| storms(line, File::A, File::A..=File::C, LEAST_QUEENSIDE_MEN)),
    },
];

fn attacks_the_f_pawn(line: &Analysis, ply: usize) -> bool {
    let square = |file, rank| Square::from_coords(file, line.us().relative_rank(rank));
    let step = line.step(ply);
    step.to == square(File::F, Rank::Seventh)
        && step.is_capture()
        && line.after(ply).king(line.them()).square == square(File::E, Rank::Eighth)
}

fn exposes_the_king(line: &Analysis, ply: usize) -> bool {
    if ply == 0 || line.is_our_last(ply) || !line.step(ply).is_check() {
        return false;
    }
    let (board, them) = (line.before(0), line.them());
    let king = board.king(them).square;
    let depth = |square: Square| them.relative_rank(square.rank());
    let mut pawns = (attacks::king_attacks(king) & board.by_piece(them.pawn())).into_iter();
    depth(king) <= Rank::Third && pawns.all(|pawn| depth(pawn) < depth(king))
}

/// Lichess's bound: with fewer men on the board, play near the king is no attack on its wing.
const LEAST_KINGSIDE_MEN: usize = 20;
/// Lichess's bound for the other wing.
const LEAST_QUEENSIDE_MEN: usize = 18;
/// A capture this close to the corner is part of the attack.
const NEAR: u32 = 3;
/// A move that lands this far from the corner is about something else.
const FAR: u32 = 5;
/// One check alone is no attack.
const LEAST_TALLY: i32 = 2;

fn storms(line: &Analysis, edge: File, wing: std::ops::RangeInclusive<File>, least_men: usize) -> bool {
    let (board, home) = (line.before(0), line.them().backrank());
    let king = board.king(line.them()).square;
    let our_steps = || line.our_plies().map(|ply| line.step(ply));
    let tally = |step: &tactica_replay::Step| {
        let distance = step.to.distance(Square::from_coords(edge, home));
        i32::from(step.is_check()) + i32::from(step.is_capture() & (distance <= NEAR))
            - i32::from(distance >= FAR)
    };
    (king.rank() == home) & wing.contains(&king.file()) & (board.occupied().count() >= least_men)
        && our_steps().map(tally).sum::<i32>() >= LEAST_TALLY
        && our_steps().any(|step| step.is_check())
}
