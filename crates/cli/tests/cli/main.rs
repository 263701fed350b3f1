//! The binary, run as a user runs it.

mod annotate;
mod app;
mod choosing;
mod coaching;
mod convert;
mod copies;
mod engine;
mod examples;
mod explain;
mod files;
mod homework;
mod manual;
mod pages;
mod puzzles;
mod resume;
mod review;
mod tag;

use std::fs;
use std::process::Command;

use serde_json::Value;
use tempfile::TempDir;

/// White wins a bishop with g5 Nh5 Rxd5.
const DISTRACTION: &str = "6k1/5ppp/5n2/3b4/6P1/7P/5P2/3R2K1 w - - 0 1";

/// Two rows of Lichess's database: a mate, and a hanging piece.
const PUZZLES: &str = "PuzzleId,FEN,Moves,Rating,Popularity,Themes\n\
    06k0H,5r1k/pp5p/3p3q/4p1N1/3p1nR1/3P4/PPP4P/6RK b - - 0 30,b7b6 g5f7 f8f7 g4g8,1500,-12,mate pin\n\
    00008,r6k/pp2r2p/4Rp1Q/3p4/8/1N1P2R1/PqP2bPP/7K b - - 0 24,f2g3 e6e7 b2b1 b3c1 b1c1 h6c1,1784,95,long\n";

const GAMES: &str = "[White \"Morphy, Paul\"]\n[Black \"Duke\"]\n\n\
    1. e4 e5 2. Nf3 d6 3. d4 Bg4 4. dxe5 Bxf3 5. Qxf3 dxe5 6. Bc4 Nf6 7. Qb3 Qe7 8. Nc3 c6 9. Bg5 b5 \
    10. Nxb5 cxb5 11. Bxb5+ Nbd7 12. O-O-O Rd8 13. Rxd7 Rxd7 14. Rd1 Qe6 15. Bxd7+ Nxd7 16. Qb8+ Nxb8 17. Rd8# 1-0\n\n\
    [White \"</script><b>x\"]\n[Black \"Morphy, Paul\"]\n\n\
    1. f3 { [%eval -0.5] } e5 { [%eval -0.7] } 2. g4 { [%eval #-1] } d5 { [%eval -1.9] } (2... Qh4#) *\n";

/// A folder to work in, which has `puzzles.csv`, `games.pgn` and `positions.epd`.
struct Folder(TempDir);

struct Run {
    status: Option<i32>,
    out: String,
    err: String,
}

impl Folder {
    fn new() -> Folder {
        let folder = Folder(TempDir::new().unwrap());
        folder.write("puzzles.csv", PUZZLES);
        folder.write("games.pgn", GAMES);
        folder.write("positions.epd", "5k2/1QR5/8/8/8/8/8/3K4 w - - id \"ladder\";\n");
        folder
    }

    fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        fs::write(self.0.path().join(name), bytes).unwrap();
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.path().join(name)).unwrap()
    }

    fn names(&self) -> Vec<String> {
        let entries = fs::read_dir(self.0.path()).unwrap();
        let mut names: Vec<_> =
            entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }

    /// `tactica` with these arguments, which are split at spaces outside double quotes.
    fn command(&self, args: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_tactica"));
        for (index, part) in args.split('"').enumerate() {
            if index % 2 == 1 {
                command.arg(part)
            } else {
                command.args(part.split_whitespace())
            };
        }
        command.current_dir(self.0.path()).env_remove("NO_COLOR").env_remove("CLICOLOR_FORCE");
        command
    }

    fn run(&self, args: &str) -> Run {
        Run::of(&mut self.command(args))
    }

    /// The output of a run that must succeed.
    #[track_caller]
    fn ok(&self, args: &str) -> String {
        let run = self.run(args);
        assert_eq!(run.status, Some(0), "{args}: {}", run.err);
        run.out
    }

    /// The message of a job that must not run.
    #[track_caller]
    fn refused(&self, args: &str) -> String {
        let run = self.run(args);
        assert_eq!(run.status, Some(2), "{args}: {}", run.err);
        run.err
    }
}

impl Run {
    fn of(command: &mut Command) -> Run {
        let output = command.output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Run { status: output.status.code(), out: text(output.stdout), err: text(output.stderr) }
    }
}

fn objects(jsonl: &str) -> Vec<Value> {
    jsonl.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// The engine flag, if Stockfish is installed. It must be where `CI` is set.
fn stockfish() -> Option<&'static str> {
    let is_there = tactica_engine::UciEngine::new(tactica_engine::UciConfig::new("stockfish")).name().is_ok();
    assert!(is_there || std::env::var_os("CI").is_none(), "Stockfish is not installed");
    is_there.then_some("--engine stockfish --nodes 20000")
}
