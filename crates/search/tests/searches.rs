//! The probes and the play-out, on positions whose answers are known.

use tactica_replay::{Line, parse_position};
use tactica_search::{forced_mate, play_along, play_out, stalemate_trap};

fn last_move(line: &Line) -> String {
    line.san(line.len() - 1).to_string()
}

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

#[test]
fn a_running_pawn_is_followed_to_the_end() {
    let breakthrough = Line::parse("7k/ppp5/8/PPP5/8/8/8/7K w - -", "b6 axb6 c6 bxc6 a6").unwrap();
    assert!(last_move(&play_out(&breakthrough)).starts_with("a8=Q"));
}

#[test]
fn a_quiet_position_is_left_alone() {
    let opening = Line::parse("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq -", "e4").unwrap();
    assert_eq!(play_out(&opening).len(), 1);
}

#[test]
fn best_play_is_cut_after_its_last_gain() {
    let whole = Line::parse("8/4q1N1/3k1p2/7P/6P1/6K1/8/8 w - -", "Nf5+ Ke6 Nxe7 Kxe7 Kf4 Kf7 Kf5").unwrap();
    let best_play: Vec<_> = whole.steps().skip(1).map(|step| step.played).collect();
    assert_eq!(last_move(&play_along(&whole.truncated(1), &best_play)), "Nxe7");
}
