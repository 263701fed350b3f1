//! Short forced mates.

use shakmaty::{Chess, Move, Position};
use tactica_board::{Checks, Scene, value};

use tactica_board::position::after;

/// The positions that one search may visit. A mate in three with a quiet first move needs a few thousand.
const NODES: u32 = 20_000;
const NODES_FOR_CHECKS: u32 = 400;

/// A line in which the side to move mates in at most `moves` moves against any defence, if one is found
/// within a fixed budget of nodes. The mate is the shortest, and the defence the longest.
pub fn forced_mate(position: &Chess, moves: u32) -> Option<Vec<Move>> {
    MateSearch { nodes: NODES, by_checks: false }.shortest(position, moves)
}

/// As [`forced_mate`], where every move of the attacker is a check. That takes a few dozen nodes.
pub(crate) fn mate_by_checks(position: &Chess, moves: u32) -> Option<Vec<Move>> {
    MateSearch { nodes: NODES_FOR_CHECKS, by_checks: true }.shortest(position, moves)
}

/// Its lines are built from the mate backwards.
struct MateSearch {
    nodes: u32,
    by_checks: bool,
}

impl MateSearch {
    fn shortest(mut self, position: &Chess, moves: u32) -> Option<Vec<Move>> {
        let mut line = (1..=moves).find_map(|moves| self.attack(position, moves))?;
        line.reverse();
        Some(line)
    }

    fn attack(&mut self, position: &Chess, moves: u32) -> Option<Vec<Move>> {
        self.nodes = self.nodes.checked_sub(1)?;
        if moves == 1 {
            return mate_in_one(position).map(|mate| vec![mate]);
        }
        let mut candidates = position.legal_moves();
        if self.by_checks {
            let checks = Checks::of(Scene::of(position.board()), position.turn());
            candidates.retain(|&mut legal| checks.include(legal));
        }
        let mut tries: Vec<_> = candidates.into_iter().map(|legal| (legal, after(position, legal))).collect();
        tries.retain(|(_, next)| !self.by_checks || next.is_check());
        tries.sort_by_cached_key(|(_, next)| !next.is_check());
        tries.into_iter().find_map(|(attempt, next)| {
            let mut line = self.defend(&next, moves - 1)?;
            line.push(attempt);
            Some(line)
        })
    }

    fn defend(&mut self, position: &Chess, moves: u32) -> Option<Vec<Move>> {
        let mut replies = position.legal_moves();
        if replies.is_empty() {
            return position.is_check().then(Vec::new);
        }
        // Checks and captures are what most often holds, and they leave the attacker few moves to try.
        let checks = Checks::of(Scene::of(position.board()), position.turn());
        replies.sort_by_cached_key(|&reply| (!checks.include(reply), -reply.capture().map_or(0, value)));
        let mut longest = Vec::new();
        for reply in replies {
            let next = after(position, reply);
            let mut line = (1..=moves).find_map(|moves| self.attack(&next, moves))?;
            line.push(reply);
            if line.len() > longest.len() {
                longest = line;
            }
        }
        Some(longest)
    }
}

fn mate_in_one(position: &Chess) -> Option<Move> {
    let us = position.turn();
    // A bare board shows every mate but those by castling, en passant and promotion to a knight.
    let has_special_moves = position.castles().has_color(us)
        || position.maybe_ep_square().is_some()
        || position.our(shakmaty::Role::Pawn).intersects(us.relative_rank(shakmaty::Rank::Seventh));
    if !has_special_moves && !Scene::of(position.board()).can_mate(us) {
        return None;
    }
    position.legal_moves().into_iter().find(|&legal| after(position, legal).is_checkmate())
}

#[test]
fn the_quick_test_for_a_mate_finds_the_same_mates() {
    let mut mates = 0;
    for position in crate::random_play::positions() {
        let scene = Scene::of(position.board());
        let mate = scene.mating_move(position.turn());
        assert_eq!(scene.can_mate(position.turn()), mate.is_some(), "{position:?}");
        mates += usize::from(mate.is_some());
    }
    assert!(mates > 100);
}
