use std::fs::File;

use serde_json::json;

use crate::*;

#[test]
fn one_line_is_told_with_its_headline_and_sentence() {
    let text = Folder::new().ok(&format!("tag --fen \"{DISTRACTION}\" --moves \"g5 Nh5 Rxd5\""));
    assert!(text.starts_with("line  Distraction\n  1. g5 Nh5 2. Rxd5\n  g5 "), "{text}");
}

#[test]
fn the_record_has_evidence_and_sentences_only_on_request() {
    let folder = Folder::new();
    let tag = |flags: &str| {
        objects(
            &folder.ok(&format!("tag --fen \"{DISTRACTION}\" --moves \"g5 Nh5 Rxd5\" --to jsonl {flags}")),
        )
    };
    let finding = &tag("")[0]["motifs"][0];
    assert_eq!(
        json!([finding["motif"], finding["ply"], finding["payoff"], finding["squares"]["guard"]]),
        json!(["distraction", 0, 2, ["f6"]])
    );
    assert!(finding.get("text").is_none());
    assert!(tag("--explain")[0]["motifs"][0]["text"].as_str().unwrap().contains("f6"));
}

#[test]
fn play_out_adds_a_continuation_and_leaves_the_moves() {
    let folder = Folder::new();
    let once = folder.ok("tag --fen \"2q3k1/8/8/5N2/6P1/7K/8/8 w - -\" --moves Ne7+ --play-out --to jsonl");
    let record = &objects(&once)[0];
    assert_eq!((&record["moves"], &record["continuation"][1]), (&json!(["f5e7"]), &json!("e7c8")));
    folder.write("once.jsonl", &once);
    assert_eq!(folder.ok("tag once.jsonl --play-out --to jsonl"), once);
}

#[test]
fn cp_names_the_size_of_the_advantage() {
    let folder = Folder::new();
    folder.write("a.jsonl", json!({"fen": DISTRACTION, "moves": "g5 Nh5 Rxd5", "cp": 900}).to_string());
    assert!(folder.ok("tag a.jsonl").contains("crushing"));
}

#[test]
fn themes_filter_and_an_unknown_one_suggests_the_nearest() {
    let folder = Folder::new();
    assert_eq!(objects(&folder.ok("tag puzzles.csv --theme mate --theme short --to jsonl")).len(), 1);
    assert_eq!(folder.ok("tag puzzles.csv --theme mate --theme long"), "");
    assert!(folder.refused("tag puzzles.csv --theme skewr").contains("did you mean \"skewer\""));
    assert!(folder.refused("themes Frok").contains("did you mean \"fork\""));
}

#[test]
fn bad_records_and_files_are_reported_and_the_rest_is_written() {
    let folder = Folder::new();
    folder.write("bad.csv", PUZZLES.replace("g4g8", "g4g9"));
    let run = folder.run("tag absent.csv bad.csv puzzles.csv --to jsonl");
    let errors: Vec<_> = objects(&run.out).iter().map(|record| record.get("error").is_some()).collect();
    assert_eq!((run.status, errors), (Some(1), vec![true, false, false, false]));
    assert!(
        run.err.starts_with("error: absent.csv: ") && run.err.contains("\nerror: bad.csv:2: ply 4"),
        "{}",
        run.err
    );
    assert!(folder.refused("tag absent.csv").contains("absent.csv"));
    assert_eq!(folder.run(&format!("tag --fen \"{DISTRACTION}\"")).status, Some(1));
}

#[test]
fn standard_input_is_read_with_or_without_a_dash() {
    let folder = Folder::new();
    for args in ["tag", "tag -", "tag --from CSV"] {
        let run =
            Run::of(folder.command(args).stdin(File::open(folder.0.path().join("puzzles.csv")).unwrap()));
        assert_eq!(run.out, folder.ok("tag puzzles.csv"));
    }
}

#[test]
fn threads_change_nothing() {
    let folder = Folder::new();
    let rows = PUZZLES.lines().skip(1).cycle().take(4000).enumerate();
    let rows: String = rows
        .map(|(index, row)| format!("{index}{}\n", if index % 500 == 7 { ",bad" } else { row }))
        .collect();
    folder.write("many.csv", PUZZLES.to_owned() + &rows);
    let [one, four] =
        [1, 4].map(|threads| folder.run(&format!("tag many.csv --to jsonl --threads {threads}")));
    assert_eq!((one.out.lines().count(), one.err.lines().count()), (4002, 8));
    assert!(one.out == four.out && one.err == four.err);
}

