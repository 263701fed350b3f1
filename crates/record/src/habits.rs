//! How a player's errors come about.

use std::iter::Sum;
use std::ops::{Add, Sub};

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::StoredMessage;

/// How an error came about.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(rename = "habit", rename_all = "camelCase")]
#[non_exhaustive]
pub enum Habit {
    /// A man was moved to where it is taken.
    EnPrise,
    /// A threat was left unanswered.
    IgnoredThreat,
    /// A man that guarded or shielded something was moved away.
    MovedGuard,
    /// A capture began an exchange that loses.
    Miscounted,
    /// A man that was offered was not taken.
    MissedOffer,
}

impl Habit {
    /// Each, in the order of their declaration.
    pub const ALL: [Habit; 5] =
        [Habit::EnPrise, Habit::IgnoredThreat, Habit::MovedGuard, Habit::Miscounted, Habit::MissedOffer];

    /// Its name for people.
    pub fn name(self) -> &'static str {
        match self {
            Habit::EnPrise => "Moved a man to where it is taken",
            Habit::IgnoredThreat => "Left a threat unanswered",
            Habit::MovedGuard => "Moved a guard away",
            Habit::Miscounted => "Miscounted an exchange",
            Habit::MissedOffer => "Did not take what was offered",
        }
    }
}

/// How one player's errors come about, over any number of games.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename = "habits")]
#[non_exhaustive]
pub struct Habits {
    /// The games.
    pub games: u64,
    /// The player's moves in them.
    pub moves: u64,
    /// The mistakes and blunders among those. One that only repeats another is not counted.
    pub errors: u64,
    /// What holds of all the habits.
    pub summary: String,
    /// The summary as messages.
    pub summary_messages: Vec<StoredMessage>,
    /// Those that came up, the greatest count first.
    pub habits: Vec<HabitCount>,
}

impl Habits {
    /// As JSON, for another language to read.
    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("habits have only strings as keys")
    }
}

/// One habit of a player's.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename = "habitCount")]
#[non_exhaustive]
pub struct HabitCount {
    /// Which it is.
    pub habit: Habit,
    /// Its name for people.
    pub name: String,
    /// How many errors came of it.
    pub count: u64,
    /// The expected points that they gave away, a win being 1.
    pub cost: f64,
    /// The count by phase.
    pub phases: ByPhase,
    /// The count by the player's colour.
    pub colors: ByColor,
    /// The count by the time that was left, if any game has clocks.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(with = "ByClock")]
    pub clock: Option<ByClock>,
    /// The count in each half of the games that have a date, if they are enough.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(with = "ByPeriod")]
    pub periods: Option<ByPeriod>,
    /// Whether it is changing, if the games are enough to tell.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(with = "Trend")]
    pub trend: Option<Trend>,
    /// The differences that chance does not explain. It may be empty.
    pub text: String,
    /// The text as messages.
    pub messages: Vec<StoredMessage>,
}

impl HabitCount {
    /// A habit of which nothing is said yet.
    pub fn new(habit: Habit, cost: f64, phases: ByPhase, colors: ByColor) -> HabitCount {
        HabitCount {
            habit,
            name: habit.name().to_owned(),
            count: colors.white.count + colors.black.count,
            cost,
            phases,
            colors,
            clock: None,
            periods: None,
            trend: None,
            text: String::new(),
            messages: Vec::new(),
        }
    }
}

/// So many errors of a habit, in so many moves.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename = "share")]
pub struct Share {
    /// The errors.
    pub count: u64,
    /// The moves.
    pub moves: u64,
}

impl Add for Share {
    type Output = Share;

    fn add(self, more: Share) -> Share {
        Share { count: self.count + more.count, moves: self.moves + more.moves }
    }
}

impl Sub for Share {
    type Output = Share;

    fn sub(self, part: Share) -> Share {
        Share { count: self.count - part.count, moves: self.moves - part.moves }
    }
}

impl Sum for Share {
    fn sum<I: Iterator<Item = Share>>(shares: I) -> Share {
        shares.fold(Share::default(), Share::add)
    }
}

/// A habit in each phase.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[schemars(inline)]
pub struct ByPhase {
    /// In the opening.
    pub opening: Share,
    /// In the middlegame.
    pub middlegame: Share,
    /// In the endgame.
    pub endgame: Share,
}

/// A habit with each colour.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[schemars(inline)]
pub struct ByColor {
    /// With White.
    pub white: Share,
    /// With Black.
    pub black: Share,
}

/// A habit by the clock.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[schemars(inline)]
pub struct ByClock {
    /// When time was short.
    pub short: Share,
    /// When it was not.
    pub ample: Share,
}

/// A habit over time.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[schemars(inline)]
pub struct ByPeriod {
    /// In the earlier games.
    pub earlier: Share,
    /// In the later games.
    pub later: Share,
}

/// How a habit is changing.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
#[schemars(inline)]
pub enum Trend {
    /// It is rarer in the later games.
    Better,
    /// It is commoner in them.
    Worse,
    /// It is about as common, in enough errors to have shown a change.
    Steady,
}
