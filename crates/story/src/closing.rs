//! How a summary ends: what is won, by the line or by its sequel, or else how the game stands.

use tactica_analysis::{Analysis, Gain, Standing};
use tactica_motif::{Argument, Finding, Message, Part};

use crate::aside::{blank_of, has_blank, is_ours, names};
use crate::ideas::{ideas, is_of_a_pawn, point_of};
use crate::step::Told;
use crate::{outcome, standing};

/// The last sentence, unless the `summary` has said it all. `gain` is what the line itself wins.
pub(crate) fn of(
    line: &Analysis,
    findings: &[Finding],
    first: &Told,
    gain: Option<Gain>,
    summary: &[Message],
) -> Option<Message> {
    let closing = outcome_of(line, findings, first, gain, summary)?;
    let tells_a_pawns_fate = |idea: &Finding| {
        idea.part() >= Part::Leading && is_of_a_pawn(idea) && summary.contains(&point_of(line, idea))
    };
    let is_repeated = match standing::queens_later(&closing) {
        true => ideas(findings).any(tells_a_pawns_fate),
        false
            if blank_of(&closing, "prey")
                .is_some_and(|prey| summary.iter().any(|told| blank_of(told, "prey") == Some(prey))) =>
        {
            return Some(standing::wins_by_it(line));
        }
        false => {
            summary.iter().any(standing::wins_the_ending)
                && !standing::shows_the_way(&closing)
                && !gain.is_some_and(Gain::is_worthwhile)
        }
    };
    if is_repeated { None } else { Some(closing) }
}

fn outcome_of(
    line: &Analysis,
    findings: &[Finding],
    first: &Told,
    gain: Option<Gain>,
    summary: &[Message],
) -> Option<Message> {
    let is_named = |whole: &Analysis, ply| summary.iter().any(|told| names(told, whole, ply));
    let is_said = |gain: Gain| {
        summary.iter().any(|told| !is_ours(told) && blank_of(told, "gain") == Some(&Argument::from(gain)))
    };
    let paid = gain.filter(|gain| gain.is_worthwhile());
    if goes_on(line, findings, paid.is_some())
        && let Some(sequel) = line.sequel()
    {
        let whole = line.variation(sequel);
        match outcome::gain_beyond(&whole, gain) {
            Some(more) if is_said(more) => return None,
            Some(more) => return Some(outcome::won_later(line, &whole, more, |ply| is_named(&whole, ply))),
            None => {}
        }
    }
    if paid.is_none()
        && let Some(message) = outcome::won_by_best_play(line, gain, |ply| is_named(line, ply))
    {
        return Some(message);
    }
    // A man that is simply taken needs no count.
    let is_simply_taken = |gain: Gain| {
        summary.len() == 1
            && !line.is_taken(0)
            && !line.is_sacrifice(0)
            && gain.pawns() == Gain::of(line.step(0).played).pawns()
    };
    match paid {
        Some(gain) if is_said(gain) || is_simply_taken(gain) => None,
        Some(gain) if summary.iter().any(|told| !is_ours(told) && has_blank(told, "gain")) => {
            Some(outcome::in_all(line, gain))
        }
        Some(gain)
            if summary.last().is_some_and(|last| has_blank(last, "defence") && has_blank(last, "rest")) =>
        {
            Some(outcome::as_played(line, gain))
        }
        Some(gain) => Some(outcome::won(line, gain, |ply| is_named(line, ply))),
        // A pawn is small change beside a mate that is still threatened.
        None if summary
            .last()
            .is_some_and(|last| has_blank(last, "threat") && names(last, line, line.len() - 1))
            && line.mate_threat(line.len() - 1).is_some()
            && line.worth().standing() < Standing::Won =>
        {
            None
        }
        None => {
            let tried = first.answers.tries.first().map(|tried| &tried.branch);
            standing::of(line, gain.filter(|&gain| !is_said(gain)), tried)
        }
    }
}

/// Whether the line stops before its point. A pawn ending is won by more than the next pawn that falls.
fn goes_on(line: &Analysis, findings: &[Finding], has_paid: bool) -> bool {
    let pays_beyond =
        |idea: &Finding| !idea.is_declined() && idea.proof().is_some_and(|proof| proof.ply == line.len());
    let last = line.step(line.len() - 1);
    let forks = last.is_check() && line.after(line.len() - 1).threatened_by(last.to).any();
    let only_trades = last.is_capture()
        && last.color == line.us()
        && !line.before(line.len() - 1).wins_by(last.from, last.to);
    !line.before(line.len()).is_pawn_ending()
        && (!has_paid || forks || only_trades || ideas(findings).any(pays_beyond))
}
