//! The results of a job, saved as they come so that a later run need not work them out again.
//!
//! A result is saved under a hash of the settings and of its line or game. So it is found again whatever has happened
//! to the rest of the input, and every output is written afresh from records, exactly as it was the first time.

mod file;
mod place;

use std::collections::VecDeque;
use std::io::{self, ErrorKind, Seek, SeekFrom, Write};
use std::path::PathBuf;
use std::sync::Mutex;
use std::time::{Duration, Instant};

use serde::Serialize;
use serde::de::DeserializeOwned;
use tactica_record::printable;
use xxhash_rust::xxh3::xxh3_128;

use self::file::Earlier;
pub(crate) use self::place::Recipe;
pub use self::place::user_cache;
use crate::claim::Claim;
use crate::error::Result;
use crate::order::locked;
use crate::{JobError, Summary, Watcher};

/// A job that ends sooner than this, as most calls and pipes do, never touches the cache.
const GRACE: Duration = Duration::from_secs(2);

/// Results are mostly recalled in the order in which they were saved, so each thread needs one frame at a time.
const RECENT_FRAMES: usize = 64;

/// Stands for a line or a game under the settings of this run.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Key(u128);

/// Where a journal is.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Home {
    /// Beside a file that the job writes.
    Output,
    /// In the cache, which the user did not ask for: a failure to write there does not fail the job.
    Cache,
}

pub(crate) struct Journal {
    path: PathBuf,
    /// The path, for a message.
    name: String,
    home: Home,
    recipe: Recipe,
    earlier: Earlier,
    saves_from: Instant,
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    /// The file, which is made for the first result.
    claim: Option<Claim>,
    has_saved: bool,
    has_failed: bool,
    recalled: usize,
    /// The frames that were last unpacked, each with its start.
    recent: VecDeque<(u64, String)>,
}

impl Journal {
    /// Reads what earlier runs have saved at `path`. A job that was started to `resume` saves from its first moment.
    fn open(path: PathBuf, home: Home, recipe: Recipe, resume: bool) -> Result<Journal> {
        let name = printable(&path.to_string_lossy()).into_owned();
        let unreadable = |cause| JobError::System { action: format!("use {name}"), cause };
        let claim = match Claim::open(&path) {
            Err(error) if error.kind() == ErrorKind::NotFound => None,
            claim => Some(claim.map_err(unreadable)?),
        };
        let earlier = match &claim {
            Some(claim) => file::read(claim.file(), &recipe.settings).map_err(unreadable)?,
            None => Ok(Earlier::default()),
        };
        let earlier = earlier.map_err(|obstacle| JobError::Refused(format!("{name} {obstacle}")))?;
        let saves_from = Instant::now() + if home == Home::Cache && !resume { GRACE } else { Duration::ZERO };
        let state = Mutex::new(State { claim, ..State::default() });
        Ok(Journal { path, name, home, recipe, earlier, saves_from, state })
    }

    /// How many results earlier runs saved with the settings of this one.
    pub(crate) fn usable(&self) -> usize {
        self.earlier.index.len()
    }

    /// The key of a line or a game, given as any text that tells it from all others.
    pub(crate) fn key(&self, content: &str) -> Key {
        Key(xxh3_128(format!("{}\n{content}", self.recipe.settings).as_bytes()))
    }

    /// An earlier run's result. One that is damaged is as good as none, and is worked out again.
    pub(crate) fn recall<T: DeserializeOwned>(&self, key: Key) -> Option<T> {
        serde_json::from_str(&self.recall_json(key)?).ok()
    }

    fn recall_json(&self, key: Key) -> Option<String> {
        let start = *self.earlier.index.get(&key)?;
        let State { claim, recent, recalled, .. } = &mut *locked(&self.state);
        if recent.iter().all(|(known, _)| *known != start) {
            recent.truncate(RECENT_FRAMES - 1);
            recent.push_front((start, file::unpack_at(claim.as_ref()?.file(), start).ok()?));
        }
        let (_, lines) = recent.iter().find(|(known, _)| *known == start)?;
        let (_, json) = lines.lines().filter_map(Key::of_line).find(|(saved, _)| *saved == key)?;
        *recalled += 1;
        Some(json.to_owned())
    }

