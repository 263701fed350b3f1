//! The defences that a line does not play: one that loses less, and the recapture that a reader expects.

use shakmaty::{Position, Role};
use tactica::prelude::sentences;
use tactica::{Line, Message, Sentence};
use tactica_analysis::{Analysis, WORTHWHILE, spoils, value};
use tactica_engine::EngineError;

use crate::counsel::Counsel;
use crate::forced::is_a_choice;
use crate::play::Course;
use crate::signs::{comes_out_with, quoted};
use crate::words::blanks;

sentences! {
    TakingBackFails => "Taking back with {recapture} runs into {line}.",
}

pub(crate) const SENTENCES: &[Sentence] = Say::ALL;

/// So many defences are tried at each choice.
const DEFENCES: usize = 3;

/// Defences whose scores are within so many centipawns are as good as each other, or twice that by different searches.
const AS_GOOD: i64 = 60;

/// The line of a `course` with another defence, if one is as good and gives a worthwhile amount less away.
pub(crate) fn cheapest(counsel: &mut Counsel, course: &Course) -> Result<Option<Line>, EngineError> {
    let Some(payoff) = course.payoff.filter(|it| !it.gain.is_mate()) else { return Ok(None) };
    let line = Analysis::new(&course.line);
    let most = (payoff.gain + payoff.paid).pawns() - WORTHWHILE;
    // A single capture leaves a choice too, if the line does without a recapture that would make it good.
    let plies = payoff.plies.max(if line.exchange(0) <= most { 2 } else { 0 }).min(line.len());
    for ply in (1..plies).step_by(2).filter(|&ply| is_a_choice(&line, ply) && most >= 0) {
        let start = line.truncated(ply);
        let defences = counsel.alternatives(&start, DEFENCES)?;
        let least = defences.first().map_or(0, |best| best.score.rank()) - AS_GOOD;
        let others = defences
            .into_iter()
            .filter(|it| it.score.rank() >= least && it.moves[0] != line.step(ply).played);
        for other in others {
            let (other, score) = counsel.carried_on(start.clone().continued([other.moves[0]]))?;
            let holds = score.rank() <= course.score.rank() + 2 * AS_GOOD;
            if holds && comes_out_with(&other).is_some_and(|gain| gain.pawns() <= most) {
                return Ok(Some(other));
            }
        }
    }
    Ok(None)
}

/// Why the first move of a `course` is not taken back, where it takes a man that seems well guarded.
pub(crate) fn failed_recapture(
    counsel: &mut Counsel,
    course: &Course,
) -> Result<Option<Message>, EngineError> {
    let line = Analysis::new(&course.line);
    let (first, start) = (line.step(0), line.truncated(1));
    let recaptures = start.end().capture_moves().into_iter().filter(|capture| capture.to() == first.to);
    // By the static exchange it wins nothing, or a piece less than the man that it takes.
    let most = (spoils(first.played) - value(Role::Knight)).max(0);
    let is_guarded = first.is_capture() && line.exchange(0) <= most && !line.is_taken(0);
    let Some(recapture) = recaptures.min_by_key(|capture| capture.role()).filter(|_| is_guarded) else {
        return Ok(None);
    };
    let (tried, score) = counsel.carried_on(start.continued([recapture]))?;
    let answer = tried.branch(2).continued(tried.steps().skip(2).map(|step| step.played));
    if answer.is_empty() || score.rank() + AS_GOOD < course.score.rank() {
        return Ok(None);
    }
    let words =
        blanks().moves("recapture", line.position(1), &[recapture]).line("line", &answer, quoted(&answer));
    Ok(Some(words.say(Say::TakingBackFails)))
}
