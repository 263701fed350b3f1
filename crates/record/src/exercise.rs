//! What a player is asked about a position from their own game.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use shakmaty::san::SanPlus;

use crate::vocabulary::MotifKey;
use crate::{Habit, Key, Prose, StoredMessage, Uci};

/// What a player is asked about a position from their own game.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename = "exercise")]
#[non_exhaustive]
pub struct Exercise {
    /// What is to be done.
    pub kind: ExerciseKind,
    /// The question.
    pub prompt: String,
    /// The question as messages.
    pub prompt_messages: Vec<StoredMessage>,
    /// Every first move that counts. The line's own is the first.
    pub accepted: Vec<Uci>,
    /// The player's move in the game.
    pub played: Uci,
    /// The same in SAN.
    #[schemars(with = "String")]
    pub played_san: SanPlus,
    /// What is said with the solution.
    pub answer: String,
    /// The answer as messages.
    pub answer_messages: Vec<StoredMessage>,
    /// The weakness that it trains.
    #[schemars(with = "MotifKey")]
    pub motif: Key,
    /// How the error came about.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(with = "Habit")]
    pub habit: Option<Habit>,
    /// Where a safe move is asked for, the player's move and what punishes it.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub refutation: Vec<Uci>,
}

/// What an exercise asks.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
#[schemars(inline)]
#[non_exhaustive]
pub enum ExerciseKind {
    /// Find the tactic that was missed.
    Find,
    /// Punish the set-up move, which is the player's own.
    Refute,
    /// Find a safe move in place of the player's own.
    Avoid,
}

impl Exercise {
    /// An exercise on a `motif`, where the game went `played`. It accepts no move yet.
    pub fn new(
        kind: ExerciseKind,
        motif: Key,
        played: (Uci, SanPlus),
        prompt: Prose,
        answer: Prose,
    ) -> Exercise {
        Exercise {
            kind,
            prompt: prompt.text,
            prompt_messages: prompt.messages,
            accepted: Vec::new(),
            played: played.0,
            played_san: played.1,
            answer: answer.text,
            answer_messages: answer.messages,
            motif,
            habit: None,
            refutation: Vec::new(),
        }
    }
}
