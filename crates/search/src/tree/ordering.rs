//! Which move to try first.

use shakmaty::{Move, Position, Rank, Role};
use smallvec::SmallVec;
use tactica_analysis::{Scene, spoils, value};

use super::{MAX_PLY, Node};

/// The kinds of move, in the order in which they are tried.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Stage {
    /// The best move of an earlier visit.
    Remembered,
    /// A capture or promotion that loses nothing in the exchange.
    Winning,
    /// A quiet move that refuted something else at this ply.
    Killer,
    /// A capture that gives material up. In a tactic that is likelier to be right than a quiet move.
    Sacrifice,
    Quiet,
}

/// What the search has learnt about quiet moves.
pub(super) struct Ordering {
    killers: [[Option<Move>; 2]; MAX_PLY + 1],
    /// By side, man and destination: how much such moves have refuted.
    history: [[[u16; 64]; 6]; 2],
}

impl Ordering {
    pub(super) fn new() -> Ordering {
        Ordering { killers: [[None; 2]; MAX_PLY + 1], history: [[[0; 64]; 6]; 2] }
    }

    /// Notes a move that refuted the one before it.
    pub(super) fn reward(&mut self, node: &Node, refutation: Move, depth: i32) {
        if spoils(refutation) > 0 {
            return;
        }
        let killers = &mut self.killers[node.ply];
        if killers[0] != Some(refutation) {
            *killers = [Some(refutation), killers[0]];
        }
        let merit = &mut self.history[node.ply % 2][refutation.role() as usize - 1][refutation.to() as usize];
        *merit = merit.saturating_add((depth * depth) as u16);
    }

    #[inline(always)]
    pub(super) fn picker<'a>(
        &self,
        node: &Node,
        moves: &'a mut [Move],
        remembered: Option<Move>,
    ) -> Picker<'a> {
        let scene = Scene::of(node.position.board());
        let rank = |&candidate: &Move| {
            let (spoils, role) = (spoils(candidate), candidate.role());
            let loses = || candidate.from().is_some_and(|from| scene.exchange(from, candidate.to()) < 0);
            let (stage, merit) = match spoils {
                _ if Some(candidate) == remembered => (Stage::Remembered, 0),
                0 if self.killers[node.ply].contains(&Some(candidate)) => (Stage::Killer, 0),
                0 => (Stage::Quiet, self.history[node.ply % 2][role as usize - 1][candidate.to() as usize]),
                _ => {
                    let is_sacrifice = role != Role::King && spoils < value(role) && loses();
                    (
                        if is_sacrifice { Stage::Sacrifice } else { Stage::Winning },
                        (8 * spoils) as u16 - role as u16,
                    )
                }
            };
            (stage as i32) << 24 | i32::from(!merit) << 8
        };
        let mut ranks = SmallVec::new();
        for (place, candidate) in (0..).zip(&*moves) {
            ranks.push(rank(candidate) | place);
        }
        Picker { ranks, moves }
    }
}

/// Hands out moves best first. Most nodes are done after one or two, so the rest are never sorted.
pub(super) struct Picker<'a> {
    /// The first of them, as many as there are ranks, are still to come.
    moves: &'a mut [Move],
    /// A byte for the stage, two for the merit and one for the place in `moves`, which settles ties.
    ranks: SmallVec<[i32; 64]>,
}

impl Picker<'_> {
    #[inline(always)]
    pub(super) fn next(&mut self) -> Option<(Move, Stage)> {
        const STAGES: [Stage; 5] =
            [Stage::Remembered, Stage::Winning, Stage::Killer, Stage::Sacrifice, Stage::Quiet];
        const PLACE: i32 = 0xff;
        let last = self.ranks.pop()?;
        let lowest = self.ranks.iter().fold(last, |lowest, &rank| lowest.min(rank));
        let place = (lowest & PLACE) as usize;
        if let Some(rank) = self.ranks.get_mut(place) {
            *rank = last & !PLACE | lowest & PLACE;
        }
        self.moves.swap(place, self.ranks.len());
        Some((self.moves[self.ranks.len()], STAGES[(lowest >> 24) as usize]))
    }
}

/// Whether a move neither captures, answers a check nor takes a pawn near the last rank. If it gives no check
/// either, it is *idle*.
pub(super) fn is_calm(node: &Node, candidate: Move) -> bool {
    let runs = candidate.role() == Role::Pawn
        && node.position.turn().relative_rank(candidate.to().rank()) >= Rank::Sixth;
    !(node.in_check || candidate.is_capture() || runs)
}
