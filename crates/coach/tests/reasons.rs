//! The reason that is given for an error. The positions are from club games on Chess.com and Lichess, unless they are plainly made up.

use tactica::Line;
use tactica_coach::{Coach, Judgement, Reason};

/// The verdict on the last of `moves`.
fn judge(fen: &str, moves: &str) -> Judgement {
    let line = Line::parse(fen, moves).unwrap();
    Coach::new().judge(&line, line.len() - 1).unwrap()
}

#[track_caller]
fn assert_told(fen: &str, moves: &str, start: &str) -> String {
    let summary = judge(fen, moves).summary;
    assert!(summary.starts_with(start), "{summary}");
    summary
}

#[test]
fn a_loss_is_counted_from_the_error_and_not_from_the_exchange_before_it() {
    // The bishop has taken a knight on d7, but it is the bishop on d6 that Be4 leaves hanging.
    let fen = "r2q1rk1/pp1n1ppp/3bp3/1Bpp1b2/Q2P1B2/2P1P3/PP3PPP/RN2K2R w KQ - 0 10";
    assert_told(fen, "Bxd7 Be4", "Be4 loses a bishop to Bxd6.");
}

#[test]
fn a_piece_that_is_taken_is_not_hidden_by_one_that_is_lost() {
    let fen = "r1bqk2r/p4pp1/2p4p/npbnp3/Q1B5/2PP1N2/PP3PPP/RNB2RK1 w kq - 0 11";
    assert_told(fen, "Bxb5 cxb5", "cxb5 takes a bishop, but loses a bishop and a pawn to Qxb5+");
}

#[test]
fn a_trade_in_place_of_a_recapture_does_not_lose_the_traded_man() {
    let fen = "r4b1r/ppp2kpp/2n1bq2/3Bp3/8/5Q2/PPPP1PPP/RNB1K2R w KQ - 1 9";
    assert_told(fen, "Bxc6 Qxf3", "Qxf3 does not take back on c6 with bxc6.");
}

#[test]
fn the_wrong_recapture_misses_no_piece() {
    // cxd3 would have guarded e4.
    let judged = judge("r2r2k1/2p2pp1/2p2n1p/p1B5/1p2P3/1P1b4/P1P2PPP/3R1RK1 w - - 0 17", "Rxd3");
    assert_eq!(judged.reason, Some(Reason::LosesMaterial));
    assert!(judged.summary.starts_with("Rxd3 loses a pawn to Nxe4."), "{}", judged.summary);
}

#[test]
fn the_man_that_was_overlooked_is_named() {
    let fen = "8/5p2/4p3/R2pPk2/p3r2p/5KB1/6PP/8 w - - 0 56";
    assert_told(fen, "Bxh4", "Bxh4 loses a bishop for a pawn to Rxh4. The rook on e4 covers h4.");
    let fen = "3q1rk1/5pp1/4b2p/8/5Q2/2Pr1N2/PP3PPP/R4RK1 w - - 0 21";
    assert_told(
        fen,
        "Nd2",
        "Nd2 loses a knight to Rxd2. The knight on d2 is attacked more often than it is guarded.",
    );
}

#[test]
fn a_man_that_walks_into_a_fork_has_ignored_no_threat() {
    let summary =
        assert_told("4k1q1/pp3ppp/8/2b5/8/7P/PP3PPB/3Q2K1 b - - 0 1", "Bb4", "Bb4 loses a bishop to Qa4+");
    assert!(!summary.contains("threatened already"), "{summary}");
}

#[test]
fn a_threat_of_mate_that_was_passed_over_is_named() {
    let fen = "rn1q1rk1/pp3ppp/2pbp3/8/3PQ3/5N2/PPP2PPP/R1B2RK1 w - - 1 12";
    assert_told(fen, "Be3", "Be3 misses a strong move: Ng5 threatens mate by Qxh7#.");
}

