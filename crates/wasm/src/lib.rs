//! The work behind the npm package, whose TypeScript is in `npm/src`.
//!
//! Records cross into JavaScript as the JSON that the command writes, so the two cannot drift apart. A refusal
//! is thrown as a plain string.

mod engine;
mod file;
mod games;
mod line;
mod lines;
mod review;
mod selection;
mod settings;
mod step;
mod task;
mod uci;

use serde_json::{Value, json};
use tactica::{Class, Theme};
use tactica_record::Row;
use tactica_review::Tally;
use wasm_bindgen::prelude::wasm_bindgen;

/// The weaknesses in some moments, each of which is JSON.
#[wasm_bindgen]
pub fn weaknesses(moments: Vec<String>) -> Result<String, String> {
    let mut tally = Tally::new();
    for moment in moments {
        match moment.parse::<Row>().map_err(|invalid| invalid.to_string())? {
            Row::Record(record) if record.moment.is_some() => tally.add_record(&record, None),
            _ => return Err("only the moments of a review show weaknesses".to_owned()),
        }
    }
    let weaknesses = tally.weaknesses().into_iter().map(|it| {
        json!({"motif": it.theme.key(), "missed": it.missed, "allowed": it.allowed, "cost": it.cost, "weight": it.weight()})
    });
    Ok(weaknesses.collect::<Value>().to_string())
}

/// Each theme with its key, in the order of the registry.
#[wasm_bindgen]
pub fn themes() -> String {
    tactica::themes().map(|theme| json!([theme.key(), entry(theme)])).collect::<Value>().to_string()
}

/// The English of every message.
#[wasm_bindgen]
pub fn catalogue() -> String {
    tactica_formats::catalogue()
}

fn entry(theme: &Theme) -> Value {
    let class = match theme.class() {
        Class::Motif => "motif",
        Class::Pattern => "pattern",
        _ => "convention",
    };
    let mut entry = json!({
        "name": theme.name(),
        "definition": theme.definition(),
        "class": class,
        "needsScores": theme.needs_scores(),
    });
    if let Some(example) = theme.example() {
        entry["example"] = json!({"fen": example.fen, "moves": example.moves, "source": example.source});
    }
    entry
}
