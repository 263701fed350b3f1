//! One thing for a job to read.

use std::fs::{self, File};
use std::hash::{Hash, Hasher};
use std::io::{self, Cursor, Read, Seek, SeekFrom, Write};
use std::path::PathBuf;
use std::sync::{Arc, Mutex};

use same_file::Handle;
use tactica_formats::{Input, ReadOptions};
use tactica_record::printable;

use crate::guard::Undecoded;
use crate::order::locked;

/// One thing for a job to read, plain or packed.
#[derive(Clone)]
pub struct Source {
    origin: Origin,
    /// What has been read of a stream that is wanted twice.
    spool: Option<Arc<Mutex<Spool>>>,
    pub(crate) undecoded: Undecoded,
}

#[derive(Clone)]
enum Origin {
    File(PathBuf),
    Stdin,
    Bytes(String, Arc<[u8]>),
}

impl Source {
    /// A file, or a named pipe.
    pub fn file(path: impl Into<PathBuf>) -> Source {
        Source { origin: Origin::File(path.into()), spool: None, undecoded: Undecoded::default() }
    }

    /// Standard input.
    pub fn stdin() -> Source {
        Source { origin: Origin::Stdin, spool: None, undecoded: Undecoded::default() }
    }

    /// Bytes in memory. `name` stands for them in ids and messages, and its extension tells the format.
    pub fn bytes(name: impl Into<String>, bytes: impl Into<Arc<[u8]>>) -> Source {
        Source {
            origin: Origin::Bytes(name.into(), bytes.into()),
            spool: None,
            undecoded: Undecoded::default(),
        }
    }

    pub(crate) fn name(&self) -> String {
        match &self.origin {
            Origin::File(path) => path.display().to_string(),
            Origin::Stdin => "stdin".to_owned(),
            Origin::Bytes(name, _) => name.clone(),
        }
    }

    /// Its name without its folders, unless it is standard input.
    pub(crate) fn title(&self) -> Option<String> {
        match &self.origin {
            Origin::File(path) => Some(path.file_name()?.to_string_lossy().into_owned()),
            Origin::Stdin => None,
            Origin::Bytes(name, _) => Some(name.clone()),
        }
    }

    /// `None` for a stream, and for a file that is not there.
    pub(crate) fn size(&self) -> Option<u64> {
        match &self.origin {
            Origin::File(path) => {
                fs::metadata(path).ok().filter(fs::Metadata::is_file).map(|file| file.len())
            }
            Origin::Stdin => None,
            Origin::Bytes(_, bytes) => Some(bytes.len() as u64),
        }
    }

    /// Whether what is read from it is gone.
    pub(crate) fn is_stream(&self) -> bool {
        match &self.origin {
            Origin::File(path) => path.exists() && !path.is_file(),
            Origin::Stdin => true,
            Origin::Bytes(..) => false,
        }
    }

    /// Feeds `hasher` with what tells it from other sources, whichever folder a job is started in.
    pub(crate) fn identify(&self, hasher: &mut impl Hasher) {
        match &self.origin {
            Origin::File(path) => fs::canonicalize(path).ok().hash(hasher),
            Origin::Stdin => {}
            Origin::Bytes(_, bytes) => bytes.hash(hasher),
        }
    }

    /// Whether it is the file `output`, by whatever name or redirection.
    pub(crate) fn is(&self, output: &Handle) -> bool {
        let handle = match &self.origin {
            // Opening a named pipe would wait for its other end.
            Origin::File(path) if path.is_file() => Handle::from_path(path),
            Origin::Stdin => Handle::stdin(),
            _ => return false,
        };
        handle.is_ok_and(|handle| handle == *output)
    }

    /// Lets a stream be opened again, by keeping what is read of it in a temporary file.
    pub(crate) fn keep_for_rereading(&mut self) -> io::Result<()> {
        if let Some(spool) = &self.spool {
            locked(spool).is_last_reading = false;
        } else if self.is_stream() {
            let spool = Spool { stream: None, copy: tempfile::tempfile()?, is_last_reading: false };
            self.spool = Some(Arc::new(Mutex::new(spool)));
        }
        Ok(())
    }

    /// Says that it will be opened only once more, so that no more of it need be kept.
    pub(crate) fn stop_keeping(&self) {
        self.spool.iter().for_each(|spool| locked(spool).is_last_reading = true);
    }

    /// The error is a message that names the source.
    pub(crate) fn open(&self, options: &ReadOptions) -> Result<Input<'static>, String> {
        let name = self.name();
        let reader = self.reader().map_err(|cause| format!("{}: {cause}", printable(&name)))?;
        Input::from_reader(&name, reader, options).map_err(|error| error.to_string())
    }

    fn reader(&self) -> io::Result<Reader> {
        let Some(shared) = &self.spool else { return self.origin.reader() };
        let mut spool = locked(shared);
        if spool.stream.is_none() {
            spool.stream = Some(self.origin.reader()?);
        }
        spool.copy.seek(SeekFrom::Start(0))?;
        Ok(Box::new(Rereader(Arc::clone(shared))))
    }
}

type Reader = Box<dyn Read + Send>;

impl Origin {
    fn reader(&self) -> io::Result<Reader> {
        Ok(match self {
            Origin::File(path) => Box::new(File::open(path)?),
            Origin::Stdin => Box::new(io::stdin()),
            Origin::Bytes(_, bytes) => Box::new(Cursor::new(Arc::clone(bytes))),
        })
    }
}

struct Spool {
    stream: Option<Reader>,
    copy: File,
    is_last_reading: bool,
}

/// Reads the copy to its end, and then the stream.
struct Rereader(Arc<Mutex<Spool>>);

impl Read for Rereader {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let spool = &mut *locked(&self.0);
        match (spool.copy.read(buffer)?, &mut spool.stream) {
            (0, Some(stream)) => {
                let length = stream.read(buffer)?;
                // A copy with a gap must not be read as if it were whole, so the stream ends with it.
                let kept =
                    if spool.is_last_reading { Ok(()) } else { spool.copy.write_all(&buffer[..length]) };
                if let Err(cause) = &kept {
                    spool.stream =
                        Some(Box::new(Broken(format!("its temporary copy cannot be written: {cause}"))));
                }
                kept.map(|()| length)
            }
            (length, _) => Ok(length),
        }
    }
}

struct Broken(String);

impl Read for Broken {
    fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
        Err(io::Error::other(self.0.clone()))
    }
}
