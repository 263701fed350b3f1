//! Trumps that threaten something.

use shakmaty::{Bitboard, Role, Square};
use tactica::prelude::sentences;
use tactica::{Blanks, Sentence};
use tactica_analysis::{Analysis, Man, Scene, Skewered, WORTHWHILE};

use super::attack::pawns_by_the_king;
use super::{Shown, first_idea, is_late, words};
use crate::pins::pin_on;

sentences! {
    ThreatensMate => "{move} threatens mate by {threat}.",
    Traps => "{move} leaves {target} under attack with no safe square.",
    AttacksTwo => "{move} attacks {targets} at once.",
    Uncovers => "{move} uncovers {attacker} against {target}.",
    Pins => "{move} pins {front} to {behind}.",
    GainsTime => "{move} gains time by attacking {target}.",
    PinsAndThreatens => "{move} pins {front} to {behind}, and threatens to win it.",
    TakesWithTempo => "{move} takes {victim}, and attacks {target} in turn.",
    LeavesTwoHanging => "After {move}, {targets} are both under attack.",
    ThreatensAPawn => "{move} threatens to win {target}, next to the king.",
    Presses => "{move} puts pressure on {target}, on which {attackers} now bear.",
    Skewers => "{move} skewers {front} to {behind}.",
    Forks => "{move} forks {targets}.",
    PilesOn => "{move} attacks {front} again, which is pinned to {behind}.",
    Chases => "That chases {target}, with a threat at each move.",
    KeepsTheInitiative => "That keeps the initiative, as {move} attacks {target} and {next} {second}.",
}

pub(super) const SENTENCES: &[Sentence] = Say::ALL;

/// The words for a move that pins or skewers a `pair`.
fn lined_up(line: &Analysis, ply: usize, pair: Skewered) -> Blanks {
    words(line, ply).men("front", [pair.front]).men("behind", [pair.behind])
}

pub(crate) fn mate_threat(line: &Analysis, ply: usize) -> Option<Shown> {
    // To take back stops such a threat as a matter of course, and a king that steps out of check makes none.
    if line.is_trade(ply) || line.answers_check(ply) && line.step(ply).role == Role::King {
        return None;
    }
    let threat = line.mate_threat(ply)?.line;
    // A man that only blocks a check leaves standing what was threatened before it.
    let has_a_part = threat.steps().step_by(2).any(|step| {
        step.from == line.step(ply).to
            || line.covered_after(ply).contains(step.to)
            || line.uncovered(ply).contains(step.from)
    });
    if line.answers_check(ply) && !has_a_part {
        return None;
    }
    Some((ply, words(line, ply).line("threat", &threat, threat.len()).say(Say::ThreatensMate)))
}

/// The move leaves a piece under attack that has no move to save it.
pub(super) fn trap(line: &Analysis, ply: usize) -> Option<Shown> {
    let is_trapped = |scene: Scene, piece: Square| {
        scene.threat_on(piece, line.us()).is_some()
            && scene.reach(piece).into_iter().all(|to| scene.exchange(piece, to) < 0)
            && pin_on(scene, piece).is_none()
    };
    let (before, after) = (line.before(ply), line.after(ply));
    let is_new = |man: &Man| is_trapped(after, man.square) && !is_trapped(before, man.square);
    let target = after.men(after.pieces(line.them())).find(is_new)?;
    // The piece may well sell itself for the man that traps it.
    let is_freed = line.is_taken(ply) && line.step(ply + 1).from != target.square;
    if ply > first_idea(line) || is_freed || line.step(ply).is_check() {
        return None;
    }
    Some((ply, words(line, ply).men("target", [target]).say(Say::Traps)))
}

/// A man joins the attack on a piece that is pinned.
pub(super) fn pile_on(line: &Analysis, ply: usize) -> Option<Shown> {
    let (step, before, after) = (line.step(ply), line.before(ply), line.after(ply));
    let targets = after.attacks_from(step.to) & after.pieces(line.them()) & !before.attacks_from(step.from);
    let pin = targets
        .into_iter()
        .filter_map(|piece| pin_on(after, piece))
        .find(|pin| pin.attacker.square != step.to)?;
    if line.is_taken(ply) { None } else { Some((ply, lined_up(line, ply, pin).say(Say::PilesOn))) }
}

