//! Dates, as games and users write them.

use std::str::FromStr;

use tactica_record::printable;

use super::PgnGame;

/// A year, a month and a day.
type Day = (u16, u16, u16);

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
    first: Day,
    last: Day,
}

impl Period {
    /// When a game was played, by its `UTCDate` or else its `Date`.
    pub fn of_game(game: &PgnGame) -> Option<Period> {
        ["UTCDate", "Date"].into_iter().find_map(|name| Period::read(game.tag(name)?))
    }

    /// Its first day, as the year, the month and the day.
    pub fn first(self) -> Day {
        self.first
    }

    /// Its last day.
    pub fn last(self) -> Day {
        self.last
    }

    /// The days from the start of 1970 to its first.
    pub(super) fn days_since_1970(self) -> i64 {
        let (year, month, day) = self.first;
        let before = |year: i64| 365 * year + (year + 3) / 4 - (year + 99) / 100 + (year + 399) / 400;
        let months: u16 = (1..month).filter_map(|month| days_in(year, month)).sum();
        before(year.into()) - before(1970) + i64::from(months + day) - 1
    }

    fn read(text: &str) -> Option<Period> {
        let parts: Vec<_> = text.trim().splitn(3, ['-', '.', '/']).collect();
        let number = |part: &&str| part.parse().ok().filter(|_| part.bytes().all(|it| it.is_ascii_digit()));
        let known =
            parts.iter().take_while(|part| **part != "??").map(number).collect::<Option<Vec<u16>>>()?;
        let (year, months, day) = match known[..] {
            _ if parts[0].len() != 4 => return None,
            [year] => (year, (1, 12), None),
            [year, month] => (year, (month, month), None),
            [year, month, day] => (year, (month, month), Some(day)),
            _ => return None,
        };
        let days = days_in(year, months.1)?;
        let (first, last) = day.map_or((1, days), |day| (day, day));
        if first < 1 || last > days {
            return None;
        }
        Some(Period { first: (year, months.0, first), last: (year, months.1, last) })
    }
}

/// The day that comes so many after the first of 1970, which must be before the year 65536.
pub(crate) fn day_after_1970(mut days: u64) -> Day {
    let (mut year, mut month) = (1970, 1);
    while let Some(rest) = days_in(year, month).and_then(|length| days.checked_sub(length.into())) {
        (days, year, month) = (rest, year + month / 12, month % 12 + 1);
    }
    (year, month, days as u16 + 1)
}

fn days_in(year: u16, month: u16) -> Option<u16> {
    let is_leap = year.is_multiple_of(4) && (!year.is_multiple_of(100) || year.is_multiple_of(400));
    match month {
        2 => Some(28 + u16::from(is_leap)),
        4 | 6 | 9 | 11 => Some(30),
        1..=12 => Some(31),
        _ => None,
    }
}

impl FromStr for Period {
    type Err = String;

    fn from_str(text: &str) -> Result<Period, String> {
        Period::read(text)
            .ok_or_else(|| format!("\"{}\" is no date; write 2024-11-09, 2024-11 or 2024", printable(text)))
    }
}
