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
    /// How many rows, evenly spread, are tagged at normal effort. The floor and quick effort read them all
    #[arg(long, default_value_t = 5000, value_parser = clap::value_parser!(u64).range(1..))]
    rows: u64,
    /// Another build of `tactica`, such as an earlier release, to time on the same rows
    #[arg(long, value_name = "PATH")]
    against: Option<PathBuf>,
    /// A PGN file, of which 20 games are annotated
    #[arg(long, value_name = "FILE")]
    games: Option<PathBuf>,
}

/// Twenty games take half a minute, so they are timed no more often than this.
const ROUNDS_OF_GAMES: usize = 3;

/// The programs, and the rows that they are timed on.
struct Bench<'a> {
    built: PathBuf,
    scratch: &'a Path,
    whole: PathBuf,
    all_rows: usize,
    rounds: usize,
}

pub fn run(args: &Args) -> Result<()> {
    let root = workspace::root();
    output(cargo(&root).args(["build", "--release", "--bin", "tactica", "--bin", "floor"]))?;
    let built =
        std::env::var_os("CARGO_TARGET_DIR").map_or(root.join("target"), PathBuf::from).join("release");
    let scratch = tempfile::tempdir()?;
    let whole = unpacked(&args.file, scratch.path())?;
    let all_rows = output(Command::new(built.join("floor")).arg(&whole))?.trim().parse()?;
    ensure!(all_rows > 0, "{} has no rows", args.file.display());
    let bench = Bench { built, scratch: scratch.path(), whole, all_rows, rounds: args.rounds };
    let rows = (args.rows as usize).min(all_rows);
    bench.tagging(rows, args.against.as_deref())?;
    bench.single_lines(rows)?;
    bench.memory(rows)?;
    bench.long_lines()?;
    args.games.as_deref().map_or(Ok(()), |games| bench.annotating(games))
}

