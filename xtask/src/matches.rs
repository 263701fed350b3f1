//! Games between the built-in search and another engine.

use std::path::PathBuf;

use anyhow::Result;
use shakmaty::{Chess, Color, Position};
use tactica::Line;
use tactica_engine::{BuiltinEngine, Engine, Search, UciConfig, UciEngine};
use tactica_search::Draw;

use crate::labelled;

/// A game is won once both engines have said so, by this many centipawns, for `VERDICT_PLIES` plies running.
const DECISIVE: i64 = 400;
const VERDICT_PLIES: i32 = 4;
/// A game that is this long is a draw.
const MOST_PLIES: usize = 200;

#[derive(clap::Args)]
pub struct Args {
    /// Lichess's puzzles. Each level middlegame before a set-up move is played with both colours
    starts: PathBuf,
    /// The opponent: Stockfish, or a script that runs `xtask uci` of an earlier build
    #[arg(long, default_value = "stockfish")]
    against: PathBuf,
    /// Our nodes for a move
    #[arg(long, default_value_t = 10_000)]
    nodes: u64,
    /// The opponent's [default: the same]
    #[arg(long)]
    their_nodes: Option<u64>,
    /// How many games to play
    #[arg(long, default_value_t = 200)]
    games: usize,
}

pub fn run(args: &Args) -> Result<()> {
    let mut opponent = UciEngine::new(UciConfig::new(&args.against));
    let mut points = Vec::new();
    for row in labelled::read(&args.starts)? {
        let Some(start) = row?.line.setup().map(|setup| setup.position.clone()).filter(is_level) else {
            continue;
        };
        for ours in Color::ALL {
            points.push(play(args, &mut opponent, Line::new(start.clone()), ours)?);
        }
        if points.len() >= args.games {
            break;
        }
    }
    let games = points.len() as f64;
    let mean = points.iter().sum::<f64>() / games;
    let error = 1.96 * (points.iter().map(|point| (point - mean).powi(2)).sum::<f64>()).sqrt() / games;
    let [low, elo, high] =
        [mean - error, mean, mean + error].map(|share| -400.0 * (1.0 / share - 1.0).log10());
    println!(
        "{} of {games} points: {elo:+.0} Elo, and {low:+.0} to {high:+.0} with 95% confidence",
        mean * games
    );
    Ok(())
}

fn is_level(start: &Chess) -> bool {
    let is_close = |best: &tactica::Variation| best.score.rank().abs() < 80;
    start.board().occupied().count() >= 20
        && tactica_search::best_lines(&Line::new(start.clone()), 2_000, 1).iter().any(is_close)
}

/// Our points from one game.
fn play(args: &Args, opponent: &mut UciEngine, mut game: Line, ours: Color) -> Result<f64> {
    opponent.reset()?;
    let mut run: i32 = 0;
    while game.len() < MOST_PLIES && Draw::at(&game, game.len()).is_none() {
        let is_our_move = game.end().turn() == ours;
        if game.ends_in_mate() || run.abs() >= VERDICT_PLIES {
            return Ok(f64::from(if game.ends_in_mate() { !is_our_move } else { run > 0 }));
        }
        let best = if is_our_move {
            BuiltinEngine::new().search(Search::after(&game, args.nodes))?.remove(0)
        } else {
            opponent.search(Search::after(&game, args.their_nodes.unwrap_or(args.nodes)))?.remove(0)
        };
        run = match if is_our_move { best.score } else { -best.score }.rank() {
            DECISIVE.. => run.max(0) + 1,
            score if score <= -DECISIVE => run.min(0) - 1,
            _ => 0,
        };
        game.push(best.moves[0])?;
    }
    Ok(0.5)
}
