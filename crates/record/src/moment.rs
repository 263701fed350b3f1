//! The keys that a record from a review has as well.

mod account;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use shakmaty::san::{San, SanPlus};
use shakmaty::uci::UciMove;
use shakmaty::{Color, Move, Position};
use tactica::Line;

use crate::{Habit, Side, StoredMessage, StoredScore, StoredSetup, Uci};

/// What became of a tactic in a game.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename = "moment")]
#[non_exhaustive]
pub struct StoredMoment {
    /// The game's file:line.
    pub game: String,
    /// The index from 0 of the game's move that found or missed the tactic.
    pub ply: usize,
    /// Who had the tactic.
    pub player: String,
    /// That player's side.
    #[serde(with = "crate::side")]
    #[schemars(with = "Side")]
    pub color: Color,
    /// Whether the player found it.
    pub outcome: MomentOutcome,
    /// The move that was made, or the null move 0000 if the game was over.
    #[schemars(with = "String", pattern("^([a-h][1-8][a-h][1-8][qrbn]?|0000)$"))]
    pub played: Uci,
    /// The same in SAN, where the null move is --.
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
    /// The move before the set-up move.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(with = "StoredSetup")]
    pub previous: Option<StoredSetup>,
    /// How the error came about: the set-up move if the tactic was allowed, and else the miss.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(with = "Habit")]
    pub habit: Option<Habit>,
    /// The player under review, if the tactic is the opponent's. Only --allowed writes such moments.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(with = "String")]
    pub allowed_by: Option<String>,
    /// What became of the tactic, with the scores in words.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub account: String,
    /// The account as messages.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub account_messages: Vec<StoredMessage>,
}

/// What the game made of a tactic. The first two have the outcome `found`.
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
    /// The player passed it over, and kept a won game.
    StillWinning,
    /// The player let it go.
    Overlooked,
    /// The game ended with the move that allowed it.
    GameOver,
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
            Course::GameOver => "gameOver",
        }
    }

    /// Whether it counts as found or as missed. A move that does as well is no miss.
    pub fn outcome(self) -> MomentOutcome {
        match self {
            Course::Played | Course::OtherMove => MomentOutcome::Found,
            Course::Spoilt | Course::Late | Course::StillWinning | Course::Overlooked => {
                MomentOutcome::Missed
            }
            Course::GameOver => MomentOutcome::Unplayed,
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
    /// The game's moves from the moment on, up to and with this one.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub moves: Vec<Uci>,
    /// The player's score after it.
    pub score: StoredScore,
}

impl Spoilt {
    /// The move of `game` at `ply`, which left `score` where `better` would have gone on with the combination that began
    /// at `start`. `None` if the game has no such move.
    pub fn new(
        game: &Line,
        start: usize,
        ply: usize,
        better: Option<Move>,
        score: StoredScore,
    ) -> Option<Spoilt> {
        let played = Uci::of(game, game.get(ply)?.played);
        let better_san = better.map(|better| SanPlus::from_move(game.position(ply).clone(), better));
        let moves = (start..=ply).map(|ply| Uci(game.uci(ply))).collect();
        Some(Spoilt { ply, played, played_san: game.san(ply), better_san, moves, score })
    }
}

/// What became of a tactic.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
#[schemars(inline)]
#[non_exhaustive]
pub enum MomentOutcome {
    /// The player made its first move and did not spoil it, or made another that does as well.
    Found,
    /// The player did neither. The course says what happened instead.
    Missed,
    /// The game ended before the player could move.
    Unplayed,
}

/// What a moment rests on.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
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
    pub before: StoredScore,
    /// With the tactic played.
    pub best: StoredScore,
    /// After the move that was made.
    pub played: StoredScore,
}

impl StoredMoment {
    /// The moment at which a game's move at `ply` was `played`, at the start of the `tactic`. Its game has no
    /// name yet, and its player is "White" or "Black".
    pub fn new(
        tactic: &Line,
        ply: usize,
        played: Option<Move>,
        course: Course,
        basis: Basis,
    ) -> StoredMoment {
        let start = tactic.position(0);
        StoredMoment {
            game: String::new(),
            ply,
            player: player_name(None, start.turn()).to_owned(),
            color: start.turn(),
            outcome: course.outcome(),
            played: played.map_or(Uci(UciMove::Null), |played| Uci::of(tactic, played)),
            played_san: match played {
                Some(played) => SanPlus::from_move(start.clone(), played),
                None => SanPlus { san: San::Null, suffix: None },
            },
            basis,
            scores: None,
            course: Some(course),
            spoilt: None,
            safe: None,
            safe_san: None,
            previous: None,
            habit: None,
            allowed_by: None,
            account: String::new(),
            account_messages: Vec::new(),
        }
    }

    /// Whether the tactic was the opponent's: the moment says so, or the player under review had the other side,
    /// `reviewed`.
    pub fn is_allowed_by(&self, reviewed: Option<Color>) -> bool {
        self.allowed_by.is_some() || reviewed.is_some_and(|side| side != self.color)
    }

    /// Its outcome as it is shown and counted, which its course decides, whatever was stored beside that.
    pub fn counted_outcome(&self) -> MomentOutcome {
        self.course.map_or(self.outcome, Course::outcome)
    }

    /// Whether it is an error of the player under review: a tactic that they missed, spoilt or allowed.
    pub fn is_lapse(&self, reviewed: Option<Color>) -> bool {
        self.is_allowed_by(reviewed) || self.counted_outcome() == MomentOutcome::Missed
    }
}

impl Basis {
    /// Its key, as it is written.
    pub fn as_str(self) -> &'static str {
        match self {
            Basis::Engine => "engine",
            Basis::Annotations => "annotations",
            Basis::Play => "play",
        }
    }
}

impl MomentOutcome {
    /// Its key, as it is written.
    pub fn as_str(self) -> &'static str {
        match self {
            MomentOutcome::Found => "found",
            MomentOutcome::Missed => "missed",
            MomentOutcome::Unplayed => "unplayed",
        }
    }
}

/// The name in a game's `White` or `Black` tag, or the name of the side if the tag has none.
pub fn player_name(tag: Option<&str>, side: Color) -> &str {
    tag.filter(|name| !matches!(*name, "" | "?")).unwrap_or(side.fold_wb("White", "Black"))
}
