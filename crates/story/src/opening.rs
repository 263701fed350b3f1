//! How a summary opens when no finding tells the first move.

use tactica_analysis::Analysis;
use tactica_motif::{Message, Sentence, sentences};

use crate::blanks::Blanks;
use crate::deed::king_steps_away;
use crate::step::Told;
use crate::variation::played;

sentences! {
    Chases => "The checks {checks} drive the king to {refuge}.",
}

pub(crate) const SENTENCES: &[Sentence] = Say::ALL;

/// The point of a first move that no finding explains: its threat, the run of checks that it starts on the way
/// to the `blow`, or why the payoff has to wait for it.
pub(crate) fn first_move(line: &Analysis, first: &Told, blow: usize) -> Message {
    let threat = first.answers.threat.as_ref();
    let mate_threat = threat.filter(|threat| threat.is_mate).map(|threat| threat.alone.clone());
    let checks = line.our_plies().take_while(|&ply| ply < blow && king_steps_away(line, ply)).count();
    let chase = (checks > 1).then(|| {
        let blanks = Blanks::at(line, 0).moves("checks", line.position(0), &played(line, 2 * checks - 1));
        blanks.square("refuge", line.step(2 * checks - 1).to).say(Say::Chases)
    });
    let reason = first.answers.attempt.as_ref().and_then(|attempt| attempt.reason.clone());
    // A later move than the next may be waiting for something else.
    let reason = reason.filter(|_| first.answers.tries_the_next(line));
    mate_threat.or(chase).or(reason.filter(|_| checks == 0)).unwrap_or_else(|| first.deed[0].clone())
}
