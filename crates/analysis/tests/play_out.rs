//! Lines that stop before their payoff, played on.

use tactica_analysis::{play_along, play_out};
use tactica_replay::Line;

fn last_move(line: &Line) -> String {
    line.san(line.len() - 1).to_string()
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
