//! The `tactica` command: flags, files and threads round the libraries.

mod args;
mod console;
mod engine;
mod inputs;
mod labeller;
mod manual;
mod output;
mod page;
mod pipeline;
mod review;
mod sink;
mod stats;
mod tag;
mod themes;

use std::io::{self, ErrorKind};
use std::process::ExitCode;

use clap::Parser;

use crate::args::{Cli, Command};

/// How a job that could run has ended.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Ending {
    Complete,
    /// Some records or files could not be read. The rest were written.
    Partial,
}

/// A group of records holds more small allocations than the system's allocator keeps at hand.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> ExitCode {
    let complete = |()| Ending::Complete;
    let ending = match Cli::parse().command {
        Command::Tag(args) => tag::run(&args, None),
        Command::Explain(args) => tag::run(&args.tag, Some(&args)),
        Command::Review(args) => review::run(&args),
        Command::Themes { messages: true, .. } => {
            output::print(&(tactica_formats::catalogue() + "\n")).map(complete)
        }
        Command::Themes { key, .. } => themes::run(key).map(complete),
        Command::Schema => output::print(&(tactica_formats::schema() + "\n")).map(complete),
        Command::Completions { shell } => manual::completions(shell).map(complete),
        Command::Man => manual::man_page().map(complete),
    };
    match ending {
        Ok(Ending::Complete) => ExitCode::SUCCESS,
        Ok(Ending::Partial) => ExitCode::from(1),
        Err(error) if is_closed_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            console::say(&console::error(format_args!("{error:#}")));
            ExitCode::from(2)
        }
    }
}

/// A reader such as `head` has all that it wants.
fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == ErrorKind::BrokenPipe)
}
