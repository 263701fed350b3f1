//! The bytes of a journal.
//!
//! A line of text names the build that wrote it. Frames of Zstandard follow, each with a checksum and some whole lines:
//! the settings of a run, or a result's key and its JSON.

use std::collections::HashMap;
use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Seek, SeekFrom};

use tactica_record::printable;

use super::Key;

/// The version, and a hash of the sources.
pub(super) const BUILD: &str = env!("TACTICA_BUILD");

const MAGIC: &str = "tactica-resume ";
const SETTINGS: &str = "settings ";

/// Enough lines to pack well, and few enough to unpack for the sake of one.
const FRAME_BYTES: usize = 64 << 10;

pub(super) fn header() -> String {
    format!("{MAGIC}{BUILD}\n")
}

/// The frame with which each run begins.
pub(super) fn pack_settings(settings: &str) -> io::Result<Vec<u8>> {
    pack(format!("{SETTINGS}{settings}\n").as_bytes())
}

pub(super) fn pack(mut lines: &[u8]) -> io::Result<Vec<u8>> {
    let mut packer = zstd::bulk::Compressor::new(1)?;
    packer.include_checksum(true)?;
    let mut frames = Vec::new();
    while !lines.is_empty() {
        let line_end = lines.iter().skip(FRAME_BYTES).position(|&byte| byte == b'\n');
        let (frame, rest) = lines.split_at(line_end.map_or(lines.len(), |end| FRAME_BYTES + end + 1));
        frames.extend(packer.compress(frame)?);
        lines = rest;
    }
    Ok(frames)
}

/// The lines of the frame that starts at `start`.
pub(super) fn unpack_at(mut file: &File, start: u64) -> io::Result<String> {
    file.seek(SeekFrom::Start(start))?;
    unpack(&mut BufReader::new(file))
}

fn unpack(reader: &mut impl BufRead) -> io::Result<String> {
    io::read_to_string(zstd::Decoder::with_buffer(reader)?.single_frame())
}

/// What earlier runs of this build have left.
#[derive(Default)]
pub(super) struct Earlier {
    /// Where the frame of each result starts, for those with the settings of this run.
    pub(super) index: HashMap<Key, u64>,
    /// The last other settings that have a result.
    pub(super) other_settings: Option<String>,
    /// How many bytes are sound. Any that follow were cut off when a job stopped, or are damaged.
    pub(super) length: u64,
}

/// The inner error says why a file that is where a journal belongs cannot serve as one.
pub(super) fn read(file: &File, settings: &str) -> io::Result<Result<Earlier, &'static str>> {
    let (mut reader, header, mut start) = (BufReader::new(file), header(), Vec::new());
    reader.by_ref().take(header.len() as u64).read_to_end(&mut start)?;
    Ok(if start == header.as_bytes() {
        Ok(scan(reader, settings)?)
    } else if header.as_bytes().starts_with(&start) {
        Ok(Earlier::default())
    } else if start.starts_with(MAGIC.as_bytes()) {
        Err(
            "holds the work of another build of Tactica, whose labels may differ; finish the job with that build, or remove the file to start afresh",
        )
    } else {
        Err("is in the way of the file that saves this job's work; move it, or write to another file")
    })
}

fn scan(mut reader: BufReader<&File>, settings: &str) -> io::Result<Earlier> {
    let (mut earlier, mut current) = (Earlier::default(), String::new());
    loop {
        earlier.length = reader.stream_position()?;
        if reader.fill_buf()?.is_empty() {
            return Ok(earlier);
        }
        let lines = match unpack(&mut reader) {
            Ok(lines) => lines,
            // A disk that fails to read may not fail again, so that is no reason to cut the file short.
            Err(error) if error.raw_os_error().is_some() => return Err(error),
            Err(_) => return Ok(earlier),
        };
        if let Some(line) = lines.strip_prefix(SETTINGS) {
            current = printable(line.strip_suffix('\n').unwrap_or(line)).into_owned();
        } else if current == settings {
            let start = earlier.length;
            earlier.index.extend(lines.lines().filter_map(Key::of_line).map(|(key, _)| (key, start)));
        } else {
            earlier.other_settings = Some(current.clone());
        }
    }
}
