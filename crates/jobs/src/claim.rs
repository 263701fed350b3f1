//! A file that one job has to itself.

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

    pub(crate) fn path(&self) -> &Path {
        &self.path
    }

    pub(crate) fn file(&self) -> &File {
        self.handle.as_file()
    }

    pub(crate) fn is_at(&self, path: &Path) -> bool {
        path.is_file() && Handle::from_path(path).is_ok_and(|handle| handle == self.handle)
    }

    /// Renames the file, unless another has taken its place.
    pub(crate) fn rename(&self, to: &Path) -> io::Result<()> {
        if !self.is_at(&self.path) {
            return Err(io::Error::other("its unfinished part was removed or replaced"));
        }
        fs::rename(&self.path, to)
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
