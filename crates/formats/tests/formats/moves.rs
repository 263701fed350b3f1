//! The moves in a cell or a string, and their piece letters.

use serde_json::json;
use tactica_formats::InputRecord;

use crate::*;

const FEN: &str = "5r1k/p6p/1p1p3q/4p1N1/3p1nR1/3P4/PPP4P/6RK w - - 0 31";
const SOLUTION: &str = "Nf7+ Rxf7 Rg8#";

fn row(moves: &str) -> String {
    json!({"fen": FEN, "moves": moves}).to_string()
}

#[test]
fn a_solution_is_read_as_a_book_or_a_program_prints_it() {
    for moves in [
        "Nf7+|Rxf7|Rg8#",
        "g5f7;f8f7;g4g8;",
        "Nf7+,Rxf7,Rg8#",
        "Nf7+ → Rxf7 → Rg8#",
        "['g5f7', 'f8f7', 'g4g8']",
        "[\"g5f7\",\"f8f7\",\"g4g8\"]",
        "31.Nf7+!N Rxf7\n32.Rg8# 1:0",
        "{ White wins } 31. Nf7+ $1 $300 (31. Rxf4 Rxf4 (31... exf4)) [31. h3] Rxf7□ 32. Rg8#",
    ] {
        assert_eq!(readings("a.jsonl", row(moves)), [SOLUTION], "{moves}");
        assert!(records("a.jsonl", row(moves))[0]["note"].is_null(), "{moves}");
    }
    assert!(
        records("a.jsonl", row("Nf7+ (Nf9) Rxf7 Rg8#"))[0]["note"]
            .as_str()
            .unwrap()
            .starts_with("a variation")
    );
}

#[test]
fn nothing_in_a_cell_is_passed_over() {
    for (moves, expected) in [
        ("g5f7 0000 g4g8", "1: ply 2 (Black to move): \"0000\" is a null move"),
        ("Nf7+,0000", "1: ply 2 (Black to move): \"0000\" is a null move"),
        ("Nf7+\n(Rg8+ Rxf7", "1: a variation opens with ( and is never closed"),
        ("Nf7+ { Rxf7", "1: a comment opens with { and is never closed"),
        ("Nf7+; wins", "1: ply 2 (Black to move): \"wins\" is not a move"),
    ] {
        assert_reads("a.jsonl", row(moves), &[expected]);
    }
}

fn in_each_format(moves: &str) -> [(&'static str, String); 5] {
    [
        ("a.jsonl", row(moves)),
        ("a.csv", format!("FEN,Moves\n{FEN},{moves}")),
        ("a.csv", format!("{FEN},{}", moves.replace(' ', ","))),
        ("a.epd", format!("{FEN} pv {moves};")),
        ("a.pgn", format!("[FEN \"{FEN}\"]\n{moves} *")),
    ]
}

#[test]
fn foreign_letters_name_the_flag_that_reads_them() {
    for (code, moves) in [("de", "Sf7+ Txf7 Tg8#"), ("es", "Cf7+ Txf7 Tg8#"), ("ru", "Кf7+ Л:f7 Лg8#")] {
        let mut options = ReadOptions::default();
        options.letters = code.parse().unwrap();
        for (name, text) in in_each_format(moves) {
            assert!(readings(name, &text)[0].ends_with(&format!("as in --letters {code}")), "{text}");
            assert_eq!(readings_with(name, &text, &options), [SOLUTION], "{text}");
            assert_reads("again", convert_with(name, &text, &options, OutputFormat::Pgn), &[SOLUTION]);
        }
        assert_eq!(InputRecord::parse_in(options.letters, "a", FEN, moves, true).line().unwrap().len(), 2);
    }
    // The French king has the English rook's letter, so the first fault is not the foreign letter.
    let french = readings("a.csv", format!("FEN,Moves\n{LADDER},Re2 Rg8 Db8#"));
    assert!(french[0].contains("\"Re2\" is not legal") && french[0].contains("--letters"), "{french:?}");
}
