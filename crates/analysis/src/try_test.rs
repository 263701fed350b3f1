//! The try test: play a later move of ours without one of the changes that led up to it, and see what stops it.

use shakmaty::{Bitboard, Board, Role, Square, attacks};
use tactica_board::position::imagined;

use crate::{Analysis, Man, Scene};

/// How many plies after a move its payoff may come: a mate in eight, or a pawn's whole run.
const DEEPEST_IDEA: usize = 14;

/// What stops a later move of ours until an earlier one, with its reply, has taken it away. The men are where
/// they stand before that.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Obstacle {
    /// Their man is in the way of the move, of its check, or of a piece that closes its mating net. The reply takes
    /// it off the line.
    Barrier(Man),
    /// Their man is not yet where the move hits it. The reply brings it there.
    Absent(Man),
    /// Their king has this square to go to. The reply fills it.
    Flight(Square),
    /// Their man would take or block on this square. The reply moves it away.
    Defender(Man, Square),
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

impl Analysis<'_> {
    /// The try test. Of our checks, captures, promotions and threats of mate on the way to the [goal](Analysis::goal), the first
    /// that a `wanted` obstacle would stop, had our move at `ply` and its reply not taken that away.
    pub fn try_test(&self, ply: usize, wanted: impl Fn(Obstacle) -> bool) -> Option<Try> {
        let blows = later_moves(self, ply)
            .flat_map(|payoff| {
                let all = self.obstacles.get_pair(ply, payoff, || obstacles(self, ply, payoff));
                all.into_iter().flatten().map(move |obstacle| (payoff, obstacle))
            })
            .filter(|&(_, obstacle)| wanted(obstacle));
        let blow = blows
            .take_while(|&(payoff, _)| self.goal(ply).is_some_and(|(goal, _)| payoff <= goal))
            .find(|&(payoff, obstacle)| stops(self, ply, payoff, obstacle));
        let threat = || {
            let mut quiet = self
                .follow_ups(ply)
                .take(2)
                .filter(|&later| self.searches() && self.is_offer_taken(ply) && !self.answers_check(later));
            quiet.find_map(|payoff| {
                Some((payoff, stops_the_threat(self, ply, payoff).filter(|&it| wanted(it))?))
            })
        };
        let (payoff, obstacle) = blow.or_else(threat)?;
        let (goal, gain) = self.goal(ply)?;
        if payoff <= goal { Some(Try { payoff, obstacle, gain }) } else { None }
    }

    /// The later move of ours at which a combination from `ply` has paid, and what it has won by then: the
    /// line's mate, or else the first gain that our move at `ply` does not make by itself.
    pub fn goal(&self, ply: usize) -> Option<(usize, i32)> {
        let mate = self.mating_ply().filter(|&mate| mate > ply && mate <= ply + DEEPEST_IDEA);
        let pays = |&later: &usize| {
            self.swing(ply + 2, later) > 0 && self.won(ply + 2, later) > 0 && self.won(ply, later) > 0
        };
        mate.or_else(|| later_moves(self, ply).find(pays)).map(|goal| (goal, self.won(ply, goal)))
    }
}

/// Our checks, captures and promotions after `ply`.
fn later_moves<'a>(line: &'a Analysis, ply: usize) -> impl Iterator<Item = usize> + 'a {
    line.our_plies_after(ply).take(DEEPEST_IDEA / 2).filter(|&later| {
        let step = line.step(later);
        step.is_check() || step.is_capture() || step.promotion.is_some()
    })
}

/// What might have stood in the way of our move at `payoff`, by the look of the board.
fn obstacles(line: &Analysis, ply: usize, payoff: usize) -> [Option<Obstacle>; 4] {
    let (reply, step) = (line.step(ply + 1), line.step(payoff));
    let (man, king) = (line.leaving(ply + 1), line.after(payoff).king(line.them()).square);
    let has_stayed = line.stays(reply.to, ply + 1, payoff);
    let has_left = man.role != Role::King && !line.before(payoff).occupied().contains(man.square);
    // Taking the man that replied wins it where it went, whatever it has left behind.
    let is_elsewhere = has_left && !step.takes(reply);

    let is_pushed_into = step.role == Role::Pawn && !step.is_capture() && step.to == man.square;
    let is_barrier = (is_elsewhere
        && (way(line, payoff).contains(man.square) || loosens_the_net(line, payoff, man)))
        || (is_pushed_into && man.role != Role::King && line.is_offer_taken(ply) && line.mates_at(payoff));
    let is_hit = has_stayed
        && (step.takes(reply)
            || line.new_attackers(payoff, reply.to).any()
            || is_hit_through_the_king(line, payoff, reply.to));
    let is_flight =
        man.role != Role::King && line.mates_at(payoff) && king.distance(reply.to) == 1 && !step.takes(reply);
    let parried_on = if is_elsewhere && !is_barrier { parry(line, payoff, man) } else { None };
    [
        if is_barrier { Some(Obstacle::Barrier(man)) } else { None },
        if is_hit { Some(Obstacle::Absent(man)) } else { None },
        if has_stayed && is_flight { Some(Obstacle::Flight(reply.to)) } else { None },
        parried_on.map(|on| Obstacle::Defender(man, on)),
    ]
}