#[test]
fn a_passed_pawn_that_is_let_loose_is_named() {
    let judged = judge("8/2p5/2p2rk1/4K2p/2RP2pP/1P2P3/8/8 w - - 8 42", "d5");
    assert_eq!(judged.reason, Some(Reason::Positional));
    assert!(judged.summary.contains("g3 brings the passed pawn nearer to queening"), "{}", judged.summary);
}

#[test]
fn a_king_that_blocks_its_own_pawn_is_said_to() {
    // After Kd7 the pawn would threaten to queen.
    let summary = judge("8/4KP2/8/7p/1k3P1P/8/8/4q3 w - - 1 62", "Kf8").summary;
    assert!(summary.contains("Kf8 blocks the pawn on f7, which was about to queen"), "{summary}");
}

#[test]
fn a_gain_that_rests_on_a_threat_of_mate_says_so() {
    let fen = "r1bqk1nr/ppp2ppp/3p4/8/1bB1P3/2NP4/PP1B1PPP/R2Q1RK1 b kq - 1 9";
    let summary = judge(fen, "Bd7").summary;
    assert!(summary.contains("Qh5") && summary.contains("Qxf7#"), "{summary}");
}

#[test]
fn a_trapped_piece_is_named_as_the_one_that_is_lost() {
    // The pawn on b3 takes the bishop's last square.
    let summary = judge("r2q1rk1/pp1nbppp/2p2n2/3p3b/B2P4/4PN1P/PP1N1PP1/R1BQ1RK1 w - - 3 11", "b3").summary;
    assert!(
        summary.starts_with("b3 loses a bishop") && summary.contains("a4 has no safe square"),
        "{summary}"
    );
}

#[test]
fn a_piece_that_can_walk_away_is_not_said_to_be_lost() {
    // After f5 Qb4 e4 the bishop goes to e2.
    let summary = judge("rn2qrk1/4bppp/p2p4/1p1Pp3/8/3BBQ1P/PPP2PP1/R4RK1 w - - 1 14", "Qe4").summary;
    assert!(!summary.contains("loses a bishop"), "{summary}");
}

#[test]
fn a_false_pin_is_shown_with_the_line_that_wins_the_queen_back() {
    // The Elephant Trap.
    let fen = "r1bqkb1r/pppn1ppp/5n2/3p2B1/3P4/2N5/PP2PPPP/R2QKBNR w KQkq - 0 6";
    assert_told(fen, "Nxd5", "Nxd5 loses a knight for a pawn to Nxd5 Bxd8 Bb4+");
}

#[test]
fn a_fork_is_named_though_the_knight_is_then_lost_in_the_corner() {
    let summary = judge("r3k3/pp3ppp/8/3N4/8/6P1/PP3PP1/6K1 b - - 0 30", "h6").summary;
    assert!(summary.contains("to Nc7+ Kd7 Nxa8") && !summary.contains("loses a rook"), "{summary}");
}

#[test]
fn a_queen_that_is_simply_taken_is_not_counted_with_the_pawns_that_follow() {
    // The c-pawn can take the bishop back.
    let fen = "2kr1bnr/1pp2ppp/2n1b3/1Bq1p3/8/P1Q2N2/1PPP1PPP/R1B2RK1 w - - 1 13";
    assert_told(fen, "Qb3", "Qb3 loses the queen for a bishop to Bxb3.");
}

#[test]
fn the_plain_capture_is_the_refutation_where_another_move_does_as_well() {
    // Bxa7 wins a bishop too, but the knight attacks d6.
    let fen = "r1b2rk1/b1p2ppp/5n2/p1qPp3/PpN1P3/1B2B2P/1P3PP1/R2QR1K1 b - - 5 17";
    assert_told(fen, "Qd6", "Qd6 loses the queen for a knight to Nxd6.");
}

#[test]
fn a_queen_that_is_given_away_is_named_before_the_mate_that_follows() {
    let summary =
        assert_told("7R/p5p1/1p4kp/4Q3/1q6/5PK1/6P1/8 b - - 1 45", "Qe1+", "Qe1+ loses the queen to Qxe1.");
    assert!(summary.contains("Mate follows."), "{summary}");
}

