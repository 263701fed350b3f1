//! Counts how a player's errors come about, and says what chance does not explain.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::ops::AddAssign;

use shakmaty::Color;
use tactica::Score;
use tactica_record::{
    AnnotatedGame, ByClock, ByColor, ByPeriod, ByPhase, Grade, Habit, HabitCount, Habits, Prose, Share, Trend,
};
use tactica_story::game::{Lesson, Said, Words};

use crate::tally::PARTS;

/// A difference is told if it is so many standard errors. Some thirty are looked at, so the usual two would tell a false
/// one in most reports.
const SIGNIFICANT: f64 = 2.6;

/// With fewer errors of a habit, no difference is told.
const FEWEST_ERRORS: u64 = 8;

/// With so many, a halving or a doubling would most likely have shown, so a habit that shows neither is steady.
const ERRORS_TO_BE_STEADY: u64 = 60;

/// So many games with a date are split into earlier and later ones.
const FEWEST_GAMES: u64 = 20;

/// The games are counted in so many spans of time at most, so that memory does not grow with them.
const MOST_SPANS: usize = 256;

/// A player's errors over any number of games, in any order, counted by how they came about.
///
/// ```
/// use tactica::{Line, shakmaty::Color};
/// use tactica_review::{Game, HabitTally, Reviewer};
///
/// let game = Line::parse("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq -", "e4 e5 Nf3 Qh4 Nxh4")?;
/// let mut tally = HabitTally::new();
/// tally.add(&Reviewer::new().annotate(&Game::new(game)), Color::Black);
/// assert_eq!(tally.habits().habits[0].name, "Moved a man to where it is taken");
/// # Ok::<(), tactica::ReplayError>(())
/// ```
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct HabitTally {
    errors: u64,
    /// For each habit, in parts of a point.
    costs: [u64; 5],
    phases: [Counts; 3],
    /// White's, then Black's.
    colors: [Counts; 2],
    /// With time to spare, then short of it.
    clocks: [Counts; 2],
    /// By the time of the game, less its last `coarseness` bits.
    spans: BTreeMap<i64, Counts>,
    coarseness: u32,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
struct Counts {
    games: u64,
    moves: u64,
    /// For each habit.
    errors: [u64; 5],
}

impl AddAssign for Counts {
    fn add_assign(&mut self, more: Counts) {
        self.games += more.games;
        self.moves += more.moves;
        self.errors = std::array::from_fn(|habit| self.errors[habit] + more.errors[habit]);
    }
}

impl Counts {
    fn share(self, habit: Habit) -> Share {
        Share { count: self.errors[habit as usize], moves: self.moves }
    }
}

impl HabitTally {
    /// A tally of no games.
    pub fn new() -> HabitTally {
        HabitTally::default()
    }

    /// Counts the moves of a game in which our player had the side `player`.
    pub fn add(&mut self, game: &AnnotatedGame, player: Color) {
        let mut whole = Counts { games: 1, ..Counts::default() };
        for made in game.moves.iter().filter(|made| made.color == player.into()) {
            let mut counts = Counts { moves: 1, ..Counts::default() };
            if made.verdict >= Grade::Mistake && made.repeats.is_none() {
                self.errors += 1;
                if let Some(habit) = made.habit {
                    let [best, played] =
                        [made.scores.best, made.scores.played].map(|it| Score::from(it).chances());
                    counts.errors[habit as usize] = 1;
                    self.costs[habit as usize] += ((best - played) / 2.0 * PARTS).round() as u64;
                }
            }
            whole += counts;
            self.phases[made.phase as usize] += counts;
            if made.clock.is_some() {
                self.clocks[usize::from(made.short_of_time)] += counts;
            }
        }
        self.colors[usize::from(player.is_black())] += whole;
        if let Some(time) = game.time {
            *self.spans.entry(time >> self.coarseness).or_default() += whole;
        }
        while self.spans.len() > MOST_SPANS {
            self.coarseness += 1;
            for (span, counts) in std::mem::take(&mut self.spans) {
                *self.spans.entry(span >> 1).or_default() += counts;
            }
        }
    }

    /// The habits, with what the games are enough to tell of each.
    pub fn habits(&self) -> Habits {
        let periods = self.periods();
        let mut habits = Habits::default();
        habits.habits = Habit::ALL
            .into_iter()
            .map(|habit| self.count(habit, periods))
            .filter(|it| it.count > 0)
            .collect();
        habits.habits.sort_by_key(|it| Reverse(it.count));
        let [white, black] = self.colors;
        (habits.games, habits.moves, habits.errors) =
            (white.games + black.games, white.moves + black.moves, self.errors);
        let explained: u64 = habits.habits.iter().map(|it| it.count).sum();
        let words = Words::default().text("count", explained).text("errors", self.errors);
        let mut summary = Prose::from_iter([words.say(match (self.errors, explained) {
            (0, _) => Lesson::NoErrors,
            (_, 0) => Lesson::NoHabit,
            _ => Lesson::Covered,
        })]);
        if explained > 0 && habits.habits.iter().all(|it| it.trend.is_none()) {
            summary.say(&words.say(Lesson::TooFewGames));
        }
        (habits.summary, habits.summary_messages) = (summary.text, summary.messages);
        habits
    }

    /// The earlier and the later half of the games that have a date, if each is large enough.
    fn periods(&self) -> Option<[Counts; 2]> {
        let games: u64 = self.spans.values().map(|span| span.games).sum();
        let mut halves = [Counts::default(); 2];
        for &span in self.spans.values() {
            let is_later = halves[1].games > 0 || 2 * halves[0].games + span.games > games;
            halves[usize::from(is_later)] += span;
        }
        let are_enough = games >= FEWEST_GAMES && halves.iter().all(|half| half.games >= FEWEST_GAMES / 4);
        if are_enough { Some(halves) } else { None }
    }

    fn count(&self, habit: Habit, periods: Option<[Counts; 2]>) -> HabitCount {
        let share = |counts: Counts| counts.share(habit);
        let (phases @ [opening, middlegame, endgame], [white, black]) =
            (self.phases.map(share), self.colors.map(share));
        let cost = self.costs[habit as usize] as f64 / PARTS;
        let mut count =
            HabitCount::new(habit, cost, ByPhase { opening, middlegame, endgame }, ByColor { white, black });
        let none = Words::default();
        let mut told = Vec::new();

        let in_a_phase =
            phases.into_iter().zip([Lesson::InTheOpening, Lesson::InTheMiddlegame, Lesson::InTheEndgame]);
        let worst = in_a_phase.max_by(|(one, _), (other, _)| rate(*one).total_cmp(&rate(*other)));
        told.extend(worst.and_then(|(phase, lesson)| commoner(&none, lesson, phase, white + black - phase)));
        told.extend(commoner(&Words::of(Color::White), Lesson::WithOneColor, white, black));
        told.extend(commoner(&Words::of(Color::Black), Lesson::WithOneColor, black, white));
        let [ample, short] = self.clocks.map(share);
        if ample.moves + short.moves > 0 {
            count.clock = Some(ByClock { short, ample });
            told.extend(commoner(&none, Lesson::WhenShortOfTime, short, ample));
            told.extend(commoner(&none, Lesson::WithTimeToSpare, ample, short));
        }
        if let Some([earlier, later]) = periods.map(|halves| halves.map(share)) {
            count.periods = Some(ByPeriod { earlier, later });
            let (trend, lesson) = match excess(later, earlier) {
                SIGNIFICANT.. => (Some(Trend::Worse), Some(Lesson::Worsening)),
                excess if excess <= -SIGNIFICANT => (Some(Trend::Better), Some(Lesson::Improving)),
                excess if excess.abs() < 1.0 && earlier.count + later.count >= ERRORS_TO_BE_STEADY => {
                    (Some(Trend::Steady), Some(Lesson::Steady))
                }
                _ => (None, None),
            };
            count.trend = trend;
            told.extend(lesson.map(|lesson| compared(&none, lesson, later, earlier)));
        }
        let prose = Prose::from_iter(told);
        (count.text, count.messages) = (prose.text, prose.messages);
        count
    }
}

/// The errors in a hundred moves.
fn rate(share: Share) -> f64 {
    100.0 * share.count as f64 / share.moves.max(1) as f64
}

/// By how many standard errors `one` has more of the errors than its part of the moves would give it, with the correction
/// for continuity. It is 0 where the errors are too few to tell.
fn excess(one: Share, other: Share) -> f64 {
    /// A part that is expected to hold fewer errors than this is too small for the normal approximation.
    const FEWEST_EXPECTED: f64 = 1.0;
    let all = one + other;
    let part = one.moves as f64 / all.moves.max(1) as f64;
    let expected = all.count as f64 * part;
    if all.count < FEWEST_ERRORS || expected.min(all.count as f64 - expected) < FEWEST_EXPECTED {
        return 0.0;
    }
    let surplus = one.count as f64 - expected;
    (surplus.abs() - 0.5).max(0.0).copysign(surplus) / (expected * (1.0 - part)).sqrt()
}

fn commoner(words: &Words, lesson: Lesson, one: Share, other: Share) -> Option<Said> {
    if excess(one, other) >= SIGNIFICANT { Some(compared(words, lesson, one, other)) } else { None }
}

fn compared(words: &Words, lesson: Lesson, one: Share, other: Share) -> Said {
    let [one, other] = [one, other].map(|share| format!("{:.1}", rate(share)));
    words.clone().text("rate", one).text("usual", other).say(lesson)
}
