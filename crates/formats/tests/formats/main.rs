//! The formats, as a user of the library meets them.

mod csv;
mod epd;
mod games;
mod json;
mod jsonl;
mod moves;
mod pgn;
mod players;
mod properties;
mod released;
mod review;
mod streams;
mod writing;

use std::fs;
use std::io::{self, Read};
use std::path::Path;

use serde_json::Value;
use tactica_formats::{Input, OutputFormat, ReadOptions, Writer};

/// White mates with Qb8.
const LADDER: &str = "5k2/1QR5/8/8/8/8/8/3K4 w - - 0 1";

/// A row of Lichess's database, whose first move is the opponent's.
const LICHESS_HEADER: &str =
    "PuzzleId,FEN,Moves,Rating,RatingDeviation,Popularity,NbPlays,Themes,GameUrl,OpeningTags";
const LICHESS_ROW: &str = "06k0H,5r1k/pp5p/3p3q/4p1N1/3p1nR1/3P4/PPP4P/6RK b - - 0 30,b7b6 g5f7 f8f7 g4g8,\
    1500,80,-12,300,mate short,https://lichess.org/abcdefgh/black#60,";

/// Tags a file as the command does.
fn convert_with(name: &str, bytes: impl AsRef<[u8]>, options: &ReadOptions, to: OutputFormat) -> String {
    let input = Input::from_reader(name, bytes.as_ref(), options).unwrap();
    let writer = input.columns().into_iter().fold(Writer::new(to), Writer::keeping);
    let mut out = Vec::new();
    writer.write_header(&mut out);
    for batch in input {
        for record in batch.records() {
            match record.line() {
                Ok(line) => {
                    writer.write(&record, &tactica::Tagger::new().tag_with(line, &record.hints()), &mut out)
                }
                Err(error) => writer.write_failure(
                    &tactica_record::Failure::new(record.id(), error),
                    Some(&record),
                    &mut out,
                ),
            }
        }
    }
    String::from_utf8(out).unwrap()
}

fn convert(name: &str, bytes: impl AsRef<[u8]>, to: OutputFormat) -> String {
    convert_with(name, bytes, &ReadOptions::default(), to)
}

fn objects(jsonl: &str) -> Vec<Value> {
    jsonl.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn records(name: &str, bytes: impl AsRef<[u8]>) -> Vec<Value> {
    objects(&convert(name, bytes, OutputFormat::Jsonl))
}

/// Each record's moves in SAN, or its error after its line number.
fn readings_with(name: &str, bytes: impl AsRef<[u8]>, options: &ReadOptions) -> Vec<String> {
    let mut readings = Vec::new();
    for batch in Input::from_reader(name, bytes.as_ref(), options).unwrap() {
        readings.extend(batch.records().map(|record| match record.line() {
            Ok(line) => (0..line.len()).map(|ply| line.san(ply).to_string()).collect::<Vec<_>>().join(" "),
            Err(error) => format!("{}: {error}", record.place().unwrap().of(error).line()),
        }));
    }
    readings
}

fn readings(name: &str, bytes: impl AsRef<[u8]>) -> Vec<String> {
    readings_with(name, bytes, &ReadOptions::default())
}

fn refusal(name: &str, bytes: impl AsRef<[u8]>) -> String {
    Input::from_reader(name, bytes.as_ref(), &ReadOptions::default()).err().unwrap().to_string()
}

/// The name and the bytes of each file in a folder of `tests/files`.
fn files(folder: &str) -> Vec<(String, Vec<u8>)> {
    let entries =
        fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/files").join(folder)).unwrap();
    let read =
        |entry: fs::DirEntry| (entry.file_name().into_string().unwrap(), fs::read(entry.path()).unwrap());
    entries.map(Result::unwrap).map(read).collect()
}

/// Gives one byte at a time, as a slow pipe may.
struct Trickle<'a>(&'a [u8]);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.by_ref().take(1).read(buffer)
    }
}

/// Each reading starts with the text that is expected of it.
#[track_caller]
fn assert_reads(name: &str, bytes: impl AsRef<[u8]>, expected: &[&str]) {
    let found = readings(name, bytes);
    let fits = |(found, expected): (&String, &&str)| {
        found == expected || (expected.contains(':') && found.starts_with(expected))
    };
    assert!(found.len() == expected.len() && found.iter().zip(expected).all(fits), "{found:#?}");
}
