//! Which move to try first: the table's, then captures that lose nothing, the killer, quiet moves, and sacrifices.

use std::hint::select_unpredictable;

use arrayvec::ArrayVec;
use fearless_simd::{Level, dispatch};
use shakmaty::{Bitboard, File, Move, Position, Role, attacks};
use tactica_board::{Checks, Scene, value};

use super::history::{History, MOST_MERIT, Merits};
use crate::tree::moves::{self, MOST_MOVES};
use crate::tree::{Candidate, Node};

/// The rank of a quiet move of which nothing is known. No rank is as low as zero.
const QUIET: i32 = 1 << 16;
const CAPTURE: i32 = 1 << 17;
/// A sacrifice comes after the quiet moves that have merit, and before those that have failed.
const SACRIFICE: i32 = QUIET - MOST_MERIT / 8;
const CHECK: i32 = MOST_MERIT / 2;
/// What a quiet move gains by leaving a square that a lesser man attacks, or loses by going to one without check.
const FLIGHT: i32 = MOST_MERIT / 2;

/// A move's key is its rank, a bit that is set if it neither takes nor checks, and its place in the list.
const RANK_SHIFT: u32 = 10;
const IDLE: u32 = 1 << 9;
const PLACE: u32 = IDLE - 1;

/// The keys are compared so many at a time.
const LANES: usize = 16;

/// The moves that a node still has a use for.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Wanted {
    All,
    /// Of the late moves, only those that take or check.
    Forcing,
    /// The table's move, the captures that lose nothing, and the killer.
    Likely,
    /// The same without the killer, and with no promotion but to a queen.
    Captures,
}

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    Remembered,
    ListCaptures,
    Captures,
    ListLate,
    Late,
}

/// Hands out moves best first. Most nodes are done after one or two, so the rest are listed in stages and never sorted.
pub(super) struct Picker {
    level: Level,
    stage: Stage,
    remembered: Option<Candidate>,
    killer: Option<Candidate>,
    /// Those of the side to move, once the late moves are listed.
    checks: Checks,
    moves: ArrayVec<Candidate, MOST_MOVES>,
    /// Their keys, side by side for vector instructions, and then zeros to fill the last vector.
    keys: ArrayVec<u32, { MOST_MOVES + LANES }>,
    /// The key of the last move that came from the list. Those with lesser keys are still to come.
    reached: u32,
}

impl Picker {
    /// One that begins with the table's move, if that is legal.
    #[inline(always)]
    pub(super) fn new(level: Level, remembered: Option<Candidate>) -> Picker {
        Picker {
            level,
            stage: Stage::Remembered,
            remembered,
            killer: None,
            checks: Checks::NONE,
            moves: ArrayVec::new(),
            keys: ArrayVec::new(),
            reached: 1 << 31,
        }
    }

    /// Leaves the table's move out.
    #[inline]
    pub(super) fn skip_remembered(&mut self) {
        self.stage = Stage::ListCaptures;
    }

    #[inline(always)]
    pub(super) fn next(&mut self, node: &Node, history: &History, wanted: Wanted) -> Option<Candidate> {
        if self.stage == Stage::Remembered {
            self.stage = Stage::ListCaptures;
            if self.remembered.is_some_and(|remembered| is_legal(node, remembered)) {
                return self.remembered;
            }
        }
        if self.stage == Stage::ListCaptures {
            self.stage = Stage::Captures;
            self.list(node, history, wanted);
        }
        if self.stage == Stage::Captures {
            while let Some(capture) = self.best_above(CAPTURE, 0) {
                if !loses(node, capture, 1) {
                    return Some(capture);
                }
                self.keys[(self.reached & PLACE) as usize] -= ((CAPTURE - SACRIFICE) as u32) << RANK_SHIFT;
            }
            if wanted == Wanted::Captures {
                return None;
            }
            self.stage = Stage::ListLate;
            self.killer = history.killer(node);
            if self.killer != self.remembered && self.killer.is_some_and(|killer| is_legal(node, killer)) {
                return self.killer;
            }
        }
        if wanted == Wanted::Likely {
            return None;
        }
        if self.stage == Stage::ListLate {
            self.stage = Stage::Late;
            self.list(node, history, wanted);
        }
        self.best_above(0, if wanted == Wanted::All { 0 } else { IDLE })
    }

    /// Whether the table's move, the captures that lose nothing and the killer came before the last move.
    #[inline]
    pub(super) fn is_past_the_likely(&self) -> bool {
        self.stage == Stage::Late
    }

    /// Whether a late move gives check.
    #[inline]
    pub(super) fn gives_check(&self, late: Candidate) -> bool {
        self.checks.squares(late.role(), late.from()).contains(late.to())
    }

