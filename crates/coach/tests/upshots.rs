//! Errors that no short line punishes: how the trouble starts, and what comes of it. The positions are from club games on Chess.com and Lichess.

mod common;

use common::assert_says;
use tactica::Line;
use tactica_coach::{Coach, Grade, Scope};
use tactica_engine::BuiltinEngine;

#[test]
fn an_attack_on_a_pinned_piece_is_followed_to_what_it_wins() {
    // Bishop, knight and queen bear on f3, which queen, rook and pawn guard.
    let fen = "r2qk2r/1pp2ppp/p1pb4/4n3/4P1b1/2N1RN2/PPP2PPP/R1BQ2K1 b kq - 1 10";
    assert_says(fen, "Nxf3+", &["pinned to the queen", "In best play that wins"]);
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
fn a_piece_that_hangs_is_told_and_not_the_attack_beside_it() {
    // The bishop on e6 is pinned, so nothing guards c4.
    let fen = "r2qk2r/p4pp1/2p1b2p/n1Q5/3P1B2/5N2/P4PPP/1R2R1K1 b kq - 0 17";
    assert_says(fen, "Nc4", &["Nc4 loses", "Qxc4"]);
}

#[test]
fn a_move_that_seems_weak_only_to_a_short_search_is_not_blamed() {
    // Qxc3 dxc4 wins nothing either, and the check pins the bishop first.
    let game =
        Line::parse("r1bqk2r/ppp2ppp/2n5/3p4/2BP4/1Qn2N2/P4PPP/R1B2RK1 w kq - 0 11", "Re1+ Be6").unwrap();
    let moves = Coach::new().examine(&game, Scope::Verdicts, &mut BuiltinEngine::new()).unwrap();
    assert!(moves[0].weighed.grade < Grade::Mistake);
}

#[test]
fn a_piece_for_the_two_pawns_before_a_king_is_a_sacrifice() {
    // Queen and bishop both attack g6.
    let fen = "b5k1/2q1bp2/1p2p1p1/2pnP2p/3P3P/2PB1NQ1/3B1PP1/6K1 b - - 1 23";
    assert_says(fen, "Bc6", &["Bxg6"]);
    let fen = "r1bqkbnr/1p1n1ppp/p2pp3/8/2BNP3/2N5/PPP2PPP/R1BQ1RK1 b kq - 0 7";
    assert_says(fen, "b5", &["Bxe6 gives up the bishop for two pawns"]);
}

#[test]
fn checks_that_only_end_in_a_level_game_hold_no_draw() {
    // Qe2 blocks the check, and the queens come off.
    let summary = assert_says("rnq1kb1r/ppp1pppp/8/7n/2P2P2/5PP1/P2P3P/RNBQKB1R w KQkq - 1 8", "Bg2", &[]);
    assert!(!summary.contains("draw"), "{summary}");
}

#[test]
fn checks_that_force_a_lost_ending_are_followed_to_it() {
    // Off the back rank, the rook lets the king be checked to h7, where the next check takes the queens off or wins it.
    assert_says(
        "2r3k1/1R3pp1/5q1p/1Q6/1P6/4P2P/5PP1/5K2 b - - 0 30",
        "Rc2",
        &["Qxg6+ Kxg6", "a lost ending"],
    );
}

#[test]
fn a_piece_that_is_taken_back_after_a_check_is_not_lost() {
    // The knight on e5 and the bishop on g6 both hang to a pawn.
    let summary =
        assert_says("rn1qkbnr/ppp1p1pp/5pb1/4N3/2P2PP1/3pP3/PP1P3P/RNBQKB1R w KQkq - 0 7", "f5", &["Nxg6"]);
    assert!(!summary.contains("loses the knight") && !summary.contains("takes the knight"), "{summary}");
}

#[test]
fn a_pawn_that_leaves_its_king_is_the_fault_and_not_the_one_that_falls() {
    // The knight goes to f4, where no pawn can reach it any more.
    let fen = "r1b2rk1/p4ppp/1pp2q2/3p3n/8/NPP2P1P/P2QBPP1/R4RK1 w - - 1 15";
    assert_says(fen, "g4", &["its own king", "Nf4"]);
}

#[test]
fn a_trade_into_an_ending_is_followed_to_the_pawn_that_it_costs() {
    // The rook leaves the pawn on d6 to Black's, and the bishop to the knight.
    assert_says("8/3R1pp1/p2P1nk1/4p1p1/4P1B1/7P/3r2P1/6K1 w - - 3 29", "Ra7", &["Rxd6"]);
}

#[test]
fn a_piece_that_a_fork_wins_back_is_not_given_up() {
    // After Qxf4, e3 attacks the queen and the knight.
    let fen = "r1b1k2r/pp1p1pp1/4pn2/2p5/3n3q/3P1P1P/PPP1P1B1/RNBQR1K1 w kq - 1 11";
    let summary = assert_says(fen, "Bf4", &[]);
    assert!(!summary.contains("gives up the bishop") && !summary.contains("loses a bishop"), "{summary}");
}

#[test]
fn of_two_pieces_that_hang_the_one_that_can_take_back_comes_first() {
    // The bishops on d6 and f4 face each other, and the knight on d7 attacks nothing.
    let game =
        Line::parse("r2q1rk1/pp1N1ppp/3bpn2/1Bpp1b2/Q2P1B2/2P1P3/PP3PPP/RN2K2R b KQ - 0 9", "Nxd7 Bxd7");
    let summary = Coach::new().judge(&game.unwrap(), 1).unwrap().summary;
    assert!(summary.contains("Bxd6") && !summary.contains("gains time"), "{summary}");
}
