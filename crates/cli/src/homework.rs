//! `tactica homework`.

pub const EXAMPLES: &str = "";

#[derive(Debug, clap::Args)]
pub struct HomeworkArgs {}

pub fn run(_: &HomeworkArgs) -> anyhow::Result<u64> {
    anyhow::bail!("not built")
}
