//! The data in a report. `web/tests` tests what its script makes of them.

use serde_json::{Value, json};
use tactica::shakmaty::Color;
use tactica::shakmaty::uci::UciMove;
use tactica::{Line, Score};
use tactica_render::{Entry, Report};
use tactica_review::{Game, Reviewer};

const START: &str = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";
const CHASE: &str = "6k1/5ppp/5n2/3b4/6P1/7P/5P2/3R2K1 w - - 0 1";

/// The JSON in a `<script>` element, which a browser ends at the first `</script`.
fn data(report: &Report, id: &str) -> Value {
    let page = report.to_string();
    let (_, rest) = page.split_once(&format!(r#"<script id="{id}" type="application/json">"#)).unwrap();
    serde_json::from_str(rest.split_once("</script").unwrap().0).unwrap()
}

fn entry(fen: &str, moves: &str) -> Entry {
    Entry::line("id", &tactica::tag(&Line::parse(fen, moves).unwrap()))
}

fn report(entries: impl IntoIterator<Item = Entry>) -> Report {
    let mut report = Report::default();
    report.extend(entries);
    report
}

#[test]
fn a_users_text_stays_text() {
    let typed = "</script><b>x <!-- {{script}}";
    let mut report = Report::new(typed);
    report.note(typed);
    report.push(Entry::error(typed, typed).players(typed, typed).detail(typed, typed).detail("empty", " "));
    let expected =
        json!([{ "id": typed, "error": typed, "players": [typed, typed], "details": [[typed, typed]] }]);
    assert_eq!(data(&report, "entries"), expected);
    let page = report.to_string();
    assert!(!page.contains("<b>x") && page.contains("<h1>&lt;/script&gt;&lt;b&gt;x &lt;!-- {{script}}</h1>"));
}

#[test]
fn every_slot_is_filled_and_nothing_is_fetched() {
    let page = Report::default().to_string();
    for slot in ["title", "notes", "styles", "census", "entries", "script"] {
        assert!(!page.contains(&format!("{{{{{slot}}}}}")), "{slot}");
    }
    for unwanted in [" src=", "@import", "WebAssembly", "<!--"] {
        assert!(!page.contains(unwanted), "{unwanted}");
    }
    let (styles, _) = page.split_once("</style>").unwrap();
    assert!(styles.split("url(").skip(1).all(|address| address.trim_start_matches('"').starts_with("data:")));
    assert_eq!(page.matches("</script").count(), 4);
}

#[test]
fn a_finding_keeps_its_proof_and_the_order_of_its_roles() {
    let lines = [("8/2P5/8/8/3r4/8/2K5/k7 w - - 0 1", "c8=R Ra4 Kb3"), (CHASE, "g5 Nh5 Rxd5")];
    let entries = data(&report(lines.map(|(fen, moves)| entry(fen, moves))), "entries");
    let [study, chase] = [0, 1].map(|index| &entries[index]["record"]["motifs"][0]);
    assert_eq!(study["proof"], json!({ "ply": 0, "moves": ["c7c8q", "d4c4", "c8c4"] }));
    assert_eq!(chase["roles"], json!([["guard", ["f6"]], ["retreat", ["h5"]], ["abandoned", ["d5"]]]));
}

#[test]
fn a_place_loses_its_folders_and_any_other_id_is_kept() {
    let ids = ["/home/me/a.pgn:12", r"C:\games\a.pgn:12#7", "book/3", "https://example.org/a"];
    let entries = data(&report(ids.map(|id| Entry::error(id, "unread"))), "entries");
    assert_eq!([0, 1, 2, 3].map(|index| &entries[index]["id"]), ["a.pgn:12", "a.pgn:12#7", ids[2], ids[3]]);
}

#[test]
fn past_its_size_a_page_says_so_and_the_chart_counts_on() {
    let mut report = report(vec![Entry::error("id", "unread"); Report::MAX_LINES]);
    assert_eq!(report.size_notice(), None);
    report.push(entry(START, "f3 e5"));
    let notice = report.size_notice().unwrap();
    assert!(notice.contains("first 5,000 of 5,001") && notice.contains("--theme"));
    assert!(report.to_string().contains(&notice));
    assert_eq!(report.omitted(), 1);
    assert_eq!(data(&report, "entries").as_array().unwrap().len(), Report::MAX_LINES);
    assert_eq!(data(&report, "census")["lines"], 1);
}

#[test]
fn a_missed_moment_is_allowed_for_the_other_player() {
    let mut game = Game::new(Line::parse(START, "1. f3 e5 2. g4 d5").unwrap());
    game.set_eval(1, Score::Centipawns(-70));
    game.set_eval(2, Score::Mated(1));
    game.set_eval(3, Score::Centipawns(-190));
    let mate = "d8h4".parse::<UciMove>().unwrap().to_move(game.line().position(3)).unwrap();
    game.set_best_line(3, vec![mate]);
    let moment = &Reviewer::new().review_without_engine(&game)[0];

    let sides = [Some(Color::Black), Some(Color::White), None];
    let report = report(sides.map(|side| Entry::moment("id", moment, side).players("first", "second")));
    let entries = data(&report, "entries");
    assert_eq!([0, 1, 2].map(|index| entries[index]["outcome"].clone()), ["missed", "allowed", "missed"]);
    assert_eq!([0, 1].map(|index| &entries[index]["story"][0]), ["second", "first"]);
    assert_eq!(entries[0]["played"], json!({ "ply": 0, "moves": ["d7d5"] }));
    assert_eq!(entries[1]["played"], json!({ "ply": -1, "moves": ["g2g4"] }));
    assert!(entries[0]["story"][1].as_str().unwrap().starts_with(" missed it. The game went d5. "));
    assert_eq!(
        data(&report, "census")["tally"],
        json!([{ "key": "mate", "found": 0, "missed": 2, "allowed": 1 }])
    );
}

#[test]
fn a_card_holds_no_more_of_its_source_than_it_shows() {
    let long = format!("https://example.org/{}", "é".repeat(500_000));
    let entry = (0..100)
        .fold(Entry::error(&long, &long).players(&long, &long), |entry, _| entry.detail("Link", &long));
    assert!(format!("{entry:?}").len() < 10_000);
    let details = &data(&report([entry.detail("Rating", "900")]), "entries")[0]["details"];
    assert!(details[0][1].as_str().unwrap().ends_with("é …"));
    assert_eq!([&details[3], &details[4]], [&json!(["Rating", "900"]), &json!(["Not shown", "97 more"])]);
}

#[test]
fn a_moments_card_holds_no_more_of_its_games_tags_than_it_shows() {
    let long = "x".repeat(1_000_000);
    let moments =
        Reviewer::new().review_without_engine(&Game::new(Line::parse(START, "1. f3 e5 2. g4 Qh4#").unwrap()));
    let record = moments[0].record().with(|record| {
        record.source = ["Black", "Event", "Other"]
            .map(|name| (name.to_owned(), tactica_record::Field::text(&long)))
            .into_iter()
            .collect();
        record.moment.as_mut().unwrap().player = long.clone();
    });
    let entry = Entry::record(&record, None);
    assert!(format!("{entry:?}").len() < 50_000);
    assert_eq!(data(&report([entry]), "entries")[0]["story"][0], format!("{} …", &long[..1000]));
}

#[test]
fn a_line_has_the_other_moves_that_its_training_accepts() {
    let ladder = entry("7k/8/8/8/8/8/R7/1R4K1 w - - 0 1", "Ra7 Kg8 Rb8#");
    let either_rook = entry("6k1/5pp1/7p/R2q4/8/7P/5PP1/3R2K1 w - - 0 1", "Rdxd5");
    let one_way = entry("8/4q1N1/3k1p2/7P/6P1/6K1/8/8 w - - 0 1", "Nf5+");
    let entries = data(&report([ladder, either_rook, one_way]), "entries");
    let accepted = |index: usize| entries[index]["record"]["accepted"].clone();
    assert_eq!(accepted(0), json!([{ "ply": 0, "moves": ["b1b7", "h8g8", "a2a8"], "mates": true }]));
    assert_eq!(accepted(1), json!([{ "ply": 0, "moves": ["a5d5"] }]));
    assert_eq!(accepted(2), Value::Null);
}