/// Whether `man`, put back on the board, would let the king out of our mate at `ply`, by cutting the line to a
/// square beside it.
fn loosens_the_net(line: &Analysis, ply: usize, man: Man) -> bool {
    let (after, king) = (line.after(ply), line.after(ply).king(line.them()).square);
    if !line.mates_at(ply) || after.occupied().contains(man.square) || parry(line, ply, man).is_some() {
        return false;
    }
    let board = with(&after, man, line);
    let flights = attacks::king_attacks(king) & !board.by_color(line.them());
    flights.into_iter().any(|flight| Scene::of(&board).keeps_king_safe(king, flight))
}

/// The squares that the move at `ply` and its checks pass over.
fn way(line: &Analysis, ply: usize) -> Bitboard {
    line.crossed(ply) | check_lines(line, ply)
}

fn check_lines(line: &Analysis, ply: usize) -> Bitboard {
    let king = line.after(ply).king(line.them()).square;
    line.step(ply).checkers.into_iter().flat_map(|checker| attacks::between(checker, king)).collect()
}

/// The square on which `defender`, put on the board, could take the man that moves at `ply`, or block its mate.
fn parry(line: &Analysis, ply: usize, defender: Man) -> Option<Square> {
    let (step, king) = (line.step(ply), line.after(ply).king(line.them()).square);
    if [step.to, king].contains(&defender.square) {
        return None;
    }
    let after = line.after(ply);
    if attacks::attacks(defender.square, defender.role.of(line.them()), after.occupied()).contains(step.to) {
        return Some(step.to);
    }
    if !line.mates_at(ply) {
        return None;
    }
    let blocks = Scene::of(&with(&after, defender, line)).reach(defender.square) & check_lines(line, ply);
    blocks.into_iter().min_by_key(|block| block.distance(king))
}

fn is_hit_through_the_king(line: &Analysis, payoff: usize, square: Square) -> bool {
    let after = line.after(payoff);
    after.skewered(after.king(line.them()).square, line.us()).any(|pair| pair.behind.square == square)
}

/// Whether our move at `payoff` fails with that one change undone.
fn stops(line: &Analysis, ply: usize, payoff: usize, obstacle: Obstacle) -> bool {
    match obstacle {
        Obstacle::Barrier(_) => true,
        Obstacle::Absent(man) => {
            put_back(line, ply, payoff).is_none_or(|board| misses(line, &board, payoff, man))
        }
        Obstacle::Flight(square) => {
            let board = line.after(payoff).without(square);
            Scene::of(&board).keeps_king_safe(line.after(payoff).king(line.them()).square, square)
        }
        // A man that parried our check cannot be put back alone, since the check would still stand.
        Obstacle::Defender(..)
            if payoff == ply + 2 && check_lines(line, ply).contains(line.step(ply + 1).to) =>
        {
            line.step(payoff).piece != line.step(ply).piece && line.fails_on(&line.before(ply), payoff)
        }
        Obstacle::Defender(..) => {
            put_back(line, ply, payoff).is_some_and(|board| line.fails_on(&board, payoff))
        }
    }
}

/// What the man that replied to our move at `ply` would have done against the mate that we threaten at `payoff`.
fn stops_the_threat(line: &Analysis, ply: usize, payoff: usize) -> Option<Obstacle> {
    let man = line.leaving(ply + 1);
    if man.role == Role::King {
        return None;
    }
    let threat = line.mate_threat(payoff)?.line;
    let board = put_back(line, ply, payoff + 1).filter(|_| !line.step(payoff).takes(line.step(ply + 1)))?;
    let threat = line.variation(&threat);
    let is_in_the_way = |ours: usize| way(&threat, ours).contains(man.square);
    let obstacle = if line.crossed(payoff).contains(man.square) || threat.our_plies().any(is_in_the_way) {
        Obstacle::Barrier(man)
    } else {
        Obstacle::Defender(man, threat.our_plies().find_map(|ours| parry(&threat, ours, man))?)
    };
    let position = imagined(board, line.us(), line.position(payoff))?;
    if line.crossed(payoff).contains(man.square) || line.judge().mate_by_checks(&position).is_none() {
        Some(obstacle)
    } else {
        None
    }
}

/// The board before ply `later`, with the man that replied to our move at `ply` back at its post, if that is free.
fn put_back(line: &Analysis, ply: usize, later: usize) -> Option<Board> {
    let (before, man) = (line.before(later), line.leaving(ply + 1));
    let now = line.whereabouts(line.step(ply + 1).to, ply + 1, later);
    let board = now.map_or_else(|| Board::clone(&before), |square| before.without(square));
    if board.occupied().contains(man.square) { None } else { Some(with(&board, man, line)) }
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
