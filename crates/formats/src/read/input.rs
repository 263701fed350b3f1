//! An open file or stream, cut into batches of whole records.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;
use std::sync::Arc;

use super::batch::Origin;
use super::{Batch, InputFormat, ReadOptions, Window, cut_line, sniff};
use crate::error::{Fault, Unusable};
use crate::{Columns, InputError, MAX_RECORD_BYTES, csv, pgn};

/// Enough text that handing a batch to a thread costs nothing, and little enough to stay in its cache.
const BATCH_BYTES: usize = 48 << 10;

/// Bounds the output of a batch of very short records.
const BATCH_RECORDS: usize = 512;

/// An open file or stream, plain or packed with zstd or gzip. It yields [`Batch`]es in order.
///
/// A failure in mid-stream, such as an archive that is cut off, becomes the error of one last record.
pub struct Input<'r> {
    window: Window<'r>,
    origin: Arc<Origin>,
    batch_records: usize,
    records: u64,
    warned: bool,
    /// Whether the window is inside a record that was refused for its size.
    in_excess: bool,
}

impl Input<'static> {
    /// Opens a file.
    pub fn open(path: impl AsRef<Path>, options: &ReadOptions) -> Result<Input<'static>, InputError> {
        let name = path.as_ref().display().to_string();
        match File::open(path) {
            Ok(file) => Input::from_reader(&name, file, options),
            Err(error) => Err(InputError { name, cause: error.into() }),
        }
    }
}

impl<'r> Input<'r> {
    /// Reads a stream. `name` stands for it in ids and messages, and its extension tells the format.
    pub fn from_reader(
        name: &str,
        reader: impl Read + Send + 'r,
        options: &ReadOptions,
    ) -> Result<Input<'r>, InputError> {
        let open = || -> Result<Input<'r>, Unusable> {
            let mut window = Window::new(reader, options.encoding)?;
            let format =
                match sniff::format(&mut window, options.format.or(InputFormat::of_path(Path::new(name))))? {
                    format if format == InputFormat::Pgn || !options.games => format,
                    _ if sniff::holds_positions(&window) => return Err(Unusable::NotGames),
                    _ => InputFormat::Pgn,
                };
            let columns =
                if format == InputFormat::Csv { csv::find_header(&mut window, options)? } else { None };
            let origin = Origin { name: name.to_owned(), format, columns, setup_move: options.setup_move };
            let origin = Arc::new(origin);
            Ok(Input {
                window,
                origin,
                batch_records: BATCH_RECORDS,
                records: 0,
                warned: false,
                in_excess: false,
            })
        };
        open().map_err(|cause| InputError { name: name.to_owned(), cause })
    }

    /// Puts at most so many records in a batch. Slow work is shared out better in small batches.
    #[must_use]
    pub fn in_batches_of(self, records: usize) -> Input<'r> {
        Input { batch_records: records.max(1), ..self }
    }

    /// The format in which it is read.
    pub fn format(&self) -> InputFormat {
        self.origin.format
    }

    /// The columns, if it is CSV.
    pub fn columns(&self) -> Option<&Columns> {
        self.origin.columns.as_ref()
    }

    /// About how many bytes of the file the batches so far have covered, for a progress bar.
    pub fn bytes_read(&self) -> u64 {
        self.window.position()
    }

    /// Adds records to a batch until it is full. It does not wait for more input while it has some to give.
    fn fill(&mut self, batch: &mut Batch) -> io::Result<()> {
        if std::mem::take(&mut self.in_excess) {
            self.skip_excess()?;
        }
        let origin = Arc::clone(&self.origin);
        let cut = |text: &[u8], at_end| match (&origin.columns, origin.format) {
            (Some(columns), _) => csv::cut_row(text, at_end, columns.delimiter()),
            (_, InputFormat::Pgn) => pgn::cut_game(text, at_end),
            _ => cut_line(text, at_end),
        };
        while batch.len() < self.batch_records && batch.bytes() < BATCH_BYTES {
            let length = match cut(self.window.text(), self.window.at_end()) {
                Some(length) => Some(length).filter(|&length| length <= MAX_RECORD_BYTES),
                None if batch.len() > 0 => break,
                None => self.window.find(&cut)?,
            };
            match length {
                Some(0) => break,
                Some(length) => {
                    batch.push(self.window.line(), &self.window.text()[..length]);
                    self.window.consume(length);
                }
                None => {
                    batch.push_fault(self.window.line(), Fault::TooBig);
                    self.in_excess = true;
                    break;
                }
            }
        }
        Ok(())
    }

    fn skip_excess(&mut self) -> io::Result<()> {
        match self.origin.format {
            InputFormat::Pgn => pgn::skip_game(&mut self.window),
            _ => self.window.skip_line(),
        }
    }
}

impl Iterator for Input<'_> {
    type Item = Batch;

    fn next(&mut self) -> Option<Batch> {
        let mut batch =
            Batch::new(Arc::clone(&self.origin), self.window.text().len().min(BATCH_BYTES + 1024));
        if let Err(error) = self.fill(&mut batch) {
            let fault = Fault::CutOff { records: self.records, cause: error.to_string() };
            batch.push_fault(self.window.line(), fault);
            self.window.abandon();
        }
        self.records += batch.len() as u64;
        self.warned |= batch.keep_warning_if(!self.warned);
        (batch.len() > 0).then_some(batch)
    }
}
