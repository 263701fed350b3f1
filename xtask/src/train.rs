//! Makes the network's weights.

use std::fs::{self, File};
use std::io::BufWriter;
use std::path::PathBuf;

use anyhow::{Context, Result};

use crate::{labelled, workspace};

#[derive(clap::Args)]
pub struct Args {
    /// Lichess's puzzles, from whose positions most of the games begin
    puzzles: PathBuf,
    /// The engine that scores the positions
    #[arg(long, default_value = "stockfish")]
    engine: PathBuf,
    /// How many positions it scores
    #[arg(long, default_value_t = 16_000_000)]
    samples: usize,
    /// The passes over them
    #[arg(long, default_value_t = 16)]
    epochs: usize,
    /// Where they are kept. If this file exists, it is learnt from as it is
    #[arg(long, default_value = "target/samples.bin")]
    keep: PathBuf,
}

pub fn run(args: &Args) -> Result<()> {
    if !args.keep.exists() {
        // Three in four start before the set-up move, where the game is still open.
        let start = |(index, row): (usize, Result<labelled::Labelled>)| {
            let line = row?.line;
            Ok(line
                .setup()
                .filter(|_| index % 4 > 0)
                .map_or(line.position(0), |setup| &setup.position)
                .clone())
        };
        let starts: Vec<_> = labelled::read(&args.puzzles)?.enumerate().map(start).collect::<Result<_>>()?;
        let unfinished = args.keep.with_extension("part");
        let mut file =
            BufWriter::new(File::create(&unfinished).with_context(|| unfinished.display().to_string())?);
        tactica_training::generate(&args.engine, &starts, args.samples, 1, &mut file)?;
        file.into_inner()?;
        fs::rename(unfinished, &args.keep)?;
    }
    let report = |epoch, loss, held_out| println!("pass {epoch}: loss {loss:.5}, held out {held_out:.5}");
    let weights = tactica_training::fit(fs::read(&args.keep)?, args.epochs, report)?;
    Ok(fs::write(workspace::root().join("crates/network/weights.bin"), weights.to_bytes())?)
}
