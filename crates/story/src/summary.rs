//! The idea of a line, in one or two sentences.

use tactica_analysis::Analysis;
use tactica_motif::{Finding, Message, Part, Sentence, sentences};
use tactica_search::Judge;

use crate::blanks::{Blanks, names};
use crate::deed::king_steps_away;
use crate::haul::{Haul, played};
use crate::ideas::{ideas, name_of_the_mate, point_of};
use crate::net;
use crate::step::Told;

sentences! {
    MateInOne => "Mate in one:",
    MateInTwo => "Mate in two:",
    MateInThree => "Mate in three:",
    MateInFour => "Mate in four:",
    MateInFive => "Mate in five:",
    LongMate => "A long mating attack:",
    MateInThreeFrom => "Mate in three, starting with {move}:",
    MateInFourFrom => "Mate in four, starting with {move}:",
    MateInFiveFrom => "Mate in five, starting with {move}:",
    LongMateFrom => "A long mating attack, starting with {move}:",
    Chases => "The checks {checks} drive the king to {refuge}.",
    Declined => "The opponent declines with {reply}, and {next} follows.",
    IsMated => "It does not help: the line ends with the opponent's {move}.",
}

pub(crate) const SENTENCES: &[Sentence] = Say::ALL;

const MATE_IN: [Say; 5] = [Say::MateInOne, Say::MateInTwo, Say::MateInThree, Say::MateInFour, Say::MateInFive];
const LONGER_MATE_FROM: [Say; 3] = [Say::MateInThreeFrom, Say::MateInFourFrom, Say::MateInFiveFrom];

/// An idea that has won the exchange needs no second one to finish it.
const ENOUGH: i32 = 2;

/// `told` has each move of ours, and `haul` is what the line wins.
pub(crate) fn of(line: &Analysis, findings: &[Finding], told: &[Told], haul: Option<Haul>) -> Vec<Message> {
    match line.mating_ply() {
        _ if told.is_empty() => Vec::new(),
        Some(mate) => of_a_mate(line, findings, told, mate),
        None if line.ends_in_mate() => vec![told[0].deed[0].clone(), Blanks::at(line, line.len() - 1).say(Say::IsMated)],
        None => of_a_gain(line, findings, told, haul),
    }
}

/// How long it is, the move that is hard to see, and the mate's name or its net.
fn of_a_mate(line: &Analysis, findings: &[Finding], told: &[Told], mate: usize) -> Vec<Message> {
    let idea_at = |ply: usize| ideas(findings).find(|idea| idea.ply() == ply);
    let before = || line.our_plies().filter(|&ply| ply < mate);
    let is_hard = |&ply: &usize| line.is_sacrifice(ply) || !(line.step(ply).is_check() || line.step(ply).is_capture());
    let is_led = |&ply: &usize| idea_at(ply).is_some_and(|idea| idea.part() >= Part::Leading);
    let key = before().find(is_hard).or_else(|| before().find(is_led)).unwrap_or(0);
    let length = match key {
        0 => MATE_IN.get(mate / 2).copied().unwrap_or(Say::LongMate),
        _ => LONGER_MATE_FROM.get(mate / 2 - 2).copied().unwrap_or(Say::LongMateFrom),
    };
    let opening = match idea_at(key) {
        Some(idea) if key > 0 || mate == 0 || is_led(&0) => Some(point_of(line, idea)),
        _ if key > 0 => Some(told[key / 2].deed[0].clone()),
        _ => (mate > 0).then(|| first_move(line, &told[0], mate)),
    };
    let is_named = opening.as_ref().is_some_and(|opening| names(opening, line, mate));
    let at_the_end = name_of_the_mate(line, findings).or_else(|| idea_at(mate).filter(|_| mate > 0));
    let ending = at_the_end.map_or_else(|| net::of(line, mate, is_named), |finding| point_of(line, finding));
    [Blanks::at(line, 0).say(length)].into_iter().chain(opening).chain([ending]).collect()
}

