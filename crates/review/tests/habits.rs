//! What is said of a habit, and what is not, for made-up numbers of errors.

use tactica::shakmaty::Color;
use tactica::{Line, Score, Variation};
use tactica_record::{AnnotatedGame, AnnotatedMove, GameResult, Grade, Habit, Habits, Phase, Trend};
use tactica_review::HabitTally;

const DAY: i64 = 86_400;

/// A game on this day, in which each side makes 20 moves: 10 in the opening and 10 in the middlegame, the last 4 of them
/// short of time. At these of its moves, each side leaves a threat unanswered.
fn game(day: Option<i64>, errors: &[usize]) -> AnnotatedGame {
    let start = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";
    let line = Line::parse(start, &"Nf3 Nf6 Ng1 Ng8 ".repeat(10)).unwrap();
    let annotate = |ply: usize| {
        let (is_error, phase) = (errors.contains(&(ply / 2)), [Phase::Opening, Phase::Middlegame][ply / 20]);
        let best = Variation::new(Score::Centipawns(0), vec![line.step(ply).played]);
        let (verdict, left) = if is_error { (Grade::Blunder, -300) } else { (Grade::Best, 0) };
        let mut made = AnnotatedMove::new(&line, ply, phase, verdict, &best, Score::Centipawns(left));
        made.habit = Some(Habit::IgnoredThreat).filter(|_| is_error);
        (made.clock, made.short_of_time) = (Some(60.0), ply >= 32);
        made
    };
    let mut game = AnnotatedGame::new(&line, GameResult::Unknown, (0..line.len()).map(annotate).collect());
    game.time = day.map(|day| day * DAY);
    game
}

/// The player has White, then Black, and so on.
fn habits(games: impl IntoIterator<Item = AnnotatedGame>) -> Habits {
    let mut tally = HabitTally::new();
    games
        .into_iter()
        .zip([Color::White, Color::Black].into_iter().cycle())
        .for_each(|(game, side)| tally.add(&game, side));
    tally.habits()
}

#[test]
fn a_few_errors_are_counted_and_nothing_is_made_of_them() {
    let found = habits((0..3).map(|day| game(Some(day), &[2, 19])));
    let habit = &found.habits[0];
    assert_eq!((found.games, found.moves, found.errors, habit.count), (3, 60, 6, 6));
    assert_eq!((habit.phases.opening.count, habit.phases.opening.moves), (3, 30));
    assert_eq!(habit.clock.map(|clock| (clock.short.count, clock.short.moves)), Some((3, 12)));
    // Three pawns are a quarter of a point.
    assert!((habit.cost - 1.5).abs() < 0.01);
    assert!(habit.text.is_empty() && habit.trend.is_none() && found.summary.contains("too few"));
}

#[test]
fn errors_that_all_come_when_time_is_short_are_said_to() {
    let text = habits((0..12).map(|_| game(None, &[18]))).habits.remove(0).text;
    assert!(text.contains("commoner when time is short: 25.0 in 100 moves, against 0.0."), "{text}");
    assert!(text.contains("commonest in the middlegame") && !text.contains("with White"), "{text}");
}

#[test]
fn errors_that_all_come_with_one_colour_are_said_to() {
    let games = (0..12).map(|index| game(None, if index % 2 == 0 { &[2, 12] } else { &[] }));
    let text = habits(games).habits.remove(0).text;
    assert_eq!(text, "It is commoner with White: 10.0 in 100 moves, against 0.0 with Black.");
}

#[test]
fn a_trend_goes_by_the_dates_whatever_the_order_of_the_games() {
    let trend = |earlier: &[usize], later: &[usize]| {
        let games = (0..40).rev().map(|day| game(Some(day), if day < 20 { earlier } else { later }));
        habits(games).habits[0].trend
    };
    assert_eq!(trend(&[2, 12], &[]), Some(Trend::Better));
    assert_eq!(trend(&[], &[2, 12]), Some(Trend::Worse));
    assert_eq!(trend(&[2, 12], &[2, 12]), Some(Trend::Steady));
    assert_eq!(trend(&[2], &[2]), None, "forty errors could hide a change");
    assert_eq!(habits((0..40).map(|_| game(None, &[2, 12]))).habits[0].trend, None);
}

#[test]
fn many_games_are_still_split_in_halves() {
    let periods = habits((0..1000).map(|day| game(Some(day), &[2]))).habits[0].periods.unwrap();
    assert_eq!(periods.earlier.count + periods.later.count, 1000);
    assert!(periods.earlier.count.abs_diff(500) <= 8, "{periods:?}");
}

#[test]
fn an_error_that_repeats_another_is_not_counted() {
    let mut repeated = game(None, &[2, 3]);
    (repeated.moves[6].repeats, repeated.moves[7].repeats) = (Some(4), Some(5));
    assert_eq!(habits([repeated]).errors, 1);
}
