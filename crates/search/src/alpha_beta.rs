//! A small alpha-beta search, good for the few forcing moves that finish a combination.

use shakmaty::zobrist::Zobrist64;
use shakmaty::{Chess, EnPassantMode, Move, MoveList, Position, Rank, Role};
use tactica_analysis::{Scene, value};

use crate::after;
use crate::evaluation::{PAWN, evaluate};

/// The score of a mate at the root. Each ply to it takes one off, so that the shortest is chosen.
const MATE: i32 = 100_000;
/// Checks extend the search, and this ends a run of them.
const MAX_PLY: usize = 32;
const TABLE_SLOTS: usize = 1 << 13;

/// Whether a score is that of a forced mate, for either side.
pub(crate) fn is_mate(score: i32) -> bool {
    score.abs() > MATE - 2 * MAX_PLY as i32
}

/// What an earlier visit to a position found.
#[derive(Clone, Copy)]
struct Memo {
    key: Zobrist64,
    best: Move,
    depth: i32,
    at_least: i32,
    at_most: i32,
}

/// A search that remembers its work from one move of a line to the next.
pub(crate) struct Searcher {
    table: Vec<Option<Memo>>,
    /// At each ply, the quiet move that last refuted something.
    killers: [Option<Move>; MAX_PLY],
    nodes: u32,
}

impl Searcher {
    pub(crate) fn new() -> Searcher {
        Searcher { table: vec![None; TABLE_SLOTS], killers: [None; MAX_PLY], nodes: 0 }
    }

    /// The best move that `nodes` nodes can find, and its score for the side to move.
    pub(crate) fn best_move(&mut self, position: &Chess, nodes: u32) -> Option<(Move, i32)> {
        self.nodes = nodes;
        let mut moves = self.ordered(position, self.recall(hash(position)).map(|memo| memo.best), 0);
        let mut best = (*moves.first()?, evaluate(position));
        for depth in 1..MAX_PLY as i32 / 2 {
            let mut alpha = -MATE;
            for index in 0..moves.len() {
                let next = after(position, moves[index]);
                let Some(score) = self.search(&next, depth - 1, 1, -MATE, -alpha) else { return Some(best) };
                if -score > alpha {
                    (alpha, best) = (-score, (moves[index], -score));
                    moves[..=index].rotate_right(1);
                }
            }
            if is_mate(alpha) || moves.len() == 1 {
                break;
            }
        }
        Some(best)
    }

    /// `None` once the nodes have run out.
    fn search(&mut self, position: &Chess, depth: i32, ply: usize, mut alpha: i32, beta: i32) -> Option<i32> {
        let in_check = position.is_check();
        let depth = depth + i32::from(in_check);
        if depth <= 0 || ply >= MAX_PLY {
            return self.settle(position, ply, alpha, beta, true);
        }
        self.nodes = self.nodes.checked_sub(1)?;
        let key = hash(position);
        let memo = self.recall(key);
        match memo.filter(|memo| memo.depth >= depth) {
            Some(memo) if memo.at_least >= beta || memo.at_least == memo.at_most => {
                return Some(memo.at_least);
            }
            Some(memo) if memo.at_most <= alpha => return Some(memo.at_most),
            _ => {}
        }
        let moves = self.ordered(position, memo.map(|memo| memo.best), ply);
        let Some(&(mut best)) = moves.first() else {
            return Some(if in_check { ply as i32 - MATE } else { 0 });
        };
        let (floor, standing) = (alpha, evaluate(position));
        for (index, &candidate) in moves.iter().enumerate() {
            let next = after(position, candidate);
            let is_idle = !in_check && index > 0 && !is_loud(position, candidate) && !next.is_check();
            if is_idle && depth == 1 && standing + PAWN <= alpha {
                continue;
            }
            // Late idle moves get a shallower look first, and the full one only if they promise something.
            if is_idle
                && index >= 3
                && depth >= 3
                && -self.search(&next, depth - 2, ply + 1, -alpha - 1, -alpha)? <= alpha
            {
                continue;
            }
            let score = -self.search(&next, depth - 1, ply + 1, -beta, -alpha)?;
            if score > alpha {
                (alpha, best) = (score, candidate);
            }
            if alpha >= beta {
                self.killers[ply] = Some(candidate).filter(|quiet| !quiet.is_capture()).or(self.killers[ply]);
                break;
            }
        }
        // A mate's score depends on how far the root was, so only its move is worth keeping.
        let depth = if is_mate(alpha) { -1 } else { depth };
        let (at_least, at_most) =
            (if alpha > floor { alpha } else { -MATE }, if alpha < beta { alpha } else { MATE });
        self.table[key.0 as usize % TABLE_SLOTS] = Some(Memo { key, best, depth, at_least, at_most });
        Some(alpha)
    }

    /// Plays captures and promotions out until the position can be judged as it stands.
    fn settle(
        &mut self,
        position: &Chess,
        ply: usize,
        mut alpha: i32,
        beta: i32,
        is_first: bool,
    ) -> Option<i32> {
        self.nodes = self.nodes.checked_sub(1)?;
        let (in_check, scene, standing) =
            (position.is_check(), Scene::of(position.board()), evaluate(position));
        if ply >= MAX_PLY || (!in_check && standing >= beta) {
            return Some(standing);
        }
        if is_first && !in_check && scene.mating_move(position.turn()).is_some() {
            return Some(MATE - ply as i32 - 1);
        }
        let mut moves = position.legal_moves();
        if moves.is_empty() {
            return Some(if in_check { ply as i32 - MATE } else { 0 });
        }
        if !in_check {
            alpha = alpha.max(standing);
            moves.retain(|&mut candidate| {
                spoils(candidate) > 0 && standing + (spoils(candidate) + 2) * PAWN > alpha
            });
        }
        moves.sort_unstable_by_key(|&candidate| (-spoils(candidate), candidate.role()));
        for candidate in moves {
            let loses = || candidate.from().is_some_and(|from| scene.exchange(from, candidate.to()) < 0);
            if in_check || spoils(candidate) >= value(candidate.role()) || !loses() {
                alpha =
                    alpha.max(-self.settle(&after(position, candidate), ply + 1, -beta, -alpha, false)?);
            }
            if alpha >= beta {
                break;
            }
        }
        Some(alpha)
    }

    fn recall(&self, key: Zobrist64) -> Option<Memo> {
        self.table[key.0 as usize % TABLE_SLOTS].filter(|memo| memo.key == key)
    }

    fn ordered(&self, position: &Chess, remembered: Option<Move>, ply: usize) -> MoveList {
        let mut moves = position.legal_moves();
        moves.sort_by_key(|&candidate| match spoils(candidate) {
            _ if Some(candidate) == remembered => i32::MIN,
            0 => -i32::from(Some(candidate) == self.killers[ply]),
            spoils => candidate.role() as i32 - 10 * spoils,
        });
        moves
    }
}

fn hash(position: &Chess) -> Zobrist64 {
    position.zobrist_hash(EnPassantMode::Always)
}

/// What a move takes and promotes to, in pawns.
fn spoils(candidate: Move) -> i32 {
    candidate.capture().map_or(0, value) + candidate.promotion().map_or(0, |role| value(role) - 1)
}

fn is_loud(position: &Chess, candidate: Move) -> bool {
    let runs =
        candidate.role() == Role::Pawn && position.turn().relative_rank(candidate.to().rank()) >= Rank::Fifth;
    runs || candidate.is_capture()
}
