//! When a game was played, as games and users write it, and what its clocks showed.

use std::str::FromStr;

use chrono::{NaiveDate, NaiveTime};
use tactica_record::printable;

use super::{PgnGame, PgnMove, eval};

/// A day, a month or a year. It is read from `2024-11-09`, `2024-11` or `2024`, or as PGN has it: `2024.11.??`.
///
/// ```
/// use tactica_formats::Period;
///
/// assert_eq!("2024.11.??".parse::<Period>(), "2024-11".parse());
/// assert!("2023-02-29".parse::<Period>().is_err());
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Period {
    first: NaiveDate,
    last: NaiveDate,
}

impl Period {
    /// When a game was played, by its `UTCDate` or else its `Date`.
    pub fn of_game(game: &PgnGame) -> Option<Period> {
        ["UTCDate", "Date"].into_iter().find_map(|name| Period::read(game.tag(name)?))
    }

    /// Its first day.
    pub fn first(self) -> NaiveDate {
        self.first
    }

    /// Its last day.
    pub fn last(self) -> NaiveDate {
        self.last
    }

    fn read(text: &str) -> Option<Period> {
        let parts: Vec<_> = text.trim().splitn(3, ['-', '.', '/']).collect();
        let number =
            |part: &&str| if part.bytes().all(|it| it.is_ascii_digit()) { part.parse().ok() } else { None };
        let known =
            parts.iter().take_while(|part| **part != "??").map(number).collect::<Option<Vec<u32>>>()?;
        if parts[0].len() != 4 {
            return None;
        }
        let year = i32::try_from(*known.first()?).ok()?;
        let date = |month, day| NaiveDate::from_ymd_opt(year, month, day);
        let (first, last) = match known[1..] {
            [month, day] => (date(month, day), date(month, day)),
            [month] => (date(month, 1), (28..=31).rev().find_map(|day| date(month, day))),
            _ => (date(1, 1), date(12, 31)),
        };
        Some(Period { first: first?, last: last? })
    }
}

impl FromStr for Period {
    type Err = String;

    fn from_str(text: &str) -> Result<Period, String> {
        Period::read(text)
            .ok_or_else(|| format!("\"{}\" is no date; write 2024-11-09, 2024-11 or 2024", printable(text)))
    }
}

/// The tags that hold a time. Chess.com's downloads may have only the last, and engine matches the one before.
const TAGS: [&str; 5] = ["UTCTime", "StartTime", "Time", "GameStartTime", "EndTime"];

impl PgnGame<'_> {
    /// The seconds since midnight, from a tag such as `UTCTime`. A zone after the time is passed over.
    ///
    /// ```
    /// let game = tactica_formats::PgnGame::parse("[Time \"??:??:??\"] [EndTime \"1:00:05 PDT\"] *")?;
    /// assert_eq!(game.time_of_day(), Some(3605));
    /// # Ok::<(), tactica_formats::RecordError>(())
    /// ```
    pub fn time_of_day(&self) -> Option<u32> {
        TAGS.into_iter().find_map(|name| seconds(self.tag(name)?))
    }

    /// The seconds from the start of 1970 to when it was played, as far as its tags tell.
    ///
    /// ```
    /// let game = tactica_formats::PgnGame::parse("[Date \"2001.09.09\"] [UTCTime \"01:46:40\"] *")?;
    /// assert_eq!(game.time(), Some(1_000_000_000));
    /// # Ok::<(), tactica_formats::RecordError>(())
    /// ```
    pub fn time(&self) -> Option<i64> {
        let midnight = Period::of_game(self)?.first.and_time(NaiveTime::MIN).and_utc();
        Some(midnight.timestamp() + i64::from(self.time_of_day().unwrap_or(0)))
    }

    /// The seconds that each side began with and that each move added, from the first period of a `TimeControl` such as
    /// `180+2` or `40/5400+30:1800+30`.
    pub fn time_control(&self) -> Option<(f64, f64)> {
        let first = self.tag("TimeControl")?.split(':').next()?.rsplit('/').next()?;
        let (start, increment) = first.split_once('+').unwrap_or((first, "0"));
        duration(start).zip(duration(increment))
    }
}

impl PgnMove<'_> {
    /// The seconds that were left after it, from a command such as `[%clk 0:09:59.5]`.
    pub fn clock(&self) -> Option<f64> {
        self.comments.iter().find_map(|comment| duration(eval::command(comment, "%clk")?))
    }
}

/// Reads `59.5`, `9:59` or `1:09:59`.
fn duration(text: &str) -> Option<f64> {
    /// A year, which is longer than any game by post gives a move.
    const LONGEST: f64 = 3.2e7;
    let part = |text: &str| text.trim().parse::<f64>().ok().filter(|part| (0.0..LONGEST).contains(part));
    let seconds = text.splitn(3, ':').try_fold(0.0, |seconds, text| Some(60.0 * seconds + part(text)?))?;
    if seconds < LONGEST { Some((seconds * 10.0).round() / 10.0) } else { None }
}

/// Reads `9:05`, `09:05:30 PDT` or `2024-11-09T09:05:30`.
fn seconds(text: &str) -> Option<u32> {
    let time = text.split(|c: char| !c.is_ascii_digit() && c != ':').find(|word| word.contains(':'))?;
    let mut parts = time.split(':').map(|part| part.parse::<u8>().ok().map(u32::from));
    Some(parts.next()?? * 3600 + parts.next()?? * 60 + parts.next().flatten().unwrap_or(0))
}
