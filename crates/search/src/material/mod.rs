//! The search of material: cheap, shallow, and thorough about forcing moves. Labels rest on it.

mod alpha_beta;
pub(crate) mod evaluation;
mod ordering;
mod quiescence;

use fearless_simd::{Level, dispatch};
use shakmaty::{Move, Position};
use tactica_board::Scene;

use crate::tree::{Candidate, Found, MATE, MAX_PLY, Node, Root, Tree, is_mate, moves};
use crate::{PAWN, Variation};
use ordering::{Ordering, Picker};

/// A best move that turns out this much worse when the nodes run out has been refuted, with no time left
/// to find another.
const COLLAPSE: i32 = 3 * PAWN / 2;

/// A score that moves by no more than this from one iteration to the next is not in doubt.
const STEADY: i32 = 6 * PAWN / 10;

/// With a lead of so much, a slightly better move changes nothing.
const DECIDED: i32 = 4 * PAWN;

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
    /// The same where the last two iterations agree on the move, its reply and the score.
    pub(crate) enough_if_steady: u32,
    /// The same where that score also decides the game.
    pub(crate) enough_if_decided: u32,
    /// The plies of full width that must be finished for the answer to count, unless it is a mate.
    pub(crate) least_depth: i32,
    pub(crate) most_depth: i32,
}

impl Limits {
    /// With so many times the nodes, and the plies that they are good for.
    pub(crate) fn times(self, factor: u32) -> Limits {
        Limits {
            nodes: self.nodes * factor,
            enough: self.enough * factor,
            enough_if_steady: self.enough_if_steady * factor,
            enough_if_decided: if factor > 1 {
                self.enough_if_steady * factor
            } else {
                self.enough_if_decided
            },
            most_depth: self.most_depth + factor.ilog2() as i32 / 2,
            ..self
        }
    }
}

/// One search, or several that share a table. Its methods give `None` once the nodes have run out.
pub(crate) struct Searcher {
    tree: Tree,
    /// Lines are not extended past this ply, which grows with each iteration.
    horizon: usize,
    ordering: Ordering,
    /// Whether a position is worth its men and nothing else.
    only_counts: bool,
    /// The processor's instruction set. The inner loops are compiled once for each, as newer ones count and find bits at once.
    level: Level,
}

impl Searcher {
    /// One with a table for searches of so many nodes.
    pub(crate) fn new(nodes: u32) -> Searcher {
        Searcher {
            tree: Tree::new(nodes),
            horizon: 0,
            ordering: Ordering::new(),
            only_counts: false,
            level: Level::new(),
        }
    }

    /// One that only counts men, for a question that mostly takes a few dozen nodes or a few hundred.
    pub(crate) fn counting(limits: Limits) -> Searcher {
        Searcher { only_counts: true, ..Searcher::new(2 * limits.enough) }
    }

    /// Whether White wins at least so many `pawns` from `root`, or mates if that is the worth of a mate.
    pub(crate) fn wins_at_least(&mut self, root: &Root, limits: Limits, pawns: i32) -> Option<bool> {
        /// The premiums of pieces are not to be taken for a pawn.
        const SLACK: i32 = 45;
        let (node, is_ours) = (&root.node, root.node.position.turn().is_white());
        let (ahead, mate) = (if is_ours { node.material } else { -node.material }, MATE - MAX_PLY as i32);
        let needed = if pawns >= tactica_board::MATE {
            mate
        } else {
            (ahead + pawns * PAWN - SLACK).clamp(-mate, mate)
        };
        self.tree.start(root, limits.nodes);
        let mut answer = None;
        for depth in 1..=limits.most_depth {
            let Some((score, is_reached)) = self.null_window(node, depth, needed) else { break };
            answer = Some(is_reached);
            if is_mate(score) || limits.nodes - self.tree.nodes_left > limits.enough {
                break;
            }
        }
        answer
    }

    /// One iteration that asks whether White's score is at least `needed`. With the answer comes the bound that it found.
    fn null_window(&mut self, root: &Node, depth: i32, needed: i32) -> Option<(i32, bool)> {
        let is_ours = root.position.turn().is_white();
        let alpha = if is_ours { needed - 1 } else { -needed };
        self.set_horizon(depth);
        let remembered = self.tree.table.get(root).and_then(|known| known.best);
        let score = self.try_moves(root, depth, (alpha, alpha + 1), remembered, None, root.in_check)?;
        Some((score, (score > alpha) == is_ours))
    }