/// The men that the move at `ply` newly threatens to win, by its own man or by one that it unmasks, unless it is taken itself at no
/// great cost.
pub(super) fn attacked_by(line: &Analysis, ply: usize) -> Bitboard {
    let (step, before, after) = (line.step(ply), line.before(ply), line.after(ply));
    if line.is_taken(ply) && line.exchange(ply + 1) > -WORTHWHILE {
        return Bitboard::EMPTY;
    }
    let unmasked = line.unmasked(ply).map(|unmasked| unmasked.attacker.square);
    let new = |from, to| after.threatened_by(to) & !before.threatened_by(from);
    unmasked.fold(new(step.from, step.to), |men, attacker| men | new(attacker, attacker))
}

/// The move threatens to win two pieces.
pub(super) fn double_attack_on_pieces(line: &Analysis, ply: usize) -> Option<Shown> {
    double_attack(line, ply).filter(|_| (attacked_by(line, ply) & !line.after(ply).pawns()).more_than_one())
}

/// The same for any two men.
pub(super) fn double_attack(line: &Analysis, ply: usize) -> Option<Shown> {
    let targets = attacked_by(line, ply);
    let says_more =
        line.step(ply).is_check() || line.exchange(ply) >= WORTHWHILE && line.just_lost(ply).is_none();
    if ply > first_idea(line) || !targets.more_than_one() || says_more {
        return None;
    }
    Some((ply, words(line, ply).men("targets", line.after(ply).men(targets)).say(Say::AttacksTwo)))
}

/// The move attacks the king or a better man, which steps aside, and the piece behind it is taken.
pub(super) fn skewer(line: &Analysis, ply: usize) -> Option<Shown> {
    let (step, flight, capture) = (line.step(ply), line.get(ply + 1)?, line.get(ply + 2)?);
    let is_collected = |pair: &Skewered| {
        pair.attacker.square == step.to
            && pair.behind.square == capture.to
            && pair.behind.role != Role::Pawn
            && pair.front.role > pair.behind.role
    };
    let pair = line.after(ply).skewered(flight.from, line.us()).find(is_collected)?;
    Some((ply, lined_up(line, ply, pair).say(Say::Skewers)))
}

/// The move attacks the queen from a safe square, and a rook that stands behind her would be lost if she stepped aside.
pub(super) fn queen_skewer(line: &Analysis, ply: usize) -> Option<Shown> {
    let (step, after) = (line.step(ply), line.after(ply));
    let queen = (attacked_by(line, ply) & after.queens()).first()?;
    let wins = |pair: &Skewered| {
        pair.attacker.square == step.to
            && pair.behind.role == Role::Rook
            && after.exposure(*pair) >= WORTHWHILE
    };
    let pair = after.skewered(queen, line.us()).find(wins).filter(|_| ply <= first_idea(line))?;
    Some((ply, lined_up(line, ply, pair).say(Say::Skewers)))
}

/// The move attacks a piece while another hangs already.
pub(super) fn second_target(line: &Analysis, ply: usize) -> Option<Shown> {
    let after = line.after(ply);
    let hangs = |piece: &Square| after.loss_on(*piece) >= WORTHWHILE;
    let targets: Bitboard = after.pieces(line.them()).into_iter().filter(hangs).collect();
    if targets.count() != 2 || !targets.intersects(attacked_by(line, ply)) {
        return None;
    }
    Some((ply, words(line, ply).men("targets", after.men(targets)).say(Say::LeavesTwoHanging)))
}

/// The move unmasks a line piece, which then threatens to win a man.
pub(super) fn discovery(line: &Analysis, ply: usize) -> Option<Shown> {
    let (before, after) = (line.before(ply), line.after(ply));
    let (attacker, target) = line.unmasked(ply).find_map(|unmasked| {
        let (attacker, target) = (unmasked.attacker, unmasked.target?);
        let is_new = after.wins_by(attacker.square, target.square) && before.loss_on(target.square) == 0;
        if is_new && target.role != Role::King { Some((attacker, target)) } else { None }
    })?;
    if ply > first_idea(line) || line.is_trade(ply) || line.is_taken(ply) && target.role == Role::Pawn {
        return None;
    }
    Some((ply, words(line, ply).men("attacker", [attacker]).men("target", [target]).say(Say::Uncovers)))
}

/// The man that moves pins a piece, and threatens to win it, or has it still pinned or taken after the next two moves.
pub(super) fn pin(line: &Analysis, ply: usize) -> Option<Shown> {
    let (step, after) = (line.step(ply), line.after(ply));
    let targets = after.attacks_from(step.to) & after.pieces(line.them());
    let pin = targets
        .into_iter()
        .filter_map(|piece| pin_on(after, piece))
        .find(|pin| pin.attacker.square == step.to)?;
    let lasts = line.get(ply + 2)?.to == pin.front.square
        || pin_on(line.after(ply + 2), pin.front.square).is_some()
        || attacked_by(line, ply).contains(pin.front.square);
    if ply > first_idea(line)
        || line.is_taken(ply)
        || !lasts
        || pin_on(line.before(ply), pin.front.square).is_some()
    {
        return None;
    }
    Some((ply, lined_up(line, ply, pin).say(Say::Pins)))
}

