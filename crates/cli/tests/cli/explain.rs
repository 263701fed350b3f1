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
