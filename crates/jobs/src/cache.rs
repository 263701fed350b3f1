//! The folder in which a job saves its work if it writes to no file.

use std::fs;
use std::hash::{Hash, Hasher};
use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use xxhash_rust::xxh3::Xxh3;

use crate::claim::Claim;
use crate::journal::Recipe;
use crate::{Job, Source};

/// Work that nobody has come back for in a month is not wanted.
const KEPT_FOR: Duration = Duration::from_secs(30 * 24 * 60 * 60);

/// Tactica's folder among the user's caches, such as `~/.cache/tactica`, for [`Job::cache`].
pub fn user_cache() -> Option<PathBuf> {
    Some(dirs::cache_dir()?.join("tactica"))
}

/// The journal of a job, named so that only the same job finds it. A stream has nothing to be known by, and may
/// never end.
pub(crate) fn journal_of(job: &Job, recipe: &Recipe) -> Option<PathBuf> {
    let folder = job.cache.as_ref()?;
    if job.sources.iter().any(Source::is_stream) {
        return None;
    }
    let mut hasher = Xxh3::new();
    (recipe, format!("{:?}", (&job.read, &job.themes, &job.choice))).hash(&mut hasher);
    job.sources.iter().for_each(|source| source.identify(&mut hasher));
    Some(folder.join(format!("{:016x}.resume", hasher.finish())))
}

/// Makes the folder for a new journal, and clears it of those that were given up.
pub(crate) fn make_room(journal: &Path) -> io::Result<()> {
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
