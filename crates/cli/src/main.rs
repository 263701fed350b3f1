//! The `tactica` command: flags and a terminal round the libraries.

mod annotate;
mod app;
mod args;
mod cli;
mod coaching;
mod commands;
mod console;
mod examples;
mod filter;
mod homework;
mod interrupt;
mod job;
mod manual;
mod outputs;
mod puzzles;
mod review;
mod themes;

use std::io::{self, ErrorKind};
use std::process::ExitCode;

use clap::Parser;
use tactica_jobs::JobError;

use crate::cli::{Cli, Command};

/// A line makes many small allocations, for which the system's allocator is slow.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> ExitCode {
    let no_errors = |()| 0;
    let errors = match Cli::parse().command {
        Command::Tag(args) => commands::tag(&args, None),
        Command::Explain(args) => commands::tag(&args.tag, Some(&args)),
        Command::Judge(args) => coaching::judge(&args),
        Command::Threats(args) => coaching::threats(&args),
        Command::Review(args) => review::run(&args),
        Command::Annotate(args) => annotate::run(&args),
        Command::Puzzles(args) => puzzles::run(&args),
        Command::Homework(args) => homework::run(&args),
        Command::Convert(args) => commands::convert(&args),
        Command::App(args) => app::run(&args).map(no_errors),
        Command::Themes { messages: true, .. } => {
            console::print(&(tactica_formats::catalogue() + "\n")).map(no_errors)
        }
        Command::Themes { key, .. } => themes::run(key).map(no_errors),
        Command::Schema => console::print(&(tactica_record::schema() + "\n")).map(no_errors),
        Command::Completions { shell } => manual::completions(shell).map(no_errors),
        Command::Man => manual::man_page().map(no_errors),
    };
    match errors {
        Ok(0) => ExitCode::SUCCESS,
        // Some records or files could not be read. The rest were written.
        Ok(_) => ExitCode::from(1),
        Err(error) if is_closed_pipe(&error) => {
            interrupt::point_to_saved_work();
            ExitCode::SUCCESS
        }
        Err(error) => {
            console::say(&console::error(format_args!("{error:#}")));
            interrupt::point_to_saved_work();
            ExitCode::from(2)
        }
    }
}

/// A reader such as `head` has all that it wants.
fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref().is_some_and(JobError::is_closed_pipe)
        || error.downcast_ref::<io::Error>().is_some_and(|cause| cause.kind() == ErrorKind::BrokenPipe)
}
