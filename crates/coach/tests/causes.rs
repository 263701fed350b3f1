//! Which of several true things is told as the cause of an error. The positions are from club games on Chess.com and Lichess.

mod common;

use common::assert_says;
use tactica::Line;
use tactica_coach::Coach;

#[test]
fn a_guard_that_is_cut_off_is_no_threat_that_was_ignored() {
    // The queen guards d5 along the file until the bishop steps in between.
    let fen = "r1bqk2r/ppp2ppp/2n5/2bn4/2BP4/5N2/PP3PPP/RNBQ1RK1 b kq - 0 9";
    assert_says(fen, "Bd6", &["Bxd5", "cuts the queen on d8 off from d5"]);
}

#[test]
fn a_piece_that_the_better_move_trades_is_not_said_to_fall() {
    // Two pieces attack the pinned knight, and bxc4 takes a bishop for it.
    let fen = "r1bq1rk1/2pp1pbp/p1n2np1/1p1Np1B1/2B1P3/3P1Q2/PPP1NPPP/R3K2R b KQ - 1 9";
    let summary = assert_says(fen, "d6", &["bxc4"]);
    assert!(!summary.contains("falls after"), "{summary}");
}

#[test]
fn a_rook_that_steps_behind_its_queen_is_skewered() {
    // The queen on f3 and the bishop on e4 both cover c6.
    let fen = "1r3rk1/2pq1ppp/3bb3/p7/3BB3/2P2QP1/PP3P1P/1R3RK1 b - - 2 18";
    assert_says(fen, "Rfe8", &["Bc6 skewers the queen on d7 to the rook on e8"]);
}

#[test]
fn a_second_piece_that_is_attacked_is_told_beside_the_first() {
    // The pawn on d5 attacks c6 already, and the queen steps out of the other knight's way to attack it.
    let fen = "r1b2rk1/ppp1qpp1/2np3p/3Pp3/2B1n3/5N1P/PPPQ1PP1/RN3RK1 w - - 0 13";
    assert_says(fen, "Qe3", &["the knight on c6 and the knight on e4 are both under attack"]);
}

#[test]
fn a_knight_and_a_bishop_for_a_rook_are_counted_across_a_quiet_move() {
    // With the knight drawn from f3, Bg5 pins the rook to the queen.
    let fen = "r2q1rk1/pbp1bppp/1pn1p3/3pP3/3P4/2NBRN2/PPPQ1PPP/R5K1 b - - 2 11";
    assert_says(fen, "Nxd4", &["two pieces for a rook"]);
}

#[test]
fn the_last_pawn_must_not_be_traded() {
    // After g6+ either Black's pawn or the bishop has to go for White's two.
    assert_says("8/4k2p/8/6PP/5K2/8/2b5/8 b - - 0 53", "Kf7", &["Kf7 allows g6+"]);
}

#[test]
fn a_trade_of_pawns_opens_the_file_by_the_king() {
    // Both h-pawns go to g4, and the rook has stood on h8 all along.
    let fen = "rn1qk2r/p2b2b1/2p2p2/4p2p/P1B1Ppp1/2N4P/1PPB2P1/R2Q1RK1 w kq - 0 16";
    assert_says(fen, "hxg4", &["opens a file for the rook on h8"]);
}

#[test]
fn a_piece_that_is_not_taken_back_takes_again() {
    // The bishop on c6 guards f3, so the trade of queens lets it out.
    let game = Line::parse("r4b1r/ppp2kpp/2n1bq2/3Bp3/8/5Q2/PPPP1PPP/RNB1K2R w KQ - 0 9", "Bxc6 Qxf3");
    let summary = Coach::new().judge(&game.unwrap(), 1).unwrap().summary;
    assert!(summary.contains("The bishop takes again with Bxf3"), "{summary}");
}

#[test]
fn the_move_that_stops_a_mate_is_not_praised_for_a_pawn() {
    let fen = "r4rk1/ppp3p1/3p3p/5p2/3QPq2/1P3P2/P1P2P1P/R5RK b - - 3 20";
    let summary = assert_says(fen, "fxe4", &["Qxg7#"]);
    assert!(!summary.contains("wins a pawn"), "{summary}");
}

#[test]
fn a_trapped_piece_is_told_and_not_the_pawn_that_puts_its_loss_off() {
    // The pawn takes c5 from the bishop and shuts it off from b6.
    let fen = "r1bq1rk1/ppp2pp1/5n1p/4p3/2BbP3/3P4/PPP1N1PP/R1BQ1R1K b - - 1 11";
    let summary = assert_says(fen, "c5", &["c3", "bishop on d4"]);
    assert!(!summary.contains("loses a pawn"), "{summary}");
}

#[test]
fn a_rook_that_takes_one_piece_to_win_another_is_counted() {
    // The rook on d8 guards d3, and the bishop there is the only guard of e4.
    let fen = "3r1rk1/ppp2pp1/7p/4P3/4n3/P2b2PP/PBn3B1/1R1R2K1 b - - 1 18";
    assert_says(fen, "Ne3", &["two pieces for a rook"]);
}

#[test]
fn a_forked_rook_is_not_won_a_second_time_as_a_trapped_one() {
    let fen = "r1b1qk1r/ppp2n1p/3p2p1/3Qp3/3nPb2/2P5/PP1P1PPP/RNB1K2R w KQ - 1 13";
    let summary = assert_says(fen, "Qa5", &[]);
    assert!(!summary.contains("the rook on a1 has no safe square"), "{summary}");
}

#[test]
fn a_recapture_that_hits_the_queen_is_told_with_both() {
    // From d4 the e-pawn attacks c5, and the c-pawn guards it.
    let fen = "r4rk1/pp3ppp/2n1p3/2q2b2/3Np3/2P1P3/PPB2PPP/R2Q1RK1 b - - 1 13";
    assert_says(fen, "Nxd4", &["exd4 takes the knight on d4, and attacks the queen on c5"]);
}

#[test]
fn one_of_several_blocks_is_not_called_the_best() {
    // After Re1+ the bishop can block on e4 or e6, and the queen on e5, e6 or e7.
    let fen = "r3k2r/pp5p/5qp1/3Q1b2/8/8/P4PPP/2B2RK1 b kq - 0 21";
    assert_says(fen, "Rd8", &["Re1+ is met by"]);
}
