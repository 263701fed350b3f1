//! What a coach would say of the whole line, in a few short sentences: how it opens, where it turns, and what it comes to.

use std::cmp::Reverse;

use tactica_analysis::{Analysis, Branch, Gain};
use tactica_motif::{Finding, Message, Sentence, sentences};

use crate::aside::blanks;
use crate::ideas::{idea_told, worth_telling};
use crate::step::Told;
use crate::{closing, flaw, later, mate, opening, sacrifice};

sentences! {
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
        let sacrifice = sacrifice::given(line, 0).map(|given| sacrifice::tell(line, 0, given, false));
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

/// The first move, the point of the line, and the later moves that are hardest to find, in the order of play.
fn of_a_gain(line: &Analysis, findings: &[Finding], told: &[Told], gain: Option<Gain>) -> Vec<Message> {
    let worth_telling = worth_telling(line, findings);
    let point = worth_telling.first().copied();
    let first = worth_telling.iter().copied().find(|idea| idea.start() == 0 && idea.ply() <= 2);
    let later_point = point.filter(|&point| Some(point) != first);

    let mut parts = vec![(0, opening::of(line, first, &told[0], later_point))];
    parts.extend(later_point.map(|point| (point.ply(), idea_told(line, point))));
    let said = |parts: &[(usize, Vec<Message>)]| -> Vec<_> {
        parts.iter().flat_map(|(_, messages)| messages.clone()).collect()
    };

    let main: Vec<_> = first.into_iter().chain(later_point).collect();
    let mut keys = opening::keys(line, first, &told[0], &said(&parts));
    keys.extend(later::keys(line, &worth_telling, &main, told));
    keys.sort_by_key(|key| Reverse(key.interest));
    let mut kinds = Vec::new();
    for key in keys {
        if key.fits(&said(&parts), &kinds) {
            // The first move's choice does not use up that of a later one.
            kinds.extend(if key.ply > 0 { Some(key.interest) } else { None });
            parts.push((key.ply, key.messages));
        }
    }
    parts.sort_by_key(|&(ply, _)| ply);

    let mut summary = said(&parts);
    if let Some(fact) = opening::plain_fact(line, &told[0], &summary) {
        summary.insert(0, fact);
    }
    summary.extend(closing::of(line, findings, &told[0], gain, &summary));
    summary
}
