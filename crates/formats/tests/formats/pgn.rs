use tactica::Score;
use tactica_formats::{MAX_VARIATION_DEPTH, PgnGame};

use crate::*;

const CLEAN: [&str; 3] = ["b8=N+ Kb6 Rxf1", "Bxa2 Bxa2 O-O#", "dxe6#"];

fn puzzle(movetext: &str) -> String {
    format!("[Event \"x\"]\n[FEN \"{LADDER}\"]\n\n{movetext}\n\n")
}

#[test]
fn every_form_reads_alike_with_or_without_its_extension() {
    assert_eq!(files("forms").len(), 29);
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
        ("tags-only-game.pgn", "7: there is neither a FEN tag nor a move"),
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
        ("1. Qb8# $", "4: \"$\" has no meaning"),
        ("1. 0000 Kg8", "4: move 1 (White to move): \"0000\" is a null move"),
        ("1. Ke2 0000 2. Ke3", "4: move 1 (Black to move): \"0000\" is a null move"),
        ("1. Ke2 [Source \"a\"] Kg8", "4: \"[Source \"a\"]\" has no meaning"),
        ("1. Ke2\n[see the diagram]\nKg8", "5: \"[see the diagram]\" has no meaning"),
        ("1. Ke2 Kg8 2. Ke4 1-0", "4: move 2 (White to move): \"Ke4\" is not legal"),
        ("(1. Qa8#) 1. Qb8#", "4: a variation stands before any move"),
        ("1. Ke2 * Kg8", "4: \"Kg8\" comes after the result"),
        ("[Site \"London]\n1. Qb8#", "4: the tag [Site \"London] is not of the form"),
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
    assert!(
        written.contains("( 1. Ke2 Kg8 { 2. Db8 German } ) *") && written.contains("Qb8# { 1. Qh9 }"),
        "{written}"
    );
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
        PgnGame::parse("[A \"a \\\"b\\\" \\\\\"]\n[B \"the \"Immortal\" game\"]\n[C \"C:\\\"]\n*").unwrap();
    assert_eq!(
        game.tags().collect::<Vec<_>>(),
        [("A", "a \"b\" \\"), ("B", "the \"Immortal\" game"), ("C", "C:\\")]
    );
}

