//! One output of a job under way: where its bytes go, and what must not go there.

use std::fs::{self, File};
use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::Path;

use flate2::write::GzEncoder;
use same_file::Handle;
use tactica_record::{counted, printable, printable_lines};
use tactica_render::Report;

use super::done::Share;
use crate::claim::Draft;
use crate::error::{Result, refuse};
use crate::output::{Target, extension};
use crate::{Format, JobError, Output, Source, Watcher};

/// The most chapters that a Lichess study has.
const STUDY_CHAPTERS: u64 = 64;

enum Stream<'a> {
    Plain(Box<dyn Write + 'a>),
    Zstd(zstd::Encoder<'static, File>),
    Gzip(GzEncoder<File>),
}

/// An output that is open, and what has gone into it.
pub(super) struct Outlet<'a> {
    pub(super) name: String,
    pub(super) format: Format,
    stream: Stream<'a>,
    take_row: Box<dyn FnMut(String, Option<String>) + 'a>,
    is_terminal: bool,
    pub(super) draft: Option<Draft>,
    sources: Vec<Source>,
    pub(super) page: Report,
    /// A diagram waits for the end, in case another comes.
    diagram: Vec<u8>,
    pub(super) items: u64,
}

impl<'a> Outlet<'a> {
    /// Opens an output, which may not be one of the `sources`. A page gets the `title`.
    pub(super) fn open(output: Output<'a>, sources: &[Source], title: &str) -> Result<Outlet<'a>> {
        let mut outlet = Outlet {
            name: "the output".to_owned(),
            format: output.format,
            stream: Stream::Plain(Box::new(io::sink())),
            take_row: Box::new(|_, _| {}),
            is_terminal: false,
            draft: None,
            sources: sources.to_vec(),
            page: Report::new(title),
            diagram: Vec::new(),
            items: 0,
        };
        match output.target {
            Target::Writer(writer) => outlet.stream = Stream::Plain(writer),
            Target::Rows(take) => outlet.take_row = take,
            Target::Stdout => {
                (outlet.name, outlet.is_terminal) =
                    ("standard output".to_owned(), io::stdout().is_terminal());
                outlet.check_apart(Handle::stdout())?;
                outlet.stream = Stream::Plain(Box::new(io::stdout()));
            }
            Target::File(path) => {
                outlet.name = printable(&path.to_string_lossy()).into_owned();
                if path.is_file() {
                    outlet.check_apart(Handle::from_path(&path))?;
                }
                outlet.create(&path).map_err(JobError::writing(&outlet.name))?;
            }
        }
        Ok(outlet)
    }

    /// Refuses an output that is an ordinary file and also a source.
    fn check_apart(&self, output: io::Result<Handle>) -> Result<()> {
        if let Ok(output) = output
            && output.as_file().metadata().is_ok_and(|file| file.is_file())
            && self.sources.iter().any(|source| source.is(&output))
        {
            refuse!("{} is also an input; write to another file", self.name);
        }
        Ok(())
    }

    /// A device or a pipe is written directly.
    fn create(&mut self, path: &Path) -> io::Result<()> {
        let file;
        (file, self.draft) = match fs::metadata(path) {
            Ok(existing) if !existing.is_file() => (File::options().write(true).open(path)?, None),
            _ => Draft::create(path).map(|(file, draft)| (file, Some(draft)))?,
        };
        self.is_terminal = file.is_terminal();
        self.stream = match extension(path).as_str() {
            "zst" => Stream::Zstd(zstd::Encoder::new(file, zstd::DEFAULT_COMPRESSION_LEVEL)?),
            "gz" => Stream::Gzip(GzEncoder::new(file, flate2::Compression::default())),
            _ => Stream::Plain(Box::new(file)),
        };
        Ok(())
    }

    /// Whether all that has been written can be read before it is complete.
    pub(super) fn is_readable(&self) -> bool {
        matches!(self.stream, Stream::Plain(_)) && self.format != Format::Html
    }

    /// Leaves the share empty.
    pub(super) fn take(&mut self, share: &mut Share, watcher: &mut dyn Watcher) -> Result<()> {
        self.items += std::mem::take(&mut share.items);
        self.page.extend(share.entries.drain(..));
        share.rows.drain(..).for_each(|(row, error)| (self.take_row)(row, error));
        let mut written = Ok(());
        match self.format {
            Format::Svg if self.items > 1 => {
                refuse!("--svg draws one line, and there are more; pick one with --id")
            }
            Format::Svg => self.diagram.extend(&share.bytes),
            _ if self.is_terminal => watcher.aside(&mut || written = self.write(&share.bytes)),
            _ => written = self.write(&share.bytes),
        }
        share.bytes.clear();
        written
    }

    /// Writes whole records. It refuses damaged text in a format that may take the place of the user's own file.
    pub(super) fn write(&mut self, bytes: &[u8]) -> Result<()> {
        if (self.format.is_sheet() || self.format == Format::Pgn)
            && let Some(place) = self.sources.iter().find_map(|source| source.undecoded.get())
            && String::from_utf8_lossy(bytes).contains(char::REPLACEMENT_CHARACTER)
        {
            refuse!(
                "{place}: some bytes are not UTF-8, so {} would hold damaged text; name the file's encoding, as in --encoding latin1",
                self.name
            );
        }
        // A terminal gets no control characters. Text is made printable as it is written, and has colours of its own.
        let is_safe = !self.is_terminal || matches!(self.format, Format::Text | Format::Explanation);
        let written = match self.format {
            _ if is_safe => self.stream.send(bytes),
            Format::Jsonl => self.stream.send(escaped(&String::from_utf8_lossy(bytes)).as_bytes()),
            _ => self.stream.send(printable_lines(&String::from_utf8_lossy(bytes)).as_bytes()),
        };
        written.map_err(JobError::writing(&self.name))
    }

    /// Writes what had to wait for the last record, and puts all of it on the disk.
    pub(super) fn complete(&mut self, watcher: &mut dyn Watcher) -> Result<()> {
        if self.format == Format::Html
            && let Some(notice) = self.page.size_notice()
        {
            watcher.warning(&notice);
        }
        match self.format {
            Format::Html if self.is_terminal => self.write(self.page.to_string().as_bytes())?,
            // A page may be of any length, so it is never held whole.
            Format::Html => {
                let mut out = BufWriter::new(self.stream.writer());
                write!(out, "{}", self.page)
                    .and_then(|()| out.flush())
                    .map_err(JobError::writing(&self.name))?
            }
            Format::Pgn if self.items > STUDY_CHAPTERS => watcher.warning(&format!(
                "{} has {}, and a Lichess study takes {STUDY_CHAPTERS}; to import them all, split it",
                self.name,
                counted(self.items, "chapter")
            )),
            _ => self.write(&self.diagram.clone())?,
        }
        let ended = match &mut self.stream {
            Stream::Plain(_) => Ok(()),
            Stream::Zstd(packer) => packer.do_finish(),
            Stream::Gzip(packer) => packer.try_finish(),
        };
        ended.map_err(JobError::writing(&self.name))?;
        match &self.draft {
            Some(draft) => draft.sync().map_err(JobError::writing(&self.name)),
            None => Ok(()),
        }
    }
}

impl Stream<'_> {
    fn writer(&mut self) -> &mut dyn Write {
        match self {
            Stream::Plain(writer) => writer,
            Stream::Zstd(packer) => packer,
            Stream::Gzip(packer) => packer,
        }
    }

    /// A packer is not flushed, so that its bytes do not depend on how the input fell into batches.
    fn send(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.writer().write_all(bytes)?;
        if let Stream::Plain(writer) = self { writer.flush() } else { Ok(()) }
    }
}

/// JSON with an escape, which loses nothing, for each character that is not printable.
fn escaped(json: &str) -> String {
    let mut escaped = String::with_capacity(json.len());
    for (letter, shown) in json.chars().zip(printable_lines(json).chars()) {
        if letter == shown {
            escaped.push(letter);
        } else {
            escaped += &format!("\\u{:04x}", u32::from(letter));
        }
    }
    escaped
}

#[test]
fn json_for_a_terminal_has_escapes_for_its_controls() {
    assert_eq!(escaped("[\"\u{9b}2J\u{7f}é\"]\n"), "[\"\\u009b2J\\u007fé\"]\n");
}
