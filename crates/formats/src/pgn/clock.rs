//! When in its day a game was played.

use super::Game;

/// The tags that hold a time. Chess.com's downloads may have only the last, and engine matches the one before.
const TAGS: [&str; 5] = ["UTCTime", "StartTime", "Time", "GameStartTime", "EndTime"];

impl Game<'_> {
    /// The seconds since midnight, from a tag such as `UTCTime`. A zone after the time is passed over.
    ///
    /// ```
    /// let game = tactica_formats::Game::parse("[Time \"??:??:??\"] [EndTime \"1:00:05 PDT\"] *")?;
    /// assert_eq!(game.time_of_day(), Some(3605));
    /// # Ok::<(), tactica_formats::RecordError>(())
    /// ```
    pub fn time_of_day(&self) -> Option<u32> {
        TAGS.into_iter().find_map(|name| seconds(self.tag(name)?))
    }
}

/// Reads `9:05`, `09:05:30 PDT` or `2024-11-09T09:05:30`.
fn seconds(text: &str) -> Option<u32> {
    let time = text.split(|c: char| !c.is_ascii_digit() && c != ':').find(|word| word.contains(':'))?;
    let mut parts = time.split(':').map(|part| part.parse::<u8>().ok().map(u32::from));
    Some(parts.next()?? * 3600 + parts.next()?? * 60 + parts.next().flatten().unwrap_or(0))
}
