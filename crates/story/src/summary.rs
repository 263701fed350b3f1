//! The idea of a line, in one or two sentences.

use tactica_analysis::Analysis;
use tactica_analysis::WORTHWHILE;
use tactica_motif::{Finding, Message, Part, Sentence, sentences};

use crate::blanks::Blanks;
use crate::ideas::{ideas, only_promotes, point_of};
use crate::mate;
use crate::opening::first_move;
use crate::questions::Answers;
use crate::step::Told;
use crate::variation::played;
use crate::winnings;
use tactica_search::Prize;

sentences! {
    IfTaken => "Taking with {defence} fails:",
    IfTakenLater => "Later {move} cannot be met by {defence}:",
    AsPlayed => "As the line goes:",
    Kept => "The gain is kept after {variation}.",
    IsMated => "It does not help: the line ends with the opponent's {move}.",
}

pub(crate) const SENTENCES: &[Sentence] = Say::ALL;

/// A summary is read without a board, so it quotes no more than two moves a side.
const MOST_PLIES_QUOTED: usize = 4;

/// `told` has each move of ours, and `prize` is what the line wins.
pub(crate) fn of(line: &Analysis, findings: &[Finding], told: &[Told], prize: Option<Prize>) -> Vec<Message> {
    match line.mating_ply() {
        _ if told.is_empty() => Vec::new(),
        Some(mate) => mate::summary(line, findings, told, mate),
        None if line.ends_in_mate() => {
            vec![told[0].deed[0].clone(), Blanks::at(line, line.len() - 1).say(Say::IsMated)]
        }
        None => of_a_gain(line, findings, told, prize),
    }
}

/// What the first move does, then the idea that finishes it. What it wins comes last if there is room, else first.
fn of_a_gain(line: &Analysis, findings: &[Finding], told: &[Told], prize: Option<Prize>) -> Vec<Message> {
    let sequel = stops_short(line, findings, prize)
        .then(|| line.sequel())
        .flatten()
        .map(|sequel| line.variation(sequel));
    let beyond = sequel.as_ref().and_then(|sequel| Some((sequel, Some(winnings::of(sequel)?))));
    let (whole, prize) = beyond.unwrap_or((line, prize));
    // What would follow a capture that the line declines is told only if it is the point of the line.
    let is_told = |idea: &&Finding| !idea.is_declined() || ideas(findings).next() == Some(idea);
    let first = ideas(findings).filter(is_told).find(|idea| idea.ply() == 0);
    let later =
        ideas(findings).filter(is_told).find(|idea| idea.ply() > 0 && finishes(line, findings, first, idea));
    let blow = later.map_or(line.len() - 1, Finding::ply);
    let opening = first.map_or_else(|| first_move(line, &told[0], blow), |idea| point_of(line, idea));

    let threat = told[0]
        .answers
        .threat
        .as_ref()
        .filter(|threat| threat.is_mate && !threat.aside.is_quoted_in(&opening));
    let second =
        later.map(|idea| point_of(line, idea)).or_else(|| threat.map(|threat| threat.aside.message.clone()));
    let if_taken = first.and_then(|idea| if_taken(line, idea));
    let is_declined = if_taken.is_some();
    let is_won_at_once = prize == line.step(0).captured.map(Prize::Man) && !line.is_taken(0);
    let (lead, close) = match (second, prize.filter(|prize| winnings::is_the_point(*prize))) {
        (Some(second), prize) => {
            (if_taken.or(prize.map(|prize| winnings::as_a_lead(prize, line))), Some(second))
        }
        (None, Some(_)) if is_won_at_once => (if_taken, kept(line)),
        (None, Some(prize)) if first.is_some() && if_taken.is_none() => {
            (None, Some(winnings::told(prize, line)))
        }
        (None, Some(prize)) => (if_taken, Some(winnings::told_with_its_move(prize, whole))),
        (None, None) => (
            None,
            why(line, told, first, &opening)
                .or(prize.map(|prize| winnings::told_with_its_move(prize, whole))),
        ),
    };
    // After an idea that the line declines, a second would read as part of the same variation.
    let as_played = || is_declined.then(|| Blanks::at(line, 0).say(Say::AsPlayed));
    let bridge = later.and_then(|idea| self::if_taken(line, idea).or_else(as_played));
    lead.into_iter().chain([opening]).chain(bridge).chain(close).collect()
}

/// Whether what the line is played for lies beyond its end.
fn stops_short(line: &Analysis, findings: &[Finding], prize: Option<Prize>) -> bool {
    let pays_beyond =
        |idea: &Finding| !idea.is_declined() && idea.proof().is_some_and(|proof| proof.ply == line.len());
    !prize.is_some_and(winnings::is_the_point) || ideas(findings).any(pays_beyond)
}

/// The words that mark an idea as what would follow a capture that the line declines.
fn if_taken(line: &Analysis, idea: &Finding) -> Option<Message> {
    let proof = idea.proof().filter(|_| idea.is_declined())?;
    let blanks = Blanks::at(line, idea.ply()).branch("defence", line.position(proof.ply), proof.moves);
    Some(blanks.say(if idea.ply() == 0 { Say::IfTaken } else { Say::IfTakenLater }))
}

/// How the rest of the line holds on to what its first move took.
fn kept(line: &Analysis) -> Option<Message> {
    let rest = played(line, MOST_PLIES_QUOTED + 1).split_off(1);
    (rest.len() > 1).then(|| Blanks::at(line, 0).moves("variation", line.position(1), &rest).say(Say::Kept))
}

/// Whether a later idea adds to what the `first` says.
fn finishes(line: &Analysis, findings: &[Finding], first: Option<&Finding>, later: &Finding) -> bool {
    let Some(first) = first else { return true };
    let is_unfinished = first.payoff().is_none_or(|payoff| {
        (later.ply() < payoff && later.part() == Part::Decisive) || line.won(0, payoff) < WORTHWHILE
    });
    !only_promotes(later) && (is_unfinished || ideas(findings).next() == Some(later))
}

/// What more can be said for a line that is not proven to win more than a pawn.
fn why(line: &Analysis, told: &[Told], first: Option<&Finding>, opening: &Message) -> Option<Message> {
    let Answers { attempt, threat, defences, .. } = &told[0].answers;
    let proof = first.and_then(|idea| idea.messages(line).into_iter().nth(1));
    let next_threat = told[1..].iter().rev().find_map(|later| later.answers.threat.as_ref());
    let next_threat = next_threat.filter(|threat| first.is_none() || threat.is_mate);
    let threat = threat.as_ref().map(|threat| &threat.aside).filter(|threat| !threat.is_quoted_in(opening));
    let attempt = attempt.as_ref().filter(|attempt| attempt.loses).map(|attempt| &attempt.aside);
    let mut asides = threat.into_iter().chain(defences).chain(attempt);
    let aside = asides.find(|aside| !aside.is_quoted_in(opening)).map(|aside| aside.message.clone());
    proof.or(next_threat.map(|threat| threat.alone.clone())).or(aside)
}
