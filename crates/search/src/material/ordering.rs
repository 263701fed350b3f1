//! Which move to try first.

use arrayvec::ArrayVec;
use shakmaty::{Bitboard, Position, Rank, Role};

use crate::tree::moves::MOST_MOVES;
use crate::tree::{Candidate, MAX_PLY, Node};

/// So many keys are compared at once. Most nodes have no more moves to choose from, and so need no loop.
const LANES: usize = 16;
/// The key of a place with no move.
const VACANT: u32 = u32::MAX;
const PLACE_BITS: u32 = MOST_MOVES.ilog2() + 1;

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
    killers: [[Option<Candidate>; 2]; MAX_PLY + 1],
    /// By side, man and destination: how much such moves have refuted.
    history: [[[u16; 64]; 7]; 2],
}

impl Ordering {
    pub(super) fn new() -> Ordering {
        Ordering { killers: [[None; 2]; MAX_PLY + 1], history: [[[0; 64]; 7]; 2] }
    }

    /// Notes a move that refuted the one before it.
    pub(super) fn reward(&mut self, node: &Node, refutation: Candidate, depth: i32) {
        if refutation.spoils() > 0 {
            return;
        }
        let killers = &mut self.killers[node.ply];
        if killers[0] != Some(refutation) {
            *killers = [Some(refutation), killers[0]];
        }
        let merit = &mut self.history[node.position.turn() as usize][refutation.role() as usize]
            [refutation.to() as usize];
        *merit = merit.saturating_add((depth * depth) as u16);
    }

    /// Ranks the moves that are new to `picker`. Every capture counts as winning until its turn comes.
    #[inline(always)]
    pub(super) fn rank(&self, picker: &mut Picker, node: &Node, remembered: Option<Candidate>) {
        let (killers, history) = (self.killers[node.ply], &self.history[node.position.turn() as usize]);
        for place in picker.ranked..picker.moves.len() {
            let candidate = picker.moves[place];
            let (spoils, role) = (candidate.spoils(), candidate.role());
            let choose = |is_so, rank, otherwise| std::hint::select_unpredictable(is_so, rank, otherwise);
            let is_killer = (killers[0] == Some(candidate)) | (killers[1] == Some(candidate));
            let mut rank = ranked(Stage::Quiet, history[role as usize][candidate.to() as usize]);
            rank = choose(is_killer, ranked(Stage::Killer, 0), rank);
            rank = choose(spoils > 0, ranked(Stage::Winning, (8 * spoils - role as i32) as u16), rank);
            rank = choose(remembered == Some(candidate), ranked(Stage::Remembered, 0), rank);
            if place == picker.keys.len() * LANES {
                picker.keys.push([VACANT; LANES]);
            }
            picker.set_rank(place, rank);
        }
        picker.ranked = picker.moves.len();
    }
}

/// The lowest rank is tried first.
#[inline]
fn ranked(stage: Stage, merit: u16) -> u32 {
    (stage as u32) << 16 | u32::from(!merit)
}

/// Hands out moves best first. Most nodes are done after one or two, so the rest are never sorted.
#[derive(Default)]
pub(super) struct Picker {
    /// Those that are still to come. Of equals, the first in the list goes first.
    moves: ArrayVec<Candidate, MOST_MOVES>,
    /// The rank of each, and then its place.
    keys: ArrayVec<[u32; LANES], { MOST_MOVES.div_ceil(LANES) }>,
    /// How many have a key.
    ranked: usize,
}

impl Picker {
    #[inline]
    pub(super) fn add(&mut self, candidate: Candidate) {
        self.moves.push(candidate);
    }

    #[inline]
    fn set_rank(&mut self, place: usize, rank: u32) {
        self.keys.as_flattened_mut()[place] = rank << PLACE_BITS | place as u32;
    }

    #[inline]
    pub(super) fn is_empty(&self) -> bool {
        self.moves.is_empty()
    }

    #[inline(always)]
    pub(super) fn next(&mut self, node: &Node) -> Option<(Candidate, Stage)> {
        self.next_up_to(node, Stage::Quiet)
    }

    /// The next move, unless it is of a later stage than the `last`.
    #[inline(always)]
    pub(super) fn next_up_to(&mut self, node: &Node, last: Stage) -> Option<(Candidate, Stage)> {
        const STAGES: [Stage; 5] =
            [Stage::Remembered, Stage::Winning, Stage::Killer, Stage::Sacrifice, Stage::Quiet];
        let end = self.moves.len().checked_sub(1)?;
        loop {
            let key =
                self.keys.iter().map(|keys| keys.iter().copied().fold(VACANT, u32::min)).reduce(u32::min)?;
            let (rank, place) = (key >> PLACE_BITS, key as usize % (1 << PLACE_BITS));
            let candidate = self.moves[place];
            let stage = STAGES[(rank >> 16) as usize];
            if stage > last {
                return None;
            }
            if stage == Stage::Winning && node.is_sacrifice(candidate) {
                self.set_rank(place, ranked(Stage::Sacrifice, !(rank as u16)));
            } else {
                self.moves.swap_remove(place);
                self.set_rank(place, self.keys.as_flattened()[end] >> PLACE_BITS);
                (self.keys.as_flattened_mut()[end], self.ranked) = (VACANT, end);
                return Some((candidate, stage));
            }
        }
    }
}

/// Whether a move neither captures, answers a check nor takes a pawn near the last rank. If it gives no check
/// either, it is *idle*.
#[inline]
pub(super) fn is_calm(node: &Node, candidate: Candidate) -> bool {
    let runs = (candidate.role() == Role::Pawn)
        & (node.position.turn().relative_rank(candidate.to().rank()) >= Rank::Sixth);
    !(node.in_check | candidate.capture().is_some() | runs)
}

/// Whether the side to move has a step of a pawn that is not [calm](is_calm).
#[inline]
pub(super) fn has_a_runner(node: &Node) -> bool {
    let (us, pawns) = (node.position.turn(), node.position.our(Role::Pawn));
    let far = Bitboard::from(us.relative_rank(Rank::Sixth)) | us.relative_rank(Rank::Seventh);
    (pawns.shift(us.fold_wb(8, -8)) & !node.position.board().occupied()).intersects(far)
}
