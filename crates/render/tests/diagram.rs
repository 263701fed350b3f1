//! Diagrams, read back as XML.

use roxmltree::Document;
use tactica::prelude::*;
use tactica::{Line, Tagger};
use tactica_render::Diagram;

/// Where the drawing `id` is placed on the board, as columns and rows from the top left.
fn places(svg: &str, id: &str) -> Vec<(u32, u32)> {
    let document = Document::parse(svg).unwrap();
    let uses =
        document.descendants().filter(|node| node.attribute("href") == Some(&format!("#tactica-{id}")));
    let index = |at: &str| at.parse::<u32>().unwrap() / 45;
    uses.filter_map(|node| Some((index(node.attribute("x")?), index(node.attribute("y")?)))).collect()
}

fn diagram(fen: &str, moves: &str) -> String {
    Diagram::new(&tactica::tag(&Line::parse(fen, moves).unwrap())).to_string()
}

#[test]
fn the_marks_are_on_the_men_after_the_move() {
    let svg = diagram("8/4q1N1/3k1p2/7P/6P1/6K1/8/8 w - - 0 1", "Nf5+");
    assert_eq!(places(&svg, "wn"), [(5, 3)]);
    assert_eq!(places(&svg, "mark0"), [(5, 3)]);
    assert_eq!(places(&svg, "mark1"), [(4, 1), (3, 2)]);
    assert_eq!(places(&svg, "moved"), [(6, 1), (5, 3)]);
}

#[test]
fn black_is_at_the_bottom_when_it_solves() {
    let svg = diagram("8/8/6k1/6p1/7p/3K1P2/4Q1n1/8 b - - 0 1", "Nf4+");
    assert_eq!(places(&svg, "bn"), [(2, 3)]);
    assert_eq!(places(&svg, "mark1"), [(3, 1), (4, 2)]);
    assert!(svg.contains("#tactica-board-b"));
}

#[test]
fn every_finding_of_every_example_is_drawn_whole_and_stands_alone() {
    for example in tactica::themes().filter_map(Theme::example) {
        let line = example.line().unwrap();
        let verdict = Tagger::new().play_out(true).tag(&line);
        for finding in verdict.motifs() {
            let svg = Diagram::of_finding(verdict.line(), finding).to_string();
            let document = Document::parse(&svg).unwrap();
            let ids: Vec<_> = document.descendants().filter_map(|node| node.attribute("id")).collect();
            for href in document.descendants().filter_map(|node| node.attribute("href")) {
                assert!(href.strip_prefix('#').is_some_and(|id| ids.contains(&id)), "{href}");
            }
            let arrows = document.descendants().filter(|node| node.has_tag_name("polyline")).count();
            assert_eq!(arrows, finding.arrows().len());
            let marked: usize = (0..5).map(|index| places(&svg, &format!("mark{index}")).len()).sum();
            assert_eq!(marked, finding.marks().count());
            assert!(svg.contains("Colin M. L. Burnett"));
        }
    }
}

#[test]
fn a_captured_man_that_is_evidence_stays_in_the_picture() {
    let svg = diagram("6k1/5ppp/8/3b4/8/7P/5PP1/3R2K1 w - - 0 1", "Rxd5");
    assert_eq!(places(&svg, "wr"), [(3, 3)]);
    assert!(places(&svg, "bb").is_empty() && svg.contains(r##"<use href="#tactica-bb" transform="scale"##));
}

#[test]
fn a_board_alone_is_square() {
    let line = Line::parse("8/4q1N1/3k1p2/7P/6P1/6K1/8/8 w - - 0 1", "").unwrap();
    let svg = Diagram::new(&tactica::tag(&line)).caption(false).size(200).to_string();
    assert!(svg.contains(r#"width="200" height="200""#));
    assert_eq!(places(&svg, "wn"), [(6, 1)]);
}

#[test]
fn another_crates_words_stay_text() {
    static MARKUP: Detector = Detector::new(
        Theme::motif("markup", "<b>&", "Any move."),
        &[|_, ply| Ok(Evidence::at(ply).square("<role>", Square::A1).says("{move} </desc> & so on."))],
    );
    let line = Line::parse("8/8/3k4/8/8/6K1/P7/8 w - - 0 1", "a3").unwrap();
    let svg = Diagram::new(&Tagger::new().with_detector(&MARKUP).tag(&line)).to_string();
    let document = Document::parse(&svg).unwrap();
    let texts: Vec<_> = document.descendants().filter_map(|node| node.text()).collect();
    for typed in ["<b>&: 1. a3", "a3 </desc> & so on.", "<role>"] {
        assert!(texts.contains(&typed), "{typed}");
    }
}

#[test]
fn a_stored_record_is_drawn_as_its_verdict_is() {
    use tactica_record::{Detail, Record, Row};

    for example in tactica::themes().filter_map(|theme| theme.example()) {
        let line = example.line().unwrap();
        let verdict = tactica::tag(&line);
        let stored = serde_json::to_string(&Record::new("a", &verdict, Detail::Words)).unwrap();
        let Ok(Row::Record(record)) = stored.parse() else { panic!("{stored}") };
        assert_eq!(
            Diagram::of_record(&record.replay().unwrap()).to_string(),
            Diagram::new(&verdict).to_string()
        );
    }
}
