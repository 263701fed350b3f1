//! All that is said of one move.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use shakmaty::san::SanPlus;
use tactica::Line;

use crate::fen::fen;
use crate::{Field, Pairs, Record, StoredMessage, StoredScore, Uci};

/// How good a move is, what punishes it, and what was better.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename = "judged")]
#[non_exhaustive]
pub struct Judgement {
    /// The record's own id, else file:line.
    pub id: String,
    /// The index from 0 of the move in its line.
    pub ply: usize,
    /// The position before the move.
    pub fen: String,
    /// The move.
    pub played: Uci,
    /// The same in SAN.
    #[schemars(with = "String")]
    pub played_san: SanPlus,
    /// How good it is, by the winning chances that it gives up.
    pub verdict: Grade,
    /// Whether the searches disagree on it. The verdict is then the mildest that they allow, but never `best`.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub unsure: bool,
    /// The scores of the side that made it.
    pub scores: MoveScores,
    /// What is wrong with it, if anything is.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(with = "Reason")]
    pub reason: Option<Reason>,
    /// What a coach would say of it.
    pub summary: String,
    /// The summary as messages.
    pub summary_messages: Vec<StoredMessage>,
    /// The move's own line, if nothing is wrong with it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(with = "Record")]
    pub line: Option<Record>,
    /// The opponent's line, if something is wrong with the move and the game goes on. Unless it is the reason, it is
    /// only the best reply, with no motif.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(with = "Record")]
    pub refutation: Option<Record>,
    /// The line of the best move, if that is another. Unless it wins something, it is only that move, with no motif.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(with = "Record")]
    pub better: Option<Record>,
    /// Advice on how the input was read, or on how far the verdict can be trusted.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(with = "String")]
    pub note: Option<String>,
    /// The input's other fields or tags, as they came.
    #[schemars(with = "serde_json::Map<String, serde_json::Value>")]
    pub source: Pairs<String, Field>,
}

/// How good a move is. A worse grade is the greater.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
#[schemars(inline)]
#[non_exhaustive]
pub enum Grade {
    /// No move scores more.
    Best,
    /// It gives up less than 0.1 of the winning chances, which run from -1 to 1.
    Good,
    /// It gives up 0.1 or more.
    Inaccuracy,
    /// It gives up 0.2 or more.
    Mistake,
    /// It gives up 0.3 or more.
    Blunder,
}

/// What is wrong with a move.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
#[schemars(inline)]
#[non_exhaustive]
pub enum Reason {
    /// The refutation mates.
    AllowsMate,
    /// The refutation wins material, or makes a queen.
    LosesMaterial,
    /// The move or its refutation draws a game that stood better.
    AllowsDraw,
    /// The refutation wins an ending, by an idea that pays later.
    AllowsTactic,
    /// The better line mates.
    MissesMate,
    /// The better line wins material, or takes it back.
    MissesGain,
    /// The better line saves the game, or wins an ending.
    MissesTactic,
    /// No tactic was found that makes the difference.
    Positional,
}

/// The scores round a move, from the side that made it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[schemars(inline)]
#[non_exhaustive]
pub struct MoveScores {
    /// With the best move.
    pub best: StoredScore,
    /// With the move that was made.
    pub played: StoredScore,
}

impl Grade {
    /// Its name in JSON.
    pub fn as_str(self) -> &'static str {
        match self {
            Grade::Best => "best",
            Grade::Good => "good",
            Grade::Inaccuracy => "inaccuracy",
            Grade::Mistake => "mistake",
            Grade::Blunder => "blunder",
        }
    }
}

impl Reason {
    /// Whether the fault lies in what the move left undone, and not in what it allows.
    pub fn is_a_miss(self) -> bool {
        matches!(self, Reason::MissesMate | Reason::MissesGain | Reason::MissesTactic)
    }
}

impl Judgement {
    /// The grade of the move at `ply` of a line, with nothing said of it yet.
    ///
    /// # Panics
    ///
    /// If the line has no such ply.
    pub fn new(line: &Line, ply: usize, verdict: Grade, [best, played]: [tactica::Score; 2]) -> Judgement {
        Judgement {
            id: String::new(),
            ply,
            fen: fen(line.position(ply)),
            played: Uci(line.uci(ply)),
            played_san: line.san(ply),
            verdict,
            unsure: false,
            scores: MoveScores { best: best.into(), played: played.into() },
            reason: None,
            summary: String::new(),
            summary_messages: Vec::new(),
            line: None,
            refutation: None,
            better: None,
            note: None,
            source: Pairs::default(),
        }
    }

    /// Sets the summary.
    pub fn say(&mut self, summary: &[tactica::Message]) {
        self.summary = tactica::Message::joined(summary);
        self.summary_messages = summary.iter().map(StoredMessage::new).collect();
    }

    /// The move as a line, if its position and the move are legal.
    pub fn replay(&self) -> Option<Line> {
        Line::parse(&self.fen, &self.played.to_string()).ok()
    }

    /// The line that tells most about the move: what it missed, else its refutation, else its own.
    pub fn point(&self) -> Option<&Record> {
        let is_missed = self.reason.is_some_and(Reason::is_a_miss);
        let punishment = if is_missed { None } else { self.refutation.as_ref() };
        punishment.or(self.line.as_ref()).or(self.better.as_ref())
    }
}
