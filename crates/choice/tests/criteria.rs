//! A choice, put to single lines.

use std::borrow::Cow;

use tactica::{Class, Line};
use tactica_choice::{Choice, Criteria, Vocabulary};
use tactica_record::{Detail, Field, Replayed};

const FORK: &str = "8/4q1N1/3k1p2/7P/6P1/6K1/8/8 w - -";

fn record(line: &Line) -> Replayed {
    Replayed::new("a", &tactica::tag(line), Detail::Evidence)
}

fn criteria(change: impl FnOnce(&mut Choice)) -> Criteria {
    let mut choice = Choice::default();
    change(&mut choice);
    Criteria::new(&choice).unwrap()
}

fn is_clean(fen: &str, moves: &str) -> bool {
    criteria(|choice| choice.clean = true)
        .judge(&record(&Line::parse(fen, moves).unwrap()))
        .unwrap()
        .is_some()
}

#[test]
fn a_clean_line_has_one_idea_and_ends_with_its_gain() {
    assert!(is_clean(FORK, "Nf5+ Kd7 Nxe7"));
    assert!(is_clean("5k2/1QR5/8/8/8/8/8/3K4 w - -", "Qb8#"));
    assert!(!is_clean(FORK, "Nf5+"), "the gain is not shown");
    assert!(!is_clean(FORK, "Nf5+ Kd7 Nxe7 Kxe7 h6 Kf7 h7"), "it goes on after the gain");
    assert!(!is_clean("2r3k1/5ppp/8/3N4/8/8/5PPP/6K1 w - -", "h3"), "it has no idea");
    let lured = "5k2/2q3pp/8/8/5N2/8/6PP/3R2K1 w - -";
    assert!(is_clean(lured, "Ne6+ Kf7 Nxc7"));
    let unlured = "6k1/2q3pp/8/8/3N4/8/6PP/5RK1 w - -";
    assert!(!is_clean(unlured, "Rf8+ Kxf8 Ne6+ Kf7 Nxc7"), "an attraction prepares the fork");
}

fn changes(theirs: &str, vocabulary: Vocabulary, has_engine: bool) -> Option<String> {
    let line = Line::parse("6k1/5ppp/5n2/3b4/6P1/7P/5P2/3R2K1 w - -", "g5 Nh5 Rxd5").unwrap();
    let record = record(&line)
        .with(|it| it.source = [("themes".to_owned(), Field::text(theirs))].into_iter().collect());
    let criteria = criteria(|choice| choice.changed = Some(vocabulary)).with_engine(has_engine);
    Some(criteria.judge(&record).unwrap()?.changes?.to_string())
}

#[test]
fn only_keys_that_both_sides_could_have_given_are_compared() {
    let lichess = |theirs| changes(theirs, Vocabulary::Lichess, false);
    assert_eq!(lichess("short endgame"), None, "Lichess has no distraction");
    assert_eq!(lichess("short endgame master crushing zugzwang"), None, "we have no players and no scores");
    assert_eq!(lichess(r#"["Short", "fork", "mate"]"#).unwrap(), "+endgame -mate -fork");
    assert_eq!(lichess("short endgame windmill").unwrap(), "-windmill");
    assert_eq!(changes("short endgame", Vocabulary::All, false).unwrap(), "+distraction");
    assert_eq!(changes("short endgame zugzwang", Vocabulary::Lichess, true).unwrap(), "-zugzwang");
}

/// Every theme's example is put to a choice of each headline, and to one like each other example.
#[test]
fn the_screen_never_costs_a_line_its_place() {
    let lines: Vec<_> = tactica::themes().filter_map(|theme| theme.example()?.line().ok()).collect();
    let records: Vec<_> = lines.iter().map(record).collect();
    let motifs = tactica::themes().filter(|theme| theme.class() == Class::Motif);
    let mut all: Vec<_> = motifs.map(|theme| criteria(|choice| choice.headlines = vec![theme])).collect();
    all.extend(records.iter().filter_map(|model| criteria(|_| ()).model(model).ok()));
    let mate = tactica::theme("mate").unwrap();
    all.extend([criteria(|choice| choice.without = vec![mate]), criteria(|_| ()).themes(&[mate]).unwrap()]);
    all.extend(
        ["-rating", "length", "random"].map(|sort| criteria(|choice| choice.sort = sort.parse().ok())),
    );
    let (mut passed, mut spared) = (0, 0);
    for criteria in &all {
        for record in &records {
            let best =
                criteria.screen("a", Some(record.line()), |name| record.field(name).map(Cow::from)).unwrap();
            spared += usize::from(best.is_none());
            if let Some(chosen) = criteria.judge(record).unwrap() {
                assert!(best.is_some_and(|best| best <= chosen.rank), "{}", record.fen);
                passed += 1;
            }
        }
    }
    assert!(passed > records.len() && spared > records.len());
}
