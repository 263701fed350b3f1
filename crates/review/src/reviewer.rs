//! Reviews and annotates games, from one pass over each.

use tactica::Tagger;
use tactica_coach::{Coach, Examined, Scope};
use tactica_engine::{BuiltinEngine, Engine, EngineError};
use tactica_record::AnnotatedGame;

use crate::repeats::each_once;
use crate::{Game, Moment, annotation, evaluations, examined, played};

/// Finds the [`Moment`]s of games, and annotates them. See the [crate's example](crate).
#[derive(Debug, Clone, Default)]
pub struct Reviewer {
    tagger: Tagger,
    nodes: Option<u64>,
    effort: tactica::Effort,
}

/// All that one pass over a game gives.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Study {
    /// The game with a verdict on each move. It has no id and no tags yet.
    pub annotated: AnnotatedGame,
    /// The moments of both sides, in order.
    pub moments: Vec<Moment>,
}

impl Reviewer {
    /// The most nodes for one search of an engine. The built-in search gets fewer, as it does in a [`Coach`].
    pub const DEFAULT_NODES: u64 = Coach::GAME_NODES;

    /// A reviewer with the built-in detectors.
    pub fn new() -> Reviewer {
        Reviewer::default()
    }

    /// Sets the most nodes that an engine spends on one search. Only a move that looks wrong gets them all.
    #[must_use]
    pub fn nodes(self, nodes: u64) -> Reviewer {
        Reviewer { nodes: Some(nodes), ..self }
    }

    /// Scales the default nodes, as [`Coach::effort`] does.
    #[must_use]
    pub fn effort(self, effort: tactica::Effort) -> Reviewer {
        Reviewer { effort, ..self }
    }

    /// Uses the detectors of `tagger`.
    #[must_use]
    pub fn with_tagger(self, tagger: Tagger) -> Reviewer {
        Reviewer { tagger, ..self }
    }

    /// The moments of both sides in order, as the built-in engine sees them.
    pub fn review(&self, game: &Game) -> Vec<Moment> {
        self.by_the_builtin(game, Scope::Tactics).moments
    }

    /// The moments of both sides in order, as an engine sees them.
    pub fn review_with(&self, game: &Game, engine: &mut dyn Engine) -> Result<Vec<Moment>, EngineError> {
        Ok(self.study(game, Scope::Tactics, engine)?.moments)
    }

    /// The moments of both sides in order, without an engine. Where the game has evaluations they show what
    /// was found and missed, and elsewhere the moments are the combinations that were played.
    pub fn review_without_engine(&self, game: &Game) -> Vec<Moment> {
        let mut moments = played::moments(game, &self.tagger.clone().play_out(false));
        moments.retain(|moment| evaluations::swing(game, moment.ply()).is_none());
        moments
            .extend((0..=game.line().len()).filter_map(|ply| evaluations::moment(game, &self.tagger, ply)));
        each_once(moments).0
    }

    /// The game with a verdict on each move and a reason for each error, by the built-in engine.
    ///
    /// ```
    /// use tactica::Line;
    /// use tactica_review::{Game, Reviewer};
    ///
    /// let start = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";
    /// let annotated = Reviewer::new().annotate(&Game::new(Line::parse(start, "e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7#")?));
    /// assert_eq!(annotated.turning_point, Some(5));
    /// assert!(annotated.summary.contains("Nf6 allows mate by Qxf7#."));
    /// # Ok::<(), tactica::ReplayError>(())
    /// ```
    pub fn annotate(&self, game: &Game) -> AnnotatedGame {
        self.by_the_builtin(game, Scope::Everything).annotated
    }

    /// The annotated game and its moments, from one pass with an engine. The `scope` says which moves are explained.
    pub fn study(&self, game: &Game, scope: Scope, engine: &mut dyn Engine) -> Result<Study, EngineError> {
        Ok(self.conclude(game, self.coach().examine(game.line(), scope, engine)?))
    }

    /// The coach that makes the pass. To make it [step by step](Coach::step), [`conclude`](Reviewer::conclude) it after.
    pub fn coach(&self) -> Coach {
        self.nodes
            .into_iter()
            .fold(Coach::new().effort(self.effort).with_tagger(self.tagger.clone()), Coach::nodes)
    }

    /// What follows from the examined `moves` of a game. It asks no engine.
    pub fn conclude(&self, game: &Game, moves: Vec<Examined>) -> Study {
        let (moments, repeats) = each_once(examined::moments(game, &moves, &self.tagger));
        Study { annotated: annotation::of(game, moves, &repeats), moments }
    }

    fn by_the_builtin(&self, game: &Game, scope: Scope) -> Study {
        let nodes = self.nodes.map(|nodes| nodes.min(BuiltinEngine::MOST_NODES));
        let study = Reviewer { nodes, ..self.clone() }.study(game, scope, &mut BuiltinEngine::new());
        study.expect("the built-in engine fails only when it is given too many nodes")
    }
}
