use serde_json::json;
use tactica_formats::PgnGame;

use crate::*;

fn cells(sheet: &str) -> Vec<Vec<String>> {
    let mut reader = ::csv::ReaderBuilder::new().has_headers(false).from_reader(sheet.as_bytes());
    reader.records().map(|row| row.unwrap().iter().map(str::to_owned).collect()).collect()
}

#[test]
fn csv_keeps_the_columns_and_replaces_ours() {
    let once = convert("a.csv", LICHESS_ROW, OutputFormat::Csv);
    assert!(
        once.starts_with(&format!("{LICHESS_HEADER},TacticaHeadline,TacticaThemes\n{LICHESS_ROW},mate,mate"))
    );
    assert_eq!(convert("a.csv", once.replace(",mate,mate", ",stale,labels"), OutputFormat::Csv), once);
}

#[test]
fn no_cell_is_a_formula_and_numbers_stay_numbers() {
    let sheet = format!("FEN,Moves,=A,B,C,D,E\n{LADDER},Qb8#,=1+1,\"@SUM(A1)\", +cmd,-5.5,-2+3\n");
    let written = convert("a.csv", &sheet, OutputFormat::Csv);
    assert_eq!(cells(&written)[0][2], "'=A");
    assert_eq!(cells(&written)[1][2..7], ["'=1+1", "'@SUM(A1)", "' +cmd", "-5.5", "'-2+3"]);
    assert_eq!(records("a.csv", written), records("a.csv", sheet));
}

#[test]
fn a_bad_row_keeps_its_place_in_csv() {
    let written =
        convert("a.csv", format!("FEN,Moves\n{LADDER},Qb9\n{LADDER},Qb8#,more\n"), OutputFormat::Csv);
    assert_eq!(cells(&written)[1..], [[LADDER, "Qb9", "", ""], [&format!("{LADDER},Qb8#,more"), "", "", ""]]);
}

#[test]
fn a_flag_about_the_first_move_is_not_needed_to_read_the_output() {
    let mut options = ReadOptions::default();
    options.setup_move = Some(true);
    let sheet = "FEN,Moves\n6k1/1QR5/8/8/8/8/8/3K4 b - -,Kf8 Qb8#\n";
    for to in [OutputFormat::Csv, OutputFormat::Pgn, OutputFormat::Jsonl] {
        assert_reads("again", convert_with("a.csv", sheet, &options, to), &["Qb8#"]);
    }
}

#[test]
fn pgn_keeps_what_was_written_and_adds_our_comment_once() {
    let game = format!(
        "[White \"A\"]\n[FEN \"{LADDER}\"]\n\n{{ Find it }} 1. b7-b8!! {{ Yes }} (1. -- Kg8) (1. Ke2?) 1-0\n"
    );
    let once = convert("a.pgn", game, OutputFormat::Pgn);
    let flat = once.replace('\n', " ");
    assert!(flat.starts_with(
        "[White \"A\"] [Result \"1-0\"] [ChapterName \"Checkmate: a.pgn:1\"] [Orientation \"white\"] [SetUp "
    ));
    assert!(flat.contains("{ Find it } 1. Qb8# $3 { Yes } { 1. pass Kg8 } { Tactica: Checkmate. "), "{flat}");
    assert!(
        flat.contains("[%csl Yb8,Yf8] [%cal Bb8f8] }") && flat.ends_with("} ( 1. Ke2 $2 ) 1-0  "),
        "{flat}"
    );
    assert_eq!(convert("b.pgn", &once, OutputFormat::Pgn), once);
}

#[test]
fn a_users_text_cannot_break_out_of_pgn_or_command_a_terminal() {
    let line = json!({"id": "\"]\n[FEN \"x\u{1b}[2J", "fen": LADDER, "moves": "Qb8#", "a b]": "}\n\n1. e4"})
        .to_string();
    let again = &records("b.pgn", convert("a.jsonl", &line, OutputFormat::Pgn))[..];
    assert!(matches!(again, [only] if only["san"] == json!(["Qb8#"]) && only["source"]["aB"] == "}  1. e4"));
    assert!(!convert("a.jsonl", &line, OutputFormat::Text).contains('\u{1b}'));
}

