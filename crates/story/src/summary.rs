//! What a coach would say of the whole line, in two or three short sentences: the plain fact, the idea, and the outcome.

use shakmaty::Role;
use tactica_analysis::{Analysis, Branch, Gain};
use tactica_motif::{Argument, Finding, Message, Part, Sentence, sentences};

use crate::aside::{blanks, names};
use crate::ideas::{ideas, only_promotes, point_of};
use crate::opening::first_move;
use crate::step::Told;
use crate::{flaw, mate, outcome};

sentences! {
    TakesFirst => "{move} takes the {victim}.",
    Offered => "{move} offers the {piece}.",
    IfTaken => "Taking with {defence} fails:",
    IfTakenLater => "Later {move} cannot be met by {defence}:",
    IfDefended => "The defence {defence} fails:",
    IsMated => "It does not help: the line ends with the opponent's {move}.",
}

pub(crate) const SENTENCES: &[Sentence] = Say::ALL;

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

fn of_a_gain(line: &Analysis, findings: &[Finding], told: &[Told], gain: Option<Gain>) -> Vec<Message> {
    // What would follow a capture that the line declines is told only if it is the point of the line.
    let point = ideas(findings).next();
    let mut told_ideas = ideas(findings).filter(|&idea| !idea.is_declined() || point == Some(idea));
    let first = ideas(findings).find(|&idea| idea.ply() == 0 && (!idea.is_declined() || point == Some(idea)));
    let later = told_ideas.find(|idea| idea.ply() > 0 && finishes(line, first, idea, point));

    let mut summary = match first {
        Some(idea) => idea_told(line, idea),
        None => first_move(line, &told[0], later.map_or(line.len() - 1, Finding::ply)),
    };
    match later {
        Some(idea) => summary.extend(idea_told(line, idea)),
        None => summary.extend(support(line, &told[0], &summary)),
    }
    if let Some(fact) = plain_fact(line, &summary) {
        summary.insert(0, fact);
    }
    let outcome = outcome_of(line, findings, &told[0], gain, &summary);
    summary.extend(outcome);
    summary
}

/// A finding's sentence. One that is played out off the line is led in by the move that leaves it.
fn idea_told(line: &Analysis, idea: &Finding) -> Vec<Message> {
    let mut told = vec![point_of(line, idea)];
    if let Some(proof) = idea.proof().filter(|_| idea.is_declined()) {
        let say = match proof.moves[0].to() == line.step(idea.ply()).to {
            _ if idea.ply() > 0 => Say::IfTakenLater,
            true => Say::IfTaken,
            false => Say::IfDefended,
        };
        told.insert(
            0,
            blanks(line, idea.ply()).moves("defence", line.position(proof.ply), &proof.moves[..1]).say(say),
        );
    }
    told
}

/// Whether a later idea adds to what the `first` says. The `point` of the line always does.
fn finishes(line: &Analysis, first: Option<&Finding>, later: &Finding, point: Option<&Finding>) -> bool {
    let Some(first) = first else { return !only_promotes(later) };
    let is_unfinished = first.payoff().is_none_or(|payoff| {
        (later.ply() < payoff && later.part() == Part::Decisive) || !line.gain(0, payoff).is_worthwhile()
    });
    !only_promotes(later) && (is_unfinished || point == Some(later))
}

/// What makes the first move work, where one sentence has not said so: the mate that it threatens, or why it cannot be taken.
fn support(line: &Analysis, first: &Told, summary: &[Message]) -> Option<Message> {
    let threat = first
        .answers
        .threat
        .as_ref()
        .filter(|threat| threat.is_mate && !crate::aside::speaks_of_a_threat(&summary[0]))
        .map(|threat| &threat.aside);
    let taking =
        first.answers.defences.first().filter(|defence| defence.branch.moves()[0].to() == line.step(0).to);
    let aside = threat.or(taking).filter(|_| summary.len() == 1)?;
    if aside.is_quoted_in(&summary[0]) { None } else { Some(aside.message.clone()) }
}

/// What the first move takes or gives up, if the rest of the summary does not begin by saying so.
fn plain_fact(line: &Analysis, summary: &[Message]) -> Option<Message> {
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
    let victim = line.step(0).captured.filter(|&victim| victim != Role::Pawn && !line.is_taken(0))?;
    if mentions(victim) { None } else { Some(blanks(line, 0).say(Say::TakesFirst)) }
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
    let pays_beyond =
        |idea: &Finding| !idea.is_declined() && idea.proof().is_some_and(|proof| proof.ply == line.len());
    let has_paid = gain.is_some_and(Gain::is_worthwhile);
    if (!has_paid || ideas(findings).any(pays_beyond))
        && let Some(sequel) = line.sequel()
    {
        let whole = line.variation(sequel);
        if let Some(gain) = outcome::gain(&whole).filter(|gain| gain.is_worthwhile()) {
            return Some(outcome::won(&whole, gain, |ply| is_named(&whole, ply)));
        }
    }
    match gain {
        // A man that is simply taken needs no count.
        Some(gain)
            if has_paid && line.len() == 1 && gain.pawns() == Gain::of(line.step(0).played).pawns() =>
        {
            None
        }
        Some(gain) if has_paid => Some(outcome::won(line, gain, |ply| is_named(line, ply))),
        _ => outcome::standing(line, gain, first.answers.tries.first().map(|tried| &tried.branch)),
    }
}
