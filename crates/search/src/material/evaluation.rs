//! A position's worth without looking ahead. Material decides, and the rest steers between equal lines.

use std::sync::LazyLock;

use shakmaty::{Bitboard, Chess, Color, Position, Rank, Role, Square, attacks};
use tactica_board::{Scene, value};

use crate::PAWN;
use crate::tree::{Candidate, Node};

/// What a piece is worth over its plain value. Two minor pieces beat a rook and a pawn.
const MINOR_PREMIUM: i32 = 20;
const QUEEN_PREMIUM: i32 = 50;

/// What a passed pawn adds, by its rank from its own side.
const PASSER: [i32; 8] = [0, 5, 10, 20, 45, 90, 160, 0];

/// What a pawn adds when nothing can catch it: most of a queen, and more the nearer it is.
const UNSTOPPABLE: i32 = 6 * PAWN;
const EACH_STEP_TO_GO: i32 = 30;

/// The most that the pieces' activity can add. Further than this from the window, it is not counted.
const MOST_ACTIVITY: i32 = 2 * PAWN;

/// The most that activity and pawns can add together, where no pawn is near queening.
const MOST_PLACEMENT: i32 = MOST_ACTIVITY + PAWN / 2;

/// With no pawn left, a lead of less than this seldom wins: a lone minor piece, or the exchange.
const LEAD_THAT_MATES: i32 = 4 * PAWN;

/// The score for the side to move. It is only rough where it lies far outside the window.
#[inline(always)]
pub(super) fn evaluate(node: &Node, (alpha, beta): (i32, i32)) -> i32 {
    let (position, material) = (&node.position, node.material);
    let (us, scene) = (position.turn(), Scene::of(position.board()));
    let leader = if material > 0 { us } else { !us };
    if scene.by_piece(leader.pawn()).is_empty() && (PAWN..LEAD_THAT_MATES).contains(&material.abs()) {
        return material / 8 + (pawns(scene, us, true) - pawns(scene, !us, false)) / 2;
    }
    let is_far = material + MOST_PLACEMENT <= alpha || material - MOST_PLACEMENT >= beta;
    if is_far && !may_queen(scene, us) && !may_queen(scene, !us) {
        return material;
    }
    let score = material + pawns(scene, us, true) - pawns(scene, !us, false);
    if score + MOST_ACTIVITY <= alpha || score - MOST_ACTIVITY >= beta {
        return score;
    }
    score + (activity(scene, us) - activity(scene, !us)).clamp(-MOST_ACTIVITY, MOST_ACTIVITY)
}

/// How far the side to move is ahead in men, with their premiums.
pub(crate) fn material(position: &Chess) -> i32 {
    let lead = |role| position.our(role).count() as i32 - position.their(role).count() as i32;
    Role::ALL.into_iter().map(|role| lead(role) * worth(Some(role))).sum()
}

/// What a move adds to that.
pub(crate) fn gain(played: Candidate) -> i32 {
    worth(played.capture()) + (worth(played.promotion()) - PAWN).max(0)
}

fn worth(role: Option<Role>) -> i32 {
    const MINOR: i32 = value(Role::Knight) * PAWN + MINOR_PREMIUM;
    const QUEEN: i32 = value(Role::Queen) * PAWN + QUEEN_PREMIUM;
    [0, PAWN, MINOR, MINOR, value(Role::Rook) * PAWN, QUEEN, 0][role.map_or(0, |role| role as usize)]
}

/// Whether a side has a pawn on its sixth or seventh rank, or any pawn with only a king to stop it.
#[inline(always)]
fn may_queen(scene: Scene, side: Color) -> bool {
    let far = Bitboard::from(side.relative_rank(Rank::Sixth)) | side.relative_rank(Rank::Seventh);
    scene.by_piece(side.pawn()).intersects(far) || scene.pieces(!side).is_empty()
}

