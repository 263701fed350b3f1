//! Errors that no short line punishes: how the trouble starts, and what comes of it. The positions are from club games on Chess.com.

mod common;

use common::assert_says;
use tactica::Line;
use tactica_coach::{Coach, Grade, Scope};
use tactica_engine::BuiltinEngine;

#[test]
fn a_pin_that_is_left_standing_is_followed_to_what_it_costs() {
    // The bishop on d7 cannot move, and White's comes to h3 to attack it again.
    let fen = "r2k3r/p1pbbppp/2p5/4P3/4p3/4B3/PPP2PPP/2KR1B1R b - - 5 12";
    assert_says(fen, "Re8", &["pinned", "Bh3"]);
}

#[test]
fn a_recapture_does_not_make_up_for_a_pawn_that_falls_later() {
    // The queen leaves b7 to take back, and Ne4 forces matters until Qxb7.
    let game =
        Line::parse("r3k1nr/ppp2ppp/1q1pb3/2b1P3/8/2P2Q2/PP1N1PPP/R1B1KB1R w KQkq - 2 11", "exd6 Qxd6");
    let summary = Coach::new().judge(&game.unwrap(), 1).unwrap().summary;
    assert!(summary.contains("Ne4") && summary.contains("Qxb7"), "{summary}");
}

#[test]
fn a_discovered_check_that_is_set_up_comes_before_the_men_that_are_attacked() {
    // On f7 the knight stands between the bishop on d5 and the king.
    let fen = "3r1rk1/p4pp1/bp1N3p/3Bp3/P7/R4Q1P/1Pq2PP1/4R1K1 w - - 1 25";
    assert_says(fen, "Bxf7+", &["Nxf7 sets up a discovered check"]);
}

#[test]
fn a_bishop_that_trades_itself_off_is_given_up() {
    let fen = "r1bqr1k1/p3bppp/1p1p1n2/6B1/3QP3/2NB4/PPP2PPP/R3K2R w KQ - 0 13";
    assert_says(fen, "Bxf6", &["Bxf6 gives up the dark-squared bishop"]);
}

#[test]
fn a_piece_that_hangs_is_told_though_an_attack_is_stronger() {
    // The bishop on e6 is pinned, so nothing guards c4.
    let fen = "r2qk2r/p4pp1/2p1b2p/n1Q5/3P1B2/5N2/P4PPP/1R2R1K1 b kq - 0 17";
    assert_says(fen, "Nc4", &["loses a knight", "Qxc4"]);
}

#[test]
fn a_move_that_seems_weak_only_to_a_short_search_is_not_blamed() {
    // Qxc3 dxc4 wins nothing either, and the check pins the bishop first.
    let game =
        Line::parse("r1bqk2r/ppp2ppp/2n5/3p4/2BP4/1Qn2N2/P4PPP/R1B2RK1 w kq - 0 11", "Re1+ Be6").unwrap();
    let moves = Coach::new().examine(&game, Scope::Verdicts, &mut BuiltinEngine::new()).unwrap();
    assert!(moves[0].weighed.grade < Grade::Mistake);
}
