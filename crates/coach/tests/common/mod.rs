use tactica::Line;
use tactica_coach::Coach;

/// The summary of a move, which must have all these parts.
#[track_caller]
pub fn assert_says(fen: &str, played: &str, parts: &[&str]) -> String {
    let summary = Coach::new().judge(&Line::parse(fen, played).unwrap(), 0).unwrap().summary;
    assert!(parts.iter().all(|part| summary.contains(part)), "{summary}");
    summary
}
