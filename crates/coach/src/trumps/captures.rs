//! Trumps that take something.

use shakmaty::Role;
use tactica::Sentence;
use tactica::prelude::sentences;
use tactica_analysis::{Analysis, Man, WORTHWHILE, spoils};

use super::threats::attacked_by;
use super::{NEAR, Shown, words};

sentences! {
    Takes => "{move} takes {victim}.",
    TakesAndAttacks => "{move} takes {victim}, and attacks {target} as well.",
    TakesAPasser => "{move} takes {victim}, which was passed and close to queening.",
}

pub(super) const SENTENCES: &[Sentence] = Say::ALL;

/// The man that the move takes, unless that is a trade or only takes back. After the first move only a pawn counts, as a
/// piece would have been saved.
fn prize(line: &Analysis, ply: usize) -> Option<Man> {
    let (step, reply) = (line.step(ply), line.get(ply + 1).filter(|_| !line.is_taken(ply)));
    let is_a_pawn = step.captured == Some(Role::Pawn);
    // A pawn that is guarded is won too, where best play does not take back.
    let kept = line.exchange(ply).max(i32::from(is_a_pawn && reply.is_some()));
    // Where they take as much elsewhere, at once or after a check, it is a trade all the same.
    let net = kept - line.previous(ply).map_or(0, spoils);
    let takes_as_much = |at| line.get(at).is_some_and(|it| spoils(it.played) >= net && !line.is_taken(at));
    let is_answered =
        reply.is_some_and(|reply| takes_as_much(ply + 1) || reply.is_check() && takes_as_much(ply + 3));
    let is_the_first = ply == 0 || is_a_pawn && !line.step(0).is_capture() && !line.step(1).is_capture();
    if !step.is_capture() || !is_the_first || is_answered || net <= 0 {
        return None;
    }
    line.before(ply).man(step.to)
}

pub(super) fn capture_of_a_piece(line: &Analysis, ply: usize) -> Option<Shown> {
    capture(line, ply).filter(|_| line.exchange(ply) >= WORTHWHILE)
}

pub(super) fn capture(line: &Analysis, ply: usize) -> Option<Shown> {
    Some((ply, words(line, ply).men("victim", [prize(line, ply)?]).say(Say::Takes)))
}

/// The capture attacks a piece, or unmasks an attack on one.
pub(super) fn capture_with_a_threat(line: &Analysis, ply: usize) -> Option<Shown> {
    let (victim, after) = (prize(line, ply)?, line.after(ply));
    let target = after.men(attacked_by(line, ply) & !after.pawns()).max_by_key(|man| man.role)?;
    Some((ply, words(line, ply).men("victim", [victim]).men("target", [target]).say(Say::TakesAndAttacks)))
}

pub(super) fn capture_of_a_passer(line: &Analysis, ply: usize) -> Option<Shown> {
    let victim = line.before(ply).man(line.step(ply).to).filter(|_| ply == 0 && line.exchange(ply) > 0)?;
    line.before(ply).passers(line.them()).find(|pawn| pawn.square == victim.square && pawn.steps() < NEAR)?;
    Some((ply, words(line, ply).men("victim", [victim]).say(Say::TakesAPasser)))
}
