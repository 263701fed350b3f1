//! Reviews from the moves alone, and from a game's own evaluations.

mod common;

use common::{BEFORE_FORK, game, told};
use tactica::shakmaty::Color;
use tactica::{Line, Score};
use tactica_review::{Basis, Course, Game, Reviewer, Tally};

const START: &str = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";

fn review(game: &Game) -> Vec<String> {
    told(&Reviewer::new().review_without_engine(game))
}

/// A game with White's centipawns after each move.
fn analysed(fen: &str, moves: &str, evals: &[i32]) -> Game {
    let mut game = game(fen, moves);
    evals.iter().enumerate().for_each(|(ply, &eval)| game.set_eval(ply, Score::Centipawns(eval)));
    game
}

fn with_best_line(mut game: Game, ply: usize, moves: &str) -> Game {
    let line = Line::parse(&game.line().fen(ply).to_string(), moves).unwrap();
    game.set_best_line(ply, line.steps().map(|step| step.played).collect());
    game
}

#[test]
fn a_played_combination_runs_from_its_first_move_to_its_payoff() {
    let moments =
        Reviewer::new().review_without_engine(&game(BEFORE_FORK, "Ra8 Nc7+ Kd7 Nxa8 Kc8 Nb6+ Kc7 Nc4"));
    assert_eq!(told(&moments), ["1 found fork: Nc7+ Kd7 Nxa8"]);
    assert_eq!((moments[0].basis(), moments[0].player()), (Basis::Play, Color::White));
    assert_eq!(moments[0].score_best(), None);
}

#[test]
fn a_mate_starts_with_its_first_check() {
    let legal = game(START, "e4 e5 Nf3 d6 Bc4 Bg4 Nc3 g6 Nxe5 Bxd1 Bxf7+ Ke7 Nd5#");
    assert_eq!(review(&legal), ["10 found mate: Bxf7+ Ke7 Nd5#"]);
}

#[test]
fn a_capture_on_the_way_to_mate_is_part_of_the_mate() {
    let back_rank = game("3r1k2/8/2b5/8/2P3Q1/1P6/P2q1PPP/R5K1 w - - 3 35", "Rd1 Qxd1+ Qxd1 Rxd1#");
    assert_eq!(review(&back_rank), ["1 found mate: Qxd1+ Qxd1 Rxd1#"]);
}

/// Paulsen - Morphy, New York 1857. White has the queen for a bishop, and must give her back eight moves later.
#[test]
fn accepting_a_sacrifice_is_no_combination() {
    let fen = "4r1k1/p1pb1ppp/1bp1r3/8/QP6/2Pq1B2/R2P1PPP/2B2RK1 w - - 3 17";
    let attack =
        "Qa6 Qxf3 gxf3 Rg6+ Kh1 Bh3 Rd1 Bg2+ Kg1 Bxf3+ Kf1 Bg2+ Kg1 Bh3+ Kh1 Bxf2 Qf1 Bxf1 Rxf1 Re2 Ra1";
    let moments = Reviewer::new().review_without_engine(&game(fen, attack));
    assert!(moments.iter().all(|moment| moment.player() == Color::Black), "{:?}", told(&moments));
    assert_eq!(review(&game(fen, "Qa6 Qxf3 gxf3 h6 d4 Kh7 Qd3+ g6 Kh1 a6")).len(), 1);
}

#[test]
fn an_even_exchange_is_no_combination() {
    assert_eq!(review(&game(START, "e4 e5 Nf3 Nc6 Bb5 a6 Bxc6 dxc6 d4 exd4 Qxd4 Qxd4 Nxd4 Bd7")), [""; 0]);
}

#[test]
fn a_game_that_stops_before_the_recapture_has_won_nothing() {
    assert_eq!(review(&game(START, "e4 e5 Nf3 Nc6 Bb5 a6 Bxc6")), [""; 0]);
    assert_eq!(review(&game(START, "")), [""; 0]);
}

