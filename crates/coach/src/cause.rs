//! What a move did, or left undone, to make its refutation work.

use shakmaty::{Position, attacks};
use tactica::prelude::sentences;
use tactica::{Line, MATE, Message, Sentence};
use tactica_analysis::WORTHWHILE;
use tactica_analysis::{Analysis, Scene};
use tactica_engine::EngineError;

use crate::counsel::Counsel;
use crate::payoff::{Counted, Payoff};
use crate::pins::pin_on;
use crate::play::Play;
use crate::words::blanks;

sentences! {
    FalsePin => "{pinned} is not really pinned.",
    Unguarded => "Nothing guards the {piece} on {square}.",
    Unsafe => "The {piece} is not safe on {square}.",
    OpensTheWay => "It opens the way for {attacker}.",
    LeavesItsPost => "The {piece} no longer guards {target}.",
    IgnoresTheThreat => "That was threatened already, and the move does not stop it.",
}

pub(crate) const SENTENCES: &[Sentence] = Say::ALL;

/// By how many centipawns a threat may score less before the move than after it, and still be the same threat.
const SAME_THREAT: i64 = 150;

/// The cause, if the board shows one. `payoff` is that of the refutation.
pub(crate) fn of(
    counsel: &mut Counsel,
    played: &Play,
    payoff: Payoff,
) -> Result<Option<Message>, EngineError> {
    let (ours, theirs) = (&played.ours.line, &played.theirs.line);
    let (step, reply) = (ours.step(0), theirs.step(0));
    let (before, after) = (Scene::of(ours.position(0).board()), Scene::of(theirs.position(0).board()));
    let words = blanks()
        .role("piece", step.promotion.unwrap_or(step.role))
        .square("square", step.to)
        .square("target", reply.to)
        .men("attacker", [Analysis::new(theirs).leaving(0)]);
    // The reply's own square matters only if the gain is made there.
    let strikes_at_once = payoff.plies == 1 && (reply.is_capture() || theirs.position(1).is_checkmate())
        || (payoff.gain.pawns() < MATE && reply.is_capture() && after.wins_by(reply.from, reply.to));
    let takes_the_mover = reply.victim_square() == Some(step.to);
    let left_its_post = before.attacks_from(step.from).contains(reply.to)
        && !after.attacks_from(step.to).contains(reply.to)
        && !step.played.is_castle();
    let false_pin = pin_on(after, reply.from).filter(|pin| takes_the_mover && !pin.line().contains(reply.to));
    Ok(Some(match false_pin {
        Some(pin) => words.men("pinned", [pin.front]).say(Say::FalsePin),
        None if takes_the_mover && !strikes_at_once => return Ok(None),
        None if takes_the_mover && after.attackers(step.to, step.color).is_empty() && !step.is_capture() => {
            words.say(Say::Unguarded)
        }
        None if takes_the_mover => words.say(Say::Unsafe),
        None if attacks::between(reply.from, reply.to).contains(step.from) => words.say(Say::OpensTheWay),
        None if was_threatened(counsel, played, payoff)? => words.say(Say::IgnoresTheThreat),
        None if left_its_post
            && (strikes_at_once
                || before.exchange(reply.from, reply.to) < after.exchange(reply.from, reply.to)) =>
        {
            words.say(Say::LeavesItsPost)
        }
        None => return Ok(None),
    }))
}

/// Whether the reply would have won as much had we passed in place of the move.
fn was_threatened(counsel: &mut Counsel, played: &Play, payoff: Payoff) -> Result<bool, EngineError> {
    let reply = played.theirs.line.step(0).played;
    let Some(passed) =
        played.ours.line.position(0).clone().swap_turn().ok().filter(|passed| passed.is_legal(reply))
    else {
        return Ok(false);
    };
    let threat = counsel.after(&Line::new(passed.clone()), reply)?;
    let line = counsel.follow(&Line::new(passed), &threat.moves)?;
    let gain = Payoff::of(&line, threat.score, Counted::FromTheMove).map_or(0, |payoff| payoff.gain.pawns());
    let is_as_good = gain == MATE || threat.score.rank() + SAME_THREAT >= played.theirs.score.rank();
    Ok(is_as_good && gain >= payoff.gain.pawns().min(WORTHWHILE))
}
