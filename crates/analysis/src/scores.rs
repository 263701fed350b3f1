//! Evaluations that come from outside: an engine, or the input.

use std::fmt;
use std::ops::Neg;

use shakmaty::{Chess, Move};

/// An evaluation, from one side's point of view.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Score {
    /// An advantage in hundredths of a pawn. A stalemate is 0.
    Centipawns(i32),
    /// This side mates in so many moves, 0 if it has done so.
    Mates(u32),
    /// This side is mated in so many moves, 0 if it has been.
    Mated(u32),
}

impl Score {
    /// Winning chances from −1 to 1, on the curve that Lichess fitted to its games.
    ///
    /// ```
    /// use tactica_analysis::Score;
    ///
    /// assert!(Score::Centipawns(1800).chances() - Score::Centipawns(1300).chances() < 0.02);
    /// assert!(Score::Centipawns(400).chances() > 0.6);
    /// ```
    pub fn chances(self) -> f64 {
        const SLOPE: f64 = 0.00368;
        match self {
            Score::Centipawns(centipawns) => 2.0 / (1.0 + (-SLOPE * f64::from(centipawns)).exp()) - 1.0,
            Score::Mates(_) => 1.0,
            Score::Mated(_) => -1.0,
        }
    }
}

/// The same evaluation from the other side.
impl Neg for Score {
    type Output = Score;

    fn neg(self) -> Score {
        match self {
            Score::Centipawns(centipawns) => Score::Centipawns(centipawns.saturating_neg()),
            Score::Mates(moves) => Score::Mated(moves),
            Score::Mated(moves) => Score::Mates(moves),
        }
    }
}

/// `+1.5`, `#3` or `#-3`.
impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            // What rounds to nothing has no minus sign.
            Score::Centipawns(-4..0) => f.write_str("+0.0"),
            Score::Centipawns(centipawns) => write!(f, "{:+.1}", f64::from(centipawns) / 100.0),
            Score::Mates(moves) => write!(f, "#{moves}"),
            Score::Mated(moves) => write!(f, "#-{moves}"),
        }
    }
}

/// Best play from a position, as a search or an engine sees it.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Forecast {
    /// The score for the side to move.
    pub score: Score,
    /// The moves that it expects.
    pub moves: Vec<Move>,
}

impl Forecast {
    /// A score for the side to move, and the moves that lead to it.
    pub fn new(score: Score, moves: Vec<Move>) -> Forecast {
        Forecast { score, moves }
    }
}

/// The solver's score as the line goes, beside the score if something else had happened.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Comparison {
    /// As the line goes.
    pub played: Score,
    /// With a queen for the piece promoted to, or with the opponent allowed to pass.
    pub alternative: Score,
}

impl Comparison {
    /// The lead in winning chances that makes one outcome clearly better than another: +4 against 0 is,
    /// and +18 against +13 is not.
    pub const MARGIN: f64 = 0.3;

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
    /// An engine's forecasts for positions off the line. They overrule the built-in search.
    pub forecasts: Vec<(Chess, Forecast)>,
}

impl Scores {
    /// No score at all.
    pub const NONE: &'static Scores =
        &Scores { advantage: None, promotion: None, passes: Vec::new(), forecasts: Vec::new() };
}
