//! What a coach would say of the whole line, in two or three short sentences: the plain fact, the idea, and the outcome.

use shakmaty::Role;
use tactica_analysis::{Analysis, Branch, Gain};
use tactica_motif::{Argument, Finding, Message, Part, Sentence, sentences};

use crate::aside::{Aside, blanks, names, speaks_of_a_threat};
use crate::ideas::{ideas, only_promotes, point_of};
use crate::opening::first_move;
use crate::step::Told;
use crate::{flaw, mate, outcome};

sentences! {
    TakesFirst => "{move} takes the {victim}.",
    Offered => "{move} offers the {piece}.",
    SoItFails => "That is why {defence} fails.",
    IsMated => "It does not help: the line ends with the opponent's {move}.",
}

pub(crate) const SENTENCES: &[Sentence] = Say::ALL;

/// Two or three, and a short one for a sacrifice or the outcome.
const MOST_SENTENCES: usize = 4;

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
    // What would follow a reply that the line leaves out is told only if it is the point of the line.
    let point = ideas(findings).next();
    let told_ideas = || ideas(findings).filter(|&idea| !idea.is_declined() || point == Some(idea));
    let first = point.filter(|point| point.start() == 0 && !only_promotes(point)).or_else(|| told_ideas().find(|idea| idea.ply() == 0));
    let later = told_ideas().find(|&idea| idea.ply() > 0 && Some(idea) != first && finishes(line, first, idea, point));

    let mut summary = match first {
        Some(idea) => idea_told(line, idea),
        None => first_move(line, &told[0], later.map_or(line.len() - 1, Finding::ply)),
    };
    if let Some(fact) = plain_fact(line, &told[0], &summary) {
        summary.insert(0, fact);
    }
    let more = match later {
        Some(idea) => idea_told(line, idea),
        None => Vec::from_iter(support(line, told, gain, &summary)),
    };
    if summary.len() + more.len() < MOST_SENTENCES {
        summary.extend(more);
    } else if later.is_some() && later == point {
        summary.extend(more.first().cloned());
    }
    let outcome = outcome_of(line, findings, &told[0], gain, &summary);
    summary.extend(outcome);
    summary.truncate(MOST_SENTENCES);
    summary
}

/// A finding's sentence. One that is played out off the line is followed by the reply that leads there.
fn idea_told(line: &Analysis, idea: &Finding) -> Vec<Message> {
    let mut told = vec![point_of(line, idea)];
    if let Some(proof) = idea.proof().filter(|_| idea.is_declined()) {
        let blanks = blanks(line, idea.ply()).moves("defence", line.position(proof.ply), &proof.moves[..1]);
        told.push(blanks.say(Say::SoItFails));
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

/// What makes the line work, where the summary has not said so: the mate that its first move threatens, why that move
/// cannot be taken, or what its last move threatens if nothing is won by then.
fn support(line: &Analysis, told: &[Told], gain: Option<Gain>, summary: &[Message]) -> Option<Message> {
    let first = &told[0].answers;
    let threat = first.threat.as_ref().filter(|threat| threat.is_mate && !summary.iter().any(speaks_of_a_threat));
    let taking = first.defences.first().filter(|defence| defence.branch.moves()[0].to() == line.step(0).to);
    let is_news = |aside: &&Aside| !summary.iter().any(|told| aside.is_quoted_in(told) || aside.is_begun_in(told));
    if let Some(aside) = threat.map(|threat| &threat.aside).into_iter().chain(taking).find(is_news) {
        return Some(aside.message.clone());
    }
    let last = told[1..].last()?.answers.threat.as_ref()?;
    if gain.is_some_and(Gain::is_worthwhile) { None } else { Some(last.alone.clone()) }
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
        Some(victim) if victim != Role::Pawn && !line.is_taken(0) && line.just_lost(0).is_none() && !mentions(victim) => Some(blanks(line, 0).say(Say::TakesFirst)),
        // The point lies in a later move, and the first is not left untold.
        _ if !summary.iter().any(|told| names(told, line, 0)) && !first.is_a_contrast => Some(first.deed[0].clone()),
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
    let says_a_gain = |told: &Message| told.arguments().iter().any(|(blank, _)| *blank == "gain") && told.english().contains("win");
    if summary.iter().any(|told| says_a_gain(told) && !told.id().starts_with(crate::aside::SCOPE)) {
        return None;
    }
    let pays_beyond =
        |idea: &Finding| !idea.is_declined() && idea.proof().is_some_and(|proof| proof.ply == line.len());
    let has_paid = gain.is_some_and(Gain::is_worthwhile);
    if (!has_paid || ideas(findings).any(pays_beyond))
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
