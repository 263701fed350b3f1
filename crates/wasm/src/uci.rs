//! What a UCI engine of the caller's said, into scored lines.

use tactica::shakmaty::Position;
use tactica_engine::{Search, Variation};
use tactica_record::Uci;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::engine::ScoredLine;
use crate::line::position_of;

/// The scored lines in what a UCI engine `said` of one search, as JSON.
#[wasm_bindgen(js_name = readSearch)]
pub fn read_search(fen: &str, variations: u8, said: Vec<String>) -> Result<String, String> {
    let record = tactica_formats::InputRecord::parse("", fen, "", false);
    let position = position_of(&record).map_err(ToString::to_string)?.end();
    let search = Search::new(position, 0).variations(variations.into());
    let found = tactica_engine::read_search(search, &said).map_err(|error| error.to_string())?;
    let lines = found.into_iter().map(|Variation { score, moves, .. }| ScoredLine {
        score: score.into(),
        moves: moves.iter().map(|played| Uci(played.to_uci(position.castles().mode()))).collect(),
    });
    serde_json::to_string(&lines.collect::<Vec<_>>()).map_err(|error| error.to_string())
}
