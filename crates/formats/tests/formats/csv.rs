use serde_json::json;
use tactica_formats::ReadOptions;

use crate::*;

const SOLUTION: &str = "Nf7+ Rxf7 Rg8#";

#[test]
fn a_lichess_row_starts_with_the_set_up_move_and_keeps_its_other_columns() {
    let record = &records("a.csv", format!("{LICHESS_HEADER}\n{LICHESS_ROW}\n"))[0];
    assert_eq!((&record["id"], &record["setup"]["move"]), (&json!("06k0H"), &json!("b7b6")));
    assert_eq!(record["moves"], json!(["g5f7", "f8f7", "g4g8"]));
    assert_eq!(
        (&record["source"]["Popularity"], &record["source"]["Themes"]),
        (&json!("-12"), &json!("mate short"))
    );
}

#[test]
fn the_database_reads_alike_however_it_was_saved() {
    let clean = format!("{LICHESS_HEADER}\n{LICHESS_ROW}\n");
    let quoted = |row: &str| format!("\"{}\"", row.replace(',', "\",\""));
    let reversed = |row: &str| row.rsplit(',').collect::<Vec<_>>().join(",");
    for saved in [
        clean.replace(',', ";"),
        clean.replace(',', "\t"),
        clean.replace(',', " , "),
        clean.replace('\n', "\r\n"),
        clean.replace('\n', "\r"),
        format!("\u{feff}sep=,\nMy puzzles,,,\n,,,\n\n{clean},,,,,,,,,\n\n"),
        format!("{}\n{LICHESS_ROW}", LICHESS_HEADER.to_uppercase()),
        format!("{}\n{}\n", quoted(LICHESS_HEADER), quoted(LICHESS_ROW)),
        format!("{}\n{}\n", reversed(LICHESS_HEADER), reversed(LICHESS_ROW)),
        format!("{LICHESS_HEADER}\n\u{feff}{clean}"),
        LICHESS_ROW.to_owned(),
        format!("puzzles.csv:{LICHESS_ROW}"),
        LICHESS_ROW.replace("06k0H,", ""),
        clean.replace("06k0H,", "").replace("PuzzleId,", ""),
        LICHESS_ROW.replace("1500", "n/a"),
        LICHESS_ROW.replace("mate short", "\"mate\nshort\""),
        LICHESS_ROW.split(',').take(3).collect::<Vec<_>>().join(","),
    ] {
        assert_eq!(readings("sheet", &saved), [SOLUTION], "{saved}");
    }
}

#[test]
fn a_sheet_of_ones_own_has_no_set_up_move_with_or_without_a_header() {
    assert_reads("a.csv", format!("Topic,Position,Solution\nmates,{LADDER},1. Qb8#\n"), &["Qb8#"]);
    assert_reads("a.csv", format!("{LADDER};easy;Qb8#\n"), &["Qb8#"]);
}

#[test]
fn a_first_row_with_no_fen_is_not_taken_for_a_title() {
    assert_reads(
        "a.csv",
        format!("My mates\nfirst,,Qb8#\nsecond,{LADDER},Qb8#\n"),
        &["2: there is no FEN", "Qb8#"],
    );
}

#[test]
fn columns_that_cannot_be_told_are_named_by_flags() {
    let sheet = format!("Nr;Stellung;Züge\n7;{LADDER};Qb8#\n");
    assert_eq!(
        refusal("a.csv", &sheet),
        "a.csv: line 1: cannot tell which column holds the moves; name one of \"Nr\", \"Stellung\", \"Züge\" with --moves-column"
    );
    let mut options = ReadOptions::default();
    (options.moves_column, options.id_column) = (Some("ZÜGE".into()), Some("1".into()));
    let record = &objects(&convert_with("a.csv", &sheet, &options, OutputFormat::Jsonl))[0];
    assert_eq!((&record["id"], &record["san"]), (&json!("7"), &json!(["Qb8#"])));
    assert!(refusal("a.csv", "FEN,Moves,Moves\n").contains("more than one column is named \"moves\""));
    assert!(refusal("a.csv", "a,b\n1,2\n").contains("--fen-column"));
}

#[test]
fn an_unclosed_quote_loses_only_its_row() {
    let sheet = format!(
        "FEN,Moves,Note\n{LADDER},Qb8#,\"open\n{LADDER},Qb8#,plain\n{LADDER},Qb8#,\"two\nlines\"\n{LADDER},Qb9,\n"
    );
    assert_reads("a.csv", sheet, &["2: a quoted cell is not closed", "Qb8#", "Qb8#", "6: ply 1"]);
}

#[test]
fn a_row_of_the_wrong_width_is_not_read_as_a_shorter_line() {
    let cut = &LICHESS_ROW[..LICHESS_ROW.find(" f8f7").unwrap()];
    assert_reads("a.csv", format!("{LICHESS_HEADER}\n{cut}"), &["2: the row stops after 3 of its 10 cells"]);
    assert_reads(
        "a.csv",
        format!("FEN,Moves\n{LADDER},Qb8#,easy\n{LADDER},Qb8#,,\n"),
        &["2: the row has 3 cells", "Qb8#"],
    );
    assert_reads("a.csv", format!("FEN,Moves,Note\n{LADDER},Qb8#\n"), &["Qb8#"]);
}

