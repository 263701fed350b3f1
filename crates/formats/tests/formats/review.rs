use serde_json::json;
use tactica::shakmaty::Color;
use tactica_formats::{Game, Review};
use tactica_review::Reviewer;

use crate::*;

const MISSED_MATE: &str = "[Site \"https://lichess.org/abcdefgh\"]\n[White \"=Fool\"]\n[Black \"Réti, Richard\"]\n\n\
    1. f3 { [%eval -0.5] } e5 { [%eval -0.7] } 2. g4 { [%eval #-1] } d5 { [%eval -1.9] } (2... Qh4#) *\n";

fn review(pgn: &str, side: Option<Color>, to: OutputFormat) -> String {
    let (writer, mut out) = (Writer::new(to), Vec::new());
    writer.write_review_header(&mut out);
    for batch in Input::from_reader("a.pgn", pgn.as_bytes(), &ReadOptions::default()).unwrap() {
        for (place, game) in batch.games() {
            let game = game.unwrap();
            let moments = Reviewer::new().review_without_engine(&game.to_review().unwrap());
            writer.write_review(&Review::new(&game, place, &moments).for_side(side), &mut out);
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
#[allow(deprecated)]
fn a_player_is_known_by_any_whole_words_of_the_name() {
    let game = Game::parse("[White \"Polgar, Judit\"]\n[Black \"Polgar, Susan\"]\n*").unwrap();
    let sides = ["judit polgar", "SUSAN", "Polgar, Susan", "Polgar", "Jud"].map(|name| game.side_of(name));
    assert_eq!(sides, [Some(Color::White), Some(Color::Black), Some(Color::Black), None, None]);
}

#[test]
fn a_game_is_reviewed_up_to_a_null_move() {
    let game = Game::parse("1. e4 e5 2. Nf3 Z0 3. Nxe5 *").unwrap();
    assert_eq!((game.first_null_move(), game.to_review().unwrap().line().len()), (Some(3), 3));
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