#[test]
fn evaluations_and_glyphs_belong_to_the_move_before_them() {
    let game = PgnGame::parse(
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
    let twice = format!("[FEN \"{LADDER}\"] [FEN \"8\"] Qb8#");
    assert_reads("a.pgn", &twice, &["1: there are no moves", "1: bad FEN"]);
    assert_eq!(PgnGame::parse(&twice).unwrap_err().to_string(), "\"FEN\" is given more than once");
}

#[test]
fn a_bad_first_tag_loses_only_its_own_game() {
    for bad in ["[Event \"x]", "[\"x\"]", "[Event]", "Event \"x\"]", "[Event \"x\"", "[[Event \"x\"]"] {
        for ending in ["1. Qb8# 1-0", "1. Qb8#"] {
            let broken = puzzle(ending).replace("[Event \"x\"]", bad);
            assert_reads(
                "a.pgn",
                puzzle(ending) + &broken + &puzzle(ending),
                &["Qb8#", "6: the tag", "Qb8#"],
            );
        }
    }
}

#[test]
fn a_remark_in_brackets_between_games_loses_neither() {
    for remark in ["[forfeit]\n", "[time forfeit]\n\n", "\n[2]\n\n"] {
        let text = format!("{} {remark}{}", puzzle("1. Qb8# 1-0").trim(), puzzle("1. Qb8#"));
        let found = readings("a.pgn", &text);
        assert!(matches!(&found[..], [first, _, last] if first == "Qb8#" && last == first), "{found:?}");
    }
}

#[test]
fn a_game_with_only_tags_lends_none_to_the_next() {
    let whole = format!("[White \"c\"]\n[FEN \"{LADDER}\"]\n\n1. Qb8# *\n");
    for text in [
        format!("[White \"a\"]\n[Black \"b\"]\n\n{whole}"),
        format!("[Black \"b\"]\n[White \"a\"]\n\n[Site \"?\"]\n{whole}"),
        format!("[Black \"b\"]\n[White \"a\"]\n[Event \"?\"]\n{whole}"),
        format!("[Event \"?\"]\n[Black \"b\"]\n[Event \"?\"]\n{whole}"),
    ] {
        let records = records("a.pgn", &text);
        assert_eq!((records.len(), &records[1]["source"]["White"]), (2, &"c".into()), "{text}");
        assert!(records[1]["source"]["Black"].is_null(), "{text}");
    }
    let double_spaced =
        format!("[Site \"?\"]\n[Event \"?\"]\n[Date \"?\"]\n[Date \"?\"]\n{whole}").replace('\n', "\n\n");
    assert_reads("a.pgn", double_spaced, &["Qb8#"]);
}

#[test]
fn results_are_read_as_people_type_them() {
    for (typed, standard) in [
        ("1:0", "1-0"),
        ("1 - 0", "1-0"),
        ("+:-", "1-0"),
        ("0–1.", "0-1"),
        ("-:+", "0-1"),
        ("½ - ½", "1/2-1/2"),
        ("0,5:0,5", "1/2-1/2"),
        ("½", "1/2-1/2"),
        ("-:-", "*"),
    ] {
        let game = puzzle(&format!("1. Qb8# {typed}"));
        assert!(convert("a.pgn", &game, OutputFormat::Pgn).trim_end().ends_with(standard), "{typed}");
        assert_eq!(readings("a.pgn", game.trim().repeat(2)), ["Qb8#"; 2], "{typed}");
    }
    assert_reads("a.pgn", puzzle("1. Ke2 (1. Qb8# 1-0\n) Kg8 *"), &["Ke2 Kg8"]);
    assert_reads("a.pgn", "[FEN \"4k3/8/8/8/8/8/8/4K2R w K -\"]\n1.0-0 Ke7 1.0-0.0", &["O-O Ke7"]);
    let castles = |result: &str, moves: &str| {
        readings("a.pgn", format!("[Result \"{result}\"]\n[FEN \"4k2r/8/8/8/8/8/8/R3K3 w k -\"]\n{moves}"))
    };
    assert_eq!(
        [castles("*", "Ra2 0-0"), castles("0-0", "Ra2 0-0 0-0"), castles("0-0", "Ra2 0-0")],
        [["Ra2 O-O"], ["Ra2 O-O"], ["Ra2"]]
    );
}

#[test]
fn tags_may_have_any_quotes_or_none() {
    let game = PgnGame::parse("[A “x”][B „y“]\n[C 'z']\n[D two words ]\n[E \"half”]\n[F \"l'été [a']\"]\n*")
        .unwrap();
    let values: Vec<_> = game.tags().map(|(_, value)| value).collect();
    assert_eq!(values, ["x", "y", "z", "two words", "half", "l'été [a']"]);
}

#[test]
fn marks_and_glyphs_are_kept() {
    let game = PgnGame::parse("1. e4N e5 TN 2. Nf3!N Nc6⩲ 3. Bb5+- $902 b8N 4. Rb8N b8=NN").unwrap();
    let moves = game.main_line().moves();
    let seen: Vec<_> =
        moves.iter().map(|written| format!("{}{:?}", written.token(), written.nags())).collect();
    assert_eq!(seen.join(" "), "e4[146] e5[146] Nf3[1, 146] Nc6[14] Bb5[18] b8N[] Rb8[146] b8=N[146]");
    assert_eq!(moves[4].comments(), ["$902"]);
}

#[test]
fn a_line_that_starts_with_a_percent_sign_is_not_pgn() {
    let game = format!(
        "\u{feff}% one {{\n[Event \"x\"]\n  % two [\n[FEN \"{LADDER}\"]\n\n\t% three (\n1. Qb8# *\n% four\n"
    );
    assert_reads("stdin", game.repeat(2), &["Qb8#"; 2]);
}

#[test]
fn a_null_move_counts_in_the_numbering() {
    let written = convert(
        "a.pgn",
        puzzle("1. Qb8# (1. Ke2 Kg8 (1... -- 2. Qh9)) (1. Ke1 -- 2. Qa8#) *"),
        OutputFormat::Pgn,
    );
    assert!(!written.contains("1. Qa8#") && written.contains("Qa8#"), "{written}");
}

#[test]
fn a_game_at_odds_is_a_whole_game() {
    let game = "[Variant \"Odds Chess\"]\n[FEN \"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/1NBQKBNR w KQkq - 0 1\"]\n1. e4 e5 *";
    assert_reads("a.pgn", game, &["1: this is a whole game"]);
    assert_eq!(PgnGame::parse(game).unwrap().replay().unwrap().len(), 2);
}

#[test]
fn chess960_with_two_back_ranks_keeps_its_castling_in_every_output() {
    let game =
        "[Variant \"Chess960\"]\n[FEN \"r3k2r/8/8/8/8/8/8/R4K1R w KQkq - 0 9\"]\n9. O-O O-O-O 10. Rf8 *";
    for to in [OutputFormat::Jsonl, OutputFormat::Csv, OutputFormat::Pgn] {
        assert_reads("again", convert("a.pgn", game, to), &["O-O O-O-O Rf8"]);
    }
}
