//! How a move of ours makes our next one possible, as the board shows it.

use shakmaty::{Role, attacks};
use tactica_analysis::{Analysis, WORTHWHILE};
use tactica_motif::{Message, Sentence, sentences};

use crate::aside::{blanks, is_among};

sentences! {
    Unpins => "{move} breaks the pin on {freed}, which frees it for {next}.",
    MakesWay => "{move} makes way for {next}.",
    TradesTheGuard => "{move} trades off the {victim} that covered {goal}, which allows {next}.",
    TakesTheGuard => "{move} takes the {victim} that covered {goal}, which allows {next}.",
    Clears => "{move} {reply} clears {goal} for {freed}.",
    DrawsOff => "{move} draws the {blocker} off {post}, which allows {next}.",
    OffersToDrawOff => "{move} gives up the {piece} to draw the {blocker} off {post}, which allows {next}.",
    DrivesOff => "{move} drives the {blocker} from {post}, which allows {next}.",
    Supports => "{move} covers {goal}, to prepare {next}.",
    LinesUp => "{move} lines the {piece} up behind {freed}, to prepare {next}.",
}

pub(crate) const SENTENCES: &[Sentence] = Say::ALL;

/// Whether a message says more than that the move steps aside, or that the reply does.
pub(crate) fn is_subtle(message: &Message) -> bool {
    let subtle = [Say::Unpins, Say::TradesTheGuard, Say::TakesTheGuard, Say::Supports, Say::LinesUp];
    is_among(message, &subtle.map(Sentence::from))
}

/// What our move at `ply` and its reply take out of the way of our next move.
pub(crate) fn of(line: &Analysis, ply: usize) -> Option<Message> {
    let (step, reply, next) = (line.step(ply), line.get(ply + 1)?, line.get(ply + 2)?);
    if next.from == step.to || next.takes(reply) || line.answers_check(ply + 2) || step.played.is_castle() {
        return None;
    }
    let (before, after, ready) = (line.before(ply), line.after(ply), line.before(ply + 2));
    let way = attacks::between(next.from, next.to).with(next.to);
    // Whether the next move would have lost its man, or won less, had it been played first.
    let was_unsafe = before.reach(next.from).contains(next.to)
        && before.exchange(next.from, next.to) < ready.exchange(next.from, next.to).min(1);
    let covered_from = |square| was_unsafe && before.attacks_from(square).contains(next.to);
    let has_left = way.contains(reply.from)
        || covered_from(reply.from) && !ready.attacks_from(reply.to).contains(next.to);
    let is_a_battery = line.unmasked(ply + 2).any(|unmasked| {
        unmasked.attacker.square == step.to && unmasked.target.is_some_and(|target| target.role != Role::Pawn)
    });

    let say = if next.role != Role::King
        && !line.answers_check(ply)
        && before.reach(next.from).contains(next.to)
        && !before.keeps_king_safe(next.from, next.to)
        && !step.is_check()
    {
        Say::Unpins
    } else if step.is_capture()
        && covered_from(step.to)
        && (0..WORTHWHILE).contains(&before.exchange(step.from, step.to))
    {
        if line.is_taken(ply) { Say::TradesTheGuard } else { Say::TakesTheGuard }
    } else if reply.from == next.to && line.is_taken(ply) && !line.is_sacrifice(ply) {
        Say::Clears
    } else if has_left && line.is_taken(ply) {
        if line.is_sacrifice(ply) { Say::OffersToDrawOff } else { Say::DrawsOff }
    } else if has_left && after.attacks_from(step.to).contains(reply.from) {
        Say::DrivesOff
    } else if has_left && step.is_check() && reply.role != Role::King {
        Say::DrawsOff
    } else if is_a_battery {
        Say::LinesUp
    } else if way.contains(step.from) && !line.answers_check(ply) && next.role != Role::King {
        Say::MakesWay
    } else if was_unsafe && !line.is_taken(ply) && after.attacks_from(step.to).contains(next.to) {
        Say::Supports
    } else {
        return None;
    };
    let blanks = blanks(line, ply).men("freed", after.man(next.from)).square("goal", next.to);
    Some(blanks.role("blocker", reply.role).square("post", reply.from).say(say))
}
