//! What must hold for any file: nothing panics, and each line that is read comes back from every output.

use tactica::Line;
use tactica_formats::{Input, InputFormat, OutputFormat, ReadOptions, Writer};

const OUTPUTS: [(OutputFormat, InputFormat); 3] = [
    (OutputFormat::Jsonl, InputFormat::Jsonl),
    (OutputFormat::Csv, InputFormat::Csv),
    (OutputFormat::Pgn, InputFormat::Pgn),
];

/// Reads `bytes` as `format`, and as whatever they look like.
pub fn check_file(bytes: &[u8], format: InputFormat) {
    lines(bytes, None);
    let Some(input) = open(bytes, Some(format)) else { return };
    let columns = input.columns().cloned();
    let batches: Vec<_> = input.collect();
    for game in batches.iter().flat_map(|batch| batch.games()).filter_map(|(_, game)| game.ok()) {
        let _ = (game.to_review(), game.warnings());
        Writer::new(OutputFormat::Pgn).write_moments(&[], Some(&game), None, &mut Vec::new());
    }
    let records: Vec<_> = batches.iter().flat_map(|batch| batch.records()).collect();
    let tagged: Vec<_> =
        records.iter().filter_map(|record| Some((record, tactica::tag(record.line().ok()?)))).collect();
    let expected: Vec<_> = tagged.iter().map(|(_, verdict)| summary(verdict.line())).collect();
    for (to, from) in OUTPUTS.into_iter().filter(|_| !tagged.is_empty()) {
        let writer = columns.iter().fold(Writer::new(to), Writer::keeping);
        let mut out = Vec::new();
        writer.write_header(&mut out);
        tagged.iter().for_each(|(record, verdict)| writer.write(record, verdict, &mut out));
        assert_eq!(lines(&out, Some(from)), expected, "{}", String::from_utf8_lossy(&out));
    }
}

fn open(bytes: &[u8], format: Option<InputFormat>) -> Option<Input<'_>> {
    let mut options = ReadOptions::default();
    options.format = format;
    Input::from_reader("fuzz", bytes, &options).ok()
}

fn lines(bytes: &[u8], format: Option<InputFormat>) -> Vec<String> {
    let mut lines = Vec::new();
    for batch in open(bytes, format).into_iter().flatten() {
        lines.extend(batch.records().map(|record| record.line().map_or_else(ToString::to_string, summary)));
    }
    lines
}

fn summary(line: &Line) -> String {
    let moves: Vec<_> = line.steps().map(|step| step.played).collect();
    format!("{} {:?} {moves:?}", line.fen(0), line.setup().map(|setup| setup.played))
}
