//! A whole game, with a verdict on each move.

use std::str::FromStr;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use shakmaty::san::SanPlus;
use shakmaty::{Color, Position};
use tactica::{Line, Variation};

use crate::fen::fen;
use crate::{
    Field, Grade, Habit, Invalid, Judgement, MoveScores, Pairs, Reason, Record, Side, StoredMessage,
    StoredScore, Uci, printable,
};

/// A game with a verdict on each move, and how it was decided.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename = "annotated")]
#[non_exhaustive]
pub struct AnnotatedGame {
    /// Where the game stands in its file, as file:line.
    pub id: String,
    /// Its first position.
    pub fen: String,
    /// Its result.
    pub result: GameResult,
    /// The side of the player under review, if one was named.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(with = "Side")]
    pub side: Option<Side>,
    /// When it was played, in seconds since 1970, if its tags say.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(with = "i64")]
    pub time: Option<i64>,
    /// How well each side played.
    pub accuracy: Accuracy,
    /// Where its later phases begin.
    pub phases: Phases,
    /// The ply of the error that decided it, if one did.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(with = "usize")]
    pub turning_point: Option<usize>,
    /// How it was decided, in two or three sentences.
    pub summary: String,
    /// The summary as messages.
    #[serde(default)]
    pub summary_messages: Vec<StoredMessage>,
    /// Its moves, in order.
    pub moves: Vec<AnnotatedMove>,
    /// Its tags, as they came.
    #[schemars(with = "serde_json::Map<String, serde_json::Value>")]
    pub source: Pairs<String, Field>,
}

/// The result of a game.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[schemars(inline)]
pub enum GameResult {
    /// White won.
    #[serde(rename = "1-0")]
    WhiteWins,
    /// Black won.
    #[serde(rename = "0-1")]
    BlackWins,
    /// It was drawn.
    #[serde(rename = "1/2-1/2")]
    Draw,
    /// It is not known.
    #[default]
    #[serde(rename = "*")]
    Unknown,
}

/// Each side's accuracy from 0 to 100, by Lichess's formula. A side that made no move has none.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[schemars(inline)]
pub struct Accuracy {
    /// White's.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(with = "f64")]
    pub white: Option<f64>,
    /// Black's.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(with = "f64")]
    pub black: Option<f64>,
}

/// The ply of the first move of each phase after the opening, if the game has that phase.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[schemars(inline)]
pub struct Phases {
    /// Of the middlegame.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(with = "usize")]
    pub middlegame: Option<usize>,
    /// Of the endgame.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(with = "usize")]
    pub endgame: Option<usize>,
}

/// A phase of a game, as the theme of that name has it. A game never goes back to an earlier one.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
#[schemars(inline)]
pub enum Phase {
    /// The pieces are not yet developed.
    Opening,
    /// Between the two others.
    Middlegame,
    /// Few pieces are left.
    Endgame,
}

/// Why a move was hard to find.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
#[schemars(inline)]
#[non_exhaustive]
pub enum Hard {
    /// Every other move is a blunder, the natural one too.
    OnlyMove,
    /// It gives material up, and no move is as good.
    Sacrifice,
}

/// The mark after a move.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[schemars(inline)]
#[non_exhaustive]
pub enum Glyph {
    /// A hard move that was found.
    #[serde(rename = "!")]
    Good,
    /// An inaccuracy.
    #[serde(rename = "?!")]
    Inaccuracy,
    /// A mistake.
    #[serde(rename = "?")]
    Mistake,
    /// A blunder.
    #[serde(rename = "??")]
    Blunder,
}

/// One move of a game, beside the best one.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename = "annotatedMove")]
#[non_exhaustive]
pub struct AnnotatedMove {
    /// Its index in the game, from 0.
    pub ply: usize,
    /// The side that made it.
    pub color: Side,
    /// The move.
    pub played: Uci,
    /// The same in SAN.
    #[schemars(with = "String")]
    pub played_san: SanPlus,
    /// The position after it.
    pub fen: String,
    /// How good it is, by the winning chances that it gives up.
    pub verdict: Grade,
    /// Whether the searches disagree on it. The verdict is then the mildest that they allow, but never `best`.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub unsure: bool,
    /// Its mark, if it is an error or was hard to find.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(with = "Glyph")]
    pub glyph: Option<Glyph>,
    /// Why it was hard to find, if it was.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(with = "Hard")]
    pub hard: Option<Hard>,
    /// The best move, which is the one played unless another scores more.
    pub best: Uci,
    /// The same in SAN.
    #[schemars(with = "String")]
    pub best_san: SanPlus,
    /// The scores of the side that made it.
    pub scores: MoveScores,
    /// White's score after it.
    pub eval: StoredScore,
    /// The same as winning chances, from -1 to 1.
    pub chances: f64,
    /// The phase in which it was made.
    pub phase: Phase,
    /// The seconds that were left after it, if the game has clocks.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(with = "f64")]
    pub clock: Option<f64>,
    /// The seconds that it took, if the clocks tell.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(with = "f64")]
    pub spent: Option<f64>,
    /// Whether it was made with little time left.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub short_of_time: bool,
    /// What is wrong with it, if it is an error.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(with = "Reason")]
    pub reason: Option<Reason>,
    /// How a mistake or a blunder came about, if the board shows that.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(with = "Habit")]
    pub habit: Option<Habit>,
    /// The ply of an earlier error, if this one only allows or misses the same tactic again.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(with = "usize")]
    pub repeats: Option<usize>,
    /// What a coach would say of it, if it has a glyph.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(with = "String")]
    pub summary: Option<String>,
    /// The summary as messages.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub summary_messages: Vec<StoredMessage>,
    /// The move's own line, if it was hard to find.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(with = "Record")]
    pub line: Option<Box<Record>>,
    /// The opponent's line after an error, unless that ends the game.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(with = "Record")]
    pub refutation: Option<Box<Record>>,
    /// The line of the best move, in place of an error.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(with = "Record")]
    pub better: Option<Box<Record>>,
}

