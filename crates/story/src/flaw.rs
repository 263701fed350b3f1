//! What is said of a line that is not sound.

use tactica_analysis::{Analysis, Branch, Standing};
use tactica_motif::{Message, Sentence, sentences};

use crate::aside::blanks;

sentences! {
    FlawIsMated => "The line is unsound, because {move} allows {variation}.",
    FlawCosts => "The line is unsound, because {move} loses {gain} to {variation}.",
    FlawFails => "The line is unsound, because {move} fails to {variation}.",
    FlawHolds => "The line is not forced, because {variation} holds against {move}.",
    FlawLosesLess => "The line is not forced, because after {move} the opponent loses far less with {variation}.",
    FlawThrowsAway => "The line is not best, because {move} lets the opponent off with {variation}.",
    AsPlayedItMates => "As played, it ends in mate with {move}.",
    AsPlayedItTakes => "As played, it comes out with {gain}.",
}

pub(crate) const SENTENCES: &[Sentence] = Say::ALL;

/// What the defence that holds comes to.
pub(crate) fn tell(line: &Analysis, flaw: &Branch) -> Message {
    let lost = -flaw.gain();
    let is_the_reply = line.get(flaw.ply()).is_none_or(|reply| reply.played == flaw.moves()[0]);
    let say = match flaw.score().map_or(Standing::Level, |score| score.standing()) {
        _ if lost.is_mate() => Say::FlawIsMated,
        Standing::Lost | Standing::Worse | Standing::Level
            if lost.is_worthwhile() && lost.promoted().is_none() =>
        {
            Say::FlawCosts
        }
        Standing::Lost | Standing::Worse => Say::FlawFails,
        _ if is_the_reply => Say::FlawThrowsAway,
        Standing::Level => Say::FlawHolds,
        Standing::Better | Standing::Won => Say::FlawLosesLess,
    };
    blanks(line, flaw.ply() - 1).branch("defence", flaw).gain(lost).say(say)
}

/// What the line comes to as it is given.
pub(crate) fn as_played(line: &Analysis) -> Option<Message> {
    if let Some(mate) = line.mating_ply() {
        return Some(blanks(line, mate).say(Say::AsPlayedItMates));
    }
    let gain = crate::outcome::gain(line).filter(|gain| gain.is_worthwhile() && !gain.is_mate())?;
    Some(blanks(line, 0).gain(gain).say(Say::AsPlayedItTakes))
}
