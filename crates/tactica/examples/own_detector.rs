//! Adds a detector to the built-in ones. The arbiter ranks its findings with theirs.

use tactica::prelude::*;
use tactica::{Line, ReplayError, Tagger};

static SEVENTH_RANK: Detector = Detector::new(
    Theme::motif("seventhRank", "Rook on the seventh", "A rook reaches the opponent's second rank."),
    &[seventh_rank],
);

conditions! {
    NoRook => "{move} is not a rook move.",
    NotTheSeventh => "{move} does not reach the seventh rank.",
}

fn seventh_rank(line: &Analysis, ply: usize) -> Result<Evidence, Rejection> {
    let rook = line.arriving(ply);
    Miss::NoRook.unless(rook.role == Role::Rook)?;
    Miss::NotTheSeventh.unless(rook.square.rank() == line.us().relative_rank(Rank::Seventh))?;
    Ok(Evidence::at(ply)
        .man("rook", rook)
        .part(Part::Supporting)
        .says("{move} puts {rook} behind the lines."))
}

fn main() -> Result<(), ReplayError> {
    let line = Line::parse("6k1/1b2bppp/8/8/8/7P/5PP1/3R2K1 w - - 0 1", "Rd7")?;
    for finding in Tagger::new().with_detector(&SEVENTH_RANK).tag(&line).motifs() {
        println!("{}: {}", finding.motif(), finding.sentence(&line));
    }
    Ok(())
}
