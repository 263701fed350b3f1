//! Development tasks. `cargo xtask --help` lists them.

mod agreement;
mod bench;
mod claims;
mod golden;
mod labelled;
mod manuals;
mod marks;
mod matches;
mod new_motif;
mod parallel;
mod ranking;
mod rating;
mod referee;
mod reference;
mod release_check;
mod strength;
mod train;
mod uci;
mod workspace;

use std::process::ExitCode;

use clap::Parser;

#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Run the golden cases
    Golden(golden::Args),
    /// Compare our themes with a labelled file's, and with a saved run
    Agreement(agreement::Args),
    /// Put the proofs for a file's lines to an engine, and check their marks against the board
    Claims(claims::Args),
    /// Test the built-in search on positions with a known best move
    Strength(strength::Args),
    /// Play the built-in search against a UCI engine, at fixed nodes
    Match(matches::Args),
    /// Speak UCI as the built-in search, so that a later build can play this one
    Uci,
    /// Make the network's weights from positions that Stockfish scores
    Train(train::Args),
    /// Fit the ranking of motifs on labelled files, and judge it on each book when that is left out
    Ranking(ranking::Args),
    /// Fit the estimated rating on Lichess's ratings, and report its error on other rows
    Rating(rating::Args),
    /// Time the release binary beside the floor, a program that only replays the moves
    Bench(bench::Args),
    /// Scaffold a detector: its crate, its place in the registry and its golden file
    NewMotif(new_motif::Args),
    /// Write docs/themes.md and its diagrams from the registry
    Reference,
    /// Run the examples in the manual of each release against today's code
    Manuals(manuals::Args),
    /// Install, package and import the last commit from outside the checkout
    ReleaseCheck,
}

fn main() -> ExitCode {
    let done = match Task::parse() {
        Task::Golden(args) => golden::run(&args),
        Task::Agreement(args) => agreement::run(&args),
        Task::Claims(args) => claims::run(&args),
        Task::Strength(args) => strength::run(&args),
        Task::Match(args) => matches::run(&args),
        Task::Uci => uci::run(),
        Task::Train(args) => train::run(&args),
        Task::Ranking(args) => ranking::run(&args),
        Task::Rating(args) => rating::run(&args),
        Task::Bench(args) => bench::run(&args),
        Task::NewMotif(args) => new_motif::run(&args),
        Task::Reference => reference::run(),
        Task::Manuals(args) => manuals::run(&args),
        Task::ReleaseCheck => release_check::run(),
    };
    let Err(error) = done else { return ExitCode::SUCCESS };
    eprintln!("error: {error:#}");
    ExitCode::FAILURE
}
