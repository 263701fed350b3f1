//! The search: iterative deepening over an alpha-beta tree, within a budget of nodes.
//!
//! Every search starts afresh and with White to move, so its answer depends on nothing but the position:
//! not on the thread, on what was asked before, or on which colour has the tactic.

mod alpha_beta;
mod candidate;
mod evaluation;
mod moves;
mod node;
mod ordering;
mod quiescence;
mod rivals;
mod score;
mod table;

use shakmaty::zobrist::Zobrist64;
use shakmaty::{Chess, Color, Move, Position};
use tactica_analysis::{Forecast, Scene};

use crate::position::mirrored;
use candidate::Candidate;
use node::Node;
use ordering::{Ordering, Picker};
use score::{MATE, MAX_PLY, forecast, is_mate};
use table::Table;

pub(crate) use evaluation::PAWN;
pub use rivals::best_lines;

/// A best move that turns out this much worse when the nodes run out has been refuted, with no time left
/// to find another.
const COLLAPSE: i32 = 3 * PAWN / 2;

/// What a first move is allowed for winning material now. Without it the search would as soon collect a move
/// later, and a variation would wander before it made its point.
fn bird_in_the_hand(root: &Node, first: Candidate) -> i32 {
    let exchange = || Scene::of(root.position.board()).exchange(first.from(), first.to());
    match if first.spoils() > 0 { exchange() } else { 0 } {
        won @ 1.. => (won + 2) * PAWN / 10,
        _ => 0,
    }
}

/// How far a search may go.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Limits {
    pub(crate) nodes: u32,
    /// No iteration is begun after so many. The next takes twice as long as all before it, or more if it finds
    /// that the best move fails.
    pub(crate) enough: u32,
    /// The plies of full width that must be finished for the answer to count, unless it is a mate.
    pub(crate) least_depth: i32,
    pub(crate) most_depth: i32,
}

/// Best play from `position` and its score, as far as `nodes` nodes can see. `None` if they do not last for
/// one ply, or run out just as the best move is refuted.
///
/// ```
/// use tactica_analysis::Score;
///
/// let position = tactica_replay::parse_position("6k1/5ppp/8/8/8/8/4QPPP/6K1 w - -")?;
/// let forecast = tactica_search::search(&position, 1_000).unwrap();
/// assert_eq!((forecast.score, forecast.moves[0].to().to_string()), (Score::Mates(1), "e8".into()));
/// # Ok::<(), tactica_replay::ReplayError>(())
/// ```
pub fn search(position: &Chess, nodes: u32) -> Option<Forecast> {
    search_within(
        position,
        Limits { nodes, enough: nodes / 3, least_depth: 1, most_depth: MAX_PLY as i32 / 2 },
    )
}

pub(crate) fn search_within(position: &Chess, limits: Limits) -> Option<Forecast> {
    if position.turn() == Color::Black {
        let mut forecast = search_within(&mirrored(position)?, limits)?;
        forecast.moves.iter_mut().for_each(|best| *best = best.to_mirrored());
        return Some(forecast);
    }
    let (score, moves) = Searcher::new(limits.nodes).deepen(position, limits)?;
    Some(forecast(score, moves))
}

/// One search. Its methods give `None` once the nodes have run out.
struct Searcher {
    nodes_left: u32,
    /// Lines are not extended past this ply, which grows with each iteration.
    horizon: usize,
    table: Table,
    ordering: Ordering,
    /// The positions from the root to the node, to tell a repetition.
    path: [Zobrist64; MAX_PLY + 1],
    /// For each ply, the best line found from there, last move first.
    lines: Vec<Vec<Candidate>>,
}

impl Searcher {
    fn new(nodes: u32) -> Searcher {
        Searcher {
            nodes_left: nodes,
            horizon: 0,
            table: Table::for_nodes(nodes),
            ordering: Ordering::new(),
            path: [Zobrist64(0); MAX_PLY + 1],
            lines: vec![Vec::new(); MAX_PLY + 2],
        }
    }

    fn deepen(&mut self, position: &Chess, limits: Limits) -> Option<(i32, Vec<Move>)> {
        let root = Node::new(position.clone(), 0);
        let mut moves = self.first_moves(&root);
        if moves.is_empty() {
            return Some((root.final_score(), Vec::new()));
        }
        let (mut best, mut finished) = (None::<(i32, Vec<Move>)>, 0);
        for depth in 1..=limits.most_depth {
            let mut so_far = None;
            if self.root(&root, &mut moves, depth, &mut so_far).is_none() {
                // A move that was searched to the end counts, though its rivals were not.
                let change = so_far.as_ref().zip(best.as_ref()).map_or(0, |(new, old)| new.0 - old.0);
                best = if change > 0 { so_far } else { best.filter(|_| change > -COLLAPSE) };
                break;
            }
            (best, finished) = (so_far, depth);
            let is_spent = limits.nodes - self.nodes_left > limits.enough && depth >= limits.least_depth;
            if is_spent || best.as_ref().is_none_or(|&(score, _)| is_mate(score)) {
                break;
            }
        }
        best.filter(|&(score, _)| finished >= limits.least_depth || is_mate(score))
    }

    /// The legal moves, the likeliest first.
    fn first_moves(&self, root: &Node) -> Vec<Candidate> {
        let mut picker = Picker::default();
        moves::legal(&root.position, root.in_check, |candidate| picker.add(candidate));
        self.ordering.rank(&mut picker, root, None);
        std::iter::from_fn(|| Some(picker.next(root)?.0)).collect()
    }

    /// One iteration. It brings the best move to the front, and keeps its score and line in `best`.
    fn root(
        &mut self,
        root: &Node,
        moves: &mut [Candidate],
        depth: i32,
        best: &mut Option<(i32, Vec<Move>)>,
    ) -> Option<()> {
        self.path[0] = root.key;
        self.horizon = (2 * depth as usize + 4).min(MAX_PLY - 1);
        let mut alpha = -MATE;
        for index in 0..moves.len() {
            let child = root.child(moves[index]);
            let reduction = i32::from(
                depth >= 3 && index >= 4 && ordering::is_calm(root, moves[index]) && !child.in_check,
            );
            let bonus = if is_mate(alpha) { 0 } else { bird_in_the_hand(root, moves[index]) };
            let score = self.scout(&child, depth - 1, reduction, (alpha - bonus, MATE), index == 0)?;
            if score > alpha - bonus {
                alpha = if is_mate(score) { score } else { score + bird_in_the_hand(root, moves[index]) };
                let line = std::iter::once(moves[index]).chain(self.lines[1].iter().rev().copied());
                *best = Some((score, line.map(Candidate::to_move).collect()));
                moves[..=index].rotate_right(1);
            }
        }
        Some(())
    }

    fn visit(&mut self, node: &Node) -> Option<()> {
        self.nodes_left = self.nodes_left.checked_sub(1)?;
        self.path[node.ply] = node.key;
        self.lines[node.ply].clear();
        Some(())
    }

    /// Makes `best`, and what was found after it, the line of `node`.
    fn adopt(&mut self, node: &Node, best: Candidate) {
        self.lines.swap(node.ply, node.ply + 1);
        self.lines[node.ply].push(best);
    }

    /// A position that comes back once can be brought back again.
    fn is_drawn(&self, node: &Node) -> bool {
        let reversible = (node.position.halfmoves() as usize).min(node.ply);
        let mut earlier = (4..=reversible).step_by(2).map(|back| self.path[node.ply - back]);
        earlier.any(|key| key == node.key)
            || (node.position.board().pawns().is_empty() && node.position.is_insufficient_material())
    }
}
