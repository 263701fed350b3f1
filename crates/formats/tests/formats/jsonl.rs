use serde_json::json;

use crate::*;

#[test]
fn other_keys_are_kept_as_they_came() {
    let line = format!(
        r#"{{"ID": 7, "Fen": "{LADDER}", "moves": ["Qb8#"], "big": 12345678901234567890123, "themes": ["x"], "né": "\"é"}}"#
    );
    let written = convert("a", line, OutputFormat::Jsonl);
    assert!(written.starts_with(r#"{"id":"7","#));
    assert!(
        written
            .ends_with("\"source\":{\"big\":12345678901234567890123,\"themes\":[\"x\"],\"né\":\"\\\"é\"}}\n")
    );
}

#[test]
fn a_lichess_row_as_an_object_starts_with_the_set_up_move() {
    let row: serde_json::Map<_, _> = LICHESS_HEADER
        .split(',')
        .zip(LICHESS_ROW.split(','))
        .map(|(name, cell)| (name.into(), cell.into()))
        .collect();
    assert_eq!(records("a.jsonl", Value::from(row).to_string()), records("a.csv", LICHESS_ROW));
}

#[test]
fn each_fault_is_named() {
    let with = |more: &str| format!(r#"{{"fen": "{LADDER}", {more}}}"#);
    let lines = [
        with(r#""moves": 5"#),
        with(r#""moves": "Qb8#"}, "setup": true"#),
        with(r#""moves": "Qb8#", "moves": "Qa8#""#),
        with(r#""moves": "Qb8#", "setup": "Kf8""#),
        with(r#""moves": "Qb8#", "setup": {"fen": "6k1/1QR5/8/8/8/8/8/3K4 b - -", "move": "Kh8"}"#),
        with(r#""moves": "Qb8#", "setup": {"fen": "6k1/1QR5/8/8/8/8/8/3K4 b - -", "move": "Kf7"}"#),
        with(r#""moves": "Qb8#", "variant": "atomic""#),
        with(r#""moves": null"#),
        r#"{"moves": "Qb8#"}"#.to_owned(),
        "17".to_owned(),
        with(
            r#""moves": "Qb8#", "setup": {"fen": "6k1/1QR5/8/8/8/8/8/3K4 b - -", "move": "Kf8"}, "cp": 350.0"#,
        ),
    ];
    let expected = [
        "1: \"moves\" must be a string or an array",
        "2: not a JSON object: trailing characters",
        "3: \"moves\" is given more than once",
        "4: \"setup\" must be true, false or an object",
        "5: the set-up move does not lead",
        "6: the set-up move \"Kf7\" is not legal",
        "7: the variant is \"atomic\"",
        "8: there are no moves",
        "9: there is no FEN",
        "10: not a JSON object",
        "Qb8#",
    ];
    assert_reads("a.jsonl", lines.join("\n"), &expected);
}

#[test]
fn our_own_output_gives_the_same_bytes_errors_included() {
    let lines = [
        json!({"fen": LADDER, "moves": "Qb8#", "cp": 900, "source": "a book", "page": [1, 2]}),
        json!({"id": "x"}),
    ];
    let once = convert("a.jsonl", format!("{}\n{}\n", lines[0], lines[1]), OutputFormat::Jsonl);
    assert_eq!(objects(&once)[0]["cp"], 900);
    assert_eq!(convert("b.jsonl", &once, OutputFormat::Jsonl), once);
}
