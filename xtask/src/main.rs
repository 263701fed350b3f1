//! Development tasks. `cargo xtask --help` lists them.

mod agreement;
mod labelled;

use clap::Parser;

#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Compare our themes with a labelled file's, and with a saved run
    Agreement(agreement::Args),
}

fn main() -> anyhow::Result<()> {
    match Task::parse() {
        Task::Agreement(args) => agreement::run(&args),
    }
}