impl GameResult {
    /// As PGN writes it.
    pub fn as_str(self) -> &'static str {
        match self {
            GameResult::WhiteWins => "1-0",
            GameResult::BlackWins => "0-1",
            GameResult::Draw => "1/2-1/2",
            GameResult::Unknown => "*",
        }
    }

    /// The side that lost, if one did.
    pub fn loser(self) -> Option<Color> {
        match self {
            GameResult::WhiteWins => Some(Color::Black),
            GameResult::BlackWins => Some(Color::White),
            GameResult::Draw | GameResult::Unknown => None,
        }
    }
}

impl Glyph {
    /// That of a move with this verdict, if it is an error.
    pub fn of(verdict: Grade) -> Option<Glyph> {
        match verdict {
            Grade::Best | Grade::Good => None,
            Grade::Inaccuracy => Some(Glyph::Inaccuracy),
            Grade::Mistake => Some(Glyph::Mistake),
            Grade::Blunder => Some(Glyph::Blunder),
        }
    }

    /// As it is printed.
    pub fn as_str(self) -> &'static str {
        match self {
            Glyph::Good => "!",
            Glyph::Inaccuracy => "?!",
            Glyph::Mistake => "?",
            Glyph::Blunder => "??",
        }
    }

    /// Its number in PGN.
    pub fn nag(self) -> u8 {
        match self {
            Glyph::Good => 1,
            Glyph::Mistake => 2,
            Glyph::Blunder => 4,
            Glyph::Inaccuracy => 6,
        }
    }
}

impl AnnotatedGame {
    /// A game of which only the moves have been annotated yet.
    pub fn new(game: &Line, result: GameResult, moves: Vec<AnnotatedMove>) -> AnnotatedGame {
        let start = |phase| moves.iter().position(|made| made.phase == phase);
        AnnotatedGame {
            id: String::new(),
            fen: fen(game.position(0)),
            result,
            side: None,
            time: None,
            accuracy: Accuracy::default(),
            phases: Phases { middlegame: start(Phase::Middlegame), endgame: start(Phase::Endgame) },
            turning_point: None,
            summary: String::new(),
            summary_messages: Vec::new(),
            moves,
            source: Pairs::default(),
        }
    }

    /// The side of the player under review, or why a game that has none cannot be counted.
    pub fn player_side(&self) -> Result<Color, String> {
        let unnamed =
            || format!("{}: habits are one player's; annotate the game for a player", printable(&self.id));
        self.side.map(Color::from).ok_or_else(unnamed)
    }

    /// The game as a line, if its position and its moves are legal.
    pub fn replay(&self) -> Option<Line> {
        let moves: Vec<_> = self.moves.iter().map(|graded| graded.played.to_string()).collect();
        Line::parse(&self.fen, &moves.join(" ")).ok()
    }
}

impl FromStr for AnnotatedGame {
    type Err = Invalid;

    fn from_str(json: &str) -> Result<AnnotatedGame, Invalid> {
        serde_json::from_str(json).map_err(Invalid::new)
    }
}

impl AnnotatedMove {
    /// The move at `ply` of a game, which scores `played`, with nothing said of it yet.
    ///
    /// # Panics
    ///
    /// If the game has no such ply, or `best` has no move.
    pub fn new(
        game: &Line,
        ply: usize,
        phase: Phase,
        verdict: Grade,
        best: &Variation,
        played: tactica::Score,
    ) -> AnnotatedMove {
        let position = game.position(ply);
        // A mate is counted from before the move, and an evaluation from after it.
        let left = match played {
            tactica::Score::Mates(moves) => tactica::Score::Mates(moves.saturating_sub(1)),
            score => score,
        };
        let eval = position.turn().fold_wb(left, -left);
        AnnotatedMove {
            ply,
            color: position.turn().into(),
            played: Uci(game.uci(ply)),
            played_san: game.san(ply),
            fen: fen(game.position(ply + 1)),
            verdict,
            unsure: false,
            glyph: Glyph::of(verdict),
            hard: None,
            best: Uci::of(game, best.moves[0]),
            best_san: SanPlus::from_move(position.clone(), best.moves[0]),
            scores: MoveScores { best: best.score.into(), played: played.into() },
            eval: eval.into(),
            chances: (eval.chances() * 1000.0).round() / 1000.0 + 0.0,
            phase,
            clock: None,
            spent: None,
            short_of_time: false,
            reason: None,
            habit: None,
            repeats: None,
            summary: None,
            summary_messages: Vec::new(),
            line: None,
            refutation: None,
            better: None,
        }
    }

    /// Takes the reason, the summary and the lines from the judgement of the move.
    pub fn explain(&mut self, judgement: Judgement) {
        (self.reason, self.summary) = (judgement.reason, Some(judgement.summary));
        self.summary_messages = judgement.summary_messages;
        [self.line, self.refutation, self.better] =
            [judgement.line, judgement.refutation, judgement.better].map(|line| line.map(Box::new));
    }

    /// Its lines, as records.
    pub fn lines_mut(&mut self) -> impl Iterator<Item = &mut Record> {
        [&mut self.line, &mut self.refutation, &mut self.better].into_iter().flatten().map(|line| &mut **line)
    }
}
