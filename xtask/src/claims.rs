//! The share of proofs that an engine refutes, and of marks that miss their man.

use std::path::PathBuf;

use anyhow::Result;
use tactica::Tagger;

use crate::labelled;
use crate::marks::misplaced;
use crate::referee::Referee;

#[derive(clap::Args)]
pub struct Args {
    /// Lichess's CSV, or a book
    file: PathBuf,
    /// Take one row in so many
    #[arg(long, default_value_t = 1, value_name = "N")]
    every: usize,
    /// The engine that checks the proofs. The tagger does not use it
    #[arg(long, value_name = "PATH", default_value = "stockfish")]
    engine: PathBuf,
}

pub fn run(args: &Args) -> Result<()> {
    let mut referee = Referee::new(&args.engine);
    let (mut lines, mut proofs, mut refuted, mut stray) = (0, 0, 0, 0);
    for row in labelled::read(&args.file)?.step_by(args.every.max(1)) {
        let row = row?;
        let verdict = Tagger::new().tag(&row.line);
        lines += 1;
        for why in verdict.motifs().iter().filter_map(|finding| misplaced(&row.line, finding)) {
            stray += 1;
            println!("{}: {why}", row.id);
        }
        for finding in verdict.motifs().iter().filter(|finding| finding.proof().is_some()) {
            proofs += 1;
            if let Some(why) = referee.refutation(&row.line, finding)? {
                refuted += 1;
                println!("{} {}: {why}. {}", row.id, finding.motif(), finding.sentence(&row.line));
            }
        }
    }
    println!("{refuted} of {proofs} proofs refuted and {stray} men misplaced, in {lines} lines");
    Ok(())
}
