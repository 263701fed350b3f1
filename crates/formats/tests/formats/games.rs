//! Whole games, with their scores.

use serde_json::json;
use tactica::Score::{self, Centipawns, Mated, Mates};
use tactica_formats::PgnGame;

use crate::*;

/// What `look` makes of each game, or its error after its place.
fn games<T>(name: &str, bytes: impl AsRef<[u8]>, look: impl Fn(&PgnGame) -> T) -> Vec<Result<T, String>> {
    let (mut options, mut seen) = (ReadOptions::default(), Vec::new());
    options.games = true;
    for batch in Input::from_reader(name, bytes.as_ref(), &options).unwrap() {
        seen.extend(batch.games().map(|(place, game)| {
            let checked = game.and_then(|game| game.replay().map(|_| look(&game)));
            checked.map_err(|error| format!("{}: {error}", place.of(&error)))
        }));
    }
    seen
}

fn scores(game: &PgnGame) -> Vec<Option<Score>> {
    game.main_line().moves().iter().map(|written| written.eval()).collect()
}

#[test]
fn every_form_of_a_game_has_the_same_moves_and_scores() {
    let expected = [25, 30, 25, 55, 40, 110, 60, 320, 310, 330, 325, 340].map(|cp| Some(Centipawns(cp)));
    assert_eq!(files("games").len(), 9);
    for (name, bytes) in files("games") {
        for name in [&name, "stdin"] {
            assert_eq!(games(name, &bytes, scores), [Ok(expected.to_vec())], "{name}");
        }
    }
}

#[test]
fn the_unit_of_a_score_is_told_from_the_whole_game() {
    for (written, expected) in [
        (["1,18", "0.50,18"], [Centipawns(100), Centipawns(50)]),
        (["1,18", "-50,18"], [Centipawns(1), Centipawns(-50)]),
        (["1", "-3"], [Centipawns(100), Centipawns(-300)]),
        (["35", "-120"], [Centipawns(35), Centipawns(-120)]),
        (["1,18", "-0,50"], [Centipawns(118), Centipawns(-50)]),
        (["+0,30/18", "−1.5/20"], [Centipawns(30), Centipawns(-150)]),
        (["32764,5", "-32765,1"], [Mates(2), Mated(1)]),
        (["#+3,20", "-M2/9"], [Mates(3), Mated(2)]),
    ] {
        let pgn = format!("1. e4 {{[%eval {}]}} e5 {{ [%clk 0:01:00][%eval {} ] }}", written[0], written[1]);
        assert_eq!(scores(&PgnGame::parse(&pgn).unwrap()), expected.map(Some), "{pgn}");
    }
}

#[test]
fn a_mate_on_the_board_is_the_movers() {
    for written in ["[%eval #]", "[%eval #0]", "[%eval #-0]", "[%eval M0]", "+M1/1 0s, Black mates"] {
        let pgn = format!("1. f3 e5 2. g4 Qh4# {{{written}}} 0-1");
        let game = PgnGame::parse(&pgn).unwrap();
        assert_eq!((scores(&game)[3], game.warnings().len()), (Some(Mated(0)), 0), "{written}");
    }
}

#[test]
fn the_scores_of_a_match_are_the_movers_and_count_a_mate_in_plies() {
    let pgn = "[FEN \"6k1/8/8/8/8/8/1R6/R3K3 b - - 0 1\"]\n\n\
        1... Kh8 {-M4/9 0.5s} 2. Ra7 {+M3/9 0.012s, n=70} Kg8 {-M2/2\n0s} 3. Rb8# {+M1/1 0s, White mates} 1-0";
    assert_eq!(scores(&PgnGame::parse(pgn).unwrap()), [Mates(2), Mates(1), Mates(1), Mates(0)].map(Some));
    let game =
        PgnGame::parse("1. e4 {book} e5 {0.5s} 2. Nf3 {0.00/12 1s} Nc6 {0.25/18} 3. d4 {1/2 of it}").unwrap();
    assert_eq!(scores(&game), [None, None, Some(Centipawns(0)), None, None]);
    assert!(matches!(&game.warnings()[..], [only] if only.starts_with("ply 4: a score with a depth")));
}

#[test]
fn a_profile_may_start_late_have_gaps_and_end_in_mate() {
    let read = |comment: &str| {
        let pgn = format!("{{{comment}}} 1. e4 e5 {{[%eval 0.5]}} 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0");
        let game = PgnGame::parse(&pgn).unwrap();
        (scores(&game), game.warnings().len())
    };
    let [own, cp] = [50, -30].map(|cp| Some(Centipawns(cp)));
    assert_eq!(
        read("Notes. [%evp 2,7,11,32767,\n-30,-29996,29999,-30000]"),
        (vec![None, own, None, cp, Some(Mated(2)), Some(Mates(1)), Some(Mates(0))], 0)
    );
    assert_eq!(read("[%evp 0,2,x,3]"), (vec![None, own, None, None, None, None, None], 1));
}

