//! Why a line wins what it does, where the moves alone do not show that.

use shakmaty::Role;
use shakmaty::san::{SanPlus, Suffix};
use tactica::{Argument, Line, Message};
use tactica_analysis::{Analysis, WORTHWHILE};
use tactica_engine::EngineError;

use crate::counsel::Counsel;
use crate::defences::Attack;
use crate::objections;
use crate::payoff::Payoff;
use crate::play::Course;
use crate::shown::Shown;
use crate::trumps::{self, mate_threat};

/// The motifs whose sentence says no more than the moves do, where a gain has been counted.
const PLAIN_TO_SEE: [&str; 3] = ["hangingPiece", "tempo", "defence"];

/// The motifs that only say how a line or a square came free.
const PREPARATORY: [&str; 2] = ["lineOpening", "clearance"];

/// The motifs that say how a man came under attack, and not why it has no defence.
const ATTACKING: [&str; 3] = ["coercion", "quietThreat", "attraction"];

/// The motifs by which a piece is won in the end, whatever came before.
const COLLECTING: [&str; 3] = ["fork", "skewer", "trappedPiece"];

/// The motifs that leave the question why the piece does not step aside.
const OPEN_TO_QUESTION: [&str; 3] = ["trappedPiece", "discoveredAttack", "mateThreat"];

/// The idea of a `course` with its `payoff`: what is to the point of the story that is `shown`, and what a reader would still ask.
pub(crate) fn of_a_gain(
    counsel: &mut Counsel,
    course: &Course,
    payoff: Payoff,
    shown: &Shown,
) -> Result<Vec<Message>, EngineError> {
    let line = Analysis::new(&course.line);
    let mut idea = shown.idea.clone();
    idea.retain(|told| is_about(told, &line, payoff));
    if matches!(&idea[..], [first, second] if !completes(first, second, &line, payoff)) {
        idea.truncate(1);
    }
    if payoff.gain.is_mate() {
        idea.retain(|told| !is_of(told, &["promotion"]));
        return Ok(idea);
    }

    if line.step(payoff.plies - 1).role != Role::King {
        idea.retain(|told| !is_of(told, &["kingRaid"]));
    }

    // 1. Taking a man that hangs needs no more words, and what the last capture goes on to threaten is not why it could be made.
    let hangs = line.exchange(0) >= WORTHWHILE
        && (payoff.plies == 1 || line.exchange(0) >= payoff.gain.pawns() && !line.is_taken(0));
    let mut points = shown.record.point().iter();
    let is_an_afterthought =
        points.all(|point| &*point.motif == "quietThreat" && point.ply + 1 == payoff.plies && point.ply > 0);
    let is_plain_to_see = shown.record.headline.iter().all(|key| PLAIN_TO_SEE.contains(&&**key));
    if hangs || is_an_afterthought || is_plain_to_see {
        idea.clear();
    }

    // 2. A gain that rests on a threat of mate is not understood without it.
    let tells_a_mate =
        idea.iter().any(quotes_a_mate) || shown.record.headline.iter().any(|key| &**key == "mateThreat");
    let threat_at =
        |ply: usize| if tells_a_mate || line.step(ply).is_capture() { None } else { mate_threat(&line, ply) };

    // 3. Why there is no defence: two men are attacked, or the one that is cannot get away.
    if idea.iter().any(|told| !is_of(told, &PREPARATORY)) {
        idea.retain(|told| !is_of(told, &PREPARATORY));
    }
    // An idea that begins later passes over an attack which the first move has made already.
    if !mentions_the_first_move(&idea, &line) && Attack::unanswered(&line, 1).is_some() && !tells_a_mate {
        idea.clear();
    }
    let is_thin =
        !tells_a_mate && idea.iter().all(|told| is_of(told, &PREPARATORY) || is_of(told, &ATTACKING));
    let is_open = is_thin || matches!(&idea[..], [told] if is_of(told, &OPEN_TO_QUESTION));
    if payoff.plies > 1 && !hangs && is_open {
        let has_told = idea.iter().any(|told| is_of(told, &["trappedPiece"]));
        let more = match trumps::unanswerable(&line, payoff.plies - 1) {
            Some(told) if is_thin => vec![told],
            Some(_) if !has_told => Vec::new(),
            _ => objections::to_an_attack(counsel, course, payoff.plies - 1, has_told)?,
        };
        if is_thin && !more.is_empty() {
            idea.clear();
        }
        idea.extend(more);
    }
    let is_bare = idea.iter().all(|told| is_of(told, &PREPARATORY));
    if let Some((_, told)) = (0..if is_bare { payoff.plies } else { 1 }).step_by(2).find_map(threat_at) {
        idea.retain(|told| !is_of(told, &PREPARATORY));
        idea.insert(0, told);
    }

    // A quiet first move that is a tactic in itself says more than what follows it.
    if payoff.plies > 1 && !line.step(0).is_capture() && !line.step(0).is_check() {
        if idea.is_empty() {
            idea.extend(trumps::lever(&line));
        } else if !tells_a_mate && !mentions_the_first_move(&idea, &line) {
            let collects = idea.iter().any(|told| is_of(told, &COLLECTING));
            if let Some(first) = if collects { trumps::trap(&line) } else { trumps::device(&line) } {
                idea = vec![first];
            }
        }
    }

    // 4. Why the first capture is not answered, unless that has been told. A threat of mate that it makes tells that less plainly.
    let is_a_mate_threat = payoff.plies == 1 && idea.iter().all(|told| is_of(told, &["mateThreat"]));
    if is_a_mate_threat || !mentions_the_first_move(&idea, &line) {
        let objection = objections::to_a_capture(counsel, course, (payoff.gain + payoff.paid).pawns())?;
        let replaced = if is_a_mate_threat && !objection.is_empty() { idea.len() } else { 0 };
        idea.splice(..replaced, objection);
    }
    Ok(idea)
}