#[test]
fn a_flag_overrules_the_default_about_the_first_move() {
    let mut options = ReadOptions::default();
    options.setup_move = Some(false);
    assert_eq!(readings_with("a.csv", LICHESS_ROW, &options), [format!("b6 {SOLUTION}")]);
    let record = &objects(&convert_with("a.csv", LICHESS_ROW, &options, OutputFormat::Jsonl))[0];
    assert!(record["note"].as_str().unwrap().ends_with("say --setup-move"));
    assert!(!record["themes"].as_array().unwrap().contains(&json!("mate")));
}

#[test]
fn a_line_may_be_spread_over_cells_and_is_written_back_whole() {
    let fen = "5r1k/p6p/1p1p3q/4p1N1/3p1nR1/3P4/PPP4P/6RK w - - 0 31";
    for sheet in [
        format!("{LADDER},Qb8#\n{fen},Nf7+,Rxf7,Rg8#\n"),
        format!("{LADDER},Qb8#,,,easy\n{fen},Nf7+,Rxf7,Rg8#,hard\n"),
        format!("FEN,Moves\n{LADDER},Qb8#\n{fen},Nf7+,Rxf7,Rg8#\n"),
        format!("FEN;Solution;;;Note\n{LADDER};Qb8#;;;a1\n{fen};31. Nf7+ Rxf7;32. Rg8#;;b2\n"),
        format!("Ply2,FEN,Ply1,Why,Ply3\n,{LADDER},Qb8#,,\nRxf7,{fen},Nf7+,a check,Rg8#\n"),
        format!("FEN,Moves,Move1,Move2\n{LADDER},Qb8#,Qb8#,\n{fen},{SOLUTION},Nf7+,Rxf7\n"),
        format!("FEN,Move 1,Move 2,Move 3,Square\n{LADDER},Qb8#,,,b8\n{fen},g5f7,f8f7,g4g8,g8\n"),
    ] {
        assert_eq!(readings("a.csv", &sheet), ["Qb8#", SOLUTION], "{sheet}");
        let written = convert("a.csv", &sheet, OutputFormat::Csv);
        assert_eq!(readings("b.csv", &written), ["Qb8#", SOLUTION], "{written}");
    }
    assert_reads("a.csv", format!("{fen},Nf6\n{LADDER},Qb8#"), &["1: ply 1", "Qb8#"]);
    assert_reads("a.csv", format!("{fen},Nf7+,Rxf7,Rg9#\n"), &["1: ply 3"]);
    assert_reads("a.csv", format!("{fen},Nf7+,Rxf7,oops,Rg8#\n"), &["1: ply 3"]);
    assert_reads(
        "a.csv",
        format!("{fen},{SOLUTION},g5f7 f8f7 g4g8\n{LADDER},Qb8#,Qa8#\n"),
        &[SOLUTION, "Qb8#"],
    );
}

#[test]
fn a_score_that_is_no_number_loses_no_line() {
    let read = |score: &str| records("a.csv", format!("FEN;Moves;Cp\n{LADDER};Qb8#;{score}\n")).remove(0);
    for (score, cp) in [
        ("−12", json!(-12)),
        ("+350,00", json!(350)),
        ("６５", json!(65)),
        ("#N/A", json!(null)),
        ("NaN", json!(null)),
    ] {
        assert_eq!((&read(score)["cp"], &read(score)["note"]), (&cp, &json!(null)), "{score}");
    }
    for score in ["M1", "1.5", "1,000"] {
        let record = read(score);
        assert_eq!((&record["cp"], &record["source"]["Cp"]), (&json!(null), &json!(score)));
        assert!(record["note"].as_str().unwrap().starts_with("the score is not"));
    }
}

#[test]
fn lines_that_look_as_if_the_opponent_starts_get_one_warning() {
    let warnings = |sheet: &str, setup_move, batch| {
        let mut options = ReadOptions::default();
        options.setup_move = setup_move;
        let input = Input::from_reader("a.csv", sheet.as_bytes(), &options).unwrap().in_batches_of(batch);
        input.filter_map(|batch| batch.warning()).collect::<Vec<_>>()
    };
    let row = LICHESS_ROW.split(',').skip(1).take(2).collect::<Vec<_>>().join(",") + "\n";
    for (rows, batch) in [(1, 1), (3, 512), (100, 1), (100, 512)] {
        let found = warnings(&format!("FEN,Moves\n{}", row.repeat(rows)), None, batch);
        assert!(matches!(&found[..], [only] if only.starts_with("a.csv: ") && only.contains("--setup-move")));
    }
    assert!(warnings(&row, Some(false), 1).is_empty() && warnings(LICHESS_ROW, None, 1).is_empty());
    assert!(warnings(&format!("{LADDER},Ke2 Kg8\n").repeat(5), None, 1).is_empty());
    assert!(warnings(&(row + &format!("{LADDER},Qb8#\n").repeat(5)), None, 1).is_empty());
}