    /// Whether a result would be saved now.
    pub(crate) fn is_saving(&self) -> bool {
        Instant::now() >= self.saves_from
    }

    pub(crate) fn save(&self, lines: &[u8]) -> Result<()> {
        if lines.is_empty() || !self.is_saving() {
            return Ok(());
        }
        let saved = file::pack(lines).and_then(|frames| {
            let state = &mut *locked(&self.state);
            // Nothing can be read after a frame that was written in part.
            if state.has_failed {
                Ok(())
            } else {
                self.append(state, &frames).inspect_err(|_| state.has_failed = true)
            }
        });
        match self.home {
            Home::Output => saved.map_err(JobError::writing(&self.name)),
            Home::Cache => Ok(()),
        }
    }

    /// Whether it holds any result.
    fn is_worth_keeping(&self) -> bool {
        locked(&self.state).has_saved || self.usable() > 0 || self.earlier.other_settings.is_some()
    }

    /// Removes the journal of a job that has ended, unless its work may yet be wanted. If it holds the work of another
    /// job too, with other settings or mostly on other input, it is left as it was found.
    pub(crate) fn finish(&self, summary: &Summary, watcher: &mut dyn Watcher) {
        let name = &self.name;
        let is_of_another_job =
            self.earlier.other_settings.is_some() || locked(&self.state).recalled * 2 < self.usable();
        if self.is_worth_keeping() && (summary.engine_failures > 0 || summary.has_only_failed()) {
            watcher.warning(&format!(
                "{name} keeps the work that was done; the same job tries only the rest again"
            ));
        } else if is_of_another_job && self.home == Home::Output {
            if let Some(claim) = locked(&self.state).claim.take() {
                let _ = claim.file().set_len(self.earlier.length);
            }
            watcher.warning(&format!(
                "{name} stays, since it holds work with other settings or on other input; remove it if that is not wanted"
            ));
        } else {
            self.remove();
        }
    }

    /// Says that the output's reader has all that it wants, and so will not be back for the rest.
    pub(crate) fn give_up(&self) {
        if self.home == Home::Cache && self.usable() == 0 {
            self.remove();
        }
    }

    fn remove(&self) {
        if let Some(claim) = locked(&self.state).claim.take() {
            let _ = claim.remove();
        }
    }

    fn append(&self, state: &mut State, frames: &[u8]) -> io::Result<()> {
        let claim = match &mut state.claim {
            Some(claim) => claim,
            none => {
                if self.home == Home::Cache {
                    place::make_room(&self.path)?;
                }
                none.insert(Claim::create(&self.path)?)
            }
        };
        let mut file = claim.file();
        if !state.has_saved {
            let header = if self.earlier.length == 0 { file::header() } else { String::new() };
            file.set_len(self.earlier.length)?;
            file.seek(SeekFrom::End(0))?;
            file.write_all(&[header.into_bytes(), file::pack_settings(&self.recipe.settings)?].concat())?;
        }
        file.seek(SeekFrom::End(0))?;
        file.write_all(frames)?;
        state.has_saved = true;
        if self.recipe.is_precious { file.sync_data() } else { Ok(()) }
    }
}

impl Drop for Journal {
    fn drop(&mut self) {
        if !self.is_worth_keeping() {
            self.remove();
        }
    }
}

impl Key {
    /// Adds the line of a result to those that are to be [saved](Journal::save).
    pub(crate) fn note(self, result: &impl Serialize, lines: &mut Vec<u8>) {
        if let Ok(json) = serde_json::to_string(result) {
            let _ = writeln!(lines, "{:032x} {json}", self.0);
        }
    }

    /// The key and the JSON of a result.
    fn of_line(line: &str) -> Option<(Key, &str)> {
        let (digits, json) = line.split_once(' ')?;
        Some((Key(u128::from_str_radix(digits, 16).ok()?), json))
    }
}