/// The passed pawns: how far they have come, which king is nearer, and whether one cannot be caught.
#[inline(always)]
fn pawns(scene: Scene, side: Color, is_to_move: bool) -> i32 {
    let (mut advance, mut race) = (0, 0);
    for pawn in scene.passed_pawns(side) {
        let rank = side.relative_rank(pawn.rank()) as usize;
        let Some(next) = pawn.offset(side.fold_wb(8, -8)) else { continue };
        let distance = |side| scene.king(side).square.distance(next) as i32;
        let escort = if scene.queens().is_empty() { 2 * distance(!side) - distance(side) } else { 0 };
        let worth = PASSER[rank] + PASSER[rank] * escort / 16;
        advance += if scene.by_color(!side).contains(next) { worth / 2 } else { worth };
        race = race.max(head_start(scene, pawn, side, is_to_move));
    }
    advance + race
}

/// The rule of the square, where the other side has only its king to stop a pawn with.
#[inline(always)]
fn head_start(scene: Scene, pawn: Square, side: Color, is_to_move: bool) -> i32 {
    let Some(king) = (scene.by_color(!side) & !scene.pawns()).single_square() else { return 0 };
    let goal = Square::from_coords(pawn.file(), side.relative_rank(Rank::Eighth));
    let steps = pawn.distance(goal).min(5) as i32;
    let way = attacks::between(pawn, goal).with(goal);
    let outruns = king.distance(goal) as i32 - i32::from(!is_to_move) > steps;
    let is_escorted = way.is_subset(attacks::king_attacks(scene.king(side).square));
    let runs = (outruns || is_escorted) && way.is_disjoint(scene.occupied());
    if runs { UNSTOPPABLE - EACH_STEP_TO_GO * steps } else { 0 }
}

/// The squares that the pieces command, their pressure on the enemy king, and the place of their own.
#[inline(always)]
fn activity(scene: Scene, side: Color) -> i32 {
    let (ours, king) = (scene.by_color(side), scene.king(side).square);
    let zone = attacks::king_attacks(scene.king(!side).square);
    let (mut freedom, mut pressure, mut attackers) = (0, 0, 0);
    let mut add = |each_square: i32, reach: Bitboard| {
        freedom += each_square * (reach & !ours).count() as i32;
        pressure += (reach & zone).count() as i32;
        attackers += i32::from(reach.intersects(zone));
    };
    let occupied = scene.occupied();
    for knight in scene.knights() & ours {
        add(4, attacks::knight_attacks(knight));
    }
    for bishop in scene.bishops() & ours {
        add(4, attacks::bishop_attacks(bishop, occupied));
    }
    for rook in scene.rooks() & ours {
        add(2, attacks::rook_attacks(rook, occupied));
    }
    for queen in scene.queens() & ours {
        add(1, attacks::queen_attacks(queen, occupied));
    }
    let attack = if scene.queens().intersects(ours) { 5 * pressure * attackers } else { 2 * pressure };
    let kings_place = if scene.queens().intersects(!ours) {
        10 * (attacks::king_attacks(king) & scene.pawns() & ours).count().min(3) as i32
    } else {
        -6 * (steps(king, scene.by_piece((!side).pawn())) + steps(king, Bitboard::CENTER))
    };
    freedom + attack + kings_place
}

/// How many moves a king is from the nearest of some squares, or 0 if there are none.
#[inline(always)]
fn steps(king: Square, goals: Bitboard) -> i32 {
    /// For each square, those that are at most so many moves away.
    static WITHIN: LazyLock<[[Bitboard; 7]; 64]> = LazyLock::new(|| {
        let within =
            |from: Square, most| Square::ALL.into_iter().filter(|&to| from.distance(to) <= most).collect();
        Square::ALL.map(|from| std::array::from_fn(|most| within(from, most as u32)))
    });
    let rings = WITHIN[king as usize].iter().filter(|ring| ring.is_disjoint(goals));
    if goals.is_empty() { 0 } else { rings.count() as i32 }
}
