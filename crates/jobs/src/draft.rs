//! A file under a temporary name, which is given its own only when it is complete.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::process;

/// `FILE.<number>.part`, which is removed unless it is [published](Draft::publish).
pub(crate) struct Draft {
    pub(crate) path: PathBuf,
    pub(crate) target: PathBuf,
}

impl Draft {
    /// Opens a draft beside the file that `path` leads to, through any link. The draft is locked while it is open.
    pub(crate) fn create(path: &Path) -> io::Result<(File, Draft)> {
        let existing = fs::metadata(path).ok();
        if existing.is_some() {
            // Renaming would replace a file that may not be written.
            File::options().append(true).open(path)?;
        }
        let target = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
        let path = target.with_added_extension(format!("{}.part", process::id()));
        // A process that was killed may have had our number.
        remove_if_abandoned(&path);
        let file = File::create_new(&path).map_err(|error| match error.kind() {
            ErrorKind::AlreadyExists => io::Error::other("it is named more than once"),
            _ => error,
        })?;
        let draft = Draft { path, target };
        is_held_elsewhere(&file);
        existing.map_or(Ok(()), |existing| file.set_permissions(existing.permissions()))?;
        Ok((file, draft))
    }

    /// Removes the drafts of the same file that stopped jobs have left.
    pub(crate) fn remove_abandoned(&self) {
        let name = self.target.file_name().unwrap_or_default().to_string_lossy();
        let is_draft = |other: &str| {
            let number =
                other.strip_prefix(&*name).and_then(|rest| rest.strip_prefix('.')?.strip_suffix(".part"));
            number.is_some_and(|number| number.parse::<u32>().is_ok_and(|number| number != process::id()))
        };
        let folder = self.target.parent().filter(|folder| *folder != "").unwrap_or(Path::new("."));
        let entries = fs::read_dir(folder).into_iter().flatten().flatten();
        let drafts = entries.filter(|entry| is_draft(&entry.file_name().to_string_lossy()));
        drafts.for_each(|entry| remove_if_abandoned(&entry.path()));
    }

    pub(crate) fn publish(self) -> io::Result<()> {
        fs::rename(&self.path, &self.target)
    }
}

impl Drop for Draft {
    fn drop(&mut self) {
        let _ = fs::remove_file(&self.path);
    }
}

/// Locks a file until it is closed, unless another job has. Where files cannot be locked, none has.
pub(crate) fn is_held_elsewhere(file: &File) -> bool {
    matches!(file.try_lock(), Err(TryLockError::WouldBlock))
}

/// One that cannot be removed stays, and does no harm.
fn remove_if_abandoned(path: &Path) {
    if path.is_file() && File::open(path).is_ok_and(|file| !is_held_elsewhere(&file)) {
        let _ = fs::remove_file(path);
    }
}
