//! Captures that have to be made in one order, or with one man.

use shakmaty::Move;
use tactica_motif::prelude::*;

use crate::words::Say;

/// A capture that a player might begin with, and the reply that spoils it.
pub(crate) struct FalseStart {
    capture: Move,
    refutation: Move,
}

impl FalseStart {
    /// The capture from `from` to `to` as our first move, if it throws away the `gain` that the line makes.
    fn of(line: &Analysis, from: Square, to: Square, gain: i32) -> Option<FalseStart> {
        let throws_it_away = |left: i32| left < WORTHWHILE && left + WORTHWHILE <= gain;
        let mut captures = line.position(0).capture_moves().into_iter();
        let capture = captures.find(|capture| (capture.from(), capture.to()) == (Some(from), to))?;
        line.trial(&line.before(0), 0, from, to).filter(|&left| throws_it_away(left))?;
        let after = line.position(0).clone().play(capture).ok()?;
        let taken = Scene::of(after.board()).balance(line.us()) - line.before(0).balance(line.us());
        let outcome =
            line.outcome_of(&after).filter(|outcome| throws_it_away(taken + outcome.gain.pawns()))?;
        Some(FalseStart { capture, refutation: *outcome.moves.first()? })
    }

    /// Fills the blanks `try` and `refutation`.
    pub(crate) fn quoted_in(self, evidence: Evidence, line: &Analysis) -> Evidence {
        evidence.refuting(line.position(0), self.capture, &[self.refutation])
    }
}

/// The same capture by another man, worth no more, if that throws the `gain` away.
pub(crate) fn wrong_start(line: &Analysis, gain: i32) -> Option<FalseStart> {
    rivals(line)
        .filter(|rival| value(rival.role) <= value(line.step(0).role))
        .find_map(|rival| FalseStart::of(line, rival.square, line.step(0).to, gain))
}

/// We take back, and another man that seems to do it as well does not.
pub(crate) fn right_recapture(line: &Analysis) -> Option<Evidence> {
    let (step, before) = (line.step(0), line.before(0));
    let is_asked = just_lost(line) > 0 && !line.answers_check(0) && rivals(line).next().is_some();
    let gain = is_asked.then(|| line.won(0, 0)).filter(|&gain| gain >= WORTHWHILE)?;
    let wrong = rivals(line)
        .filter(|rival| before.exchange(rival.square, step.to) >= before.exchange(step.from, step.to))
        .find_map(|rival| FalseStart::of(line, rival.square, step.to, gain))?;
    let evidence =
        Evidence::at(0).man("attackers", line.arriving(0)).pays_off(0, gain).part(Part::Supporting);
    Some(wrong.quoted_in(evidence, line).kind("recapture").tells(Say::Recapture))
}

/// A man of theirs can be won at once, but then ours would be lost, so we trade that off first.
pub(crate) fn trade_first(line: &Analysis) -> Option<Evidence> {
    let (step, next) = (line.step(0), line.get(2)?);
    let was_waiting = line.is_taken(0) && next.to != step.to && line.postpones_a_capture(0);
    let gain = was_waiting.then(|| line.won(0, 2)).filter(|&gain| gain >= WORTHWHILE)?;
    let wrong =
        FalseStart::of(line, next.from, next.to, gain).filter(|wrong| wrong.refutation.is_capture())?;
    let evidence =
        Evidence::at(0).men("prize", line.after(0).man(next.to)).arrow(next.from, next.to).pays_off(2, gain);
    Some(wrong.quoted_in(evidence, line).kind("trade").tells(Say::Trade))
}

/// They answer our capture by taking a piece elsewhere, and our man takes again.
pub(crate) fn race(line: &Analysis) -> Option<Evidence> {
    let (step, reply, next) = (line.step(0), line.get(1)?, line.get(2)?);
    let takes_a_piece = |captured: Option<Role>| captured.is_some_and(|role| role != Role::Pawn);
    let is_race = [step.captured, reply.captured, next.captured].into_iter().all(takes_a_piece)
        && next.piece == step.piece
        && !next.takes(reply);
    let gain = is_race.then(|| line.won(0, 2)).filter(|&gain| gain >= WORTHWHILE)?;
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
