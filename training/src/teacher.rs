//! Stockfish, asked for many shallow searches at once.
//!
//! A search here takes less time than waking a process does, so a whole batch is sent before any answer is read.

use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};

use anyhow::{Context, Result, ensure};
use shakmaty::uci::UciMove;
use shakmaty::{Chess, EnPassantMode, fen::Epd};

/// The commands for this many positions fit a pipe's buffer, so sending them never waits for the engine.
pub const BATCH: usize = 128;
/// What a mate is taught as, and the most that any score is.
const WON: i16 = 2000;

/// One of the engine's best lines, with its score for the side to move.
pub struct Scored {
    pub score: i16,
    pub moves: Vec<UciMove>,
}

pub struct Teacher {
    process: Child,
    commands: ChildStdin,
    answers: BufReader<ChildStdout>,
}

impl Teacher {
    pub fn start(program: &Path) -> Result<Teacher> {
        let mut process = Command::new(program)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .with_context(|| format!("cannot start {}", program.display()))?;
        let commands = process.stdin.take().context("the engine has no input")?;
        let answers = BufReader::new(process.stdout.take().context("the engine has no output")?);
        Ok(Teacher { process, commands, answers })
    }

    /// The best `lines` lines of each position, best first.
    pub fn search(&mut self, positions: &[Chess], depth: u32, lines: usize) -> Result<Vec<Vec<Scored>>> {
        let mut commands = format!("setoption name MultiPV value {lines}\n");
        for position in positions {
            // An EPD has no counters. The engine shrinks a score as the fiftieth move nears, which a board does not show.
            let epd = Epd::from_position(position, EnPassantMode::Legal);
            commands += &format!("position fen {epd} 0 1\ngo depth {depth}\n");
        }
        self.commands.write_all(commands.as_bytes())?;
        positions.iter().map(|_| self.answer(depth)).collect()
    }

    fn answer(&mut self, depth: u32) -> Result<Vec<Scored>> {
        let last_iteration = format!("info depth {depth} ");
        let (mut lines, mut text) = (Vec::new(), String::new());
        while !text.starts_with("bestmove") {
            text.clear();
            ensure!(self.answers.read_line(&mut text)? > 0, "the engine stopped");
            if text.starts_with(&last_iteration) {
                lines.extend(scored(&text));
            }
        }
        Ok(lines)
    }
}

impl Drop for Teacher {
    fn drop(&mut self) {
        // An engine that has already stopped needs neither.
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

fn scored(info: &str) -> Option<Scored> {
    let mut score = info.split_once(" score ")?.1.split(' ');
    let (unit, value) = (score.next()?, score.next()?.parse::<i16>().ok()?);
    let score = if unit == "mate" { value.signum() * WON } else { value.clamp(-WON, WON) };
    let moves = info.split_once(" pv ")?.1.split_whitespace().map(str::parse).collect::<Result<_, _>>();
    Some(Scored { score, moves: moves.ok()? })
}
