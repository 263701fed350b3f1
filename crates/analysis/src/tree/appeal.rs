//! Which moves a player would think of.

use shakmaty::{Move, Role};
use tactica_search::iterations;

use crate::{Analysis, Variation};

/// A player in a hurry weighs so many moves, and so many nodes for each last for the depths below.
const MOVES: usize = 4;
const NODES: u32 = 350;
/// How often such a player looks one ply ahead, two, three and four.
const DEPTHS: [f64; 4] = [3.0, 2.0, 1.0, 1.0];
/// A move that seems so many centipawns worse than another is chosen about a third as often.
const HESITATION: i64 = 60;

impl Analysis<'_> {
    /// The other moves at `ply` that look best at a glance, each with the chance that it is chosen, the likeliest first. That is
    /// the mean, over the shallow iterations of a search, of the softmax of their scores. The player has not seen the point
    /// of the line's own move, so that one leads by little, however it scores.
    pub(super) fn appealing_moves(&self, ply: usize, left_out: Option<Move>) -> Vec<(Move, f64)> {
        let own = self.get(ply).map(|step| step.played);
        let depths: Vec<_> =
            iterations(&self.branch(ply), NODES, MOVES, left_out).into_iter().zip(DEPTHS).collect();
        let all_depths: f64 = depths.iter().map(|(_, often)| often).sum();
        let mut moves: Vec<(Move, f64)> = Vec::new();
        for (lines, often) in &depths {
            let others = lines.iter().filter(|line| Some(line.moves[0]) != own);
            let best = others.map(|line| line.score.rank()).max().unwrap_or(0);
            let weight = |line: &Variation| {
                ((line.score.rank() - best).min(HESITATION) as f64 / HESITATION as f64).exp()
            };
            let all: f64 = lines.iter().map(weight).sum();
            for line in lines.iter().filter(|line| Some(line.moves[0]) != own) {
                let share = weight(line) / all * often / all_depths;
                match moves.iter_mut().find(|(known, _)| *known == line.moves[0]) {
                    Some((_, chance)) => *chance += share,
                    None => moves.push((line.moves[0], share)),
                }
            }
        }
        // Nobody in a hurry promotes to less than a queen.
        moves.retain(|(choice, _)| choice.promotion().is_none_or(|new| new == Role::Queen));
        moves.sort_by(|one, other| other.1.total_cmp(&one.1));
        moves
    }
}
