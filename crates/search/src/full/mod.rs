//! The search at full strength, which the built-in engine is: the learnt evaluation under a selective alpha-beta.

mod alpha_beta;
mod evaluation;
mod history;
pub(crate) mod memory;
mod picker;
mod quiescence;

use fearless_simd::Level;
use shakmaty::{Color, Move, Position};
use tactica_replay::Line;

use crate::Variation;
use crate::known::stood_twice;
use crate::tree::{Candidate, Found, MATE, MAX_PLY, Node, Root, Tree, is_mate};
use evaluation::Evaluator;
use history::History;
use picker::{Picker, Wanted};

/// An iteration that was begun may run to so many times the nodes: it is slow when the best move is being refuted,
/// which is when it matters.
const OVERTIME: u32 = 2;

/// The first iteration is one move and the captures after it. This lasts for it on any board that play can reach.
const FIRST_ITERATION: u32 = 20_000;

/// The table of a search for fewer nodes is as large as for these.
const SMALLEST_TABLE: u32 = 2_000;

/// The half width of the first aspiration window, in centipawns.
const ASPIRATION: i32 = 30;

/// The `count` best lines at the end of `line`, best first, each with another first move. There are fewer only if there
/// are fewer legal moves. Each line costs about `nodes` nodes, and at most twice that or 20,000.
///
/// ```
/// use tactica_replay::Line;
/// use tactica_search::{Score, best_lines};
///
/// // Either rook mates, and nothing else does at once.
/// let lines = best_lines(&Line::parse("6k1/5ppp/8/8/8/8/8/R3R1K1 w - -", "")?, 5_000, 3);
/// assert_eq!([lines[0].score, lines[1].score], [Score::Mates(1); 2]);
/// assert_ne!(lines[2].score, Score::Mates(1));
/// # Ok::<(), tactica_replay::ReplayError>(())
/// ```
pub fn best_lines(line: &Line, nodes: u32, count: usize) -> Vec<Variation> {
    best_lines_without(line, nodes, count, None)
}

/// The same, as if one move were not there.
pub fn best_lines_without(line: &Line, nodes: u32, count: usize, left_out: Option<Move>) -> Vec<Variation> {
    search(line, nodes, count, left_out, |_| {})
}

/// The best lines of each iteration of such a search, the shallowest first.
pub fn iterations(line: &Line, nodes: u32, count: usize, left_out: Option<Move>) -> Vec<Vec<Variation>> {
    let mut iterations = Vec::new();
    search(line, nodes, count, left_out, |lines| iterations.push(lines));
    iterations
}

/// A search that knows nothing yet, with a table for its nodes.
fn search(
    line: &Line,
    nodes: u32,
    count: usize,
    left_out: Option<Move>,
    hear: impl FnMut(Vec<Variation>),
) -> Vec<Variation> {
    let rivals = line.end().legal_moves().into_iter().filter(|&legal| Some(legal) != left_out).count();
    let mut searcher =
        Searcher::new(nodes.max(SMALLEST_TABLE).saturating_mul(OVERTIME * count.min(rivals) as u32));
    searcher.best_lines(line, line.end().turn(), nodes, count, left_out, hear)
}

/// The nodes at which a search for `count` lines is broken off.
fn most_nodes(nodes: u32, count: usize) -> u32 {
    nodes.saturating_mul(OVERTIME).max(FIRST_ITERATION).saturating_mul(count as u32)
}

/// What a search works with. Its methods give `None` once the nodes have run out.
struct Searcher {
    tree: Tree,
    evaluator: Evaluator,
    history: History,
    /// For each ply, the evaluation there, unless the side to move is in check.
    standing: [Option<i32>; MAX_PLY + 1],
    /// No move is extended past this ply, which grows with each iteration.
    horizon: usize,
    /// The processor's instruction set, for which the move loops are compiled.
    level: Level,
}

impl Searcher {
    /// One whose table is large enough for so many nodes.
    fn new(nodes: u32) -> Searcher {
        Searcher {
            tree: Tree::new(nodes),
            evaluator: Evaluator::new(nodes),
            history: History::new(),
            standing: [None; MAX_PLY + 1],
            horizon: 0,
            level: Level::new(),
        }
    }

