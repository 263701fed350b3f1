//! Plays on from a leaf until the position can be judged as it stands.

use fearless_simd::dispatch;
use shakmaty::{Bitboard, Position, Role};
use tactica_board::{Checks, Scene, value};

use super::Searcher;
use super::ordering::{Picker, Stage};
use crate::PAWN;
use crate::tree::{Bound, MATE, MAX_PLY, Node, is_mate, moves};

/// What a capture may bring besides the man that it takes.
const WINDFALL: i32 = 3 * PAWN / 2;
/// The same where only men count: the most that a piece is worth over its plain value.
const PREMIUM: i32 = PAWN / 2;

/// So many plies past a leaf, a capture may still have opened the way to a mate.
const PLIES_WITH_MATES: u32 = 2;

impl Searcher {
    /// Captures, promotions and answers to check are always tried. At the leaf itself, `beyond` being 0, so
    /// are checks, and a side that is threatened with mate must find a move.
    pub(super) fn quiesce(&mut self, node: &Node, floor: i32, beta: i32, beyond: u32) -> Option<i32> {
        dispatch!(self.level, _ => self.quiescence(node, floor, beta, beyond))
    }

    #[inline(always)]
    fn quiescence(&mut self, node: &Node, floor: i32, beta: i32, beyond: u32) -> Option<i32> {
        self.tree.visit(node)?;
        let (position, scene) = (&node.position, Scene::of(node.position.board()));
        if node.ply >= MAX_PLY - 1 {
            return Some(self.evaluate(node, (floor, beta)));
        }
        let known = self.tree.table.get(node);
        let depth = -i32::from(beyond > 0);
        if let Some(score) =
            known.and_then(|known| known.decides(depth, floor, beta)).filter(|_| beta == floor + 1)
        {
            return Some(score);
        }
        let standing = if node.in_check { -MATE } else { self.standing(node, (floor, beta)) };
        if !node.in_check && standing > floor {
            if beyond == 0 && node.ply < self.horizon && scene.can_mate(!position.turn()) {
                return self.try_moves(
                    node,
                    1,
                    (floor, beta),
                    known.and_then(|known| known.best),
                    None,
                    true,
                );
            }
            if standing >= beta {
                let is_cramped = (position.us() & !scene.pawns()).count() <= 2;
                return Some(if is_cramped && moves::is_stalemate(position) { 0 } else { standing });
            }
        }
        let has_checks = match beyond {
            _ if node.in_check => false,
            0 => true,
            _ => beyond <= PLIES_WITH_MATES && scene.can_mate(position.turn()),
        };
        let checks = if has_checks { Checks::of(scene, position.turn()) } else { Checks::NONE };
        let windfall = if self.only_counts { PREMIUM } else { WINDFALL };
        let is_enough = |spoils| spoils > 0 && standing + spoils * PAWN + windfall > floor;
        let mut picker = Picker::default();
        if !node.in_check && moves::is_plain(position) {
            let prizes = Role::ALL.into_iter().filter(|&role| role != Role::King && is_enough(value(role)));
            let victims = prizes.fold(Bitboard::EMPTY, |victims, role| victims | scene.by_role(role));
            if has_checks || victims.intersects(position.them()) {
                moves::forcing(position, victims & position.them(), &checks, |candidate| {
                    picker.add(candidate)
                });
            }
        } else {
            moves::legal(position, node.in_check, |candidate| {
                let is_forcing = || {
                    !matches!(candidate.promotion(), Some(Role::Rook | Role::Bishop))
                        && (checks.include(candidate.to_move()) || is_enough(candidate.spoils()))
                };
                if node.in_check || is_forcing() {
                    picker.add(candidate);
                }
            });
        }
        if picker.is_empty() && (node.in_check || moves::is_stalemate(position)) {
            return Some(node.final_score());
        }
        self.ordering.rank(&mut picker, node, known.and_then(|known| known.best));
        let (mut best_score, mut best) = (standing, None);
        while let Some((candidate, stage)) = picker.next(node) {
            let is_worth_trying = match stage {
                _ if node.in_check => {
                    is_mate(best_score) || stage < Stage::Quiet || candidate.role() == Role::King
                }
                Stage::Remembered | Stage::Winning => true,
                // A check may give a man up only if it mates, or if it captures at the leaf itself.
                _ => {
                    let (from, to) = (candidate.from(), candidate.to());
                    checks.include(candidate.to_move())
                        && ((beyond == 0
                            && (candidate.capture().is_some() || scene.exchange_reaches(from, to, 0)))
                            || scene.is_mating(from, to))
                }
            };
            if !is_worth_trying {
                continue;
            }
            let mut child = node.clone();
            child.play(candidate);
            let score = -self.quiesce(&child, -beta, -floor.max(best_score), beyond + 1)?;
            if score > best_score {
                best_score = score;
                if score > floor {
                    best = Some(candidate);
                    if score >= beta {
                        break;
                    }
                    self.tree.adopt(node, candidate);
                }
            }
        }
        self.tree.table.put(node, depth, best_score, Bound::of(best_score, floor, beta), best);
        Some(best_score)
    }
}
