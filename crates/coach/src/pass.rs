//! The one pass over a game: every move is weighed, and then those that need a word are told.

use tactica::Line;
use tactica_engine::{Engine, EngineError};
use tactica_record::Grade;
use tactica_search::Memory;

use crate::counsel::Counsel;
use crate::grade::is_short_mate;
use crate::scales::Scales;
use crate::weighing::{Stage, Weighed};
use crate::{Coach, Comment, hard, judging};

/// A move has its verdict when it is told, and the searches only follow its lines up. They get this part of the nodes.
const TELLING: u64 = 2;

/// The same for an inaccuracy, which seldom has a line to show.
const TELLING_A_SLIGHT_ERROR: u64 = 4;

/// Which moves are told. The verdicts are the same in each scope, and so is what is told of a move.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Scope {
    /// None.
    Verdicts,
    /// The [errors](Weighed::is_error), and the moves that begin a short mate.
    Tactics,
    /// Also the inaccuracies, and the moves that were hard to find.
    Everything,
}

/// One move of a game.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Examined {
    /// Its verdict and its scores.
    pub weighed: Weighed,
    /// What is said of it, if it is within the [`Scope`].
    pub comment: Option<Box<Comment>>,
}

/// A pass over one game that is under way. [`Coach::examine`] makes it in one go.
#[derive(Debug)]
pub struct Pass {
    scope: Scope,
    is_begun: bool,
    /// Until every move is weighed.
    scales: Option<Scales>,
    /// What the built-in search has learnt, as an engine would.
    memory: Memory,
    moves: Vec<Examined>,
    /// The moves before this ply have been told.
    told: usize,
    /// The nodes that the weighing ended with.
    nodes: u64,
}

impl Pass {
    /// A pass over `game` that has not begun.
    pub fn new(game: &Line, scope: Scope) -> Pass {
        let scales = Some(Scales::new(game, 0..game.len(), Stage::Glance));
        Pass {
            scope,
            is_begun: false,
            scales,
            memory: Memory::new(game),
            moves: Vec::new(),
            told: 0,
            nodes: 0,
        }
    }

    /// About how much of it is done, from 0 to 1.
    pub fn part(&self) -> f64 {
        /// The weighing's share of the time.
        const WEIGHING: f64 = 0.7;
        match &self.scales {
            Some(scales) => WEIGHING * scales.part(),
            None => WEIGHING + (1.0 - WEIGHING) * self.told as f64 / (self.moves.len() + 1) as f64,
        }
    }
}

impl Coach {
    /// Gives every move of a game its verdict, and tells those within the `scope`. Only a move that looks wrong gets
    /// all the nodes.
    ///
    /// ```
    /// use tactica_coach::{Coach, Scope};
    /// use tactica_engine::BuiltinEngine;
    ///
    /// let game = tactica::Line::parse("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq -", "e4 e5 Nf3 Qh4")?;
    /// let moves = Coach::new().examine(&game, Scope::Tactics, &mut BuiltinEngine::new())?;
    /// assert!(moves[3].comment.as_ref().unwrap().judgement.summary.starts_with("Qh4 loses the queen to Nxh4."));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn examine(
        &self,
        game: &Line,
        scope: Scope,
        engine: &mut dyn Engine,
    ) -> Result<Vec<Examined>, EngineError> {
        let mut pass = Pass::new(game, scope);
        loop {
            if let Some(moves) = self.step(&mut pass, game, engine)? {
                return Ok(moves);
            }
        }
    }

    /// A small part of [`examine`](Coach::examine), of which the last gives the moves. One that fails can be taken
    /// again, so an engine that answers later need not repeat the whole game.
    pub fn step(
        &self,
        pass: &mut Pass,
        game: &Line,
        engine: &mut dyn Engine,
    ) -> Result<Option<Vec<Examined>>, EngineError> {
        let nodes = self.nodes_for(engine);
        if !pass.is_begun {
            engine.reset()?;
            pass.is_begun = true;
        } else if let Some(scales) = &mut pass.scales {
            let weighed = if engine.is_builtin() {
                scales.step(&mut pass.memory, nodes, game)?
            } else {
                let kept = scales.clone();
                scales.step(engine, nodes, game).inspect_err(|_| *scales = kept)?
            };
            if let Some(weighed) = weighed {
                pass.moves = weighed.into_iter().map(|weighed| Examined { weighed, comment: None }).collect();
                (pass.nodes, pass.scales) = (scales.share_of(nodes), None);
            }
        } else if pass.told < game.len() && pass.scope > Scope::Verdicts {
            pass.moves[pass.told].comment = self.comment(pass, game, engine)?.map(Box::new);
            pass.told += 1;
        } else {
            return Ok(Some(std::mem::take(&mut pass.moves)));
        }
        Ok(None)
    }

    fn comment(
        &self,
        pass: &mut Pass,
        game: &Line,
        engine: &mut dyn Engine,
    ) -> Result<Option<Comment>, EngineError> {
        let (ply, tells_all) = (pass.told, pass.scope == Scope::Everything);
        let weighed = &pass.moves[ply].weighed;
        let is_mating = |ply: usize| is_short_mate(pass.moves[ply].weighed.played.score);
        let is_a_tactic =
            weighed.is_error() || (is_mating(ply) && !ply.checked_sub(2).is_some_and(is_mating));
        let is_slight = !is_a_tactic && weighed.grade == Grade::Inaccuracy;
        let candidate = if tells_all { hard::Candidate::of(game, ply, weighed) } else { None };
        if !(is_a_tactic || (tells_all && is_slight) || candidate.is_some()) {
            return Ok(None);
        }
        let is_engine = !engine.is_builtin();
        let engine = if is_engine { engine } else { &mut pass.memory };
        // What the engine has learnt from one move must not change what is said of the next, which another scope may skip.
        engine.reset()?;
        let tagger = self.tagger.clone().play_out(false);
        let counsel = &mut Counsel {
            is_engine,
            engine,
            nodes: pass.nodes.div_ceil(if is_slight { TELLING_A_SLIGHT_ERROR } else { TELLING }),
            tagger: if tells_all { tagger.explain(true) } else { tagger },
            tells_plain_moves: false,
        };
        let told =
            if is_a_tactic || is_slight { Some(judging::tell(counsel, game, ply, weighed)?) } else { None };
        let Some(candidate) = candidate else { return Ok(told) };
        Ok(match (candidate.tell(counsel, game, ply, weighed)?, told) {
            (Some(hard), Some(told)) => Some(Comment { found: told.found, ..hard }),
            (Some(hard), None) => Some(Comment { found: None, ..hard }),
            (None, told) => told,
        })
    }
}
