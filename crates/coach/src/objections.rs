//! What a reader would object to a line: "Why not take back?" and "Why not move the piece away?"

use shakmaty::{Move, Role};
use tactica::prelude::sentences;
use tactica::{Line, Message, Score, Sentence};
use tactica_analysis::{Analysis, Man, WORTHWHILE, spoils, value};
use tactica_engine::EngineError;
use tactica_search::Standing;

use crate::counsel::Counsel;
use crate::defences::{self, AS_GOOD, Attack};
use crate::offer::{AS_PLAIN, plain_capture};
use crate::payoff::{Counted, Payoff};
use crate::pins::pin_on;
use crate::play::Course;
use crate::signs::quoted;
use crate::words::blanks;

sentences! {
    CannotTakeBack => "{guard} is pinned to the king, and cannot take back.",
    TakingBackLoses => "Taking back does not help:",
    TakingBackFails => "Taking back with {move} runs into {line}.",
    TakingBackIsAttacked => "Taking back with {move} runs into {line}, with a winning attack.",
    RunsIntoALine => "{move} runs into {line}.",
    IsPinned => "After {attack}, {target} is pinned to {behind}.",
    HasNoSquare => "After {attack}, {target} has no safe square.",
    FlightLoses => "Moving {target} does not help:",
    AttackIsNotEscaped => "{attack} attacks {target}, and moving it does not help:",
}

pub(crate) const SENTENCES: &[Sentence] = Say::ALL;

/// A refutation of more plies than this raises more questions than it answers.
const LONGEST: usize = 3;

/// Why the first move of a `course` is not taken back, where it takes a man that seems too well guarded to win so many `pawns`.
pub(crate) fn to_a_capture(
    counsel: &mut Counsel,
    course: &Course,
    pawns: i32,
) -> Result<Vec<Message>, EngineError> {
    let line = Analysis::new(&course.line);
    let (first, after, start) = (line.step(0), line.after(0), line.truncated(1));
    if !first.is_capture() || line.is_taken(0) {
        return Ok(Vec::new());
    }
    let Some(recapture) = defences::recapture(&line, 0) else {
        let is_held =
            |guard: &Man| pin_on(after, guard.square).is_some_and(|pin| pin.behind.role == Role::King);
        let guard = after.men(after.attackers(first.to, line.them())).find(is_held);
        return Ok(Vec::from_iter(
            guard.map(|guard| blanks().men("guard", [guard]).say(Say::CannotTakeBack)),
        ));
    };
    // By the static exchange it wins nothing, or a piece less than the man that it takes.
    if line.exchange(0) > (spoils(first.played) - value(Role::Knight)).min(pawns - 1).max(0) {
        return Ok(Vec::new());
    }
    let Some((answer, score)) = refutation(counsel, course, &start, recapture)? else {
        return Ok(Vec::new());
    };
    let words = blanks().moves("move", start.end(), &[recapture]);
    if let Some(lost) = short_payoff(&answer, score, recapture) {
        return Ok(vec![blanks().say(Say::TakingBackLoses), lost.lost(words, &answer)]);
    }
    if !Analysis::new(&answer).is_forcing(0) {
        return Ok(Vec::new());
    }
    let plies = shown(&answer, recapture);
    let checks = answer.steps().take(plies).step_by(2).filter(|step| step.is_check()).count();
    let is_an_attack = score.standing() == Standing::Won && checks > 1;
    let say = if is_an_attack { Say::TakingBackIsAttacked } else { Say::TakingBackFails };
    Ok(vec![words.line("line", &answer, plies).say(say)])
}

/// Why a piece that is attacked within the first `plies` of a `course` does not step aside, where that costs material.
/// If the idea `has_told` what holds it, only a square that looks safe needs a word.
pub(crate) fn to_an_attack(
    counsel: &mut Counsel,
    course: &Course,
    plies: usize,
    has_told: bool,
) -> Result<Vec<Message>, EngineError> {
    let line = Analysis::new(&course.line);
    let Some(Attack { ply, target, flights }) = Attack::unanswered(&line, plies) else {
        return Ok(Vec::new());
    };
    let (start, after) = (line.truncated(ply + 1), line.after(ply));
    let words =
        blanks().men("target", [target]).moves("attack", line.position(ply), &[line.step(ply).played]);
    let pin = pin_on(after, target.square);
    if has_told && (pin.is_some() || flights.is_empty()) {
        return Ok(Vec::new());
    }
    if let Some(pin) = pin.filter(|pin| flights.is_empty() || pin.behind.role != Role::King) {
        return Ok(vec![words.men("behind", [pin.behind]).say(Say::IsPinned)]);
    }
    let Some(flight) = counsel.likeliest(&start, &flights)? else {
        return Ok(vec![words.say(Say::HasNoSquare)]);
    };
    let Some((answer, score)) = refutation(counsel, course, &start, flight)? else { return Ok(Vec::new()) };
    let words = words.moves("move", start.end(), &[flight]);
    let told = match short_payoff(&answer, score, flight) {
        Some(lost) if lost.gain.is_worthwhile() => lost.lost(words.clone(), &answer),
        _ if Analysis::new(&answer).is_forcing(0) => {
            words.clone().line("line", &answer, shown(&answer, flight)).say(Say::RunsIntoALine)
        }
        _ => return Ok(Vec::new()),
    };
    Ok(vec![words.say(if has_told { Say::FlightLoses } else { Say::AttackIsNotEscaped }), told])
}

/// Best play against a `defence` at the end of `start`, and its score, unless the defence does better than the `course`.
fn refutation(
    counsel: &mut Counsel,
    course: &Course,
    start: &Line,
    defence: Move,
) -> Result<Option<(Line, Score)>, EngineError> {
    let start = start.clone().continued([defence]).branch(start.len() + 1);
    let (mut answer, mut score) = counsel.carried_on(start.clone())?;
    let won = Payoff::of(&answer, score, Counted::FromTheMove).filter(|won| won.quoted <= LONGEST);
    if won.is_none()
        && let Some(capture) = plain_capture(start.end(), spoils(defence) + WORTHWHILE)
        && let Some(plain) = counsel.if_as_good(&start, capture, score, AS_PLAIN)?
    {
        (answer, score) = (start.continued(plain.moves), plain.score);
    }
    // Among scores that win, a few pawns more or less are no better defence.
    let holds = score.rank() + 2 * AS_GOOD < course.score.rank() && score.standing() != Standing::Won;
    Ok(if answer.is_empty() || holds { None } else { Some((answer, score)) })
}

/// What the `answer` to a `defence` wins, if a few moves show it.
fn short_payoff(answer: &Line, score: Score, defence: Move) -> Option<Payoff> {
    let payoff = Payoff::of(answer, score, Counted::Before(defence))?;
    if payoff.gain.is_mate() || payoff.is_exact && payoff.quoted <= LONGEST { Some(payoff) } else { None }
}

/// How many plies of the `answer` to a `defence` are quoted. A capture that wins as much as the defence took speaks for itself.
fn shown(answer: &Line, defence: Move) -> usize {
    if Analysis::new(answer).exchange(0) >= spoils(defence).max(WORTHWHILE) { 1 } else { quoted(answer) }
}
