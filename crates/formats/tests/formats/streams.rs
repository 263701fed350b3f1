use std::io::{self, Write};

use tactica_formats::{MAX_FIELDS, MAX_GAME_NODES, MAX_RECORD_BYTES};

use crate::*;

fn rows(count: usize) -> String {
    (0..count)
        .map(|row| {
            format!("{{\"id\": {}, \"fen\": \"{LADDER}\", \"moves\": \"Qb8#\"}}\n", row * 7919 % 10007)
        })
        .collect()
}

fn gzip(text: &str) -> Vec<u8> {
    let mut packer = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    packer.write_all(text.as_bytes()).unwrap();
    packer.finish().unwrap()
}

fn zstd(text: &str) -> Vec<u8> {
    zstd::encode_all(text.as_bytes(), 1).unwrap()
}

#[test]
fn archives_are_unpacked_to_their_last_member() {
    let skippable_frame = [0x50, 0x2a, 0x4d, 0x18, 1, 0, 0, 0, 0];
    for archive in
        [gzip(&rows(2)).repeat(2), zstd(&rows(2)).repeat(2), [&skippable_frame, &zstd(&rows(4))[..]].concat()]
    {
        assert_reads("stdin", archive, &["Qb8#"; 4]);
    }
}

#[test]
fn zstd_may_be_packed_with_the_longest_window() {
    let mut packer = zstd::Encoder::new(Vec::new(), 1).unwrap();
    packer.write_all(rows(2).as_bytes()).unwrap();
    let mut archive = packer.finish().unwrap();
    // The frame's window descriptor, as `zstd --long=31` writes it for a stream.
    archive[5] = (31 - 10) << 3;
    assert!(zstd::decode_all(&archive[..]).is_err());
    assert_reads("stdin", archive, &["Qb8#"; 2]);
}

#[test]
fn every_form_is_cut_alike_however_its_bytes_arrive() {
    fn places(name: &str, reader: impl Read + Send) -> Vec<(String, Option<usize>)> {
        let mut places = Vec::new();
        for batch in Input::from_reader(name, reader, &ReadOptions::default()).unwrap() {
            places.extend(
                batch.records().map(|record| (record.id().into(), record.line().ok().map(|line| line.len()))),
            );
        }
        places
    }
    let remarked = format!("[FEN \"{LADDER}\"]\nQb8# 1-0\n{{ two\nlines }}\n").repeat(2);
    assert_eq!(
        places("a.pgn", Trickle(remarked.as_bytes())),
        [("a.pgn:1".into(), Some(1)), ("a.pgn:5".into(), Some(1))]
    );
    for (name, bytes) in ["forms", "broken", "apis"].into_iter().flat_map(files) {
        assert_eq!(places(&name, Trickle(&bytes)), places(&name, &bytes[..]), "{name}");
    }
}

#[test]
fn an_archive_that_is_cut_off_says_how_far_it_got() {
    for archive in [gzip(&rows(8000)), zstd(&rows(8000))] {
        let mut found = readings("a.jsonl.gz", &archive[..archive.len() * 2 / 3]);
        let (last, whole) = (found.pop().unwrap(), found.len());
        assert!(whole > 1000 && found.iter().all(|reading| reading == "Qb8#"));
        assert!(
            last.starts_with(&format!(
                "{}: the file is cut off or damaged here, after {whole} whole",
                whole + 1
            )),
            "{last}"
        );
    }
}

#[test]
fn a_record_over_the_limit_loses_no_other() {
    let (excess, refused) =
        ("x".repeat(MAX_RECORD_BYTES * 2), "the record is longer than the limit of 4 MiB");
    assert_reads(
        "a.jsonl",
        format!("{0}{excess}\n{0}bad", rows(1)),
        &["Qb8#", &format!("2: {refused}"), "Qb8#", "4: not a JSON"],
    );
    assert_reads("a.csv", format!("FEN,Moves\n{excess}\n{LADDER},Qb8#"), &[&format!("2: {refused}"), "Qb8#"]);
    let game = |comment: &str| format!("[Event \"x\"]\n[FEN \"{LADDER}\"]\n\n1. Qb8# {{ {comment} }} *\n\n");
    for comment in [excess, "word\n".repeat(MAX_RECORD_BYTES / 4)] {
        assert_reads(
            "a.pgn",
            game("") + &game(&comment) + &game(""),
            &["Qb8#", &format!("6: {refused}"), "Qb8#"],
        );
    }
}

