//! Runs every `tactica` command in the `sh` and `console` blocks of the manual.
//!
//! Each block has a fresh copy of `samples/`, where the puzzles are Lichess's (CC0) and the games are constructed. In a
//! `console` block a command starts with `$ `, and its standard output follows, with `…` for what is left out.
#![cfg(unix)]

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::Stdio;
use std::{env, thread};

use crate::pages::{Page, is_shown_as, root};
use crate::*;

/// How the README runs the command before it is installed.
const FROM_A_CHECKOUT: &str = "cargo run -q -p tactica-cli --";

const STOCKFISH: &str = "--engine stockfish";

struct Example {
    line: String,
    shown: Option<String>,
}

impl Example {
    /// The commands of each block, if they run `tactica`.
    fn blocks(page: &Page) -> Vec<Vec<Example>> {
        let scripts = page.blocks("sh").into_iter().map(|block| {
            block.replace("\\\n", "").lines().filter_map(|line| Example::new(line, None)).collect()
        });
        let consoles = page.blocks("console").into_iter().map(|block| {
            let turns =
                block.strip_prefix("$ ").expect("a console block starts with a command").split("\n$ ");
            let turns = turns.map(|turn| turn.split_once('\n').unwrap_or((turn, "")));
            turns.filter_map(|(line, shown)| Example::new(line, Some(shown))).collect()
        });
        scripts.chain(consoles).filter(|block: &Vec<_>| !block.is_empty()).collect()
    }

    fn new(line: &str, shown: Option<&str>) -> Option<Example> {
        let line = line.split(" # ").next()?.trim().replace(FROM_A_CHECKOUT, "tactica");
        let is_ours = |command: &str| command.trim().trim_start_matches("nohup ").starts_with("tactica ");
        line.split(['|', '&', ';']).any(is_ours).then(|| Example { line, shown: shown.map(String::from) })
    }

    /// The line for the shell, or none if it cannot do without Stockfish. Where its answer is not shown, Stockfish
    /// gets few nodes, or if there is none the built-in search stands in, since a later command may read the output.
    fn script(&self, stockfish: Option<&str>) -> Option<String> {
        let mut line = self.line.clone();
        if line.contains(STOCKFISH) {
            if self.shown.is_some() || line.contains("--nodes") || line.contains("--engine-option") {
                stockfish?;
            } else {
                line = line.replace(STOCKFISH, stockfish.unwrap_or("--engine builtin --nodes 20000"));
            }
        }
        Some(if line.ends_with('&') { line + " wait $!" } else { line })
    }

    fn check(&self, folder: &Folder, script: &str) -> Result<(), String> {
        if script.starts_with("tactica app") {
            return serve(folder, script);
        }
        let run = Run::of(&mut shell(folder, script));
        match &self.shown {
            _ if run.status != Some(0) => Err(format!("ends with status {:?}:\n{}", run.status, run.err)),
            Some(shown) if !is_shown_as(run.out.trim_end(), shown.trim_end()) => {
                Err(format!("does not print what the page shows, but:\n{}", run.out))
            }
            _ => Ok(()),
        }
    }
}

fn samples() -> Folder {
    let folder = Folder(TempDir::new().unwrap());
    for file in fs::read_dir(root().join("crates/cli/tests/cli/samples")).unwrap().map(Result::unwrap) {
        fs::copy(file.path(), folder.0.path().join(file.file_name())).unwrap();
    }
    folder.ok("tag puzzles.csv -o lichess_db_puzzle.csv.zst");
    // `app --stockfish` only serves these two.
    fs::create_dir_all(folder.0.path().join("node_modules/stockfish/bin")).unwrap();
    for extension in ["js", "wasm"] {
        folder.write(&format!("node_modules/stockfish/bin/stockfish-lite-single.{extension}"), "");
    }
    folder
}

/// A shell in which `tactica` is the binary under test.
fn shell(folder: &Folder, script: &str) -> Command {
    let ours = Path::new(env!("CARGO_BIN_EXE_tactica")).parent().unwrap().to_owned();
    let theirs = env::var_os("PATH").unwrap_or_default();
    let path = env::join_paths([ours].into_iter().chain(env::split_paths(&theirs))).unwrap();
    let mut shell = Command::new("sh");
    shell.args(["-c", script]).current_dir(folder.0.path()).env("PATH", path).stdin(Stdio::null());
    shell.env_remove("CLICOLOR_FORCE").env_remove("COLUMNS");
    shell
}

/// Starts the app on a free port, and ends it once it has printed its address.
fn serve(folder: &Folder, script: &str) -> Result<(), String> {
    let mut command = shell(folder, &format!("exec {script} --port 0"));
    let mut app = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let address = BufReader::new(app.stdout.take().unwrap()).lines().next();
    app.kill().unwrap();
    let said = app.wait_with_output().unwrap().stderr;
    match address {
        Some(Ok(address)) if address.starts_with("http://127.0.0.1:") => Ok(()),
        _ => Err(format!("prints no address:\n{}", String::from_utf8_lossy(&said))),
    }
}

fn check_page(page: &Page, stockfish: Option<&str>) -> Vec<Result<(), String>> {
    let mut results = Vec::new();
    for block in Example::blocks(page) {
        let folder = samples();
        for example in block {
            let Some(script) = example.script(stockfish) else { continue };
            let result = example.check(&folder, &script);
            results.push(result.map_err(|fault| format!("{}: `{}` {fault}", page.name, example.line)));
        }
    }
    results
}

#[test]
fn every_command_in_the_manual_runs_and_prints_what_is_shown() {
    let (pages, stockfish) = (Page::all(), stockfish());
    let results: Vec<_> = thread::scope(|scope| {
        let checks: Vec<_> =
            pages.iter().map(|page| scope.spawn(move || check_page(page, stockfish))).collect();
        checks.into_iter().flat_map(|check| check.join().unwrap()).collect()
    });
    println!("{} commands were run", results.len());
    assert!(results.len() >= 40, "only {} commands were found", results.len());
    let faults: Vec<_> = results.into_iter().filter_map(Result::err).collect();
    assert!(faults.is_empty(), "{}", faults.join("\n\n"));
}

#[test]
fn the_readmes_picture_is_the_diagram_of_its_combination() {
    let mut examples = Example::blocks(&Page::read("README.md")).into_iter().flatten();
    let combination = examples.find(|example| example.shown.is_some()).unwrap();
    let line = combination.line.strip_prefix("tactica tag --explain ").unwrap();
    let folder = Folder::new();
    folder.ok(&format!("explain {line} --svg drawn.svg"));
    assert!(
        folder.read("drawn.svg") == fs::read_to_string(root().join("docs/combination.svg")).unwrap(),
        "the picture is stale: run `tactica explain {line} --svg docs/combination.svg`"
    );
}
