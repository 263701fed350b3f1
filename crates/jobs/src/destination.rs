//! Where the bytes of one output go.

use std::fmt::Display;
use std::fs::{self, File};
use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::Path;

use flate2::write::GzEncoder;
use same_file::Handle;
use tactica_record::printable;

use crate::draft::Draft;
use crate::error::{Result, refuse};
use crate::format::Packing;
use crate::guard::Guard;
use crate::output::Target;
use crate::{Format, JobError, Source};

enum Stream<'a> {
    Stdout(io::Stdout),
    Plain(File),
    Zstd(zstd::Encoder<'static, File>),
    Gzip(GzEncoder<File>),
    Writer(Box<dyn Write + 'a>),
    Rows(Box<dyn FnMut(String, Option<String>) + 'a>),
}

/// An output that is open.
pub(crate) struct Destination<'a> {
    pub(crate) name: String,
    stream: Stream<'a>,
    pub(crate) draft: Option<Draft>,
    guard: Guard,
}

impl<'a> Destination<'a> {
    /// Opens a target, which may not be one of the `sources`.
    pub(crate) fn open(target: Target<'a>, format: Format, sources: &[Source]) -> Result<Destination<'a>> {
        let direct = |name: &str, stream| Destination {
            name: name.to_owned(),
            stream,
            draft: None,
            guard: Guard::new(format, sources),
        };
        match target {
            Target::Writer(writer) => Ok(direct("the output", Stream::Writer(writer))),
            Target::Rows(take) => Ok(direct("the output", Stream::Rows(take))),
            Target::Stdout => {
                check_apart("standard output", Handle::stdout().ok(), sources)?;
                Ok(direct("standard output", Stream::Stdout(io::stdout())))
            }
            Target::File(path) => {
                let name = printable(&path.to_string_lossy()).into_owned();
                if path.is_file() {
                    check_apart(&name, Handle::from_path(&path).ok(), sources)?;
                }
                let (stream, draft) = create(&path).map_err(JobError::writing(&name))?;
                Ok(Destination { name, stream, draft, guard: Guard::new(format, sources) })
            }
        }
    }

    pub(crate) fn is_terminal(&self) -> bool {
        match &self.stream {
            Stream::Stdout(stdout) => stdout.is_terminal(),
            Stream::Plain(file) => self.draft.is_none() && file.is_terminal(),
            _ => false,
        }
    }

    /// Whether all that has been written can be read before it is complete.
    pub(crate) fn is_plain(&self) -> bool {
        matches!(self.stream, Stream::Plain(_))
    }

    /// A packer is not flushed, so that its bytes do not depend on how the input fell into batches.
    pub(crate) fn write(&mut self, bytes: &[u8]) -> Result<()> {
        self.guard.check(&self.name, bytes)?;
        let bytes = if self.is_terminal() { self.guard.for_terminal(bytes) } else { bytes.into() };
        self.stream
            .write_all(&bytes)
            .and_then(|()| self.stream.flush())
            .map_err(JobError::writing(&self.name))
    }

    /// Writes a text of any length, without holding all of it.
    pub(crate) fn print(&mut self, text: impl Display) -> Result<()> {
        if self.is_terminal() {
            return self.write(text.to_string().as_bytes());
        }
        let mut buffered = BufWriter::new(&mut self.stream);
        write!(buffered, "{text}").and_then(|()| buffered.flush()).map_err(JobError::writing(&self.name))
    }

    pub(crate) fn hand_over(&mut self, row: String, error: Option<String>) {
        if let Stream::Rows(take) = &mut self.stream {
            take(row, error);
        }
    }

    /// Puts all of it on the disk. What is left is to publish the draft, which takes no more room.
    pub(crate) fn close(self) -> Result<Option<Closed>> {
        let Destination { name, stream, draft, .. } = self;
        let file = match stream {
            Stream::Plain(file) => Ok(file),
            Stream::Zstd(packer) => packer.finish(),
            Stream::Gzip(packer) => packer.finish(),
            _ => return Ok(None),
        };
        let file = file.map_err(JobError::writing(&name))?;
        let Some(draft) = draft else { return Ok(None) };
        file.sync_all().map_err(JobError::writing(&name))?;
        Ok(Some(Closed { name, draft }))
    }
}

/// A complete file under its temporary name.
pub(crate) struct Closed {
    name: String,
    draft: Draft,
}

impl Closed {
    pub(crate) fn publish(self) -> Result<()> {
        self.draft.publish().map_err(JobError::writing(self.name))
    }
}

impl Write for Stream<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        match self {
            Stream::Stdout(stdout) => stdout.write(bytes),
            Stream::Plain(file) => file.write(bytes),
            Stream::Zstd(packer) => packer.write(bytes),
            Stream::Gzip(packer) => packer.write(bytes),
            Stream::Writer(writer) => writer.write(bytes),
            Stream::Rows(_) => Err(io::ErrorKind::Unsupported.into()),
        }
    }

    fn flush(&mut self) -> io::Result<()> {
        match self {
            Stream::Stdout(stdout) => stdout.flush(),
            Stream::Writer(writer) => writer.flush(),
            _ => Ok(()),
        }
    }
}

/// Refuses an output that is an ordinary file and also a source.
fn check_apart(name: &str, output: Option<Handle>, sources: &[Source]) -> Result<()> {
    let output = output.filter(|output| output.as_file().metadata().is_ok_and(|file| file.is_file()));
    if output.is_some_and(|output| sources.iter().any(|source| source.is(&output))) {
        refuse!("{name} is also an input; write to another file");
    }
    Ok(())
}

/// A device or a pipe is written directly.
fn create(path: &Path) -> io::Result<(Stream<'static>, Option<Draft>)> {
    let (file, draft) = match fs::metadata(path) {
        Ok(existing) if !existing.is_file() => (File::options().write(true).open(path)?, None),
        _ => Draft::create(path).map(|(file, draft)| (file, Some(draft)))?,
    };
    let stream = match Packing::of_path(path) {
        Some(Packing::Zstd) => Stream::Zstd(zstd::Encoder::new(file, zstd::DEFAULT_COMPRESSION_LEVEL)?),
        Some(Packing::Gzip) => Stream::Gzip(GzEncoder::new(file, flate2::Compression::default())),
        None => Stream::Plain(file),
    };
    Ok((stream, draft))
}
