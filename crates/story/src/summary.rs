//! What a coach would say of the whole line, in two or three short sentences: the plain fact, the idea, and the outcome.

use shakmaty::Role;
use tactica_analysis::{Analysis, Branch, Gain};
use tactica_motif::{Argument, Finding, Message, Sentence, sentences};

use crate::aside::{Aside, blanks, names, speaks_of_a_threat};
use crate::ideas::{ideas, only_promotes, telling};
use crate::key::{self, Interest, idea_told};
use crate::opening::first_move;
use crate::step::{Told, plain_deed};
use crate::{flaw, mate, outcome};

sentences! {
    TakesFirst => "{move} takes the {victim}.",
    Offered => "{move} offers the {piece}.",
    IsMated => "It does not help: the line ends with the opponent's {move}.",
}

pub(crate) const SENTENCES: &[Sentence] = Say::ALL;

/// The ideas take so many sentences, or one or two more where each needs its contrast. A short one may come before them, and the outcome after them.
const MOST_SENTENCES: usize = 3;

/// `told` has each move of ours, and `gain` is what the line wins.
pub(crate) fn of(
    line: &Analysis,
    findings: &[Finding],
    told: &[Told],
    gain: Option<Gain>,
    flaw: Option<&Branch>,
) -> Vec<Message> {
    if told.is_empty() {
        return Vec::new();
    }
    if let Some(flaw) = flaw {
        let sacrifice = outcome::sacrificed(line, 0).map(|given| outcome::sacrifice(line, 0, given, false));
        return [Some(flaw::tell(line, flaw)), sacrifice, flaw::as_played(line)]
            .into_iter()
            .flatten()
            .collect();
    }
    match line.mating_ply() {
        Some(mate) => mate::summary(line, findings, told, mate),
        None if line.ends_in_mate() => {
            vec![crate::quiet::plain(line, 0), blanks(line, line.len() - 1).say(Say::IsMated)]
        }
        None => of_a_gain(line, findings, told, gain),
    }
}

/// The first move, the point of the line, and the later move that is hardest to find, in the order of play.
fn of_a_gain(line: &Analysis, findings: &[Finding], told: &[Told], gain: Option<Gain>) -> Vec<Message> {
    let point = ideas(findings).find(|idea| !only_promotes(idea));
    let first = match point {
        Some(point) if point.start() == 0 => Some(point),
        _ => telling(line, findings, 0).filter(|idea| !only_promotes(idea)),
    };
    let later_point = point.filter(|&point| Some(point) != first);
    let mut opening = match first {
        Some(idea) => idea_told(line, idea),
        None => first_move(line, &told[0], later_point.map_or(line.len() - 1, Finding::ply)),
    };
    let mut later = Vec::from_iter(later_point.map(|point| (point.ply(), idea_told(line, point))));

    let has_paid = |payoff| line.gain(0, payoff).is_worthwhile();
    let is_unfinished = later_point.is_none() && !first.and_then(Finding::payoff).is_some_and(has_paid);
    let is_untold =
        |told: &&Told| [first, later_point].into_iter().flatten().all(|idea| idea.ply() != told.ply);
    let keys = told[1..]
        .iter()
        .filter(is_untold)
        .filter_map(|told| Some((told.ply, key::of(line, findings, told, is_unfinished)?)));
    // Once a simple line has paid, what follows only keeps the gain.
    let keys = keys.filter(|(ply, (interest, _))| *interest >= Interest::Contrast || !has_paid(ply - 2));
    if let Some((ply, (_, mut key))) = keys.rev().max_by_key(|(_, (interest, _))| *interest) {
        // Where there is no room for the contrast, the move is told alone.
        if first.map_or(1, |_| opening.len())
            + later.iter().map(|(_, told)| told.len()).sum::<usize>()
            + key.len()
            > MOST_SENTENCES + 1
        {
            key = vec![plain_deed(line, ply, None, &told[ply / 2].answers)];
        }
        later.push((ply, key));
    }
    later.sort_by_key(|&(ply, _)| ply);

    let later: Vec<_> = later.into_iter().flat_map(|(_, told)| told).collect();
    if opening.len() + later.len() < MOST_SENTENCES {
        opening.extend(support(line, &told[0], &opening));
    } else if opening.len() + later.len() > MOST_SENTENCES && first.is_none() {
        opening = vec![plain_deed(line, 0, None, &told[0].answers)];
    }
    let mut summary: Vec<_> =
        plain_fact(line, &told[0], &opening).into_iter().chain(opening).chain(later).collect();
    summary.extend(outcome_of(line, findings, &told[0], gain, &summary));
    summary
}

