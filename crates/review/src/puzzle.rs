//! Puzzles that are fit to publish, from whole games.

use shakmaty::Position;
use tactica::{Hints, Score, Tagger, Verdict};
use tactica_coach::{Coach, Examined, Scope, is_short_mate};
use tactica_engine::{Analyst, Engine, EngineError};
use tactica_record::{Detail, Replayed};
use tactica_search::Kept;

use crate::naming::name;
use crate::solution::{Solution, solve};
use crate::{Game, estimate_rating};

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
    nodes: Option<u64>,
    effort: tactica::Effort,
}

impl PuzzleMaker {
    /// The nodes that prove each move of a solution.
    pub const DEFAULT_NODES: u64 = 200_000;

    /// A maker with the built-in detectors.
    pub fn new() -> PuzzleMaker {
        PuzzleMaker { tagger: Tagger::new(), nodes: None, effort: tactica::Effort::Normal }
    }

    /// Sets the nodes that prove each move of a solution. The game is examined as a review with so many would.
    #[must_use]
    pub fn nodes(self, nodes: u64) -> PuzzleMaker {
        PuzzleMaker { nodes: Some(nodes), ..self }
    }

    /// Scales the default nodes, as [`Coach::effort`] does.
    #[must_use]
    pub fn effort(self, effort: tactica::Effort) -> PuzzleMaker {
        PuzzleMaker { effort, ..self }
    }

    /// Uses the detectors of `tagger`.
    #[must_use]
    pub fn with_tagger(self, tagger: Tagger) -> PuzzleMaker {
        PuzzleMaker { tagger: tagger.play_out(false), ..self }
    }

    /// The puzzles of both sides in order, whether or not the players saw them.
    pub fn puzzles(&self, game: &Game, engine: &mut dyn Engine) -> Result<Vec<Puzzle>, EngineError> {
        let mut puzzles: Vec<Puzzle> = Vec::new();
        let moves = self.coach().examine(game.line(), Scope::Verdicts, engine)?;
        for ply in (1..=moves.len()).filter(|&ply| sets_one_up(&moves[ply - 1])) {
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

    fn coach(&self) -> Coach {
        self.nodes.into_iter().fold(Coach::new().effort(self.effort), Coach::nodes)
    }

    fn puzzle(
        &self,
        game: &Game,
        ply: usize,
        engine: &mut dyn Engine,
    ) -> Result<Option<Puzzle>, EngineError> {
        let (start, nodes) = (game.branch(ply, []), self.coach().nodes_or(PuzzleMaker::DEFAULT_NODES));
        engine.reset()?;
        if solve(engine, nodes.div_ceil(TRIAL), &start)?.is_none() {
            return Ok(None);
        }
        let Some(Solution { line, score }) = solve(engine, nodes, &start)? else { return Ok(None) };
        let mut hints = Hints::default();
        (hints.scores.advantage, hints.scores.is_best_play) = (Some(score), true);
        Analyst::new(engine).nodes(nodes).confirm(&self.tagger, &line, &mut hints)?;
        Ok(name(&self.tagger, &line, &hints).map(|verdict| Puzzle { ply, verdict: verdict.into_owned() }))
    }
}

/// Whether a move is an error, or allows a short mate in a game that was lost already.
fn sets_one_up(Examined { weighed, .. }: &Examined) -> bool {
    weighed.is_error()
        || (is_short_mate(-weighed.played.score) && !matches!(weighed.best.score, Score::Mated(_)))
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
