//! The keys that a record from a review has as well.

mod account;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use shakmaty::san::SanPlus;
use shakmaty::{Color, Move, Position};
use tactica::Line;

use crate::{Message, Score, Uci};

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
    /// What the game made of the tactic, in more detail than the outcome.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(with = "Course")]
    pub course: Option<Course>,
    /// Where a combination that was begun went wrong.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(with = "Spoilt")]
    pub spoilt: Option<Spoilt>,
    /// What the opponent should have played in place of the set-up move, if that is known.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(with = "Uci")]
    pub safe: Option<Uci>,
    /// The same in SAN.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(with = "String")]
    pub safe_san: Option<SanPlus>,
    /// The player under review, if the tactic is the opponent's. Only --allowed writes such moments.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(with = "String")]
    pub allowed_by: Option<String>,
    /// What became of the tactic, with the scores in words.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub account: String,
    /// The account as messages.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub account_messages: Vec<Message>,
}

/// What the game made of a tactic. Only the first has the outcome `found`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
#[schemars(inline)]
#[non_exhaustive]
pub enum Course {
    /// The player made its first move, and did not spoil it.
    Played,
    /// The player made another move that does as well.
    OtherMove,
    /// The player began it, and then went wrong.
    Spoilt,
    /// The player let it go, and made its move a turn or a few later.
    Late,
    /// The player passed a mate over, and kept a won game.
    StillWinning,
    /// The player let it go.
    Overlooked,
}

impl Course {
    /// Its key, as it is written.
    pub fn as_str(self) -> &'static str {
        match self {
            Course::Played => "played",
            Course::OtherMove => "otherMove",
            Course::Spoilt => "spoilt",
            Course::Late => "late",
            Course::StillWinning => "stillWinning",
            Course::Overlooked => "overlooked",
        }
    }
}

/// The move with which a combination went wrong.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[schemars(inline)]
#[non_exhaustive]
pub struct Spoilt {
    /// Its index in the game, from 0.
    pub ply: usize,
    /// The move.
    pub played: Uci,
    /// The same in SAN.
    #[schemars(with = "String")]
    pub played_san: SanPlus,
    /// The combination's own move in SAN, if the opponent had kept to its line.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(with = "String")]
    pub better_san: Option<SanPlus>,
    /// The player's score after it.
    pub score: Score,
}

impl Spoilt {
    /// The move of `game` at `ply`, which left `score` where `better` would have gone on with the combination.
    /// `None` if the game has no such move.
    #[doc(hidden)]
    pub fn new(game: &Line, ply: usize, better: Option<Move>, score: Score) -> Option<Spoilt> {
        let played = Uci::of(game, game.get(ply)?.played);
        let better_san = better.map(|better| SanPlus::from_move(game.position(ply).clone(), better));
        Some(Spoilt { ply, played, played_san: game.san(ply), better_san, score })
    }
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
    /// The player made its first move, and did not spoil it.
    Found,
    /// The player did not. The course says what happened instead.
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
    #[doc(hidden)]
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
            course: None,
            spoilt: None,
            safe: None,
            safe_san: None,
            allowed_by: None,
            account: String::new(),
            account_messages: Vec::new(),
        }
    }

    /// Whether the tactic was the opponent's: the moment says so, or the player under review had the other side,
    /// `reviewed`.
    #[doc(hidden)]
    pub fn is_allowed_by(&self, reviewed: Option<Color>) -> bool {
        self.allowed_by.is_some() || reviewed.is_some_and(|side| side != self.color)
    }

    /// Whether the player missed or spoilt a tactic of their own, and played nothing as good.
    #[doc(hidden)]
    pub fn is_own_miss(&self) -> bool {
        self.outcome == Outcome::Missed && self.allowed_by.is_none() && self.course != Some(Course::OtherMove)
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
