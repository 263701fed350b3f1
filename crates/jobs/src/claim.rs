//! A file that one job has to itself, and the draft of an output, which is one.
//!
//! A draft is no `tempfile::NamedTempFile`: its name is fixed and locked, so that the next job finds what a killed one left.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use same_file::Handle;

/// A lock on a file, which lasts until this is dropped or the process dies.
pub(crate) struct Claim {
    path: PathBuf,
    handle: Handle,
}

impl Claim {
    /// Claims the file that is at `path`. If another job has it, the error is [`ErrorKind::ResourceBusy`].
    pub(crate) fn open(path: &Path) -> io::Result<Claim> {
        Claim::of(File::options().read(true).write(true).open(path)?, path)
    }

    /// Claims a new file. If another job has made one first, the error is [`ErrorKind::ResourceBusy`].
    pub(crate) fn create(path: &Path) -> io::Result<Claim> {
        match File::create_new(path) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => Err(busy()),
            file => Claim::of(file?, path),
        }
    }

    /// Where files cannot be locked, the last job to come has the file, and the others find that it is not theirs.
    fn of(file: File, path: &Path) -> io::Result<Claim> {
        if matches!(file.try_lock(), Err(TryLockError::WouldBlock)) {
            return Err(busy());
        }
        let claim = Claim { path: path.to_owned(), handle: Handle::from_file(file)? };
        // Another job may have renamed or removed the file, and let it go, since it was opened.
        if claim.is_at(path) { Ok(claim) } else { Err(busy()) }
    }

    pub(crate) fn file(&self) -> &File {
        self.handle.as_file()
    }

    fn is_at(&self, path: &Path) -> bool {
        path.is_file() && Handle::from_path(path).is_ok_and(|handle| handle == self.handle)
    }

    /// Removes the file, unless another has taken its place.
    pub(crate) fn remove(&self) -> io::Result<()> {
        if self.is_at(&self.path) { fs::remove_file(&self.path) } else { Ok(()) }
    }
}

fn busy() -> io::Error {
    io::Error::new(
        ErrorKind::ResourceBusy,
        "a job that is still running has it; wait for that, or write to another file",
    )
}

/// `FILE.tactica.part`, which is removed unless it is [published](Draft::publish). Every job gives a file's draft
/// the same name, so that only one can write it at a time.
pub(crate) struct Draft {
    claim: Claim,
    pub(crate) target: PathBuf,
}

impl Draft {
    /// Opens a draft beside the file that `path` leads to, through any link, in place of one that a stopped job left.
    pub(crate) fn create(path: &Path) -> io::Result<(File, Draft)> {
        let existing = fs::metadata(path).ok();
        if existing.is_some() {
            // Renaming would replace a file that may not be written.
            File::options().append(true).open(path)?;
        }
        let (target, path) = paths(path);
        match Claim::open(&path) {
            Err(error) if error.kind() == ErrorKind::NotFound => {}
            abandoned => abandoned?.remove()?,
        }
        let draft = Draft { claim: Claim::create(&path)?, target };
        let file = draft.claim.file().try_clone()?;
        if let Some(existing) = existing {
            file.set_permissions(existing.permissions())?;
        }
        Ok((file, draft))
    }

    pub(crate) fn path(&self) -> &Path {
        &self.claim.path
    }

    /// Whether it is the draft of the file that `path` leads to.
    pub(crate) fn is_for(&self, path: &Path) -> bool {
        self.claim.is_at(&paths(path).1)
    }

    /// Puts all that was written on the disk. Publishing then takes no more room.
    pub(crate) fn sync(&self) -> io::Result<()> {
        self.claim.file().sync_all()
    }

    /// Gives the file its own name, unless another has taken its place.
    pub(crate) fn publish(self) -> io::Result<()> {
        if !self.claim.is_at(self.path()) {
            return Err(io::Error::other("its unfinished part was removed or replaced"));
        }
        fs::rename(self.path(), &self.target)
    }
}

impl Drop for Draft {
    fn drop(&mut self) {
        let _ = self.claim.remove();
    }
}

/// The file that `path` leads to, and its draft. A plain `.part` could be a browser's download.
fn paths(path: &Path) -> (PathBuf, PathBuf) {
    let target = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let draft = target.with_added_extension("tactica.part");
    (target, draft)
}
