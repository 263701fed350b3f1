use serde_json::json;
use tactica::shakmaty::Color;
use tactica_formats::PgnGame;
use tactica_review::Reviewer;

use crate::*;

const MISSED_MATE: &str = "[Site \"https://lichess.org/abcdefgh\"]\n[White \"=Fool\"]\n[Black \"Réti, Richard\"]\n\n\
    1. f3 { [%eval -0.5] } e5 { [%eval -0.7] } 2. g4 { [%eval #-1] } d5 { [%eval -1.9] } (2... Qh4#) *\n";

fn review(pgn: &str, side: Option<Color>, to: OutputFormat) -> String {
    let (writer, mut out) = (Writer::new(to), Vec::new());
    writer.clone().of(tactica_formats::Subject::Moments).write_header(&mut out);
    for batch in Input::from_reader("a.pgn", pgn.as_bytes(), &ReadOptions::default()).unwrap() {
        for (place, game) in batch.games() {
            let game = game.unwrap();
            let moments = Reviewer::new().review_without_engine(&game.to_review().unwrap());
            let shown: Vec<_> =
                moments.iter().map(|moment| game.shown(moment.record(), place, None, false)).collect();
            writer.write_moments(&shown, Some(&game), side, &mut out);
        }
    }
    String::from_utf8(out).unwrap()
}

#[test]
fn a_moment_is_a_record_with_its_game_and_outcome() {
    let [moment] = &objects(&review(MISSED_MATE, None, OutputFormat::Jsonl))[..] else { panic!() };
    let keys = ["id", "game", "ply", "player", "outcome", "played", "san"].map(|key| &moment[key]);
    assert_eq!(json!(keys), json!(["a.pgn:1#3", "a.pgn:1", 3, "Réti, Richard", "missed", "d7d5", ["Qh4#"]]));
    assert_eq!(moment["scores"], json!({"before": {"cp": 70}, "best": {"mate": 1}, "played": {"cp": 190}}));
    assert_eq!(review(MISSED_MATE, Some(Color::White), OutputFormat::Jsonl), "");
    assert!(
        review(MISSED_MATE, Some(Color::White), OutputFormat::Text)
            .contains("allowed by =Fool: 2. g4 fails to 2... Qh4#")
    );
}

#[test]
fn the_puzzles_read_back_with_or_without_a_set_up_move() {
    let sheet = review(&format!("{MISSED_MATE}\n[FEN \"{LADDER}\"]\n\n1. Qb8# *"), None, OutputFormat::Csv);
    assert!(sheet.starts_with(LICHESS_HEADER) && sheet.contains("https://lichess.org/abcdefgh/black#3"));
    assert_reads("b.csv", sheet, &["Qh4#", "Qb8#"]);
}

#[test]
fn a_missed_tactic_is_marked_and_given_as_a_variation_once() {
    let once = review(MISSED_MATE, None, OutputFormat::Pgn);
    assert!(
        once.replace('\n', " ").contains("2... d5 $2 { [%eval -1.9] } { Tactica: Checkmate, missed."),
        "{once}"
    );
    assert_eq!(once.matches("2... Qh4#").count(), 1);
    assert_eq!(review(&once, None, OutputFormat::Pgn), once);
}

#[test]
fn a_game_is_reviewed_up_to_a_move_that_cannot_be_played_and_keeps_the_rest() {
    for (token, cause) in [
        ("Z0", "ply 4 is a null move"),
        ("O-O", "move 2 (Black to move): \"O-O\" is not legal"),
        ("Ne9", "move 2 (Black to move): \"Ne9\" is not a move"),
    ] {
        let pgn = format!("1. e4 e5 2. Nf3 {token} 3. Nxe5 {{ free }} d6 1-0");
        let game = PgnGame::parse(&pgn).unwrap();
        assert_eq!(game.to_review().unwrap().line().len(), 3);
        assert!(matches!(&game.warnings()[..], [only] if only.starts_with(cause)), "{token}");
        assert!(review(&pgn, None, OutputFormat::Pgn).contains("3. Nxe5 free 3... d6 } 1-0"));
    }
}

#[test]
fn a_game_with_nothing_to_review_or_in_another_language_is_an_error() {
    let error = |pgn| PgnGame::parse(pgn).unwrap().to_review().unwrap_err().to_string();
    assert!(error("1. e5 e4 *").contains("is not legal"));
    assert!(error("1. e4 e5 2. Sf3 Sc6 3. Lb5 *").ends_with("--letters de"));
}

#[test]
fn a_game_is_a_named_chapter_that_is_seen_from_the_players_side() {
    let game = format!("[Time_Control \"60\"]\n{MISSED_MATE}");
    for (side, chapter) in [
        (None, "1 missed\"]\n[Orientation \"white"),
        (Some(Color::Black), "1 missed\"]\n[Orientation \"black"),
        (Some(Color::White), "0 missed\"]\n[Orientation \"white"),
    ] {
        let pgn = review(&game, side, OutputFormat::Pgn);
        assert!(pgn.starts_with("[TimeControl \"60\"]"));
        assert!(
            pgn.contains(&format!("[ChapterName \"=Fool - Réti, Richard: 0 found, {chapter}\"]")),
            "{pgn}"
        );
    }
}
