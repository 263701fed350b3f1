//! Which moves a player would think of.

use shakmaty::Move;
use tactica_search::iterations;

use crate::Analysis;

/// A player in a hurry weighs so many moves, up to so many plies deep, and so many nodes for each last for that.
const MOVES: usize = 4;
const PLIES: usize = 4;
const NODES: u32 = 350;
/// A move that seems so many centipawns worse than another is chosen about a third as often.
const HESITATION: f64 = 100.0;

impl Analysis<'_> {
    /// The moves at `ply` that look best at a glance, each with the chance that it is chosen, the likeliest first. That is
    /// the mean, over the shallow iterations of a search, of the softmax of their scores.
    pub(super) fn appealing_moves(&self, ply: usize, left_out: Option<Move>) -> Vec<(Move, f64)> {
        let mut depths = iterations(&self.branch(ply), NODES, MOVES, left_out);
        depths.truncate(PLIES);
        let mut moves: Vec<(Move, f64)> = Vec::new();
        for lines in &depths {
            let best = lines.iter().map(|line| line.score.rank()).max().unwrap_or(0);
            let weight = |line: &crate::Variation| ((line.score.rank() - best) as f64 / HESITATION).exp();
            let all: f64 = lines.iter().map(weight).sum();
            for line in lines {
                let share = weight(line) / all / depths.len() as f64;
                match moves.iter_mut().find(|(known, _)| *known == line.moves[0]) {
                    Some((_, chance)) => *chance += share,
                    None => moves.push((line.moves[0], share)),
                }
            }
        }
        moves.sort_by(|one, other| other.1.total_cmp(&one.1));
        moves
    }
}
