use serde_json::json;

use crate::*;

#[test]
fn text_ends_with_the_players_table_and_what_an_engine_would_add() {
    let text = Folder::new().ok("review games.pgn --player morphy --engine none");
    assert!(text.contains("Checkmate, missed by Morphy, Paul: 2... Qh4#"), "{text}");
    let row = text.lines().find(|line| line.starts_with("Checkmate")).unwrap();
    assert_eq!(row.split_whitespace().collect::<Vec<_>>(), ["Checkmate", "1", "1", "0"]);
    assert!(text.contains("\n2 games, ") && text.contains("\n\nWithout an engine, "));
}

#[test]
fn a_missed_mate_is_found_with_no_flag_and_no_scores() {
    let folder = Folder::new();
    folder.write("a.pgn", "[White \"Player\"]\n\n1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. d3 Nxh5 0-1\n");
    for flags in ["", "--nodes 5000"] {
        let text = folder.ok(&format!("review a.pgn --player Player {flags}"));
        assert!(text.contains("Checkmate, missed by Player: 4. Qxf7#"), "{text}");
        assert!(!text.contains("Without an engine"));
        assert!(folder.ok(&format!("puzzles a.pgn {flags}")).contains(",g8f6 h5f7,"));
    }
    assert!(!folder.ok("review a.pgn --player Player --engine none").contains("missed by"));
}

