//! Which program to run, and how.

use std::path::{Path, PathBuf};
use std::time::Duration;

use super::options::{CHESS960, MULTI_PV};
use crate::EngineError;

/// Where Debian and Ubuntu put chess engines. These are often not on the search path.
const GAMES_FOLDERS: [&str; 2] = ["/usr/games", "/usr/local/games"];

/// Time to start, load a network or clear a large hash table on a busy machine.
const PATIENCE: Duration = Duration::from_secs(10);

/// A fortieth of Stockfish's speed on one core. An engine that is slower needs a time-out of its own.
const SLOWEST_NODES_A_SECOND: u64 = 20_000;

/// How to run a [`UciEngine`](crate::UciEngine). Clone it to give each thread an engine of its own.
///
/// ```
/// use tactica_engine::UciConfig;
///
/// let config = UciConfig::new("stockfish").option("Hash", "64")?.option_text("Use NNUE=true")?;
/// assert!(config.option("Hash", "64\nquit").is_err());
/// # Ok::<(), tactica_engine::EngineError>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct UciConfig {
    pub(super) program: PathBuf,
    pub(super) options: Vec<(String, String)>,
    timeout: Option<Duration>,
}

impl UciConfig {
    /// Runs `program`, with no arguments and no shell. A bare name is looked for on the search path, then
    /// in `/usr/games` and `/usr/local/games`.
    pub fn new(program: impl Into<PathBuf>) -> UciConfig {
        UciConfig { program: program.into(), options: Vec::new(), timeout: None }
    }

    /// Sets a UCI option. When the engine starts, the name and value are checked against what it offers.
    ///
    /// `MultiPV` and `UCI_Chess960` are refused, because each search sets them.
    pub fn option(mut self, name: &str, value: &str) -> Result<UciConfig, EngineError> {
        let (name, value) = (name.trim(), value.trim());
        if name.contains(char::is_control) || value.contains(char::is_control) {
            return Err(EngineError::option(name, "it holds a line break or another control character"));
        }
        if [MULTI_PV, CHESS960].iter().any(|ours| ours.eq_ignore_ascii_case(name)) {
            return Err(EngineError::option(name, "it is set for each search, as needed"));
        }
        self.options.push((name.to_owned(), value.to_owned()));
        Ok(self)
    }

    /// Sets an [option](UciConfig::option) that is written as `NAME=VALUE`.
    pub fn option_text(self, text: &str) -> Result<UciConfig, EngineError> {
        let (name, value) =
            text.split_once('=').ok_or_else(|| EngineError::option(text, "write it as NAME=VALUE"))?;
        self.option(name, value)
    }

    /// Sets how long the engine may take over any one answer. The default is 10 seconds, and one more for
    /// every 20,000 nodes of a search.
    #[must_use]
    pub fn timeout(self, timeout: Duration) -> UciConfig {
        UciConfig { timeout: Some(timeout), ..self }
    }

    pub(super) fn time_for(&self, nodes: u64) -> Duration {
        self.timeout.unwrap_or(PATIENCE + Duration::from_secs(nodes / SLOWEST_NODES_A_SECOND))
    }

    /// Where else the program may be, if the system does not find it.
    pub(super) fn in_games_folder(&self) -> Option<PathBuf> {
        let is_bare = self.program.parent() == Some(Path::new(""));
        let mut candidates = GAMES_FOLDERS.iter().map(|folder| Path::new(folder).join(&self.program));
        candidates.find(|path| is_bare && path.is_file())
    }
}
