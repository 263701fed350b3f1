//! Stories told from the board alone, with no findings.

use shakmaty::CastlingMode;
use tactica_analysis::Analysis;
use tactica_replay::Line;
use tactica_story::{Kind, Story};

fn told(fen: &str, moves: &str) -> Story {
    Story::tell(&Analysis::new(&Line::parse(fen, moves).unwrap()), &[])
}

/// The ply and the moves of each variation of a kind.
fn shown(story: &Story, kind: Kind) -> Vec<(usize, String)> {
    let variations =
        story.steps().iter().flat_map(|step| step.variations()).filter(|shown| shown.kind() == kind);
    let uci = |moves: &[shakmaty::Move]| {
        moves.iter().map(|next| next.to_uci(CastlingMode::Standard).to_string()).collect::<Vec<_>>().join(" ")
    };
    variations.map(|shown| (shown.ply(), uci(shown.moves()))).collect()
}

fn ids(story: &Story) -> Vec<String> {
    story.summary_messages().iter().map(|message| message.id()).collect()
}

#[test]
fn the_payoff_is_tried_at_once_and_the_threat_is_shown() {
    let story = told("6k1/5ppp/5n2/3b4/6P1/7P/5P2/3R2K1 w - -", "g5 Nh5 Rxd5");
    assert_eq!(shown(&story, Kind::Try)[0], (0, "d1d5 f6d5".into()));
    assert_eq!(shown(&story, Kind::Threat), [(2, "g5f6".into())]);
    assert!(story.summary().ends_with("drives the knight to h5. That wins a bishop."), "{}", story.summary());
}

#[test]
fn a_mate_answers_the_other_defence() {
    // Philidor's legacy. With the rook on e8 the king may also go to f8, where the queen mates from f7.
    let story = told("5rk1/5Npp/8/8/8/1Q6/8/6K1 w - -", "Nh6+ Kh8 Qg8+ Rxg8 Nf7#");
    assert!(story.summary().starts_with("Mate in three, starting with Nh6+: Qg8+ gives up the queen"));
    let story = told("4r1k1/5Npp/8/8/8/1Q6/8/6K1 w - -", "Nh6+ Kh8 Qg8+ Rxg8 Nf7#");
    assert_eq!(shown(&story, Kind::Defence), [(1, "g8f8 b3f7".into())]);
}

#[test]
fn a_mate_names_the_men_that_make_it() {
    let backed = told("7k/Q7/5K2/8/8/8/8/8 w - -", "Qg7#");
    assert!(backed.summary().ends_with("backed by the king on f6."), "{}", backed.summary());
    let netted = told("5k2/1QR5/8/8/8/8/8/3K4 w - -", "Qb8#");
    assert!(netted.summary().contains("the rook on c7 cutting off"), "{}", netted.summary());
    assert_eq!(
        ids(&told("6k1/5ppp/8/8/8/8/8/3R2K1 w - -", "Rd8#")),
        ["story.IsMateInOne", "story.MatesHemmedIn"]
    );
}

#[test]
fn their_threat_of_mate_is_a_danger() {
    let story = told("4r1k1/5ppp/8/8/8/8/R4PPP/6K1 w - -", "h3");
    assert_eq!(shown(&story, Kind::Danger), [(1, "e8e1".into())]);
}

#[test]
fn a_piece_given_up_to_stop_mate_gets_a_step() {
    let story = told("5rk1/p5pp/4p3/2N5/8/2P3b1/PP2R1P1/6K1 b - -", "Rd8 Rf2 Bxf2+");
    assert_eq!(story.steps().iter().map(|step| step.ply()).collect::<Vec<_>>(), [0, 1, 2]);
    assert_eq!(story.steps()[1].messages()[0].id(), "story.BuysOffMate");
}

#[test]
fn a_line_that_stops_short_is_summed_up_with_its_payoff() {
    let story = told("8/4q1N1/3k1p2/7P/6P1/6K1/8/8 w - -", "Nf5+");
    assert!(story.summary().ends_with("Nxe7, which wins the queen for a knight."), "{}", story.summary());
}

#[test]
fn nothing_is_claimed_for_a_line_that_wins_nothing() {
    let story = told("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq -", "Nf3 Nf6 Nc3");
    assert!(!story.summary().is_empty() && !story.summary().contains("win"));
    assert!(story.steps().iter().all(|step| step.variations().is_empty()));
}

