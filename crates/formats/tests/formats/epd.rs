use serde_json::json;

use crate::*;

const BOARD: &str = "5k2/1QR5/8/8/8/8/8/3K4 w - -";

#[test]
fn the_line_is_the_pv_else_the_first_best_move() {
    let epd = format!(
        "{BOARD} bm Qb8# Qa8#; id \"a; b\";\n{BOARD} bm Qa8#; pv Qb8#\n{BOARD} bm #1; PV: b7b8;\n# a remark\n{BOARD} 3 40 bm Qb8#;"
    );
    assert_reads("suite", &epd, &["Qb8#"; 4]);
    let records = records("suite", &epd);
    assert_eq!((&records[0]["id"], &records[0]["source"]), (&json!("a; b"), &json!({"bm": "Qb8# Qa8#"})));
    assert_eq!((&records[1]["id"], &records[3]["fen"]), (&json!("suite:2"), &json!(format!("{BOARD} 3 40"))));
}

#[test]
fn the_counters_may_be_operations() {
    assert_eq!(
        records("a.epd", format!("{BOARD} hmvc 3; fmvn 40; bm Qb8#;"))[0]["fen"],
        format!("{BOARD} 3 40")
    );
}

#[test]
fn each_fault_is_named() {
    let epd = format!(
        "{BOARD} am Qb8#;\n{BOARD} id \"open; bm Qb8#;\n{BOARD} 1. Qb8#\n{BOARD} pv Qb8#; pv Qa8#;\nnot a position at all !"
    );
    let expected = [
        "1: there are no moves",
        "2: a string in",
        "3: \"1. Qb8#\" is not an EPD operation",
        "4: \"pv\" is given more",
        "5: bad FEN",
    ];
    assert_reads("a.epd", epd, &expected);
}

#[test]
fn a_string_may_hold_escaped_quotes() {
    let epd =
        format!("{BOARD} id \"a \\\"b; c\\\" \\\"\"; bm Qb8#;\n{BOARD} id \"C:\\\"; bm Qb8#; c0 \"d\";");
    assert_reads("a.epd", &epd, &["Qb8#"; 2]);
    let records = records("a.epd", epd);
    assert_eq!([&records[0]["id"], &records[1]["id"]], ["a \"b; c\" \"", "C:\\"]);
}

#[test]
fn ce_is_the_score_of_the_side_to_move() {
    let epd = format!("{BOARD} ce +350; pv Ke2 Kg8;");
    let record = &records("a.epd", &epd)[0];
    assert_eq!((&record["cp"], &record["source"]["ce"]), (&json!(350), &json!("+350")));
    let mut options = ReadOptions::default();
    options.setup_move = Some(true);
    assert_eq!(objects(&convert_with("a.epd", &epd, &options, OutputFormat::Jsonl))[0]["cp"], -350);
}
