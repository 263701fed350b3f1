//! Evaluations that come from outside: an engine, or the input.

use shakmaty::Chess;
use tactica_search::{Score, Variation};

/// The solver's score as the line goes, beside the score if something else had happened.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Comparison {
    /// As the line goes.
    pub played: Score,
    /// With a queen for the piece promoted to, or with the opponent allowed to pass.
    pub alternative: Score,
}

impl Comparison {
    /// The lead in winning chances that makes one outcome clearly better than another.
    pub const MARGIN: f64 = Score::MARGIN;

    /// Whether the line as played is clearly better for the solver.
    pub fn favours_played(self) -> bool {
        self.played.chances() - self.alternative.chances() >= Comparison::MARGIN
    }
}

/// What is known of a line's evaluation. Scores are from the solver's point of view, but for forecasts.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Scores {
    /// The solver's advantage with the line played.
    pub advantage: Option<Score>,
    /// If the first move is an under-promotion: it, against a queen on the same square.
    pub promotion: Option<Comparison>,
    /// For a ply of the solver's: the position after it, against the same with the solver to move again.
    pub passes: Vec<(usize, Comparison)>,
    /// Whether a deep search chose the moves of both sides, so that no flaw is looked for.
    pub is_best_play: bool,
    /// An engine's forecasts for positions off the line. They overrule the built-in search.
    pub forecasts: Vec<(Chess, Variation)>,
}

impl Scores {
    /// No score at all.
    pub const NONE: &'static Scores = &Scores {
        advantage: None,
        promotion: None,
        passes: Vec::new(),
        is_best_play: false,
        forecasts: Vec::new(),
    };
}
