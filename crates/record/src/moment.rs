//! The keys that a record from a review has as well.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use shakmaty::san::SanPlus;
use shakmaty::{Color, Move, Position};
use tactica::Line;

use crate::{Score, Uci};

/// What became of a tactic in a game.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename = "moment")]
#[non_exhaustive]
pub struct Moment {
    /// The game's file:line.
    pub game: String,
    /// The index from 0 of the game's move that found or missed the tactic.
    pub ply: usize,
    /// Who had the tactic.
    pub player: String,
    /// That player's side.
    #[serde(with = "Side")]
    #[schemars(with = "Side")]
    pub color: Color,
    /// Whether the player found it.
    pub outcome: Outcome,
    /// The move that was made.
    pub played: Uci,
    /// The same in SAN.
    #[schemars(with = "String")]
    pub played_san: SanPlus,
    /// What the moment rests on.
    pub basis: Basis,
    /// The player's scores, unless it rests on the moves alone.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(with = "MomentScores")]
    pub scores: Option<MomentScores>,
}

#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(remote = "Color", rename_all = "lowercase")]
#[schemars(inline)]
enum Side {
    White,
    Black,
}

/// What became of a tactic.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
#[schemars(inline)]
#[non_exhaustive]
pub enum Outcome {
    /// The player made its first move, or another that wins as well.
    Found,
    /// The player let it go.
    Missed,
}

/// What a moment rests on.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
#[schemars(inline)]
#[non_exhaustive]
pub enum Basis {
    /// An engine's search.
    Engine,
    /// The evaluations and best lines that came with the game.
    Annotations,
    /// The moves alone.
    Play,
}

/// The scores round a moment, from the side of the player who had the tactic.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[schemars(inline)]
pub struct MomentScores {
    /// Before the opponent's error.
    pub before: Score,
    /// With the tactic played.
    pub best: Score,
    /// After the move that was made.
    pub played: Score,
}

impl Moment {
    /// The moment at which a game's move at `ply` was `played`, at the start of the `tactic`. Its game has no
    /// name yet, and its player is "White" or "Black".
    pub fn new(tactic: &Line, ply: usize, played: Move, outcome: Outcome, basis: Basis) -> Moment {
        let start = tactic.position(0);
        Moment {
            game: String::new(),
            ply,
            player: player_name(None, start.turn()).to_owned(),
            color: start.turn(),
            outcome,
            played: Uci::of(tactic, played),
            played_san: SanPlus::from_move(start.clone(), played),
            basis,
            scores: None,
        }
    }

    /// Whether the tactic was the opponent's, if the player under review had the side `reviewed`.
    pub fn is_allowed_by(&self, reviewed: Option<Color>) -> bool {
        reviewed.is_some_and(|side| side != self.color)
    }

    /// The scores as a remark on the move that was made: " (+0.1 against +3.5)", or nothing.
    pub fn cost(&self) -> String {
        let told = |scores: MomentScores| {
            let [played, best] = [scores.played, scores.best].map(tactica::Score::from);
            format!(" ({played} against {best})")
        };
        self.scores.map(told).unwrap_or_default()
    }
}

impl Outcome {
    /// `found` or `missed`.
    pub fn as_str(self) -> &'static str {
        match self {
            Outcome::Found => "found",
            Outcome::Missed => "missed",
        }
    }
}

/// The name in a game's `White` or `Black` tag, or the name of the side if the tag has none.
pub fn player_name(tag: Option<&str>, side: Color) -> &str {
    tag.filter(|name| !matches!(*name, "" | "?")).unwrap_or(side.fold_wb("White", "Black"))
}
