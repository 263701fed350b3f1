use serde_json::json;

use crate::*;

#[test]
fn an_id_picks_one_record_and_other_records_faults_do_not_matter() {
    let folder = Folder::new();
    folder.write("more.csv", format!("{PUZZLES}bad,,\n"));
    let text = folder.ok("explain more.csv --id 06k0H");
    assert!(text.contains("06k0H") && text.contains("Rg8#") && !text.contains("00008"), "{text}");
    assert!(
        folder.refused("explain puzzles.csv --id 0H").contains("no record among 2 lines has the id \"0H\"")
    );
}

#[test]
fn a_record_with_no_id_is_picked_by_its_line() {
    let folder = Folder::new();
    folder.write("own.csv", format!("FEN,Moves\n{DISTRACTION},Rxd5\n{DISTRACTION},g5 Nh5 Rxd5\n"));
    for id in ["3", "own.csv:3", "./own.csv:3"] {
        let records = objects(&folder.ok(&format!("explain ./own.csv --id {id} --to jsonl")));
        assert!(
            matches!(&records[..], [only] if only["id"] == "./own.csv:3" && only["motifs"][0]["text"].is_string())
        );
    }
}

#[test]
fn why_not_gives_the_detectors_own_reason() {
    let line = tactica::Line::parse(DISTRACTION, "g5 Nh5 Rxd5").unwrap();
    let reason = tactica::Tagger::new()
        .why_not(&tactica::tag(&line), &Default::default(), "fork")
        .unwrap()
        .sentence(&line);
    let text =
        Folder::new().ok(&format!("explain --fen \"{DISTRACTION}\" --moves \"g5 Nh5 Rxd5\" --why-not fork"));
    assert!(text.split_whitespace().collect::<Vec<_>>().join(" ").contains(&reason), "{text}");
}

#[test]
fn a_diagram_is_of_one_line() {
    let folder = Folder::new();
    assert!(folder.refused("explain puzzles.csv --svg a.svg").contains("pick one with --id"));
    assert!(!folder.names().contains(&"a.svg".to_owned()));
    folder.ok("explain puzzles.csv --id 06k0H --svg a.svg");
    assert!(folder.read("a.svg").contains("<svg") && folder.read("a.svg").trim_end().ends_with("</svg>"));
}

#[test]
fn a_line_is_told_move_by_move() {
    let text = Folder::new().ok(&format!("explain --fen \"{DISTRACTION}\" --moves \"g5 Nh5 Rxd5\""));
    assert!(
        text.contains("\nSummary\n") && text.contains("  1. g5\n    Rxd5 at once fails to Nxd5."),
        "{text}"
    );
}

#[test]
fn the_flag_adds_a_story_whose_messages_are_in_the_catalogue() {
    let (folder, line) =
        (Folder::new(), format!("tag --fen \"{DISTRACTION}\" --moves \"g5 Nh5 Rxd5\" --to jsonl"));
    assert!(objects(&folder.ok(&line))[0].get("summary").is_none());
    let step = &objects(&folder.ok(&format!("{line} --explain")))[0]["steps"][0];
    assert_eq!(step["variations"][0], json!({"kind": "try", "ply": 0, "moves": ["d1d5", "f6d5"]}));
    assert_eq!(step["messages"][0]["args"], json!({"try": {"san": ["Rxd5"]}, "rest": {"san": ["Nxd5"]}}));
    let catalogue: serde_json::Value = serde_json::from_str(&folder.ok("themes --messages")).unwrap();
    assert_eq!(catalogue[step["messages"][0]["id"].as_str().unwrap()], "{try} at once fails to {rest}.");
}

#[test]
fn pgn_has_real_variations_and_no_pass_and_is_annotated_once() {
    let folder = Folder::new();
    let fork = "8/4q1N1/3k1p2/7P/6P1/6K1/8/8 w - -";
    folder.write("own.csv", format!("FEN,Moves\n{DISTRACTION},g5 Nh5 Rxd5\n{fork},Nf5+\n"));
    folder.ok("tag own.csv --explain -o once.pgn");
    let flat = folder.read("once.pgn").replace('\n', " ");
    assert!(flat.contains("( 1. Rxd5 $2 Nxd5 )") && flat.contains("gxf6") && !flat.contains("--"), "{flat}");
    assert!(!flat.contains("( 1. Nf5+") && flat.contains("Play could go on K"), "{flat}");
    assert_eq!(folder.ok("tag once.pgn --explain --to pgn"), folder.read("once.pgn"));
}

#[test]
fn the_report_has_the_summary() {
    assert!(Folder::new().ok("tag puzzles.csv --to html").to_lowercase().contains("mate in two"));
}
