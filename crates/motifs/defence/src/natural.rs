//! The moves that a player would look at first, and what becomes of them.

use std::cmp::Reverse;

use shakmaty::{Chess, Move};
use tactica_analysis::spoils;
use tactica_motif::prelude::*;

/// With more natural moves than this to choose from, none of them is the one that a player would ask about.
const MOST_ALTERNATIVES: usize = 8;

/// Our legal first moves, other than the line's, that do not simply put a man where it is lost. The greediest
/// come first, in an order that is the same for both colours.
pub(crate) fn alternatives(line: &Analysis) -> Vec<Move> {
    let is_sensible = |other: &Move| {
        other.promotion().is_none_or(|role| role == Role::Queen)
            && other
                .from()
                .is_some_and(|from| other.is_castle() || line.before(0).exchange(from, other.to()) >= 0)
    };
    let facing = |square: Square| line.us().fold_wb(square, square.flip_vertical());
    let others = line.position(0).legal_moves().into_iter().filter(|&other| other != line.step(0).played);
    let mut others: Vec<_> = others.filter(is_sensible).collect();
    others.sort_by_key(|&other| (Reverse(spoils(other)), facing(other.to()), other.from().map(facing)));
    others
}

/// One of the `natural` moves that loses, provided that each of the others loses too or misses what the line wins.
pub(crate) fn refuted(line: &Analysis, natural: &[Move]) -> Option<Branch> {
    if natural.len() > MOST_ALTERNATIVES {
        return None;
    }
    // Where the line takes a man and keeps it, to take the same man and be left with nothing is a loss too.
    let loss = |other: Move| {
        if other.to() == line.step(0).to { spoils(other) - WORTHWHILE } else { -WORTHWHILE }.min(0)
    };
    if let &[only] = natural {
        return line.failed_try(0, only, loss(only));
    }
    let missed = first_gain(line).map(|payoff| line.won(0, payoff) - WORTHWHILE);
    let mut loser = None;
    for &other in natural {
        let to = other.castling_side().map_or(other.to(), |side| side.king_to(line.us()));
        let beats = |pawns: i32| line.wins_at_least(&line.before(0), 0, other.from()?, to, pawns + 1);
        if !beats(loss(other))? {
            loser.get_or_insert(other);
        } else if beats(missed?)? {
            return None;
        }
    }
    loser.and_then(|other| line.failed_try(0, other, loss(other)))
}

/// The first of our moves by which the line has won more than a pawn.
pub(crate) fn first_gain(line: &Analysis) -> Option<usize> {
    let mut ours = [0].into_iter().chain(line.follow_ups(0));
    ours.find(|&ply| line.swing(0, ply) >= WORTHWHILE && line.won(0, ply) >= WORTHWHILE)
}

/// Whether our first move holds: it loses no more than a pawn, or the line goes on to win.
pub(crate) fn holds(line: &Analysis) -> bool {
    line.won(0, 0) > -WORTHWHILE || first_gain(line).is_some()
}

/// The position after a first move of ours.
pub(crate) fn played(line: &Analysis, ours: Move) -> Chess {
    let mut after = line.position(0).clone();
    after.play_unchecked(ours);
    after
}
