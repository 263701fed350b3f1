//! How the kings of a pawn ending stand to each other, and what comes of it.

use tactica_analysis::Pawn;
use tactica_motif::prelude::*;

/// The spare pawn moves of both sides run out within this many plies.
const LONGEST_WAIT: usize = 8;

/// Nearer to queening than this, a king escorts its pawn and holds nobody off.
const FAR_FROM_QUEENING: u32 = 3;

/// How our move leaves the kings.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Stance {
    Direct,
    Diagonal,
    Distant,
    /// They were directly opposed already, and a pawn has moved.
    Waiting,
    /// A knight's move apart.
    Flank,
}

impl Stance {
    pub(crate) fn after(line: &Analysis, ply: usize) -> Option<Stance> {
        if !line.before(ply).is_pawn_ending() || !is_manoeuvre(line, ply) || line.is_taken(ply) {
            return None;
        }
        let [ours, theirs] = kings(line, ply + 1);
        let (files, ranks) = (ours.file().distance(theirs.file()), ours.rank().distance(theirs.rank()));
        match (line.step(ply).role, files.min(ranks), files.max(ranks)) {
            (Role::Pawn, 0, 2) => Some(Stance::Waiting),
            (Role::King, 0, 2) => Some(Stance::Direct),
            (Role::King, 1, 2) => Some(Stance::Flank),
            (Role::King, 2, 2) => Some(Stance::Diagonal),
            (Role::King, 0, 4 | 6) => Some(Stance::Distant),
            _ => None,
        }
    }
}

/// Our king and theirs, before ply `ply`.
fn kings(line: &Analysis, ply: usize) -> [Square; 2] {
    [line.us(), line.them()].map(|side| line.before(ply).king(side).square)
}

/// Whether a move of either side takes nothing and runs no passed pawn. Once one does, speed decides, and not who
/// has to move.
fn is_manoeuvre(line: &Analysis, ply: usize) -> bool {
    let step = line.step(ply);
    let runs = line.after(ply).passed_pawns(step.color).contains(step.to) || step.promotion.is_some();
    !step.is_capture() && !step.is_check() && !runs
}

/// Whether a move of ours is a manoeuvre, or takes back a pawn that they threw in to put off giving way.
fn keeps_up_the_duel(line: &Analysis, ours: usize) -> bool {
    is_manoeuvre(line, ours) || line.is_taken(ours - 1)
}

/// Whether the line stops while the kings are still manoeuvring.
pub(crate) fn lasts_to_the_end(line: &Analysis, ply: usize) -> bool {
    line.len() <= ply + LONGEST_WAIT && line.our_plies_after(ply).all(|ours| keeps_up_the_duel(line, ours))
}

/// The square that their king guards after our move at `ply`, gives up, and lets ours onto. Where ours first takes
/// the opposition again, the square that it gains by that, or the rank if the kings stand side by side.
pub(crate) fn entry(line: &Analysis, ply: usize) -> Option<Square> {
    let [ours, theirs] = kings(line, ply + 1);
    let denied = attacks::king_attacks(theirs) & attacks::king_attacks(ours);
    for later in line.our_plies_after(ply).take(LONGEST_WAIT / 2) {
        let (reply, step) = (line.step(later - 1), line.step(later));
        let breaks_in = reply.role == Role::King && (reply.is_capture() || is_raiding(line, later - 1));
        if breaks_in || reply.promotion.is_some() {
            return None;
        }
        if step.role == Role::King && denied.contains(step.to) {
            return Some(step.to);
        }
        if step.role == Role::King {
            let is_opposed = |stance: Stance| stance != Stance::Flank;
            let holds_it =
                Stance::after(line, later).is_some_and(is_opposed) && step.to != line.step(ply).from;
            let gains_a_rank = line.us().relative_rank(step.to.rank()) > line.us().relative_rank(ours.rank());
            let side_by_side = [ply, later].into_iter().all(|ply| {
                let [ours, theirs] = kings(line, ply + 1);
                ours.rank() == theirs.rank() && ours.distance(theirs) == 2
            });
            if !holds_it {
                return None;
            }
            return match entry(line, later) {
                None if gains_a_rank && side_by_side => Some(step.to),
                entry => entry,
            };
        }
        if !keeps_up_the_duel(line, later) {
            return None;
        }
    }
    None
}

/// Whether their king's move at `reply` attacks a loose pawn of ours. It then runs a race, and is not giving way.
fn is_raiding(line: &Analysis, reply: usize) -> bool {
    let loose = |board: Scene| board.threatened_by(board.king(line.them()).square);
    (loose(line.after(reply)) & !loose(line.before(reply))).any()
}

/// Our passed pawn, if our king's move at `ply` steps up to theirs and lengthens its walk to the front of that pawn.
pub(crate) fn shielded(line: &Analysis, ply: usize) -> Option<Pawn> {
    Stance::after(line, ply).filter(|&stance| stance != Stance::Waiting && stance != Stance::Distant)?;
    line.after(ply).passers(line.us()).filter(|pawn| pawn.steps() >= FAR_FROM_QUEENING).find(|pawn| {
        let walk = |board: Scene| board.kings_walk(line.them(), pawn.way());
        let is_in_time = |moves: &u32| *moves <= pawn.steps();
        let is_held_off = walk(line.before(ply))
            .filter(is_in_time)
            .is_some_and(|was| walk(line.after(ply)).is_none_or(|is| is > was));
        let moves_on = |ours: usize| line.step(ours).from == pawn.square;
        is_held_off && (line.is_our_last(ply) || line.follow_ups(ply).any(moves_on))
    })
}
