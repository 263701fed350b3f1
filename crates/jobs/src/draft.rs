//! A file under a temporary name, which is given its own only when it is complete.

use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use crate::claim::Claim;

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
        existing.map_or(Ok(()), |existing| file.set_permissions(existing.permissions()))?;
        Ok((file, draft))
    }

    pub(crate) fn path(&self) -> &Path {
        self.claim.path()
    }

    /// Whether it is the draft of the file that `path` leads to.
    pub(crate) fn is_for(&self, path: &Path) -> bool {
        self.claim.is_at(&paths(path).1)
    }

    pub(crate) fn publish(self) -> io::Result<()> {
        self.claim.rename(&self.target)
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
