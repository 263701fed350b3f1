//! Which move to try first: the table's, then captures that lose nothing, the killer, quiet moves, and sacrifices.

use std::hint::select_unpredictable;

use arrayvec::ArrayVec;
use shakmaty::{Position, Role};
use tactica_board::{Checks, Scene};

use super::history::{History, MOST_MERIT};
use crate::tree::moves::{self, MOST_MOVES};
use crate::tree::{Candidate, Node};

const REMEMBERED: i32 = 1 << 20;
const CAPTURE: i32 = 1 << 19;
const KILLER: i32 = 1 << 18;
/// A sacrifice comes after the quiet moves that have merit, and before those that have failed.
const SACRIFICE: i32 = -MOST_MERIT / 8;
const CHECK: i32 = MOST_MERIT / 2;

/// A move's key is its rank and then so many bits of its place in the list, so that the greatest key says where it is.
const PLACE_BITS: u32 = 9;
const PLACE: i32 = (1 << PLACE_BITS) - 1;

/// Hands out moves best first. Most nodes are done after one or two, so the rest are never sorted.
pub(super) struct Picker {
    /// Those that are still to come.
    moves: ArrayVec<Candidate, MOST_MOVES>,
    /// Their keys, side by side for vector instructions.
    keys: ArrayVec<i32, MOST_MOVES>,
    /// The rank of the last.
    reached: i32,
}

impl Picker {
    /// One with no moves. It is filled where it stands, since it is too large to be moved at every node.
    #[inline]
    pub(super) fn new() -> Picker {
        Picker { moves: ArrayVec::new(), keys: ArrayVec::new(), reached: 0 }
    }

    /// Adds every legal move. The `checks` are those of the side to move.
    #[inline(always)]
    pub(super) fn add_all(
        &mut self,
        node: &Node,
        history: &History,
        checks: &Checks,
        remembered: Option<Candidate>,
    ) {
        moves::legal(
            &node.position,
            node.in_check,
            #[inline(always)]
            |candidate| self.moves.push(candidate),
        );
        let (killer, merits) = (history.killer(node), history.merits(node));
        for (place, &candidate) in (0..).zip(&self.moves) {
            let gives_check = checks.squares(candidate.role(), candidate.from()).contains(candidate.to());
            let mut rank = merits.of(candidate) + CHECK * i32::from(gives_check);
            rank = select_unpredictable(killer == Some(candidate), KILLER, rank);
            if candidate.spoils() > 0 {
                rank = capture_rank(candidate);
            }
            rank = select_unpredictable(remembered == Some(candidate), REMEMBERED, rank);
            self.keys.push(rank << PLACE_BITS | place);
        }
    }

    /// Adds the captures, and the promotions to a queen, of a side that is not in check.
    #[inline(always)]
    pub(super) fn add_captures(&mut self, node: &Node) {
        let mut add = |candidate: Candidate| {
            if candidate.spoils() > 0 && candidate.promotion().is_none_or(|new| new == Role::Queen) {
                self.keys.push(capture_rank(candidate) << PLACE_BITS | self.moves.len() as i32);
                self.moves.push(candidate);
            }
        };
        if moves::is_plain(&node.position) {
            moves::forcing(&node.position, node.position.them(), &Checks::NONE, &mut add);
        } else {
            moves::legal(&node.position, false, &mut add);
        }
    }

    #[inline]
    pub(super) fn is_empty(&self) -> bool {
        self.moves.is_empty()
    }

    /// Whether any move that is still to come passes the test.
    #[inline]
    pub(super) fn has(&self, test: impl Fn(Candidate) -> bool) -> bool {
        self.moves.iter().copied().any(test)
    }

    #[inline(always)]
    pub(super) fn next(&mut self, node: &Node) -> Option<Candidate> {
        loop {
            let key = self.keys.iter().copied().reduce(i32::max)?;
            let (rank, place) = (key >> PLACE_BITS, key & PLACE);
            let candidate = self.moves[place as usize];
            if (CAPTURE..REMEMBERED).contains(&rank) && node.is_sacrifice(candidate) {
                self.keys[place as usize] = (rank - CAPTURE + SACRIFICE) << PLACE_BITS | place;
                continue;
            }
            self.moves.swap_remove(place as usize);
            let last = self.keys.pop()?;
            if let Some(gap) = self.keys.get_mut(place as usize) {
                *gap = last & !PLACE | place;
            }
            self.reached = rank;
            return Some(candidate);
        }
    }

    /// Whether the table's move, the captures that lose nothing and the killer came before the last move.
    #[inline]
    pub(super) fn is_past_the_likely(&self) -> bool {
        self.reached < KILLER
    }
}

/// The most valuable victim first, by the least valuable attacker.
#[inline]
fn capture_rank(capture: Candidate) -> i32 {
    CAPTURE + 8 * capture.spoils() - capture.role() as i32
}

/// The checks of the side to move.
#[inline]
pub(super) fn checks_of(node: &Node) -> Checks {
    Checks::of(Scene::of(node.position.board()), node.position.turn())
}