#[test]
fn what_a_review_leaves_out_gets_a_warning() {
    let warnings = |pgn: &str| PgnGame::parse(pgn).unwrap().warnings();
    assert!(warnings("1. e4 { [%eval 0.2] } e5 1-0").is_empty());
    assert!(warnings("1. e4 { [%eval good] } e5")[0].starts_with("ply 1: [%eval good] is not a score"));
    assert!(warnings("1. e4 0000 2. d4")[0].starts_with("ply 2 is a null move"));
    assert!(
        warnings("1. e4 e5 2. Ke4 1-0")[0].starts_with("\"Ke4\" is not legal, and is taken for the king")
    );
}

#[test]
fn only_kings_put_in_the_centre_after_the_game_are_left_out() {
    let plies = |pgn: &str| games("a.pgn", pgn, |game| game.main_line().moves().len()).remove(0).ok();
    assert_eq!(plies("1. e4 e5 2. Kd4 Kd5 1/2-1/2"), Some(2));
    assert_eq!(plies("[Result \"0-1\"]\n1. f3 e5 2. g4 Qh4# 3. Kd4"), Some(4));
    assert_eq!(plies("1. e3 a6 2. Ke2 a5 3. Kd3 a4 4. Ke4 1-0"), Some(7));
    for pgn in [
        "1. e4 e5 2. Ke4 *",
        "1. e4 e5 2. Kc4 1-0",
        "1. e4 e5 2. Qd4 1-0",
        "1. e4 e5 2. Kd4 Nc6 1-0",
        "1. e4 e4 2. Kd4 1-0",
    ] {
        assert_eq!(plies(pgn), None, "{pgn}");
    }
}

#[test]
fn a_game_of_lichess_keeps_its_players_scores_and_best_lines() {
    let game = json!({
        "id": "abcd1234", "variant": "fromPosition", "createdAt": 1_709_168_523_000_u64, "status": "draw",
        "initialFen": "rnbqkbnr/pppp1ppp/8/4p3/8/5P2/PPPPP1PP/RNBQKBNR w KQkq - 0 2",
        "players": {"white": {"aiLevel": 1}, "black": {"user": {"name": "Réti \"R\""}, "rating": 1500}},
        "moves": "g4 d5",
        "analysis": [{"mate": "-1"}, {"eval": -190, "best": "d8h4", "variation": "Qh4#", "judgment": {"name": "Blunder"}}],
    });
    let seen = games("a.ndjson", game.to_string(), |game| {
        let tags = ["Site", "Date", "UTCTime", "White", "Black", "Result", "BlackElo"]
            .map(|name| game.tag(name).unwrap());
        let last = &game.main_line().moves()[1];
        (
            tags.join("|"),
            scores(game),
            last.nags().to_vec(),
            last.variations()[0].moves()[0].token().to_owned(),
        )
    });
    let tags = "https://lichess.org/abcd1234|2024.02.29|01:02:03|lichess AI level 1|Réti \"R\"|1/2-1/2|1500"
        .to_owned();
    assert_eq!(seen, [Ok((tags, vec![Some(Mated(1)), Some(Centipawns(-190))], vec![4], "Qh4#".to_owned()))]);
}

#[test]
fn a_game_of_an_archive_that_cannot_be_read_loses_no_other() {
    let month = json!({"games": [
        {"rules": "chess", "pgn": "[White \"a\"]\n\n1. e4 e5 *"},
        {"rules": "bughouse", "fen": LADDER},
        {"rules": "chess", "pgn": "[White \"a\"]\n\n1. e4 e4 *"},
        {"players": {}},
        {"fen": LADDER, "moves": "Qb8#"},
        {"rules": "oddschess", "pgn": "1. d4 *"},
    ]});
    let seen = games("month.json", month.to_string(), |_| ());
    let starts = [
        "",
        "month.json:1.2: the variant is \"bughouse\"",
        "month.json:1.3: move 1 (Black",
        "month.json:1.4: the game has neither",
        "month.json:1.5: this is a position",
        "",
    ];
    assert_eq!(seen.len(), starts.len());
    for (seen, start) in seen.iter().zip(starts) {
        assert!(
            seen.as_ref()
                .map_or_else(|error| !start.is_empty() && error.starts_with(start), |()| start.is_empty()),
            "{seen:?}"
        );
    }
    assert!(games("month.json", "{\"games\":[]}", |_| ()).is_empty());
}

#[test]
fn the_time_of_a_game_of_lichess_is_read_in_any_unit() {
    let times = [
        "1709168523",
        "1709168523000",
        "1.709168523e15",
        "1709168523000000000",
        "\"2024-02-29T01:02:03.000Z\"",
    ];
    for (time, seconds) in
        times.map(|time| (time, Some(1_709_168_523))).into_iter().chain([("0", None), ("-5", None)])
    {
        let json = format!(r#"{{"players": {{}}, "createdAt": {time}, "moves": "e4"}}"#);
        let batch =
            Input::from_reader("a.ndjson", json.as_bytes(), &ReadOptions::default()).unwrap().next().unwrap();
        assert_eq!(batch.games().next().unwrap().1.unwrap().time(), seconds, "{time}");
    }
}
