//! The games of a file, and their players.

use serde::Serialize;
use serde_json::json;
use tactica::Line;
use tactica::shakmaty::Color;
use tactica_engine::Engine;
use tactica_formats::{Input, PgnGame, PgnMove, Place, Player};
use tactica_record::{Pairs, StoredScore};

use crate::file::{File, count_games, report};
use crate::step::{Fault, Step, Work};

/// The `Game` of `npm/src/results.ts`.
#[derive(Serialize)]
pub(crate) struct ScoreSheet {
    id: String,
    white: String,
    black: String,
    tags: Pairs<String, String>,
    fen: String,
    moves: Vec<String>,
    san: Vec<String>,
    clocks: Vec<Option<f64>>,
    evals: Vec<Option<StoredScore>>,
}

impl ScoreSheet {
    pub(crate) fn new(game: &PgnGame, place: Place, line: &Line) -> ScoreSheet {
        let written = || game.main_line().moves().iter().take(line.len());
        ScoreSheet {
            clocks: written().map(PgnMove::clock).collect(),
            evals: written().map(|written| written.eval().map(StoredScore::from)).collect(),
            id: place.to_string(),
            white: game.player(Color::White).to_owned(),
            black: game.player(Color::Black).to_owned(),
            tags: game.tags().map(|(name, value)| (name.to_owned(), value.to_owned())).collect(),
            fen: line.fen(0).to_string(),
            moves: (0..line.len()).map(|ply| line.uci(ply).to_string()).collect(),
            san: (0..line.len()).map(|ply| line.san(ply).to_string()).collect(),
        }
    }
}

pub(crate) struct Games {
    input: Input<'static>,
    size: f64,
    seen: u64,
    names: Vec<String>,
}

impl Games {
    pub(crate) fn new(file: &File) -> Result<Games, String> {
        Ok(Games { input: file.games()?, size: file.size(), seen: 0, names: Vec::new() })
    }
}

impl Work for Games {
    fn advance(&mut self, _: &mut dyn Engine, step: &mut Step) -> Result<(), Fault> {
        let Some(batch) = self.input.next() else {
            let census = Player::census(self.names.iter().map(String::as_str));
            let players: Vec<_> =
                census.iter().map(|(games, name)| json!({"name": name, "games": games})).collect();
            step.give(&json!({"players": players}));
            step.done = true;
            return Ok(());
        };
        count_games(&batch, &mut self.seen)?;
        report(&batch, &self.input, self.size, step);
        for (place, game) in batch.games() {
            match game.and_then(|game| Ok((game.to_review()?, game))) {
                Ok((played, game)) => {
                    warn(&game, place, step);
                    let sheet = ScoreSheet::new(&game, place, played.line());
                    step.give(&sheet);
                    let mut names = vec![sheet.white, sheet.black];
                    names.dedup();
                    self.names.extend(names);
                }
                Err(error) => step.refuse(&place.to_string(), place, &error),
            }
        }
        Ok(())
    }
}

/// Says what is left out of a game.
pub(crate) fn warn(game: &PgnGame, place: Place, step: &mut Step) {
    step.warnings.extend(game.warnings().iter().map(|warning| format!("{place}: {warning}")));
}
