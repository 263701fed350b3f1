//! How a summary opens when no finding tells the first move.

use tactica_analysis::Analysis;
use tactica_motif::{Message, Sentence, sentences};

use crate::aside::blanks;
use crate::deed::king_steps_away;
use crate::step::Told;
use crate::tries::is_too_soon;

sentences! {
    Chases => "The checks {checks} drive the king to {refuge}.",
}

pub(crate) const SENTENCES: &[Sentence] = Say::ALL;

/// The point of a first move that no finding explains: its threat of mate, its contrast with the best try, or the run of
/// checks that it starts on the way to the `blow`.
pub(crate) fn first_move(line: &Analysis, first: &Told, blow: usize) -> Vec<Message> {
    if let Some(threat) = first.answers.threat.as_ref().filter(|threat| threat.is_mate) {
        return vec![threat.alone.clone()];
    }
    let (deed, tried) = (first.deed[0].clone(), first.answers.tries.first());
    if let Some(tried) = tried.filter(|tried| first.is_a_contrast || is_too_soon(line, &tried.branch)) {
        return vec![tried.message.clone(), deed];
    }
    let checks = line.our_plies().take_while(|&ply| ply < blow && king_steps_away(line, ply)).count();
    if checks > 1 {
        let blanks = blanks(line, 0).line("checks", line, 2 * checks - 1);
        return vec![blanks.square("refuge", line.step(2 * checks - 1).to).say(Say::Chases)];
    }
    let danger = first.answers.danger.as_ref().map(|danger| danger.message.clone());
    // A move that is followed by its payoff is explained by that, an offer by what taking it allows, and any other move by
    // what else was there.
    let is_alone = blow == line.len() - 1 && danger.is_none() && line.mating_ply().is_none();
    let tried = tried.filter(|_| is_alone && !line.is_sacrifice(0) && !line.step(0).is_check());
    danger.into_iter().chain([deed]).chain(tried.map(|tried| tried.message.clone())).collect()
}
