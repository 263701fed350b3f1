//! Times the release binary beside the floor. Runs take turns, so that a machine whose speed wanders
//! treats them alike, and the fastest of each counts.

use std::fs::File;
use std::hash::{DefaultHasher, Hasher};
use std::io::{self, BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use tactica::Line;
use tactica::shakmaty::{Chess, Position};

use crate::workspace::{self, cargo, output};

#[derive(clap::Args)]
pub struct Args {
    /// Lichess's puzzle CSV with its header, plain or .zst
    file: PathBuf,
    /// How many times to run each program
    #[arg(long, default_value_t = 5)]
    rounds: usize,
}

pub fn run(args: &Args) -> Result<()> {
    let root = workspace::root();
    output(cargo(&root).args([
        "build",
        "--release",
        "-p",
        "tactica-cli",
        "-p",
        "xtask",
        "--bin",
        "tactica",
        "--bin",
        "floor",
    ]))?;
    let built =
        std::env::var_os("CARGO_TARGET_DIR").map_or(root.join("target"), PathBuf::from).join("release");
    let scratch = tempfile::tempdir()?;
    let puzzles = unpacked(&args.file, scratch.path())?;
    let tag = |input: &Path, format: &str, threads: &str| {
        let mut tactica = Command::new(built.join("tactica"));
        tactica.arg("tag").arg(input).args(["--to", format, "--threads", threads]);
        tactica
    };
    let mut floor = Command::new(built.join("floor"));
    let rows: f64 = output(floor.arg(&puzzles))?.trim().parse()?;

    let programs = [floor, tag(&puzzles, "csv", "1"), tag(&puzzles, "jsonl", "1"), tag(&puzzles, "csv", "2")];
    let [floor, csv, jsonl, two] = fastest(programs, args.rounds)?;
    println!("{:28} {:>12} {:>13}", format!("{rows} rows"), "rows a second", "time / floor");
    for (name, time) in [
        ("floor", floor),
        ("--threads 1 --to csv", csv),
        ("--threads 1 --to jsonl", jsonl),
        ("--threads 2 --to csv", two),
    ] {
        println!("{name:28} {:13.0} {:13.2}", rows / time, time / floor);
    }
    let (by_one, by_two) = (digest(tag(&puzzles, "jsonl", "1"))?, digest(tag(&puzzles, "jsonl", "2"))?);
    ensure!(by_one == by_two, "two threads wrote other bytes than one");
    println!("two threads against one      {:.2} times as fast, the same bytes out", csv / two);

    for times in [1, 10] {
        let (time, peak) = streamed(tag(Path::new("-"), "csv", "2"), &puzzles, times)?;
        println!("the file {times:2} times over       {time:.2} s, peak memory {peak}");
    }
    let mut one_line = Command::new(built.join("tactica"));
    one_line.args(["tag", "--fen", "6k1/5ppp/5n2/3b4/6P1/7P/5P2/3R2K1 w - -", "--moves", "g5 Nh5 Rxd5"]);
    println!("one line from --fen          {:.1} ms", fastest([one_line], 20 * args.rounds)?[0] * 1e3);
    for plies in [10, 100] {
        let (short, long) = (games(scratch.path(), plies)?, games(scratch.path(), 10 * plies)?);
        let [short, long] = fastest([tag(&short, "csv", "1"), tag(&long, "csv", "1")], args.rounds)?;
        println!("{:4} plies against {plies:3}       {:.1} times the time", 10 * plies, long / short);
    }
    Ok(())
}

fn unpacked(file: &Path, scratch: &Path) -> Result<PathBuf> {
    let packed = File::open(file).with_context(|| format!("cannot open {}", file.display()))?;
    if file.extension().is_none_or(|extension| extension != "zst") {
        return Ok(file.to_owned());
    }
    let plain = scratch.join("puzzles.csv");
    zstd::stream::copy_decode(packed, File::create(&plain)?)?;
    Ok(plain)
}

/// The least time, in seconds, that each program took.
fn fastest<const N: usize>(mut programs: [Command; N], rounds: usize) -> Result<[f64; N]> {
    let mut best = [Duration::MAX; N];
    for _ in 0..rounds.max(1) {
        for (program, best) in programs.iter_mut().zip(&mut best) {
            let started = Instant::now();
            ensure!(
                program.stdout(Stdio::null()).stderr(Stdio::null()).status()?.success(),
                "{program:?} failed"
            );
            *best = started.elapsed().min(*best);
        }
    }
    Ok(best.map(|time| time.as_secs_f64()))
}

fn digest(mut program: Command) -> Result<u64> {
    let mut child = program.stdout(Stdio::piped()).spawn()?;
    let mut hasher = DefaultHasher::new();
    for row in BufReader::new(child.stdout.take().context("no output")?).split(b'\n') {
        hasher.write(&row?);
    }
    child.wait()?;
    Ok(hasher.finish())
}

/// Pipes the file's rows in so many times. Gives the seconds taken, and the peak memory where Linux tells it.
fn streamed(mut program: Command, puzzles: &Path, times: usize) -> Result<(f64, String)> {
    let started = Instant::now();
    let mut child = program.stdin(Stdio::piped()).stdout(Stdio::null()).spawn()?;
    let mut input = child.stdin.take().context("no input")?;
    for round in 0..times {
        let mut rows = BufReader::new(File::open(puzzles)?);
        if round > 0 {
            rows.skip_until(b'\n')?;
        }
        io::copy(&mut rows, &mut input)?;
    }
    let status = std::fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap_or_default();
    let peak =
        status.lines().find_map(|row| row.strip_prefix("VmHWM:")).map_or("unknown", str::trim).to_owned();
    drop(input);
    ensure!(child.wait()?.success(), "{program:?} failed");
    Ok((started.elapsed().as_secs_f64(), peak))
}

/// Writes lines of one length. They are random play from the start that shuns most captures, so that the
/// board stays full to the end.
fn games(scratch: &Path, plies: usize) -> Result<PathBuf> {
    const LINES: usize = 2000;
    let path = scratch.join(format!("{plies}.jsonl"));
    let (mut file, mut random) = (io::BufWriter::new(File::create(&path)?), DefaultHasher::new());
    let mut pick = |choices: usize| {
        random.write_u8(1);
        random.finish() as usize % choices
    };
    let mut written = 0;
    while written < LINES {
        // The opening's first moves are too quiet to stand for the rest.
        const OPENING: usize = 40;
        let (mut line, mut is_past_the_opening) = (Line::new(Chess::default()), false);
        while line.len() < plies || !is_past_the_opening {
            if line.len() == OPENING && !is_past_the_opening {
                (line, is_past_the_opening) = (Line::new(line.end().clone()), true);
            }
            let moves = line.end().legal_moves();
            if moves.is_empty() {
                break;
            }
            let tries = [(); 3].map(|()| moves[pick(moves.len())]);
            line.push(tries.into_iter().find(|chosen| !chosen.is_capture()).unwrap_or(tries[0]))?;
        }
        if line.len() == plies && is_past_the_opening {
            let moves: Vec<_> = (0..plies).map(|ply| line.uci(ply).to_string()).collect();
            writeln!(file, "{}", serde_json::json!({"fen": line.fen(0).to_string(), "moves": moves}))?;
            written += 1;
        }
    }
    file.flush()?;
    Ok(path)
}
