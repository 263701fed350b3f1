//! Answers to a check.

use shakmaty::Move;
use tactica_motif::prelude::*;

use crate::natural::{alternatives, first_gain, holds, refuted};
use crate::words::{Miss, Say};

pub(crate) fn answer(line: &Analysis) -> Result<Evidence, Rejection> {
    let counter = counter_check(line).or_else(|| counter_attack(line));
    counter.map_or_else(|| right_answer(line).or_else(|miss| escape(line).ok_or(miss)), Ok)
}

/// The whole line is our king's way through a run of checks, and it loses nothing on the way.
fn escape(line: &Analysis) -> Option<Evidence> {
    let dodges = |ply: usize| line.answers_check(ply) && line.step(ply).role == Role::King;
    let last = line.our_plies().next_back().filter(|&last| last > 0 && !line.ends_in_mate())?;
    if !line.our_plies().all(dodges) || line.won(0, last) < 0 || first_gain(line).is_some() {
        return None;
    }
    Some(checked(line).kind("kingMove").route(line, last).part(Part::Supporting).tells(Say::Escapes))
}

/// We block a check or step out of it with a check of our own, and that wins.
fn counter_check(line: &Analysis) -> Option<Evidence> {
    let step = line.step(0);
    let is_counter = step.is_check() && !line.mates_at(0) && !line.position(0).checkers().contains(step.to);
    if !is_counter {
        return None;
    }
    let payoff = line.mating_ply().or_else(|| first_gain(line))?;
    let king = line.after(0).king(line.them()).square;
    let evidence = checked(line).kind("counterCheck").arrows_to(step.checkers, king);
    Some(evidence.pays_off(payoff, line.won(0, payoff)).tells(Say::CounterCheck))
}

/// The man that meets the check attacks a piece, and we win material with the time that this gains.
fn counter_attack(line: &Analysis) -> Option<Evidence> {
    let (step, after) = (line.step(0), line.after(0));
    let is_quiet = !step.is_capture() && !step.is_check() && !line.is_taken(0) && line.mating_ply().is_none();
    let is_new = |man: &Man| !line.before(0).threatened_by(step.from).contains(man.square);
    let attacked =
        after.men(after.threatened_by(step.to) & !after.pawns()).filter(|_| is_quiet).find(is_new)?;
    let payoff = first_gain(line).filter(|_| line.threatens(0, step.to, attacked.square))?;
    let evidence =
        checked(line).kind("counterAttack").man("attacked", attacked).arrow(step.to, attacked.square);
    Some(evidence.pays_off(payoff, line.won(0, payoff)).part(Part::Supporting).tells(Say::CounterAttack))
}

/// There are other natural answers to the check, and they fail.
fn right_answer(line: &Analysis) -> Result<Evidence, Rejection> {
    let (step, checkers) = (line.step(0), line.position(0).checkers());
    Miss::Attacks.unless(line.mating_ply().is_none())?;
    Miss::OthersHold.unless(line.searches())?;
    let takes = |answer: &Move| checkers.contains(answer.to());
    let mut natural = alternatives(line);
    // Nobody looks further while the checking man can be taken.
    if takes(&step.played) || natural.iter().any(takes) {
        natural.retain(takes);
    }
    Miss::NoChoice.unless(!natural.is_empty())?;
    let (kind, sentence) = match step.role {
        _ if takes(&step.played) => ("capture", Say::Capture),
        Role::King => ("kingMove", Say::KingMove),
        _ => ("block", Say::Block),
    };
    let wrong = refuted(line, &natural).ok_or(Miss::OthersHold)?;
    Miss::LosesToo.unless(holds(line))?;
    let wins = step.captured.is_some_and(|role| value(role) >= WORTHWHILE);
    let part = if wins || first_gain(line).is_some() { Part::Supporting } else { Part::Leading };
    Ok(checked(line).contrasted_with(&wrong).kind(kind).part(part).tells(sentence))
}

/// The man that answers the check, and the men that gave it.
fn checked(line: &Analysis) -> Evidence {
    let evidence = Evidence::at(0).man("defender", line.arriving(0));
    line.before(0).men(line.position(0).checkers()).fold(evidence, |evidence, checker| {
        if line.step(0).victim_square() == Some(checker.square) {
            evidence.taken_man("checker", checker)
        } else {
            evidence.man("checker", checker)
        }
    })
}
