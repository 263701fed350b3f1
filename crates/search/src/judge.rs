//! The judge: its budgets, its answers so far, and its questions for an engine.

use std::cell::{Cell, RefCell};

use rustc_hash::FxHashMap;
use shakmaty::{Chess, Color, Move, Position};
use tactica_board::Scene;
use tactica_replay::Line;

use crate::known::stood_twice;
use crate::mate::mate_by_checks;
use crate::material::{Limits, Searcher};
use crate::tree::Root;
use crate::{Budget, Draw, Effort, Outcome, Score, Variation, best_lines};

/// The most moves of a mate that a player would call a threat.
const LONGEST_MATE: u32 = 4;

/// At [`Effort::Deep`] a search gets so many times its nodes, until the line has had the allowance, which takes most of a second.
const DEEPER: u32 = 32;
const DEEP_ALLOWANCE: u32 = 1_800_000;

/// A pawn ending turns on what happens many moves on, and its nodes are cheap, so it gets so many times as many.
const PAWN_ENDING: u32 = 2;

/// Says what wins, for one line and its variations. It searches each position once, knows the positions that the game
/// has repeated, and gives an engine's forecasts the last word. What is not proven gains nothing.
///
/// ```
/// use tactica_replay::Line;
/// use tactica_search::{Judge, Kept};
///
/// // The king takes the knight back, though the line stops first.
/// let line = Line::parse("8/4q1N1/3k4/8/8/6K1/6P1/8 w - -", "Nf5+ Ke6 Nxe7")?;
/// assert_eq!(Judge::new(&line).gain(&line, 0, 2, Kept::ThroughTheExchange).pawns(), 9 - 3);
/// # Ok::<(), tactica_replay::ReplayError>(())
/// ```
#[derive(Debug)]
pub struct Judge {
    effort: Effort,
    /// The nodes that are left for deeper searches than usual.
    allowance: Cell<u32>,
    /// The positions that have stood twice when the line begins.
    twice: Vec<Chess>,
    forecasts: Vec<(Chess, Variation)>,
    searched: RefCell<FxHashMap<(Chess, Budget), Option<Variation>>>,
    /// By position and nodes.
    best: RefCell<FxHashMap<(Chess, u32), Variation>>,
    /// By position, side and pawns.
    answers: RefCell<FxHashMap<(Chess, Color, i32), Option<bool>>>,
    mates: RefCell<FxHashMap<Chess, Option<Vec<Move>>>>,
    questions: RefCell<Vec<Chess>>,
}

/// What `side` comes out with from `position`, whoever is to move. `None` if the search runs out of nodes
/// first: then nothing is proven.
///
/// ```
/// use shakmaty::Color;
///
/// // The Elephant Trap. Black gives the queen up, wins it back with Bb4+, and has a knight for a pawn.
/// let position = tactica_replay::parse_position("r1bqkb1r/pppn1ppp/8/3n2B1/3P4/8/PP2PPPP/R2QKBNR w KQkq -")?;
/// assert!(tactica_search::judge(&position, Color::White).unwrap().gain.pawns() <= 0);
/// # Ok::<(), tactica_replay::ReplayError>(())
/// ```
pub fn judge(position: &Chess, side: Color) -> Option<Outcome> {
    Judge::new(&Line::new(position.clone())).search(position, side, Budget::Proof)
}

impl Judge {
    /// A judge for `line`, which has been asked nothing yet.
    pub fn new(line: &Line) -> Judge {
        Judge::with_effort(line, Effort::Normal)
    }

    /// The same, with more or less to spend.
    pub fn with_effort(line: &Line, effort: Effort) -> Judge {
        Judge {
            effort,
            allowance: Cell::new(if effort == Effort::Deep { DEEP_ALLOWANCE } else { 0 }),
            twice: if effort == Effort::Quick { Vec::new() } else { stood_twice(line, 0) },
            forecasts: Vec::new(),
            searched: RefCell::default(),
            best: RefCell::default(),
            answers: RefCell::default(),
            mates: RefCell::default(),
            questions: RefCell::default(),
        }
    }

    /// Adds an engine's answers to its [questions](Judge::questions).
    #[must_use]
    pub fn with_forecasts(self, forecasts: &[(Chess, Variation)]) -> Judge {
        Judge { forecasts: forecasts.to_vec(), ..self }
    }

    /// Whether it may look off the line at all. If not, it proves nothing there.
    #[inline]
    pub fn searches(&self) -> bool {
        self.effort != Effort::Quick
    }

    /// The factor by which a search that usually takes so many nodes is enlarged.
    fn deeper(&self, nodes: u32) -> u32 {
        let factor = (self.allowance.get() / 4 / nodes.max(1)).clamp(1, DEEPER);
        self.allowance.set(self.allowance.get().saturating_sub(factor * nodes));
        factor
    }

