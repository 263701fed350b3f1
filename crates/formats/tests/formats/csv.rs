use serde_json::json;
use tactica_formats::ReadOptions;

use crate::*;

const SOLUTION: &str = "Nf7+ Rxf7 Rg8#";

#[test]
fn a_lichess_row_starts_with_the_set_up_move_and_keeps_its_other_columns() {
    let record = &records("a.csv", format!("{LICHESS_HEADER}\n{LICHESS_ROW}\n"))[0];
    assert_eq!((&record["id"], &record["setup"]["move"]), (&json!("06k0H"), &json!("b7b6")));
    assert_eq!(record["moves"], json!(["g5f7", "f8f7", "g4g8"]));
    assert_eq!(
        (&record["source"]["Popularity"], &record["source"]["Themes"]),
        (&json!("-12"), &json!("mate short"))
    );
}

#[test]
fn the_database_reads_alike_however_it_was_saved() {
    let clean = format!("{LICHESS_HEADER}\n{LICHESS_ROW}\n");
    let quoted = |row: &str| format!("\"{}\"", row.replace(',', "\",\""));
    let reversed = |row: &str| row.rsplit(',').collect::<Vec<_>>().join(",");
    for saved in [
        clean.replace(',', ";"),
        clean.replace(',', "\t"),
        clean.replace(',', " , "),
        clean.replace('\n', "\r\n"),
        clean.replace('\n', "\r"),
        format!("\u{feff}sep=,\nMy puzzles,,,\n,,,\n\n{clean},,,,,,,,,\n\n"),
        format!("{}\n{LICHESS_ROW}", LICHESS_HEADER.to_uppercase()),
        format!("{}\n{}\n", quoted(LICHESS_HEADER), quoted(LICHESS_ROW)),
        format!("{}\n{}\n", reversed(LICHESS_HEADER), reversed(LICHESS_ROW)),
        format!("{LICHESS_HEADER}\n\u{feff}{clean}"),
        LICHESS_ROW.to_owned(),
        format!("puzzles.csv:{LICHESS_ROW}"),
        LICHESS_ROW.replace("1500", "n/a"),
        LICHESS_ROW.replace("mate short", "\"mate\nshort\""),
        LICHESS_ROW.split(',').take(3).collect::<Vec<_>>().join(","),
    ] {
        assert_eq!(readings("sheet", &saved), [SOLUTION], "{saved}");
    }
}

#[test]
fn a_sheet_of_ones_own_has_no_set_up_move_with_or_without_a_header() {
    assert_reads("a.csv", format!("Topic,Position,Solution\nmates,{LADDER},1. Qb8#\n"), &["Qb8#"]);
    assert_reads("a.csv", format!("{LADDER};easy;Qb8#\n"), &["Qb8#"]);
}

#[test]
fn a_first_row_with_no_fen_is_not_taken_for_a_title() {
    assert_reads(
        "a.csv",
        format!("My mates\nfirst,,Qb8#\nsecond,{LADDER},Qb8#\n"),
        &["2: there is no FEN", "Qb8#"],
    );
}

#[test]
fn columns_that_cannot_be_told_are_named_by_flags() {
    let sheet = format!("Nr;Stellung;Züge\n7;{LADDER};Qb8#\n");
    assert_eq!(
        refusal("a.csv", &sheet),
        "a.csv: line 1: cannot tell which column holds the moves; name one of \"Nr\", \"Stellung\", \"Züge\" with --moves-column"
    );
    let mut options = ReadOptions::default();
    (options.moves_column, options.id_column) = (Some("ZÜGE".into()), Some("1".into()));
    let record = &objects(&convert_with("a.csv", &sheet, &options, OutputFormat::Jsonl))[0];
    assert_eq!((&record["id"], &record["san"]), (&json!("7"), &json!(["Qb8#"])));
    assert!(refusal("a.csv", "FEN,Moves,Moves\n").contains("more than one column is named \"moves\""));
    assert!(refusal("a.csv", "a,b\n1,2\n").contains("--fen-column"));
}

#[test]
fn an_unclosed_quote_loses_only_its_row() {
    let sheet = format!(
        "FEN,Moves,Note\n{LADDER},Qb8#,\"open\n{LADDER},Qb8#,plain\n{LADDER},Qb8#,\"two\nlines\"\n{LADDER},Qb9,\n"
    );
    assert_reads("a.csv", sheet, &["2: a quoted cell is not closed", "Qb8#", "Qb8#", "6: ply 1"]);
}

#[test]
fn a_row_of_the_wrong_width_is_not_read_as_a_shorter_line() {
    let cut = &LICHESS_ROW[..LICHESS_ROW.find(" f8f7").unwrap()];
    assert_reads("a.csv", format!("{LICHESS_HEADER}\n{cut}"), &["2: the row stops after 3 of its 10 cells"]);
    assert_reads(
        "a.csv",
        format!("FEN,Moves\n{LADDER},Qa8+,Kg8\n{LADDER},Qb8#,,\n"),
        &["2: the row has 3 cells", "Qb8#"],
    );
    assert_reads("a.csv", format!("FEN,Moves,Note\n{LADDER},Qb8#\n"), &["Qb8#"]);
}

#[test]
fn a_flag_overrules_the_default_about_the_first_move() {
    let mut options = ReadOptions::default();
    options.setup_move = Some(false);
    assert_eq!(readings_with("a.csv", LICHESS_ROW, &options), [format!("b6 {SOLUTION}")]);
    let record = &objects(&convert_with("a.csv", LICHESS_ROW, &options, OutputFormat::Jsonl))[0];
    assert!(record["note"].as_str().unwrap().ends_with("say --setup-move"));
    assert!(!record["themes"].as_array().unwrap().contains(&json!("mate")));
}
