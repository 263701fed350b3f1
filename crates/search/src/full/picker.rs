//! Which move to try first: the table's, then captures that lose nothing, the killer, quiet moves, and sacrifices.

use shakmaty::{Position, Role};
use smallvec::SmallVec;
use tactica_board::{Checks, Scene};

use super::history::{History, MOST_MERIT};
use crate::tree::{Candidate, Node, moves};

const REMEMBERED: i32 = 1 << 20;
const CAPTURE: i32 = 1 << 19;
const KILLER: i32 = 1 << 18;
/// A sacrifice comes after the quiet moves that have merit, and before those that have failed.
const SACRIFICE: i32 = -MOST_MERIT / 8;
const CHECK: i32 = MOST_MERIT / 2;

/// Hands out moves best first. Most nodes are done after one or two, so the rest are never sorted.
#[derive(Default)]
pub(super) struct Picker {
    /// Those that are still to come, with their ranks.
    moves: SmallVec<[(i32, Candidate); 64]>,
    /// The rank of the last.
    reached: i32,
}

impl Picker {
    /// Every legal move.
    #[inline]
    pub(super) fn of_all(node: &Node, history: &History, remembered: Option<Candidate>) -> Picker {
        let (mut picker, killer) = (Picker::default(), history.killer(node));
        let checks = Checks::of(Scene::of(node.position.board()), node.position.turn());
        moves::legal(&node.position, node.in_check, |candidate| {
            let rank = if remembered == Some(candidate) {
                REMEMBERED
            } else if candidate.spoils() > 0 {
                capture_rank(candidate)
            } else if killer == Some(candidate) {
                KILLER
            } else {
                let gives_check = checks.squares(candidate.role(), candidate.from()).contains(candidate.to());
                history.merit(node, candidate) + CHECK * i32::from(gives_check)
            };
            picker.moves.push((rank, candidate));
        });
        picker
    }

    /// The captures, and the promotions to a queen, of a side that is not in check.
    #[inline]
    pub(super) fn of_captures(node: &Node) -> Picker {
        let mut picker = Picker::default();
        let mut add = |candidate: Candidate| {
            if candidate.spoils() > 0 && candidate.promotion().is_none_or(|new| new == Role::Queen) {
                picker.moves.push((capture_rank(candidate), candidate));
            }
        };
        if moves::is_plain(&node.position) {
            moves::forcing(&node.position, node.position.them(), &Checks::NONE, &mut add);
        } else {
            moves::legal(&node.position, false, &mut add);
        }
        picker
    }

    #[inline]
    pub(super) fn is_empty(&self) -> bool {
        self.moves.is_empty()
    }

    #[inline]
    pub(super) fn next(&mut self, node: &Node) -> Option<Candidate> {
        loop {
            let (place, &(rank, candidate)) =
                self.moves.iter().enumerate().max_by_key(|(_, (rank, _))| *rank)?;
            if (CAPTURE..REMEMBERED).contains(&rank) && node.is_sacrifice(candidate) {
                self.moves[place].0 = rank - CAPTURE + SACRIFICE;
            } else {
                self.moves.swap_remove(place);
                self.reached = rank;
                return Some(candidate);
            }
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
