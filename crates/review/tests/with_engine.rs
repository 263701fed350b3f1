//! Reviews with an engine whose answers are scripted, and with Stockfish.

mod common;

use common::{BEFORE_FORK, game, told};
use tactica::shakmaty::{Chess, Position};
use tactica::{Line, Score};
use tactica_engine::{Engine, EngineError, Search, UciConfig, UciEngine, Variation};
use tactica_review::{Course, Moment, PuzzleMaker, Reviewer};

/// Knows a few positions, and calls the rest level.
struct Script {
    fen: &'static str,
    known: Vec<(Chess, Variation)>,
    /// The nodes of each search.
    searches: Vec<u64>,
    /// A score that only a search with all the nodes gives, in place of the first that is known.
    deep: Option<i32>,
}

impl Script {
    fn new(fen: &'static str) -> Script {
        Script { fen, known: Vec::new(), searches: Vec::new(), deep: None }
    }

    /// After `moves`, `line` is worth `centipawns` to the side to move. Give the best line first.
    fn after(mut self, moves: &str, centipawns: i32, line: &str) -> Script {
        let reached = Line::parse(self.fen, moves).unwrap();
        let whole = Line::parse(self.fen, &format!("{moves} {line}")).unwrap();
        let line = whole.steps().skip(reached.len()).map(|step| step.played).collect();
        self.known.push((reached.end().clone(), Variation::new(Score::Centipawns(centipawns), line)));
        self
    }

    fn moments(&mut self, moves: &str) -> Vec<Moment> {
        Reviewer::new().review_with(&game(self.fen, moves), self).unwrap()
    }

    fn review(&mut self, moves: &str) -> Vec<String> {
        told(&self.moments(moves))
    }

    /// The length of each puzzle's solution.
    fn puzzles(&mut self, moves: &str) -> Vec<usize> {
        let puzzles = PuzzleMaker::new().puzzles(&game(self.fen, moves), self).unwrap();
        puzzles.iter().map(|puzzle| puzzle.verdict().line().len()).collect()
    }
}

impl Engine for Script {
    fn reset(&mut self) -> Result<(), EngineError> {
        Ok(())
    }

    fn search(&mut self, search: Search<'_>) -> Result<Vec<Variation>, EngineError> {
        self.searches.push(search.nodes);
        if let Some(deep) = self.deep.filter(|_| search.nodes == Reviewer::DEFAULT_NODES) {
            self.known[0].1.score = Score::Centipawns(deep);
        }
        let known = self.known.iter().filter(|(position, _)| position == search.position);
        let level = search
            .position
            .legal_moves()
            .into_iter()
            .map(|any| Variation::new(Score::Centipawns(0), vec![any]));
        Ok(known.map(|(_, variation)| variation.clone()).chain(level).take(search.variations).collect())
    }
}

fn fork() -> Script {
    Script::new(BEFORE_FORK)
        .after("Ra8", 450, "Nc7+ Kd7 Nxa8 Kc6 a4 Kb7 e4")
        .after("Ra8 Nc7+", -450, "Kd7 Nxa8")
        .after("Ra8 Nc7+ Kd7", 450, "Nxa8 Kc6 a4 Kb7 e4")
        .after("Ra8 Nc7+ Kd7 Nxa8 Kc6", 450, "a4")
        .after("Ra8 Nc7+ Kd7 Nxa8 Kc6", 440, "e4")
}

#[test]
fn a_line_is_cut_where_a_second_move_is_as_good() {
    assert_eq!(fork().review("Ra8 Nc7+"), ["1 found fork: Nc7+ Kd7 Nxa8"]);
}

#[test]
fn the_tail_after_the_payoff_is_dropped() {
    let moments = Reviewer::new().review_with(&game(BEFORE_FORK, "Ra8 Nc7+"), &mut fork()).unwrap();
    assert_eq!(moments[0].verdict().line().len(), 3);
}

#[test]
fn a_move_that_lets_the_advantage_go_is_a_miss() {
    let moments = Reviewer::new().review_with(&game(BEFORE_FORK, "Ra8 a3"), &mut fork()).unwrap();
    assert_eq!(told(&moments), ["1 missed fork: Nc7+ Kd7 Nxa8"]);
    let scores = [moments[0].score_before(), moments[0].score_best(), moments[0].score_played()];
    assert_eq!(scores, [0, 450, 0].map(|centipawns| Some(Score::Centipawns(centipawns))));
}