#[test]
fn a_rook_that_the_opponent_need_not_give_is_not_said_to_be_won() {
    // After Qa6, which only attacks a pawn, Black could play Rxe3 for a perpetual check.
    let fen = "1r2r1k1/p4ppp/5n2/1Q1p1q2/1B1P1P2/P3P2P/5P1K/R4R2 w - - 1 23";
    let summary = judge(fen, "Qe2").summary;
    assert!(summary.contains("Qxf4+") && !summary.contains("wins a rook"), "{summary}");
}

#[test]
fn a_pawn_that_the_queen_took_is_no_price_for_her() {
    let fen = "3r3k/8/2b3Qp/5p2/2P5/1P6/P2q1PPP/R5K1 w - - 1 30";
    let summary = judge(fen, "Qxh6+ Kg8").summary;
    assert!(summary.contains("Qxh6") && !summary.contains("the queen for"), "{summary}");
}

#[test]
fn a_bishop_that_is_shut_in_is_named_without_the_long_line_that_wins_it() {
    // The rook attacks a7, and c5 cuts off both the queen's guard and the way back.
    let fen = "r2q1rk1/pbp1bpp1/2pp3p/6n1/2BBP3/2N1Q3/PPP2PPP/R4RK1 w - - 12 13";
    let summary = judge(fen, "Bxa7").summary;
    assert!(summary.contains("c5") && summary.contains("the bishop on a7"), "{summary}");
}

#[test]
fn neither_of_two_pieces_that_are_forked_is_said_to_be_beyond_saving() {
    // After exd5 the queen and the knight on c6 are attacked.
    let summary = judge("r3k2r/1pp2ppp/p1nbqn2/3p4/4P3/P1NB3P/1PP2PP1/R1BQ1RK1 b kq - 0 12", "O-O").summary;
    assert!(summary.contains("exd5") && !summary.contains("cannot be held"), "{summary}");
}

#[test]
fn a_passed_pawn_that_outruns_its_king_is_said_to() {
    // Black's king steps round to d5, and White's cannot stay next to c5.
    assert_told(
        "8/8/p1k2p2/P4P1p/1KP2P1P/8/8/8 w - - 1 48",
        "c5",
        "c5 pushes the passed pawn too far: after Kd5",
    );
}

#[test]
fn a_king_that_is_let_in_is_named_and_not_the_pawn_that_is_passed_much_later() {
    let summary = judge("8/6p1/p2k1p1p/Ppp2P2/4K3/2P4P/2P2PP1/8 b - - 0 32", "Ke7").summary;
    assert!(summary.contains("Kd5") && !summary.contains("passed pawn"), "{summary}");
}

#[test]
fn the_wrong_moment_to_take_back_loses_what_falls_next() {
    // The knight on d4 is pinned to the queen and can wait. Taking it lets the e-pawn fork.
    let fen = "r4rk1/pp3ppp/3q1n2/4p3/P2nP3/1N1Q1N2/1P3PPP/R4RK1 w - - 0 16";
    let summary = assert_told(fen, "Nbxd4 exd4", "exd4 loses a knight");
    assert!(summary.contains("e5"), "{summary}");
}

#[test]
fn an_even_trade_in_place_of_a_fork_loses_no_rook() {
    // Nb4 would attack the queen and the rook on a6.
    let fen = "r4rk1/3q3p/p1n1p1p1/2P2p2/3P4/3QPN1R/5PPP/R5K1 w - - 0 27";
    assert_told(fen, "Rxa6 Rxa6", "Rxa6 misses a chance: Nb4");
}

