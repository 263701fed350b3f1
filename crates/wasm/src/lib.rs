//! The work behind the npm package, whose TypeScript is in `npm/src`.
//!
//! Records cross into JavaScript as the JSON that the command writes, so the two cannot drift apart. A refusal
//! is thrown as a plain string.

mod call;
mod engine;
mod exercises;
mod file;
mod games;
mod line;
mod lines;
mod review;
mod selection;
mod settings;
mod step;
mod stored;

mod uci;

use serde_json::{Value, json};
use tactica::{Class, Theme};
use wasm_bindgen::prelude::wasm_bindgen;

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