    /// As [`best_lines_without`], on the board turned so that `as_white` is White. `hear` gets the lines of each iteration.
    fn best_lines(
        &mut self,
        line: &Line,
        as_white: Color,
        nodes: u32,
        count: usize,
        left_out: Option<Move>,
        mut hear: impl FnMut(Vec<Variation>),
    ) -> Vec<Variation> {
        let root = Root::new(line.end(), as_white, &stood_twice(line, line.len()));
        let remembered = self.tree.table.get(&root.node).and_then(|known| known.best);
        let mut picker = Picker::new(self.level, remembered);
        let mut moves: Vec<_> =
            std::iter::from_fn(|| picker.next(&root.node, &self.history, Wanted::All)).collect();
        moves.retain(|candidate| Some(root.turned(candidate.to_move())) != left_out);
        let count = count.min(moves.len());
        if count == 0 {
            return Vec::new();
        }
        self.tree.start(&root, most_nodes(nodes, count));
        self.standing.fill(None);
        // An iteration takes about as long as all before it, so on average this comes to the nodes that were asked for.
        let nodes = nodes.saturating_mul(count as u32);
        let found = self.deepen(&root.node, &mut moves, count, nodes - nodes / 3, |lines| {
            hear(lines.iter().map(|found| root.variation(found.clone())).collect())
        });
        found.into_iter().map(|found| root.variation(found)).collect()
    }

    /// Iterative deepening. No iteration is begun after `enough` nodes, and `hear` gets the lines of each.
    fn deepen(
        &mut self,
        root: &Node,
        moves: &mut [Candidate],
        count: usize,
        enough: u32,
        mut hear: impl FnMut(&[Found]),
    ) -> Vec<Found> {
        let budget = self.tree.nodes_left;
        let unsearched =
            |&first: &Candidate| (-self.evaluator.evaluate(&root.child(first)), vec![first.to_move()]);
        let mut lines: Vec<Found> = moves[..count].iter().map(unsearched).collect();
        for depth in 1..MAX_PLY as i32 - 8 {
            self.horizon = 2 * depth as usize;
            let mut deeper = Vec::new();
            let is_finished = (0..count).all(|rank| {
                let mut best = None;
                let is_finished =
                    self.aspire(root, &mut moves[rank..], depth, lines[rank].0, &mut best).is_some();
                deeper.extend(best);
                is_finished
            });
            // A move that was searched to the end counts, though not all of its rivals were.
            lines.retain(|(_, old)| deeper.iter().all(|(_, new)| new[0] != old[0]));
            deeper.append(&mut lines);
            deeper.truncate(count);
            lines = deeper;
            hear(&lines);
            // A mate that was found by extending checks may hide a shorter one that starts quietly, and is reduced.
            let is_settled = |&(score, _): &Found| is_mate(score) && 2 * (MATE - score.abs()) <= depth + 1;
            if !is_finished || budget - self.tree.nodes_left > enough || lines.iter().all(is_settled) {
                break;
            }
        }
        lines.sort_by_key(|&(score, _)| -score);
        lines
    }

    /// One iteration, in an aspiration window round the `expected` score that widens until the score is inside it.
    fn aspire(
        &mut self,
        root: &Node,
        moves: &mut [Candidate],
        depth: i32,
        expected: i32,
        best: &mut Option<Found>,
    ) -> Option<()> {
        let mut width =
            if depth < 4 || is_mate(expected) { 2 * MATE } else { ASPIRATION + expected.abs() / 8 };
        let (mut alpha, mut beta) = ((expected - width).max(-MATE), (expected + width).min(MATE));
        loop {
            let score = self.root(root, moves, depth, (alpha, beta), best)?;
            width = width.saturating_mul(3).min(2 * MATE);
            if score <= alpha {
                alpha = (score - width).max(-MATE);
            } else if score >= beta {
                beta = (score + width).min(MATE);
            } else {
                return Some(());
            }
        }
    }

    /// Searches the root's moves. It brings the best to the front, and keeps it in `best` if its score is exact.
    fn root(
        &mut self,
        root: &Node,
        moves: &mut [Candidate],
        depth: i32,
        (mut alpha, beta): (i32, i32),
        best: &mut Option<Found>,
    ) -> Option<i32> {
        let mut best_score = -MATE;
        for index in 0..moves.len() {
            let child = root.child(moves[index]);
            self.history.play(root, Some(moves[index]));
            let is_quiet = moves[index].spoils() == 0 && !child.in_check;
            let reduction = if is_quiet { alpha_beta::late_move_reduction(depth, index) - 1 } else { 0 };
            let score = self.scout(&child, depth - 1, reduction, (alpha, beta), index == 0)?;
            best_score = best_score.max(score);
            if score > alpha {
                alpha = score;
                moves[..=index].rotate_right(1);
                if score >= beta {
                    break;
                }
                *best = Some((score, self.tree.line_after(moves[0])));
            }
        }
        Some(best_score)
    }
}
