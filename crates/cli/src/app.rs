//! `tactica app`.

mod files;
mod http;

use std::net::{Ipv4Addr, TcpListener};
use std::path::PathBuf;
use std::thread;

use anyhow::{Context, Result};
use clap::{Args, ValueHint};

use crate::console;
use files::Files;

pub const EXAMPLES: &str = "Examples:
  tactica app
  tactica app --port 9000 --stockfish node_modules/stockfish";

/// A browser keeps what a page saves under its port, so the default must not change from run to run.
const PORT: u16 = 8064;

#[derive(Debug, Args)]
pub struct AppArgs {
    /// The port on 127.0.0.1, or 0 for any free one; a browser keeps each port's games apart
    #[arg(long, value_name = "N", default_value_t = PORT)]
    port: u16,
    /// A folder with Stockfish's lite single-threaded build, such as npm's stockfish [default: the built-in search]
    #[arg(long, value_name = "DIR", value_hint = ValueHint::DirPath)]
    stockfish: Option<PathBuf>,
}

pub fn run(args: &AppArgs) -> Result<()> {
    let files = &Files::new(args.stockfish.as_deref())?;
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, args.port))
        .with_context(|| format!("cannot listen on port {}, for which --port gives another", args.port))?;
    console::print(&format!("http://{}/\n", listener.local_addr()?))?;
    console::say("Open that address in a browser. Ctrl-C stops the app.\n");
    thread::scope(|scope| {
        for stream in listener.incoming().flatten() {
            // A browser drops connections as it pleases, and asks again if one fails.
            let _ = thread::Builder::new().spawn_scoped(scope, move || http::answer(stream, files));
        }
    });
    Ok(())
}
