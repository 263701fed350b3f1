//! What every job on whole games does with each: choose it, recall or study it, and report its faults.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicU64, Ordering};

use serde::Serialize;
use serde::de::DeserializeOwned;
use tactica::Theme;
use tactica::shakmaty::Color;
use tactica_engine::EngineError;
use tactica_formats::{Batch, Letters, Period, PgnGame, Place, Player, PlayerSearch};
use tactica_record::{Replayed, counted, printable};
use tactica_review::Game;

use crate::error::{Result, refuse};
use crate::inputs::{Inputs, Wanted};
use crate::run::{Done, Fault, Run};
use crate::watcher::Notice;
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
type Turn = (usize, usize);

/// Orders games from the oldest: by date, by time, and by the input.
type Recency = (Option<Period>, Option<u32>, Turn);

pub(crate) struct Selection {
    player: Option<Player>,
    dates: Dates,
    /// The oldest of the last games.
    oldest: Option<Recency>,
    /// How many games were left out because their dates do not say whether they belong.
    undated: AtomicU64,
}

impl Selection {
    /// Opens the job's sources, and reads them beforehand if a name or the last games need that.
    pub(crate) fn open(
        job: &mut Job,
        player: Option<&str>,
        dates: Dates,
        watcher: &mut dyn Watcher,
    ) -> Result<(Selection, Inputs)> {
        if dates.since.zip(dates.until).is_some_and(|(since, until)| since.first() > until.last()) {
            refuse!("no game can fit: the date to start from is after the date to end with");
        }
        job.read.games = true;
        let wanted = if job.engines.is_some() { Wanted::InBatchesOf(1) } else { Wanted::Any };
        let mut selection = Selection { player: None, dates, oldest: None, undated: AtomicU64::new(0) };
        if player.is_some() || dates.last.is_some() {
            job.beforehand(|job| {
                selection.player = player.map(|name| find_player(name, job, watcher)).transpose()?;
                if let Some(count) = dates.last {
                    selection.oldest = selection.oldest_of_last(count, job, wanted, watcher)?;
                    selection.undated = AtomicU64::new(0);
                }
                Ok(())
            })?;
        }
        Ok((selection, Inputs::open(&job.sources, &job.read, wanted)?))
    }

    pub(crate) fn player(&self) -> Option<&str> {
        self.player.as_ref().map(Player::name)
    }

    /// Gives `take` the result for each selected game of a batch: the one that was saved, or else what `study` finds for
    /// the side under review.
    pub(crate) fn each_game<T: Serialize + DeserializeOwned>(
        &self,
        batch: &Batch,
        done: &mut Done,
        mut study: impl FnMut(&Game, Option<Color>) -> Result<T, EngineError>,
        mut take: impl FnMut(&PgnGame, Place, Option<Color>, T, &mut Done),
    ) {
        for (index, (place, game)) in batch.games().enumerate() {
            done.counts.records += 1;
            let studied = game.map_err(Fault::Record).and_then(|game| {
                if self.admits(&game, (done.number, index)) {
                    let side = self.side_in(&game);
                    let result = done.recall_or(&format!("{side:?}{}", game.text()), || {
                        study(&game.to_review().map_err(Fault::Record)?, side).map_err(Fault::engine)
                    })?;
                    let warnings = game.warnings().into_iter();
                    done.notices
                        .extend(warnings.map(|warning| Notice::Warning(format!("{place}: {warning}"))));
                    done.counts.labelled += 1;
                    take(&game, place, side, result, done);
                }
                Ok(())
            });
            if let Err(fault) = studied {
                done.refuse(&place.to_string(), Some(place), fault);
            }
        }
    }

    /// The side of the player, if there is one and it is their game.
    fn side_in(&self, game: &PgnGame) -> Option<Color> {
        self.player.as_ref()?.side_in(game)
    }

    fn admits(&self, game: &PgnGame, turn: Turn) -> bool {
        (self.player.is_none() || self.side_in(game).is_some())
            && self.is_in_time(game)
            && self.oldest.is_none_or(|oldest| recency(game, turn) >= oldest)
    }

    /// Says how many games were left out for want of a date, and if the dates left none.
    pub(crate) fn report(&self, Run { summary, watcher, .. }: &mut Run) {
        if let undated @ 1.. = self.undated.load(Ordering::Relaxed) {
            watcher
                .warning(&format!("left out {} with no date that is exact enough", counted(undated, "game")));
        }
        if summary.labelled + summary.errors == 0
            && summary.records > 0
            && self.dates.since.or(self.dates.until).is_some()
        {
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
        wanted: Wanted,
        watcher: &mut dyn Watcher,
    ) -> Result<Option<Recency>> {
        let mut latest = BinaryHeap::new();
        job.scan(wanted, watcher, |number, batch| {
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
    job.scan(Wanted::Any, watcher, |_, batch| {
        has_input = true;
        search.see(batch).break_value()
    })?;
    if !has_input {
        refuse!("\"{}\" is neither White nor Black in 0 games", printable(name));
    }
    search.finish().map_err(JobError::Refused)
}

impl Job<'_> {
    /// A command on games, with the flag that changes how they are read.
    pub(crate) fn on_games(&self, command: &str) -> String {
        match self.read.letters {
            letters if letters == Letters::default() => command.to_owned(),
            letters => format!("{command} --letters {letters}"),
        }
    }
}

pub(crate) fn has_themes(record: &Replayed, themes: &[&'static Theme]) -> bool {
    themes.iter().all(|theme| record.themes.contains(&theme.key().into()))
}