#[test]
fn sheets_with_the_same_columns_keep_them_and_others_share_ours() {
    let folder = Folder::new();
    folder.write("own.csv", format!("FEN;Solution\n{DISTRACTION};g5 Nh5 Rxd5\n"));
    assert!(folder.ok("tag puzzles.csv puzzles.csv --to csv").starts_with("PuzzleId,FEN,Moves,Rating,"));
    folder.ok("tag puzzles.csv own.csv -o both.csv");
    assert!(folder.read("both.csv").starts_with("Id,FEN,Moves,TacticaSetupMove,"));
    assert_eq!(folder.ok("tag both.csv --to jsonl"), folder.ok("tag puzzles.csv own.csv --to jsonl"));
}

#[test]
fn stats_stand_beside_the_inputs_own_themes_and_never_among_records() {
    let folder = Folder::new();
    let table = folder.ok("tag puzzles.csv --stats");
    let row = |key: &str| {
        table.lines().map(|row| row.split_whitespace().collect::<Vec<_>>()).find(|row| row[0] == key).unwrap()
    };
    assert_eq!(row("mate"), ["mate", "1", "50.0%", "1", "1", "1"]);
    assert_eq!(row("pin")[4], "1");
    let run = folder.run("tag puzzles.csv --stats --to jsonl");
    assert_eq!((objects(&run.out).len(), &run.err), (2, &table));
}

#[test]
fn colour_can_be_forced_and_no_color_wins() {
    let folder = Folder::new();
    let mut command = folder.command("tag puzzles.csv");
    assert!(!Run::of(&mut command).out.contains('\u{1b}'));
    assert!(Run::of(command.env("CLICOLOR_FORCE", "1")).out.contains('\u{1b}'));
    assert!(!Run::of(command.env("NO_COLOR", "1")).out.contains('\u{1b}'));
}

#[test]
fn only_gives_the_keys_that_are_asked_for() {
    let folder = Folder::new();
    let tag = format!("tag --fen \"{DISTRACTION}\" --moves \"g5 Nh5 Rxd5\" --to jsonl");
    let themes = |only: &str| objects(&folder.ok(&format!("{tag} --only {only}")))[0]["themes"].clone();
    assert_eq!(themes("lichess"), json!(["short", "endgame"]));
    assert_eq!(themes("endgame,fork --only distraction"), json!(["distraction", "endgame"]));
    assert!(folder.refused(&format!("{tag} --only frok")).contains("did you mean \"fork\""));
    assert!(folder.refused(&format!("{tag} --only fork --theme pin")).contains("--only leaves it out"));
    assert!(folder.refused(&format!("{tag} --only fork --clean")).contains("the point of a line"));
}

#[test]
fn a_key_that_was_not_looked_for_is_not_called_removed() {
    let folder = Folder::new();
    folder.write("a.csv", format!("FEN,Moves,Themes\n{DISTRACTION},g5 Nh5 Rxd5,fork pin short endgame\n"));
    let rows = objects(&folder.ok("tag a.csv --no-setup-move --only fork --changed --to jsonl"));
    assert_eq!(rows[0]["changes"]["removed"], json!(["fork"]));
}

#[test]
fn quick_effort_labels_a_whole_line_and_refuses_what_cites_unplayed_moves() {
    let folder = Folder::new();
    let [quick, deep] = ["quick", "DEEP"]
        .map(|effort| objects(&folder.ok(&format!("tag puzzles.csv --effort {effort} --to jsonl"))));
    assert_eq!([&quick[0]["headline"], &deep[0]["headline"]], [&json!(["mate"]); 2]);
    folder.ok("tag puzzles.csv --effort quick -o page.html");
    for (command, what) in [
        ("tag --explain", "explaining"),
        ("tag --flawed", "explaining"),
        ("explain", "explaining"),
        ("tag --play-out", "--play-out"),
        ("tag --engine builtin", "--engine"),
    ] {
        let message = folder.refused(&format!("{command} puzzles.csv --effort quick"));
        assert!(message.contains(&format!("{what} cites unplayed moves")), "{message}");
    }
}

#[test]
fn effort_sets_the_default_nodes_of_a_command_that_weighs_moves() {
    let folder = Folder::new();
    let judge =
        |flags: &str| folder.ok(&format!("judge --moves \"e4 e5 Qh5\" --which last --to jsonl {flags}"));
    assert_eq!(judge("--engine builtin --effort quick"), judge("--nodes 50000"));
    assert_eq!(judge("--effort deep --nodes 3000"), judge("--nodes 3000"));
}