/// Keeps the first sentence of an `idea` if it begins with a move of `start`, and no other.
pub(crate) fn keep_the_start(idea: &mut Vec<Message>, start: &Line) {
    idea.truncate(1);
    idea.retain(|told| moves_of(told).next().is_some_and(|first| plays(start, start.len(), first)));
}

/// Whether a `second` sentence is needed after the `first`, and keeps to the moves that are quoted.
fn completes(first: &Message, second: &Message, line: &Line, payoff: Payoff) -> bool {
    let prepares = is_of(first, &PREPARATORY) || is_of(first, &ATTACKING) && !quotes_a_mate(first);
    // A man is collected once, though it may be both forked and trapped.
    let collects = is_of(second, &COLLECTING)
        && !(is_of(first, &COLLECTING) && moves_of(first).last() == moves_of(second).last());
    (prepares || collects || payoff.gain.is_mate())
        && moves_of(second).all(|san| plays(line, payoff.quoted + 2, san))
}

/// Whether a sentence agrees with the `payoff` of a line on the move that collects, and on the best man that is won. If
/// not, it is about another defence.
fn is_about(told: &Message, line: &Line, payoff: Payoff) -> bool {
    let plies = if payoff.quoted > 1 { payoff.quoted.max(payoff.plies) } else { line.len() };
    let prizes = [payoff.gain, payoff.gain + payoff.paid].map(|gain| gain.won().first().copied());
    told.arguments().iter().all(|(blank, argument)| match argument {
        Argument::Moves(moves) if *blank == "payoff" => moves.iter().any(|san| plays(line, plies, san)),
        Argument::Gain { won, .. } if payoff.is_exact && !payoff.gain.is_mate() => {
            prizes.contains(&won.first().copied())
        }
        _ => true,
    })
}

/// Whether it is a sentence of one of these motifs.
fn is_of(told: &Message, motifs: &[&str]) -> bool {
    told.id().split_once('.').is_some_and(|(scope, _)| motifs.contains(&scope))
}

/// The moves that a message quotes.
fn moves_of(message: &Message) -> impl Iterator<Item = &SanPlus> {
    message.arguments().iter().flat_map(|(_, argument)| match argument {
        Argument::Moves(moves) => &moves[..],
        _ => &[],
    })
}

fn mentions_the_first_move(idea: &[Message], line: &Line) -> bool {
    idea.iter().flat_map(moves_of).any(|san| plays(line, 1, san))
}

fn quotes_a_mate(message: &Message) -> bool {
    moves_of(message).any(|san| san.suffix == Some(Suffix::Checkmate))
}

/// Whether a move is among the first `plies` of a line.
fn plays(line: &Line, plies: usize, san: &SanPlus) -> bool {
    (0..plies.min(line.len())).any(|ply| line.san(ply) == *san)
}
