//! `tactica puzzles`.

pub const EXAMPLES: &str = "";

#[derive(Debug, clap::Args)]
pub struct PuzzlesArgs {}

pub fn run(_: &PuzzlesArgs) -> anyhow::Result<u64> {
    anyhow::bail!("not built")
}