#[test]
fn a_side_that_is_mated_is_told_so() {
    let story = told("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq -", "f3 e5 g4 Qh4#");
    assert_eq!(story.summary(), "The line is unsound, because g4 allows Qh4#.");
}

#[test]
fn a_line_with_no_moves_has_nothing_to_tell() {
    let story = told("5k2/1QR5/8/8/8/8/8/3K4 w - -", "");
    assert!(story.summary().is_empty() && story.steps().is_empty());
}

#[test]
fn an_even_trade_is_not_said_to_win_the_piece() {
    // The king on a4 guards b3. What Bxb3+ would win is the race of the f-pawn.
    let story = told("8/p7/8/6p1/k7/Pbp3P1/2B2P2/2K5 w - -", "f4 gxf4 gxf4 Bxc2 Kxc2");
    let step = story.steps().iter().find(|step| step.ply() == 2).unwrap();
    assert!(step.text().contains("Bxb3+") && !step.text().contains("winning the bishop"), "{}", step.text());
}

#[test]
fn a_fork_whose_knight_can_be_taken_has_a_flaw_and_wins_nothing() {
    let story = told("r3k3/8/3b4/3N4/8/8/P7/6K1 w - -", "Nc7+ Kd7 Nxa8");
    assert_eq!(
        story.flaw().map(|flaw| (flaw.ply(), flaw.line().san(0).to_string())),
        Some((1, "Bxc7".into()))
    );
    assert!(story.summary().starts_with("The line is unsound") && !story.summary().contains("wins"));
    // Without the bishop the fork is sound.
    assert!(told("r3k3/8/8/3N4/8/8/P7/6K1 w - -", "Nc7+ Kd7 Nxa8").flaw().is_none());
}

#[test]
fn a_mate_that_needs_the_defenders_help_is_not_called_forced() {
    // Légal's trap. Taking the knight in place of the queen loses only a pawn.
    let story =
        told("r2qkbnr/ppp2ppp/2np4/4p2b/2B1P3/2N2N1P/PPPP1PP1/R1BQK2R w KQkq -", "Nxe5 Bxd1 Bxf7+ Ke7 Nd5#");
    assert_eq!(story.flaw().unwrap().moves()[0].to(), shakmaty::Square::E5);
    assert!(story.summary().contains("gives up the queen") && !story.summary().contains("Mate in"));
}

#[test]
fn a_queen_in_place_of_a_knight_is_a_try() {
    // A new queen allows Qe2+ and mate. The knight checks.
    let story = told("4q3/7P/p5k1/3p2p1/3n4/1rP5/K4Q2/6R1 w - -", "Qxd4 Rb8 h8=N+ Qxh8 Qd3+");
    assert!(shown(&story, Kind::Try).iter().any(|(ply, moves)| *ply == 2 && moves.starts_with("h7h8q e8e2")));
}

#[test]
fn a_move_that_takes_the_opposition_is_told_against_one_that_draws() {
    let story = told("8/8/4k3/8/8/4K3/4P3/8 w - -", "Ke4");
    assert!(
        story.summary().contains("only draws")
            && ["The pawn ending is won.", "then goes through."]
                .iter()
                .any(|end| story.summary().ends_with(end)),
        "{}",
        story.summary()
    );
}

#[test]
fn a_parry_says_how_the_mate_is_stopped() {
    // Lichess puzzle SqG4x. With the rook on f8 the king has no square after Qh7.
    let story = told("1rb2rk1/5ppR/p7/qp1B4/3p4/P7/1P2QPPP/3R2K1 b - -", "Kxh7 Qh5+ Kg8 Be4 Re8");
    assert!(story.summary().contains("Re8 meets the threat of Qh7# by freeing f8"), "{}", story.summary());
}

#[test]
fn a_king_that_leaves_a_pin_frees_its_pawn() {
    // Lichess puzzle iq342. The rook on h4 pins the pawn on f4 to the king on e4.
    let story = told("8/8/7R/2k4p/4KP1r/8/8/8 w - -", "Ke5 Rh3 f5");
    assert_eq!(ids(&story)[0], "story.Unpins");
}

#[test]
fn a_block_that_loses_a_piece_is_told_against_the_kings_step() {
    // Lichess puzzle qA4c5. After Kg7 the pawn checks on f6, and the queen follows on f8.
    let story = told("6k1/1q3p1p/2b3p1/pp3P2/3Qp3/P5NP/6PK/8 w - -", "Qd8+ Be8 Qxe8+");
    assert!(story.summary().contains("Kg7") && story.summary().contains("f6+"), "{}", story.summary());
}

