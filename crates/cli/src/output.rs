//! Where the output goes: standard output, or a file that appears only when it is complete.

use std::fs::{self, File};
use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::process;
use std::sync::{Mutex, PoisonError};

use anstream::{AutoStream, ColorChoice};
use anyhow::{Context, Result, bail};
use flate2::write::GzEncoder;
use same_file::Handle;
use tactica_formats::{OutputFormat, Writer};

use crate::args::{OutputArgs, To};
use crate::console;
use crate::inputs::is_stdin;

/// The exit status of a program that Ctrl-C has stopped.
const INTERRUPTED: i32 = 130;

/// Writes text to standard output, without its colour unless that is a terminal that wants it.
pub fn print(text: &str) -> Result<()> {
    let mut stdout = anstream::stdout().lock();
    stdout.write_all(text.as_bytes()).and_then(|()| stdout.flush()).context("cannot write to standard output")
}

/// The file that a flag names. `-` is standard output, and so is its device, whose file must not be replaced.
pub fn file(path: &Path) -> Option<&Path> {
    (path != "-" && path != "/dev/stdout").then_some(path)
}

fn extension(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_ascii_lowercase()
}

impl OutputArgs {
    pub fn file(&self) -> Option<&Path> {
        self.output.as_deref().and_then(file)
    }

    pub fn format(&self) -> To {
        let by_extension = |path: &Path| {
            let is_packed = matches!(extension(path).as_str(), "zst" | "gz");
            match extension(&if is_packed { path.with_extension("") } else { path.to_owned() }).as_str() {
                "jsonl" | "ndjson" | "json" => To::Jsonl,
                "csv" | "tsv" => To::Csv,
                "pgn" => To::Pgn,
                "html" | "htm" => To::Html,
                _ => To::Text,
            }
        };
        self.to.or(self.file().map(by_extension)).unwrap_or(To::Text)
    }

    /// `None` for HTML, which is not written record by record.
    pub fn writer(&self) -> Option<Writer> {
        let format = match self.format() {
            To::Text => OutputFormat::Text,
            To::Jsonl => OutputFormat::Jsonl,
            To::Csv => OutputFormat::Csv,
            To::Pgn => OutputFormat::Pgn,
            To::Html => return None,
        };
        Some(Writer::new(format).explain(self.explain).colour(self.wants_colour()))
    }

    pub fn wants_colour(&self) -> bool {
        self.file().is_none() && AutoStream::choice(&io::stdout()) != ColorChoice::Never
    }
}

/// What Ctrl-C does to a file that is not complete.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Unfinished {
    Remove,
    /// It holds hours of an engine's work, and stays under its temporary name.
    Keep,
}

enum Stream {
    Stdout(io::Stdout),
    Plain(File),
    Zstd(zstd::Encoder<'static, File>),
    Gzip(GzEncoder<File>),
}

/// A file under a temporary name, which is removed unless it is given its own.
struct Draft {
    path: PathBuf,
    target: PathBuf,
}

impl Drop for Draft {
    fn drop(&mut self) {
        let _ = fs::remove_file(&self.path);
    }
}

pub struct Output {
    name: String,
    stream: Stream,
    draft: Option<Draft>,
}

impl Output {
    /// Opens `file`, or standard output. Neither may be one of the `inputs`.
    pub fn open(file: Option<&Path>, inputs: &[PathBuf], unfinished: Unfinished) -> Result<Output> {
        let name = file.map_or("standard output".to_owned(), |path| path.display().to_string());
        if is_input(file, inputs) {
            bail!("{name} is also an input; write to another file");
        }
        let Some(path) = file else {
            return Ok(Output { name, stream: Stream::Stdout(io::stdout()), draft: None });
        };
        let (file, draft) = create(path).with_context(|| format!("cannot write to {name}"))?;
        if let Some(draft) = &draft {
            on_interrupt(draft.path.clone(), unfinished);
        }
        let stream = match extension(path).as_str() {
            "zst" => Stream::Zstd(zstd::Encoder::new(file, zstd::DEFAULT_COMPRESSION_LEVEL)?),
            "gz" => Stream::Gzip(GzEncoder::new(file, flate2::Compression::default())),
            _ => Stream::Plain(file),
        };
        Ok(Output { name, stream, draft })
    }

