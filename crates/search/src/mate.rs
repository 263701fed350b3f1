//! Short forced mates.

use shakmaty::{Bitboard, CastlingSide, Chess, Move, MoveList, Position};
use tactica_board::position::{after, is_checkmate};
use tactica_board::{Checks, MATE, Scene, Strike, value};

use crate::tree::moves::{self, is_plain, is_plainly_legal};

/// The positions that one search may visit. A mate in three with a quiet first move needs a few thousand.
const NODES: u32 = 20_000;
const NODES_FOR_CHECKS: u32 = 400;

/// A line in which the side to move mates in at most `moves` moves against any defence, if one is found
/// within a fixed budget of nodes. The mate is the shortest, and the defence the longest.
pub fn forced_mate(position: &Chess, moves: u32) -> Option<Vec<Move>> {
    MateSearch::new(NODES, false).shortest(position, moves)
}

/// As [`forced_mate`], where every move of the attacker is a check. That takes a few dozen nodes.
pub(crate) fn mate_by_checks(position: &Chess, moves: u32) -> Option<Vec<Move>> {
    // Mostly there is none, which one pass shows sooner than iterative deepening does.
    let mut pass = MateSearch { deepens: false, ..MateSearch::new(NODES_FOR_CHECKS, true) };
    if pass.attack(position, moves).is_none() && pass.nodes > 0 {
        return None;
    }
    MateSearch::new(NODES_FOR_CHECKS, true).shortest(position, moves)
}

#[inline(always)]
fn legal_moves(position: &Chess) -> MoveList {
    let mut list = MoveList::new();
    moves::legal(position, position.is_check(), |legal| list.push(legal.to_move()));
    list
}

/// The legal moves that may give check.
#[inline(always)]
fn checks(position: &Chess) -> MoveList {
    let checks = Checks::of(Scene::of(position.board()), position.turn());
    let mut legal = MoveList::new();
    if is_plain(position) && !position.is_check() {
        moves::forcing(position, Bitboard::EMPTY, &checks, |check| legal.push(check.to_move()));
    } else {
        legal = legal_moves(position);
        legal.retain(|attempt| checks.include(*attempt));
    }
    legal
}

/// Every legal move, with those first.
fn checks_first(position: &Chess) -> MoveList {
    let (checks, legal) = (Checks::of(Scene::of(position.board()), position.turn()), legal_moves(position));
    let those = |checking: bool| legal.iter().copied().filter(move |&it| checks.include(it) == checking);
    those(true).chain(those(false)).collect()
}

/// Its lines are built from the mate backwards.
struct MateSearch {
    nodes: u32,
    by_checks: bool,
    /// Whether each reply is met by its shortest mate, and not by any.
    deepens: bool,
    /// The last reply that left no mate in one.
    killer: Option<Move>,
    /// The last mate in one, which most replies leave as it is.
    last_mate: Option<Move>,
}

impl MateSearch {
    fn new(nodes: u32, by_checks: bool) -> MateSearch {
        MateSearch { nodes, by_checks, deepens: true, killer: None, last_mate: None }
    }

    fn shortest(mut self, position: &Chess, moves: u32) -> Option<Vec<Move>> {
        let mut line = (1..=moves).find_map(|moves| self.attack(position, moves))?;
        line.reverse();
        Some(line)
    }

    fn attack(&mut self, position: &Chess, moves: u32) -> Option<Vec<Move>> {
        self.nodes = self.nodes.checked_sub(1)?;
        if moves == 1 {
            let mates =
                |&mate: &Move| is_plainly_legal(position, mate) && is_checkmate(&after(position, mate));
            self.last_mate = self.last_mate.filter(mates).or_else(|| mate_in_one(position));
            return self.last_mate.map(|mate| vec![mate]);
        }
        let attempts = if self.by_checks { checks(position) } else { checks_first(position) };
        attempts.iter().find_map(|&attempt| {
            let next = after(position, attempt);
            if self.by_checks && !next.is_check() {
                return None;
            }
            let mut line = self.defend(&next, moves - 1)?;
            line.push(attempt);
            Some(line)
        })
    }

    fn defend(&mut self, position: &Chess, moves: u32) -> Option<Vec<Move>> {
        if moves == 1
            && let Some(killer) = self.killer
            && is_plainly_legal(position, killer)
        {
            self.attack(&after(position, killer), 1)?;
        }
        let mut replies = legal_moves(position);
        if replies.is_empty() {
            return if position.is_check() { Some(Vec::new()) } else { None };
        }
        // Checks and captures are what most often holds, and they leave the attacker few moves to try.
        let checks = Checks::of(Scene::of(position.board()), position.turn());
        let promise = |&reply: &Move| (!checks.include(reply), -reply.capture().map_or(0, value));
        let mut longest = Vec::new();
        for tried in 0..replies.len() {
            // The first mostly holds, so the others are put in order only if it does not.
            match tried {
                0 => {
                    let first = (0..replies.len()).min_by_key(|&place| promise(&replies[place]))?;
                    replies[..=first].rotate_right(1);
                }
                1 => replies[1..].sort_by_cached_key(promise),
                _ => {}
            }
            let (reply, next) = (replies[tried], after(position, replies[tried]));
            let fewest = if self.deepens { 1 } else { moves };
            let Some(mut line) = (fewest..=moves).find_map(|moves| self.attack(&next, moves)) else {
                self.killer = if moves == 1 && !position.is_check() { Some(reply) } else { self.killer };
                return None;
            };
            line.push(reply);
            if line.len() > longest.len() {
                longest = line;
            }
        }
        Some(longest)
    }
}

fn mate_in_one(position: &Chess) -> Option<Move> {
    let (board, us) = (Scene::of(position.board()), position.turn());
    // A bare board shows every mate but those by castling, en passant and promotion to a knight.
    let may_castle = |side| {
        position.castles().has(us, side) && position.castles().path(us, side).is_disjoint(board.occupied())
    };
    let has_special_moves = CastlingSide::ALL.into_iter().any(may_castle) || !is_plain(position);
    let mates = |&legal: &Move| is_checkmate(&after(position, legal));
    let plain = board
        .mating_moves(us)
        .filter_map(|(from, to)| Strike { from, to, gain: MATE }.legal_in(position))
        .find(mates);
    if plain.is_some() || !has_special_moves {
        return plain;
    }
    let is_special = |legal: &Move| !matches!(legal, Move::Normal { promotion: None, .. });
    position.legal_moves().into_iter().filter(is_special).find(mates)
}

#[test]
fn the_quick_test_for_a_mate_finds_the_same_mates() {
    let mut mates = 0;
    for position in crate::random_play::positions() {
        let scene = Scene::of(position.board());
        let mate = scene.checking_moves(position.turn()).find(|&(from, to)| scene.is_mating(from, to));
        assert_eq!(scene.can_mate(position.turn()), mate.is_some(), "{position:?}");
        mates += usize::from(mate.is_some());
    }
    assert!(mates > 100);
}
