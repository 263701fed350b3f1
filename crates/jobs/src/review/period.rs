//! Dates, as games and users write them.

use std::str::FromStr;

use tactica_formats::Game;
use tactica_record::printable;

/// A year, a month and a day.
type Day = (u16, u16, u16);

/// A day, a month or a year. It is read from `2024-11-09`, `2024-11` or `2024`, or as PGN has it: `2024.11.??`.
///
/// ```
/// use tactica_jobs::Period;
///
/// assert_eq!("2024.11.??".parse::<Period>(), "2024-11".parse());
/// assert!("2023-02-29".parse::<Period>().is_err());
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Period {
    pub(super) first: Day,
    pub(super) last: Day,
}

impl Period {
    pub(super) fn of_game(game: &Game) -> Option<Period> {
        ["UTCDate", "Date"].into_iter().find_map(|name| Period::read(game.tag(name)?))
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
        (first >= 1 && last <= days)
            .then_some(Period { first: (year, months.0, first), last: (year, months.1, last) })
    }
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
