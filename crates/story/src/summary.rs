//! The idea of a line, in one or two sentences.

use shakmaty::{Bitboard, attacks};
use tactica_analysis::{Analysis, Scene};
use tactica_motif::{Finding, Message, Sentence, sentences};

use crate::blanks::Blanks;
use crate::deed::king_steps_away;
use crate::haul::Haul;
use crate::step::{Told, is_an_idea, name_of_the_mate};

sentences! {
    MateInOne => "Mate in one:",
    MateInTwo => "Mate in two:",
    MateInThree => "Mate in three:",
    MateInFour => "Mate in four:",
    MateInFive => "Mate in five:",
    LongMate => "A long mating attack:",
    Backed => "{move} mates at close quarters, backed by {helpers}.",
    Netted => "{move} mates, with {helpers} cutting off the king's escape.",
    Unaided => "{move} mates unaided: the king's own men and the {piece} leave it no square.",
    Cornered => "{move} mates unaided: the {piece} covers every square that the king has.",
}

pub(crate) const SENTENCES: &[Sentence] = Say::ALL;

const MATE_IN: [Say; 5] = [Say::MateInOne, Say::MateInTwo, Say::MateInThree, Say::MateInFour, Say::MateInFive];

/// `first` is our first move, and `haul` what the line wins.
pub(crate) fn of(line: &Analysis, findings: &[Finding], first: &Told, haul: Option<Haul>) -> Vec<Message> {
    match line.mating_ply() {
        Some(mate) => of_a_mate(line, findings, first, mate),
        None => of_a_gain(line, findings, first, haul),
    }
}

/// How long it is, what the first move does for it, and the mate's name or its net.
fn of_a_mate(line: &Analysis, findings: &[Finding], first: &Told, mate: usize) -> Vec<Message> {
    let told = |finding: &Finding| finding.messages(line).into_iter().next();
    let ideas = || findings.iter().filter(|found| is_an_idea(found));
    let length = Blanks::at(line, 0).say(MATE_IN.get(mate / 2).copied().unwrap_or(Say::LongMate));
    let opening = ideas().find(|found| found.ply() == 0).and_then(told);
    let opening = opening.or_else(|| (mate > 0).then(|| first_move(line, first)));
    let later = || ideas().find(|found| found.ply() > 0);
    let ending = name_of_the_mate(line, findings).or_else(later).and_then(told).unwrap_or_else(|| net(line, mate));
    [length].into_iter().chain(opening).chain([ending]).collect()
}

/// The leading idea, with the move that prepares it or with what it wins.
fn of_a_gain(line: &Analysis, findings: &[Finding], first: &Told, haul: Option<Haul>) -> Vec<Message> {
    let answers = &first.answers;
    let why = || {
        let threat = answers.threat.as_ref().filter(|threat| first.deed[0] != threat.alone).map(|threat| &threat.aside);
        let attempt = answers.attempt.as_ref().filter(|attempt| attempt.reason.is_none()).map(|attempt| &attempt.aside);
        answers.defences.first().or(threat).or(answers.danger.as_ref()).or(attempt).map(|aside| aside.message.clone())
    };
    let mut ideas = findings.iter().filter(|found| is_an_idea(found));
    let mut summary = match ideas.next() {
        Some(idea) if idea.ply() == 0 => {
            let is_said = line.len() == 1 && haul.is_some() && haul == line.step(0).captured.map(Haul::Man);
            let close = haul.map_or_else(why, |haul| haul.told(line)).filter(|_| !is_said);
            idea.messages(line).into_iter().chain(close).collect()
        }
        Some(idea) => {
            let opening = ideas.find(|found| found.ply() == 0).and_then(|found| found.messages(line).into_iter().next());
            [vec![opening.unwrap_or_else(|| first_move(line, first))], idea.messages(line)].concat()
        }
        None => {
            let close = haul.map_or_else(why, |haul| haul.told_with_its_move(line));
            [first_move(line, first)].into_iter().chain(close).collect::<Vec<_>>()
        }
    };
    summary.truncate(2);
    summary
}

/// The point of a first move that no finding explains: its threat, or why the payoff has to wait for it.
fn first_move(line: &Analysis, first: &Told) -> Message {
    let threat = first.answers.threat.as_ref();
    let mate_threat = threat.filter(|threat| threat.is_mate).map(|threat| threat.alone.clone());
    let reason = first.answers.attempt.as_ref().and_then(|attempt| attempt.reason.clone());
    mate_threat.or(reason.filter(|_| !king_steps_away(line, 0))).unwrap_or_else(|| first.deed[0].clone())
}

/// The men that make a mate which has no name.
fn net(line: &Analysis, mate: usize) -> Message {
    let (step, board) = (line.step(mate), line.after(mate));
    let king = board.king(line.them()).square;
    let bare = board.without(king);
    let covering = |square| Scene::of(&bare).attackers(square, line.us());
    let flights = attacks::king_attacks(king) & !board.by_color(line.them());
    let left_open = flights.into_iter().filter(|&flight| !covering(flight).contains(step.to));
    let helpers = left_open.fold(Bitboard::EMPTY, |helpers, flight| helpers | covering(flight));
    let (helpers, say) = match helpers | step.checkers.without(step.to) {
        helpers if flights.contains(step.to) && helpers == covering(step.to) => (helpers, Say::Backed),
        helpers if helpers.any() => (helpers, Say::Netted),
        none if flights == attacks::king_attacks(king) => (none, Say::Cornered),
        none => (none, Say::Unaided),
    };
    Blanks::at(line, mate).men("helpers", board.men(helpers)).say(say)
}