/// What makes the first move work, where the summary has not said so: the mate that it threatens, or why it cannot be taken.
fn support(line: &Analysis, first: &Told, summary: &[Message]) -> Option<Message> {
    let threat = first
        .answers
        .threat
        .as_ref()
        .filter(|threat| threat.is_mate && !summary.iter().any(speaks_of_a_threat));
    let is_offered =
        |defence: &&Aside| defence.branch.moves()[0].to() == line.step(0).to && !line.is_taken(0);
    let taking = first.answers.defences.first().filter(is_offered);
    let is_news =
        |aside: &&Aside| !summary.iter().any(|told| aside.is_quoted_in(told) || aside.is_begun_in(told));
    Some(threat.map(|threat| &threat.aside).into_iter().chain(taking).find(is_news)?.message.clone())
}

/// What the first move takes or gives up, if the rest of the summary does not begin by saying so.
fn plain_fact(line: &Analysis, first: &Told, summary: &[Message]) -> Option<Message> {
    let mentions = |role: Role| {
        let is_it = |(_, argument): &(_, Argument)| matches!(argument, Argument::Men(men) if men.iter().any(|man| man.0 == Some(role)));
        names(&summary[0], line, 0) && summary[0].arguments().iter().any(is_it)
    };
    if let Some(given) = outcome::sacrificed(line, 0) {
        let is_said = summary.iter().any(|told| crate::deed::is_a_sacrifice(told) && names(told, line, 0));
        return if is_said {
            None
        } else {
            Some(outcome::sacrifice(line, 0, given, names(&summary[0], line, 0)))
        };
    }
    if line.is_sacrifice(0) && !line.is_taken(0) && !names(&summary[0], line, 0) {
        return Some(blanks(line, 0).say(Say::Offered));
    }
    match line.step(0).captured {
        Some(victim)
            if victim != Role::Pawn
                && !line.is_taken(0)
                && line.just_lost(0).is_none()
                && !mentions(victim) =>
        {
            Some(blanks(line, 0).say(Say::TakesFirst))
        }
        // The point lies in a later move, and the first is not left untold.
        _ if !summary.iter().any(|told| names(told, line, 0)) && !first.is_a_contrast => {
            Some(first.deed[0].clone())
        }
        _ => None,
    }
}

/// What is won, by the line or by its sequel, or else how the game stands.
fn outcome_of(
    line: &Analysis,
    findings: &[Finding],
    first: &Told,
    gain: Option<Gain>,
    summary: &[Message],
) -> Option<Message> {
    let is_named = |whole: &Analysis, ply| summary.iter().any(|told| names(told, whole, ply));
    let says_a_gain = |told: &Message| {
        told.arguments().iter().any(|(blank, _)| *blank == "gain") && told.english().contains("win")
    };
    if summary.last().is_some_and(|told| says_a_gain(told) && !crate::aside::is_ours(told)) {
        return None;
    }
    let pays_beyond =
        |idea: &Finding| !idea.is_declined() && idea.proof().is_some_and(|proof| proof.ply == line.len());
    let has_paid = gain.is_some_and(Gain::is_worthwhile);
    let goes_on = line.step(line.len() - 1).is_check()
        && line.after(line.len() - 1).threatened_by(line.step(line.len() - 1).to).any();
    if (!has_paid || goes_on || ideas(findings).any(pays_beyond))
        && let Some(sequel) = line.sequel()
    {
        let whole = line.variation(sequel);
        if let Some(gain) = outcome::gain(&whole).filter(|gain| gain.is_worthwhile()) {
            return Some(outcome::won_later(line, &whole, gain, is_named(&whole, whole.len() - 1)));
        }
    }
    match gain {
        // A man that is simply taken needs no count.
        Some(gain)
            if has_paid && !line.is_sacrifice(0) && gain.pawns() == Gain::of(line.step(0).played).pawns() =>
        {
            None
        }
        Some(gain) if has_paid => Some(outcome::won(line, gain, |ply| is_named(line, ply))),
        _ => outcome::standing(line, gain, first.answers.tries.first().map(|tried| &tried.branch)),
    }
}
