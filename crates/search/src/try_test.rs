//! The try test: play a later move of ours without one of the changes that led up to it, and see what stops it.

use shakmaty::{Bitboard, Board, Role, Square, attacks};
use tactica_analysis::{Analysis, Man, Scene};

use crate::Judge;

/// How many plies after a move its payoff may come: a mate in eight, or a pawn's whole run.
const DEEPEST_IDEA: usize = 14;

/// What stops a later move of ours until an earlier one, with its reply, has taken it away. The men are where
/// they stand before that.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Obstacle {
    /// Their man is in the way of the move, or of its check. The reply takes it off the line.
    Barrier(Man),
    /// Their man is not yet where the move hits it. The reply brings it there.
    Absent(Man),
    /// Their king has this square to go to. The reply fills it.
    Flight(Square),
    /// Their man would take or block. The reply moves it away.
    Defender(Man),
    /// Their man would take or block. Our move takes it.
    Victim(Man),
}

/// A later move of ours that fails if it is played too soon.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Try {
    /// The ply on which the line plays it.
    pub payoff: usize,
    /// What would have stopped it.
    pub obstacle: Obstacle,
    /// What the whole combination gains.
    pub gain: i32,
}

pub(crate) fn try_test(line: &Analysis, ply: usize, wanted: impl Fn(Obstacle) -> bool) -> Option<Try> {
    let mut candidates = later_moves(line, ply)
        .flat_map(|payoff| obstacles(line, ply, payoff).map(move |obstacle| (payoff, obstacle)))
        .filter(|&(_, obstacle)| wanted(obstacle))
        .peekable();
    candidates.peek()?;
    let (goal, gain) = line.goal(ply)?;
    let (payoff, obstacle) = candidates
        .take_while(|&(payoff, _)| payoff <= goal)
        .find(|&(payoff, obstacle)| stops(line, ply, payoff, obstacle))?;
    Some(Try { payoff, obstacle, gain })
}

/// The later move of ours at which a combination from `ply` has paid, and what it has won by then.
pub(crate) fn goal(line: &Analysis, ply: usize) -> Option<(usize, i32)> {
    let mate = line.mating_ply().filter(|&mate| mate > ply && mate <= ply + DEEPEST_IDEA);
    let pays = |&later: &usize| {
        line.swing(ply + 2, later) > 0 && line.won(ply + 2, later) > 0 && line.won(ply, later) > 0
    };
    mate.or_else(|| later_moves(line, ply).find(pays)).map(|goal| (goal, line.won(ply, goal)))
}

/// Our checks, captures and promotions after `ply`.
fn later_moves<'a>(line: &'a Analysis, ply: usize) -> impl Iterator<Item = usize> + 'a {
    line.our_plies_after(ply).take(DEEPEST_IDEA / 2).filter(|&later| {
        let step = line.step(later);
        step.is_check() || step.is_capture() || step.promotion.is_some()
    })
}

/// What might have stood in the way of our move at `payoff`, by the look of the board.
fn obstacles(line: &Analysis, ply: usize, payoff: usize) -> impl Iterator<Item = Obstacle> + use<> {
    let (reply, step, after) = (line.step(ply + 1), line.step(payoff), line.after(payoff));
    let (man, king) = (line.leaving(ply + 1), after.king(line.them()).square);
    let check_lines: Bitboard =
        step.checkers.into_iter().flat_map(|checker| attacks::between(checker, king)).collect();
    let has_stayed = line.stays(reply.to, ply + 1, payoff);
    let is_vacant = |post: Square| !line.before(payoff).occupied().contains(post);
    let could_parry = |defender: Man| {
        let board = with(&line.after(payoff), defender, line);
        let scene = Scene::of(&board);
        scene.attacks_from(defender.square).contains(step.to)
            || (line.mates_at(payoff)
                && defender.role != Role::King
                && scene.reach(defender.square).intersects(check_lines))
    };

    let is_barrier = man.role != Role::King
        && is_vacant(man.square)
        && (line.crossed(payoff) | check_lines).contains(man.square);
    let is_hit = step.takes(reply)
        || line.new_attackers(payoff, reply.to).any()
        || is_hit_through_the_king(line, payoff, reply.to);
    let is_flight =
        man.role != Role::King && line.mates_at(payoff) && king.distance(reply.to) == 1 && !step.takes(reply);
    let is_defender =
        is_vacant(man.square) && step.to != man.square && !step.takes(reply) && could_parry(man);
    let victim = line.step(ply).victim_square().and_then(|square| line.before(ply).man(square));
    [
        is_barrier.then_some(Obstacle::Barrier(man)),
        (has_stayed && is_hit).then_some(Obstacle::Absent(man)),
        (has_stayed && is_flight).then_some(Obstacle::Flight(reply.to)),
        is_defender.then_some(Obstacle::Defender(man)),
        victim
            .filter(|&victim| step.to != victim.square && victim.square != king && could_parry(victim))
            .map(Obstacle::Victim),
    ]
    .into_iter()
    .flatten()
}

fn is_hit_through_the_king(line: &Analysis, payoff: usize, square: Square) -> bool {
    let after = line.after(payoff);
    after.skewered(after.king(line.them()).square, line.us()).any(|pair| pair.behind.square == square)
}

/// Whether our move at `payoff` fails with that one change undone.
fn stops(line: &Analysis, ply: usize, payoff: usize, obstacle: Obstacle) -> bool {
    let (before, reply) = (line.before(payoff), line.step(ply + 1));
    let put_back = |man: Man| {
        let now = line.whereabouts(reply.to, ply + 1, payoff);
        let board = now.map_or_else(|| Board::clone(&before), |square| before.without(square));
        (!board.occupied().contains(man.square)).then(|| with(&board, man, line))
    };
    match obstacle {
        Obstacle::Barrier(_) => true,
        Obstacle::Absent(man) => put_back(man).is_none_or(|board| misses(line, &board, payoff, man)),
        Obstacle::Flight(square) => {
            let board = line.after(payoff).without(square);
            Scene::of(&board).keeps_king_safe(line.after(payoff).king(line.them()).square, square)
        }
        Obstacle::Defender(man) => put_back(man).is_some_and(|board| line.fails_on(&board, payoff)),
        Obstacle::Victim(man) => {
            before.king(line.them()).square != man.square && line.fails_on(&with(&before, man, line), payoff)
        }
    }
}

/// Whether our move at `payoff` would leave `man` alone on `board`, or fail there in another way.
fn misses(line: &Analysis, board: &Board, payoff: usize, man: Man) -> bool {
    let step = line.step(payoff);
    if step.to == man.square {
        return true;
    }
    let played = Scene::of(board).with_move(step.from, step.to);
    let new_attackers = Scene::of(&played).attackers(man.square, line.us())
        & !Scene::of(board).attackers(man.square, line.us());
    new_attackers.is_empty() || line.fails_on(board, payoff)
}

/// The board with their `man` on its square, in place of whatever is there.
fn with(board: &Board, man: Man, line: &Analysis) -> Board {
    let mut board = board.clone();
    board.set_piece_at(man.square, man.role.of(line.them()));
    board
}
