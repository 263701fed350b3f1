//! Which games a job works on.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicU64, Ordering};

use tactica::shakmaty::Color;
use tactica_formats::{Batch, PgnGame, Player, PlayerSearch};
use tactica_record::{counted, printable};

use super::Period;
use crate::error::{Result, refuse};
use crate::inputs::{Inputs, Piece, Wanted};
use crate::{Job, JobError, Watcher};

/// Which games to work on, by when they were played. The default is all.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Dates {
    /// Only those from the start of this period on.
    pub since: Option<Period>,
    /// Only those up to the end of this period.
    pub until: Option<Period>,
    /// Of those, and of the player's if there is one, only so many of the latest. Where dates and times do not
    /// tell, a game that comes later in the input is later, and one with no date is the oldest.
    pub last: Option<NonZeroUsize>,
}

/// Where a game comes in the input: its batch, and its place in that.
pub(crate) type Turn = (usize, usize);

/// Orders games from the oldest: by date, by time, and by the input.
type Recency = (Option<Period>, Option<u32>, Turn);

pub(crate) struct Selection {
    player: Option<Player>,
    dates: Dates,
    wanted: Wanted,
    /// The oldest of the last games.
    oldest: Option<Recency>,
    /// How many games were left out because their dates do not say whether they belong.
    undated: AtomicU64,
}

impl Selection {
    /// Reads the job's sources beforehand, if a name or the last games need that.
    pub(crate) fn new(
        job: &mut Job,
        player: Option<&str>,
        dates: Dates,
        wanted: Wanted,
        watcher: &mut dyn Watcher,
    ) -> Result<Selection> {
        if dates.since.zip(dates.until).is_some_and(|(since, until)| since.first() > until.last()) {
            refuse!("no game can fit: the date to start from is after the date to end with");
        }
        job.read.games = true;
        let mut selection =
            Selection { player: None, dates, wanted, oldest: None, undated: AtomicU64::new(0) };
        if player.is_some() || dates.last.is_some() {
            job.beforehand(|job| {
                selection.player = player.map(|name| find_player(name, job, watcher)).transpose()?;
                if let Some(count) = dates.last {
                    selection.oldest = selection.oldest_of_last(count, job, watcher)?;
                    selection.undated = AtomicU64::new(0);
                }
                Ok(())
            })?;
        }
        Ok(selection)
    }

    pub(crate) fn player(&self) -> Option<&str> {
        self.player.as_ref().map(Player::name)
    }

    /// The job's batches with their numbers, which are the same on each reading.
    pub(crate) fn batches(&self, job: &Job) -> Result<impl Iterator<Item = Piece<(usize, Batch)>> + use<>> {
        Ok(Inputs::open(&job.sources, &job.read, self.wanted)?.enumerate().map(
            |(index, piece)| match piece {
                Piece::Task(batch, position) => Piece::Task((index, batch), position),
                Piece::Refused(message) => Piece::Refused(message),
            },
        ))
    }

    /// The side of the player, if there is one and it is their game.
    pub(crate) fn side_in(&self, game: &PgnGame) -> Option<Color> {
        self.player.as_ref()?.side_in(game)
    }

    pub(crate) fn admits(&self, game: &PgnGame, turn: Turn) -> bool {
        (self.player.is_none() || self.side_in(game).is_some())
            && self.is_in_time(game)
            && self.oldest.is_none_or(|oldest| recency(game, turn) >= oldest)
    }

    /// Says how many games were left out for want of a date, and if the dates left none of those `read`.
    pub(crate) fn report(&self, read: u64, admitted: u64, watcher: &mut dyn Watcher) {
        if let undated @ 1.. = self.undated.load(Ordering::Relaxed) {
            watcher
                .warning(&format!("left out {} with no date that is exact enough", counted(undated, "game")));
        }
        if admitted == 0 && read > 0 && self.dates.since.or(self.dates.until).is_some() {
            watcher.warning("no game is within those dates");
        }
    }

    fn is_in_time(&self, game: &PgnGame) -> bool {
        let Dates { since, until, .. } = self.dates;
        let fits = |start, end| {
            since.is_none_or(|since| start >= since.first()) && until.is_none_or(|until| end <= until.last())
        };
        if since.or(until).is_none() {
            return true;
        }
        let played = Period::of_game(game);
        let surely = played.is_some_and(|played| fits(played.first(), played.last()));
        let perhaps = played.is_none_or(|played| fits(played.last(), played.first()));
        self.undated.fetch_add(u64::from(perhaps && !surely), Ordering::Relaxed);
        surely
    }

    fn oldest_of_last(
        &self,
        count: NonZeroUsize,
        job: &Job,
        watcher: &mut dyn Watcher,
    ) -> Result<Option<Recency>> {
        let mut latest = BinaryHeap::new();
        job.scan(self.wanted, watcher, |number, batch| {
            for (index, (_, game)) in batch.games().enumerate() {
                let admitted = game.ok().filter(|game| self.admits(game, (number, index)));
                latest.extend(admitted.map(|game| Reverse(recency(&game, (number, index)))));
                if latest.len() > count.get() {
                    latest.pop();
                }
            }
            None::<()>
        })?;
        Ok(latest.pop().map(|oldest| oldest.0))
    }
}

fn recency(game: &PgnGame, turn: Turn) -> Recency {
    (Period::of_game(game), game.time_of_day(), turn)
}

/// Reads as far as the exact name, or else to the end.
fn find_player(name: &str, job: &Job, watcher: &mut dyn Watcher) -> Result<Player> {
    let (mut search, mut has_input) = (PlayerSearch::new(name), false);
    job.scan(Wanted::default(), watcher, |_, batch| {
        has_input = true;
        search.see(batch).break_value()
    })?;
    if !has_input {
        refuse!("\"{}\" is neither White nor Black in 0 games", printable(name));
    }
    search.finish().map_err(|error| JobError::Refused(error.to_string()))
}
