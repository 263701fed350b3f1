//! The search and the judge, on positions that a count of captures gets wrong.

use shakmaty::{Color, Position};
use tactica_analysis::{Analysis, Score, Scores, Variation};
use tactica_replay::{Line, parse_position};
use tactica_search::{best_lines, judge};

/// The first move in SAN, and the score.
fn best(fen: &str) -> (String, Score) {
    let mut line = Line::new(parse_position(fen).unwrap());
    let best = best_lines(&line, 50_000, 1).remove(0);
    best.moves.iter().for_each(|&expected| line.push(expected).unwrap());
    (line.san(0).to_string(), best.score)
}

#[test]
fn sees_a_smothered_mate_through_a_queen_sacrifice() {
    assert_eq!(best("4r2k/6pp/7N/3Q4/8/8/6PP/7K w - -"), ("Qg8+".into(), Score::Mates(2)));
}

#[test]
fn castles_to_win_a_rook() {
    assert_eq!(best("3k4/8/8/8/8/8/1r6/R3K3 w Q -").0, "O-O-O+");
}

#[test]
fn a_check_that_can_be_taken_en_passant_is_no_mate() {
    let checked = Line::parse("8/8/6pp/6pk/4R2p/8/4K1P1/8 w - -", "g4+").unwrap();
    assert!(judge(checked.end(), Color::White).unwrap().gain.pawns() < tactica_analysis::MATE);
}

#[test]
fn promotes_to_a_knight_to_fork() {
    assert_eq!(best("8/2q1P1k1/8/8/8/8/P7/K7 w - -").0, "e8=N+");
}

#[test]
fn a_lost_side_takes_a_perpetual_check() {
    assert_eq!(best("6k1/6p1/8/7Q/8/8/qr4PP/7K w - -"), ("Qe8+".into(), Score::Centipawns(0)));
}

#[test]
fn a_rook_is_left_alone_if_taking_it_stalemates() {
    assert_ne!(best("7k/8/6Q1/8/8/8/5r2/5K2 w - -").0, "Kxf2");
}

#[test]
fn the_answer_is_the_same_on_any_thread() {
    let position = parse_position("r1bq1rk1/ppbn2pp/2p1p3/4Np2/3P1B2/2PBP2Q/PP3PPP/R3K2R b KQ -").unwrap();
    let ask = || best_lines(&Line::new(position.clone()), 20_000, 1);
    assert_eq!(std::thread::scope(|scope| scope.spawn(ask).join().unwrap()), ask());
}

#[test]
fn the_elephant_trap_is_no_refuted_offer() {
    let line = Line::parse("r1bqkb1r/pppn1ppp/5n2/3p2B1/3P4/2N5/PP2PPPP/R2QKBNR w KQkq -", "Nxd5").unwrap();
    let line = Analysis::new(&line);
    assert!(line.refuted_offers(0).next().is_none() && line.won(0, 0) <= 0);
}

#[test]
fn an_engine_overrules_the_search() {
    let line = Line::parse("8/4q1N1/3k1p2/7P/6P1/6K1/8/8 w - -", "Nf5+").unwrap();
    assert!(Analysis::new(&line).sequel().is_some());
    let mut scores = Scores::default();
    let reply = line.end().legal_moves()[0];
    scores.forecasts.push((line.end().clone(), Variation::new(Score::Mates(9), vec![reply])));
    assert!(Analysis::new(&line).with_scores(&scores).sequel().is_none());
}
