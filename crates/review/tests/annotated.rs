//! Games annotated by the built-in search. Each answer can be read off the board.

use tactica::Line;
use tactica::shakmaty::Color;
use tactica_engine::BuiltinEngine;
use tactica_record::{AnnotatedGame, GameResult, Glyph, Grade, Habit, Hard, Phase, Reason};
use tactica_review::{Game, PuzzleMaker, Reviewer, Scope, Termination};

const START: &str = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";
const SCHOLAR: &str = "e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7#";

fn game(fen: &str, moves: &str) -> Game {
    Game::new(Line::parse(fen, moves).unwrap())
}

fn annotate(game: &Game) -> AnnotatedGame {
    Reviewer::new().annotate(game)
}

fn ended(moves: &str, result: GameResult, termination: Termination) -> Game {
    let mut game = game(START, moves);
    game.set_result(result, termination);
    game
}

#[test]
fn an_error_has_its_reason_its_refutation_and_a_better_line() {
    let annotated = annotate(&game(START, SCHOLAR));
    let error = &annotated.moves[5];
    assert_eq!((error.glyph, error.reason), (Some(Glyph::Blunder), Some(Reason::AllowsMate)));
    assert_eq!(error.refutation.as_ref().unwrap().san[0].to_string(), "Qxf7#");
    assert_eq!(error.better.as_ref().unwrap().moves[0], error.best);
    assert_eq!((annotated.result, annotated.turning_point), (GameResult::WhiteWins, Some(5)));
    assert!(annotated.summary.ends_with("Nf6 allows mate by Qxf7#. White gave mate on move 4."));
    assert!(annotated.accuracy.white.unwrap() > annotated.accuracy.black.unwrap());
    assert!(annotated.moves[0].summary.is_none() && annotated.moves[6].glyph.is_none());
}

#[test]
fn each_habit_is_told_from_the_others() {
    let cases = [
        ("e4 e5 Nf3 Qh4", Habit::EnPrise),
        // The knight on f3 attacks the queen already.
        ("e4 e5 d3 Qh4 Nf3 a6", Habit::IgnoredThreat),
        // The queen on d8 guarded the bishop on g5.
        ("e4 e5 Nf3 Be7 Nc3 Nc6 Bc4 d6 O-O Bg5 a3 Qd7", Habit::MovedGuard),
        ("e4 e5 Nf3 Nc6 Nxe5", Habit::Miscounted),
        ("e4 e5 Nf3 Qg5 Nc3", Habit::MissedOffer),
    ];
    for (moves, habit) in cases {
        let last = annotate(&game(START, moves)).moves.pop().unwrap();
        assert_eq!(last.habit, Some(habit), "{moves}: {:?}", last.summary);
    }
}

/// Morphy against the Duke of Brunswick and Count Isouard, Paris 1858.
#[test]
fn a_sound_sacrifice_is_marked_and_a_recapture_never() {
    let fen = "3rkb1r/p2nqppp/5n2/1B2p1B1/4P3/1Q6/PPP2PPP/2KR3R w k - 3 13";
    let annotated = annotate(&game(fen, "Rxd7 Rxd7 Rd1 Qe6 Bxd7+ Nxd7 Qb8+ Nxb8 Rd8#"));
    let sacrifice = &annotated.moves[6];
    assert_eq!((sacrifice.glyph, sacrifice.hard), (Some(Glyph::Good), Some(Hard::Sacrifice)));
    assert!(sacrifice.summary.as_ref().unwrap().contains("Qb8+ Nxb8 Rd8# is mate."));
    assert!([1, 5, 7, 8].into_iter().all(|ply| annotated.moves[ply].hard.is_none()));
}

/// Kd6 keeps the opposition. After any other move White's king gets to a key square.
#[test]
fn the_only_move_of_an_ending_is_the_best_and_any_other_a_blunder() {
    let fen = "8/3k4/8/8/3K4/3P4/8/8 b - - 0 1";
    let [held, lost] = ["Kd6", "Ke6"].map(|played| annotate(&game(fen, played)).moves.remove(0));
    assert_eq!((held.verdict, held.phase), (Grade::Best, Phase::Endgame));
    assert_eq!((lost.verdict, lost.best_san.to_string().as_str()), (Grade::Blunder, "Kd6"));
}

