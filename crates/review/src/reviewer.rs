//! Chooses how a game is reviewed, and tells each tactic once.

use tactica::Tagger;
use tactica_engine::{BuiltinEngine, Engine, EngineError};

use crate::moment::each_once;
use crate::{Game, Moment, Progress, annotated, played, searched};

/// Finds the [`Moment`]s of games. See the [crate's example](crate).
#[derive(Debug, Clone)]
pub struct Reviewer {
    tagger: Tagger,
    nodes: u64,
}

impl Reviewer {
    /// The most nodes for one search. A whole game takes about six times as many.
    pub const DEFAULT_NODES: u64 = 100_000;

    /// A reviewer with the built-in detectors.
    pub fn new() -> Reviewer {
        Reviewer { tagger: Tagger::new(), nodes: Reviewer::DEFAULT_NODES }
    }

    /// Sets the most nodes that an engine spends on one search. A tactic gets a fifth of them unless it is in
    /// doubt, and a quiet position a fiftieth.
    #[must_use]
    pub fn nodes(self, nodes: u64) -> Reviewer {
        Reviewer { nodes, ..self }
    }

    /// Uses the detectors of `tagger`.
    #[must_use]
    pub fn with_tagger(self, tagger: Tagger) -> Reviewer {
        Reviewer { tagger, ..self }
    }

    /// The moments of both sides in order, as the built-in engine sees them. The game's evaluations save it work.
    pub fn review(&self, game: &Game) -> Vec<Moment> {
        let within_reach = self.clone().nodes(self.nodes.min(BuiltinEngine::MOST_NODES));
        let moments = within_reach.review_with(game, &mut BuiltinEngine::new());
        moments.expect("the built-in engine fails only when it is given too many nodes")
    }

    /// The moments of both sides in order, without an engine. Where the game has evaluations they show what
    /// was found and missed, and elsewhere the moments are the combinations that were played.
    pub fn review_without_engine(&self, game: &Game) -> Vec<Moment> {
        let mut moments = played::moments(game, &self.tagger.clone().play_out(false));
        moments.retain(|moment| annotated::swing(game, moment.ply()).is_none());
        moments.extend((0..game.line().len()).filter_map(|ply| annotated::moment(game, &self.tagger, ply)));
        each_once(moments)
    }

    /// The moments of both sides in order, as an engine sees them. The game's evaluations save it work.
    pub fn review_with(&self, game: &Game, engine: &mut dyn Engine) -> Result<Vec<Moment>, EngineError> {
        let mut progress = Progress::default();
        loop {
            if let Some(moments) = self.step(game, engine, &mut progress)? {
                return Ok(moments);
            }
        }
    }

    /// A small part of [`review_with`](Reviewer::review_with), of which the last gives the moments. One that fails
    /// can be taken again, so an engine that answers later need not repeat the whole game.
    #[doc(hidden)]
    pub fn step(
        &self,
        game: &Game,
        engine: &mut dyn Engine,
        progress: &mut Progress,
    ) -> Result<Option<Vec<Moment>>, EngineError> {
        let tagger = self.tagger.clone().play_out(true);
        Ok(searched::step(game, &tagger, engine, self.nodes, progress)?.map(each_once))
    }
}

impl Default for Reviewer {
    fn default() -> Reviewer {
        Reviewer::new()
    }
}