    pub fn is_terminal(&self) -> bool {
        matches!(&self.stream, Stream::Stdout(stdout) if stdout.is_terminal())
    }

    pub fn write(&mut self, bytes: &[u8]) -> Result<()> {
        let written = match &mut self.stream {
            Stream::Stdout(stdout) => stdout.write_all(bytes).and_then(|()| stdout.flush()),
            Stream::Plain(file) => file.write_all(bytes),
            Stream::Zstd(packer) => packer.write_all(bytes).and_then(|()| packer.flush()),
            Stream::Gzip(packer) => packer.write_all(bytes).and_then(|()| packer.flush()),
        };
        written.with_context(|| format!("cannot write to {}", self.name))
    }

    pub fn finish(self) -> Result<()> {
        let Output { name, stream, draft } = self;
        let file = match stream {
            Stream::Stdout(_) => return Ok(()),
            Stream::Plain(file) => Ok(file),
            Stream::Zstd(packer) => packer.finish(),
            Stream::Gzip(packer) => packer.finish(),
        };
        let rename = |file: File| match &draft {
            Some(draft) => file.sync_all().and_then(|()| fs::rename(&draft.path, &draft.target)),
            None => Ok(()),
        };
        file.and_then(rename).with_context(|| format!("cannot write to {name}"))
    }
}

/// Whether the output is an ordinary file that is also an input, by whatever name or redirection.
fn is_input(output: Option<&Path>, inputs: &[PathBuf]) -> bool {
    // Opening a named pipe would wait for its other end.
    let by_path = |path: &Path| path.is_file().then(|| Handle::from_path(path).ok()).flatten();
    let output = output.map_or_else(|| Handle::stdout().ok(), by_path);
    output.filter(|output| output.as_file().metadata().is_ok_and(|file| file.is_file())).is_some_and(
        |output| {
            let mut inputs = inputs
                .iter()
                .filter_map(|path| if is_stdin(path) { Handle::stdin().ok() } else { by_path(path) });
            inputs.any(|input| input == output)
        },
    )
}

/// A device or a pipe is written directly. A file is drafted beside the one that any link leads to.
fn create(path: &Path) -> io::Result<(File, Option<Draft>)> {
    let existing = fs::metadata(path).ok();
    if existing.as_ref().is_some_and(|existing| !existing.is_file()) {
        return Ok((File::options().write(true).open(path)?, None));
    }
    if existing.is_some() {
        // Renaming would replace a file that may not be written.
        File::options().append(true).open(path)?;
    }
    let target = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let path = target.with_added_extension(format!("{}.part", process::id()));
    let (file, draft) = (File::create_new(&path)?, Draft { path, target });
    if let Some(existing) = existing {
        file.set_permissions(existing.permissions())?;
    }
    Ok((file, Some(draft)))
}

fn on_interrupt(draft: PathBuf, unfinished: Unfinished) {
    static DRAFTS: Mutex<Vec<(PathBuf, Unfinished)>> = Mutex::new(Vec::new());
    let drafts = || DRAFTS.lock().unwrap_or_else(PoisonError::into_inner);
    drafts().push((draft, unfinished));
    // Only the first handler can be set. With none a draft stays behind, and nothing worse.
    let _ = ctrlc::set_handler(move || {
        for (draft, unfinished) in drafts().iter() {
            match unfinished {
                Unfinished::Remove => drop(fs::remove_file(draft)),
                Unfinished::Keep => {
                    console::say(&format!("\nThe games finished so far are in {}\n", draft.display()))
                }
            }
        }
        process::exit(INTERRUPTED);
    });
}