/// What the first move does, then the idea that finishes it. What it wins comes last if there is room, else first.
fn of_a_gain(line: &Analysis, findings: &[Finding], told: &[Told], haul: Option<Haul>) -> Vec<Message> {
    let sequel = haul.is_none().then(|| line.sequel()).flatten().map(|sequel| line.variation(sequel));
    let whole = sequel.as_ref().unwrap_or(line);
    let haul = haul.or_else(|| Haul::of_line(sequel.as_ref()?));
    let first = ideas(findings).find(|idea| idea.ply() == 0);
    let later = ideas(findings).find(|idea| idea.ply() > 0 && finishes(line, findings, first, idea));
    let blow = later.map_or(line.len() - 1, Finding::ply);
    let opening = first.map_or_else(|| first_move(line, &told[0], blow), |idea| point_of(line, idea));

    let threat = told[0].answers.threat.as_ref().filter(|threat| threat.is_mate && !threat.aside.is_quoted_in(&opening));
    let second = later.map(|idea| point_of(line, idea)).or_else(|| threat.map(|threat| threat.aside.message.clone()));
    let declined = || first.filter(|idea| idea.is_declined() && line.len() > 2).map(|_| Blanks::at(line, 0).say(Say::Declined));
    let is_said = line.len() == 1 && haul.is_some() && haul == line.step(0).captured.map(Haul::Man);
    let summary = match (second.or_else(declined), haul) {
        (Some(second), _) => [haul.map(|haul| haul.as_a_lead(line)), Some(opening), Some(second)],
        (None, _) if is_said => [None, Some(opening), None],
        (None, Some(haul)) if first.is_some() => [None, Some(opening), Some(haul.told(line))],
        (None, Some(haul)) => [None, Some(opening), Some(haul.told_with_its_move(whole))],
        (None, None) => [None, Some(opening.clone()), why(line, told, first, &opening)],
    };
    summary.into_iter().flatten().collect()
}

/// Whether a later idea adds to what the `first` says.
fn finishes(line: &Analysis, findings: &[Finding], first: Option<&Finding>, later: &Finding) -> bool {
    let Some(first) = first else { return true };
    let only_queens = line.step(later.ply()).promotion == Some(shakmaty::Role::Queen)
        && later.payoff().is_none_or(|payoff| payoff == later.ply())
        && first.payoff() == Some(later.ply());
    let is_unfinished = first.payoff().is_none_or(|payoff| {
        (later.ply() < payoff && later.part() >= Part::Leading) || line.won(0, payoff) < ENOUGH
    });
    !only_queens && (is_unfinished || ideas(findings).next() == Some(later))
}

/// The point of a first move that no finding explains: its threat, the run of checks that it starts on the way
/// to the `blow`, or why the payoff has to wait for it.
fn first_move(line: &Analysis, first: &Told, blow: usize) -> Message {
    let threat = first.answers.threat.as_ref();
    let mate_threat = threat.filter(|threat| threat.is_mate).map(|threat| threat.alone.clone());
    let checks = line.our_plies().take_while(|&ply| ply < blow && king_steps_away(line, ply)).count();
    let chase = (checks > 1).then(|| {
        let blanks = Blanks::at(line, 0).moves("checks", line.position(0), &played(line, 2 * checks - 1));
        blanks.square("refuge", line.step(2 * checks - 1).to).say(Say::Chases)
    });
    let reason = first.answers.attempt.as_ref().and_then(|attempt| attempt.reason.clone());
    mate_threat.or(chase).or(reason.filter(|_| checks == 0)).unwrap_or_else(|| first.deed[0].clone())
}

/// What more can be said for a line that is not proven to win anything.
fn why(line: &Analysis, told: &[Told], first: Option<&Finding>, opening: &Message) -> Option<Message> {
    let answers = &told[0].answers;
    let proof = first.and_then(|idea| idea.messages(line).into_iter().nth(1));
    let danger = answers.danger.as_ref().map(|danger| danger.message.clone());
    let last = told[1..].last();
    let next_threat = last.and_then(|last| last.answers.threat.as_ref()).map(|threat| threat.alone.clone());
    let defence = answers.defences.first().map(|defence| defence.message.clone());
    let attempt = answers.attempt.as_ref().filter(|attempt| attempt.loses && attempt.reason.as_ref() != Some(opening));
    let attempt = attempt.map(|attempt| attempt.aside.message.clone());
    proof.or(danger).or(next_threat).or(defence).or(attempt).or(last.map(|last| last.deed[0].clone()))
}
