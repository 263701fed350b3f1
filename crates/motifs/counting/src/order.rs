//! Captures that have to be made in one order, or with one man.

use tactica_motif::prelude::*;

use crate::words::Say;

/// The capture from `from` to `to` as our first move, if it throws away the `gain` that the line makes.
fn failed_capture(line: &Analysis, from: Square, to: Square, gain: i32) -> Option<Branch> {
    if !line.searches() {
        return None;
    }
    let most = (gain - WORTHWHILE).min(WORTHWHILE - 1);
    let mut captures = line.position(0).capture_moves().into_iter();
    let capture = captures.find(|capture| (capture.from(), capture.to()) == (Some(from), to))?;
    if line.wins_at_least(&line.before(0), 0, from, to, most + 1)? {
        return None;
    }
    line.failed_try(0, capture, most)
}

/// The same capture by another man, worth no more, if that throws the `gain` away.
pub(crate) fn wrong_start(line: &Analysis, gain: i32) -> Option<Branch> {
    rivals(line)
        .filter(|rival| value(rival.role) <= value(line.step(0).role))
        .find_map(|rival| failed_capture(line, rival.square, line.step(0).to, gain))
}

/// We take back, and another man that seems to do it as well does not.
pub(crate) fn right_recapture(line: &Analysis) -> Option<Evidence> {
    let (step, before) = (line.step(0), line.before(0));
    let is_asked = just_lost(line) > 0 && !line.answers_check(0) && rivals(line).next().is_some();
    if !is_asked {
        return None;
    }
    let gain = worthwhile_gain(line, 0)?;
    let wrong = rivals(line)
        .filter(|rival| before.exchange(rival.square, step.to) >= before.exchange(step.from, step.to))
        .find_map(|rival| failed_capture(line, rival.square, step.to, gain))?;
    let evidence =
        Evidence::at(0).man("attackers", line.arriving(0)).pays_off(0, gain).part(Part::Supporting);
    Some(evidence.contrasted_with(&wrong).kind("recapture").tells(Say::Recapture))
}

/// A man of theirs can be won at once, but then ours would be lost, so we trade that off first.
pub(crate) fn trade_first(line: &Analysis) -> Option<Evidence> {
    let (step, next) = (line.step(0), line.get(2)?);
    let was_waiting = line.is_taken(0) && next.to != step.to && line.postpones_a_capture(0);
    if !was_waiting {
        return None;
    }
    let gain = worthwhile_gain(line, 2)?;
    let wrong =
        failed_capture(line, next.from, next.to, gain).filter(|wrong| wrong.moves()[1].is_capture())?;
    let evidence =
        Evidence::at(0).men("prize", line.after(0).man(next.to)).arrow(next.from, next.to).pays_off(2, gain);
    Some(evidence.contrasted_with(&wrong).kind("trade").tells(Say::Trade))
}

/// They answer our capture by taking a piece elsewhere, and our man takes again.
pub(crate) fn race(line: &Analysis) -> Option<Evidence> {
    let (step, reply, next) = (line.step(0), line.get(1)?, line.get(2)?);
    if !line.starts_a_race() || next.piece != step.piece || next.captured <= Some(Role::Pawn) {
        return None;
    }
    let gain = worthwhile_gain(line, 2)?;
    Some(
        Evidence::at(0)
            .kind("race")
            .man("attackers", line.arriving(0))
            .men("prize", line.after(0).man(next.to))
            .arrow(reply.from, reply.to)
            .arrow(next.from, next.to)
            .pays_off(2, gain)
            .tells(Say::Race),
    )
}

/// What the line has won at `payoff`, if that is more than a pawn.
fn worthwhile_gain(line: &Analysis, payoff: usize) -> Option<i32> {
    let gain = line.won(0, payoff);
    if gain >= WORTHWHILE { Some(gain) } else { None }
}

/// Our other men that could make the first capture.
fn rivals<'a>(line: &'a Analysis) -> impl Iterator<Item = Man> + 'a {
    let (step, before) = (line.step(0), line.before(0));
    before.men(before.attackers(step.to, line.us()).without(step.from))
}

/// What the opponent has just taken or promoted to on the square of our first move, in pawns.
pub(crate) fn just_lost(line: &Analysis) -> i32 {
    let setup = line.answered_on_its_square(0);
    setup.and_then(|setup| setup.promotion().or(setup.capture())).map_or(0, value)
}