#[test]
fn a_different_move_that_wins_as_well_is_said_to_and_is_no_miss() {
    let moments = fork().after("Ra8 a3", -420, "h6").moments("Ra8 a3");
    assert_eq!(told(&moments), ["1 found fork: Nc7+ Kd7 Nxa8"]);
    assert_eq!(moments[0].course(), Course::OtherMove);
    assert_eq!(
        moments[0].record().account(None),
        "The game went a3, which does as well. That leaves a winning position (+4.2)."
    );
}

#[test]
fn a_spoilt_combination_says_where_and_is_told_once() {
    let moments = fork().after("Ra8 Nc7+ Kd7 Nb5", 200, "Rxa2").moments("Ra8 Nc7+ Kd7 Nb5");
    assert_eq!(told(&moments), ["1 missed fork: Nc7+ Kd7 Nxa8"]);
    assert_eq!((moments[0].course(), moments[0].spoilt().unwrap().ply), (Course::Spoilt, 3));
    assert_eq!(
        moments[0].record().account(None),
        "The combination was begun, and then spoilt by Nb5 in place of Nxa8. \
         That leaves a clearly worse position (-2.0)."
    );
}

#[test]
fn an_allowed_tactic_is_told_from_the_side_that_allowed_it() {
    let moments = fork().after("", 20, "Kd7").after("Kd7", -20, "a3").moments("Ra8 a3");
    assert_eq!(
        moments[0].record().account(Some(tactica::shakmaty::Color::Black)),
        "Black played Ra8. That leaves Black with a lost position (-4.5). \
         Black could have played Kd7, which was safe (+0.2). The opponent missed it, and played a3."
    );
}

#[test]
fn taking_back_a_rook_that_took_a_knight_is_no_tactic() {
    let fen = "4rk2/5pp1/7p/2p5/q1p4P/P1B1N3/1P3PP1/4R1K1 b - - 0 41";
    let mut trade = Script::new(fen).after("", 400, "f6").after("Rxe3", 0, "fxe3 Qe8");
    assert_eq!(trade.review("Rxe3 fxe3"), [""; 0]);
}

#[test]
fn a_puzzle_ends_at_its_payoff_and_is_set_once_whether_or_not_it_was_seen() {
    assert_eq!(fork().puzzles("Ra8 a3"), [3]);
    let mut seen = fork().after("Ra8 Nc7+ Kd7 Nxa8", -450, "Kc6");
    assert_eq!(seen.puzzles("Ra8 Nc7+ Kd7 Nxa8 Kc6"), [3]);
    assert_eq!(fork().puzzles("Ra8"), [3]);
}

#[test]
fn a_second_good_move_at_any_step_rules_a_puzzle_out() {
    assert_eq!(fork().after("Ra8", 300, "a3").puzzles("Ra8 b3"), [0; 0]);
    assert_eq!(fork().after("Ra8 Nc7+ Kd7", 300, "a3").puzzles("Ra8 b3"), [0; 0]);
}

#[test]
fn a_man_left_to_be_taken_is_no_puzzle() {
    let mut gift = Script::new(BEFORE_FORK).after("Rb6", 600, "Nxb6 Kd8").after("Rb6 Nxb6", -600, "Kd8");
    // A pass would change nothing, so there is no zugzwang.
    let passed = gift.known[1].0.clone().swap_turn().unwrap();
    let any = passed.legal_moves()[0];
    gift.known.push((passed, Variation::new(Score::Centipawns(600), vec![any])));
    assert_eq!(gift.review("Rb6 a3"), ["1 missed hangingPiece: Nxb6"]);
    assert_eq!(gift.puzzles("Rb6 a3"), [0; 0]);
}

#[test]
fn a_miss_that_the_next_search_does_not_bear_out_is_no_moment() {
    let mut unsure = Script::new(BEFORE_FORK).after("Ra8", 450, "Nc7+ Kd7 Nxa8");
    assert_eq!(unsure.review("Ra8 a3"), [""; 0]);
}