/// The move threatens to win a piece of another kind.
pub(super) fn tempo(line: &Analysis, ply: usize) -> Option<Shown> {
    let after = line.after(ply);
    let target = after.men(attacked_by(line, ply) & !after.pawns()).max_by_key(|man| man.role)?;
    let step = line.step(ply);
    if ply > first_idea(line) || step.is_check() || step.role == target.role {
        return None;
    }
    let aimed = || words(line, ply).men("target", [target]);
    let pin = pin_on(after, target.square).filter(|pin| pin.attacker.square == step.to);
    let told = match (pin, line.before(ply).man(step.to)) {
        (Some(pin), _) => lined_up(line, ply, pin).say(Say::PinsAndThreatens),
        (None, Some(victim)) if victim.role != Role::Pawn && line.just_lost(ply).is_some() => {
            aimed().men("victim", [victim]).say(Say::TakesWithTempo)
        }
        _ => aimed().say(Say::GainsTime),
    };
    Some((ply, told))
}

/// The move threatens to win a pawn that the king guards, which costs its shelter too.
pub(super) fn weak_point(line: &Analysis, ply: usize) -> Option<Shown> {
    let after = line.after(ply);
    let target = after.men(attacked_by(line, ply) & pawns_by_the_king(after, line.them())).next()?;
    if ply > first_idea(line) || line.step(ply).is_check() || is_late(after) {
        return None;
    }
    Some((ply, words(line, ply).men("target", [target]).say(Say::ThreatensAPawn)))
}

/// The move brings one more attacker against a man, which then has no more guards than attackers.
pub(super) fn pressure(line: &Analysis, ply: usize) -> Option<Shown> {
    let (before, after) = (line.before(ply), line.after(ply));
    let attackers = |scene: Scene, man: &Man| scene.attackers(man.square, line.us());
    let is_pressed = |man: &Man| {
        let count = attackers(after, man).count();
        count > attackers(before, man).count().max(1)
            && count >= after.attackers(man.square, line.them()).count()
    };
    let target = after
        .men(after.by_color(line.them()) & !after.kings())
        .filter(is_pressed)
        .max_by_key(|man| man.role)?;
    if ply > first_idea(line) || line.is_taken(ply) || line.step(ply).is_capture() {
        return None;
    }
    let words =
        words(line, ply).men("target", [target]).men("attackers", after.men(attackers(after, &target)));
    Some((ply, words.say(Say::Presses)))
}

/// The first two moves each attack a piece.
pub(super) fn chase(line: &Analysis, ply: usize) -> Option<Shown> {
    let flight = line.get(ply + 2).and(line.get(ply + 1)).filter(|_| ply == 0)?;
    let target = |ply| {
        let after = line.after(ply);
        after.men(attacked_by(line, ply)).filter(|man| man.role != Role::Pawn).max_by_key(|man| man.role)
    };
    let (first, second) = (target(ply)?, target(ply + 2)?);
    if first == second || line.step(ply + 2).is_capture() {
        return None;
    }
    let is_the_same = flight.from == first.square && flight.to == second.square;
    let words = words(line, ply).men("target", [first]).men("second", [second]);
    Some((ply + 2, words.say(if is_the_same { Say::Chases } else { Say::KeepsTheInitiative })))
}

/// The move attacks two pieces, or checks and attacks one, and the same man goes on to take one.
pub(super) fn fork(line: &Analysis, ply: usize) -> Option<Shown> {
    let (step, after) = (line.step(ply), line.after(ply));
    let king = after.attacks_from(step.to) & after.kings() & after.by_color(line.them());
    let targets = attacked_by(line, ply) & after.attacks_from(step.to) & !after.pawns() | king;
    let collects = |later: usize| line.step(later).from == step.to && targets.contains(line.step(later).to);
    let is_prompt = ply <= first_idea(line) || step.is_check();
    if !is_prompt || !targets.more_than_one() || !line.follow_ups(ply).take(2).any(collects) {
        return None;
    }
    Some((ply, words(line, ply).men("targets", after.men(targets)).say(Say::Forks)))
}
