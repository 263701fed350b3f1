//! A bounded view of a stream of text, unpacked and decoded, in which every line ends with `\n`.
//!
//! A `BufRead` shows more only once all that it holds is consumed, and to cut a record takes looking past its end.

use std::io::{self, Cursor, ErrorKind, Read};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use encoding_rs_io::DecodeReaderBytesBuilder;
use memchr::{memchr, memchr_iter};

use crate::{Encoding, MAX_RECORD_BYTES};

/// How much is asked of the stream at once.
const READ_BYTES: usize = 128 << 10;

/// Finds the length of the first record in some text. `None` asks for more text, and is not an answer when
/// the flag says that there is no more.
type Cut<'a> = &'a dyn Fn(&[u8], bool) -> Option<usize>;

/// Cuts one line.
pub(crate) fn cut_line(text: &[u8], at_end: bool) -> Option<usize> {
    memchr(b'\n', text).map(|end| end + 1).or(cut_rest(text, at_end))
}

/// Cuts all of a text in which nothing ends, unless more is to come.
pub(crate) fn cut_rest(text: &[u8], at_end: bool) -> Option<usize> {
    if at_end { Some(text.len()) } else { None }
}

/// Drops white space, the byte-order marks of joined files, the end-of-file mark of DOS, and the NULs that
/// programs in C leave after a string.
pub(crate) fn trim_blank(text: &str) -> &str {
    text.trim_matches(|c: char| c.is_whitespace() || matches!(c, '\u{feff}' | '\u{1a}' | '\0' | '\u{200b}'))
}

/// The same for the row of a sheet, whose white space belongs to its cells.
pub(crate) fn trim_row(text: &str) -> &str {
    text.trim_start_matches(['\u{feff}', '\0']).trim_end_matches(['\n', '\u{1a}', '\0'])
}

#[cfg(not(target_family = "wasm"))]
fn unpack_zstd<'r>(packed: impl Read + Send + 'r) -> io::Result<Box<dyn Read + Send + 'r>> {
    /// The most that `zstd --long` packs with. By default a decoder refuses more than 27.
    const LONGEST_WINDOW_LOG: u32 = if usize::BITS < 64 { 30 } else { 31 };

    let mut decoder = zstd::Decoder::new(packed)?;
    decoder.window_log_max(LONGEST_WINDOW_LOG)?;
    Ok(Box::new(decoder))
}

#[cfg(target_family = "wasm")]
fn unpack_zstd<'r>(_: impl Read + Send + 'r) -> io::Result<Box<dyn Read + Send + 'r>> {
    Err(io::Error::other("this is packed with zstd, which only the command reads; unpack it first"))
}

/// A reader that tells how much has been read from it.
struct Counted<R>(R, Arc<AtomicU64>);

impl<R: Read> Read for Counted<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.read(buffer).inspect(|&length| _ = self.1.fetch_add(length as u64, Ordering::Relaxed))
    }
}

pub(crate) struct Window<'r> {
    stream: Box<dyn Read + Send + 'r>,
    /// The bytes taken from the stream as it is stored, and the bytes of text that they have given.
    taken: Arc<AtomicU64>,
    given: u64,
    buffer: Vec<u8>,
    start: usize,
    end: usize,
    /// The number of the line at `start`.
    line: u64,
    at_end: bool,
    after_return: bool,
    /// The failure that a look ahead met.
    failure: Option<io::Error>,
}

