//! The moves of a line that a solver has trouble with, each with what there is to say of it.

use shakmaty::Role;
use tactica_analysis::{Analysis, spoils};
use tactica_motif::{Finding, Message, Sentence, sentences};

use crate::aside::{blanks, speaks_of_a_threat};
use crate::ideas::{only_promotes, point_of, telling};
use crate::step::Told;
use crate::tries::is_too_soon;

sentences! {
    SoItFails => "That is why {defence} fails.",
}

pub(crate) const SENTENCES: &[Sentence] = Say::ALL;

/// Why a later move is worth a place in the summary, the least pressing first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Interest {
    /// A motif collects what the first has not.
    Finishes,
    /// A quiet move, with what it does.
    Quiet,
    /// The order of two moves matters, or a rival fails by one detail.
    Contrast,
    /// A quiet move or an offer, with the motif that it is played for.
    Idea,
    /// It threatens mate without a check, or meets a threat of mate.
    Mate,
}

/// A finding's sentence. One that is played out off the line is followed by the reply that leads there.
pub(crate) fn idea_told(line: &Analysis, idea: &Finding) -> Vec<Message> {
    let mut told = vec![point_of(line, idea)];
    if let Some(proof) = idea.proof().filter(|_| idea.is_declined()) {
        let blanks = blanks(line, idea.ply()).moves("defence", line.position(proof.ply), &proof.moves[..1]);
        told.push(blanks.say(Say::SoItFails));
    }
    told
}

/// What the summary could say of a later move of ours. `is_unfinished` says that the first idea leaves the gain to another.
pub(crate) fn of(
    line: &Analysis,
    findings: &[Finding],
    told: &Told,
    is_unfinished: bool,
) -> Option<(Interest, Vec<Message>)> {
    let (ply, answers) = (told.ply, &told.answers);
    let step = line.step(ply);
    let is_quiet = spoils(step.played) == 0 && !step.is_check();
    let is_forced = line.answers_check(ply) && answers.tries.is_empty();
    let is_hard = is_quiet && !is_forced || line.is_sacrifice(ply) && !line.is_our_last(ply);
    let idea = telling(line, findings, ply).filter(|idea| !only_promotes(idea));
    let mate_threat = answers.threat.as_ref().filter(|threat| threat.is_mate && !line.answers_check(ply));
    let is_the_payoff = line.is_our_last(ply) && step.captured > Some(Role::Pawn);
    if let Some(threat) = mate_threat.filter(|_| !is_the_payoff && line.just_lost(ply).is_none()) {
        let by_a_finding = idea
            .map(|idea| idea_told(line, idea))
            .filter(|told| speaks_of_a_threat(&told[0]) || told[0].english().contains("{threat}"));
        return Some((Interest::Mate, by_a_finding.unwrap_or_else(|| vec![threat.alone.clone()])));
    }
    if let Some(idea) = idea {
        let interest = if is_hard { Interest::Idea } else { Interest::Finishes };
        return if is_hard || is_unfinished && !idea.is_declined() {
            Some((interest, idea_told(line, idea)))
        } else {
            None
        };
    }
    if let Some(danger) = answers.danger.as_ref().filter(|danger| is_quiet && danger.branch.gain().is_mate())
    {
        return Some((Interest::Mate, vec![danger.message.clone(), told.deed[0].clone()]));
    }
    let tried = answers.tries.first().filter(|tried| told.is_a_contrast || is_too_soon(line, &tried.branch));
    match tried {
        Some(tried) if !is_the_payoff && (is_hard || tried.branch.moves()[0].is_capture()) => {
            Some((Interest::Contrast, vec![tried.message.clone(), told.deed[0].clone()]))
        }
        _ if is_hard && !crate::quiet::is_plain(&told.deed[0]) => {
            let turns_an_ending = step.role == Role::Pawn && line.after(ply).is_pawn_ending();
            Some((if turns_an_ending { Interest::Idea } else { Interest::Quiet }, vec![told.deed[0].clone()]))
        }
        _ => None,
    }
}
