use serde_json::json;
use tactica_formats::{Record, schema};

use crate::*;

fn cells(sheet: &str) -> Vec<Vec<String>> {
    let mut reader = ::csv::ReaderBuilder::new().has_headers(false).from_reader(sheet.as_bytes());
    reader.records().map(|row| row.unwrap().iter().map(str::to_owned).collect()).collect()
}

#[test]
fn csv_keeps_the_columns_and_replaces_ours() {
    let once = convert("a.csv", LICHESS_ROW, OutputFormat::Csv);
    assert!(
        once.starts_with(&format!("{LICHESS_HEADER},TacticaHeadline,TacticaThemes\n{LICHESS_ROW},mate,mate"))
    );
    assert_eq!(convert("a.csv", once.replace(",mate,mate", ",stale,labels"), OutputFormat::Csv), once);
}

#[test]
fn no_cell_is_a_formula_and_numbers_stay_numbers() {
    let sheet = format!("FEN,Moves,=A,B,C,D,E\n{LADDER},Qb8#,=1+1,\"@SUM(A1)\", +cmd,-5.5,-2+3\n");
    let written = convert("a.csv", &sheet, OutputFormat::Csv);
    assert_eq!(cells(&written)[0][2], "'=A");
    assert_eq!(cells(&written)[1][2..7], ["'=1+1", "'@SUM(A1)", "' +cmd", "-5.5", "'-2+3"]);
    assert_eq!(records("a.csv", written), records("a.csv", sheet));
}

#[test]
fn a_bad_row_keeps_its_place_in_csv() {
    let written =
        convert("a.csv", format!("FEN,Moves\n{LADDER},Qb9\n{LADDER},Qb8#,more\n"), OutputFormat::Csv);
    assert_eq!(cells(&written)[1..], [[LADDER, "Qb9", "", ""], [&format!("{LADDER},Qb8#,more"), "", "", ""]]);
}

#[test]
fn a_flag_about_the_first_move_is_not_needed_to_read_the_output() {
    let mut options = ReadOptions::default();
    options.setup_move = Some(true);
    let sheet = "FEN,Moves\n6k1/1QR5/8/8/8/8/8/3K4 b - -,Kf8 Qb8#\n";
    for to in [OutputFormat::Csv, OutputFormat::Pgn, OutputFormat::Jsonl] {
        assert_reads("again", convert_with("a.csv", sheet, &options, to), &["Qb8#"]);
    }
}

#[test]
fn pgn_keeps_what_was_written_and_adds_our_comment_once() {
    let game = format!(
        "[White \"A\"]\n[FEN \"{LADDER}\"]\n\n{{ Find it }} 1. b7-b8!! {{ Yes }} (1. -- Kg8) (1. Ke2?) 1-0\n"
    );
    let once = convert("a.pgn", game, OutputFormat::Pgn);
    let flat = once.replace('\n', " ");
    assert!(flat.starts_with("[White \"A\"] [SetUp \"1\"] [FEN "));
    assert!(flat.contains("{ Find it } 1. Qb8# $3 { Yes } { Tactica: Checkmate. "), "{flat}");
    assert!(
        flat.contains("[%csl Yb8,Yf8] [%cal Bb8f8] }") && flat.ends_with("( 1. -- Kg8 ) ( 1. Ke2 $2 ) 1-0  "),
        "{flat}"
    );
    assert_eq!(convert("b.pgn", &once, OutputFormat::Pgn), once);
}

#[test]
fn a_users_text_cannot_break_out_of_pgn_or_command_a_terminal() {
    let line = json!({"id": "\"]\n[FEN \"x\u{1b}[2J", "fen": LADDER, "moves": "Qb8#", "a b]": "}\n\n1. e4"})
        .to_string();
    let again = &records("b.pgn", convert("a.jsonl", &line, OutputFormat::Pgn))[..];
    assert!(
        matches!(again, [only] if only["san"] == json!(["Qb8#"]) && only["source"]["a_b_"] == "}  1. e4")
    );
    assert!(!convert("a.jsonl", &line, OutputFormat::Text).contains('\u{1b}'));
}

#[test]
fn the_schema_describes_every_key_of_every_themes_example() {
    let schema: Value = serde_json::from_str(&schema()).unwrap();
    let check = |object: &Value, definition: &str| {
        let (object, definition) = (object.as_object().unwrap(), &schema["$defs"][definition]);
        object.keys().for_each(|key| assert!(definition["properties"].get(key).is_some(), "{key}"));
        definition["required"]
            .as_array()
            .unwrap()
            .iter()
            .for_each(|key| assert!(object.contains_key(key.as_str().unwrap())));
    };
    for example in tactica::themes().filter_map(|theme| theme.example()) {
        let (record, mut out) =
            (Record::parse("a", example.fen, example.moves, false).with_cp(Some(300)), Vec::new());
        let verdict = tactica::Tagger::new()
            .play_out(true)
            .explain(true)
            .tag_with(record.line().unwrap(), &record.hints());
        Writer::new(OutputFormat::Jsonl).explain(true).write(&record, &verdict, &mut out);
        let object: Value = serde_json::from_slice(&out).unwrap();
        check(&object, "tagged");
        object["motifs"].as_array().unwrap().iter().for_each(|finding| check(finding, "finding"));
        for step in object["steps"].as_array().unwrap() {
            check(step, "step");
            step["messages"].as_array().unwrap().iter().for_each(|message| check(message, "message"));
            step["variations"].as_array().into_iter().flatten().for_each(|shown| check(shown, "variation"));
        }
        let known = schema["$defs"]["theme"]["enum"].as_array().unwrap();
        assert!(object["themes"].as_array().unwrap().iter().all(|theme| known.contains(theme)));
    }
}

#[test]
fn a_control_byte_in_a_header_does_not_make_the_output_look_binary() {
    let written =
        convert("a.csv", format!("sep=;\n\0 Name;Fen;Solution\nx;{LADDER};Qb8#\n"), OutputFormat::Csv);
    assert_reads("b.csv", written, &["Qb8#"]);
}

#[test]
fn no_line_of_a_comment_is_written_so_that_it_starts_a_game() {
    let game = format!("[FEN \"{LADDER}\"]\n\n1. Qb8# {{ see\n\0\n\0[Event \"x\"]\nthere }} *\n");
    assert_reads("b.pgn", convert("a.pgn", game, OutputFormat::Pgn), &["Qb8#"]);
}
