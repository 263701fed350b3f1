//! Finds a clearance with this crate alone: no other detector, no arbiter, no file format.

use tactica_analysis::Analysis;
use tactica_clearance::CLEARANCE;
use tactica_replay::{Line, ReplayError};

fn main() -> Result<(), ReplayError> {
    let line = Line::parse("5r1k/p6p/1p1p3q/4p1N1/3p1nR1/3P4/PPP4P/6RK w - - 0 31", "Nf7+ Rxf7 Rg8#")?;
    for finding in CLEARANCE.find(&Analysis::new(&line)) {
        println!("{}", finding.sentence(&line));
    }
    Ok(())
}