impl Bench<'_> {
    fn tactica(&self) -> PathBuf {
        self.built.join("tactica")
    }

    fn tag(&self, input: &Path, flags: &str) -> Command {
        command(&self.tactica(), "tag", input, flags)
    }

    /// A file of the header and so many rows, evenly spread.
    fn sample(&self, rows: usize) -> Result<PathBuf> {
        let path = self.scratch.join(format!("{rows}.csv"));
        let mut lines = BufReader::new(File::open(&self.whole)?).lines();
        let mut file = io::BufWriter::new(File::create(&path)?);
        for line in lines.next().into_iter().chain(lines.step_by(self.all_rows / rows).take(rows)) {
            writeln!(file, "{}", line?)?;
        }
        file.flush()?;
        Ok(path)
    }

    fn tagging(&self, rows: usize, other: Option<&Path>) -> Result<()> {
        const QUICK: [&str; 4] = [
            "--threads 1 --to csv --effort quick --only mate",
            "--threads 1 --to csv --effort quick --only lichess",
            "--threads 1 --to csv --effort quick",
            "--threads 2 --to csv --effort quick",
        ];
        const NORMAL: [&str; 4] = [
            "--threads 1 --to csv",
            "--threads 2 --to csv",
            "--threads 1 --to csv --only lichess",
            "--threads 1 --to jsonl",
        ];
        let (sample, mut floor) = (self.sample(rows)?, Command::new(self.built.join("floor")));
        floor.arg(&self.whole);
        let mut runs = vec![("the floor", self.all_rows, floor)];
        runs.extend(QUICK.map(|flags| (flags, self.all_rows, self.tag(&self.whole, flags))));
        runs.extend(NORMAL.map(|flags| (flags, rows, self.tag(&sample, flags))));
        runs.extend(other.map(|other| {
            ("the other build, on one thread", rows, command(other, "tag", &sample, NORMAL[0]))
        }));

        let times = fastest(runs.iter_mut().map(|run| &mut run.2), self.rounds)?;
        let a_row: Vec<_> = runs.iter().zip(times).map(|(run, time)| time / run.1 as f64).collect();
        println!("{:52} {:>13} {:>13}", "", "rows a second", "time / floor");
        for ((name, ..), time) in runs.iter().zip(&a_row) {
            println!("{name:52} {:13.0} {:13.1}", 1.0 / time, time / a_row[0]);
        }
        let [by_one, by_two] =
            [1, 2].map(|threads| digest(self.tag(&sample, &format!("--threads {threads} --to jsonl"))));
        ensure!(by_one? == by_two?, "two threads wrote other bytes than one");
        Ok(())
    }

    fn single_lines(&self, rows: usize) -> Result<()> {
        for (flags, share) in
            [("--play-out", 5), ("--explain", 10), ("--effort deep", 10), ("--effort deep --explain", 100)]
        {
            let rows = rows.div_ceil(share);
            let mut tag = self.tag(&self.sample(rows)?, &format!("--threads 1 --to jsonl {flags}"));
            println!("{flags:28} {:.1} ms a line", fastest([&mut tag], 1)?[0] * 1e3 / rows as f64);
        }
        let mut one_line = Command::new(self.tactica());
        one_line.args(["tag", "--fen", "6k1/5ppp/5n2/3b4/6P1/7P/5P2/3R2K1 w - -", "--moves", "g5 Nh5 Rxd5"]);
        println!(
            "one line from --fen          {:.1} ms",
            fastest([&mut one_line], 20 * self.rounds)?[0] * 1e3
        );
        Ok(())
    }

    fn memory(&self, rows: usize) -> Result<()> {
        for (name, file, effort) in
            [("sample", &self.sample(rows)?, "normal"), ("file", &self.whole, "quick")]
        {
            let tag = self.tag(Path::new("-"), &format!("--threads 2 --to csv --effort {effort}"));
            println!(
                "the {name} ten times over, at {effort} effort: peak memory {}",
                peak_memory(tag, file, 10)?
            );
        }
        Ok(())
    }

    fn long_lines(&self) -> Result<()> {
        let (games, mut programs) = (random_games()?, Vec::new());
        for plies in [10, 100, 1000] {
            let path = self.scratch.join(format!("{plies}.jsonl"));
            write_cut(&games, plies, &path)?;
            programs.push(self.tag(&path, "--threads 1 --to csv"));
        }
        let times = fastest(&mut programs, self.rounds)?;
        println!("a line of 100 plies to 10    {:.1} times the time", 10.0 * times[1] / times[0]);
        println!("a line of 1000 plies to 100  {:.1} times the time", 10.0 * times[2] / times[1]);
        Ok(())
    }

    fn annotating(&self, games: &Path) -> Result<()> {
        let mut annotate = command(&self.tactica(), "annotate", games, "--threads 1 --to jsonl --last 20");
        let annotated = output(&mut annotate)?;
        let (time, mut plies) = (fastest([&mut annotate], self.rounds.min(ROUNDS_OF_GAMES))?[0], Vec::new());
        for game in annotated.lines() {
            plies.push(
                serde_json::from_str::<serde_json::Value>(game)?["moves"].as_array().map_or(0, Vec::len),
            );
        }
        let (a_game, for_40_moves) =
            (time / plies.len() as f64, 80.0 * time / plies.iter().sum::<usize>() as f64);
        println!("annotate                     {a_game:.2} s a game, {for_40_moves:.2} s for 40 moves");
        Ok(())
    }
}

fn command(program: &Path, name: &str, input: &Path, flags: &str) -> Command {
    let mut command = Command::new(program);
    command.arg(name).arg(input).args(flags.split(' '));
    command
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
fn fastest<'a>(programs: impl IntoIterator<Item = &'a mut Command>, rounds: usize) -> Result<Vec<f64>> {
    let mut programs = Vec::from_iter(programs);
    let mut best = vec![Duration::MAX; programs.len()];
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
    Ok(best.iter().map(Duration::as_secs_f64).collect())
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

/// Pipes the file's rows in so many times. Gives the peak memory where Linux tells it.
fn peak_memory(mut program: Command, puzzles: &Path, times: usize) -> Result<String> {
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
    Ok(peak)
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
        if game.len() == Line::MAX_PLIES {
            games.push(game);
        }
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
