//! Trumps against the king.

use shakmaty::{Bitboard, Color, Role, Square, attacks};
use tactica::Sentence;
use tactica::prelude::sentences;
use tactica_analysis::{Analysis, Man, Scene, WORTHWHILE, spoils};

use super::{Shown, words};

sentences! {
    ChecksAtAPrice => "{move} gives up the {piece} to open the king's cover.",
    GetsAtTheKing => "{move} gives up the {piece} to get at the king, with {check} to follow.",
    StripsTheKing => "{move} gives up the {piece} for two pawns, to strip the king of its cover.",
    ChecksTheKing => "The king is exposed, and is driven about with checks.",
    Besieges => "With {move}, {attackers} join in an attack on the king.",
    BesiegesAPawn => "With {move}, {attackers} join in an attack on the king, and {target} is its weak spot.",
}

pub(super) const SENTENCES: &[Sentence] = Say::ALL;

/// An attack shows by this ply, the attacker's fourth move.
const LATEST: usize = 6;

/// A piece is given for a pawn and not won straight back, with check or with a check to follow, or for two before the king.
pub(super) fn sacrifice(line: &Analysis, ply: usize) -> Option<Shown> {
    let (step, check) = (line.step(ply), line.get(ply + 2)?);
    let is_given = line.is_taken(ply) && line.before(ply).exchange(step.from, step.to) <= -WORTHWHILE;
    let is_won_back = line.follow_ups(ply).take(2).any(|later| spoils(line.step(later).played) > 1);
    let strips = line.is_taken(ply)
        && line.is_taken(ply + 1)
        && step.role != Role::Pawn
        && [step, check].iter().all(|it| it.captured == Some(Role::Pawn))
        && step.to.distance(line.before(ply).king(line.them()).square) <= 2
        && keeps_the_queen(line);
    let say = match check.is_check() {
        _ if ply > 0 || is_won_back => return None,
        _ if strips => Say::StripsTheKing,
        true if is_given => Say::GetsAtTheKing,
        false if is_given && step.is_check() && step.is_capture() => Say::ChecksAtAPrice,
        _ => return None,
    };
    let words =
        words(line, ply).role("piece", step.role).moves("check", line.position(ply + 2), &[check.played]);
    Some((ply, words.say(say)))
}

/// The attacker's plies that may show an attack which the move at `first` begins.
fn plies_of_an_attack(line: &Analysis, first: usize) -> impl DoubleEndedIterator<Item = usize> + use<> {
    (0..if first == 0 { line.len().min(LATEST + 1) } else { 0 }).step_by(2)
}

fn keeps_the_queen(line: &Analysis) -> bool {
    line.after((LATEST + 1).min(line.len() - 1)).by_piece(line.us().queen()).any()
}

/// A check comes by the second move and another follows, by two pieces or with the queen on the board, and the king has to move.
pub(super) fn checks(line: &Analysis, ply: usize) -> Option<Shown> {
    let mut checks = plies_of_an_attack(line, ply).filter(|&ply| line.step(ply).is_check());
    let (first, second) = checks.next().zip(checks.next())?;
    let roles = [first, second].map(|ply| line.step(ply).role);
    if first > 2 || !keeps_the_queen(line) && (roles[0] == roles[1] || roles.contains(&Role::Pawn)) {
        return None;
    }
    let king = |ply| line.after(ply).king(line.them()).square;
    let has_moved = king((second + 1).min(line.len() - 1)) != king(0);
    if has_moved { Some((second, words(line, ply).say(Say::ChecksTheKing))) } else { None }
}

/// More pieces come to bear on the king, a rook or the queen among them: three, or two where it is checked or its pawns give way.
pub(super) fn build_up(line: &Analysis, ply: usize) -> Option<Shown> {
    let (them, start) = (line.them(), line.before(0));
    let attackers = |ply| besiegers(line.after(ply), them);
    let joins = |&ply: &usize| {
        ply < LATEST && attackers(ply).contains(line.step(ply).to) && line.swing(0, ply) < WORTHWHILE
    };
    let peak = plies_of_an_attack(line, ply).filter(joins).rev().max_by_key(|&ply| attackers(ply).count())?;
    let is_felt = (0..=peak).step_by(2).any(|ply| line.step(ply).is_check())
        || shelter(line.after((peak + 1).min(line.len() - 1)), them) < shelter(start, them);
    let least = if is_felt { 2 } else { 3 };
    let is_heavy = keeps_the_queen(line) && attackers(peak).intersects(line.after(peak).rooks_and_queens());
    if !is_heavy || attackers(peak).count() < least.max(besiegers(start, them).count() + 1) {
        return None;
    }
    let (after, spot) = (line.after(peak), weak_spot(line, peak));
    let say = if spot.is_some() { Say::BesiegesAPawn } else { Say::Besieges };
    Some((peak, words(line, peak).men("attackers", after.men(attackers(peak))).men("target", spot).say(say)))
}

/// The pawn next to the king on which the move at `ply` bears, and more attackers than it has guards.
fn weak_spot(line: &Analysis, ply: usize) -> Option<Man> {
    let after = line.after(ply);
    let near = pawns_by_the_king(after, line.them());
    let is_outnumbered = |pawn: &Man| {
        after.attackers(pawn.square, line.us()).count() > after.attackers(pawn.square, line.them()).count()
    };
    after.men(near & after.attacks_from(line.step(ply).to)).find(is_outnumbered)
}

/// The pawns of a side that its king guards.
pub(super) fn pawns_by_the_king(scene: Scene, side: Color) -> Bitboard {
    attacks::king_attacks(scene.king(side).square) & scene.by_piece(side.pawn())
}

/// The pawns in the two rows before a king, of which the near row counts double.
pub(crate) fn shelter(scene: Scene, side: Color) -> usize {
    let forward = side.fold_wb(8, -8);
    let king = scene.king(side).square;
    let abreast = (attacks::king_attacks(king) & king.rank()).with(king);
    let pawns = |row: Bitboard| (row & scene.by_piece(side.pawn())).count();
    2 * pawns(abreast.shift(forward)) + pawns(abreast.shift(2 * forward))
}

/// The enemy pieces that bear on the squares around a king. Without their queen they are no attack.
pub(crate) fn besiegers(scene: Scene, side: Color) -> Bitboard {
    if scene.by_piece((!side).queen()).is_empty() {
        return Bitboard::EMPTY;
    }
    let king = scene.king(side).square;
    let around = attacks::king_attacks(king).with(king);
    let bears = |&piece: &Square| scene.attacks_from(piece).intersects(around);
    scene.pieces(!side).into_iter().filter(bears).collect()
}
