//! Which journal is a job's own: beside its output, or in the cache under a name that only the same job finds.

use std::fmt::Debug;
use std::hash::{Hash, Hasher};
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{fs, io};

use tactica_record::{counted, printable};
use xxhash_rust::xxh3::Xxh3;

use super::file::BUILD;
use super::{Home, Journal};
use crate::claim::Claim;
use crate::error::{Result, refuse};
use crate::{Job, Source, Unfinished, Watcher};

/// Work that nobody has come back for in a month is not wanted.
const KEPT_FOR: Duration = Duration::from_secs(30 * 24 * 60 * 60);

/// Tactica's folder among the user's caches, such as `~/.cache/tactica`, for [`Job::cache`].
pub fn user_cache() -> Option<PathBuf> {
    Some(dirs::cache_dir()?.join("tactica"))
}

/// What a job's results depend on, other than its input.
#[derive(Hash)]
pub(crate) struct Recipe {
    /// In words that tell a user how to ask for the same again.
    pub(super) settings: String,
    /// Whether a result takes so long that waiting for the disk after each costs nothing.
    pub(super) is_precious: bool,
    /// What decides which results are wanted, and so tells this job's journal from others in the cache.
    wanted: String,
}

impl Job<'_> {
    /// `command` has the flags that matter, other than the engine's. `stories` says whether they are told.
    pub(crate) fn recipe(
        &self,
        command: &str,
        default_nodes: u64,
        stories: bool,
        wanted: impl Debug,
    ) -> Recipe {
        let engine =
            self.engines.as_ref().map(|engines| engines.described(default_nodes)).unwrap_or_default();
        let stories = if stories { ", with stories for a page or --explain" } else { "" };
        Recipe {
            settings: printable(&format!("tactica {command}{engine}{stories}")).into_owned(),
            is_precious: self.engines.is_some(),
            wanted: format!("{:?}", (wanted, &self.read, &self.themes, &self.choice)),
        }
    }
}

impl Journal {
    /// Opens the journal of a job that writes these `files`, and says what becomes of the work in it. It lies beside
    /// the file that has one already, or else the first. `None` if the job can save nothing.
    pub(crate) fn find<'f>(
        job: &Job,
        files: impl Iterator<Item = &'f Path>,
        recipe: Recipe,
        watcher: &mut dyn Watcher,
    ) -> Result<Option<Journal>> {
        let beside: Vec<_> = files.map(|file| file.with_added_extension("resume")).collect();
        // A stream has nothing to be known by, and may never end.
        let has_stream = job.sources.iter().any(Source::is_stream);
        let journal = if let Some(path) = beside.iter().find(|path| path.exists()).or(beside.first()) {
            Journal::open(path.clone(), Home::Output, recipe, job.resume)?
        } else if !has_stream && let Some(cache) = &job.cache {
            let mut hasher = Xxh3::new();
            (BUILD, &recipe).hash(&mut hasher);
            job.sources.iter().for_each(|source| source.identify(&mut hasher));
            match Journal::open(
                cache.join(format!("{:016x}.resume", hasher.finish())),
                Home::Cache,
                recipe,
                job.resume,
            ) {
                // The same job may be running twice, and neither is in the other's way.
                Err(_) if !job.resume => return Ok(None),
                journal => journal?,
            }
        } else if job.resume {
            refuse!("--resume goes on with a file here; name it with -o");
        } else {
            if has_stream {
                watcher.opened(Unfinished::Stream);
            }
            return Ok(None);
        };
        let (name, settings) = (&journal.name, &journal.recipe.settings);
        match (journal.usable(), &journal.earlier.other_settings) {
            (0, Some(other)) if job.resume => refuse!(
                "{name} holds the work of `{other}`, and this is `{settings}`; give the same flags and outputs, or leave out --resume"
            ),
            (0, Some(other)) => watcher.warning(&format!(
                "{name} holds the work of `{other}`, and this is `{settings}`, so it starts from the beginning"
            )),
            (0, None) if job.resume => {
                watcher.warning("no work was saved for this output, so the job starts from the beginning")
            }
            (usable @ 1.., _) if !job.resume => watcher.warning(&format!(
                "{name} holds {} of a job that was stopped; this one goes on with those that fit its input",
                counted(usable as u64, "result")
            )),
            _ => {}
        }
        watcher.opened(Unfinished::Journal(journal.path.clone()));
        Ok(Some(journal))
    }
}

/// Makes the folder for a new journal, and clears it of those that were given up.
pub(super) fn make_room(journal: &Path) -> io::Result<()> {
    let Some(folder) = journal.parent() else { return Ok(()) };
    fs::create_dir_all(folder)?;
    for entry in fs::read_dir(folder)?.flatten() {
        let age = entry.metadata().and_then(|file| file.modified()).ok().and_then(|time| time.elapsed().ok());
        if entry.path().extension() == journal.extension() && age.is_some_and(|age| age > KEPT_FOR) {
            let _ = Claim::open(&entry.path()).and_then(|claim| claim.remove());
        }
    }
    Ok(())
}
