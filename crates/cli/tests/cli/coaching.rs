use serde_json::json;

use crate::*;

const BACK_RANK: &str = "6k1/5ppp/8/8/8/8/r4PPP/3R2K1 b - - 0 1";

#[test]
fn a_verdict_is_written_in_every_format() {
    let folder = Folder::new();
    folder.ok(&format!(
        "judge --fen \"{BACK_RANK}\" --moves Rb2 -o a.txt -o a.jsonl -o a.csv -o a.pgn -o a.html"
    ));
    assert!(folder.read("a.txt").starts_with("move  1... Rb2  blunder (#-1 against "));
    let judged = &objects(&folder.read("a.jsonl"))[0];
    assert_eq!((&judged["verdict"], &judged["refutation"]["moves"]), (&json!("blunder"), &json!(["d1d8"])));
    assert!(folder.read("a.csv").contains(",Rb2,blunder,allowsMate,"));
    assert!(folder.read("a.pgn").contains("1... Rb2 $4"));
    assert!(folder.read("a.html").contains("Rb2 allows mate"));
    assert!(!folder.names().iter().any(|name| name.ends_with(".resume")));
}

#[test]
fn which_chooses_the_moves_and_the_default_says_what_it_leaves() {
    let folder = Folder::new();
    let judged = |flags| objects(&folder.ok(&format!("judge --moves \"f3 e5 g4\" --to jsonl {flags}")));
    assert!(judged("")[0]["note"].as_str().unwrap().contains("--which"));
    assert_eq!(judged("--which last")[0]["played_san"], "g4");
    assert_eq!(judged("--which every").iter().map(|it| it["ply"].clone()).collect::<Vec<_>>(), [0, 1, 2]);
}

#[test]
fn a_lichess_row_is_judged_from_either_move() {
    let folder = Folder::new();
    let first = |flags| objects(&folder.ok(&format!("judge puzzles.csv --to jsonl {flags}"))).remove(0);
    assert_eq!(first("")["verdict"], "best");
    let setup = first("--no-setup-move");
    assert_eq!(
        (&setup["refutation"]["moves"][0], &setup["source"]["Rating"]),
        (&json!("g5f7"), &json!("1500"))
    );
}

#[test]
fn a_bad_record_keeps_its_place() {
    let folder = Folder::new();
    folder.write("moves.csv", format!("FEN,Moves\n{BACK_RANK},Rb9\n{BACK_RANK},h6\n"));
    let run = folder.run("judge moves.csv --to jsonl");
    let rows = objects(&run.out);
    assert!(run.status == Some(1) && run.err.starts_with("error: moves.csv:2: "), "{}", run.err);
    assert!(rows[0]["error"].is_string() && rows[1]["verdict"].is_string());
    assert!(folder.refused(&format!("judge --fen \"{BACK_RANK}\"")).contains("--moves"));
}

#[test]
fn threats_are_those_of_a_files_position_and_of_the_end_of_given_moves() {
    let folder = Folder::new();
    assert_eq!(
        objects(&folder.ok("threats positions.epd --to jsonl"))[0]["white"]["threats"][0]["gain"],
        1000
    );
    let text = folder.ok("threats --moves \"e4 e5 Bc4 Nc6 Qh5\"");
    assert!(text.contains("White threatens:\n    Qxf7# is mate.  [Checkmate]"), "{text}");
    assert_eq!(folder.ok("threats positions.epd --to csv").lines().count(), 3);
}

#[test]
fn the_built_in_search_is_an_engine_with_no_options() {
    let folder = Folder::new();
    let engine = "--engine builtin --nodes 5000 --to jsonl";
    assert_eq!(objects(&folder.ok(&format!("tag positions.epd {engine}")))[0]["headline"], json!(["mate"]));
    let moments = objects(&folder.ok(&format!("review games.pgn {engine}")));
    assert!(moments.iter().any(|moment| moment["outcome"] == "missed" && moment["san"] == json!(["Qh4#"])));
    assert!(
        folder.refused("tag positions.epd --engine builtin --engine-option Hash=1").contains("no options")
    );
    assert!(folder.refused("tag positions.epd --engine builtin --nodes 999999999999").contains("at most"));
}

#[test]
fn the_schema_and_the_catalogue_know_a_coachs_answers() {
    let folder = Folder::new();
    let schema: Value = serde_json::from_str(&folder.ok("schema")).unwrap();
    let kinds = schema["oneOf"].as_array().unwrap();
    assert!(["#/$defs/judged", "#/$defs/threats"].iter().all(|kind| kinds.contains(&json!({"$ref": kind}))));
    assert!(folder.ok("themes --messages").contains("coach.AllowsMate"));
}

#[test]
fn an_engine_does_not_call_a_pawn_won_that_costs_a_bishop() {
    let Some(engine) = stockfish() else { return };
    let told =
        Folder::new().ok(&format!("threats --fen \"7k/6p1/5p1p/r7/1b6/P7/1Q4PP/2B4K w - -\" {engine}"));
    assert!(
        told.contains("only seems to hang: Rxa3 is met by Qxb4") && !told.contains("Rxa3 wins"),
        "{told}"
    );
}

#[test]
fn an_engine_does_not_call_a_move_best_that_the_next_refutes() {
    let Some(engine) = stockfish() else { return };
    let fen = "r4rk1/2p3p1/pp1p1qPn/3Ppb2/2P1B3/8/PP1NQPPR/1K1R4 b - - 0 23";
    let judge = format!("judge --fen \"{fen}\" --moves \"Ng4 Qxg4\" --which every --to jsonl {engine}");
    let judged = objects(&Folder::new().ok(&judge));
    assert_eq!([&judged[0]["verdict"], &judged[1]["verdict"]], ["blunder", "best"]);
}
