//! The analyst with a real engine. Without Stockfish these tests are skipped, unless `CI` is set.

use tactica::{Line, Score};
use tactica_engine::{Analyst, EngineError, UciConfig, UciEngine};

fn stockfish() -> Option<UciEngine> {
    let mut engine = UciEngine::new(UciConfig::new("stockfish"));
    match engine.name() {
        Ok(_) => Some(engine),
        Err(error @ EngineError::Start { .. }) if std::env::var_os("CI").is_none() => {
            eprintln!("skipped: {error}");
            None
        }
        Err(error) => panic!("{error}"),
    }
}

fn solution(engine: &mut UciEngine, fen: &str) -> String {
    let (line, _) = Analyst::new(engine).solve(Line::parse(fen, "").unwrap()).unwrap();
    (0..line.len()).map(|ply| line.san(ply).to_string()).collect::<Vec<_>>().join(" ")
}

#[test]
fn an_under_promotion_is_compared_with_a_queen() {
    let Some(mut engine) = stockfish() else { return };
    let mut promotion = |fen, moves| {
        Analyst::new(&mut engine).hints(&Line::parse(fen, moves).unwrap()).unwrap().scores.promotion
    };
    assert!(promotion("8/8/6q1/8/8/4NQ2/4K1pk/8 b - - 5 67", "g1=N+ Kf2 Nxf3").unwrap().favours_played());
    assert_eq!(promotion("8/3P1k1K/8/3P4/8/8/8/8 w - -", "d8=R").unwrap().alternative, Score::Centipawns(0));
    assert!(!promotion("8/4P3/8/8/1k6/8/5PPP/R5K1 w - -", "e8=R").unwrap().favours_played());
    assert_eq!(promotion("8/4P3/8/8/1k6/8/5PPP/R5K1 w - -", "e8=Q"), None);
}

#[test]
fn only_a_zugzwang_is_better_than_a_pass() {
    let Some(mut engine) = stockfish() else { return };
    let mut is_zugzwang = |fen, moves| {
        let hints = Analyst::new(&mut engine).hints(&Line::parse(fen, moves).unwrap()).unwrap();
        hints.scores.passes.iter().any(|(ply, pass)| *ply == 0 && pass.favours_played())
    };
    assert!(!is_zugzwang("8/8/4K3/3p4/3P4/8/8/k7 w - - 0 1", "Ke5"));
    assert!(is_zugzwang("8/8/4K3/3p4/2kP4/8/8/8 w - - 0 1", "Ke5"));
}

#[test]
fn the_advantage_is_the_solvers_whoever_moves_last() {
    let Some(mut engine) = stockfish() else { return };
    for moves in ["Rxd5", "Rxd5 h6"] {
        let line = Line::parse("6k1/5ppp/8/3b4/6P1/7P/5P2/3R2K1 w - - 0 1", moves).unwrap();
        let advantage = Analyst::new(&mut engine).hints(&line).unwrap().scores.advantage.unwrap();
        assert!(advantage.chances() > 0.5, "{moves}: {advantage}");
    }
}

#[test]
fn a_solution_ends_where_any_move_would_do() {
    let Some(mut engine) = stockfish() else { return };
    assert_eq!(
        solution(&mut engine, "5r1k/p6p/1p1p3q/4p1N1/3p1nR1/3P4/PPP4P/6RK w - - 0 31"),
        "Nf7+ Rxf7 Rg8#"
    );
    let fork = solution(&mut engine, "q3k3/5ppp/8/3N4/8/8/PP3PPP/6K1 w - - 0 1");
    assert!(fork.starts_with("Nc7+ K") && fork.ends_with(" Nxa8"), "{fork}");
    assert_eq!(solution(&mut engine, "R5k1/5ppp/8/8/8/8/8/6K1 b - - 0 1"), "");
}

#[test]
fn the_engine_castles_in_chess960() {
    let Some(mut engine) = stockfish() else { return };
    assert_eq!(solution(&mut engine, "2rkr3/2p1p3/8/8/8/8/8/RK6 w A - 0 1"), "O-O-O#");
}

#[test]
fn an_answer_does_not_depend_on_the_lines_before() {
    let Some(mut engine) = stockfish() else { return };
    let fen = "r1bqkbnr/pppp1ppp/2n5/4p3/4P3/5N2/PPPP1PPP/RNBQKB1R w KQkq - 2 3";
    let mut hints =
        |moves| Analyst::new(&mut engine).nodes(20_000).hints(&Line::parse(fen, moves).unwrap()).unwrap();
    let first = hints("Bb5");
    hints("Bb5 a6");
    assert_eq!(hints("Bb5"), first);
}