/// White wins the rook with Nc7+.
const FORK: &str = "r3k3/8/8/3N4/8/8/7P/4K3 w - - 0 1";

#[test]
fn a_puzzle_id_is_no_proof_of_a_set_up_move() {
    let own = [("own01", "d5c7 e8d7"), ("own02", "d5c7"), ("own03", "d5c7 e8d7 c7a8")];
    let rows: String = own.iter().map(|(id, moves)| format!("{id},{FORK},{moves}\n")).collect();
    let objects = own.map(|(id, moves)| json!({"PuzzleId": id, "FEN": FORK, "Moves": moves}));
    let sheet = format!("PuzzleId,FEN,Moves\n{rows}");
    let written = convert("a.csv", &sheet, OutputFormat::Csv);
    for text in
        [sheet, rows, written, json!(objects).to_string(), objects.map(|it| format!("{it}\n")).concat()]
    {
        assert_eq!(readings("stdin", &text), ["Nc7+ Kd7", "Nc7+", "Nc7+ Kd7 Nxa8"], "{text}");
        let slow = Input::from_reader("stdin", Trickle(text.as_bytes()), &ReadOptions::default()).unwrap();
        assert!(
            slow.flat_map(|batch| Vec::from_iter(
                batch.records().map(|it| it.line().unwrap().setup().is_none())
            ))
            .all(|own| own)
        );
    }
    assert_reads(
        "a.csv",
        format!("PuzzleId,FEN,Moves\nx,{FORK},Nc7+ Kd7 Nxa8 Kc8\n"),
        &["Nc7+ Kd7 Nxa8 Kc8"],
    );
}

#[test]
fn a_line_of_ones_own_may_follow_those_of_lichess() {
    let cut = LICHESS_ROW.split(',').take(3).collect::<Vec<_>>().join(",");
    for sheet in [
        format!("PuzzleId,FEN,Moves\n{cut}\nx,{FORK},d5c7\n"),
        format!("{LICHESS_HEADER}\n{LICHESS_ROW}\nx,{FORK},d5c7,,,,,,,\n"),
    ] {
        assert_reads("a.csv", sheet, &[SOLUTION, "Nc7+"]);
    }
    // Black's knight is taken, which is no solution of Black's.
    let short = format!("{LICHESS_HEADER}\nx,4k3/8/8/3n4/8/8/7P/3RK3 b - - 0 1,e8e7 d1d5 e7e6,,,,,,,");
    assert!(records("a.csv", short)[0]["note"].as_str().unwrap().ends_with("say --setup-move"));
}

#[test]
fn the_eleventh_column_of_lichess_is_the_daily_date() {
    let header = |row: String| convert("a.csv", row, OutputFormat::Csv).lines().next().unwrap().to_owned();
    let dated = format!("{LICHESS_HEADER},DailyDate,TacticaHeadline,TacticaThemes");
    assert_eq!(header(format!("{LICHESS_ROW},\n{LICHESS_ROW},1783328400000\n")), dated);
    assert!(!header(format!("{LICHESS_ROW},mate,mate short\n")).contains("DailyDate"));
}

#[test]
fn a_cell_may_hold_a_game() {
    let pgn =
        format!("[Site \"\"here\"\"]\n[Event \"\"x\"\"]\n[FEN \"\"{FORK}\"\"]\n\n1. Nc7+ {{ a fork }} Kd7 *");
    let tags = pgn.split_once("\n\n").unwrap().0;
    for sheet in [
        format!("\"{pgn}\",fork\r\n"),
        format!("Tags;Front;Answer\nfork;\"{pgn}\";it wins\n"),
        format!("#separator:tab\n#html:true\n#tags column:2\n\"{}\"\tfork\n", pgn.replace('\n', "<br>")),
        format!("FEN,PGN\n{FORK},\"{pgn}\"\n"),
        format!("FEN,PGN\n{FORK},\"{}\"\n", pgn.replace(&format!("[FEN \"\"{FORK}\"\"]"), "")),
        format!("Front,Solution\n\"{tags}\",1. Nc7+ {{ a fork }} Kd7\n"),
    ] {
        assert_eq!(readings("stdin", &sheet), ["Nc7+ Kd7"], "{sheet}");
        assert_eq!(records("a.csv", &sheet)[0]["source"]["Site"], "here");
        assert_eq!(readings("b.csv", convert("a.csv", &sheet, OutputFormat::Csv)), ["Nc7+ Kd7"], "{sheet}");
        assert!(convert("a.csv", &sheet, OutputFormat::Pgn).contains("1. Nc7+ { a fork }"), "{sheet}");
    }
    let broken = pgn.replace("Kd7", "Kd6");
    assert_reads("a.csv", format!("\"{broken}\"\n\"{pgn}\"\n"), &["1: move 1 (Black", "Nc7+ Kd7"]);
}
