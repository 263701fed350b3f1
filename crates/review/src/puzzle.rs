//! Puzzles that are fit to publish, from whole games.

use shakmaty::Position;
use tactica::{Hints, Score, Tagger, Verdict};
use tactica_engine::{Analyst, Engine, EngineError};
use tactica_record::{Detail, Replayed};
use tactica_search::Kept;

use crate::naming::name;
use crate::solution::{Solution, solve};
use crate::swing::{better, changes_game};
use crate::{Game, estimate_rating};

/// Every position of a game gets this part of the nodes. A puzzle that it overlooks is no loss to the others.
const GLANCE: u64 = 50;

/// A glance sees only some of a deep tactic, so a smaller swing than a moment needs makes a candidate.
const SUSPICIOUS: f64 = 0.25;

/// A candidate is first solved with this part, at which most turn out to have a second solution.
const TRIAL: u64 = 10;

/// A position from a game with one good move at every step, up to a mate or a gain of material.
#[derive(Debug, Clone)]
pub struct Puzzle {
    ply: usize,
    verdict: Verdict<'static>,
}

impl Puzzle {
    /// The index in the game, from 0, of the move at which the solver is to play.
    pub fn ply(&self) -> usize {
        self.ply
    }

    /// The solution, tagged. Its set-up move is the game's move that allowed it.
    pub fn verdict(&self) -> &Verdict<'static> {
        &self.verdict
    }

    /// Its [estimated rating](estimate_rating).
    pub fn rating(&self) -> u32 {
        estimate_rating(&self.record())
    }

    /// The puzzle as a record with all its words. It has no id, and knows nothing of its game's tags.
    pub fn record(&self) -> Replayed {
        Replayed::new("", &self.verdict, Detail::Words)
    }
}

/// Finds the [`Puzzle`]s of games.
///
/// ```
/// use tactica::Line;
/// use tactica_engine::BuiltinEngine;
/// use tactica_review::{Game, PuzzleMaker};
///
/// let game = Game::new(Line::parse("1q2k3/5ppp/8/3N4/8/8/PP3PPP/6K1 b - - 0 1", "Qa8 a3")?);
/// let puzzles = PuzzleMaker::new().puzzles(&game, &mut BuiltinEngine::new())?;
/// assert_eq!(puzzles[0].verdict().line().san(0).to_string(), "Nc7+");
/// assert!(puzzles[0].verdict().has("fork"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone)]
pub struct PuzzleMaker {
    tagger: Tagger,
    nodes: u64,
}

impl PuzzleMaker {
    /// The nodes that prove each move of a solution.
    pub const DEFAULT_NODES: u64 = 200_000;

    /// A maker with the built-in detectors.
    pub fn new() -> PuzzleMaker {
        PuzzleMaker { tagger: Tagger::new(), nodes: PuzzleMaker::DEFAULT_NODES }
    }

    /// Sets the nodes that prove each move of a solution. Every position of a game gets a fiftieth of them.
    #[must_use]
    pub fn nodes(self, nodes: u64) -> PuzzleMaker {
        PuzzleMaker { nodes, ..self }
    }

    /// Uses the detectors of `tagger`.
    #[must_use]
    pub fn with_tagger(self, tagger: Tagger) -> PuzzleMaker {
        PuzzleMaker { tagger: tagger.play_out(false), ..self }
    }

    /// The puzzles of both sides in order, whether or not the players saw them.
    pub fn puzzles(&self, game: &Game, engine: &mut dyn Engine) -> Result<Vec<Puzzle>, EngineError> {
        let mut puzzles: Vec<Puzzle> = Vec::new();
        for ply in self.candidates(game, engine)? {
            let is_under_way = |earlier: &Puzzle| {
                let line = earlier.verdict.line();
                line.get(ply - earlier.ply).is_some_and(|_| {
                    line.position(ply - earlier.ply).board() == game.line().position(ply).board()
                })
            };
            if puzzles.iter().any(is_under_way) {
                continue;
            }
            let puzzle = self.puzzle(game, ply, engine)?;
            puzzles.extend(puzzle.filter(|new| !puzzles.iter().any(|earlier| new.repeats(earlier))));
        }
        Ok(puzzles)
    }

    /// The plies at which the opponent's move seems to have changed the game, or to have allowed a mate.
    fn candidates(&self, game: &Game, engine: &mut dyn Engine) -> Result<Vec<usize>, EngineError> {
        engine.reset()?;
        let (line, mut analyst) = (game.line(), Analyst::new(engine).nodes(self.nodes.div_ceil(GLANCE)));
        // Going backwards, an engine remembers what came of each position.
        let glance = |ply| match game.score(ply) {
            Some(score) => Ok(score),
            None => analyst.best_after(&line.branch(ply)).map(|best| best.score),
        };
        let mut scores = (0..=line.len()).rev().map(glance).collect::<Result<Vec<_>, _>>()?;
        scores.reverse();
        let is_candidate = |&ply: &usize| {
            let hoped = scores.get(ply + 1).map_or(scores[ply], |&next| better(scores[ply], -next));
            let before = -scores[ply - 1];
            let is_new_mate = matches!(hoped, Score::Mates(_)) && !matches!(before, Score::Mates(_));
            changes_game(before, hoped, SUSPICIOUS, 0.0) || is_new_mate
        };
        Ok((1..=line.len()).filter(is_candidate).collect())
    }

    fn puzzle(
        &self,
        game: &Game,
        ply: usize,
        engine: &mut dyn Engine,
    ) -> Result<Option<Puzzle>, EngineError> {
        let start = game.branch(ply, []);
        engine.reset()?;
        if solve(&mut Analyst::new(engine).nodes(self.nodes.div_ceil(TRIAL)), &start)?.is_none() {
            return Ok(None);
        }
        let mut analyst = Analyst::new(engine).nodes(self.nodes);
        let Some(Solution { line, score }) = solve(&mut analyst, &start)? else { return Ok(None) };
        let mut hints = Hints::default();
        (hints.scores.advantage, hints.scores.is_best_play) = (Some(score), true);
        analyst.confirm(&self.tagger, &line, &mut hints)?;
        Ok(name(&self.tagger, &line, &hints).map(|verdict| Puzzle { ply, verdict: verdict.into_owned() }))
    }
}

impl Default for PuzzleMaker {
    fn default() -> PuzzleMaker {
        PuzzleMaker::new()
    }
}

impl Puzzle {
    /// Whether it is an `earlier` puzzle over again, which the player had overlooked.
    fn repeats(&self, earlier: &Puzzle) -> bool {
        let first = |puzzle: &Puzzle| puzzle.verdict.line().step(0).played;
        self.ply - earlier.ply <= Kept::PLIES && first(self) == first(earlier)
    }
}