#[test]
fn the_turning_point_is_the_error_that_stood_and_not_one_that_went_unpunished() {
    // White does not take the queen on g5, and Black takes the one on g4.
    let moves = "e4 e5 Nf3 Qg5 Nc3 Qd8 Nxe5 d6 Qg4 Bxg4";
    let annotated = annotate(&ended(moves, GameResult::BlackWins, Termination::Resignation));
    assert_eq!(annotated.turning_point, Some(8), "{}", annotated.summary);
    let told = ["Qg4 loses the queen", "White had let a win go with Nc3 on move 3."];
    assert!(told.iter().all(|said| annotated.summary.contains(said)), "{}", annotated.summary);
}

#[test]
fn a_flag_that_falls_in_a_level_position_is_no_error_on_the_board() {
    let annotated = annotate(&ended("e4 e5 Nf3 Nc6", GameResult::BlackWins, Termination::Time));
    assert_eq!(annotated.turning_point, None);
    assert!(annotated.summary.contains("The clock decided: White ran out of time"), "{}", annotated.summary);
}

#[test]
fn the_clock_is_part_of_the_story_where_it_was_low_or_unused() {
    let summary = |before: f64, after: f64| {
        let mut game = game(START, SCHOLAR);
        game.set_time_control(600.0, 0.0);
        game.set_clock(3, before);
        game.set_clock(5, after);
        annotate(&game).summary
    };
    assert!(summary(20.0, 12.0).ends_with("Black had only 0:20 on the clock for that move."));
    assert!(summary(590.0, 588.5).ends_with("Black played it in 1.5 seconds, with 9:50 on the clock."));
    assert!(summary(590.0, 560.0).ends_with("White gave mate on move 4."));
}

#[test]
fn a_game_with_no_move_is_annotated_as_such() {
    let annotated = annotate(&game(START, ""));
    assert_eq!((annotated.summary.as_str(), annotated.accuracy.white), ("No move was played.", None));
}

#[test]
fn an_annotation_a_review_and_the_puzzles_agree_on_what_is_an_error() {
    let game = game(START, "e4 e5 Nf3 d6 c3 Nf6 Be2 Nxe4 O-O Nf6 Nxe5 dxe5");
    let study = |scope| Reviewer::new().study(&game, scope, &mut BuiltinEngine::new()).unwrap();
    let (whole, review) = (study(Scope::Everything), study(Scope::Tactics));
    let verdicts = |game: &AnnotatedGame| Vec::from_iter(game.moves.iter().map(|it| (it.verdict, it.scores)));
    assert_eq!(verdicts(&whole.annotated), verdicts(&review.annotated));

    // Nxe4 allows the fork Qa4+, O-O misses it, and Nxe5 gives a knight for a pawn.
    let errors = whole.annotated.moves.iter().filter(|it| it.verdict >= Grade::Mistake).map(|it| it.ply);
    assert_eq!(Vec::from_iter(errors), [7, 8, 10]);
    assert_eq!(Vec::from_iter(review.moments.iter().map(|it| it.ply())), [8, 11]);
    assert!(review.moments.iter().all(|it| it.concerns(Color::White)));
    let puzzles = PuzzleMaker::new().puzzles(&game, &mut BuiltinEngine::new()).unwrap();
    assert_eq!(Vec::from_iter(puzzles.iter().map(|it| it.ply())), [8]);
}

#[test]
fn a_queen_that_is_dropped_in_a_game_nearly_lost_does_not_overshadow_the_piece_before_it() {
    // White gives a knight for a pawn, and later the queen.
    let moves = "e4 e5 Nf3 Nc6 Nxe5 Nxe5 d4 Ng6 Qh5 Nf6 Bc4 Nxh5";
    let annotated = annotate(&ended(moves, GameResult::BlackWins, Termination::Resignation));
    assert_eq!(annotated.turning_point, Some(4), "{}", annotated.summary);
}

