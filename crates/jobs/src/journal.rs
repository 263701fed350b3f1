//! The results of a slow job, saved as they come so that a later run need not work them out again.
//!
//! After its header, the file has a line of settings for each run, and a line for each result: a hash of the
//! settings and of the line or game, then its records. So a result is found again whatever has happened to the
//! rest of the input, and every output is written afresh from records, exactly as it was the first time.

use std::collections::HashMap;
use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Read, Seek, SeekFrom, Write};
use std::path::PathBuf;
use std::sync::{Mutex, MutexGuard, PoisonError};

use tactica_record::{Record, Replayed, printable};
use xxhash_rust::xxh3::Xxh3;

use crate::draft::is_held_elsewhere;
use crate::error::{Result, refuse};
use crate::{Engines, JobError};

const MAGIC: &str = "tactica-resume ";
/// The version of the file's format.
const VERSION: u32 = 1;
const SETTINGS: &str = "settings ";
const KEY_DIGITS: usize = 32;

/// What a job's results depend on, other than its input.
pub(crate) struct Recipe {
    /// In words that tell a user how to ask for the same again.
    settings: String,
    /// Whether a result takes so long that waiting for the disk after each costs nothing.
    is_precious: bool,
}

impl Recipe {
    /// `command` has the flags that matter, other than the engine's. `stories` says whether they are told.
    pub(crate) fn new(command: &str, engines: Option<&Engines>, default_nodes: u64, stories: bool) -> Recipe {
        let engine = engines.map(|engines| engines.described(default_nodes)).unwrap_or_default();
        let stories = if stories { ", with stories for a page or --explain" } else { "" };
        Recipe { settings: format!("{command}{engine}{stories}"), is_precious: engines.is_some() }
    }
}

/// Stands for a line or a game under the settings of this run.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Key([u64; 2]);

pub(crate) struct Journal {
    pub(crate) path: PathBuf,
    settings: String,
    is_precious: bool,
    /// Where the line of each result starts, for those that this run may use.
    index: HashMap<Key, u64>,
    /// How many results earlier runs saved, under any settings.
    pub(crate) earlier: u64,
    state: Mutex<State>,
}

struct State {
    file: File,
    is_worth_keeping: bool,
}

impl Journal {
    /// Opens the journal at `path`, or begins one. Earlier results are never dropped, and used only to `resume`.
    pub(crate) fn open(path: PathBuf, recipe: Recipe, resume: bool) -> Result<Journal> {
        let name = printable(&path.to_string_lossy()).into_owned();
        let opened = File::options().read(true).write(true).create(true).truncate(false).open(&path);
        let file = opened.map_err(JobError::writing(&name))?;
        if is_held_elsewhere(&file) {
            refuse!("{name} is in use by a job that is still running; wait for it, or write to another file");
        }
        let header = format!("{MAGIC}{VERSION}\n");
        let has_header = has_header(&file, &header, &name)?;
        let settings = format!("tactica {} {}", env!("CARGO_PKG_VERSION"), printable(&recipe.settings));
        let found = if has_header { scan(&file, &settings, resume) } else { Ok(Found::default()) };
        let found = found.map_err(|cause| JobError::System { action: format!("read {name}"), cause })?;
        if let Some(other) = found.other_settings.filter(|_| resume && found.index.is_empty()) {
            refuse!(
                "{name} holds the work of `{other}`, and this is `{settings}`; give the same flags and outputs, or leave out --resume"
            );
        }
        // What follows the last whole line was cut off when a job stopped.
        file.set_len(found.length).map_err(JobError::writing(&name))?;
        let opening = format!("{}{SETTINGS}{settings}\n", if has_header { "" } else { &header });
        let state = Mutex::new(State { file, is_worth_keeping: found.results > 0 });
        let (index, earlier) = (found.index, found.results);
        let journal = Journal { path, settings, is_precious: recipe.is_precious, index, earlier, state };
        journal.append(&mut journal.state().file, opening.as_bytes())?;
        Ok(journal)
    }

    /// The key of a line or a game, given as any text that tells it from all others.
    pub(crate) fn key(&self, content: &str) -> Key {
        let mut hasher = Xxh3::new();
        [&self.settings, "\n", content].iter().for_each(|part| hasher.update(part.as_bytes()));
        Key::of(hasher.digest128())
    }

    /// An earlier run's result. One that is damaged is as good as none, and is worked out again.
    pub(crate) fn recall(&self, key: Key) -> Option<Vec<Replayed>> {
        let records: Vec<Record> = serde_json::from_str(&self.recall_json(key)?).ok()?;
        records.into_iter().map(|record| record.replay().ok()).collect()
    }

