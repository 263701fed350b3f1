//! One thing for a job to read.

use std::fs::{self, File};
use std::hash::{Hash, Hasher};
use std::io::{self, Cursor, Read, Seek, Write};
use std::path::PathBuf;
use std::sync::{Arc, Mutex, OnceLock};

use same_file::Handle;
use tactica_formats::{Input, InputFormat, ReadOptions};
use tactica_record::printable;

use crate::order::locked;

/// One thing for a job to read, plain or packed.
#[derive(Clone)]
pub struct Source {
    origin: Origin,
    /// What has been read of a stream that is wanted twice.
    spool: Option<Arc<Mutex<Spool>>>,
    /// The first place with bytes that are not UTF-8, once it has been read.
    pub(crate) undecoded: Arc<OnceLock<String>>,
}

#[derive(Clone)]
enum Origin {
    File(PathBuf),
    Stdin,
    Bytes(String, Arc<[u8]>),
    /// So many lines, as JSON Lines.
    Lines(usize, Arc<[u8]>),
}

impl Source {
    /// A file, or a named pipe.
    pub fn file(path: impl Into<PathBuf>) -> Source {
        Source::new(Origin::File(path.into()))
    }

    /// Standard input.
    pub fn stdin() -> Source {
        Source::new(Origin::Stdin)
    }

    /// Bytes in memory. `name` stands for them in ids and messages, and its extension tells the format.
    pub fn bytes(name: impl Into<String>, bytes: impl Into<Arc<[u8]>>) -> Source {
        Source::new(Origin::Bytes(name.into(), bytes.into()))
    }

    /// Lines that come from no file. Each is an id, a FEN, moves in any notation, and the solver's advantage in
    /// centipawns if that is known.
    pub fn lines(lines: &[(String, String, String, Option<i32>)]) -> Source {
        let mut json = Vec::new();
        for (id, fen, moves, cp) in lines {
            let _ = writeln!(json, "{}", serde_json::json!({"id": id, "fen": fen, "moves": moves, "cp": cp}));
        }
        Source::new(Origin::Lines(lines.len(), json.into()))
    }

    fn new(origin: Origin) -> Source {
        Source { origin, spool: None, undecoded: Arc::default() }
    }

    /// How many [lines](Source::lines) it was given, if that is what it is.
    pub(crate) fn given_lines(&self) -> Option<usize> {
        if let Origin::Lines(count, _) = self.origin { Some(count) } else { None }
    }

    pub(crate) fn name(&self) -> String {
        match &self.origin {
            Origin::File(path) => path.display().to_string(),
            Origin::Stdin => "stdin".to_owned(),
            Origin::Bytes(name, _) => name.clone(),
            Origin::Lines(..) => String::new(),
        }
    }

    /// Its name without its folders, if it has one.
    fn file_name(&self) -> Option<String> {
        match &self.origin {
            Origin::File(path) => Some(path.file_name()?.to_string_lossy().into_owned()),
            Origin::Stdin | Origin::Lines(..) => None,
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
            Origin::Bytes(_, bytes) | Origin::Lines(_, bytes) => Some(bytes.len() as u64),
        }
    }

    /// Whether what is read from it is gone.
    pub(crate) fn is_stream(&self) -> bool {
        match &self.origin {
            Origin::File(path) => path.exists() && !path.is_file(),
            Origin::Stdin => true,
            Origin::Bytes(..) | Origin::Lines(..) => false,
        }
    }

    /// Feeds `hasher` with what tells it from other sources, whichever folder a job is started in.
    pub(crate) fn identify(&self, hasher: &mut impl Hasher) {
        match &self.origin {
            Origin::File(path) => fs::canonicalize(path).ok().hash(hasher),
            Origin::Stdin => {}
            Origin::Bytes(_, bytes) | Origin::Lines(_, bytes) => bytes.hash(hasher),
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
            let spool =
                Spool { stream: None, copy: tempfile::tempfile()?, is_last_reading: false, fault: None };
            self.spool = Some(Arc::new(Mutex::new(spool)));
        }
        Ok(())
    }

    /// Says that it will be opened only once more, so that no more of it need be kept.
    pub(crate) fn stop_keeping(&self) {
        if let Some(spool) = &self.spool {
            locked(spool).is_last_reading = true;
        }
    }

    /// The error is a message that names the source.
    pub(crate) fn open(&self, options: &ReadOptions) -> Result<Input<'static>, String> {
        let name = self.name();
        let reader = self.reader().map_err(|cause| format!("{}: {cause}", printable(&name)))?;
        let mut options = options.clone();
        if self.given_lines().is_some() {
            (options.format, options.encoding) = (Some(InputFormat::Jsonl), None);
            options.setup_move.get_or_insert(false);
        }
        Input::from_reader(&name, reader, &options).map_err(|error| error.to_string())
    }

    fn reader(&self) -> io::Result<Reader> {
        let Some(shared) = &self.spool else { return self.origin.reader() };
        let mut spool = locked(shared);
        if spool.stream.is_none() {
            spool.stream = Some(self.origin.reader()?);
        }
        spool.copy.rewind()?;
        Ok(Box::new(Rereader(Arc::clone(shared))))
    }
}

type Reader = Box<dyn Read + Send>;

impl Origin {
    fn reader(&self) -> io::Result<Reader> {
        Ok(match self {
            Origin::File(path) => Box::new(File::open(path)?),
            Origin::Stdin => Box::new(io::stdin()),
            Origin::Bytes(_, bytes) | Origin::Lines(_, bytes) => Box::new(Cursor::new(Arc::clone(bytes))),
        })
    }
}

struct Spool {
    stream: Option<Reader>,
    copy: File,
    is_last_reading: bool,
    /// Why the copy has a gap. It must not be read as if it were whole, so the stream ends with it.
    fault: Option<String>,
}

/// Reads the copy to its end, and then the stream.
struct Rereader(Arc<Mutex<Spool>>);

impl Read for Rereader {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let spool = &mut *locked(&self.0);
        let copied = spool.copy.read(buffer)?;
        let (0, Some(stream)) = (copied, &mut spool.stream) else { return Ok(copied) };
        if let Some(cause) = &spool.fault {
            return Err(io::Error::other(format!("its temporary copy cannot be written: {cause}")));
        }
        let length = stream.read(buffer)?;
        if !spool.is_last_reading {
            spool
                .copy
                .write_all(&buffer[..length])
                .inspect_err(|cause| spool.fault = Some(cause.to_string()))?;
        }
        Ok(length)
    }
}

/// How many files the title names.
const NAMED_FILES: usize = 3;

/// The title of a page, from the names of the files.
pub(crate) fn title(sources: &[Source]) -> String {
    let names: Vec<_> = sources.iter().filter_map(Source::file_name).collect();
    match names.len() {
        0 => "Tactics".to_owned(),
        1..=NAMED_FILES => names.join(", "),
        count => format!("{} and {} more files", names[0], count - 1),
    }
}
