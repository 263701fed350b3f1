use serde_json::json;

use crate::*;

/// Black is mated in the first game, with notes of the user's own, and gives the queen away in the second.
const LOSSES: &str = "[White \"Rival\"]\n[Black \"Pupil\"]\n[Date \"2024.05.01\"]\n[Result \"1-0\"]\n[TimeControl \"600\"]\n\n\
    1. e4 { [%clk 0:10:00] mine } e5 { [%clk 0:10:00] } 2. Bc4 (2. Nf3 { usual }) Nc6 $1 { [%clk 0:00:30] } \
    3. Qh5 Nf6 { [%clk 0:00:25] } 4. Qxf7# 1-0\n\n\
    [White \"</script>{x}\"]\n[Black \"Pupil\"]\n[Date \"2024.05.02\"]\n[Result \"1-0\"]\n\n1. e4 e5 2. Nf3 Qh4 1-0\n";

fn folder() -> Folder {
    let folder = Folder::new();
    folder.write("g.pgn", LOSSES);
    folder
}

fn words(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

#[test]
fn every_format_has_the_error_and_how_the_game_was_decided() {
    let folder = folder();
    folder.ok("annotate g.pgn --player Pupil -o a.txt -o a.jsonl -o a.pgn -o a.html");
    for name in ["a.txt", "a.jsonl", "a.pgn", "a.html"] {
        let written = folder.read(name);
        assert!(written.contains("Nf6 allows mate by Qxf7#. Black had only 0:30 on the clock"), "{name}");
    }
    let text = words(&folder.read("a.txt"));
    assert!(text.contains("3... Nf6?? #1 blunder, the turning point, best was"), "{text}");
    assert!(text.contains("Moved a man to where it is taken 1 1 0 0 0 1 0"), "{text}");
    let game = &objects(&folder.read("a.jsonl"))[0];
    assert_eq!(json!([game["side"], game["turning_point"], game["result"]]), json!(["black", 5, "1-0"]));
    let error = &game["moves"][5];
    assert_eq!(json!([error["glyph"], error["spent"], error["short_of_time"]]), json!(["??", 5.0, true]));
    assert!(!folder.read("a.html").contains("</script>{x}"));
    assert!(folder.refused("annotate g.pgn --to csv").contains("text, JSON Lines, PGN or HTML"));
    assert!(folder.refused("annotate g.pgn --engine none").contains("needs a search"));
}

#[test]
fn the_pgn_keeps_the_users_notes_and_is_the_same_when_it_is_annotated_again() {
    let folder = folder();
    folder.ok("annotate g.pgn -o once.pgn");
    let once = folder.read("once.pgn");
    let kept =
        ["{ [%clk 0:10:00] mine }", "( 2. Nf3 { usual } )", "Nc6 $1", "Nf6 $4", "[%eval #1]", "( 3... "];
    assert!(kept.iter().all(|note| words(&once).contains(note)), "{once}");
    assert_eq!(once.matches("[ChapterName ").count(), 2);
    assert_eq!(folder.ok("annotate once.pgn --to pgn"), once);
    // Nxh4 would lengthen the game, so it is only in the comment.
    assert!(once.contains("loses the queen to Nxh4") && !words(&once).contains("3. Nxh4"), "{once}");
}

#[test]
fn games_are_chosen_as_in_a_review_and_a_bad_one_loses_no_other() {
    let folder = folder();
    let ids = |args: &str| {
        let run = folder.run(&format!("annotate {args} --to jsonl"));
        (run.status, objects(&run.out).iter().map(|game| game["id"].clone()).collect::<Value>())
    };
    assert_eq!(ids("g.pgn --last 1"), (Some(0), json!(["g.pgn:9"])));
    assert_eq!(ids("g.pgn --until 2024-05-01"), (Some(0), json!(["g.pgn:1"])));
    assert_eq!(ids("g.pgn --player Rival"), (Some(0), json!(["g.pgn:1"])));
    folder.write("bad.pgn", LOSSES.replacen("1. e4", "1. Qb4", 1));
    assert_eq!(ids("bad.pgn"), (Some(1), json!(["bad.pgn:1", "bad.pgn:9"])));
}

#[test]
fn the_output_is_the_same_on_any_number_of_threads() {
    let folder = folder();
    let annotated = |threads| folder.ok(&format!("annotate g.pgn g.pgn --to jsonl --threads {threads}"));
    assert_eq!(annotated(1), annotated(3));
}

#[test]
fn judge_points_here_for_a_whole_game() {
    assert!(folder().run("judge g.pgn --which every").err.contains("`tactica annotate`"));
}

#[test]
fn a_players_blunders_become_homework_that_shows_the_move_before() {
    let folder = folder();
    folder.ok("review g.pgn --player Pupil --allowed --explain -o review.jsonl");
    let sheet = folder.ok("homework review.jsonl");
    let (questions, solutions) = sheet.split_once("Solutions").unwrap();
    assert!(questions.contains("Black to move, after 3. Qh5. Find a safe move."), "{questions}");
    assert!(questions.contains("after 2... Qh4. You played Qh4 here. What is wrong with it?"), "{questions}");
    assert!(solutions.contains("You played Nf6, which fails to Qxf7#.") && !questions.contains("Qxf7"));
    assert!(!solutions.contains("themes: \n"), "{solutions}");
}

#[test]
fn the_schema_has_every_key_of_an_annotated_game() {
    let folder = folder();
    let schema: Value = serde_json::from_str(&folder.ok("schema")).unwrap();
    assert!(schema["oneOf"].as_array().unwrap().contains(&json!({"$ref": "#/$defs/annotated"})));
    let game = objects(&folder.ok("annotate g.pgn --player Pupil --to jsonl")).remove(0);
    for (kind, written) in [("annotated", &game), ("annotatedMove", &game["moves"][5])] {
        let known = &schema["$defs"][kind]["properties"];
        assert!(written.as_object().unwrap().keys().all(|key| known[key].is_object()), "{kind}");
    }
}

#[test]
fn an_engine_sees_a_knight_lost_for_a_pawn() {
    let Some(engine) = stockfish() else { return };
    let folder = Folder::new();
    folder.write("g.pgn", "[White \"A\"]\n\n1. e4 e5 2. Nf3 Nc6 3. Nxe5 Nxe5 4. d3 Nf6 *\n");
    assert!(
        folder.ok(&format!("annotate g.pgn {engine}")).contains("Nxe5 loses a knight for a pawn to Nxe5.")
    );
    let review = folder.ok(&format!("review g.pgn --player A {engine}"));
    assert!(review.contains("allowed by A: 3. Nxe5 fails to 3... Nxe5"), "{review}");
}