    fn evaluate(&self, node: &Node, window: (i32, i32)) -> i32 {
        dispatch!(self.level, _ => self.standing(node, window))
    }

    /// The same for a caller that is compiled for each instruction set itself.
    #[inline(always)]
    fn standing(&self, node: &Node, window: (i32, i32)) -> i32 {
        if self.only_counts { node.material } else { evaluation::evaluate(node, window) }
    }

    /// Best play from `root`. `None` if the nodes do not last for the least depth, or run out just as the best move is refuted.
    pub(crate) fn search(&mut self, root: &Root, limits: Limits) -> Option<Variation> {
        self.tree.start(root, limits.nodes);
        Some(root.variation(self.deepen(&root.node, self.first_moves(&root.node), limits)?))
    }

    /// Best play that begins with one move, whose rivals are not looked at.
    pub(crate) fn search_move(&mut self, root: &Root, first: Move, limits: Limits) -> Option<Variation> {
        self.tree.start(root, limits.nodes);
        Some(root.variation(self.deepen(&root.node, vec![Candidate::of(root.turned(first))], limits)?))
    }

    /// Whether White's score at `root` is at least `needed`. A null window answers that, for a fraction of a score's cost.
    /// It looks further only while the answer is no.
    pub(crate) fn reaches(&mut self, root: &Root, limits: Limits, needed: i32) -> Option<bool> {
        self.tree.start(root, limits.nodes);
        let mut answer = None;
        for depth in 1..=limits.most_depth {
            let Some((score, is_reached)) = self.null_window(&root.node, depth, needed) else { break };
            answer = Some(is_reached);
            let is_spent = limits.nodes - self.tree.nodes_left > limits.enough && depth >= limits.least_depth;
            if is_spent || is_mate(score) || answer == Some(true) {
                break;
            }
        }
        answer
    }

    fn set_horizon(&mut self, depth: i32) {
        self.horizon = (2 * depth as usize + 2).min(MAX_PLY - 1);
    }

    fn deepen(&mut self, root: &Node, mut moves: Vec<Candidate>, limits: Limits) -> Option<Found> {
        if moves.is_empty() {
            return Some((root.final_score(), Vec::new()));
        }
        let (mut best, mut finished) = (None::<Found>, 0);
        for depth in 1..=limits.most_depth {
            let mut so_far = None;
            if self.root(root, &mut moves, depth, &mut so_far).is_none() {
                // A move that was searched to the end counts, though its rivals were not.
                let change = so_far.as_ref().zip(best.as_ref()).map_or(0, |(new, old)| new.0 - old.0);
                best = if change > 0 { so_far } else { best.filter(|_| change > -COLLAPSE) };
                break;
            }
            let is_steady = so_far.as_ref().zip(best.as_ref()).is_some_and(|(new, old)| {
                new.1.iter().take(2).eq(old.1.iter().take(2)) && (new.0 - old.0).abs() <= STEADY
            });
            (best, finished) = (so_far, depth);
            let is_decided = best.as_ref().is_some_and(|&(score, _)| score.abs() >= DECIDED);
            let enough = match is_steady {
                true if is_decided => limits.enough_if_decided,
                true => limits.enough_if_steady,
                false => limits.enough,
            };
            let is_spent = limits.nodes - self.tree.nodes_left > enough && depth >= limits.least_depth;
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
        best: &mut Option<Found>,
    ) -> Option<()> {
        self.set_horizon(depth);
        let (mut alpha, hope) = (-MATE, self.hope(self.evaluate(root, (-MATE, MATE)), depth));
        for index in 0..moves.len() {
            let mut child = root.clone();
            child.play(moves[index]);
            let is_idle = ordering::is_calm(root, moves[index]) && !child.in_check;
            let threatens_mate = || Scene::of(child.position.board()).can_mate(root.position.turn());
            if is_idle && hope.is_some_and(|hope| hope <= alpha) && !threatens_mate() {
                continue;
            }
            let reduction = i32::from(depth >= 3 && index >= 4 && is_idle);
            let bonus = if is_mate(alpha) { 0 } else { bird_in_the_hand(root, moves[index]) };
            let score = self.scout(&child, depth - 1, reduction, (alpha - bonus, MATE), index == 0)?;
            if score > alpha - bonus {
                alpha = if is_mate(score) { score } else { score + bird_in_the_hand(root, moves[index]) };
                *best = Some((score, self.tree.line_after(moves[index])));
                moves[..=index].rotate_right(1);
            }
        }
        Some(())
    }
}
