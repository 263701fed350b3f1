//! The moves that a player would look at first, and what becomes of them.

use std::cmp::Reverse;

use shakmaty::{Chess, Move};
use tactica_analysis::spoils;
use tactica_motif::prelude::*;

/// A threat or a loss counts from the exchange upwards. A pawn is not worth a defence.
pub(crate) const LEAST_LOSS: i32 = 2;

/// A move, from and to.
pub(crate) type Stroke = (Square, Square);

/// The mate in one, capture or promotion with which they seem to gain most.
pub(crate) fn seeming_threat(board: Scene, them: Color) -> Option<Stroke> {
    board.mating_move(them).or_else(|| {
        let prey = board.men(board.by_color(!them) & !board.kings() & !board.pawns());
        let captures =
            prey.filter_map(|man| board.threat_on(man.square, them)).map(|strike| (strike.from, strike.to));
        let runners = board.men(board.by_piece(them.pawn()) & them.relative_rank(Rank::Seventh));
        let promotions =
            runners.flat_map(|pawn| board.reach(pawn.square).into_iter().map(move |to| (pawn.square, to)));
        captures
            .chain(promotions)
            .max_by_key(|&(from, to)| board.exchange(from, to))
            .filter(|&(from, to)| board.exchange(from, to) >= LEAST_LOSS)
    })
}

/// Whether, after a move of ours, their `threat` can no longer be played or seems to gain nothing.
pub(crate) fn meets(line: &Analysis, ours: Move, (from, to): Stroke) -> bool {
    let after = played(line, ours);
    let after = Scene::of(after.board());
    after.color_at(from) != Some(line.them())
        || !after.reach(from).contains(to)
        || after.worth(from, to) < LEAST_LOSS
}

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

/// Whether the judge finds that a first move of ours is mated, or comes out clearly behind.
pub(crate) fn loses(line: &Analysis, other: Move) -> bool {
    let to = other.castling_side().map_or(other.to(), |side| side.king_to(line.us()));
    other
        .from()
        .and_then(|from| line.trial(&line.before(0), 0, from, to))
        .is_some_and(|gain| is_loss(line, other, gain))
}

/// Where the line takes a man and keeps it, to take the same man and be left with nothing is a loss too.
fn is_loss(line: &Analysis, other: Move, gain: i32) -> bool {
    let in_hand = if other.to() == line.step(0).to { spoils(other) } else { 0 };
    gain <= (in_hand - LEAST_LOSS).min(0)
}

/// Fills the blanks `try` and `refutation`, if a full search bears out that the move loses.
pub(crate) fn refuting(evidence: Evidence, line: &Analysis, other: Move) -> Option<Evidence> {
    let after = played(line, other);
    let outcome =
        line.outcome_of(&after).filter(|outcome| is_loss(line, other, spoils(other) + outcome.gain))?;
    let shown = if outcome.gain == -MATE { &outcome.moves[..] } else { outcome.moves.get(..1)? };
    Some(evidence.quoting("try", line.position(0), &[other]).quoting("refutation", &after, shown))
}

fn played(line: &Analysis, ours: Move) -> Chess {
    let mut after = line.position(0).clone();
    after.play_unchecked(ours);
    after
}