    /// An earlier run's result, as it was [noted](Journal::note_json).
    pub(crate) fn recall_json(&self, key: Key) -> Option<String> {
        let (start, mut line) = (*self.index.get(&key)?, String::new());
        {
            let file = &mut self.state().file;
            file.seek(SeekFrom::Start(start)).ok()?;
            BufReader::new(file).read_line(&mut line).ok()?;
        }
        line.get(KEY_DIGITS..).map(str::to_owned)
    }

    /// Adds the line of a result to those that are to be [saved](Journal::save).
    pub(crate) fn note(key: Key, records: &[Replayed], lines: &mut Vec<u8>) {
        let records: Vec<&Record> = records.iter().map(|record| &**record).collect();
        Journal::note_json(key, serde_json::to_string(&records), lines);
    }

    /// As [`note`](Journal::note), for a result of any kind.
    pub(crate) fn note_json(Key([high, low]): Key, json: serde_json::Result<String>, lines: &mut Vec<u8>) {
        if let Ok(json) = json {
            let _ = writeln!(lines, "{high:016x}{low:016x} {json}");
        }
    }

    pub(crate) fn save(&self, lines: &[u8]) -> Result<()> {
        if lines.is_empty() {
            return Ok(());
        }
        let mut state = self.state();
        state.is_worth_keeping = true;
        self.append(&mut state.file, lines)
    }

    /// Whether it holds any result.
    pub(crate) fn is_worth_keeping(&self) -> bool {
        self.state().is_worth_keeping
    }

    /// Says that the job has ended, and needs it no more.
    pub(crate) fn discard(self) {
        self.state().is_worth_keeping = false;
    }

    fn append(&self, file: &mut File, lines: &[u8]) -> Result<()> {
        let written = file.seek(SeekFrom::End(0)).and_then(|_| file.write_all(lines));
        let synced = written.and_then(|()| if self.is_precious { file.sync_data() } else { Ok(()) });
        synced.map_err(JobError::writing(printable(&self.path.to_string_lossy())))
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Drop for Journal {
    fn drop(&mut self) {
        if !self.is_worth_keeping() {
            let _ = fs::remove_file(&self.path);
        }
    }
}

impl Key {
    fn of(hash: u128) -> Key {
        Key([(hash >> 64) as u64, hash as u64])
    }
}

/// Whether the file has a whole header. It is refused unless it has ours, or a beginning of ours.
fn has_header(file: &File, header: &str, name: &str) -> Result<bool> {
    let mut start = Vec::new();
    let read = file.take(header.len() as u64).read_to_end(&mut start);
    read.map_err(|cause| JobError::System { action: format!("read {name}"), cause })?;
    match header.as_bytes().starts_with(&start) {
        true => Ok(start.len() == header.len()),
        false if start.starts_with(MAGIC.as_bytes()) => {
            refuse!(
                "{name} is not in version {VERSION} of its format; resume with the Tactica that wrote it, or remove it"
            )
        }
        false => refuse!(
            "{name} is in the way of the file that saves this job's work; move it, or write to another file"
        ),
    }
}

/// What earlier runs have left.
#[derive(Default)]
struct Found {
    index: HashMap<Key, u64>,
    results: u64,
    /// The last settings other than ours that have a result.
    other_settings: Option<String>,
    /// How many bytes its whole lines have.
    length: u64,
}

/// Reads on from the header.
fn scan(mut file: &File, settings: &str, is_indexed: bool) -> io::Result<Found> {
    let mut found = Found { length: file.stream_position()?, ..Found::default() };
    let (mut reader, mut line, mut current) = (BufReader::new(file), Vec::new(), String::new());
    while reader.read_until(b'\n', &mut line)? > 0 && line.ends_with(b"\n") {
        let digits = line.get(..KEY_DIGITS).and_then(|digits| str::from_utf8(digits).ok());
        if let Some(text) = line.strip_prefix(SETTINGS.as_bytes()) {
            current = printable(&String::from_utf8_lossy(&text[..text.len() - 1])).into_owned();
        } else if let Some(hash) = digits.and_then(|digits| u128::from_str_radix(digits, 16).ok()) {
            found.results += 1;
            if current != settings {
                found.other_settings = Some(current.clone());
            } else if is_indexed {
                found.index.insert(Key::of(hash), found.length);
            }
        }
        found.length += line.len() as u64;
        line.clear();
    }
    Ok(found)
}
