//! Trumps that last: where the king, a pawn or a piece gets to, and the pawns that the other side is left with.

use shakmaty::{Bitboard, File, Rank, Role, Square};
use tactica::Sentence;
use tactica::prelude::sentences;
use tactica_analysis::{Analysis, WORTHWHILE};

use super::threats::attacked_by;
use super::{NEAR, PROMPT, Shown, is_late, shelter, words};
use crate::words::blanks;

sentences! {
    KingRaids => "With {move} the king heads for {target}.",
    KingEnters => "The king gets in with {move}.",
    PasserAdvances => "{move} brings the passed pawn nearer to queening.",
    RookOnTheSeventh => "{move} brings the rook to the seventh rank.",
    Simplifies => "{move} trades the queens, which suits the side that is ahead in material.",
    OffersATrade => "{move} trades off {target}, which suits the side that is ahead in material.",
    Outpost => "The knight gets to {square}, where no pawn can drive it away.",
    TakesTheFile => "{move} takes the open file.",
    Breaks => "{move} is a pawn break in the centre, against {targets}.",
    DrivesAway => "{move} gains space, and drives {target} away.",
    Doubles => "That leaves {pawns} doubled in front of the king.",
    Isolates => "That leaves {pawns} doubled and isolated.",
}

pub(super) const SENTENCES: &[Sentence] = Say::ALL;

/// A king's raid is followed for so many plies.
const RAID: usize = 11;

/// In an ending the king sets out, and goes on to take a pawn that stood out of its reach and has not moved.
pub(super) fn king_raid(line: &Analysis, ply: usize) -> Option<Shown> {
    let step = line.step(ply);
    if step.role != Role::King || step.is_capture() || !is_late(line.before(ply)) {
        return None;
    }
    let takes_a_pawn = |&later: &usize| {
        let raid = line.step(later);
        raid.role == Role::King && raid.captured == Some(Role::Pawn) && line.stays(raid.to, ply, later)
    };
    let prey = line.step(line.our_plies_after(ply).take_while(|&later| later < RAID).find(takes_a_pawn)?).to;
    if step.to.distance(prey) >= step.from.distance(prey) {
        return None;
    }
    Some((ply, words(line, ply).men("target", line.after(ply).man(prey)).say(Say::KingRaids)))
}

/// In an ending the king steps forward, into the other half of the board.
pub(super) fn king_entry(line: &Analysis, ply: usize) -> Option<Shown> {
    let step = line.step(ply);
    let [from, to] = [step.from, step.to].map(|square| step.color.relative_rank(square.rank()));
    let enters = step.role == Role::King && to > from && to >= Rank::Fifth && is_late(line.before(0));
    if enters && !step.is_capture() { Some((ply, words(line, ply).say(Say::KingEnters))) } else { None }
}

pub(super) fn passer(line: &Analysis, ply: usize) -> Option<Shown> {
    let near = NEAR + u32::from(line.after(ply).is_ending());
    let mut passers = line.after(ply).passers(line.us());
    passers.find(|pawn| pawn.square == line.step(ply).to && pawn.steps() < near && !line.is_taken(ply))?;
    Some((ply, words(line, ply).say(Say::PasserAdvances)))
}

/// A rook reaches the seventh rank, where it has pawns to attack.
pub(super) fn seventh_rank(line: &Analysis, ply: usize) -> Option<Shown> {
    let (step, seventh) = (line.step(ply), line.us().relative_rank(Rank::Seventh));
    let arrives = step.role == Role::Rook && step.to.rank() == seventh && step.from.rank() != seventh;
    let has_prey = line.after(ply).by_piece(line.them().pawn()).intersects(Bitboard::from(seventh));
    if arrives && has_prey && !step.is_capture() && !line.is_taken(ply) {
        Some((ply, words(line, ply).say(Say::RookOnTheSeventh)))
    } else {
        None
    }
}

/// With a worthwhile amount of material in hand, the first move trades the queens, or offers a trade of queens or rooks that is taken.
pub(super) fn trade_when_ahead(line: &Analysis, ply: usize) -> Option<Shown> {
    let (step, reply) = (line.step(ply), line.get(ply + 1)?);
    if ply > 0 || !line.is_taken(ply) || line.before(ply).balance(line.us()) < WORTHWHILE {
        return None;
    }
    if step.role == Role::Queen && step.captured == Some(Role::Queen) {
        return Some((ply, words(line, ply).say(Say::Simplifies)));
    }
    let is_even = !step.is_capture() && reply.role == step.role && line.is_taken(ply + 1);
    if !is_even || !matches!(step.role, Role::Rook | Role::Queen) {
        return None;
    }
    Some((ply, words(line, ply).men("target", [line.leaving(ply + 1)]).say(Say::OffersATrade)))
}

