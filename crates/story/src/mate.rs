//! The summary of a line that mates.

use tactica_analysis::Analysis;
use tactica_motif::{Finding, Message, Part, Sentence, sentences};

use crate::aside::{blanks, names};
use crate::ideas::{ideas, name_of_the_mate, only_promotes, point_of};
use crate::opening::first_move;
use crate::step::Told;
use crate::{net, sacrifice};

sentences! {
    MateInOne => "Mate in one:",
    MateInTwo => "Mate in two:",
    MateInThree => "Mate in three:",
    MateInFour => "Mate in four:",
    MateInFive => "Mate in five:",
    LongMate => "A long mating attack:",
    EndsInMate => "The line ends in mate.",
    IsMateInOne => "It is mate in one.",
    IsMateInTwo => "It is mate in two.",
    IsMateInThree => "It is mate in three.",
    IsMateInFour => "It is mate in four.",
    IsMateInFive => "It is mate in five.",
    IsALongMate => "It is a long mating attack.",
    MateInThreeFrom => "Mate in three, starting with {move}:",
    MateInFourFrom => "Mate in four, starting with {move}:",
    MateInFiveFrom => "Mate in five, starting with {move}:",
    LongMateFrom => "A long mating attack, starting with {move}:",
}

pub(crate) const SENTENCES: &[Sentence] = Say::ALL;

const MATE_IN: [Say; 5] =
    [Say::MateInOne, Say::MateInTwo, Say::MateInThree, Say::MateInFour, Say::MateInFive];
/// The same before a sentence that has a colon of its own.
const IS_MATE_IN: [Say; 5] =
    [Say::IsMateInOne, Say::IsMateInTwo, Say::IsMateInThree, Say::IsMateInFour, Say::IsMateInFive];
const LONGER_MATE_FROM: [Say; 3] = [Say::MateInThreeFrom, Say::MateInFourFrom, Say::MateInFiveFrom];

/// How long it is, the move that is hard to see, and the mate's name or its net.
pub(crate) fn summary(line: &Analysis, findings: &[Finding], told: &[Told], mate: usize) -> Vec<Message> {
    let idea_at =
        |ply: usize| ideas(findings).find(|idea| idea.ply() == ply && !(ply == mate && only_promotes(idea)));
    let before = || line.our_plies().filter(|&ply| ply < mate);
    let is_hard =
        |&ply: &usize| line.is_sacrifice(ply) || !(line.step(ply).is_check() || line.step(ply).is_capture());
    let is_led = |&ply: &usize| idea_at(ply).is_some_and(|idea| idea.part() >= Part::Leading);
    let key = before().find(is_hard).or_else(|| before().find(is_led)).unwrap_or(0);
    let opening = match idea_at(key) {
        Some(idea) if key > 0 || mate == 0 || is_led(&0) => vec![point_of(line, idea)],
        _ if key > 0 || mate > 0 && told[0].is_a_contrast => vec![told[key / 2].plain.clone()],
        _ if mate > 0 => first_move(line, &told[0], mate),
        _ => Vec::new(),
    };
    let is_said = opening.iter().any(sacrifice::is_named_in);
    let sacrifice =
        sacrifice::given(line, key).filter(|_| !is_said).map(|given| sacrifice::tell(line, key, given, true));
    let is_named = opening.iter().any(|opening| names(opening, line, mate));
    let at_the_end = name_of_the_mate(line, findings).or_else(|| idea_at(mate).filter(|_| mate > 0));
    let ending = at_the_end.map_or_else(|| net::of(line, mate, is_named), |finding| point_of(line, finding));
    let length = match key {
        _ if !line.forces_its_mate() => Say::EndsInMate,
        _ if opening.first().unwrap_or(&ending).english().contains(':') => {
            IS_MATE_IN.get(mate / 2).copied().unwrap_or(Say::IsALongMate)
        }
        0 => MATE_IN.get(mate / 2).copied().unwrap_or(Say::LongMate),
        _ => LONGER_MATE_FROM.get(mate / 2 - 2).copied().unwrap_or(Say::LongMateFrom),
    };
    sacrifice.into_iter().chain([blanks(line, 0).say(length)]).chain(opening).chain([ending]).collect()
}