    /// The same for a search of material from a position.
    pub(crate) fn factor(&self, position: &Chess, nodes: u32) -> u32 {
        let is_pawn_ending = Scene::of(position.board()).is_pawn_ending();
        self.deeper(nodes) * if is_pawn_ending { PAWN_ENDING } else { 1 }
    }

    fn limits(&self, position: &Chess, budget: Budget) -> Limits {
        let usual = budget.limits();
        usual.times(self.factor(position, 2 * usual.enough))
    }

    /// What `side` comes out with from a position, by the judge's own search.
    pub fn search(&self, position: &Chess, side: Color, budget: Budget) -> Option<Outcome> {
        if !self.searches() {
            return None;
        }
        let search = || {
            let limits = self.limits(position, budget);
            let mut searcher = if budget == Budget::Count {
                Searcher::counting(limits)
            } else {
                Searcher::new(limits.nodes)
            };
            searcher.search(&self.root(position, position.turn()), limits)
        };
        let best =
            self.searched.borrow_mut().entry((position.clone(), budget)).or_insert_with(search).clone()?;
        Some(Outcome::read(position, side, best))
    }

    /// Whether `side` comes out with at least so many `pawns` from a position, or for [`MATE`](tactica_board::MATE) mates, by
    /// the [count](Budget::Count). A null window answers that. `None` if nothing is proven.
    pub fn wins_at_least(&self, position: &Chess, side: Color, pawns: i32) -> Option<bool> {
        if !self.searches() {
            return None;
        }
        let search = || {
            let limits = self.limits(position, Budget::Count);
            Searcher::counting(limits).wins_at_least(&self.root(position, side), limits, pawns)
        };
        *self.answers.borrow_mut().entry((position.clone(), side, pawns)).or_insert_with(search)
    }

    /// The [search](Judge::search) by the engine, if it has given its view. If not, the position is noted as a question for it.
    pub fn forecast(&self, position: &Chess, side: Color) -> Option<Outcome> {
        Some(Outcome::read_long(position, side, self.ask(position)?.clone()))
    }

    /// Best play at the end of a line, for the side to move: the engine's if it has given its view, and else that of the
    /// search at full strength with so many nodes. A draw by the rules scores as one, and has no moves. So does what is not searched.
    pub fn best(&self, line: &Line, nodes: u32) -> Variation {
        if !self.searches() {
            return Variation::new(Score::Centipawns(0), Vec::new());
        }
        match Draw::at(line, line.len()) {
            None if line.end().is_checkmate() => return Variation::new(Score::Mated(0), Vec::new()),
            Some(draw) if draw.is_claimed() || draw == Draw::Stalemate => {
                return Variation::new(Score::Centipawns(0), Vec::new());
            }
            _ => {}
        }
        let search = || best_lines(line, nodes * self.deeper(nodes), 1).remove(0);
        match self.ask(line.end()) {
            Some(forecast) => forecast.clone(),
            None => self.best.borrow_mut().entry((line.end().clone(), nodes)).or_insert_with(search).clone(),
        }
    }

    fn ask(&self, position: &Chess) -> Option<&Variation> {
        if !self.searches() {
            return None;
        }
        if let Some((_, best)) = self.forecasts.iter().find(|(known, _)| known == position) {
            return Some(best);
        }
        let mut questions = self.questions.borrow_mut();
        if !position.is_game_over() && !questions.contains(position) {
            questions.push(position.clone());
        }
        None
    }

    /// The engine's [forecast](Judge::forecast), or else the judge's own [search](Judge::search).
    pub fn outcome(&self, position: &Chess, side: Color, budget: Budget) -> Option<Outcome> {
        self.forecast(position, side).or_else(|| self.search(position, side, budget))
    }

    /// The positions on which an engine should have the last word, in the order in which they came up.
    pub fn questions(&self) -> Vec<Chess> {
        self.questions.borrow().clone()
    }

    /// A mate by a run of four checks or fewer, for the side to move. It is exact, so no engine is asked.
    pub fn mate_by_checks(&self, position: &Chess) -> Option<Line> {
        if !self.searches() {
            return None;
        }
        let search = || mate_by_checks(position, LONGEST_MATE);
        let moves = self.mates.borrow_mut().entry(position.clone()).or_insert_with(search).clone()?;
        Some(Line::new(position.clone()).continued(moves))
    }

    /// Whether the engine has nothing against the move at `ply` of a variation.
    pub fn is_sound(&self, variation: &Line, ply: usize) -> bool {
        let [before, after] =
            [ply, ply + 1].map(|at| self.forecast(variation.position(at), variation.step(ply).color));
        before.zip(after).is_none_or(|(before, after)| {
            let (best, left) = (before.score.chances(), after.score.chances());
            left >= Score::MARGIN || best - left <= Score::MARGIN
        })
    }

    pub(crate) fn root(&self, position: &Chess, as_white: Color) -> Root {
        Root::new(position, as_white, &self.twice)
    }
}
