//! The men that make a mate which has no name.

use shakmaty::{Bitboard, attacks};
use tactica_analysis::{Analysis, Scene};
use tactica_motif::{Message, Sentence, sentences};

use crate::aside::blanks;

sentences! {
    MatesBacked => "{move} mates at close quarters, backed by {helpers}.",
    MatesNetted => "{move} mates, with {helpers} cutting off the king's escape.",
    MatesHemmedIn => "{move} mates: the king's own men block every square that the {piece} does not cover.",
    MatesUnaided => "{move} mates: the {piece} covers every square that the king has.",
    MatesUncovered => "{move} mates, with the check coming from {helpers}.",
    Backed => "The king cannot take the {piece}, which is backed by {helpers}.",
    Netted => "The king's escape is cut off by {helpers}.",
    HemmedIn => "The king's own men block every square that the {piece} does not cover.",
    Unaided => "The {piece} covers every square that the king has.",
    Uncovered => "The mating check comes from {helpers}.",
}

pub(crate) const SENTENCES: &[Sentence] = Say::ALL;

pub(crate) fn is_told_by(message: &Message) -> bool {
    crate::aside::is_among(message, SENTENCES)
}

/// Why the king has no way out after our move at `mate`. That move is left out if it `is_named` already.
pub(crate) fn of(line: &Analysis, mate: usize, is_named: bool) -> Message {
    let (step, board) = (line.step(mate), line.after(mate));
    let king = board.king(line.them()).square;
    let bare = board.without(king);
    let covering = |square| Scene::of(&bare).attackers(square, line.us());
    let flights = attacks::king_attacks(king) & !board.by_color(line.them());
    let left_open = flights.into_iter().filter(|&flight| !covering(flight).contains(step.to));
    // The man that backs the mating one comes first, and a flight needs only one guard.
    let backers = if flights.contains(step.to) { covering(step.to).isolate_first() } else { Bitboard::EMPTY };
    let helpers = left_open.fold(backers, |helpers, flight| match covering(flight) {
        guards if guards.intersects(helpers) => helpers,
        guards => helpers | guards.isolate_first(),
    });
    let (helpers, [alone, after]) = if !step.checkers.contains(step.to) {
        (step.checkers, [Say::MatesUncovered, Say::Uncovered])
    } else if backers.any() && helpers == backers {
        (helpers, [Say::MatesBacked, Say::Backed])
    } else if helpers.any() {
        (helpers, [Say::MatesNetted, Say::Netted])
    } else if flights == attacks::king_attacks(king) {
        (helpers, [Say::MatesUnaided, Say::Unaided])
    } else {
        (helpers, [Say::MatesHemmedIn, Say::HemmedIn])
    };
    blanks(line, mate).men("helpers", board.men(helpers)).say(if is_named { after } else { alone })
}
