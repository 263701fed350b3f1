//! A FEN on the first line, and its moves in any notation below.
#![no_main]

use tactica::Line;
use tactica_formats::InputRecord;
use tactica_replay::{Letters, parse_move};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let (fen, moves) = text.split_once('\n').unwrap_or((text, ""));
    let cells = Letters::all()
        .filter_map(|letters| InputRecord::parse_in(letters, "", fen, moves, false).line().ok().cloned());
    for line in
        [Line::parse(fen, moves), Line::parse_with_setup(fen, moves)].into_iter().flatten().chain(cells)
    {
        for (ply, step) in line.steps().enumerate() {
            for written in [line.san(ply).to_string(), line.uci(ply).to_string()] {
                assert_eq!(parse_move(line.position(ply), &written), Ok(step.played), "{written}");
            }
        }
    }
});
