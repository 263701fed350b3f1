//! What any job reads, writes and works with.

use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::thread;

use tactica::{Effort, Theme};
use tactica_coach::Coach;
use tactica_formats::ReadOptions;

use crate::{Choice, Engines, Format, Output, Source};

/// What to read, what to write, and what to work with. [`tag`](Job::tag), [`review`](Job::review) or
/// [`convert`](Job::convert) runs it.
#[derive(Default)]
#[non_exhaustive]
pub struct Job<'a> {
    /// What to read, in order.
    pub sources: Vec<Source>,
    /// How to read it.
    pub read: ReadOptions,
    /// What to write. Each gets the bytes that it would get alone.
    pub outputs: Vec<Output<'a>>,
    /// Whether the outputs give every sentence and the story, where that is a choice.
    pub explain: bool,
    /// Only lines that have all these themes are written. A review keeps all its moments.
    pub themes: Vec<&'static Theme>,
    /// What else [`tag`](Job::tag) and [`convert`](Job::convert) choose lines by, their order, and how many are
    /// written. With any choice, a bad record is reported and has no place in the outputs.
    pub choice: Choice,
    /// Whether the [`Summary`](crate::Summary) counts every theme, and not only the headlines.
    pub counts_themes: bool,
    /// The engines, of which each thread runs one. The default is the built-in search, but [`tag`](Job::tag) then
    /// asks no engine. [`Engines::none`] has a review do without.
    pub engines: Option<Engines>,
    /// How hard [`tag`](Job::tag) looks at a line. For a job that weighs moves, it [scales](Coach::effort) the default nodes.
    pub effort: Effort,
    /// How many threads work. The default is all cores. The outputs are the same.
    pub threads: Option<NonZeroUsize>,
    /// Where a job saves its work if none of its outputs is a file, as in [`user_cache`](crate::user_cache). One that
    /// writes a file saves it beside that, in `FILE.resume`. The same job goes on from there after it was stopped.
    ///
    /// A conversion and homework save nothing, being as quick to do again.
    pub cache: Option<PathBuf>,
    /// Whether to insist on going on: saved work with other settings is then an error, and none at all a warning.
    pub resume: bool,
}

impl Job<'_> {
    pub(crate) fn thread_count(&self) -> usize {
        let threads = self.threads.or_else(|| thread::available_parallelism().ok());
        threads.map_or(1, NonZeroUsize::get).min(self.given_lines().unwrap_or(usize::MAX))
    }

    /// How many lines it has, if all come from [no file](Source::lines).
    pub(crate) fn given_lines(&self) -> Option<usize> {
        self.sources.iter().map(Source::given_lines).sum()
    }

    pub(crate) fn writes(&self, is_wanted: impl Fn(Format) -> bool) -> bool {
        self.outputs.iter().any(|output| is_wanted(output.format))
    }

    /// A coach with the nodes that were asked for, or else those of the job's effort.
    pub(crate) fn coach(&self) -> Coach {
        let coach = Coach::new().effort(self.effort);
        match self.engines.as_ref().and_then(Engines::nodes) {
            Some(nodes) => coach.nodes(nodes),
            None => coach,
        }
    }

    /// A command with the job's effort, as a user would give it.
    pub(crate) fn command(&self, command: &str) -> String {
        match self.effort {
            Effort::Normal => command.to_owned(),
            effort => format!("{command} --effort {effort}"),
        }
    }

    /// Whether any output shows a line's story.
    pub(crate) fn tells_stories(&self) -> bool {
        self.choice.flawed || self.writes(|format| format.tells_stories(self.explain))
    }
}
