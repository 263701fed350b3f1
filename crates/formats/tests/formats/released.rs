//! What each release wrote must open whole.

use serde_json::json;
use tactica_formats::PgnGame;
use tactica_record::{Judgement, Row, Threats};

use crate::*;

const RELEASES: [&str; 2] = ["c8a51c0", "5889b0c"];

/// The releases that have `judge`, `threats` and `puzzles`.
const COACHING: &[&str] = RELEASES.split_at(1).1;

fn released(release: &str, name: &str) -> String {
    let (_, bytes) = files(&format!("released/{release}")).into_iter().find(|(own, _)| own == name).unwrap();
    String::from_utf8(bytes).unwrap()
}

/// What a record says of its line, whatever labels it gets today.
fn line_of(record: &Value) -> Value {
    json!(["id", "fen", "setup", "moves", "san", "cp"].map(|key| &record[key]))
}

/// Each file of this stem, tagged afresh, has the lines of its JSON Lines.
fn assert_lines_come_back(release: &str, stem: &str, formats: &[&str]) {
    let stored = objects(&released(release, &format!("{stem}.jsonl")));
    for format in formats {
        let name = format!("{stem}.{format}");
        // PGN leaves a bad record out.
        let expected = stored.iter().filter(|record| *format != "pgn" || record["error"].is_null());
        let read = records(&name, released(release, &name));
        assert_eq!(
            Vec::from_iter(read.iter().map(line_of)),
            Vec::from_iter(expected.map(line_of)),
            "{release}/{name}"
        );
    }
}

#[test]
fn lines_come_back_from_each_format() {
    for release in RELEASES {
        assert_lines_come_back(release, "tagged", &["jsonl", "csv", "pgn"]);
        assert_lines_come_back(release, "reviewed", &["jsonl", "csv"]);
    }
    for release in COACHING {
        assert_lines_come_back(release, "puzzles", &["jsonl", "csv", "pgn"]);
        for stem in ["played-out", "changed", "allowed", "homework"] {
            assert_lines_come_back(release, stem, &["jsonl"]);
        }
    }
}

#[test]
fn records_moments_verdicts_and_threats_keep_every_key() {
    for release in RELEASES {
        for (name, bytes) in files(&format!("released/{release}")) {
            let Some(stem) = name.strip_suffix(".jsonl") else { continue };
            let text = String::from_utf8(bytes).unwrap();
            let written_again = |line: &str| match stem {
                "judged" => json!(serde_json::from_str::<Judgement>(line).unwrap()),
                "threats" => json!(serde_json::from_str::<Threats>(line).unwrap()),
                _ => json!(line.parse::<Row>().unwrap()),
            };
            assert!(!text.is_empty(), "{release}/{name}");
            assert_eq!(Vec::from_iter(text.lines().map(written_again)), objects(&text), "{release}/{name}");
        }
    }
}

#[test]
fn their_other_fields_and_their_errors_come_back_too() {
    for release in RELEASES {
        let first_source = |name| records(name, released(release, name))[0]["source"].clone();
        for name in ["tagged.jsonl", "tagged.csv", "tagged.pgn"] {
            assert_eq!(first_source(name)["Book"], "Légal, \"1750\"", "{release}/{name}");
        }
        let stored = released(release, "tagged.jsonl");
        assert_eq!(records("a.jsonl", &stored).last(), objects(&stored).last());
        let moment = first_source("reviewed.jsonl");
        assert_eq!(json!([moment["Event"], moment["outcome"]]), json!(["A missed mate", "missed"]));
        assert_eq!(first_source("reviewed.csv")["Outcome"], "missed");
    }
}

#[test]
fn a_sheet_that_kept_its_columns_comes_back() {
    for release in RELEASES {
        let sheet = released(release, "sheet.csv");
        assert_reads("sheet.csv", &sheet, &["Nc7+ Kd7 Nxa8", "e8=N+ Kf8 Nxc7"]);
        assert_eq!(records("sheet.csv", &sheet)[0]["source"], json!({"Remark": "=1+1; two"}));
    }
}

#[test]
fn the_chapters_of_verdicts_and_threats_come_back() {
    for release in COACHING {
        let (judged, threats) = (released(release, "judged.pgn"), released(release, "threats.pgn"));
        assert_reads("judged.pgn", judged, &["Rb2 Rd8#", "Nc7+ Kd7 Nxa8", "Nf6 Qxf7#"]);
        assert_reads("threats.pgn", threats, &["Rd8#", "Nc7+ Kd7 Nxa8", "Rxa2 f3 Rxb2", "Qxf7#"]);
    }
}

#[test]
fn reviewed_games_come_back_with_their_scores_and_variations() {
    let count = |game: PgnGame| {
        let moves = game.main_line().moves();
        let scores = moves.iter().filter_map(|written| written.eval()).count();
        let variations: usize = moves.iter().map(|written| written.variations().len()).sum();
        (game.replay().unwrap().len(), scores, variations)
    };
    for release in RELEASES {
        let (pgn, mut seen) = (released(release, "reviewed.pgn"), Vec::new());
        for batch in Input::from_reader("reviewed.pgn", pgn.as_bytes(), &ReadOptions::default()).unwrap() {
            seen.extend(batch.games().map(|(_, game)| count(game.unwrap())));
        }
        assert_eq!(seen, [(4, 4, 1), (13, 0, 0)], "{release}");
    }
}
