//! Reads findings by what they all carry, so that any detector's can be told.

use tactica_analysis::Analysis;
use tactica_motif::{Class, Finding, Message, Part, Proof, Sentence, sentences};

use crate::aside::{blanks, has_blank};

sentences! {
    SoItFails => "That is why {defence} fails.",
    SoTheyTry => "So the opponent tries {reply}.",
    SoTheyDecline => "That is the answer to {defence}, so the opponent tries {reply}.",
}

pub(crate) const SENTENCES: &[Sentence] = Say::ALL;

/// The findings that are a reason for their move, and not a description or a side effect.
pub(crate) fn ideas(findings: &[Finding]) -> impl Iterator<Item = &Finding> {
    findings.iter().filter(|found| {
        found.theme().class() == Class::Motif && found.part() > Part::Incidental && !is_the_mate(found)
    })
}

/// Whether it is the finding that every mate has.
pub(crate) fn is_the_mate(finding: &Finding) -> bool {
    finding.motif() == "mate"
}

/// Whether a finding says no more than the move's own notation.
pub(crate) fn only_promotes(finding: &Finding) -> bool {
    finding.motif() == "promotion"
}

/// The ideas that a summary has room for, the most important first.
pub(crate) fn worth_telling<'a>(line: &Analysis, findings: &'a [Finding]) -> Vec<&'a Finding> {
    let all: Vec<_> = ideas(findings).filter(|idea| !only_promotes(idea)).collect();
    // One that explains only a branch has to be the point, or the only reason for the first move, or say why a move can be played at all.
    let is_an_aside = |idea: &Finding| {
        let looks_wrong = line.is_sacrifice(idea.ply()) || idea.ply() == 0 && line.step(0).is_capture();
        let is_the_only_start =
            idea.ply() == 0 && all.iter().all(|other| other.is_declined() || other.start() > 0);
        idea.is_declined() && all[0] != idea && !looks_wrong && !is_the_only_start
    };
    // A pawn's first steps are not told apart from its run.
    let is_a_prelude = |idea: &Finding| {
        is_of_a_pawn(idea) && all.iter().any(|run| is_of_a_pawn(run) && run.part() > idea.part())
    };
    let is_a_second_branch = |idea: &Finding| idea.is_declined() && all[0] != idea && all[0].is_declined();
    all.iter()
        .copied()
        .filter(|idea| !is_an_aside(idea) && !is_a_prelude(idea) && !is_a_second_branch(idea))
        .collect()
}

/// Whether a finding follows a pawn towards queening.
pub(crate) fn is_of_a_pawn(finding: &Finding) -> bool {
    finding.roles().any(|role| role == "pawn") && finding.roles().all(|role| role != "offer")
}

pub(crate) fn name_of_the_mate<'a>(line: &Analysis, findings: &'a [Finding]) -> Option<&'a Finding> {
    findings.iter().find(|found| found.theme().class() == Class::Pattern && line.mates_at(found.ply()))
}

/// The finding that says best what our move at `ply` does. A mate is told by its name, if it has one.
pub(crate) fn telling<'a>(line: &Analysis, findings: &'a [Finding], ply: usize) -> Option<&'a Finding> {
    let name = name_of_the_mate(line, findings).filter(|name| name.ply() == ply);
    name.or_else(|| {
        ideas(findings).find(|idea| idea.ply() == ply && !(line.mates_at(ply) && only_promotes(idea)))
    })
}

/// A finding's sentence, without the proof that may follow it.
pub(crate) fn point_of(line: &Analysis, finding: &Finding) -> Message {
    finding.messages(line).swap_remove(0)
}

/// The same, followed by the reply that leads there if it is played out off the line.
pub(crate) fn idea_told(line: &Analysis, idea: &Finding) -> Vec<Message> {
    let mut told = vec![point_of(line, idea)];
    // Where the line goes on in the same way, the other reply needs no word.
    let is_another_way =
        |proof: &Proof| line.get(proof.ply + 1).is_none_or(|next| proof.moves.get(1) != Some(&next.played));
    if let Some(proof) = idea.proof().filter(|_| idea.is_declined()).filter(is_another_way) {
        let blanks =
            blanks(line, proof.ply - 1).moves("defence", line.position(proof.ply), &proof.moves[..1]);
        // A sentence that speaks of the reply has said which it is.
        let say = match (has_blank(&told[0], "reply"), proof.ply < line.len()) {
            (true, true) => Some(Say::SoTheyTry),
            (true, false) => None,
            (false, true) => Some(Say::SoTheyDecline),
            (false, false) => Some(Say::SoItFails),
        };
        told.extend(say.map(|say| blanks.say(say)));
    }
    told
}

/// Whether a message only says which reply the idea before it answers.
pub(crate) fn leads_back(message: &Message) -> bool {
    crate::aside::is_among(message, Say::ALL)
}