#[test]
fn a_tags_name_has_only_letters_and_takes_no_others_place() {
    let fields = r#""c0":"a","Rating_2":"b","RatingTwo":"c","F.E.N":"d","Имя":"e","":"f","Variant!":"g","Chapter_Name":"h""#;
    let line = format!(r#"{{"id":"x","fen":"{LADDER}","moves":"Qb8#",{fields}}}"#);
    let pgn = convert("a.jsonl", line, OutputFormat::Pgn);
    let game = PgnGame::parse(&pgn).unwrap();
    let own: Vec<_> = game.tags().skip(7).take(9).map(|(name, value)| format!("{name}={value}")).collect();
    let expected =
        "cZero=a RatingTwoOne=b RatingTwo=c FENTwo=d Field=e Three=f VariantFour=g ChapterNameFive=h";
    assert_eq!(own.join(" "), format!("{expected} ChapterName=Checkmate: x"));
    assert_reads("b.pgn", pgn, &["Qb8#"]);
}

#[test]
fn a_chapter_is_named_and_seen_from_the_solvers_side_unless_the_user_has_said_otherwise() {
    let tags = |pgn: &str| {
        ["ChapterName", "Orientation"].map(|name| PgnGame::parse(pgn).unwrap().tag(name).unwrap().to_owned())
    };
    let once = convert("a.csv", LICHESS_ROW, OutputFormat::Pgn);
    assert_eq!(tags(&once), ["Checkmate: 06k0H", "white"]);
    let again = |pgn: String| tags(&convert("a.pgn", pgn, OutputFormat::Pgn));
    assert_eq!(again(once.replace("Checkmate: 06k0H", "Fork: 06k0H")), tags(&once));
    assert_eq!(again(once.replace("Checkmate: 06k0H", "Mine").replace("white", "black")), ["Mine", "black"]);
    let long =
        convert("a.csv", format!("Id,FEN,Moves\n{},{LADDER},Qb8#", "é".repeat(200)), OutputFormat::Pgn);
    assert_eq!(tags(&long)[0], format!("Checkmate: …{}", "é".repeat(30)));
}

#[test]
fn what_follows_a_pass_is_a_comment_with_the_right_numbers() {
    let game = PgnGame::parse(
        "1. e4 e5 (1... Z0 2. d4 $1 d5) 2. Nf3 -- 3. Nxe5 { [%eval 1.0] } (3. -- d6 4. d4) d6 *",
    )
    .unwrap();
    let mut out = Vec::new();
    Writer::new(OutputFormat::Pgn).write_moments(&[], Some(&game), None, &mut out);
    assert_eq!(
        String::from_utf8(out).unwrap().split_once("\n\n").unwrap().1.replace('\n', " ").trim(),
        "1. e4 e5 { 1... pass 2. d4 $1 d5 } 2. Nf3 { 2... pass 3. Nxe5 [eval 1.0] (3. pass d6 4. d4) 3... d6 } *"
    );
}

#[test]
fn a_control_byte_in_a_header_does_not_make_the_output_look_binary() {
    let written =
        convert("a.csv", format!("sep=;\n\0 Name;Fen;Solution\nx;{LADDER};Qb8#\n"), OutputFormat::Csv);
    assert_reads("b.csv", written, &["Qb8#"]);
}

#[test]
fn no_line_of_a_comment_is_written_so_that_it_starts_a_game() {
    let game = format!("[FEN \"{LADDER}\"]\n\n1. Qb8# {{ see\n\x01\n\x01[Event \"x\"]\nthere }} *\n");
    assert_reads("b.pgn", convert("a.pgn", game, OutputFormat::Pgn), &["Qb8#"]);
}

#[test]
fn no_variation_starts_with_the_move_that_it_stands_for() {
    fn repeats(line: &tactica_formats::PgnVariation) -> bool {
        line.moves().iter().any(|written| {
            written
                .variations()
                .iter()
                .any(|other| other.moves()[0].token() == written.token() || repeats(other))
        })
    }
    // The fork is not cashed in, so playing out goes on from the last move.
    let line = tactica::Line::parse("r3k3/8/8/3N4/8/8/7P/4K3 w - - 0 1", "Nc7+").unwrap();
    let verdict = tactica::Tagger::new().play_out(true).explain(true).tag(&line);
    let mut out = Vec::new();
    let record = tactica_formats::InputRecord::new("fork", line.clone());
    Writer::new(OutputFormat::Pgn).explain(true).write(&record, &verdict, &mut out);
    let pgn = String::from_utf8(out).unwrap();
    assert!(pgn.contains("2. Nxa8") && !repeats(PgnGame::parse(&pgn).unwrap().main_line()), "{pgn}");
}
