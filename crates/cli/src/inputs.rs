//! The files on the command line as one stream of batches.

use std::collections::VecDeque;
use std::fs;
use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use tactica_formats::{Batch, Columns, Input, ReadOptions};

use crate::args::LineArgs;

/// One step through the inputs.
pub enum Piece {
    /// Records, and how many bytes into all the files they reach.
    Batch(Batch, u64),
    /// A file of which nothing can be read.
    Refused(anyhow::Error),
}

/// The files of a job. One is open at a time.
pub struct Inputs {
    paths: Vec<PathBuf>,
    options: ReadOptions,
    batch_records: Option<usize>,
    /// The index of the next file to open.
    next: usize,
    current: Option<Input<'static>>,
    bytes_before: u64,
    refused: VecDeque<anyhow::Error>,
}

impl LineArgs {
    pub fn setup_move(&self) -> Option<bool> {
        (self.setup_move || self.no_setup_move).then_some(self.setup_move)
    }

    pub fn read_options(&self, has_engine: bool) -> ReadOptions {
        let mut options = ReadOptions::default();
        options.format = self.from.map(|from| from.format());
        options.encoding = self.encoding;
        options.setup_move = self.setup_move();
        options.fen_column = self.fen_column.clone();
        options.moves_column = self.moves_column.clone();
        options.id_column = self.id_column.clone();
        options.positions_only = has_engine;
        options
    }
}

pub fn is_stdin(path: &Path) -> bool {
    path == "-"
}

impl Inputs {
    /// Opens the first file that can be read, and fails if none can. No file at all means standard input.
    pub fn open(files: &[PathBuf], options: ReadOptions, batch_records: Option<usize>) -> Result<Inputs> {
        if files.is_empty() && io::stdin().is_terminal() {
            bail!("there is nothing to read: name a file, or pipe one in; --help has examples");
        }
        let paths = if files.is_empty() { vec![PathBuf::from("-")] } else { files.to_vec() };
        let refused = VecDeque::new();
        let mut inputs =
            Inputs { paths, options, batch_records, next: 0, current: None, bytes_before: 0, refused };
        inputs.open_next();
        if inputs.current.is_none() {
            bail!("{}", inputs.refused.iter().map(ToString::to_string).collect::<Vec<_>>().join("\n       "));
        }
        Ok(inputs)
    }

    pub fn paths(&self) -> &[PathBuf] {
        &self.paths
    }

    /// The size of all the files, unless one is a stream.
    pub fn bytes(&self) -> Option<u64> {
        self.paths.iter().map(|path| size(path)).sum()
    }

    /// The columns of the inputs, if all are sheets with the same ones. A later stream cannot be looked into.
    pub fn shared_columns(&self) -> Option<&Columns> {
        let columns = self.current.as_ref()?.columns()?;
        let agrees = |path: &PathBuf| match size(path) {
            Some(_) => self.open_one(path).ok().is_none_or(|input| input.columns() == Some(columns)),
            None => !is_stdin(path) && !path.exists(),
        };
        self.paths[self.next..].iter().all(agrees).then_some(columns)
    }

    fn open_one(&self, path: &Path) -> Result<Input<'static>> {
        let input = if is_stdin(path) {
            Input::from_reader("stdin", io::stdin(), &self.options)?
        } else {
            Input::open(path, &self.options)?
        };
        Ok(match self.batch_records {
            Some(records) => input.in_batches_of(records),
            None => input,
        })
    }

    fn open_next(&mut self) {
        self.bytes_before += self.current.take().map_or(0, |input| input.bytes_read());
        while self.current.is_none() && self.next < self.paths.len() {
            match self.open_one(&self.paths[self.next]) {
                Ok(input) => self.current = Some(input),
                Err(error) => self.refused.push_back(error),
            }
            self.next += 1;
        }
    }
}

fn size(path: &Path) -> Option<u64> {
    fs::metadata(path).ok().filter(|file| file.is_file() && !is_stdin(path)).map(|file| file.len())
}

impl Iterator for Inputs {
    type Item = Piece;

    fn next(&mut self) -> Option<Piece> {
        loop {
            if let Some(error) = self.refused.pop_front() {
                return Some(Piece::Refused(error));
            }
            let input = self.current.as_mut()?;
            match input.next() {
                Some(batch) => return Some(Piece::Batch(batch, self.bytes_before + input.bytes_read())),
                None => self.open_next(),
            }
        }
    }
}
