//! An engine that answers later, behind the trait of one that answers at once.
//!
//! A step fails at its first question that has no answer. JavaScript waits for that answer, and the step is taken
//! again. Since the work is pure, it asks the same questions in the same order, and each is put to the engine once.

use serde::{Deserialize, Serialize};
use tactica::shakmaty::{Chess, Position};
use tactica_engine::{Engine, EngineError, Search, Variation};
use tactica_record::{StoredScore, Uci};

#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Question {
    Reset,
    #[serde(untagged)]
    Search {
        fen: String,
        nodes: u64,
        variations: usize,
        chess960: bool,
        #[serde(skip_serializing_if = "Option::is_none")]
        history: Option<History>,
    },
}

#[derive(Serialize)]
pub(crate) struct History {
    fen: String,
    moves: Vec<Uci>,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct ScoredLine {
    pub(crate) score: StoredScore,
    pub(crate) moves: Vec<Uci>,
}

#[derive(Default)]
pub(crate) struct Deferred {
    /// The answers to the questions of the step in hand, as JSON.
    answers: Vec<String>,
    /// How many of them this attempt has used.
    used: usize,
    open: Option<Question>,
}

impl Deferred {
    pub(crate) fn answer(&mut self, lines: String) {
        self.answers.push(lines);
    }

    /// The question at which the step stopped. If there is none the step is over, and its answers are forgotten.
    pub(crate) fn end_attempt(&mut self) -> Option<Question> {
        self.used = 0;
        if self.open.is_none() {
            self.answers.clear();
        }
        self.open.take()
    }

    fn ask(&mut self, question: impl FnOnce() -> Question) -> Result<&str, EngineError> {
        let Some(answer) = self.answers.get(self.used) else {
            self.open.get_or_insert_with(question);
            return Err(EngineError::Other("the engine has not answered yet".into()));
        };
        self.used += 1;
        Ok(answer)
    }
}

impl Engine for Deferred {
    fn reset(&mut self) -> Result<(), EngineError> {
        self.ask(|| Question::Reset).map(drop)
    }

    fn search(&mut self, search: Search<'_>) -> Result<Vec<Variation>, EngineError> {
        let Search { position, nodes, .. } = search;
        let variations = search.variations.min(position.legal_moves().len());
        if variations == 0 {
            return Ok(Vec::new());
        }
        let answer = self.ask(|| Question::Search {
            fen: Search::fen(position).to_string(),
            // To an engine, a limit of no nodes is no limit.
            nodes: nodes.max(1),
            variations,
            chess960: position.castles().mode().is_chess960(),
            history: match search.history() {
                (_, moves) if moves.is_empty() => None,
                (fen, moves) => {
                    Some(History { fen: fen.to_string(), moves: moves.into_iter().map(Uci).collect() })
                }
            },
        })?;
        let lines: Vec<ScoredLine> = serde_json::from_str(answer)
            .map_err(|error| EngineError::Nonsense(format!("it is not a list of scored lines ({error})")))?;
        if lines.len() < variations {
            return Err(EngineError::Nonsense(format!("it gave {} of {variations} lines", lines.len())));
        }
        lines.iter().take(variations).map(|line| line.replay(position)).collect()
    }
}

impl ScoredLine {
    fn replay(&self, start: &Chess) -> Result<Variation, EngineError> {
        if self.moves.is_empty() {
            return Err(EngineError::Nonsense("it gave a line with no move".to_owned()));
        }
        let mut position = start.clone();
        let moves = self.moves.iter().map(|Uci(uci)| {
            let legal = uci.to_move(&position).inspect(|&legal| position.play_unchecked(legal));
            legal.map_err(|_| EngineError::Nonsense(format!("{uci} in its line is not legal")))
        });
        Ok(Variation::new(self.score.into(), moves.collect::<Result<_, _>>()?))
    }
}
