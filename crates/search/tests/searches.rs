//! The exact probes, on positions whose answers are known.

use tactica_replay::{Line, parse_position};
use tactica_search::{forced_mate, stalemate_trap};

#[test]
fn finds_a_mate_that_starts_with_a_quiet_move() {
    let morphy = parse_position("kbK5/pp6/1P6/8/8/8/8/R7 w - -").unwrap();
    assert_eq!(forced_mate(&morphy, 1), None);
    let mut line = Line::new(morphy.clone());
    forced_mate(&morphy, 3).unwrap().into_iter().for_each(|legal| line.push(legal).unwrap());
    assert_eq!((line.san(0).to_string(), line.len(), line.ends_in_mate()), ("Ra6".into(), 3, true));
}

#[test]
fn stalemate_is_no_mate() {
    assert_eq!(forced_mate(&parse_position("k7/8/1K6/8/8/8/8/2B5 w - -").unwrap(), 3), None);
}

#[test]
fn a_trap_that_can_be_declined_is_none() {
    assert_eq!(stalemate_trap(&parse_position("5BQ1/8/8/8/2r5/8/3K4/k7 b - -").unwrap()), None);
}
