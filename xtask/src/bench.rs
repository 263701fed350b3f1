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
    /// How many rows are tagged, evenly spread. The floor and `--only mate` read them all, or they would be over too soon to be timed
    #[arg(long, default_value_t = 5000, value_parser = clap::value_parser!(u64).range(1..))]
    rows: u64,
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
    let whole = unpacked(&args.file, scratch.path())?;
    let tag = |input: &Path, format: &str, threads: &str| {
        let mut tactica = Command::new(built.join("tactica"));
        tactica.arg("tag").arg(input).args(["--to", format, "--threads", threads]);
        tactica
    };
    let mut floor = Command::new(built.join("floor"));
    let all_rows: u64 = output(floor.arg(&whole))?.trim().parse()?;
    let rows = args.rows.min(all_rows);
    let puzzles = scratch.path().join("sample.csv");
    write_sample(&whole, (all_rows / rows.max(1)) as usize, rows as usize, &puzzles)?;

    let only = |keys: &str, input: &Path| {
        let mut tactica = tag(input, "csv", "1");
        tactica.args(["--only", keys]);
        tactica
    };
    let programs = [
        floor,
        only("mate", &whole),
        only("lichess", &puzzles),
        tag(&puzzles, "csv", "1"),
        tag(&puzzles, "jsonl", "1"),
        tag(&puzzles, "csv", "2"),
    ];
    let [floor, mate, lichess, csv, jsonl, two] = fastest(programs, args.rounds)?;
    let [floor, mate] = [floor, mate].map(|time| time * rows as f64 / all_rows as f64);
    let rows = rows as f64;
    println!("{:28} {:>12} {:>13}", format!("{rows} rows"), "rows a second", "time / floor");
    for (name, time) in [
        ("floor", floor),
        ("--only mate --to csv", mate),
        ("--only lichess --to csv", lichess),
        ("--threads 1 --to csv", csv),
        ("--threads 1 --to jsonl", jsonl),
        ("--threads 2 --to csv", two),
    ] {
        println!("{name:28} {:13.0} {:13.1}", rows / time, time / floor);
    }
    let (stories, told) = (scratch.path().join("stories.csv"), (rows as usize).div_ceil(5));
    write_sample(&whole, (all_rows as usize / told).max(1), told, &stories)?;
    let mut explain = tag(&stories, "jsonl", "1");
    explain.arg("--explain");
    println!(
        "--explain                    {:.1} ms a line",
        fastest([explain], args.rounds)?[0] * 1e3 / told as f64
    );
    let (by_one, by_two) = (digest(tag(&puzzles, "jsonl", "1"))?, digest(tag(&puzzles, "jsonl", "2"))?);
    ensure!(by_one == by_two, "two threads wrote other bytes than one");
    println!("two threads against one      {:.2} times as fast, the same bytes out", csv / two);

    for times in [1, 10] {
        let (time, peak) = streamed(tag(Path::new("-"), "csv", "2"), &puzzles, times)?;
        println!("the sample {times:2} times over     {time:.2} s, peak memory {peak}");
    }
    let (time, peak) = streamed(only("mate", Path::new("-")), &whole, 10)?;
    println!("the file 10 times, only mate {time:.2} s, peak memory {peak}");
    let mut one_line = Command::new(built.join("tactica"));
    one_line.args(["tag", "--fen", "6k1/5ppp/5n2/3b4/6P1/7P/5P2/3R2K1 w - -", "--moves", "g5 Nh5 Rxd5"]);
    println!("one line from --fen          {:.1} ms", fastest([one_line], 20 * args.rounds)?[0] * 1e3);
    let games = random_games()?;
    let [a, b, c] = [10, 100, 1000].map(|plies| scratch.path().join(format!("{plies}.jsonl")));
    [(&a, 10), (&b, 100), (&c, 1000)]
        .into_iter()
        .try_for_each(|(path, plies)| write_cut(&games, plies, path))?;
    let [a, b, c] = fastest([a, b, c].map(|path| tag(&path, "csv", "1")), args.rounds)?;
    println!("a line of 100 plies to 10    {:.1} times the time", 10.0 * b / a);
    println!("a line of 1000 plies to 100  {:.1} times the time", 10.0 * c / b);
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

/// The header, and one row in every `step`.
fn write_sample(puzzles: &Path, step: usize, rows: usize, path: &Path) -> Result<()> {
    let mut lines = BufReader::new(File::open(puzzles)?).lines();
    let mut file = io::BufWriter::new(File::create(path)?);
    for line in lines.next().into_iter().chain(lines.step_by(step.max(1)).take(rows)) {
        writeln!(file, "{}", line?)?;
    }
    Ok(file.flush()?)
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

/// Random games of the greatest length. They shun most captures, so that the board stays full for long.
fn random_games() -> Result<Vec<Line>> {
    const GAMES: usize = 2;
    let (mut games, mut random) = (Vec::new(), DefaultHasher::new());
    let mut pick = |choices: usize| {
        random.write_u8(1);
        random.finish() as usize % choices
    };
    while games.len() < GAMES {
        let mut game = Line::new(Chess::default());
        while game.len() < Line::MAX_PLIES && !game.end().legal_moves().is_empty() {
            let moves = game.end().legal_moves();
            let tries = [(); 3].map(|()| moves[pick(moves.len())]);
            game.push(tries.into_iter().find(|chosen| !chosen.is_capture()).unwrap_or(tries[0]))?;
        }
        games.extend(Some(game).filter(|game| game.len() == Line::MAX_PLIES));
    }
    Ok(games)
}

/// Writes the games cut into lines of one length, so that every length is timed on the same moves.
fn write_cut(games: &[Line], plies: usize, path: &Path) -> Result<()> {
    let mut file = io::BufWriter::new(File::create(path)?);
    for (game, first) in
        games.iter().flat_map(|game| (0..game.len()).step_by(plies).map(move |first| (game, first)))
    {
        let moves: Vec<_> = (first..first + plies).map(|ply| game.uci(ply).to_string()).collect();
        writeln!(file, "{}", serde_json::json!({"fen": game.fen(first).to_string(), "moves": moves}))?;
    }
    Ok(file.flush()?)
}
