use crate::*;

#[test]
fn stored_records_give_what_tagging_gives() {
    let folder = Folder::new();
    fs::create_dir(folder.0.path().join("stored")).unwrap();
    let line =
        format!("{{\"id\":\"d\",\"fen\":\"{DISTRACTION}\",\"moves\":\"g5\",\"cp\":400,\"n\":[1.50]}}\n");
    folder.write("a.jsonl", folder.ok("tag puzzles.csv --to jsonl") + &line);
    folder.ok("tag a.jsonl --play-out --explain -o stored/a.jsonl");
    for flags in ["--to text", "--to jsonl", "--to pgn", "--to html", "--stats", "--theme mate"] {
        let [converted, tagged] = ["convert stored/a.jsonl", "tag a.jsonl --play-out"]
            .map(|job| folder.ok(&format!("{job} --explain {flags}")));
        assert_eq!(converted, tagged, "{flags}");
    }
    // In a sheet, the fields that tagging puts in one cell have columns.
    for to in ["csv", "tsv"] {
        let labels = |job| {
            let sheet = folder.ok(&format!("{job} --to {to}"));
            let ours = |row: &str| {
                let cells: Vec<_> = row.split([',', '\t']).collect();
                [&cells[..5], &cells[cells.len() - 2..]].concat().join(",")
            };
            sheet.lines().map(ours).collect::<Vec<_>>()
        };
        assert_eq!(labels("convert stored/a.jsonl"), labels("tag a.jsonl --play-out"));
    }
}

#[test]
fn stored_moments_give_what_the_review_gives() {
    let folder = Folder::new();
    folder.write("games.pgn", GAMES.replace("[Black \"Duke\"]", "[Black \"Duke\"]\n[Result \"1-0\"]"));
    folder.ok("review games.pgn --explain -o m.jsonl.gz");
    for to in ["jsonl", "csv", "tsv"] {
        assert_eq!(
            folder.ok(&format!("convert m.jsonl.gz --to {to}")),
            folder.ok(&format!("review games.pgn --explain --to {to}"))
        );
    }
    assert!(folder.ok("review games.pgn").starts_with(&folder.ok("convert m.jsonl.gz")));
    let entries = |page: String| page.split_once("id=\"entries\"").unwrap().1.to_owned();
    assert_eq!(
        entries(folder.ok("convert m.jsonl.gz --to html")),
        entries(folder.ok("review games.pgn --to html"))
    );
    let study = folder.ok("convert m.jsonl.gz --to pgn");
    assert!(
        study.contains("[ChapterName \"Checkmate, missed: games.pgn:7#3\"]")
            && study.contains("[Played \"d5\"]"),
        "{study}"
    );
}

#[test]
fn the_labels_are_the_stored_ones_even_where_tagging_would_give_others() {
    let folder = Folder::new();
    let stored = folder.ok(&format!("tag --fen \"{DISTRACTION}\" --moves \"g5 Nh5 Rxd5\" --to jsonl"));
    folder.write("a.jsonl", stored.replace("distraction", "ownIdea"));
    assert_eq!(folder.ok("convert a.jsonl --to jsonl"), folder.read("a.jsonl"));
    for to in ["text", "csv", "pgn", "html"] {
        let run = folder.run(&format!("convert a.jsonl --to {to}"));
        assert!(run.out.contains("ownIdea") && !run.out.contains("istraction"), "{to}");
        assert_eq!(run.err.contains("stored without --explain"), to != "csv");
    }
    assert!(folder.ok("convert a.jsonl --to pgn").contains("[%cal B"));
}

#[test]
fn a_row_that_is_no_record_is_reported_and_the_rest_is_written() {
    let folder = Folder::new();
    let good = folder.ok("tag puzzles.csv --to jsonl");
    let unlabelled = format!("{{\"fen\":\"{DISTRACTION}\",\"moves\":\"g5\"}}\n");
    let failed = "{\"id\":\"x\",\"error\":\"earlier\"}\n";
    folder.write("a.jsonl", [&good.replace("g4g8", "g4h8"), &unlabelled, failed].concat());
    let run = folder.run("convert a.jsonl --to jsonl");
    let ids: Vec<_> =
        objects(&run.out).iter().map(|row| (row["id"].to_string(), row.get("error").is_some())).collect();
    let expected = [("06k0H", true), ("00008", false), ("a.jsonl:3", true), ("x", true)];
    assert_eq!(
        (run.status, ids),
        (Some(1), expected.map(|(id, failed)| (format!("\"{id}\""), failed)).to_vec())
    );
    assert!(
        run.err.starts_with("error: a.jsonl:1: this is not a record")
            && run.err.ends_with("a.jsonl:4: earlier\n")
    );
    folder.write("notes.txt", "no position here\n");
    for other in ["puzzles.csv", "notes.txt"] {
        assert!(folder.refused(&format!("convert {other}")).contains("only JSON Lines"));
    }
}

#[test]
fn what_each_release_stored_is_converted_whole() {
    let folder = Folder::new();
    let released = crate::pages::root().join("crates/formats/tests/files/released");
    let later = ["tagged", "played-out", "reviewed", "allowed", "puzzles"].map(|stem| ("5889b0c", stem));
    for (release, stem) in [("c8a51c0", "tagged"), ("c8a51c0", "reviewed")].into_iter().chain(later) {
        let stored = fs::read_to_string(released.join(format!("{release}/{stem}.jsonl"))).unwrap();
        let stored = stored.as_str();
        folder.write("old.jsonl", stored);
        let run = folder.run("convert old.jsonl -o new.jsonl -o new.pgn -o new.html");
        let failures = stored.matches("\"error\":").count();
        assert_eq!(
            (folder.read("new.jsonl").as_str(), run.err.matches("error: ").count()),
            (stored, failures)
        );
        assert_eq!(
            folder.read("new.pgn").matches("[ChapterName ").count(),
            stored.lines().count() - failures
        );
        assert!(folder.read("new.pgn").contains("[%csl Y") && folder.read("new.html").contains("\"record\""));
    }
}

#[test]
fn a_stream_that_is_read_three_times_loses_nothing() {
    let folder = Folder::new();
    let line = |id| format!("{{\"id\": \"{id}\", \"fen\": \"{DISTRACTION}\", \"moves\": \"g5 Nh5 Rxd5\"}}\n");
    folder.write("lines.jsonl", line("model") + &line("other").replace("7P", "P7"));
    folder.ok("tag lines.jsonl -o stored.jsonl");
    let stored = std::fs::File::open(folder.0.path().join("stored.jsonl")).unwrap();
    let run = Run::of(folder.command("convert --like model --to csv").stdin(stored));
    assert!(run.out.contains("\nother,"), "{}{}", run.out, run.err);
}
