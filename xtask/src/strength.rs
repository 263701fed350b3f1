//! How good the built-in search's moves are.

use std::path::{Path, PathBuf};
use std::time::Instant;

use anyhow::{Context, Result};
use shakmaty::{Chess, Move};
use tactica_replay::{parse_move, parse_position};

use crate::referee::Referee;
use crate::{labelled, workspace};

#[derive(clap::Args)]
pub struct Args {
    /// EPD with `bm`, Lichess's CSV, or a book. Of a line, the first move is asked for
    file: PathBuf,
    /// The budget for each position
    #[arg(long, default_value_t = 12_000)]
    nodes: u32,
    /// Take one position in so many
    #[arg(long, default_value_t = 1, value_name = "N")]
    every: usize,
    /// Also count the moves that claim a win, and that this engine refutes
    #[arg(long, value_name = "PATH", num_args = 0..=1, default_missing_value = "stockfish")]
    engine: Option<PathBuf>,
}

pub fn run(args: &Args) -> Result<()> {
    let problems: Vec<_> = problems(&args.file)?.into_iter().step_by(args.every.max(1)).collect();
    let start = Instant::now();
    let answers: Vec<_> = problems
        .iter()
        .map(|(position, _)| {
            tactica_search::best_lines(&tactica::Line::new(position.clone()), args.nodes, 1).pop()
        })
        .collect();
    let milliseconds = start.elapsed().as_secs_f64() * 1e3 / problems.len() as f64;
    let mut referee = args.engine.as_deref().map(Referee::new);
    let (mut solved, mut wins, mut refuted) = (0, 0, 0);
    for ((position, best), answer) in problems.iter().zip(&answers) {
        let Some((answer, &chosen)) =
            answer.as_ref().and_then(|answer| Some((answer, answer.moves.first()?)))
        else {
            continue;
        };
        solved += usize::from(best.contains(&chosen));
        if let Some(referee) =
            referee.as_mut().filter(|_| answer.score.chances() >= tactica::Comparison::MARGIN)
        {
            wins += 1;
            refuted += usize::from(!best.contains(&chosen) && referee.throws_away(position, chosen)?);
        }
    }
    let unanswered = answers.iter().filter(|answer| answer.is_none()).count();
    println!("{solved} of {} solved, {unanswered} unanswered, {milliseconds:.2} ms each", problems.len());
    if referee.is_some() {
        println!("{wins} claim a win, and the engine refutes {refuted}");
    }
    Ok(())
}

/// Positions, each with its best moves.
fn problems(path: &Path) -> Result<Vec<(Chess, Vec<Move>)>> {
    if path.extension().is_none_or(|extension| extension != "epd") {
        let first_move = |line: tactica::Line| {
            (line.position(0).clone(), line.get(0).map(|step| step.played).into_iter().collect())
        };
        return labelled::read(path)?.map(|row| Ok(first_move(row?.line))).collect();
    }
    let problem = |row: &str| {
        let (fen, operations) = row.split_once(" bm ").with_context(|| format!("no bm in {row:?}"))?;
        let position = parse_position(&fen.split(' ').take(4).collect::<Vec<_>>().join(" "))?;
        let written = operations.split(';').next().unwrap_or_default().split_whitespace();
        let best =
            written.map(|san| parse_move(&position, san).ok().with_context(|| format!("{san} in {row:?}")));
        let best = best.collect::<Result<_>>()?;
        Ok((position, best))
    };
    workspace::read(path)?.lines().map(problem).collect()
}