#[test]
fn an_endless_record_is_refused_before_it_ends() {
    let batch =
        Input::from_reader("a.jsonl", io::repeat(b'x'), &ReadOptions::default()).unwrap().next().unwrap();
    assert!(batch.records().next().unwrap().line().unwrap_err().to_string().contains("4 MiB"));
}

#[test]
fn records_and_line_numbers_do_not_depend_on_how_the_bytes_arrive() {
    let sheet = format!("FEN,Moves,Note\r\n{LADDER},Qb8#,\"a \"\"b\"\"\r\nc\"\r\n\r\n{LADDER},Qb8#,é");
    let mut seen = Vec::new();
    for batch in Input::from_reader("a", Trickle(sheet.as_bytes()), &ReadOptions::default()).unwrap() {
        seen.extend(
            batch.records().map(|record| format!("{} {}", record.id(), record.field("note").unwrap())),
        );
    }
    assert_eq!(seen, ["a:2 a \"b\"\nc", "a:5 é"]);
}

#[test]
fn bytes_that_are_not_utf_8_get_one_warning_and_an_encoding_reads_them() {
    let game = [b"[Event \"x\"]\n[White \"R\xe9ti\"]\n", format!("[FEN \"{LADDER}\"]\nQb8# *\n").as_bytes()]
        .concat()
        .repeat(2);
    let input = Input::from_reader("a.pgn", &game[..], &ReadOptions::default()).unwrap().in_batches_of(1);
    let warnings: Vec<_> = input.filter_map(|batch| batch.warning()).collect();
    assert!(matches!(&warnings[..], [only] if only.starts_with("a.pgn:2: ") && only.contains("--encoding")));
    let mut options = ReadOptions::default();
    options.encoding = "Latin-1".parse().ok();
    assert_eq!(
        objects(&convert_with("a.pgn", &game, &options, OutputFormat::Jsonl))[0]["source"]["White"],
        "Réti"
    );
}

#[test]
fn files_of_other_kinds_are_refused_by_name() {
    assert!(refusal("a.xlsx", b"PK\x03\x04....").contains("save the sheet as CSV"));
    assert!(refusal("a.pgn", b"[\0E\0v\0").contains("--encoding utf-16le"));
    assert_reads("a.csv", "\n\n", &[]);
}

#[test]
fn a_record_with_too_many_parts_is_refused_by_the_limit() {
    let too_wide = "more than the limit of 16384 fields";
    for (name, text, limit) in [
        ("a.csv", format!("FEN,Moves\n{LADDER},Qb8#{}", ",".repeat(MAX_FIELDS)), too_wide),
        ("a.csv", format!("FEN,Moves\n{LADDER},Qb8#{}", ",\"\"".repeat(MAX_FIELDS)), too_wide),
        ("a.epd", format!("{LADDER} {}", "c0;".repeat(MAX_FIELDS + 2)), too_wide),
        ("a.jsonl", format!("{{{}\"a\": 1}}", "\"a\": 1,".repeat(MAX_FIELDS)), too_wide),
        ("a.pgn", "[A \"b\"]".repeat(MAX_FIELDS + 1), too_wide),
        (
            "a.pgn",
            format!("1. e4 {}", "(d4)".repeat(MAX_GAME_NODES / 2)),
            "limit of 50000 moves and variations",
        ),
    ] {
        assert!(matches!(&readings(name, text)[..], [only] if only.contains(limit)), "{name}");
    }
}

#[test]
fn a_nul_at_the_end_of_a_line_is_no_text_and_elsewhere_is_named() {
    for (name, record) in [
        ("a.epd", format!("{LADDER} bm Qb8#\n")),
        ("a.csv", format!("FEN,Moves\n{LADDER},Qb8#\n")),
        ("a.csv", format!("\"{LADDER}\",\"Qb8#\"\n")),
        ("a.jsonl", format!("{{\"fen\": \"{LADDER}\", \"moves\": \"Qb8#\"}}\n")),
        ("a.pgn", format!("[FEN \"{LADDER}\"]\n1. Qb8# *\n")),
    ] {
        for end in ["\0\n", "\0\r\n", "\n\0"] {
            assert_reads(name, record.repeat(2).replace('\n', end) + "\0\0", &["Qb8#"; 2]);
        }
    }
    assert_reads("a.epd", format!("{LADDER} bm Qb\x008#"), &[r#"1: ply 1 (White to move): "Qb\08#" is not"#]);
}
