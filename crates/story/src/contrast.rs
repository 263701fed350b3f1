//! The reason for a move: what it has that its best try lacks. The try's refutation is played against the real move, to
//! see what now stops it.

use shakmaty::{Move, Position, Rank, Role, attacks};
use tactica_analysis::{Analysis, Branch, Man, Scene};
use tactica_motif::{Message, Sentence, sentences};

use crate::aside::blanks;
use crate::tries::is_too_soon;

sentences! {
    PromotesWithCheck => "{move} promotes with check, which leaves no time for that.",
    ComesWithCheck => "{move} comes with check, which leaves no time for that.",
    DrivesAwayFirst => "So {move} comes first, and drives the {blocker} to {refuge}.",
    DrawsAwayFirst => "So {move} comes first, and draws the {blocker} to {refuge}.",
    RemovesFirst => "So {move} first removes the {victim}.",
    Removes => "{move} removes the {victim} that would do it.",
    KeepsTheKingOut => "{move} keeps the king out of {goal}.",
    Shields => "{move} shuts the {blocker} off from {goal}.",
    TakesTheSquare => "{move} gets to that square first.",
    Pins => "{move} pins the {blocker}, which rules that out.",
    KeepsThePin => "{move} leaves the {blocker} pinned.",
    SavesWithCheck => "So {move} first gets the {piece} away, with check.",
    Saves => "{move} takes the {piece} out of that capture.",
    GuardsFirst => "{move} guards {ward}.",
    CoversFirst => "{move} covers {goal}.",
    KeepsAGuard => "With {move} the {guard} stays, and goes on covering {goal}.",
    AvoidsTheCheck => "{move} leaves no such check.",
    WinsTheRace => "{move} keeps the tempo that wins the race.",
    DefendsIndirectly => "{move} defends indirectly, since {defence} would then lose to {rest}.",
}

pub(crate) const SENTENCES: &[Sentence] = Say::ALL;

/// Whether a reason names what the move does on the board, and not only what it avoids.
pub(crate) fn is_concrete(reason: &Message) -> bool {
    let vague = [Say::ComesWithCheck, Say::AvoidsTheCheck, Say::Removes, Say::Saves, Say::KeepsAGuard];
    !crate::aside::is_among(reason, &vague.map(Sentence::from))
}

/// Whether a reason goes on from the try before it, to say which man is dealt with first.
pub(crate) fn comes_first(reason: &Message) -> bool {
    crate::aside::is_among(
        reason,
        &[Say::DrivesAwayFirst, Say::DrawsAwayFirst, Say::RemovesFirst].map(Sentence::from),
    )
}

