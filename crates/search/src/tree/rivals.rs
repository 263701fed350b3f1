//! The best few moves of a position, as an engine is asked for them. Unlike the judge, it must always answer.

use shakmaty::{Chess, Color, Move, Position};
use tactica_analysis::Forecast;

use super::candidate::Candidate;
use super::{MATE, MAX_PLY, Node, Searcher, forecast, is_mate};
use crate::position::mirrored;

/// An iteration takes about twice as long as all before it, so none is begun after this part of the nodes.
const ENOUGH: u32 = 2;

/// An iteration that was begun may run to so many times the nodes: it is slow when the best move is being refuted,
/// which is when it matters.
const OVERTIME: u32 = 2;

/// The first iteration is one move and the captures after it. This lasts for it on any board that play can reach.
const FIRST_ITERATION: u32 = 20_000;

/// A line and its score.
type Found = (i32, Vec<Move>);

/// The `count` best lines from `position`, best first, each with another first move and all searched to the same
/// depth. There are fewer only if there are fewer legal moves. Each line costs about `nodes` nodes, and at most twice
/// that or 20,000.
///
/// ```
/// use tactica_analysis::Score;
///
/// // Either rook mates, and nothing else does at once.
/// let position = tactica_replay::parse_position("6k1/5ppp/8/8/8/8/8/R3R1K1 w - -")?;
/// let lines = tactica_search::best_lines(&position, 5_000, 3);
/// assert_eq!([lines[0].score, lines[1].score], [Score::Mates(1); 2]);
/// assert_ne!(lines[2].score, Score::Mates(1));
/// # Ok::<(), tactica_replay::ReplayError>(())
/// ```
pub fn best_lines(position: &Chess, nodes: u32, count: usize) -> Vec<Forecast> {
    if position.turn() == Color::Black
        && let Some(mirrored) = mirrored(position)
    {
        let mut lines = best_lines(&mirrored, nodes, count);
        lines.iter_mut().flat_map(|line| &mut line.moves).for_each(|next| *next = next.to_mirrored());
        return lines;
    }
    let count = count.min(position.legal_moves().len());
    let nodes = nodes.saturating_mul(count as u32);
    let most = nodes.saturating_mul(OVERTIME).max(FIRST_ITERATION * count as u32);
    let found = Searcher::new(most).rivals(&Node::new(position.clone(), 0), count, nodes / ENOUGH);
    found.into_iter().map(|(score, moves)| forecast(score, moves)).collect()
}

impl Searcher {
    fn rivals(&mut self, root: &Node, count: usize, enough: u32) -> Vec<Found> {
        let (budget, mut moves) = (self.nodes_left, self.first_moves(root));
        let standing = |&first: &Candidate| (-root.child(first).standing(), vec![first.to_move()]);
        let mut lines: Vec<Found> = moves[..count].iter().map(standing).collect();
        for depth in 1..=MAX_PLY as i32 / 2 {
            let mut deeper = Vec::new();
            let is_finished = (0..count).all(|rank| {
                let mut best = None;
                let is_finished = self.root(root, &mut moves[rank..], depth, &mut best).is_some();
                deeper.extend(best);
                is_finished
            });
            // A move that was searched to the end counts, though not all of its rivals were.
            lines.retain(|(_, old)| deeper.iter().all(|(_, new)| new[0] != old[0]));
            deeper.append(&mut lines);
            deeper.truncate(count);
            lines = deeper;
            // A mate that was found by extending checks may hide a shorter one that starts quietly.
            let is_settled = |&(score, _): &Found| is_mate(score) && MATE - score.abs() <= depth + 2;
            if !is_finished || budget - self.nodes_left > enough || lines.iter().all(is_settled) {
                break;
            }
        }
        lines.sort_by_key(|&(score, _)| -score);
        lines
    }
}

impl Node {
    /// The score with no search at all.
    fn standing(&self) -> i32 {
        if self.position.legal_moves().is_empty() {
            return self.final_score();
        }
        self.evaluate((-MATE, MATE))
    }
}
