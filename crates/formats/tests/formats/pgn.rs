use std::fs;
use std::path::Path;

use tactica::Score;
use tactica_formats::{Game, MAX_VARIATION_DEPTH};

use crate::*;

const CLEAN: [&str; 3] = ["b8=N+ Kb6 Rxf1", "Bxa2 Bxa2 O-O#", "dxe6#"];

fn puzzle(movetext: &str) -> String {
    format!("[Event \"x\"]\n[FEN \"{LADDER}\"]\n\n{movetext}\n\n")
}

fn files(folder: &str) -> Vec<(String, Vec<u8>)> {
    let entries =
        fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/files").join(folder)).unwrap();
    let read =
        |entry: fs::DirEntry| (entry.file_name().into_string().unwrap(), fs::read(entry.path()).unwrap());
    entries.map(Result::unwrap).map(read).collect()
}

#[test]
fn every_form_reads_alike_with_or_without_its_extension() {
    assert_eq!(files("forms").len(), 18);
    for (name, bytes) in files("forms") {
        assert_eq!(readings(&name, &bytes), CLEAN, "{name}");
        assert_eq!(readings("stdin", &bytes), CLEAN, "{name} with no name");
    }
}

#[test]
fn a_broken_record_loses_no_other() {
    let causes = [
        ("cut-row.jsonl", "2: not a JSON object"),
        ("german-letters.pgn", "11: move 1 (White to move): \"Lxa2\" has a piece letter that is not English"),
        ("illegal-move.pgn", "11: move 1 (Black to move): \"Bxa3\" is not legal"),
        ("no-king.pgn", "9: bad FEN"),
        ("unclosed-comment.pgn", "11: a comment opens with { and is never closed"),
    ];
    for (name, bytes) in files("broken") {
        assert_reads(
            &name,
            bytes,
            &[CLEAN[0], causes.iter().find(|(file, _)| *file == name).unwrap().1, CLEAN[2]],
        );
    }
}

#[test]
fn games_are_told_apart_however_they_were_joined() {
    let game = puzzle("1. Qb8# 1-0");
    for joined in [
        game.trim().repeat(2),
        game.replace("\n\n", "\n").repeat(2),
        (game.trim().replace('\n', " ") + "\n").repeat(2),
        game.replace("1-0", "").repeat(2),
        format!("; my puzzles\n{{ two of them }}\n{game}{{ the end }}\n% escaped\n{game}\u{1a}"),
        puzzle("{ see\n[Source \"a book\"]\n\n[%cal Gb7b8] } 1. Qb8# ; a { here opens nothing\n*").repeat(2),
    ] {
        assert_eq!(readings("a.pgn", &joined), ["Qb8#"; 2], "{joined}");
    }
    assert_reads("a.pgn", puzzle("") + &game, &["1: there are no moves", "Qb8#"]);
    assert_reads(
        "a.pgn",
        "1. e4 e5 1-0\n1. d4 d5 0-1\n",
        &["1: this is a whole game", "2: this is a whole game"],
    );
}

#[test]
fn no_token_is_passed_over() {
    let deep = |depth| format!("1. Qb8# {}{}", "(1. Qa8# ".repeat(depth), ")".repeat(depth));
    for (movetext, expected) in [
        ("1. Qb8# mate", "4: move 1 (Black to move): \"mate\" is not a move"),
        ("1. -- Kg8", "4: move 1 (White to move): \"--\" is a null move"),
        ("1. Qb8# (1. Qa8#", "4: a variation opens with ( and is never closed"),
        ("1. Qb8# )", "4: \")\" has no meaning"),
        ("1. Qb8# }", "4: \"}\" has no meaning"),
        ("1. Qb8# $999", "4: \"$999\" has no meaning"),
        ("(1. Qa8#) 1. Qb8#", "4: a variation stands before any move"),
        ("1. Ke2 * Kg8", "4: \"Kg8\" comes after the result"),
        ("[Site London]\n1. Qb8#", "4: the tag [Site London] is not of the form"),
        (&deep(MAX_VARIATION_DEPTH), "Qb8#"),
        (&deep(MAX_VARIATION_DEPTH + 1), "4: variations are nested deeper than the limit of 256"),
        (&"Ke1 Kg8 Kd1 Kf8 ".repeat(251), "4: the line is longer than the limit of 1000 plies"),
    ] {
        assert_reads("a.pgn", puzzle(movetext) + &puzzle("Qb8#"), &[expected, "Qb8#"]);
    }
}

#[test]
fn a_broken_variation_is_noted_and_kept_as_a_comment() {
    let game = puzzle("1. Qb8# (1. Ke2 Kg8 2. Db8 { German }) (1. Qh9) *");
    assert!(records("a.pgn", &game)[0]["note"].as_str().unwrap().starts_with("a variation has a move"));
    let written = convert("a.pgn", &game, OutputFormat::Pgn).replace('\n', " ");
    assert!(written.contains("( 1. Ke2 Kg8 { Db8 German } ) { Qh9 } *"), "{written}");
}

#[test]
fn whole_games_and_variants_say_what_to_do() {
    let chess960 = "[Variant \"chess 960\"]\n[FEN \"nnrbkrbq/pppppppp/8/8/8/8/PPPPPPPP/NNRBKRBQ w FCfc - 0 1\"]\n1. g3 *";
    assert!(readings("a.pgn", chess960)[0].contains("`tactica review`"));
    assert_reads(
        "a.pgn",
        "[Event \"?\"]\n[Variant \"Crazyhouse\"]\n1. e4 *",
        &["2: the variant is \"Crazyhouse\""],
    );
}

#[test]
fn tag_values_may_hold_quotes_and_backslashes() {
    let game =
        Game::parse("[A \"a \\\"b\\\" \\\\\"]\n[B \"the \"Immortal\" game\"]\n[C \"C:\\\"]\n*").unwrap();
    assert_eq!(
        game.tags().collect::<Vec<_>>(),
        [("A", "a \"b\" \\"), ("B", "the \"Immortal\" game"), ("C", "C:\\")]
    );
}

#[test]
fn evaluations_and_glyphs_belong_to_the_move_before_them() {
    let game = Game::parse(
        "1. e4! $14 { [%clk 0:05:00] [%eval -0.29,20] } e5 +- { [%eval #-3] } 2. b8(Q) { [%eval nan] }",
    )
    .unwrap();
    let seen: Vec<_> = game
        .main_line()
        .moves()
        .iter()
        .map(|written| (written.token(), written.nags(), written.eval()))
        .collect();
    assert_eq!(
        seen,
        [
            ("e4", &[1, 14][..], Some(Score::Centipawns(-29))),
            ("e5", &[18], Some(Score::Mated(3))),
            ("b8(Q)", &[], None)
        ]
    );
}

#[test]
fn a_repeated_tag_does_not_split_a_game_and_a_second_fen_is_never_ignored() {
    let game = format!("[Annotator \"a\"]\n[FEN \"{LADDER}\"]\n[Annotator \"b\"]\n\n1. Qb8# *\n");
    assert_reads("a.pgn", &game, &["Qb8#"]);
    assert_reads("b.pgn", convert("a.pgn", &game, OutputFormat::Pgn), &["Qb8#"]);
    assert_reads(
        "a.pgn",
        format!("[FEN \"{LADDER}\"] [FEN \"8\"] Qb8#"),
        &["1: \"FEN\" is given more than once"],
    );
}