    /// Lists the moves of this stage. The searches share one copy of it for each instruction set, for it is large.
    #[inline(never)]
    fn list(&mut self, node: &Node, history: &History, wanted: Wanted) {
        match self.stage {
            Stage::Late => dispatch!(self.level, _ => self.list_late(node, history, wanted)),
            _ => dispatch!(self.level, _ => self.list_captures(node, wanted)),
        }
    }

    /// Lists the captures and promotions.
    #[inline(always)]
    fn list_captures(&mut self, node: &Node, wanted: Wanted) {
        let position = &node.position;
        if is_listed_by_kind(node) {
            moves::forcing(
                position,
                position.them(),
                &Checks::NONE,
                #[inline(always)]
                |capture| self.push(capture, capture_key(capture, self.moves.len())),
            );
        } else {
            self.list_all(node, wanted);
        }
        self.pad();
    }

    /// Lists every move, where they cannot be listed by kind. The quiet ones wait for their ranks.
    #[inline(always)]
    fn list_all(&mut self, node: &Node, wanted: Wanted) {
        moves::legal(
            &node.position,
            node.in_check,
            #[inline(always)]
            |legal| self.moves.push(legal),
        );
        for (place, &legal) in self.moves.iter().enumerate() {
            let is_minor = legal.promotion().is_some_and(|new| new != Role::Queen);
            let is_left_out = legal.spoils() == 0 || (is_minor && wanted == Wanted::Captures);
            self.keys.push(select_unpredictable(is_left_out, 0, capture_key(legal, place)));
        }
    }

    /// Lists the quiet moves, or only the checks among them, and ranks them by their history and by the men that attack them.
    #[inline(always)]
    fn list_late(&mut self, node: &Node, history: &History, wanted: Wanted) {
        let (position, merits) = (&node.position, history.merits(node));
        let checks = Checks::of(Scene::of(position.board()), position.turn());
        let attacked =
            if wanted == Wanted::All { attacked_by_lesser_men(node) } else { [Bitboard::EMPTY; 6] };
        let ranking = Ranking { merits, checks, attacked };
        self.keys.truncate(self.moves.len());
        if !is_listed_by_kind(node) {
            for (place, &quiet) in self.moves.iter().enumerate().filter(|(_, it)| it.spoils() == 0) {
                self.keys[place] = ranking.key(quiet, place);
            }
        } else if wanted == Wanted::All {
            moves::quiet(
                position,
                #[inline(always)]
                |quiet| self.push(quiet, ranking.key(quiet, self.moves.len())),
            );
        } else {
            moves::forcing(
                position,
                Bitboard::EMPTY,
                &checks,
                #[inline(always)]
                |check| {
                    if check.capture().is_none() {
                        self.push(check, ranking.key(check, self.moves.len()));
                    }
                },
            );
        }
        self.checks = checks;
        self.pad();
    }

    #[inline(always)]
    fn push(&mut self, candidate: Candidate, key: u32) {
        self.moves.push(candidate);
        self.keys.push(key);
    }

    #[inline(always)]
    fn pad(&mut self) {
        self.keys.try_extend_from_slice(&[0; LANES]).expect("there is room for a vector after the last move");
    }

    /// The best move still to come that ranks above `floor`, and has none of the `unwanted` bits in its key.
    #[inline(always)]
    fn best_above(&mut self, floor: i32, unwanted: u32) -> Option<Candidate> {
        loop {
            let mut best = [0; LANES];
            for keys in self.keys.as_chunks::<LANES>().0 {
                for (best, &key) in best.iter_mut().zip(keys) {
                    *best = (*best).max(if key < self.reached && key & unwanted == 0 { key } else { 0 });
                }
            }
            let key = best.into_iter().fold(0, u32::max);
            if key >> RANK_SHIFT <= floor as u32 {
                return None;
            }
            self.reached = key;
            let candidate = Some(self.moves[(key & PLACE) as usize]);
            if candidate != self.remembered && candidate != self.killer {
                return candidate;
            }
        }
    }
}

/// The most valuable victim first, by the least valuable attacker.
#[inline(always)]
fn capture_key(capture: Candidate, place: usize) -> u32 {
    ((CAPTURE + 8 * capture.spoils() - capture.role() as i32) as u32) << RANK_SHIFT | place as u32
}

/// What the quiet moves of one node are ranked by.
struct Ranking<'a> {
    merits: Merits<'a>,
    checks: Checks,
    attacked: [Bitboard; 6],
}

