//! An open file or stream, cut into batches of whole records.

use std::collections::VecDeque;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;
use std::sync::Arc;

use tactica_record::printable;

use super::batch::Origin;
use super::first_move::FirstMoves;
use super::json_cut::{self, Piece};
use super::{Batch, InputFormat, ReadOptions, Reading, Window, cut_line, sniff};
use crate::error::{Fault, Unusable};
use crate::{Columns, InputError, MAX_RECORD_BYTES, Place, csv, pgn};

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
    last_place: (u64, u64),
    /// Those that no batch has carried yet.
    warnings: VecDeque<String>,
    /// The first line with bytes that are not UTF-8.
    undecoded: Option<u64>,
    /// Whether the user is yet to be told that a record holds no comments.
    drops_notes: bool,
    /// `None` once enough records have been seen, or if the user has said whose move is first.
    first_moves: Option<FirstMoves>,
    /// How many arrays of JSON the window is inside.
    open_lists: usize,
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
    /// Reads a stream. `name` stands for it in ids and messages, and its extension tells the format. With no
    /// name, a record has no place.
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
                    InputFormat::Jsonl if sniff::holds_json_games(&window) => InputFormat::Jsonl,
                    _ if sniff::holds_positions(&window) => return Err(Unusable::NotGames),
                    InputFormat::Jsonl if sniff::is_json(&window) => InputFormat::Jsonl,
                    _ => InputFormat::Pgn,
                };
            if options.stored && format != InputFormat::Jsonl && !window.text().is_empty() {
                return Err(Unusable::NotStored);
            }
            let header =
                if format == InputFormat::Csv { csv::find_header(&mut window, options)? } else { None };
            let (columns, undecoded) = header.map(|header| (header.columns, header.undecoded)).unzip();
            let reading = Reading { setup_move: options.setup_move, letters: options.letters, is_own: false };
            let mut origin = Origin { name: name.to_owned(), format, columns, reading };
            let is_in_doubt = options.setup_move.is_none() && !options.games;
            if is_in_doubt && origin.has_only_an_id(&mut window) {
                origin.settle_first_move(&mut window);
            }
            let mut input = Input {
                window,
                origin: Arc::new(origin),
                batch_records: BATCH_RECORDS,
                records: 0,
                last_place: (0, 0),
                warnings: VecDeque::new(),
                undecoded: None,
                drops_notes: options.drops_notes,
                first_moves: if is_in_doubt { Some(FirstMoves::default()) } else { None },
                open_lists: 0,
                in_excess: false,
            };
            input.note_undecoded(undecoded.flatten());
            Ok(input)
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

    /// The first line so far with bytes that are not UTF-8. Its text has `\u{fffd}` in their place.
    pub fn undecoded(&self) -> Option<Place<'_>> {
        Some(Place { file: &self.origin.name, line: self.undecoded?, earlier: 0 })
    }

    /// Adds records to a batch until it is full. It does not wait for more input while it has some to give.
    fn fill(&mut self, batch: &mut Batch) -> io::Result<()> {
        if std::mem::take(&mut self.in_excess) {
            self.skip_excess()?;
        }
        while batch.len() < self.batch_records && batch.bytes() < BATCH_BYTES {
            let (origin, in_list) = (&*self.origin, self.open_lists > 0);
            let cut = |text: &[u8], at_end| origin.cut(text, at_end, in_list);
            let mut piece = cut(self.window.text(), self.window.at_end());
            if piece.is_none() && batch.len() > 0 {
                break;
            } else if piece.is_none()
                && self.window.find(&|text, at_end| Some(cut(text, at_end)?.1))?.is_some()
            {
                piece = cut(self.window.text(), self.window.at_end());
            }
            let Some((piece, length)) = piece.filter(|&(_, length)| length <= MAX_RECORD_BYTES) else {
                batch.push_fault(self.window.line(), Fault::TooBig);
                self.in_excess = true;
                break;
            };
            match piece {
                _ if length == 0 && in_list => {
                    return Err(io::Error::other("its array of JSON is never closed"));
                }
                _ if length == 0 => break,
                Piece::Record => batch.push(self.window.line(), &self.window.text()[..length]),
                Piece::Gap => {}
                Piece::ListStart => self.open_lists += 1,
                Piece::ListEnd => self.open_lists -= 1,
            }
            self.window.consume(length);
        }
        Ok(())
    }

    fn skip_excess(&mut self) -> io::Result<()> {
        match self.origin.format {
            InputFormat::Pgn => pgn::skip_game(&mut self.window),
            InputFormat::Jsonl => json_cut::skip(&mut self.window, self.open_lists > 0),
            _ => self.window.skip_line(),
        }
    }

    fn note_undecoded(&mut self, line: Option<u64>) {
        if self.undecoded.is_none() {
            self.undecoded = line;
            self.warnings.extend(self.undecoded().map(|place| {
                format!(
                    "{place}: some bytes are not UTF-8 and are shown as \u{fffd}; name the file's encoding, as in --encoding latin1"
                )
            }));
        }
    }

    /// Queues the warnings that this batch gives cause for. An empty one is the last.
    fn watch(&mut self, batch: &Batch) {
        self.note_undecoded(batch.undecoded);
        if self.drops_notes
            && let Some(place) = batch.first_notes()
        {
            self.drops_notes = false;
            self.warnings.push_back(format!(
                "{place}: a record holds no comments, glyphs or variations; to keep them, write PGN as well"
            ));
        }
        let sample = self.first_moves.take_if(|seen| seen.see(batch.records()) || batch.len() == 0);
        if sample.is_some_and(|seen| seen.look_like_the_opponents()) {
            self.warnings.push_back(format!(
                "{}: its lines look as if they start with the opponent's move, as Lichess's do, and so are tagged \
                 for the wrong side; if they do, say --setup-move, and if not, --no-setup-move",
                printable(&self.origin.name)
            ));
        }
    }
}

impl Origin {
    /// The first piece of some text and its length, which is 0 at the end. `None` asks for more text.
    pub(super) fn cut(&self, text: &[u8], at_end: bool, in_list: bool) -> Option<(Piece, usize)> {
        let length = match (&self.columns, self.format) {
            (Some(columns), _) => csv::cut_row(text, at_end, columns.delimiter()),
            (_, InputFormat::Pgn) => pgn::cut_game(text, at_end),
            (_, InputFormat::Jsonl) => return json_cut::cut(text, at_end, in_list),
            _ => cut_line(text, at_end),
        };
        Some((Piece::Record, length?))
    }
}

impl Iterator for Input<'_> {
    type Item = Batch;

    fn next(&mut self) -> Option<Batch> {
        let capacity = self.window.text().len().min(BATCH_BYTES + 1024);
        let mut batch = Batch::new(Arc::clone(&self.origin), capacity, self.last_place);
        if let Err(error) = self.fill(&mut batch) {
            let records = self.records + batch.len() as u64;
            batch.push_fault(self.window.line(), Fault::CutOff { records, cause: error.to_string() });
            self.window.abandon();
            self.open_lists = 0;
        }
        (self.records, self.last_place) = (self.records + batch.len() as u64, batch.last_place());
        self.watch(&batch);
        let warning = self.warnings.pop_front();
        if batch.len() > 0 || warning.is_some() { Some(batch.with_warning(warning)) } else { None }
    }
}
