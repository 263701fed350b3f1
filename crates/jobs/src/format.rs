//! The formats that a job writes, and the file names that stand for them.

use std::path::Path;

use tactica_record::printable;

use crate::error::{Result, refuse};

/// A format that a job writes.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// A few lines for each record, for a person to read.
    Text,
    /// Each record told in full, with its boards.
    Explanation,
    /// One record of JSON on each line.
    Jsonl,
    /// A sheet.
    Csv,
    /// A sheet with tabs between its cells.
    Tsv,
    /// A Lichess study.
    Pgn,
    /// One page that works offline.
    Html,
    /// The diagram of the only line.
    Svg,
}

const EXTENSIONS: [(&str, Format); 10] = [
    ("txt", Format::Text),
    ("text", Format::Text),
    ("jsonl", Format::Jsonl),
    ("ndjson", Format::Jsonl),
    ("json", Format::Jsonl),
    ("csv", Format::Csv),
    ("tsv", Format::Tsv),
    ("pgn", Format::Pgn),
    ("html", Format::Html),
    ("htm", Format::Html),
];

impl Format {
    /// The format that a file's extension stands for, under `.zst` or `.gz` too. `None` if it has no extension,
    /// and an error if it has one that stands for none.
    ///
    /// ```
    /// use tactica_jobs::Format;
    ///
    /// assert_eq!(Format::of_path("out.TSV.gz".as_ref())?, Some(Format::Tsv));
    /// assert!(Format::of_path("out.xlsx".as_ref()).is_err());
    /// # Ok::<(), tactica_jobs::JobError>(())
    /// ```
    pub fn of_path(path: &Path) -> Result<Option<Format>> {
        let own = extension(&if Packing::of_path(path).is_some() {
            path.with_extension("")
        } else {
            path.to_owned()
        });
        match EXTENSIONS.iter().find(|(known, _)| *known == own) {
            None if !own.is_empty() => refuse!(
                "{}: Tactica writes no .{} files; end the name in .txt, .jsonl, .csv, .tsv, .pgn or .html, or give the format with --to",
                printable(&path.to_string_lossy()),
                printable(&own)
            ),
            found => Ok(found.map(|(_, format)| *format)),
        }
    }

    /// Whether it shows a line's story, which takes as long to find as the labels.
    pub(crate) fn tells_stories(self, explain: bool) -> bool {
        match self {
            Format::Html | Format::Explanation => true,
            Format::Text | Format::Jsonl | Format::Pgn => explain,
            Format::Csv | Format::Tsv | Format::Svg => false,
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Packing {
    Zstd,
    Gzip,
}

impl Packing {
    pub(crate) fn of_path(path: &Path) -> Option<Packing> {
        match extension(path).as_str() {
            "zst" => Some(Packing::Zstd),
            "gz" => Some(Packing::Gzip),
            _ => None,
        }
    }
}

fn extension(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_ascii_lowercase()
}