#[test]
fn a_piece_that_could_simply_be_taken_is_the_cause_whatever_best_play_does() {
    // The bishop on b5 attacks the rook on d7 before the king moves.
    let summary = judge("5r2/3R2pk/p6p/1b6/1P6/P2p4/5PPP/2R3K1 w - - 2 38", "Kf1").summary;
    assert!(summary.contains("The rook on d7 was under attack already."), "{summary}");
    // The king can take on f7 at any time.
    let summary = judge("r1b1kbnr/1pp2ppp/p1p5/4N3/3qP3/8/PPPP1PPP/RNBQK2R w KQkq - 1 6", "Nxf7").summary;
    assert!(summary.contains("The king on e8 attacks f7, where nothing guards the knight."), "{summary}");
}

#[test]
fn a_queen_that_is_hung_is_named_though_a_fork_wins_her_back() {
    // A longer search sees that a mate was missed, and tells that.
    let line = Line::parse("r1b1r3/p2n1pQB/1ppkP3/2qp4/8/2N5/PPP2PPP/3RR1K1 w - - 1 21", "Qe5+").unwrap();
    let summary = Coach::new().nodes(10_000).judge(&line, 0).unwrap().summary;
    assert!(summary.contains("takes the queen"), "{summary}");
}

#[test]
fn a_piece_that_no_move_saves_is_not_blamed_on_this_one() {
    // The knight on h7 forks queen and rook, so only the pawn on d4 is at stake.
    let summary = judge("r1b2rk1/ppp2ppN/2n1pq1p/8/2PP4/3B4/PP1Q1PPP/R3K2R b KQ - 1 12", "Qe7").summary;
    assert!(summary.contains("The rook on f8 falls after Qxd4 too"), "{summary}");
}

#[test]
fn no_capture_is_claimed_that_the_line_does_not_make_or_that_can_be_answered() {
    // After Bg6+ Ke7 the king guards d7.
    let summary = judge("r3k1nr/p2n4/1pp2p2/4p1N1/7p/P2BR2P/1PP2PP1/3R2K1 w kq - 0 20", "Ne4").summary;
    assert!(summary.contains("Nxh8") && !summary.contains("Rxd7"), "{summary}");
    // The bishop on b3 takes back on d5.
    let summary = judge("r1b1k1nr/pp5p/2p2qp1/3P2Q1/4p3/1B6/P4PPP/2B2RK1 w kq - 2 17", "Qe3").summary;
    assert!(!summary.contains("loses a pawn"), "{summary}");
}

#[test]
fn a_piece_that_can_be_taken_back_is_not_said_to_be_lost() {
    // After Bxf3 the queen or the g-pawn takes back. Nothing guards e5.
    let fen = "rn1qk1nr/ppp2ppp/8/2bPp3/2B3b1/2N2N2/PPPPQPPP/R1B1K2R w KQkq - 2 7";
    assert_told(fen, "h3", "h3 misses a chance: Qxe5+ wins a pawn.");
}

#[test]
fn a_recapture_that_fails_is_shown_to() {
    // After Nxd4 exd4 the e-pawn drives the knight from f6, and Qf3 hits f7 and the rook.
    let fen = "r1bqkb1r/2pp1ppp/p1n2n2/1p2p3/4P3/1B3N2/PPPP1PPP/RNBQ1RK1 b kq - 1 6";
    let summary = judge(fen, "Nd4").summary;
    assert!(summary.contains("exd4") && summary.contains("e5"), "{summary}");
}

#[test]
fn a_piece_that_was_given_is_only_won_back() {
    // Black has given a knight on e4, and the fork gets one piece for it.
    let fen = "r1bqkb1r/pppp1ppp/2n5/4p3/2B1n3/2N2N2/PPPP1PPP/R1BQK2R w KQkq - 0 5";
    let summary = judge(fen, "Nxe4 Be7").summary;
    assert!(summary.contains("misses a chance: d5") && summary.contains("wins back"), "{summary}");
}

