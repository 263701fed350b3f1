//! What the last release wrote must open whole.

use serde_json::json;
use tactica_formats::Game;

use crate::*;

fn released(name: &str) -> String {
    let (_, bytes) = files("released").into_iter().find(|(own, _)| own == name).unwrap();
    String::from_utf8(bytes).unwrap()
}

/// What a record says of its line, whatever labels it gets today.
fn line_of(record: &Value) -> Value {
    json!(["id", "fen", "setup", "moves", "san", "cp"].map(|key| &record[key]))
}

#[test]
fn tagged_and_reviewed_lines_come_back_from_each_format() {
    for (stem, formats) in [("tagged", &["jsonl", "csv", "pgn"][..]), ("reviewed", &["jsonl", "csv"])] {
        let stored = objects(&released(&format!("{stem}.jsonl")));
        for format in formats {
            let name = format!("{stem}.{format}");
            // PGN leaves a bad record out.
            let expected = stored.iter().filter(|record| *format != "pgn" || record["error"].is_null());
            let read = records(&name, released(&name));
            assert_eq!(
                Vec::from_iter(read.iter().map(line_of)),
                Vec::from_iter(expected.map(line_of)),
                "{name}"
            );
        }
    }
}

#[test]
fn their_other_fields_and_their_errors_come_back_too() {
    for name in ["tagged.jsonl", "tagged.csv", "tagged.pgn"] {
        assert_eq!(records(name, released(name))[0]["source"]["Book"], "Légal, \"1750\"", "{name}");
    }
    let stored = released("tagged.jsonl");
    assert_eq!(records("a.jsonl", &stored).last(), objects(&stored).last());
    let moment = &records("a.jsonl", released("reviewed.jsonl"))[0]["source"];
    assert_eq!(json!([moment["Event"], moment["outcome"]]), json!(["A missed mate", "missed"]));
    assert_eq!(records("a.csv", released("reviewed.csv"))[0]["source"]["Outcome"], "missed");
}

#[test]
fn a_sheet_that_kept_its_columns_comes_back() {
    let sheet = released("sheet.csv");
    assert_reads("sheet.csv", &sheet, &["Nc7+ Kd7 Nxa8", "e8=N+ Kf8 Nxc7"]);
    assert_eq!(records("sheet.csv", &sheet)[0]["source"], json!({"Remark": "=1+1; two"}));
}

#[test]
fn reviewed_games_come_back_with_their_scores_and_variations() {
    let (pgn, mut seen) = (released("reviewed.pgn"), Vec::new());
    let count = |game: Game| {
        let moves = game.main_line().moves();
        let scores = moves.iter().filter_map(|written| written.eval()).count();
        let variations: usize = moves.iter().map(|written| written.variations().len()).sum();
        (game.replay().unwrap().len(), scores, variations)
    };
    for batch in Input::from_reader("reviewed.pgn", pgn.as_bytes(), &ReadOptions::default()).unwrap() {
        seen.extend(batch.games().map(|(_, game)| count(game.unwrap())));
    }
    assert_eq!(seen, [(4, 4, 1), (13, 0, 0)]);
}