/// What our move at `ply` does against the first move of the refutation of `tried`, if the board shows it.
pub(crate) fn reason(line: &Analysis, ply: usize, tried: &Branch) -> Option<Message> {
    let (step, shown) = (line.step(ply), tried.line());
    let (attempt, refuting) = (*shown.step(0), *shown.get(1)?);
    let (before, after) = (line.before(ply), line.after(ply));
    let mut blanks = blanks(line, ply).square("goal", refuting.to).role("blocker", refuting.role);
    // The man that refutes a move played too soon is the one that the line deals with first.
    if is_too_soon(line, tried) {
        if step.victim_square() == Some(refuting.from) {
            return Some(blanks.say(Say::RemovesFirst));
        }
        // Or else the one that the same move hits once it has been chased.
        let is_hit_next =
            |to| line.get(ply + 2).is_some() && line.attacked_after(ply + 2).contains(to) && !step.is_check();
        if let Some(reply) =
            line.get(ply + 1).filter(|reply| reply.from == refuting.from || is_hit_next(reply.to))
        {
            let blanks = blanks.clone().role("blocker", reply.role).square("refuge", reply.to);
            if line.is_taken(ply) || step.is_check() && reply.role != Role::King {
                return Some(blanks.say(Say::DrawsAwayFirst));
            }
            if reply.role != Role::Pawn
                && (step.is_check() || after.attacks_from(step.to).contains(reply.from))
            {
                return Some(blanks.say(Say::DrivesAwayFirst));
            }
        }
    }
    // That a piece is taken needs no more reason.
    if step.captured > Some(Role::Pawn) || line.just_lost(ply).is_some() {
        return None;
    }
    if step.victim_square() == Some(refuting.from) && refuting.to != attempt.to {
        return Some(blanks.say(Say::Removes));
    }
    // A try that only puts a man where it is taken says nothing of the real move.
    let takes_the_mover = refuting.victim_square() == Some(attempt.to) && attempt.to != step.to;
    let is_same = |legal: &Move| (legal.from(), legal.to()) == (Some(refuting.from), refuting.to);
    let still = line.position(ply + 1).legal_moves().into_iter().find(is_same);
    let covers = after.attacks_from(step.to).contains(refuting.to)
        && !before.attacks_from(step.from).contains(refuting.to);
    let say = match still {
        None if step.is_check() && !attempt.is_check() && step.promotion.is_some() => Say::PromotesWithCheck,
        _ if takes_the_mover => return None,
        _ if step.is_check() && refuting.victim_square() == Some(step.from) && is_too_soon(line, tried) => {
            Say::SavesWithCheck
        }
        None if step.is_check()
            && !attempt.is_check()
            && (attempt.is_capture() || attempt.promotion.is_some()) =>
        {
            Say::ComesWithCheck
        }
        None if step.is_check() || attempt.is_check() => return None,
        _ if refuting.victim_square() == Some(step.from) => Say::Saves,
        None if refuting.role == Role::King && after.attacks_from(step.to).contains(refuting.to) => {
            Say::KeepsTheKingOut
        }
        None if refuting.role == Role::King
            && after.attackers(refuting.to, line.us()).contains(attempt.from) =>
        {
            blanks = blanks.role("guard", attempt.role);
            Say::KeepsAGuard
        }
        None if step.to == refuting.to => Say::TakesTheSquare,
        None if attacks::between(refuting.from, refuting.to).contains(step.to) => Say::Shields,
        None if refuting.role != Role::King && !after.keeps_king_safe(refuting.from, refuting.to) => {
            if before.keeps_king_safe(refuting.from, refuting.to) { Say::Pins } else { Say::KeepsThePin }
        }
        None => return None,
        Some(_)
            if after.exchange(refuting.from, refuting.to)
                < Scene::of(shown.position(1).board()).exchange(refuting.from, refuting.to) =>
        {
            let stays = before.attacks_from(attempt.from).contains(refuting.to)
                && attempt.from != step.from
                && step.to != refuting.to;
            blanks = blanks.role("guard", attempt.role).men("ward", ward(line, ply, refuting.to));
            match ward(line, ply, refuting.to) {
                Some(_) if covers => Say::GuardsFirst,
                None if covers => Say::CoversFirst,
                _ if stays => Say::KeepsAGuard,
                _ => return None,
            }
        }
        Some(again) if refuting.is_check() && !line.branch(ply + 1).continued([again]).end().is_check() => {
            Say::AvoidsTheCheck
        }
        Some(_) if is_a_race(line, ply) && refuting.role == Role::Pawn => Say::WinsTheRace,
        Some(again)
            if again.is_capture()
                && !step.is_capture()
                && line.get(ply + 1).is_none_or(|own| own.played != again) =>
        {
            let beaten =
                line.beaten_defence(ply + 1, again).filter(|beaten| beaten.gain().is_worthwhile())?;
            blanks = blanks.branch("defence", &beaten);
            Say::DefendsIndirectly
        }
        Some(_) => return None,
    };
    Some(blanks.say(say))
}

/// Our man on a square after our move at `ply`.
fn ward(line: &Analysis, ply: usize, square: shakmaty::Square) -> Option<Man> {
    line.after(ply).man(square).filter(|_| line.after(ply).by_color(line.us()).contains(square))
}

/// Whether each side has a passed pawn on its way, and our move at `ply` runs with ours.
fn is_a_race(line: &Analysis, ply: usize) -> bool {
    let (after, them) = (line.after(ply), line.them());
    after.passed_pawns(line.us()).contains(line.step(ply).to)
        && after.passers(them).any(|pawn| them.relative_rank(pawn.square.rank()) >= Rank::Fourth)
}
