//! What the clocks say of each move.

use std::collections::BTreeMap;

/// With less than this part of the time that a game began with, a player is short of it.
const SHORT: f64 = 0.15;

/// With this many seconds, nobody is short of time, however long the game.
const PLENTY: f64 = 300.0;

/// The clocks of a game, in seconds.
#[derive(Debug, Clone, Default)]
pub(crate) struct Clocks {
    /// What was left after each move.
    pub(crate) left: BTreeMap<usize, f64>,
    /// What each side began with, and what each move added.
    pub(crate) control: Option<(f64, f64)>,
}

/// The time around one move, in seconds.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Time {
    pub(crate) had: Option<f64>,
    pub(crate) spent: Option<f64>,
    pub(crate) left: Option<f64>,
    pub(crate) is_short: bool,
}

impl Clocks {
    pub(crate) fn at(&self, ply: usize) -> Time {
        let Some(&left) = self.left.get(&ply) else { return Time::default() };
        let had = ply.checked_sub(2).and_then(|before| self.left.get(&before)).copied();
        // Where a new period has added time, the clocks do not tell what the move took.
        let spent = had.zip(self.control).map(|(had, (_, increment))| had + increment - left);
        let spent = spent.filter(|&spent| spent >= 0.0).map(|spent| (spent * 10.0).round() / 10.0);
        let start = self.control.map(|(start, _)| start).or(self.left.values().next().copied());
        let is_short = had.zip(start).is_some_and(|(had, start)| had < PLENTY.min(SHORT * start));
        Time { had, spent, left: Some(left), is_short }
    }
}
