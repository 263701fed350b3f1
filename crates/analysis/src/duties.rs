//! What a defender was needed for, told by what we do once it has gone.

use shakmaty::{Bitboard, Board, Role, Square, attacks};
use tactica_board::seen_by;

use crate::{Analysis, Obstacle};

/// What a defender was doing for its side.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Task {
    /// It guarded a man, or a square against a check.
    Guards,
    /// It stood in the way of a line piece, or was ready to step in the way of a check.
    Blocks,
    /// It watched the way of a pawn to the last rank.
    StopsPawn,
}

/// A task that a defender has left, and our move that shows it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Duty {
    /// What it was doing.
    pub task: Task,
    /// The square that it had to watch.
    pub square: Square,
    /// The ply of our move that would have failed with the defender at its post.
    pub payoff: usize,
}

impl Analysis<'_> {
    /// The duty that the reply to our move at `ply` deserts, and without which a later move of ours would
    /// fail. A man that only stood in the way had no duty, unless it was the way to a mate.
    pub fn duty_left(&self, ply: usize) -> Option<Duty> {
        let near = self.duties_left(ply).find_map(|(duty, at_its_post)| {
            let is_needed = match duty.task {
                Task::StopsPawn => true,
                Task::Blocks if duty.square == self.step(ply + 1).from && self.mating_ply().is_none() => {
                    false
                }
                _ => at_its_post.is_some_and(|board| self.fails_on(&board, duty.payoff)),
            };
            if is_needed { Some(duty) } else { None }
        });
        // A king that has moved cannot be put back for a try.
        if self.get(ply + 1).is_none_or(|reply| reply.role == Role::King) {
            return near;
        }
        near.or_else(|| {
            let tried = self.try_test(ply, |obstacle| matches!(obstacle, Obstacle::Defender(..)))?;
            let Obstacle::Defender(guard, square) = tried.obstacle else { return None };
            let is_guarded = self.before(ply + 1).attacks_from(guard.square).contains(square);
            let task = if self.step(tried.payoff).to == square || (is_guarded && !self.mates_at(tried.payoff))
            {
                Task::Guards
            } else {
                Task::Blocks
            };
            // A man that only parries a check is not dragged away for what happens many moves on.
            let is_dragged = self.is_offer_taken(ply) || tried.payoff == ply + 2;
            if is_dragged { Some(Duty { task, square, payoff: tried.payoff }) } else { None }
        })
    }

    /// The board before ply `later` with the opponent's move at `reply` undone: its man is back at its post.
    /// `None` if the post has been taken since.
    fn with_guard_back(&self, reply: usize, later: usize) -> Option<Board> {
        let (guard, mut board) = (self.step(reply), Board::clone(&self.before(later)));
        if board.occupied().contains(guard.from) {
            return None;
        }
        let moves = (reply..later).map(|ply| self.step(ply));
        let last = moves.rev().find(|step| step.piece == guard.piece || step.victim == Some(guard.piece))?;
        if last.piece == guard.piece {
            board.discard_piece_at(last.to);
        }
        board.set_piece_at(guard.from, guard.role.of(guard.color));
        Some(board)
    }

    /// The tasks that the opponent's reply to our move at `ply` gives up, and that one of our next two moves
    /// might exploit. Each comes with the board before that move, the defender being back at its post, if the
    /// post is still free.
    fn duties_left(&self, ply: usize) -> impl Iterator<Item = (Duty, Option<Board>)> {
        self.follow_ups(ply).take(2).filter_map(move |payoff| {
            if self.step(payoff).takes(self.step(ply + 1)) {
                return None;
            }
            let (task, square) = self.task_on(self.abandoned_by(ply + 1), ply, payoff)?;
            Some((Duty { task, square, payoff }, self.with_guard_back(ply + 1, payoff)))
        })
    }

    fn task_on(&self, abandoned: Bitboard, ply: usize, payoff: usize) -> Option<(Task, Square)> {
        let (step, guard, is_offer) = (self.step(payoff), self.step(ply + 1), self.is_taken(ply));
        let is_next = payoff == ply + 2;
        let watched =
            |way: Bitboard| seen_by(self.us(), way & abandoned).next().or((way & guard.from).first());
        if let Some(square) = self.promotion_path(ply, payoff, guard.from).and_then(watched) {
            return Some((Task::StopsPawn, square));
        }
        // A king that merely runs from checks has left no square that it was guarding against a check.
        let counts_checks = is_offer || guard.role != Role::King;
        let takes_ward = step.is_capture() && self.stays(step.to, ply, payoff);
        let strikes = step.is_check() && (is_next || self.mates_at(payoff)) && counts_checks;
        let settles = is_offer && is_next && !step.is_capture() && guard.role != Role::King;
        if abandoned.contains(step.to) && (takes_ward || strikes || settles) {
            return Some((Task::Guards, step.to));
        }
        if !is_offer || guard.role == Role::King {
            return None;
        }
        let check_line = attacks::between(step.to, self.after(payoff).king(self.them()).square);
        let cover = watched(check_line).filter(|_| self.mates_at(payoff));
        let is_a_shield =
            is_next && self.crossed(payoff).contains(guard.from) && (step.is_capture() || step.is_check());
        match cover {
            Some(square) => Some((Task::Blocks, square)),
            None if is_a_shield => Some((Task::Blocks, guard.from)),
            None => None,
        }
    }

    /// If the move at `push` is by a pawn that promotes within the horizon of `ply`: the squares that it
    /// still has to pass. To a `watcher` on its file the pawn hides that way, so then its own square counts too.
    pub fn promotion_path(&self, ply: usize, push: usize, watcher: Square) -> Option<Bitboard> {
        let pawn = self.step(push);
        if pawn.role != Role::Pawn {
            return None;
        }
        let mut path = Bitboard::from(pawn.from) & watcher.file();
        let moves = self.follow_ups(ply).filter(|&later| later >= push).map(|later| self.step(later));
        for step in moves.filter(|step| step.piece == pawn.piece) {
            path.add(step.to);
            if step.promotion.is_some() {
                return Some(path);
            }
        }
        None
    }
}
