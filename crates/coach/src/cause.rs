//! What a move did, or left undone, to make its refutation work.

use shakmaty::{Position, Role, attacks};
use tactica::prelude::sentences;
use tactica::{Line, MATE, Message, Sentence};
use tactica_analysis::{Analysis, Man, Scene, WORTHWHILE, spoils, value};
use tactica_engine::EngineError;
use tactica_record::Habit;

use crate::counsel::Counsel;
use crate::payoff::{Counted, Payoff};
use crate::pins::pin_on;
use crate::play::Play;
use crate::words::blanks;

sentences! {
    FalsePin => "{pinned} is not really pinned.",
    Unguarded => "Nothing guards the {piece} on {square}.",
    Covered => "{attacker} covers {square}.",
    TakesIt => "{attacker} covers {square}, and takes the {piece}.",
    FallsAnyway => "{victim} falls after {better} too, but that move gets more in return.",
    Outnumbered => "The {piece} on {square} is attacked more often than it is guarded.",
    OpensTheWay => "It opens the way for {attacker}.",
    LeavesItsPost => "The {piece} no longer guards {target}.",
    CutsOffAGuard => "It cuts {guard} off from {target}.",
    WasAttacked => "{victim} was under attack already.",
    IgnoresTheThreat => "That was threatened already, and the move does not stop it.",
}

pub(crate) const SENTENCES: &[Sentence] = Say::ALL;

/// By how many centipawns a threat may score less before the move than after it, and still be the same threat.
const SAME_THREAT: i64 = 150;

/// How a loss came about, as far as the board shows.
#[derive(Default)]
pub(crate) struct Cause {
    pub(crate) habit: Option<Habit>,
    pub(crate) told: Option<Message>,
}

/// `payoff` is that of the refutation.
pub(crate) fn of(
    counsel: &mut Counsel,
    [played, best]: [&Play; 2],
    payoff: Payoff,
) -> Result<Cause, EngineError> {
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
    // An even trade is not how anything is lost.
    let takes_the_mover = reply.victim_square() == Some(step.to) && value(step.role) > spoils(step.played);
    let left_its_post = before.attacks_from(step.from).contains(reply.to)
        && !after.attacks_from(step.to).contains(reply.to)
        && reply.to != step.to
        && !step.played.is_castle();
    let false_pin = pin_on(after, reply.from).filter(|pin| takes_the_mover && !pin.line().contains(reply.to));
    if takes_the_mover {
        let told = match false_pin {
            Some(pin) => Some(words.men("pinned", [pin.front]).say(Say::FalsePin)),
            None if !strikes_at_once || after.loss_on(step.to) <= spoils(step.played) => None,
            None if after.attackers(step.to, step.color).is_empty() && !step.is_capture() => {
                Some(words.say(Say::Unguarded))
            }
            // The count hides a queen that is won back.
            None if step.role == Role::Queen && !payoff.gain.won().contains(&Role::Queen) => {
                Some(words.say(Say::TakesIt))
            }
            None if step.is_capture() || value(reply.role) < value(step.promotion.unwrap_or(step.role)) => {
                Some(words.say(Say::Covered))
            }
            // The idea of a longer line gives the count.
            None if payoff.plies > 1 => return Ok(Cause { habit: Some(Habit::EnPrise), told: None }),
            None => Some(words.say(Say::Outnumbered)),
        };
        let habit = match (step.is_capture(), &told) {
            (true, _) => Some(Habit::Miscounted),
            (false, Some(_)) => Some(Habit::EnPrise),
            // A man that is taken as the first move of a combination did not stand en prise.
            (false, None) => None,
        };
        return Ok(Cause { habit, told });
    }
    if let Some(cause) = plain_loss([played, best], payoff) {
        return Ok(cause);
    }
    let guards = |scene: Scene| scene.attackers(reply.to, step.color);
    let cut_off = (guards(before) & !guards(after)).without(step.from);
    let words = words.men("guard", after.men(cut_off).take(1));
    let words = words.men("victim", before.man(reply.to));
    // It could be won already, guard or no guard.
    let was_attacked =
        payoff.victim(theirs) == Some(reply.to) && !payoff.gain.is_mate() && before.loss_on(reply.to) > 0;
    let opens_the_way = attacks::between(reply.from, reply.to).contains(step.from);
    let (habit, say) = if opens_the_way && (strikes_at_once || payoff.gain.is_worthwhile()) {
        (Habit::MovedGuard, Say::OpensTheWay)
    } else if !payoff.gain.is_mate() && !step.is_capture() && payoff.victim(theirs) == Some(step.to) {
        // It has gone to where it is forked, pinned or trapped, which the idea of the refutation tells.
        return Ok(Cause { habit: Some(Habit::EnPrise), told: None });
    } else if was_attacked {
        (Habit::IgnoredThreat, Say::WasAttacked)
    } else if was_threatened(counsel, played, payoff)? {
        (Habit::IgnoredThreat, Say::IgnoresTheThreat)
    } else if left_its_post
        && (strikes_at_once || before.exchange(reply.from, reply.to) < after.exchange(reply.from, reply.to))
    {
        (Habit::MovedGuard, Say::LeavesItsPost)
    } else if strikes_at_once && cut_off.any() {
        (Habit::MovedGuard, Say::CutsOffAGuard)
    } else {
        return Ok(Cause::default());
    };
    Ok(Cause { habit: Some(habit), told: Some(words.say(say)) })
}

