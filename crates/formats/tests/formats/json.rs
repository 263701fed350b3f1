//! JSON as APIs and programs write it: arrays, indented objects and lists inside an answer.

use serde_json::json;
use tactica_formats::MAX_RECORD_BYTES;

use crate::*;

fn row() -> Value {
    json!({"fen": LADDER, "moves": ["Qb8#"], "note": "}{ ] \" \\", "tags": [{"a": 1}]})
}

#[test]
fn objects_are_read_however_they_are_laid_out() {
    let (row, pretty) = (row(), |value: Value| serde_json::to_string_pretty(&value).unwrap());
    for text in [
        format!("{row}{row}"),
        format!("{row}\u{feff}{row}"),
        format!("{row},\n{row},\n"),
        format!("[\n{row},\n{row}\n]\n"),
        json!([row, row]).to_string(),
        pretty(json!([row, row])),
        pretty(row.clone()).repeat(2),
        pretty(json!({"glicko": {}, "puzzles": [row, row], "rounds": [{}]})),
        json!({"puzzles": [row]}).to_string().repeat(2),
        json!([{"puzzles": [row]}, {"puzzles": []}, {"puzzles": [row]}]).to_string(),
    ] {
        let records = records("stdin", &text);
        assert_eq!(records.len(), 2, "{text}");
        assert!(
            records
                .iter()
                .all(|record| record["san"] == row["moves"] && record["source"]["tags"] == row["tags"])
        );
        assert_ne!(records[0]["id"], records[1]["id"], "{text}");
    }
    assert_reads("a.json", "[]", &[]);
}

#[test]
fn a_document_may_be_longer_than_a_record() {
    let mut row = row();
    row["note"] = "x".repeat(MAX_RECORD_BYTES / 4).into();
    assert_reads("stdin", json!({"puzzles": vec![row; 6]}).to_string(), &["Qb8#"; 6]);
}

#[test]
fn a_fault_in_an_array_loses_no_other_record() {
    let row = row();
    assert_reads(
        "a.json",
        format!("[{row}, 7, \"a,]\", {row}]"),
        &["Qb8#", "1: not a JSON", "1: not a JSON", "Qb8#"],
    );
    assert_reads(
        "a.json",
        format!("[\n{row},\n{{\"fen\": \"5k\n{row}\n]"),
        &["Qb8#", "3: not a JSON", "Qb8#"],
    );
    assert_reads(
        "a.json",
        format!("[{row}, {row}"),
        &["Qb8#", "Qb8#", "1: the file is cut off or damaged here, after 2"],
    );
    let excess = json!({"note": "]".repeat(MAX_RECORD_BYTES * 2)});
    assert_reads(
        "a.json",
        json!([row, excess, row]).to_string(),
        &["Qb8#", "1: the record is longer", "Qb8#"],
    );
}

#[test]
fn the_puzzles_of_each_api_start_with_the_solvers_move() {
    assert_eq!(files("apis").len(), 4);
    for (name, bytes) in files("apis") {
        assert_eq!(readings("stdin", &bytes), ["Bxf7+ Ke7 Nd5#"], "{name}");
        let written = convert(&name, &bytes, OutputFormat::Jsonl);
        assert_eq!(readings("again", &written), ["Bxf7+ Ke7 Nd5#"], "{name}");
        let record = &objects(&written)[0];
        if name.starts_with("lichess") {
            assert_eq!((&record["id"], &record["source"]["rating"]), (&json!("Legal"), &json!(1200)));
            let before = "rn1qkbnr/ppp2p1p/3p2p1/4N3/2B1P1b1/2N5/PPPP1PPP/R1BQK2R b KQkq - 0 5";
            assert_eq!(record["setup"], json!({"fen": before, "move": "g4d1"}), "{name}");
        }
    }
    let puzzle =
        |moves: &str| json!({"game": {"pgn": moves}, "puzzle": {"solution": ["d8h4"], "initialPly": 2}});
    let text = ["f3 e5 g4 d5", "f3 e5", "f3 e4 g4"].map(|moves| puzzle(moves).to_string()).join("\n");
    assert_reads(
        "a.jsonl",
        text,
        &["Qh4#", "2: the puzzle's game stops before", "3: in the puzzle's game, ply 2"],
    );
}

#[test]
fn a_game_is_not_taken_for_a_position() {
    for (name, bytes) in files("games") {
        assert_reads(&name, bytes, &["1: this is a whole game"]);
    }
}

#[test]
fn a_lichess_row_is_known_without_its_id() {
    let row = json!({"FEN": "6k1/1QR5/8/8/8/8/8/3K4 b - -", "Moves": "g8f8 b7b8", "NbPlays": 3});
    assert_reads("a.jsonl", row.to_string(), &["Qb8#"]);
}

#[test]
fn a_last_move_is_taken_back() {
    let read = |fen: &str, last: &str, first: &str| {
        let puzzle = json!({"fen": fen, "lastMove": last, "solution": [first]});
        let [nested, flat] =
            [json!({"puzzle": puzzle}), puzzle].map(|object| records("a.json", object.to_string()).remove(0));
        assert_eq!((&nested["setup"], &nested["fen"]), (&flat["setup"], &json!(fen)));
        (nested["setup"]["fen"].as_str().map(str::to_owned), nested["note"].is_string())
    };
    for (fen, last, first, before, is_assumed) in [
        ("5k2/1QR5/8/8/8/8/8/3K4 w - - 1 9", "g8f8", "b7b8", "6k1/1QR5/8/8/8/8/8/3K4 b - - 0 8", false),
        ("5rk1/8/8/8/8/8/8/3K4 w - - 1 9", "e8g8", "d1d2", "4k2r/8/8/8/8/8/8/3K4 b k - 0 8", false),
        ("2kr4/8/8/8/8/8/8/4K3 w - - 1 9", "e8a8", "e1e2", "r3k3/8/8/8/8/8/8/4K3 b q - 0 8", false),
        ("4k3/8/8/3pP3/8/8/8/4K3 w - d6 0 9", "d7d5", "e5d6", "4k3/3p4/8/4P3/8/8/8/4K3 b - - 0 8", false),
        ("N3k3/8/8/8/8/8/7P/4K3 b - - 0 9", "a7a8n", "e8d7", "4k3/P7/8/8/8/8/7P/4K3 w - - 0 9", false),
        ("3r2k1/8/8/8/8/8/8/R2r2K1 w - - 0 9", "d5d1", "a1d1", "3r2k1/8/8/3r4/8/8/8/R2R2K1 b - - 0 8", true),
    ] {
        assert_eq!(read(fen, last, first), (Some(before.to_owned()), is_assumed), "{last}");
    }
    assert_eq!(read(LADDER, "a1a2", "b7b8"), (None, true));
}