/// With the first or the second move, a knight settles in the other half of the board, on a square that no pawn can attack.
pub(super) fn outpost(line: &Analysis, _: usize) -> Option<Shown> {
    let settles = |&ply: &usize| {
        let (step, us) = (line.step(ply), line.us());
        let rank = |square: Square| us.relative_rank(square.rank());
        let could_attack =
            |pawn: Square| pawn.file().distance(step.to.file()) == 1 && rank(pawn) > rank(step.to);
        step.role == Role::Knight
            && !step.is_capture()
            && matches!(rank(step.to), Rank::Fifth | Rank::Sixth)
            && !matches!(step.to.file(), File::A | File::H)
            && line.after(ply).attackers(step.to, us).intersects(line.after(ply).pawns())
            && line.get(ply + 1).is_some()
            && !line.is_taken(ply)
            && !line.after(ply).by_piece(line.them().pawn()).into_iter().any(could_attack)
    };
    let ply = line.our_plies().take(2).find(settles)?;
    Some((ply, words(line, ply).say(Say::Outpost)))
}

/// The first move takes a rook to an open file that no other rook holds.
pub(super) fn open_file(line: &Analysis, ply: usize) -> Option<Shown> {
    let (step, before) = (line.step(ply), line.before(ply));
    let is_free = !(before.pawns() | before.rooks()).intersects(Bitboard::from(step.to.file()));
    let takes_it = ply == 0 && step.role == Role::Rook && !step.is_capture() && !step.played.is_castle();
    if takes_it && is_free && !before.is_ending() {
        Some((ply, words(line, ply).say(Say::TakesTheFile)))
    } else {
        None
    }
}

/// The first move pushes a pawn against one of theirs on the four central squares, before the ending.
pub(super) fn pawn_break(line: &Analysis, ply: usize) -> Option<Shown> {
    let (step, after) = (line.step(ply), line.after(ply));
    let targets = after.attacks_from(step.to) & after.by_piece(line.them().pawn()) & Bitboard::CENTER;
    if ply > 0 || step.role != Role::Pawn || step.is_capture() || targets.is_empty() || is_late(after) {
        return None;
    }
    Some((ply, words(line, ply).men("targets", after.men(targets)).say(Say::Breaks)))
}

/// The first move takes a pawn to the fourth rank or beyond, off the rooks' files, and a piece has to give way to it.
pub(super) fn space(line: &Analysis, ply: usize) -> Option<Shown> {
    let step = line.step(ply);
    let advances = step.role == Role::Pawn
        && line.us().relative_rank(step.to.rank()) >= Rank::Fourth
        && !matches!(step.to.file(), File::A | File::H);
    let after = line.after(ply);
    let target = after.men(attacked_by(line, ply) & after.attacks_from(step.to) & !after.pawns()).next()?;
    let gives_way = line.steps().skip(1).step_by(2).take(3).any(|flight| flight.from == target.square);
    if ply > 0 || step.is_capture() || !advances || !gives_way {
        return None;
    }
    Some((ply, words(line, ply).men("target", [target]).say(Say::DrivesAway)))
}

/// The exchange with which a line begins doubles the opponent's pawns, and they are isolated or shelter the king.
pub(super) fn weak_pawns(line: &Analysis, _: usize) -> Option<Shown> {
    let last = (0..line.len().min(PROMPT)).take_while(|&ply| line.step(ply).is_capture()).last()?;
    let [had, has] = [line.before(0), line.after(last)].map(|scene| scene.by_piece(line.them().pawn()));
    let file = File::ALL.into_iter().find(|&file| (has & file).count() > (had & file).count().max(1))?;
    let king = line.after(last).king(line.them()).square.file();
    let say = if has.into_iter().all(|pawn| pawn.file().distance(file) != 1) {
        Say::Isolates
    } else if king.distance(file) <= 1
        && line.after(last).by_piece(line.us().queen()).any()
        && shelter(line.after(last), line.them()) < shelter(line.before(0), line.them())
    {
        Say::Doubles
    } else {
        return None;
    };
    Some((last, blanks().men("pawns", line.after(last).men(has & file)).say(say)))
}