impl Ranking<'_> {
    #[inline(always)]
    fn key(&self, quiet: Candidate, place: usize) -> u32 {
        let (role, from, to) = (quiet.role(), quiet.from(), quiet.to());
        let gives_check = self.checks.squares(role, from).contains(to);
        let attacked = self.attacked[role as usize - 1];
        let landing = select_unpredictable(gives_check, CHECK, -FLIGHT * i32::from(attacked.contains(to)));
        let rank = QUIET + self.merits.of(quiet) + FLIGHT * i32::from(attacked.contains(from)) + landing;
        (rank as u32) << RANK_SHIFT | (IDLE * u32::from(!gives_check)) | place as u32
    }
}

/// For each kind of man of the side to move, from the pawn to the king, the squares that a lesser man attacks.
#[inline(always)]
fn attacked_by_lesser_men(node: &Node) -> [Bitboard; 6] {
    let (position, occupied) = (&node.position, node.position.board().occupied());
    let (pawns, forward) = (position.their(Role::Pawn), position.turn().fold_wb(-8, 8));
    let by_pawns = pawns.without(File::A).shift(forward - 1) | pawns.without(File::H).shift(forward + 1);
    let by = |role: Role| position.their(role).into_iter();
    let by_knights = by(Role::Knight).fold(by_pawns, |all, from| all | attacks::knight_attacks(from));
    let by_minors =
        by(Role::Bishop).fold(by_knights, |all, from| all | attacks::bishop_attacks(from, occupied));
    let by_rooks = by(Role::Rook).fold(by_minors, |all, from| all | attacks::rook_attacks(from, occupied));
    [Bitboard::EMPTY, by_pawns, by_pawns, by_minors, by_rooks, Bitboard::EMPTY]
}

/// Whether a move loses so many pawns, or more, in the static exchange. On a square that nothing attacks there is none.
#[inline(always)]
pub(super) fn loses(node: &Node, candidate: Candidate, pawns: i32) -> bool {
    let (scene, from, to) = (Scene::of(node.position.board()), candidate.from(), candidate.to());
    value(candidate.role()) - candidate.spoils() >= pawns
        && candidate.role() != Role::King
        && scene.attacks_to(to, !node.position.turn(), scene.occupied().without(from)).any()
        && !scene.exchange_reaches(from, to, 1 - pawns)
}

/// Whether the captures can be listed apart from the quiet moves.
#[inline(always)]
fn is_listed_by_kind(node: &Node) -> bool {
    !node.in_check && moves::is_plain(&node.position)
}

/// Whether a move from another position is legal in this one.
#[inline(always)]
fn is_legal(node: &Node, candidate: Candidate) -> bool {
    match candidate.to_move() {
        normal @ Move::Normal { .. } => moves::is_plainly_legal(&node.position, normal),
        special => node.position.is_legal(special),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random_play::positions;

    fn picked(node: &Node, history: &History, remembered: Option<Candidate>, wanted: Wanted) -> Vec<Move> {
        let mut picker = Picker::new(Level::new(), remembered);
        std::iter::from_fn(|| picker.next(node, history, wanted)).map(Candidate::to_move).collect()
    }

    #[test]
    fn every_legal_move_comes_once_whatever_the_table_and_the_killer_say() {
        let (mut history, mut earlier) = (History::new(), [Vec::new(), Vec::new()]);
        for (index, position) in positions().enumerate() {
            let (legal, side) = (position.legal_moves(), position.turn() as usize);
            let node = Node::new(position, 0);
            // They come from this side's last turn, so that some are legal and some are not.
            let stale = |step: usize| earlier[side].get(index * step % earlier[side].len().max(1)).copied();
            let (remembered, killer): (Option<Candidate>, _) = (stale(1), stale(7));
            if let Some(killer) = killer.filter(|killer| killer.spoils() == 0) {
                history.reward(&node, killer, &[], 1);
            }
            let moves = picked(&node, &history, remembered, Wanted::All);
            assert!(
                moves.len() == legal.len() && legal.iter().all(|it| moves.contains(it)),
                "{:?}",
                node.position
            );
            assert!(
                remembered.map(Candidate::to_move).is_none_or(|it| !legal.contains(&it) || moves[0] == it)
            );
            earlier[side] = legal.into_iter().map(Candidate::of).collect();
        }
    }

    #[test]
    fn the_forcing_moves_are_those_that_take_promote_or_may_check() {
        for position in positions().filter(|position| !position.is_check()) {
            let checks = Checks::of(Scene::of(position.board()), position.turn());
            let mut forcing = position.legal_moves();
            forcing.retain(|it| it.is_capture() || it.is_promotion() || checks.include(*it));
            let mut moves = picked(&Node::new(position, 0), &History::new(), None, Wanted::Forcing);
            moves.retain(|it| !it.is_castle());
            assert!(moves.len() == forcing.len() && forcing.iter().all(|it| moves.contains(it)));
        }
    }
}
