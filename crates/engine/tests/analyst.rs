//! Where the analyst ends a line, with an engine whose answers are scripted.

use tactica::{Line, Score};
use tactica_engine::{Analyst, Engine, EngineError, Search, Variation};

/// Knows one line, in which every move scores `best` and any other `second`.
struct Script {
    line: Line,
    best: Score,
    second: Score,
}

impl Engine for Script {
    fn reset(&mut self) -> Result<(), EngineError> {
        Ok(())
    }

    fn search(&mut self, search: Search<'_>) -> Result<Vec<Variation>, EngineError> {
        let ply = (0..self.line.len()).find(|&ply| self.line.position(ply) == search.position);
        let rest = self.line.steps().skip(ply.unwrap_or(usize::MAX)).map(|step| step.played).collect();
        Ok(vec![Variation::new(self.best, rest), Variation::new(self.second, Vec::new())])
    }
}

const PERPETUAL: &str = "6k1/6p1/8/7Q/8/rr6/q5PP/7K w - - 0 1";

/// The plies of the solution, and of its continuation.
fn lengths(best: Score, second: Score) -> (usize, usize) {
    let line = Line::parse(PERPETUAL, &"Qe8+ Kh7 Qh5+ Kg8 ".repeat(3)).unwrap();
    let start = Line::new(line.position(0).clone());
    let (solution, hints) = Analyst::new(&mut Script { line, best, second }).solve(start).unwrap();
    (solution.len(), hints.continuation.unwrap().len())
}

#[test]
fn a_run_of_only_moves_ends_when_it_repeats() {
    assert_eq!(lengths(Score::Centipawns(0), Score::Mated(2)).0, 5);
}

#[test]
fn a_line_ends_where_a_second_move_wins_too() {
    assert_eq!(lengths(Score::Centipawns(1800), Score::Centipawns(1300)), (1, 11));
}

#[test]
fn only_a_short_mate_is_followed_past_a_second_win() {
    assert_eq!(lengths(Score::Mates(2), Score::Centipawns(1300)).0, 5);
    assert_eq!(lengths(Score::Mates(9), Score::Centipawns(1300)).0, 1);
}

#[test]
fn an_engine_with_no_move_is_an_error() {
    let line = Line::parse(PERPETUAL, "").unwrap();
    let mut engine = Script { line: line.clone(), best: Score::Mates(1), second: Score::Mates(1) };
    assert!(matches!(Analyst::new(&mut engine).solve(line), Err(EngineError::Nonsense(_))));
}