/// The loss of a piece that no move saves, or of one that could simply be taken, though best play wins it in a better way.
fn plain_loss([played, best]: [&Play; 2], payoff: Payoff) -> Option<Cause> {
    let (ours, theirs) = (Analysis::new(&played.ours.line), &played.theirs.line);
    let (step, before, after) = (ours.step(0), ours.before(0), ours.after(0));
    let victim = after.man(payoff.victim(theirs)?)?;
    if victim.role == Role::Pawn || payoff.gain.is_mate() {
        return None;
    }
    let words =
        blanks().role("piece", victim.role).square("square", step.to).line("better", &best.ours.line, 1);
    let (habit, told) = if victim.square == step.to {
        let is_loose = after.attackers(step.to, step.color).is_empty();
        if !is_loose || after.loss_on(step.to) - spoils(step.played) < WORTHWHILE {
            return None;
        }
        (Some(if step.is_capture() { Habit::Miscounted } else { Habit::EnPrise }), words.say(Say::Unguarded))
    } else if falls_in(best, victim) {
        (None, words.men("victim", [victim]).say(Say::FallsAnyway))
    } else {
        let least = payoff.gain.pawns().max(WORTHWHILE);
        let hung =
            |piece: &Man| before.loss_on(piece.square) >= least && after.loss_on(piece.square) >= least;
        let left =
            after.men(after.pieces(step.color).without(step.to).without(theirs.step(0).to)).find(hung)?;
        if payoff.plies == 1 {
            return None;
        }
        (Some(Habit::IgnoredThreat), words.men("victim", [left]).say(Say::WasAttacked))
    };
    Some(Cause { habit, told: Some(told) })
}

/// Whether a piece of ours is also won where it stands after the `best` move.
fn falls_in(best: &Play, piece: Man) -> bool {
    let line = Analysis::new(&best.theirs.line);
    let wins_it = |ply: usize| {
        line.step(ply).to == piece.square
            && (0..=ply).all(|earlier| line.before(earlier).man(piece.square) == Some(piece))
            && line.exchange(ply) >= WORTHWHILE
    };
    line.our_plies().any(wins_it)
}

/// Whether the reply would have won as much had we passed in place of the move.
fn was_threatened(counsel: &mut Counsel, played: &Play, payoff: Payoff) -> Result<bool, EngineError> {
    let reply = played.theirs.line.step(0).played;
    let passed = match played.ours.line.position(0).clone().swap_turn() {
        Ok(passed) if passed.is_legal(reply) => Line::new(passed),
        _ => return Ok(false),
    };
    let threat = counsel.try_out(&passed, reply)?;
    let line = passed.continued(threat.moves);
    let Some(threatened) = Payoff::of(&line, threat.score, Counted::FromTheMove) else { return Ok(false) };
    let is_the_same = || {
        threat.score.rank() + SAME_THREAT >= played.theirs.score.rank()
            && threatened.gain.pawns() >= payoff.gain.pawns().min(WORTHWHILE)
            && threatened.plies <= payoff.plies
            && threatened.victim(&line) == payoff.victim(&played.theirs.line)
    };
    Ok(threatened.gain.is_mate() || (!payoff.gain.is_mate() && is_the_same()))
}
