//! Fits the weights by which the arbiter ranks motifs, and judges them on books that the fit has not seen.

mod fit;
mod source;

use std::path::PathBuf;

use anyhow::{Result, ensure};

use self::fit::Fit;
use self::source::{Labeller, Source};
use crate::workspace;

const WEIGHTS: &str = "crates/arbiter/src/weights.rs";

#[derive(clap::Args)]
pub struct Args {
    /// Books (JSON Lines with one `label` a line) and Lichess's CSV. The golden cases are always added
    #[arg(required = true)]
    files: Vec<PathBuf>,
    /// The least number of rows with one motif to take from each of Lichess's files, evenly spread
    #[arg(long, default_value_t = 2_000, value_name = "N")]
    rows: usize,
    /// Replace the built-in weights with those of this fit
    #[arg(long)]
    write: bool,
}

pub fn run(args: &Args) -> Result<()> {
    ensure!(args.rows > 0, "--rows must be 1 or more");
    let mut sources = vec![Source::golden()?];
    for path in &args.files {
        sources.push(Source::read(path, args.rows)?);
    }
    let fitted_without = |left_out: Option<usize>| {
        let kept = sources.iter().enumerate().filter(|&(index, _)| Some(index) != left_out);
        Fit::of(&kept.flat_map(|(_, source)| source.choices()).collect::<Vec<_>>())
    };
    let weights = fitted_without(None);
    println!("How often the source's motif comes first:\n");
    println!("| source | lines | built in | this fit | left out of the fit |\n|---|---|---|---|---|");
    for (index, source) in sources.iter().enumerate() {
        let by = |fit: &Fit| {
            let ranking = fit.ranking();
            source.share_first(|found| tactica_arbiter::arbitrate_by(found, &ranking))
        };
        let unseen = match source.labeller {
            Labeller::Author => format!("{:.3}", by(&fitted_without(Some(index)))),
            Labeller::Lichess | Labeller::Golden => String::new(),
        };
        let built_in = source.share_first(tactica_arbiter::arbitrate);
        println!("| {} | {} | {built_in:.3} | {:.3} | {unseen} |", source.name, source.len(), by(&weights));
    }
    if args.write {
        workspace::write(&workspace::root().join(WEIGHTS), &weights.source())?;
    }
    Ok(())
}
