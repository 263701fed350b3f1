//! Why not the obvious move?

use std::cmp::Reverse;

use shakmaty::{Chess, Move, Position, Role};
use tactica_analysis::Alternative;
use tactica_analysis::{Analysis, MATE, spoils};
use tactica_motif::{Finding, Message, Sentence, sentences};

use crate::blanks::Blanks;
use crate::variation::{Aside, Kind, Variation, seen_from_our_side};

sentences! {
    AtOnceFails => "{try} at once fails to {rest}.",
    AtOnceIsMet => "{try} at once is met by {rest}.",
    AtOnceIsMated => "{try} at once allows {rest}.",
    ComesFirst => "{try} at once is met by {rest}, so {move} comes first.",
    TryFails => "{try} instead fails to {rest}.",
    TryIsMet => "{try} instead is met by {rest}.",
    TryIsMated => "{try} instead allows {rest}.",
}

pub(crate) const SENTENCES: &[Sentence] = Say::ALL;

/// A move that a player would think of in place of ours, the most natural first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Lure {
    /// A later move of the line, played at once.
    Payoff,
    /// Another man goes to the same square, to take or to check.
    OtherMan,
    /// A capture that seems to win material.
    Bait,
    /// A check that seems to cost nothing.
    Check,
    /// A capture that seems to cost nothing.
    Exchange,
    /// A way out of check, or a check that gives a man up.
    LongShot,
}

/// A try and its refutation.
pub(crate) struct Refuted {
    pub(crate) aside: Aside,
    /// For a payoff that comes too soon, the same as the reason for the line's move.
    pub(crate) reason: Option<Message>,
    /// Whether the try is worse than doing nothing.
    pub(crate) loses: bool,
}

/// The moves that are worth trying at `ply`, the most natural first.
pub(crate) fn candidates(line: &Analysis, findings: &[Finding], ply: usize) -> Vec<(Lure, Move)> {
    let (own, position, board) = (line.step(ply), line.position(ply), line.before(ply));
    let payoffs = findings
        .iter()
        .filter(|found| found.start() <= ply && ply <= found.ply())
        .filter_map(Finding::payoff);
    let later: Vec<_> = payoffs
        .chain(line.follow_ups(ply))
        .filter(|&later| later > ply)
        .filter_map(|later| line.get(later))
        .collect();
    let lure = |attempt: Move| {
        let (from, to) = (attempt.from()?, attempt.to());
        let (takes, checks) = (spoils(attempt) > 0, gives_check(position, attempt));
        if !takes && !checks {
            return position.is_check().then_some((Lure::LongShot, 0));
        }
        // The same move is another idea where what it takes has yet to arrive.
        let is_early = |step: &&tactica_replay::Step| {
            (step.from, step.to) == (from, to)
                && (step.captured == attempt.capture() || (checks && !step.is_capture()))
        };
        let seems_to_win = board.exchange(from, to);
        Some(match later.iter().position(is_early) {
            Some(rank) => (Lure::Payoff, -(rank as i32)),
            None if to == own.to && from != own.from && (seems_to_win >= 0 || line.is_sacrifice(ply)) => {
                (Lure::OtherMan, seems_to_win)
            }
            None if seems_to_win > 0 => (Lure::Bait, seems_to_win),
            None if seems_to_win == 0 && checks => (Lure::Check, i32::from(from == own.from)),
            None if seems_to_win == 0 => (Lure::Exchange, spoils(attempt)),
            None if checks && (takes || line.mating_ply().is_some()) => (Lure::LongShot, seems_to_win),
            None => return None,
        })
    };
    let is_natural = |attempt: &Move| {
        *attempt != own.played
            && !attempt.is_castle()
            && attempt.promotion().is_none_or(|new| new == Role::Queen)
    };
    let mut tries: Vec<_> = position
        .legal_moves()
        .into_iter()
        .filter(is_natural)
        .filter_map(|attempt| Some((lure(attempt)?, attempt)))
        .collect();
    tries
        .sort_by_key(|&((lure, appeal), attempt)| (lure, Reverse(appeal), seen_from_our_side(line, attempt)));
    tries.into_iter().map(|((lure, _), attempt)| (lure, attempt)).collect()
}

/// The refutation of a try, if the judge has one that a reader can see the point of.
pub(crate) fn refute(line: &Analysis, ply: usize, (lure, attempt): (Lure, Move)) -> Option<Refuted> {
    let position = line.position(ply);
    let Alternative { moves, gain, .. } = Alternative::refuted_try(line, ply, attempt)?;
    let gain = gain.pawns();
    // A quiet answer to a move that forces nothing is one of many, and shows nothing.
    if moves.len() == 2 && gain > -MATE && spoils(moves[1]) == 0 && !gives_check(position, attempt) {
        return None;
    }
    let blanks = Blanks::at(line, ply).branch("try", position, &moves);
    let message = blanks.say(match (lure == Lure::Payoff, gain) {
        (true, 0..) => Say::AtOnceIsMet,
        (true, _) if gain == -MATE => Say::AtOnceIsMated,
        (true, _) => Say::AtOnceFails,
        (false, 0..) => Say::TryIsMet,
        (false, _) if gain == -MATE => Say::TryIsMated,
        (false, _) => Say::TryFails,
    });
    Some(Refuted {
        loses: gain < 0,
        reason: (lure == Lure::Payoff).then(|| blanks.say(Say::ComesFirst)),
        aside: Aside { variation: Variation::new(Kind::Try, ply, position, moves), message },
    })
}

pub(crate) fn gives_check(position: &Chess, legal: Move) -> bool {
    let mut after = position.clone();
    after.play_unchecked(legal);
    after.is_check()
}
