//! A whole game, with a verdict on each move.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use shakmaty::Position;
use shakmaty::san::SanPlus;
use tactica::{Line, Variation};

use crate::fen::fen;
use crate::{Field, Grade, MoveScores, Pairs, Uci};

/// A game with a verdict on each move.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename = "annotated")]
#[non_exhaustive]
pub struct AnnotatedGame {
    /// Where the game stands in its file, as file:line.
    pub id: String,
    /// Its first position.
    pub fen: String,
    /// Its moves, in order.
    pub moves: Vec<AnnotatedMove>,
    /// Its tags, as they came.
    #[schemars(with = "serde_json::Map<String, serde_json::Value>")]
    pub source: Pairs<String, Field>,
}

/// One move of a game, beside the best one.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
#[schemars(inline)]
#[non_exhaustive]
pub struct AnnotatedMove {
    /// Its index in the game, from 0.
    pub ply: usize,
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
    /// The best move, which is the one played unless another scores more.
    pub best: Uci,
    /// The same in SAN.
    #[schemars(with = "String")]
    pub best_san: SanPlus,
    /// The scores of the side that made it.
    pub scores: MoveScores,
}

impl AnnotatedGame {
    /// A game that has no id and no tags yet.
    pub fn new(game: &Line, moves: Vec<AnnotatedMove>) -> AnnotatedGame {
        AnnotatedGame { id: String::new(), fen: fen(game.position(0)), moves, source: Pairs::default() }
    }

    /// The game as a line, if its position and its moves are legal.
    pub fn replay(&self) -> Option<Line> {
        let moves: Vec<_> = self.moves.iter().map(|graded| graded.played.to_string()).collect();
        Line::parse(&self.fen, &moves.join(" ")).ok()
    }
}

impl AnnotatedMove {
    /// The move at `ply` of a game, which scores `played`.
    ///
    /// # Panics
    ///
    /// If the game has no such ply, or `best` has no move.
    pub fn new(
        game: &Line,
        ply: usize,
        verdict: Grade,
        best: &Variation,
        played: tactica::Score,
        is_sure: bool,
    ) -> AnnotatedMove {
        let position = game.position(ply);
        AnnotatedMove {
            ply,
            played: Uci(game.uci(ply)),
            played_san: game.san(ply),
            verdict,
            unsure: !is_sure,
            best: Uci(best.moves[0].to_uci(position.castles().mode())),
            best_san: SanPlus::from_move(position.clone(), best.moves[0]),
            scores: MoveScores { best: best.score.into(), played: played.into() },
        }
    }
}