#[test]
fn a_best_line_shows_a_miss_and_is_cut_at_its_payoff() {
    let missed = analysed(BEFORE_FORK, "h6 h3 Ra8 a3", &[0, 0, 600, 0]);
    let moments =
        Reviewer::new().review_without_engine(&with_best_line(missed, 3, "Nc7+ Kd7 Nxa8 Kc6 a4 Kb7 e4"));
    assert_eq!(told(&moments), ["3 missed fork: Nc7+ Kd7 Nxa8"]);
    assert_eq!((moments[0].basis(), moments[0].played_san().to_string()), (Basis::Annotations, "a3".into()));
}

#[test]
fn evaluations_confirm_a_combination_and_it_is_told_once() {
    let found = analysed(BEFORE_FORK, "h6 h3 Ra8 Nc7+ Kd7 Nxa8 Kc6", &[0, 0, 600, 600, 600, 600, 600]);
    assert_eq!(review(&found), ["3 found fork: Nc7+ Kd7 Nxa8"]);
}

#[test]
fn a_decided_game_has_no_moments() {
    let decided =
        analysed(BEFORE_FORK, "h6 h3 Ra8 Nc7+ Kd7 Nxa8 Kc6", &[700, 700, 1400, 1400, 1400, 1400, 1400]);
    assert_eq!(review(&decided), [""; 0]);
}

#[test]
fn a_missed_mate_counts_though_the_game_stays_won() {
    let after_missed_mate = |fen, then| {
        let mut game = analysed(fen, "Kh1 a6 Kg1", &[600, 0, then]);
        game.set_eval(1, Score::Mates(1));
        let moments = Reviewer::new().review_without_engine(&game);
        assert_eq!(told(&moments), ["2 missed mate: Rd8#"]);
        moments[0].course()
    };
    let (level, a_queen_up) =
        ("6k1/pr3ppp/8/8/8/8/5PPP/3R2K1 w - -", "6k1/pr3ppp/8/8/8/6Q1/5PPP/3R2K1 w - -");
    assert_eq!(after_missed_mate(level, 0), Course::Overlooked);
    assert_eq!(after_missed_mate(level, 700), Course::StillWinning);
    assert_eq!(after_missed_mate(a_queen_up, 900), Course::StillWinning);
}

#[test]
fn a_swing_with_no_motif_is_left_out() {
    let positional = analysed(START, "e4 e5 Nf3 f6 a3", &[20, 20, 20, 250, 20]);
    assert_eq!(review(&with_best_line(positional, 4, "Bc4 d6 d4")), [""; 0]);
}

#[test]
fn a_piece_left_to_be_taken_needs_no_best_line() {
    let missed = analysed(START, "e4 e5 Nf3 Qh4 d3", &[20, 20, 20, 900, 50]);
    assert_eq!(review(&missed), ["4 missed hangingPiece: Nxh4"]);
}

#[test]
fn evaluations_show_an_error_on_the_last_move() {
    assert_eq!(
        review(&analysed(START, "e4 e5 Nf3 Qh4", &[20, 20, 20, 900])),
        ["4 unplayed hangingPiece: Nxh4"]
    );
}

#[test]
fn a_tactic_missed_twice_running_is_told_once() {
    let game = analysed(BEFORE_FORK, "h6 h3 Ra8 a3 g6 b3", &[0, 0, 600, 0, 600, 0]);
    let game = with_best_line(with_best_line(game, 3, "Nc7+ Kd7 Nxa8"), 5, "Nc7+ Kd7 Nxa8");
    assert_eq!(review(&game), ["3 missed fork: Nc7+ Kd7 Nxa8"]);
}

#[test]
fn annotations_that_do_not_fit_the_game_give_nothing() {
    let mut game = analysed(BEFORE_FORK, "h6 h3 Ra8 a3", &[0, 0, i32::MAX, i32::MIN, 5, 5, 5]);
    game.set_best_line(3, vec![game.line().step(0).played]);
    game.set_eval(usize::MAX, Score::Mates(1));
    assert_eq!(review(&game), [""; 0]);
}

