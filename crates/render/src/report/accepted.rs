//! The other moves that a page's training accepts. The judge is too large to go into every page, so it is asked here.

use serde_json::{Value, json};
use shakmaty::{Chess, Move, Position};
use tactica::{Line, Score};
use tactica_record::{Replayed, Uci};
use tactica_search::{best_lines, forced_mate};

use super::data::flag;

/// Every other mate is found where the line mates in so many moves or fewer, which takes next to no time.
const LONGEST_MATE: usize = 3;

/// A move that is as good takes a search to find. So many lines, two pages of cards, are searched for one.
pub(super) const SEARCHED_LINES: usize = 120;

/// A first look for moves that may be as good, and the search that must confirm them.
const NODES: [u32; 2] = [3_000, 40_000];
const CANDIDATES: usize = 4;

/// Half a pawn is never enough for an inaccuracy.
const MARGIN: i64 = 50;

/// For each of the solver's moves, the others that mate as soon, and if `is_searched` those that do as well.
pub(super) fn accepted(record: &Replayed, is_searched: bool) -> Vec<Value> {
    let line = record.line();
    let is_mating = line.ends_in_mate() && line.len() % 2 == 1;
    let mut accepted = Vec::new();
    for ply in (0..record.moves.len().min(line.len())).step_by(2) {
        let (position, moves_left) = (line.position(ply), (line.len() - ply).div_ceil(2));
        let others = if is_mating && moves_left <= LONGEST_MATE {
            other_mates(position, line.step(ply).played, moves_left as u32)
        } else if is_searched {
            equals(line, ply)
        } else {
            Vec::new()
        };
        accepted.extend(others.into_iter().map(|moves| {
            let mates = Line::new(position.clone()).continued(moves.iter().copied()).ends_in_mate();
            let written: Vec<_> =
                moves.iter().map(|made| Uci(made.to_uci(position.castles().mode()))).collect();
            json!({ "ply": ply, "moves": written, "mates": flag(mates) })
        }));
    }
    accepted
}

/// Each with its longest defence. The page itself sees a mate in one.
fn other_mates(position: &Chess, own: Move, moves: u32) -> Vec<Vec<Move>> {
    let mate_after = |first: Move| {
        let next = after(position, first);
        let mut longest: Option<Vec<Move>> = None;
        for reply in next.legal_moves() {
            let line = [vec![first, reply], forced_mate(&after(&next, reply), moves - 1)?].concat();
            if longest.as_ref().is_none_or(|known| line.len() > known.len()) {
                longest = Some(line);
            }
        }
        longest
    };
    let firsts = position.legal_moves().into_iter();
    firsts.filter(|&first| moves > 1 && first != own).filter_map(mate_after).collect()
}

fn after(position: &Chess, played: Move) -> Chess {
    let mut next = position.clone();
    next.play_unchecked(played);
    next
}

/// The moves that score as well as the line's. A search that does not see the point of the line has no say.
fn equals(line: &Line, ply: usize) -> Vec<Vec<Move>> {
    let (start, own) = (line.truncated(ply), line.step(ply).played);
    let mut others = Vec::new();
    for nodes in NODES {
        let mut found = best_lines(&start, nodes, CANDIDATES);
        let Some(best) = found.first().map(|variation| variation.score) else { break };
        found.retain(|variation| match (best, variation.score) {
            (Score::Centipawns(top), Score::Centipawns(score)) => i64::from(top) - i64::from(score) <= MARGIN,
            (top, score) => top == score,
        });
        others = found.iter().filter_map(|variation| variation.moves.first().copied()).collect();
        if others.len() < 2 || !others.contains(&own) {
            return Vec::new();
        }
    }
    others.into_iter().filter(|&other| other != own).map(|other| vec![other]).collect()
}
