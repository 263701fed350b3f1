//! Reads lines that someone else has labelled.

use std::fs::File;
use std::io::{BufRead, BufReader, Read};
use std::path::Path;

use anyhow::{Context, Result};
use serde::Deserialize;
use tactica::Line;

/// A line with the themes that its source gives it.
pub struct Labelled {
    pub id: String,
    pub line: Line,
    pub labels: Vec<String>,
    pub rating: Option<f64>,
}

#[derive(Deserialize)]
#[serde(rename_all = "PascalCase")]
struct LichessRow {
    puzzle_id: String,
    #[serde(rename = "FEN")]
    fen: String,
    moves: String,
    themes: String,
    #[serde(default, deserialize_with = "csv::invalid_option")]
    rating: Option<f64>,
}

#[derive(Deserialize)]
struct BookRow {
    id: String,
    fen: String,
    moves: Vec<String>,
    label: String,
}

/// Whether the file is a book: JSON Lines with one `label` a line. Anything else is Lichess's CSV.
pub fn is_book(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension == "jsonl")
}

pub fn read(path: &Path) -> Result<Box<dyn Iterator<Item = Result<Labelled>>>> {
    let file = File::open(path).with_context(|| format!("cannot open {}", path.display()))?;
    if is_book(path) {
        return Ok(Box::new(BufReader::new(file).lines().map(|text| {
            let row: BookRow = serde_json::from_str(&text?)?;
            Ok(Labelled {
                line: Line::parse(&row.fen, &row.moves.join(" "))?,
                id: row.id,
                labels: vec![row.label],
                rating: None,
            })
        })));
    }
    let is_packed = path.extension().is_some_and(|extension| extension == "zst");
    let bytes: Box<dyn Read> = if is_packed { Box::new(zstd::Decoder::new(file)?) } else { Box::new(file) };
    Ok(Box::new(csv::Reader::from_reader(bytes).into_deserialize().map(|row| {
        let row: LichessRow = row?;
        let labels = row.themes.split_whitespace().map(str::to_owned).collect();
        Ok(Labelled {
            line: Line::parse_with_setup(&row.fen, &row.moves)?,
            id: row.puzzle_id,
            labels,
            rating: row.rating,
        })
    })))
}

/// A line on one row: its FEN and its moves in SAN, with any continuation in brackets.
pub fn written(line: &Line, given: usize) -> String {
    let moves = |plies: std::ops::Range<usize>| {
        plies.map(|ply| line.san(ply).to_string()).collect::<Vec<_>>().join(" ")
    };
    let added = if given < line.len() { format!(" [{}]", moves(given..line.len())) } else { String::new() };
    format!("{}  {}{added}", line.fen(0), moves(0..given))
}