#[test]
fn a_man_that_is_not_attacked_is_not_said_to_be_driven() {
    // Lichess puzzle kpNYd. The rook on e1 has nothing to do with the one that goes from b6 to b4.
    let story = told("8/4rk2/pRP3p1/5p2/P4RpP/6P1/2r2PK1/8 b - -", "Re1 Rbb4 Rcc1");
    assert!(story.steps().iter().all(|step| !step.text().contains("drives")));
}

#[test]
fn a_king_is_not_said_to_pin() {
    // Lichess puzzle bhLHk. The rook on h3 pins the pawn, and Kg1 only leaves it there.
    let story = told("r1b1r2k/6bp/p4p2/1p1p1P2/3P1q2/1PP4R/P1B3QP/R6K w - -", "Qg6 Qf3+ Kg1");
    assert!(story.steps().iter().all(|step| !step.text().contains("Kg1 pins")));
}

#[test]
fn a_pawn_that_falls_after_the_fork_has_paid_is_not_counted() {
    // Lichess puzzle rO6LX. The rook takes the knight back on e8.
    let story = told("rn2qrk1/ppp2ppp/4b3/6B1/2p1N3/3P1N2/PPPQ1KPP/4R3 w - -", "Nf6+ Kh8 Nxe8");
    assert!(story.summary().ends_with("wins the queen for a knight."), "{}", story.summary());
}

#[test]
fn a_breakthrough_that_lies_deep_is_not_called_unsound() {
    // Lichess puzzle 0ueny. After gxf5, g5 sends a pawn through on the h-file or the g-file.
    assert!(told("8/8/1p4pp/1Ppk4/3p1PP1/P2K4/8/8 w - -", "f5 g5 a4 h5 a5").flaw().is_none());
}

#[test]
fn a_defence_that_loses_to_a_long_attack_is_no_flaw() {
    // Lichess puzzle gru1j. fxg5 opens the king to Qxg5, and is mated in seven.
    assert!(
        told("r2qr1n1/1pp1p1k1/p2p1pN1/5bb1/3PN2R/6QP/PPP3P1/R5K1 w - -", "Nxg5 Bxg6 Ne6+").flaw().is_none()
    );
}

#[test]
fn a_defence_that_leads_to_a_lost_pawn_ending_is_no_flaw() {
    // Lichess puzzle CnNAe. After Kf2 the rook takes the queen, and the pawns on e4 and f3 are too many for the king.
    assert!(told("8/1p3k2/p6r/2p5/2P1p3/P2P1pQ1/1P6/6K1 b - -", "Rg6 Qxg6+ Kxg6 dxe4 Kg5").flaw().is_none());
}

#[test]
fn moves_that_small_searches_add_prove_no_mate() {
    // Lichess puzzle ALc8d. The queen is only a match for the rook, the bishop and the pawns.
    let story = told("2Rb1r1k/6qp/8/1pP1P3/1P2BpQ1/5P2/7P/6K1 b - -", "Qxe5 Kh1 Rg8 Qxg8+ Kxg8 Rxd8+ Kf7");
    assert!(!story.summary().contains("mate"), "{}", story.summary());
}

#[test]
fn the_move_that_keeps_the_booty_is_told() {
    // Lichess puzzle WPZ2L. After Kf7 the queen and the rook both hang, and one move sees to both.
    let story = told("4r1k1/3r2pp/1pq2pn1/p1p5/P1N2b2/1P1P2Q1/2P3PP/4RRK1 w - -", "Rxe8+ Kf7 Qe1");
    assert!(
        story.summary().contains("Qe1") && story.summary().contains("guards the rook on e8"),
        "{}",
        story.summary()
    );
}

#[test]
fn a_queen_that_is_given_for_a_queen_is_no_sacrifice() {
    // Lichess puzzle oe3TY. Black's queen on h5 hangs too.
    let story = told("5rk1/5ppp/p3p3/1p2N2q/2p4R/2P3P1/PP1r1bQP/4R1K1 w - -", "Qxf2 Rxf2 Rxh5");
    assert!(
        !story.summary().contains("sacrifice") && !story.summary().contains("gives up the queen"),
        "{}",
        story.summary()
    );
}