#[test]
fn a_queen_that_could_be_taken_comes_before_a_knight_that_hangs() {
    // The pawn on e3 attacks the queen.
    let fen = "rnb1kb1r/ppp3p1/5np1/5p2/1NBqp3/4P3/PPPP1PPP/R1B1QRK1 w kq - 0 20";
    assert_told(fen, "Be2", "Be2 misses a chance: exd4");
}

#[test]
fn a_mating_attack_that_is_missed_comes_before_a_pawn() {
    // Rxf1+ Bxf1 Qf6 threatens Qxf1#, and White has only the queen to give.
    let fen = "r2q2k1/ppp3p1/3b1r2/7Q/1nP1p3/2NpP2B/PP1P3P/R1BK1R2 b - - 1 23";
    let summary = judge(fen, "Rh6").summary;
    assert!(summary.starts_with("Rh6 misses") && summary.contains("Rxf1+ Bxf1 Qf6"), "{summary}");
}

#[test]
fn a_loss_is_named_as_the_best_defence_leaves_it() {
    // Moving the f-pawn stops the mate on h2, and the knight on e4 falls. The queen need not.
    let fen = "2kr3r/ppp1q1p1/2n1p3/5p2/6p1/2NP4/PPP1QPP1/R3NRK1 w - - 0 15";
    let summary = judge(fen, "Ne4").summary;
    assert!(
        summary.contains("Qh4") && summary.contains("knight") && !summary.contains("loses the queen"),
        "{summary}"
    );
}

#[test]
fn a_king_that_gives_up_castling_is_said_to() {
    // Black could still castle short.
    let fen = "rnbqk2r/pppp2bp/4pnp1/3P1pB1/2B5/4PN2/PPP2PPP/RN1QK2R b KQkq - 0 6";
    assert_told(fen, "Ke7", "Ke7 gives up castling");
}

#[test]
fn a_pin_that_is_left_standing_is_named() {
    // The rook on d1 pins the bishop, and Re8 takes the square that the king needs.
    let fen = "r2k3r/p1pbbppp/2p5/4P3/4p3/4B3/PPP2PPP/2KR1B1R b - - 5 12";
    assert_told(fen, "Re8", "Re8 leaves the bishop on d7 pinned to the king on d8");
}

#[test]
fn a_king_that_walks_away_from_an_ending_is_said_to() {
    // The rook is tied to a2, and only the king can come and free it.
    let fen = "r4k2/5pp1/7p/8/8/3P2P1/p4PP1/R5K1 w - - 2 36";
    assert_told(fen, "Kh2", "Kh2 leaves the king out of play, where Kf1");
}

#[test]
fn a_tactic_that_a_move_prepares_is_named() {
    // With the king on h1, only the rook guards f2, which the bishop on c5 attacks.
    let fen = "r1bq1rk1/pppp1pp1/2n2n1p/2b1p3/2B1P3/2NP4/PPP1NPPP/R1BQ1R1K b - - 1 7";
    let summary = judge(fen, "d6").summary;
    assert!(summary.contains("Ng4") && summary.contains("Nxf2+"), "{summary}");
}

#[test]
fn a_square_that_the_move_gives_up_is_named() {
    // The knight on c6 and the bishop guard e5, and c5 draws the bishop off.
    let fen = "r3r1k1/pppq1ppp/2nb1n2/4p3/2PpP3/PP1P1NPP/1B1N1PK1/R2Q1R2 b - - 0 13";
    let summary = judge(fen, "Ne7").summary;
    assert!(summary.contains("no longer guards e5") && summary.contains("c5 Bxc5 Nxe5"), "{summary}");
}

#[test]
fn an_attack_on_the_king_is_named_and_not_the_queens_that_stay_on() {
    // The b-file opens, and the queen on f5 guards b1.
    let fen = "r4rk1/ppp2ppp/4b3/4Pq2/4Q3/2P5/P3PPPP/R3KB1R w KQ - 1 15";
    let summary = judge(fen, "Qxb7").summary;
    assert!(summary.contains("Rb1+") && !summary.contains("queens"), "{summary}");
}