#[test]
fn an_advantage_that_is_thrown_away_outweighs_a_later_slip_from_nearly_level() {
    // From a club game on Chess.com. White has won a knight, and gives the bishop back with 9. Nb3.
    let moves = "e4 e5 Nf3 Nc6 Bc4 Bc5 d4 exd4 c3 Nf6 cxd4 Nxd4 Nxd4 Nxe4 O-O d5 Nb3 dxc4 Nxc5 Nxc5 Re1+ Be6 Nc3 Qxd1 \
        Rxd1 O-O Be3 Nd3 Nb5 Nxb2 Rdb1 Nd3 Rd1 c6 Nd4 Rfe8 f4 c5 Nf3 Bg4 Rf1 Rxe3";
    let annotated = annotate(&ended(moves, GameResult::BlackWins, Termination::Resignation));
    assert_eq!(annotated.turning_point, Some(16), "{}", annotated.summary);
}

#[test]
fn a_queen_that_is_given_away_outweighs_the_pawn_before_it_which_is_still_named() {
    // From a club game on Chess.com. 14. Ne2 leaves e4 unguarded, and the rook on e8 guards e6.
    let moves = "e4 c5 Nf3 Nc6 d4 cxd4 Nxd4 Nxd4 Qxd4 d6 Bc4 e5 Qd5 Be6 Qd3 Be7 Bxe6 fxe6 O-O Nf6 Nc3 O-O Qg3 Re8 Bh6 g6 \
        Ne2 Nxe4 Qg4 Ng5 Bxg5 Bxg5 Qxe6+ Rxe6";
    let annotated = annotate(&ended(moves, GameResult::BlackWins, Termination::Resignation));
    assert_eq!(annotated.turning_point, Some(32), "{}", annotated.summary);
    assert!(
        annotated.summary.contains("The trouble had begun with Ne2 on move 14;"),
        "{}",
        annotated.summary
    );
}

#[test]
fn the_error_that_ends_the_resistance_is_named_after_the_one_that_turned_the_game() {
    // The knight is given for a pawn, and then the queen goes to a square that the bishop covers.
    let moves = "e4 e5 Nf3 Nc6 Nxe5 Nxe5 d4 Ng6 Bc4 d6 Qg4 Bxg4";
    let annotated = annotate(&ended(moves, GameResult::BlackWins, Termination::Resignation));
    assert_eq!(annotated.turning_point, Some(4), "{}", annotated.summary);
    let end = "Then Qg4 on move 6 made it hopeless; White resigned after move 6.";
    assert!(annotated.summary.ends_with(end), "{}", annotated.summary);
}

#[test]
fn no_move_turns_a_game_that_the_side_ahead_loses_on_time() {
    // White leaves the queen on g5 untaken, and is still two pawns up with the better game.
    let moves = "e4 e5 Nf3 f6 d4 Nh6 Bxh6 gxh6 dxe5 Qe7 Nc3 Qg7 exf6 Qg5 a3 Qg6";
    let annotated = annotate(&ended(moves, GameResult::BlackWins, Termination::Time));
    assert_eq!(annotated.turning_point, None, "{}", annotated.summary);
}

#[test]
fn a_blunder_that_went_unpunished_is_no_spell_of_standing_worse() {
    // From a club game on Chess.com. White is the exchange up, and leaves the rook on d7 to the bishop twice.
    let mut game = game("5r1k/4R1p1/p6p/1b6/1P6/P2p4/5PPP/2R3K1 w - - 0 37", "Rd7 Kh7 Kf1 Bxd7");
    game.set_result(GameResult::BlackWins, Termination::Resignation);
    let annotated = annotate(&game);
    assert_eq!(annotated.turning_point, Some(2));
    assert!(!annotated.summary.contains("worse"), "{}", annotated.summary);
}

#[test]
fn a_win_goes_with_the_blunder_and_not_with_the_slip_before_it() {
    // From a club game on Chess.com. With the pawn on f6, the check on f4 wins it.
    let mut game =
        game("8/6R1/pp6/8/rP3P1k/7P/6P1/5K2 w - - 0 56", "f5 Rxb4 f6 Rf4+ Kg1 Rxf6 Rh7+ Kg5 Rb7 b5");
    game.set_result(GameResult::Draw, Termination::Time);
    assert_eq!(annotate(&game).turning_point, Some(2));
}
