//! What if they answer otherwise?

use shakmaty::{Move, Position, Role};
use tactica_analysis::Alternative;
use tactica_analysis::{Analysis, Scene, spoils};
use tactica_motif::{Sentence, sentences};

use crate::blanks::Blanks;
use crate::threats::Menace;
use crate::tries::gives_check;
use crate::variation::played;
use crate::variation::{Aside, Kind, Variation, seen_from_our_side};
use tactica_search::Prize;

sentences! {
    DefenceIsMated => "If {defence}, then {rest}.",
    DefenceLosesAMan => "If {defence}, then {rest} wins the {prize}.",
    DefenceLoses => "If {defence}, then {rest} wins material.",
    TakingIsMated => "Taking with {defence} allows {rest}.",
    TakingLoses => "Taking with {defence} loses to {rest}.",
    TakingStalemates => "Taking with {defence} is stalemate.",
    GoesOn => "Play could go on {variation}.",
}

pub(crate) const SENTENCES: &[Sentence] = Say::ALL;

/// A reply that a player would think of, the most natural first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Resort {
    /// It takes the man that we moved, and seems to lose nothing by it.
    Takes,
    /// It meets the check or the threat, and seems to lose nothing.
    Parries,
    /// It meets the check or the threat by giving a man up.
    Costly,
}

/// What happens if they take the man that we offer at `ply`, for each capture that the line leaves unplayed.
pub(crate) fn acceptances(line: &Analysis, ply: usize) -> impl Iterator<Item = Aside> {
    line.refuted_offers(ply).map(move |offer| {
        let moves = played(&offer.line, offer.line.len()).split_off(1);
        let say = match moves.len() {
            1 => Say::TakingStalemates,
            _ if offer.line.ends_in_mate() => Say::TakingIsMated,
            _ => Say::TakingLoses,
        };
        let message = Blanks::at(line, ply).branch("defence", line.position(ply + 1), &moves).say(say);
        Aside { variation: Variation::new(Kind::Defence, ply + 1, line.position(ply + 1), moves), message }
    })
}

/// The best defence and its answer, where the line stops at our move at `ply` before it has won anything.
pub(crate) fn sequel(line: &Analysis, ply: usize) -> Option<Aside> {
    let sequel = (ply + 1 == line.len()).then(|| line.sequel()).flatten()?;
    let moves = Some(played(sequel, sequel.len()).split_off(line.len())).filter(|moves| !moves.is_empty())?;
    let message = Blanks::at(line, ply).moves("variation", line.end(), &moves).say(Say::GoesOn);
    Some(Aside { variation: Variation::new(Kind::Defence, line.len(), line.end(), moves), message })
}

/// The other replies to our move at `ply` that are worth a look, the most natural first.
pub(crate) fn candidates(line: &Analysis, ply: usize, threat: Option<&Menace>) -> Vec<(Resort, Move)> {
    let (ours, position, board) = (line.step(ply), line.position(ply + 1), line.after(ply));
    let resort = |reply: Move| {
        let seems_to_win = board.exchange(reply.from()?, reply.to());
        let takes = reply.is_capture() && reply.to() == ours.to;
        let resort = match seems_to_win {
            0.. if takes => Resort::Takes,
            _ if !takes && !ours.is_check() && !parries(line, ply, reply, threat?) => return None,
            0.. => Resort::Parries,
            _ => Resort::Costly,
        };
        // Another kind of reply than the line's asks another question.
        let is_alike = line.get(ply + 1).is_some_and(|own| Some(own.from) == reply.from());
        Some((resort, !takes, is_alike, -seems_to_win))
    };
    let is_another = |reply: &Move| {
        line.get(ply + 1).is_none_or(|own| own.played != *reply)
            && !reply.is_castle()
            && reply.promotion().is_none_or(|new| new == Role::Queen)
    };
    let mut replies: Vec<_> = position
        .legal_moves()
        .into_iter()
        .filter(is_another)
        .filter_map(|reply| Some((resort(reply)?, reply)))
        .collect();
    replies.sort_by_key(|&(order, reply)| (order, seen_from_our_side(line, reply)));
    replies.into_iter().map(|((resort, ..), reply)| (resort, reply)).collect()
}

/// Whether a reply seems to deal with our threat: it stops a mate in one, or moves the man that we would take.
/// A check only puts the question off.
fn parries(line: &Analysis, ply: usize, reply: Move, threat: &Menace) -> bool {
    let (Some(from), moves) = (reply.from(), threat.aside.variation.moves()) else { return false };
    let meets_it = match moves {
        [_] if threat.is_mate => {
            Scene::of(&line.after(ply).with_move(from, reply.to())).mating_move(line.us()).is_none()
        }
        [first, ..] => spoils(*first) > 0 && first.to() == from,
        [] => false,
    };
    meets_it && !gives_check(line.position(ply + 1), reply)
}

/// How we beat a reply to our move at `ply`, if the judge can show it.
pub(crate) fn beat(line: &Analysis, ply: usize, reply: Move) -> Option<Aside> {
    let Alternative { moves, gain, .. } = Alternative::beaten_defence(line, ply + 1, reply)?;
    let prize = gain.prize()?.told_by(&moves[1..]);
    let message = Blanks::at(line, ply).prize(prize).branch("defence", line.position(ply + 1), &moves).say(
        match prize {
            Prize::Mate => Say::DefenceIsMated,
            Prize::Man(_) => Say::DefenceLosesAMan,
            _ => Say::DefenceLoses,
        },
    );
    Some(Aside { variation: Variation::new(Kind::Defence, ply + 1, line.position(ply + 1), moves), message })
}