#[test]
fn the_engine_none_is_refused_where_a_search_is_needed() {
    let folder = Folder::new();
    assert_eq!(folder.ok("tag puzzles.csv --engine none"), folder.ok("tag puzzles.csv"));
    for job in ["puzzles games.pgn", "judge puzzles.csv", "threats positions.epd"] {
        assert!(folder.refused(&format!("{job} --engine none")).contains("needs a search"), "{job}");
    }
    assert!(folder.refused("review games.pgn --engine none --nodes 5").contains("no nodes"));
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
    folder.write("bad.pgn", GAMES.replace("1. e4", "1. Qb4"));
    let run = folder.run("review bad.pgn --to jsonl");
    let records = objects(&run.out);
    assert_eq!(
        (run.status, json!([records[0]["id"], records[1]["outcome"]])),
        (Some(1), json!(["bad.pgn:1", "missed"]))
    );
    assert!(run.err.contains("bad.pgn:4: move 1 (White to move): \"Qb4\" is not legal"), "{}", run.err);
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

#[test]
fn a_name_means_one_player_even_on_standard_input() {
    let folder = Folder::new();
    // Enough games that the first pass reads well beyond one buffer before it meets the second Morphy.
    let filler = format!("[Event \"{}\"]\n\n1. e4 *\n\n", "x".repeat(5000)).repeat(200);
    folder.write(
        "more.pgn",
        format!("{GAMES}\n{filler}[Black \"Morphy, Ernest\"]\n\n1. f3 e5 2. g4 Qh4# 0-1\n\n{filler}{GAMES}"),
    );
    let several = folder.refused("review more.pgn --player morphy");
    assert!(several.contains("Morphy, Paul") && several.contains("Morphy, Ernest"), "{several}");
    for player in ["paul", "\"Ernest Morphy\""] {
        let args = format!("review --player {player}");
        let piped =
            Run::of(folder.command(&args).stdin(fs::File::open(folder.0.path().join("more.pgn")).unwrap()));
        assert!(piped.out.contains("found by Morphy"), "{}", piped.err);
        assert_eq!(piped.out, folder.ok(&format!("{args} more.pgn")).replace("more.pgn", "stdin"));
    }
    folder.write("bad.pgn", "1. e4 { open");
    assert!(folder.run("review bad.pgn --player Tal").err.starts_with("error: bad.pgn:1: "));
}

#[test]
fn letters_of_another_language_are_read_by_the_flag_that_the_error_names() {
    let folder = Folder::new();
    folder.write("de.pgn", "1. f3 e5 2. g4 Dh4# 0-1\n");
    assert!(folder.run("review de.pgn").err.contains("--letters"));
    assert!(folder.ok("review de.pgn --letters de --to pgn").contains("2. g4 Qh4#"));
    assert!(
        folder
            .ok(&format!("tag --fen \"{DISTRACTION}\" --moves \"g5 Sh5 Txd5\" --letters de"))
            .contains("1. g5 Nh5 2. Rxd5")
    );
    assert!(folder.refused("review de.pgn --letters xx").contains("de"));
}

#[test]
fn what_a_review_leaves_out_of_a_game_is_said() {
    let folder = Folder::new();
    folder.write("a.pgn", "1. e4 { [%eval good] } e5 2. Nf3 -- 3. Nxe5 *\n");
    let run = folder.run("review a.pgn --to pgn");
    assert!(
        run.err.contains("warning: a.pgn:1: ply 4 is a null move") && run.err.contains("[%eval good]"),
        "{}",
        run.err
    );
    assert!(run.out.contains("{ 2... pass 3. Nxe5 }") && !run.out.contains("--"));
}

#[test]
fn allowed_tactics_are_stored_on_request_and_read_back_as_allowed() {
    let folder = Folder::new();
    assert_eq!(folder.ok("review games.pgn --engine none --player Duke --theme mate --to jsonl"), "");
    folder.ok("review games.pgn --engine none --player Duke --theme mate --allowed -o a.jsonl -o a.csv");
    let [mate] = &objects(&folder.read("a.jsonl"))[..] else { panic!() };
    assert_eq!(json!([mate["allowed_by"], mate["player"]]), json!(["Duke", "Morphy, Paul"]));
    assert!(mate["account"].as_str().unwrap().ends_with("The opponent found it."));
    assert!(folder.read("a.csv").contains(",played,Duke,"));
    let text = folder.ok("convert a.jsonl");
    assert!(text.contains("allowed by Duke") && text.contains("1. Checkmate: allowed 1"), "{text}");
    assert!(folder.refused("review games.pgn --allowed").contains("--player"));
}

#[test]
fn games_are_chosen_by_date_whatever_their_order() {
    let folder = Folder::new();
    let games =
        [("2024.03.01", "09:00"), ("2024.03.01", "8:00"), ("2023.12.31", ""), ("2024.??.??", ""), ("?", "")];
    let game = |(round, (date, time))| {
        format!("[Round \"{round}\"]\n[Date \"{date}\"]\n[UTCTime \"{time}\"]\n\n1. f3 e5 2. g4 Qh4# 0-1\n\n")
    };
    folder.write("dated.pgn", games.into_iter().enumerate().map(game).collect::<String>());
    let rounds = |flags: &str| {
        let file = fs::File::open(folder.0.path().join("dated.pgn")).unwrap();
        let run = Run::of(folder.command(&format!("review --to jsonl {flags}")).stdin(file));
        let round = |moment: &Value| moment["source"]["Round"].as_str().unwrap().to_owned();
        (objects(&run.out).iter().map(round).collect::<String>(), run.err)
    };
    let expected = [
        ("--last 1", "0"),
        ("--last 3", "013"),
        ("--last 9", "01234"),
        ("--since 2024", "013"),
        ("--since 2024-03 --until 2024-03-01", "01"),
        ("--until 2023 --last 1", "2"),
    ];
    expected.into_iter().for_each(|(flags, kept)| assert_eq!(rounds(flags).0, kept, "{flags}"));
    assert!(rounds("--since 2024-02").1.contains("left out 2 games with no date"));
    assert!(rounds("--since 2030").1.contains("no game is within those dates"));
    for bad in ["--since 24-03-01", "--until 2024-13", "--since 2024-02-30", "--since 2025 --until 2024"] {
        assert!(folder.refused(&format!("review dated.pgn {bad}")).contains("date"), "{bad}");
    }
}