#[test]
fn a_decided_position_is_left_out() {
    let decided = Script::new(BEFORE_FORK).after("", -900, "h6").after("h6", 900, "a3");
    let mut decided = decided.after("Ra8", 1500, "Nc7+ Kd7 Nxa8").after("Ra8 a3", -1400, "h6");
    assert_eq!(decided.review("Ra8 a3"), [""; 0]);
}

/// The first search sees an advantage that is near the margin, and the deciding one a crushing score.
#[test]
fn a_story_changes_no_theme_of_a_tactic_that_was_in_doubt() {
    let themes = |explain| {
        let engine =
            Script::new(BEFORE_FORK).after("Ra8", 150, "Nc7+ Kd7 Nxa8").after("Ra8 Nc7+", -900, "Kd7");
        let mut engine = Script { deep: Some(900), ..engine.after("Ra8 Nc7+ Kd7", 300, "Nxa8") };
        let reviewer = Reviewer::new().with_tagger(tactica::Tagger::new().explain(explain));
        let moments = reviewer.review_with(&game(BEFORE_FORK, "Ra8 a3"), &mut engine).unwrap();
        ["fork", "advantage", "crushing"].map(|key| moments[0].verdict().has(key))
    };
    assert_eq!(themes(true), themes(false));
    assert!(themes(true)[0]);
}

#[test]
fn a_short_mate_is_found_where_the_engine_is_content_with_a_win() {
    let mut engine = Script::new("6k1/R7/8/8/8/8/8/1R4K1 b - - 0 1");
    engine = engine.after("", -2000, "Kf8").after("Kh8", 2000, "Kf2").after("Kh8 Kf2", -2000, "Kg8");
    assert_eq!(engine.review("Kh8 Kf2"), ["1 missed mate: Rb8#"]);
}

#[test]
fn a_plain_recapture_is_left_out() {
    let mut trade = Script::new("3r2k1/5ppp/8/8/8/5N1P/4BPP1/3R2K1 b - - 0 1").after("Rxd1+", 400, "Bxd1");
    assert_eq!(trade.review("Rxd1+ Bxd1"), [""; 0]);
}

#[test]
fn each_position_of_a_quiet_game_is_searched_once() {
    let mut engine = Script::new(BEFORE_FORK);
    assert_eq!(engine.review("h6 h3 g6 g3"), [""; 0]);
    assert_eq!(engine.searches, [Reviewer::DEFAULT_NODES / 8; 5]);
}

#[test]
fn a_clear_tactic_needs_no_search_with_all_the_nodes() {
    let mut engine = fork();
    assert_eq!(engine.review("Ra8 a3").len(), 1);
    assert!(engine.searches.iter().all(|&nodes| nodes < Reviewer::DEFAULT_NODES));
}

/// From level, a moment needs +1.7.
#[test]
fn all_the_nodes_decide_a_swing_that_is_near_the_margin() {
    let review = |quick, deep| {
        let engine =
            Script::new(BEFORE_FORK).after("Ra8", quick, "Nc7+ Kd7 Nxa8").after("Ra8 Nc7+", -450, "Kd7");
        Script { deep: Some(deep), ..engine.after("Ra8 Nc7+ Kd7", 450, "Nxa8") }.review("Ra8 a3")
    };
    assert_eq!(review(150, 300), ["1 missed fork: Nc7+ Kd7 Nxa8"]);
    assert_eq!(review(190, 100), [""; 0]);
}

/// Skipped without Stockfish, unless `CI` is set.
#[test]
fn stockfish_sees_a_missed_mate() {
    let start = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";
    let game = game(start, "e4 e5 Bc4 Nc6 Qh5 Nf6 Qf3 Nd4");
    let mut engine = UciEngine::new(UciConfig::new("stockfish"));
    match Reviewer::new().review_with(&game, &mut engine) {
        Err(error @ EngineError::Start { .. }) if std::env::var_os("CI").is_none() => {
            eprintln!("skipped: {error}")
        }
        moments => assert_eq!(told(&moments.unwrap())[0], "6 missed mate: Qxf7#"),
    }
}
