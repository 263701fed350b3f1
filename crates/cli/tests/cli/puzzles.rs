use serde_json::json;

use crate::*;

/// Black walks into a knight fork, which White does not see.
const FORK: &str =
    "[Black \"Me\"]\n[FEN \"1q2k3/5ppp/8/3N4/8/8/PP3PPP/6K1 b - - 0 1\"]\n\n1... Qa8 2. a3 *\n\n";

#[test]
fn puzzles_have_lichesss_columns_and_a_rating_and_can_be_tagged() {
    let folder = Folder::new();
    folder.write("a.pgn", FORK);
    folder.ok("puzzles a.pgn -o made.csv");
    let sheet = folder.read("made.csv");
    assert_eq!(sheet, folder.ok("puzzles a.pgn"));
    let [header, row] = sheet.lines().collect::<Vec<_>>()[..] else { panic!("{sheet}") };
    assert_eq!(
        header,
        "PuzzleId,FEN,Moves,Rating,RatingDeviation,Popularity,NbPlays,Themes,GameUrl,OpeningTags"
    );
    let rating: u32 = row.split(',').nth(3).unwrap().parse().unwrap();
    assert!((500..1500).contains(&rating), "a plain fork is easy: {rating}");
    assert!(folder.ok("puzzles a.pgn --to text").contains(&format!("(about {rating})  Fork")));
    let tagged = &objects(&folder.ok("tag made.csv --to jsonl"))[0];
    assert_eq!(
        json!([tagged["san"][0], tagged["san"][2], tagged["headline"]]),
        json!(["Nc7+", "Nxa8", ["fork"]])
    );
}

#[test]
fn no_position_stands_twice_on_any_number_of_threads() {
    let folder = Folder::new();
    folder.write("a.pgn", format!("{FORK}1. f3 e5 2. g4 *\n\n{FORK}1. g4 e5 2. f3 Qh4# 0-1\n"));
    let sheet = folder.ok("puzzles a.pgn --threads 1");
    assert_eq!(sheet.lines().count(), 3, "{sheet}");
    assert!(sheet.contains("g2g4 d8h4"), "the first of the two ways to the mate is kept");
    assert_eq!(sheet, folder.ok("puzzles a.pgn --threads 4"));
}

#[test]
fn a_player_gets_the_puzzles_that_were_theirs_to_solve() {
    let folder = Folder::new();
    folder.write("a.pgn", format!("{FORK}[Black \"Me\"]\n\n1. f3 e5 2. g4 d5 *\n"));
    let [puzzle] = &objects(&folder.ok("puzzles a.pgn --player me --to jsonl"))[..] else { panic!() };
    assert_eq!(puzzle["san"], json!(["Qh4#"]));
    assert_eq!(objects(&folder.ok("puzzles a.pgn --theme fork --to jsonl"))[0]["san"][0], "Nc7+");
}

#[test]
fn a_bad_game_loses_no_puzzle() {
    let folder = Folder::new();
    folder.write("a.pgn", format!("1. Ke3 *\n\n{FORK}"));
    let run = folder.run("puzzles a.pgn");
    assert_eq!((run.status, run.out.lines().count()), (Some(1), 2));
    assert!(run.err.contains("a.pgn:1: move 1"), "{}", run.err);
}

#[test]
fn an_engine_finds_the_end_of_the_opera_game() {
    let Some(engine) = stockfish() else { return };
    let sheet = Folder::new().ok(&format!("puzzles games.pgn {engine}"));
    assert!(sheet.contains("f6d7 b3b8 d7b8 d1d8"), "{sheet}");
}
