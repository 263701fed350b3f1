use serde_json::json;

use crate::*;

#[test]
fn text_ends_with_the_players_table_and_what_an_engine_would_add() {
    let text = Folder::new().ok("review games.pgn --player morphy");
    assert!(text.contains("Checkmate, missed by Morphy, Paul: 2... Qh4#"), "{text}");
    let row = text.lines().find(|line| line.starts_with("Checkmate")).unwrap();
    assert_eq!(row.split_whitespace().collect::<Vec<_>>(), ["Checkmate", "1", "1", "0"]);
    assert!(text.contains("\n2 games, ") && text.ends_with("Try --engine stockfish.\n"));
}

#[test]
fn a_player_who_is_in_no_game_is_an_error() {
    assert!(
        Folder::new()
            .refused("review games.pgn --player Tal")
            .contains("\"Tal\" is neither White nor Black in 2 games")
    );
}

#[test]
fn a_bad_game_loses_no_other() {
    let folder = Folder::new();
    folder.write("bad.pgn", GAMES.replace("Qb3", "Qb4"));
    let run = folder.run("review bad.pgn --to jsonl");
    let records = objects(&run.out);
    assert_eq!(
        (run.status, json!([records[0]["id"], records[1]["outcome"]])),
        (Some(1), json!(["bad.pgn:1", "missed"]))
    );
    assert!(run.err.contains("bad.pgn:4: move 7 (White to move): \"Qb4\" is not legal"), "{}", run.err);
}

#[test]
fn a_file_that_is_not_pgn_is_refused_once() {
    assert!(Folder::new().refused("review puzzles.csv").contains("`tactica tag`"));
}

#[test]
fn the_exported_puzzles_can_be_tagged_and_the_annotated_games_reviewed() {
    let folder = Folder::new();
    folder.ok("review games.pgn -o moments.csv");
    folder.ok("review games.pgn -o annotated.pgn");
    let moves = |args: &str| {
        objects(&folder.ok(args)).iter().map(|record| record["moves"].clone()).collect::<Vec<_>>()
    };
    assert_eq!(moves("tag moments.csv --to jsonl"), moves("review games.pgn --to jsonl"));
    assert_eq!(moves("review annotated.pgn --to jsonl"), moves("review games.pgn --to jsonl"));
}

#[test]
fn a_players_name_stays_text_in_the_page() {
    let page = Folder::new().ok("review games.pgn --to html");
    assert!(page.contains("Morphy, Paul") && page.contains("Qh4#") && !page.contains("</script><b>x"));
}