#[test]
fn the_tally_counts_for_one_player_and_puts_misses_first() {
    let missed = with_best_line(analysed(BEFORE_FORK, "h6 h3 Ra8 a3", &[0, 0, 600, 0]), 3, "Nc7+ Kd7 Nxa8");
    let mut tally = Tally::new();
    for game in [game(START, "f3 e5 g4 Qh4#"), game(BEFORE_FORK, "Ra8 Nc7+ Kd7 Nxa8"), missed] {
        Reviewer::new()
            .review_without_engine(&game)
            .iter()
            .for_each(|moment| tally.add(moment, Color::White));
    }
    let rows: Vec<_> =
        tally.rows().iter().map(|row| (row.theme.key(), row.found, row.missed, row.allowed)).collect();
    assert_eq!(rows, [("fork", 1, 1, 0), ("mate", 0, 0, 1)]);
}

#[test]
fn a_mate_by_castling_is_seen_whether_it_is_played_or_missed() {
    // The rook must check on f1 while the king guards g2, so no other move mates.
    let fen = "r7/8/8/8/4p1p1/4pkp1/P7/1B2K2R w K - 0 1";
    assert_eq!(review(&game(fen, "Bd3 Rb8 O-O#")), ["2 found mate: O-O#"]);
    let mut missed = analysed(fen, "Bd3 Rb8 a3", &[-300, 0, -900]);
    missed.set_eval(1, Score::Mates(1));
    assert_eq!(review(&missed), ["2 missed mate: O-O#"]);
}

#[test]
fn a_fork_that_is_played_a_move_late_counts_once() {
    let late = analysed(BEFORE_FORK, "h6 h3 Ra8 a3 g6 Nc7+ Kd7 Nxa8", &[0, 0, 600, 0, 600, 600, 600, 600]);
    let moments = Reviewer::new().review_without_engine(&with_best_line(late, 3, "Nc7+ Kd7 Nxa8"));
    assert_eq!(told(&moments), ["3 missed fork: Nc7+ Kd7 Nxa8"]);
    assert_eq!(moments[0].course(), Course::Late);
}

#[test]
fn evaluations_show_where_a_combination_was_spoilt() {
    let game = analysed(BEFORE_FORK, "h6 h3 Ra8 Nc7+ Kd7 Nb5", &[0, 0, 600, 600, 600, 0]);
    let moments = Reviewer::new().review_without_engine(&with_best_line(game, 5, "Nxa8 Kc6"));
    assert_eq!(told(&moments), ["3 missed fork: Nc7+ Kd7 Nxa8"]);
    assert_eq!(moments[0].spoilt().map(|spoilt| spoilt.ply), Some(5));
}

#[test]
fn the_judge_finds_a_safe_move_where_there_are_no_scores() {
    let fool = game(START, "f3 e5 g4 Qh4#");
    let safe = Reviewer::new().review_without_engine(&fool)[0].safe_move().unwrap();
    let mut instead = fool.line().truncated(2);
    instead.push(safe).unwrap();
    assert!(tactica_search::forced_mate(instead.end(), 2).is_none());
}

#[test]
fn weaknesses_are_weighed_by_cost_and_by_number() {
    let fork = |after| {
        with_best_line(analysed(BEFORE_FORK, "h6 h3 Ra8 a3", &[0, 0, 300, after]), 3, "Nc7+ Kd7 Nxa8")
    };
    let queen = || analysed(START, "e4 e5 Nf3 Qh4 d3", &[20, 20, 20, 900, 0]);
    let ranked = |games: Vec<Game>| {
        let mut tally = Tally::new();
        let moments = games.iter().flat_map(|game| Reviewer::new().review_without_engine(game));
        moments.for_each(|moment| tally.add(&moment, Color::White));
        Vec::from_iter(
            tally.weaknesses().iter().map(|it| (it.theme.key(), it.missed, (it.cost * 100.0) as u32)),
        )
    };
    // Three pawns are chances of 0.50, or a quarter of a point, and nine are 0.93.
    assert_eq!(ranked(vec![fork(0), queen()]), [("hangingPiece", 1, 46), ("fork", 1, 25)]);
    assert_eq!(ranked(vec![fork(0), queen(), fork(0)]), [("fork", 2, 50), ("hangingPiece", 1, 46)]);
    assert_eq!(ranked(vec![game(BEFORE_FORK, "Ra8 Nc7+ Kd7 Nxa8")]), []);
}
