//! Runs one example, in a folder that has the files which the manuals name.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Command, Stdio};
use std::{env, fs};

use anyhow::{Context, Result, ensure};

use super::built::Built;
use super::example::{Code, Example};
use super::rust;
use crate::workspace;

/// How a manual starts our programs from a checkout, and their names on the `PATH`.
const FROM_A_CHECKOUT: [(&str, &str); 4] = [
    ("cargo run -q -p tactica-cli --", "tactica"),
    ("cargo run -p tactica-cli --", "tactica"),
    ("cargo run --bin tactica --", "tactica"),
    ("cargo xtask", "\"$XTASK\""),
];

pub fn check(example: &Example, built: &Built, compiled: &Path) -> Result<()> {
    let folder = tempfile::tempdir()?;
    let folder = folder.path();
    lay_out(folder, &example.files)?;
    let printed = match &example.code {
        Code::Rust(_) => succeed(Command::new(compiled).arg(rust::module(example)).current_dir(folder))?,
        Code::Python(code) => succeed(Command::new("python").args(["-c", code]).current_dir(folder))?,
        // Inside a package, its own name imports it.
        Code::Javascript(code) => succeed(
            Command::new("node")
                .args(["--input-type=module", "--eval", code])
                .current_dir(workspace::root().join("npm")),
        )?,
        Code::Shell(lines) => {
            let run =
                |line: &String| command(line, folder, &built.folder).with_context(|| format!("`{line}`"));
            return lines.iter().try_for_each(run);
        }
    };
    let is_as_shown = example.printed.as_ref().is_none_or(|shown| *shown == printed);
    ensure!(is_as_shown, "it does not print what the page shows, but:\n{printed}");
    Ok(())
}

fn lay_out(folder: &Path, files: &[(String, String)]) -> Result<()> {
    for sample in workspace::root().join("xtask/manuals/samples").read_dir()? {
        let sample = sample?;
        fs::copy(sample.path(), folder.join(sample.file_name()))?;
    }
    for (plain, packed) in [("puzzles.csv", "lichess_db_puzzle.csv.zst"), ("games.pgn", "games.pgn.zst")] {
        fs::write(folder.join(packed), zstd::encode_all(fs::File::open(folder.join(plain))?, 0)?)?;
    }
    // `app --stockfish` only serves these two.
    for extension in ["js", "wasm"] {
        let name = format!("node_modules/stockfish/bin/stockfish-lite-single.{extension}");
        workspace::write(&folder.join(name), "")?;
    }
    files.iter().try_for_each(|(path, text)| workspace::write(&folder.join(path), text))
}

/// A line of shell must succeed, and write each file that it names after `-o`.
fn command(line: &str, folder: &Path, binaries: &Path) -> Result<()> {
    let script =
        FROM_A_CHECKOUT.iter().fold(line.to_owned(), |line, (shown, ours)| line.replace(shown, ours));
    let theirs = env::var_os("PATH").unwrap_or_default();
    let mut bash = Command::new("bash");
    bash.env("PATH", env::join_paths([binaries.to_owned()].into_iter().chain(env::split_paths(&theirs)))?);
    bash.env("XTASK", env::current_exe()?).current_dir(folder).args(["-o", "pipefail", "-c"]);
    if script.starts_with("tactica app") {
        return serve(bash.arg(format!("exec {script} --port 0")));
    }
    succeed(bash.arg(if script.ends_with('&') { script + " wait $!" } else { script }))?;
    let words: Vec<_> = line.split_whitespace().collect();
    for output in words.windows(2).filter(|pair| pair[0] == "-o").map(|pair| pair[1]) {
        ensure!(folder.join(output).exists(), "it wrote no {output}");
    }
    Ok(())
}

/// Starts the app, and ends it once it has printed its address.
fn serve(command: &mut Command) -> Result<()> {
    let mut app = command.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn()?;
    let mut address = String::new();
    let read = BufReader::new(app.stdout.as_mut().context("no pipe")?).read_line(&mut address);
    app.kill()?;
    let said = app.wait_with_output()?.stderr;
    read?;
    ensure!(address.starts_with("http://"), "it prints no address:\n{}", String::from_utf8_lossy(&said));
    Ok(())
}

/// What a program prints. If it fails, the error has all that it said.
fn succeed(command: &mut Command) -> Result<String> {
    let program = command.get_program().display().to_string();
    let done = command.stdin(Stdio::null()).output().with_context(|| format!("cannot run {program}"))?;
    let (out, err) = (String::from_utf8_lossy(&done.stdout), String::from_utf8_lossy(&done.stderr));
    ensure!(done.status.success(), "it ends with {}:\n{out}{err}", done.status);
    Ok(out.into_owned())
}

#[cfg(unix)]
#[test]
fn a_line_fails_with_any_of_its_commands_or_without_its_output() -> Result<()> {
    let folder = tempfile::tempdir()?;
    let run = |line| command(line, folder.path(), folder.path());
    run("echo -o written > written")?;
    for line in ["false", "false | true", "false &", "echo -o unwritten", "tactica app --no-such-flag"] {
        assert!(run(line).is_err(), "{line}");
    }
    Ok(())
}
