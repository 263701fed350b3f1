use serde_json::json;

use crate::*;

#[test]
fn an_engine_that_is_missing_stops_the_job() {
    let message = Folder::new().refused("tag puzzles.csv --engine ./absent");
    assert_eq!(message.matches("cannot start the engine").count(), 1, "{message}");
}

#[cfg(unix)]
#[test]
fn an_engine_that_dies_fails_each_record_alone() {
    let folder = Folder::new();
    // Made by a shell: a file that this process has had open for writing can be busy when it is run.
    folder.write("text", "#!/bin/sh\nwhile read -r word rest; do case $word in\nuci) echo uciok;; isready) echo readyok;; go) exit;;\nesac; done\n");
    Command::new("sh")
        .args(["-c", "cp text dies && chmod +x dies"])
        .current_dir(folder.0.path())
        .status()
        .unwrap();
    let run = folder.run("tag positions.epd positions.epd --engine ./dies --to jsonl");
    let errors: Vec<_> = objects(&run.out).iter().map(|record| record["error"].clone()).collect();
    assert_eq!(
        (run.status, errors),
        (Some(1), vec![json!("the engine stopped before it said \"bestmove\""); 2])
    );
    assert!(run.err.starts_with("error: positions.epd:1: "));
}

#[test]
fn an_engine_gives_a_line_to_a_position_and_every_output_keeps_it() {
    let Some(engine) = stockfish() else { return };
    let folder = Folder::new();
    folder.write("positions.csv", "Name,FEN\nladder,5k2/1QR5/8/8/8/8/8/3K4 w - -\n");
    for (input, output) in
        [("positions.epd", "a.jsonl"), ("positions.epd", "a.pgn"), ("positions.csv", "a.csv")]
    {
        folder.ok(&format!("tag {input} {engine} -o {output}"));
        let record = &objects(&folder.ok(&format!("tag {output} --to jsonl")))[0];
        assert_eq!(json!([record["id"], record["headline"]]), json!(["ladder", ["mate"]]));
    }
}

#[test]
fn an_engines_scores_are_in_the_evidence() {
    let Some(engine) = stockfish() else { return };
    let line = "--fen \"8/8/6q1/8/8/4NQ2/4K1pk/8 b - - 5 67\" --moves \"g1=N+ Kf2 Nxf3\"";
    let record =
        &objects(&Folder::new().ok(&format!("tag {line} {engine} --engine-option Hash=8 --to jsonl")))[0];
    let finding = record["motifs"]
        .as_array()
        .unwrap()
        .iter()
        .find(|finding| finding["motif"] == "underPromotion")
        .unwrap();
    assert!(finding["scores"]["played"].is_object() && finding["scores"]["alternative"].is_object());
    assert!(
        Folder::new()
            .refused(&format!("tag {line} {engine} --engine-option Nonsense=1"))
            .contains("Nonsense")
    );
}

#[test]
fn a_review_with_an_engine_does_not_depend_on_threads() {
    let Some(engine) = stockfish() else { return };
    let folder = Folder::new();
    let [one, two] =
        [1, 2].map(|threads| folder.ok(&format!("review games.pgn {engine} --threads {threads} --to jsonl")));
    assert_eq!(one, two);
    let last = objects(&one).pop().unwrap();
    assert_eq!(json!([last["san"], last["outcome"], last["basis"]]), json!([["Qh4#"], "missed", "engine"]));
}
