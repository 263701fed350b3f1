//! What a reader would ask of a reason, and which side of an error is told. The positions are from club games on Lichess and Chess.com.

mod common;

use common::assert_says;

#[test]
fn a_piece_that_does_not_step_aside_is_shown_to_be_tied() {
    // With the queen on d7, only the knight on g4 keeps White's from forking on f6.
    let fen = "r2qk1r1/ppp4p/2np1p2/2bNpP2/2B3n1/3P4/PPP2PPP/R2Q1RK1 b q - 0 12";
    assert_says(fen, "Qd7", &["h3", "the knight on g4", "Nxf6+"]);
    // Queen and rook stand on the g-file, and mate once the bishop leaves it.
    let fen = "7k/5p2/pn1p1pb1/2qPp3/2p1Pb1P/2P2P2/1PN3Q1/1K1B2R1 b - - 7 32";
    assert_says(fen, "Be3", &["h5", "the bishop on g6", "allows mate"]);
}

#[test]
fn a_guard_that_cannot_take_back_is_named() {
    // The queen on b4 pins the pawn on b3, so d4 leaves the bishop on c4 to her.
    let fen = "1r3rk1/5ppp/2p5/4p3/pqB1Q3/1P1P3P/PKP2R2/5R2 w - - 0 26";
    assert_says(fen, "d4", &["Qxc4", "The pawn on b3 is pinned to the king, and cannot take back."]);
}

#[test]
fn a_recapture_that_loses_more_is_counted() {
    // The pawn on f6 shields the queen from the bishop on g5.
    let fen = "rnbqkb1r/pppp2pp/5p2/2n1p1B1/2B5/3P1N2/PPP2PPP/RN1QK2R w KQkq - 0 7";
    assert_says(fen, "Be3", &["Nxe5", "fxe5 loses the queen", "Bxd8"]);
}

#[test]
fn a_piece_that_can_retreat_is_not_said_to_be_lost() {
    // After Bc4 the queen has g6.
    let fen = "4r1k1/ppprnpp1/1bp1q2p/8/3PP3/1PP2PB1/P2QB1PP/R4RK1 b - - 0 17";
    let summary = assert_says(fen, "Red8", &["c5"]);
    assert!(!summary.contains("loses a rook"), "{summary}");
}

#[test]
fn a_gain_is_counted_after_the_last_recapture() {
    // The f-pawn takes back on e6, and then the knight on c4 hangs.
    let fen = "r2q1rk1/ppp2ppp/3bbn2/3p4/2nPP3/P1NB1N2/1P3PPP/R1BQR1K1 b - - 0 11";
    let summary = assert_says(fen, "c5", &["Bxc4"]);
    assert!(!summary.contains("loses a bishop to"), "{summary}");
}

#[test]
fn a_fork_that_was_passed_over_is_told_beside_a_loss() {
    assert_says(
        "8/pp3k2/6q1/8/4bPP1/5N2/P7/6K1 w - - 0 42",
        "f5",
        &["Qxg4+", "Ne5+ forks the king on f7 and the queen on g6"],
    );
}

#[test]
fn a_fork_that_is_allowed_is_told_beside_a_miss() {
    // On f2 the king stands on one file with its bishop.
    assert_says("rn1k1B2/pp4p1/8/4r3/1PP5/8/P4nK1/R1R5 w - - 0 60", "Kxf2", &["Rf5+", "the bishop on f8"]);
}

#[test]
fn a_skewer_is_named_though_it_wins_only_the_exchange() {
    assert_says(
        "2r1qb1r/R4ppp/3k4/8/8/2P1B3/PP3PPP/R5K1 b - - 0 21",
        "Rc7",
        &["Bf4+", "skewers the king on d6"],
    );
}

#[test]
fn where_only_one_move_is_strong_the_error_is_the_miss() {
    // The pawn would hit the bishop on c4 and take the centre. No other move does better than Ne6.
    let fen = "rnbqkb1r/pppp2pp/5p2/2n1p3/2B5/3PBN2/PPP2PPP/RN1QK2R b KQkq - 1 7";
    assert_says(fen, "Ne6", &["Ne6 misses", "d5"]);
}

#[test]
fn a_pawn_that_the_move_takes_is_not_missed() {
    let summary = assert_says("4r1k1/6bp/3pN1p1/Q3n3/1p1NP2q/4B2P/PPP3P1/6K1 w - - 1 26", "Qxb4", &["Bf2"]);
    assert!(!summary.contains("Qxb4 wins a pawn"), "{summary}");
}

#[test]
fn a_pawn_that_held_two_back_is_worth_more() {
    let fen = "r2bk2r/1n1q1ppp/p1Qpp3/8/PP1N4/4B3/5PPP/R4RK1 b kq - 0 21";
    assert_says(fen, "Rc8", &["Qxa6", "the pawn on a4 and the pawn on b4 passed"]);
}

#[test]
fn a_threat_of_mate_later_in_the_line_is_why_the_queen_is_given() {
    let fen = "r2q2k1/ppp3p1/3b1r2/7Q/1nP1p3/2NpP2B/PP1P3P/R1BK3R w - - 0 23";
    assert_says(fen, "Rf1", &["Rxf1+ Bxf1 Qf6", "Qxf1#"]);
}

#[test]
fn one_more_attacker_against_a_pinned_piece_is_named() {
    // The bishop on g4 pins the knight, which the knight on e5 attacks already.
    let fen = "r2qk2r/1pp2ppp/p1pb4/4n3/4P1b1/2N1RN2/PPP2PPP/R1BQ2K1 b kq - 0 10";
    assert_says(fen, "Nxf3+", &["Qf6", "the knight on f3", "pinned to the queen on d1"]);
}

#[test]
fn a_queen_that_seems_guarded_is_shown_not_to_be() {
    // The queen on e3 kept the knight from e7, where it mates.
    let fen = "1nr2rk1/p5p1/1p4Pp/3p1N2/6Q1/1PPpq3/PB4P1/1K5R b - - 1 27";
    assert_says(fen, "Qe4", &["Qxe4", "dxe4 allows", "Ne7+"]);
}