#[test]
fn a_trade_of_queens_that_the_side_ahead_passes_over_is_named() {
    // Black has a rook for a knight.
    let fen = "5rk1/6pp/p1p2pq1/5b2/2P2N2/1r2B1Q1/5PPP/R5K1 b - - 1 26";
    let summary = judge(fen, "Qe8").summary;
    assert!(summary.contains("Qxg3 trades the queens"), "{summary}");
}

#[test]
fn a_pawn_ending_is_named_though_the_better_move_trades_queens_too() {
    // The rook on h8 cannot avoid the second exchange, and the white king is the nearer.
    let fen = "4Q1kr/1p3q2/p1p4p/6p1/1P3P2/P2P2K1/2P1R1P1/8 b - - 1 33";
    assert_told(fen, "Qxe8", "Qxe8 trades into a lost pawn ending");
}

#[test]
fn two_pieces_for_a_rook_and_a_pawn_are_no_even_trade() {
    // Bishop and knight attack f2, and rook, queen and king guard it.
    let fen = "2kr2r1/p1p3qp/2pp1p2/2b1pP2/6n1/2NP1Q2/PPP2PPP/R4RK1 b - - 1 16";
    assert_told(fen, "Bxf2+", "Bxf2+ gives two pieces for a rook");
}

#[test]
fn the_capture_of_the_last_pawn_is_named_as_the_draw_that_it_is() {
    // After hxg6+ Black has a lone bishop, whichever man takes back.
    let summary = assert_told("8/5k2/6p1/7P/5K2/8/2b5/8 w - - 0 55", "h6", "h6 misses hxg6+");
    assert!(summary.contains("too little to mate with"), "{summary}");
}

#[test]
fn a_check_is_not_called_idle_beside_another_check() {
    let judged = judge("1r2r1k1/p1p2ppp/5n2/q1n1p3/2P5/P3P2P/PBQ2PRP/1R1K1B2 b - - 6 18", "Rbd8+");
    assert!(!judged.summary.contains("only a check"), "{}", judged.summary);
}

#[test]
fn a_piece_whose_guard_can_step_aside_is_not_lost() {
    // After c4 Nf6 d5 the queen goes to f5, and the pawns guard f6 besides.
    let judged = judge("2kr1b1r/pbp1p1pp/1p2q3/3n4/3PN3/P4N2/1PPB1PPP/R2QR1K1 w - - 1 14", "Nc3");
    assert!(!judged.summary.contains("cannot be held"), "{}", judged.summary);
}

#[test]
fn a_piece_that_hangs_is_named_though_the_best_move_trades_first() {
    let summary = judge("r2qr1k1/1p3ppp/p1p2n2/8/4P3/P1BQ1N1b/1PP2PP1/R3R1K1 w - - 0 18", "g3").summary;
    assert!(summary.contains("gxh3"), "{summary}");
}

#[test]
fn no_side_effect_of_the_line_is_given_as_the_reason() {
    for (fen, played, idle) in [
        // Qxg2# is threatened before the move, and the bishop only blocks the check.
        ("2Q2br1/pp3k1r/3p2q1/2P1p3/1B3p2/1P6/P4PP1/3RR1K1 w - - 3 31", "Qd7+", "Be7 threatens"),
        // The king takes a pawn on its way out of a mating net.
        ("7R/1p6/6b1/p7/K1k5/6r1/8/8 w - - 0 65", "Rb8", "gets in"),
        // White can still castle after the exchange.
        ("r1bqr1k1/p3bppp/1p1p1n2/6B1/3QP3/2NB4/PPP2PPP/R3K2R w KQ - 0 13", "Bxf6", "in the centre"),
        // Black gets a passed pawn on b4 only if White offers one there.
        ("6k1/pp4pp/8/8/8/1P2P3/P4PPP/1b4K1 w - - 0 26", "a4", "stands on b4"),
    ] {
        let summary = judge(fen, played).summary;
        assert!(!summary.contains(idle), "{summary}");
    }
}