impl<'r> Window<'r> {
    pub(crate) fn new(mut raw: impl Read + Send + 'r, encoding: Option<Encoding>) -> io::Result<Window<'r>> {
        let mut magic = Vec::new();
        raw.by_ref().take(4).read_to_end(&mut magic)?;
        let taken = Arc::default();
        let whole = Counted(Cursor::new(magic.clone()).chain(raw), Arc::clone(&taken));
        let bytes: Box<dyn Read + Send> = match magic[..] {
            // The second is a skippable frame, with which pzstd begins Lichess's dumps.
            [0x28, 0xb5, 0x2f, 0xfd] | [0x50..=0x5f, 0x2a, 0x4d, 0x18] => unpack_zstd(whole)?,
            [0x1f, 0x8b, ..] => Box::new(flate2::read::MultiGzDecoder::new(whole)),
            _ => Box::new(whole),
        };
        let text = DecodeReaderBytesBuilder::new()
            // Decoding UTF-8 would replace bad bytes before a batch can tell of them.
            .encoding(encoding.map(|encoding| encoding.0).filter(|&encoding| encoding != encoding_rs::UTF_8))
            .bom_override(true)
            .utf8_passthru(true)
            .strip_bom(true)
            .build(bytes);
        let stream = Box::new(text);
        Ok(Window {
            stream,
            taken,
            given: 0,
            buffer: Vec::new(),
            start: 0,
            end: 0,
            line: 1,
            at_end: false,
            after_return: false,
            failure: None,
        })
    }

    /// What has been read and not consumed.
    pub(crate) fn text(&self) -> &[u8] {
        &self.buffer[self.start..self.end]
    }

    pub(crate) fn line(&self) -> u64 {
        self.line
    }

    /// About how many bytes of the stored stream have been consumed.
    pub(crate) fn position(&self) -> u64 {
        let waiting = self.text().len() as f64 / self.given.max(1) as f64;
        (self.taken.load(Ordering::Relaxed) as f64 * (1.0 - waiting)) as u64
    }

    pub(crate) fn at_end(&self) -> bool {
        self.at_end
    }

    pub(crate) fn consume(&mut self, length: usize) {
        // For one row this is quicker than `count`, which takes its ends a byte at a time.
        self.line = memchr_iter(b'\n', &self.text()[..length]).fold(self.line, |line, _| line + 1);
        self.start += length;
    }

    /// Reads until `cut` finds a record. `None` if it is over the limit.
    pub(crate) fn find(&mut self, cut: Cut) -> io::Result<Option<usize>> {
        loop {
            match cut(self.text(), self.at_end) {
                Some(length @ ..=MAX_RECORD_BYTES) => return Ok(Some(length)),
                Some(_) => return Ok(None),
                None if self.text().len() > MAX_RECORD_BYTES + READ_BYTES => return Ok(None),
                None => self.fill()?,
            }
        }
    }

    /// As [`find`](Window::find), but a failure waits until the text before it has been read.
    pub(crate) fn look_ahead(&mut self, cut: Cut) {
        if let Err(failure) = self.find(cut) {
            self.failure = Some(failure);
        }
    }

    /// Passes over the rest of a line, however long, without keeping it.
    pub(crate) fn skip_line(&mut self) -> io::Result<()> {
        loop {
            let found = cut_line(self.text(), self.at_end);
            self.consume(found.unwrap_or(self.text().len()));
            match found {
                Some(_) => return Ok(()),
                None => self.fill()?,
            }
        }
    }

    /// Gives up on a stream that failed.
    pub(crate) fn abandon(&mut self) {
        (self.start, self.at_end) = (self.end, true);
    }

    fn fill(&mut self) -> io::Result<()> {
        if let Some(failure) = self.failure.take() {
            return Err(failure);
        }
        self.buffer.copy_within(self.start..self.end, 0);
        (self.start, self.end) = (0, self.end - self.start);
        self.buffer.resize(self.buffer.len().max(self.end + READ_BYTES), 0);
        match self.stream.read(&mut self.buffer[self.end..self.end + READ_BYTES]) {
            Ok(0) => self.at_end = true,
            Ok(length) => {
                self.given += length as u64;
                self.take_in(length);
            }
            Err(error) if error.kind() == ErrorKind::Interrupted => {}
            Err(error) => return Err(error),
        }
        Ok(())
    }

    /// Accepts `length` new bytes, turning `\r\n` and `\r` into `\n`.
    fn take_in(&mut self, length: usize) {
        let (mut from, stop) = (self.end, self.end + length);
        while from < stop {
            if std::mem::take(&mut self.after_return) && self.buffer[from] == b'\n' {
                from += 1;
            }
            let found = memchr(b'\r', &self.buffer[from..stop]);
            let run = found.map_or(stop - from, |index| index + 1);
            if from != self.end {
                self.buffer.copy_within(from..from + run, self.end);
            }
            (from, self.end) = (from + run, self.end + run);
            if found.is_some() {
                self.buffer[self.end - 1] = b'\n';
                self.after_return = true;
            }
        }
    }
}
