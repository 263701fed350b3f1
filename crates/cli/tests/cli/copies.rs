//! What a user's file keeps on its way through, and what a terminal gets of it.

use serde_json::json;

use crate::*;

const LADDER: &str = "5k2/1QR5/8/8/8/8/8/3K4 w - - 0 1";

#[test]
fn no_copy_holds_damaged_text() {
    let folder = Folder::new();
    let latin = |text: String| text.chars().map(|letter| letter as u8).collect::<Vec<_>>();
    folder.write("cell.csv", latin(format!("FEN,Moves,Note\n{LADDER},Qb8#,Réti\n")));
    folder.write("head.csv", latin(format!("FEN,Moves,Réti\n{LADDER},Qb8#,a\n")));
    folder.write("game.pgn", latin("[White \"Réti\"]\n\n1. e4 *\n".to_owned()));
    for (job, place, copy) in [
        ("tag cell.csv", "cell.csv:2", "copy.csv"),
        ("tag cell.csv --sort length", "cell.csv:2", "copy.pgn"),
        ("tag head.csv", "head.csv:1", "copy.tsv"),
        ("review game.pgn", "game.pgn:1", "game-copy.pgn"),
    ] {
        let message = folder.refused(&format!("{job} -o {copy}"));
        assert!(
            message.contains(&format!("error: {place}: ")) && message.contains("--encoding"),
            "{message}"
        );
        assert!(!folder.names().iter().any(|name| name == copy));
        folder.ok(&format!("{job} -o {copy} --encoding latin1"));
        assert!(folder.read(copy).contains("Réti"));
    }
    assert!(folder.refused("tag cell.csv --to csv --encoding utf-8").contains("cell.csv:2: "));
    assert!(folder.run("tag head.csv").err.starts_with("warning: head.csv:1: "));
    // Here the mark is the user's own text.
    folder.write("marked.csv", format!("FEN,Moves,Note\n{LADDER},Qb8#,R\u{fffd}ti\n"));
    assert!(folder.ok("tag marked.csv --to csv").contains("R\u{fffd}ti"));
}

#[test]
fn a_result_comes_back_from_a_record_and_what_cannot_is_named_once() {
    let folder = Folder::new();
    let game = |tags: &str| format!("{tags}[FEN \"{LADDER}\"]\n\n1. Qb8# {{ mine }} (1. Ke2) 1-0\n\n");
    folder.write("own.pgn", game("[Result \"1-0\"]\n") + &game(""));
    let told = folder.run("tag own.pgn -o t.jsonl").err;
    assert_eq!(told.matches("own.pgn:1: a record holds no comments").count(), 1, "{told}");
    assert!(!folder.run("tag own.pgn -o t.jsonl -o t.pgn").err.contains("comments"));
    let back = folder.ok("convert t.jsonl --to pgn");
    assert_eq!((back.matches("[Result \"1-0\"]").count(), back.matches("1-0\n\n").count()), (2, 2), "{back}");
}

#[test]
fn the_columns_of_a_sheet_come_back_from_its_records() {
    let folder = Folder::new();
    folder.write("a.csv", format!("Book,FEN,Moves\n\"Réti, 1\",{LADDER},Qb8#\n"));
    folder.write("b.csv", format!("FEN,Moves,Page\n{LADDER},Qb8#,=7\n"));
    folder.ok("tag a.csv b.csv -o t.jsonl");
    let sheet = folder.ok("convert t.jsonl --to csv");
    let rows: Vec<_> = sheet.lines().collect();
    assert_eq!(rows[0], "Id,FEN,Moves,TacticaSetupMove,Cp,Book,Page,TacticaHeadline,TacticaThemes");
    assert!(rows[1].contains(",no,,\"Réti, 1\",,mate,") && rows[2].contains(",no,,,'=7,mate,"), "{sheet}");

    // These would not read back as themselves from columns.
    let source = json!({"Move2": "e4", "n": [1], "Book": "b", "TacticaThemes": "x"});
    let mut record = objects(&folder.read("t.jsonl")).remove(0);
    record["source"] = source.clone();
    folder.write("t.jsonl", record.to_string());
    folder.ok("convert t.jsonl -o t.csv");
    assert_eq!(objects(&folder.ok("tag t.csv --to jsonl"))[0]["source"], source);
}

#[test]
fn the_last_game_of_a_day_is_told_by_its_time() {
    let folder = Folder::new();
    let game = |name, hour: u64| json!({"players": {"black": {"name": name}}, "createdAt": 1_700_006_400_000 + hour * 3_600_000, "moves": "f3 e5 g4 Qh4#"});
    folder.write("a.ndjson", format!("{}\n{}\n", game("Evening", 20), game("Morning", 8)));
    let game = |name, time| {
        format!(
            "[Black \"{name}\"]\n[Date \"2024.11.09\"]\n[EndTime \"{time} PST\"]\n\n1. f3 e5 2. g4 Qh4# 0-1\n\n"
        )
    };
    folder.write("a.pgn", game("Evening", "20:00:00") + &game("Morning", "8:00:00"));
    for name in ["a.ndjson", "a.pgn"] {
        let moments = objects(&folder.ok(&format!("review {name} --last 1 --to jsonl")));
        assert!(!moments.is_empty() && moments.iter().all(|moment| moment["player"] == "Evening"), "{name}");
    }
}

/// What a terminal gets on both streams, through the `script` of util-linux.
#[cfg(target_os = "linux")]
fn on_a_terminal(folder: &Folder, args: &str) -> String {
    let mut script = Command::new("script");
    script.args(["--quiet", "--command", &format!("\"$TACTICA\" {args}"), "/dev/null"]);
    Run::of(script.env("TACTICA", env!("CARGO_BIN_EXE_tactica")).current_dir(folder.0.path())).out
}

#[cfg(target_os = "linux")]
#[test]
fn a_terminal_gets_no_control_character_of_a_users_and_a_file_gets_all() {
    const TEXT: &str = "a\x1b]0;b\x07c\u{9b}2Jd\x7fe";
    let folder = Folder::new();
    folder
        .write("a.csv", format!("Id,FEN,Moves,Note\n{TEXT},{LADDER},Qb8#,{TEXT}\n{TEXT},{LADDER},{TEXT},\n"));
    folder.write("a.pgn", format!("[Black \"{TEXT}\"]\n\n1. f3 {{{TEXT}}} e5 2. g4 Qh4# 0-1\n"));
    folder.write("a.jsonl", json!({"id": TEXT, "error": TEXT}).to_string());
    for job in ["tag a.csv", "threats a.csv", "review a.pgn", "tag a.jsonl"] {
        for to in ["text", "jsonl", "csv", "tsv", "pgn", "html"] {
            let shown = on_a_terminal(&folder, &format!("{job} --to {to}"));
            let obeyed = ["\x1b]", "\x07", "\u{9b}", "\x7f"].map(|control| shown.contains(control));
            assert!(shown.contains("]0;b") && obeyed == [false; 4], "{job} --to {to}");
        }
    }
    let shown = on_a_terminal(&folder, "tag a.csv --to jsonl");
    let record = shown.find("{\"id\"").and_then(|start| shown[start..].lines().next()).unwrap();
    assert_eq!(objects(record)[0]["id"], TEXT);
    folder.run("tag a.csv -o b.csv -o b.jsonl");
    assert!(folder.read("b.csv").contains(TEXT) && objects(&folder.read("b.jsonl"))[0]["id"] == TEXT);
}
