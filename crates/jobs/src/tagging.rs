//! How to tag lines.

use tactica::{Effort, Tagger, Theme, UnknownTheme};

use crate::error::Result;

/// How to tag lines.
#[derive(Debug, Clone, Default)]
#[non_exhaustive]
pub struct Tagging {
    /// Whether to continue a line that stops before its payoff.
    pub play_out: bool,
    /// If there are any, only these themes are looked for; see [`Tagger::only`].
    pub only: Vec<&'static Theme>,
    /// Only the record with this id is tagged. Where ids are `file:line`, the line will do.
    pub id: Option<String>,
    /// An [explanation](crate::Format::Explanation) ends by saying why the line lacks this theme.
    pub why_not: Option<&'static Theme>,
}

impl Tagging {
    /// Adds a theme to [`only`](Tagging::only) by its key, or all of Lichess's by `lichess`.
    pub fn ask_for(&mut self, key: &str) -> Result<(), UnknownTheme> {
        match key.trim() {
            key if key.eq_ignore_ascii_case("lichess") => self.only.extend(tactica::lichess_themes()),
            key => self.only.push(tactica::theme(key)?),
        }
        Ok(())
    }

    pub(crate) fn tagger(&self, effort: Effort) -> Tagger {
        let tagger = Tagger::new().effort(effort).play_out(self.play_out);
        if self.only.is_empty() { tagger } else { tagger.only(self.only.iter().copied()) }
    }

    /// The command, with the flags on which its labels depend.
    pub(crate) fn command(&self) -> String {
        let play_out = if self.play_out { " --play-out" } else { "" };
        let only: Vec<_> =
            tactica::themes().filter(|theme| self.only.contains(theme)).map(Theme::key).collect();
        format!("tag{play_out}{}{}", if only.is_empty() { "" } else { " --only " }, only.join(","))
    }
}
