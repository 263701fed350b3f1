//! Games that the teacher plays loosely, and the quiet positions that they give.

use std::io::Write;
use std::path::Path;

use anyhow::Result;
use fastrand::Rng;
use shakmaty::{Chess, Position};

use crate::sample::Sample;
use crate::starts;
use crate::teacher::{BATCH, Scored, Teacher};

/// How many plies a game goes on from each kind of start.
const OPENING_PLIES: u32 = 44;
const PUZZLE_PLIES: u32 = 8;
const ENDING_PLIES: u32 = 10;
/// The most men of a position that is an ending.
const ENDING_MEN: usize = 13;
/// Past this score a game has little more to teach, and ends one time in three.
const DECIDED: i16 = 600;
/// A move this many centipawns worse than the best is chosen about a third as often, as people err.
const LOOSENESS: f32 = 50.0;

/// After one move in so many a man vanishes. In sound play a side that is behind in material mostly has something for it,
/// and a network that saw nothing else would learn that material counts for little.
const UPSET: usize = 10;

/// The games that are waiting for a search of one depth. An ending is cheaper to search, and needs it more.
struct Table {
    depth: u32,
    lines: usize,
    positions: Vec<Chess>,
    plies_left: Vec<u32>,
}

/// Writes at least `count` samples, from games that begin at the start, at `puzzles` and in random endings.
pub fn generate(
    engine: &Path,
    puzzles: &[Chess],
    count: usize,
    seed: u64,
    out: &mut impl Write,
) -> Result<()> {
    let mut teacher = Teacher::start(engine)?;
    let mut rng = Rng::with_seed(seed);
    let table = |depth, lines| Table { depth, lines, positions: Vec::new(), plies_left: Vec::new() };
    let mut tables = [table(2, 8), table(5, 4)];
    let mut written = 0;
    while written < count {
        let Some(full) = tables.iter_mut().find(|table| table.positions.len() >= BATCH) else {
            let (position, plies) = match (rng.usize(..100), rng.choice(puzzles)) {
                (0..72, Some(puzzle)) => (puzzle.clone(), PUZZLE_PLIES),
                (0..80, _) => (starts::opening(&mut rng), OPENING_PLIES),
                _ => (starts::ending(&mut rng), ENDING_PLIES),
            };
            seat(&mut tables, position, plies);
            continue;
        };
        let positions: Vec<Chess> = full.positions.drain(..BATCH).collect();
        let plies_left: Vec<u32> = full.plies_left.drain(..BATCH).collect();
        let answers = teacher.search(&positions, full.depth, full.lines)?;
        for ((position, plies), lines) in positions.into_iter().zip(plies_left).zip(answers) {
            for sample in lines.iter().filter_map(|line| first_quiet(&position, line)) {
                out.write_all(&sample.0)?;
                written += 1;
            }
            if let Some(mut next) = play_loosely(position, &lines, &mut rng) {
                if rng.usize(..UPSET) == 0 {
                    next = starts::less_one_man(next, &mut rng);
                }
                seat(&mut tables, next, plies - 1);
            }
        }
    }
    Ok(())
}

fn seat(tables: &mut [Table; 2], position: Chess, plies: u32) {
    if plies > 0 && !position.is_game_over() {
        let table = &mut tables[usize::from(position.board().occupied().count() <= ENDING_MEN)];
        table.positions.push(position);
        table.plies_left.push(plies);
    }
}

/// The first position of the line in which there is no check and the best move takes nothing.
fn first_quiet(start: &Chess, line: &Scored) -> Option<Sample> {
    let (mut position, mut score) = (start.clone(), line.score);
    for (ply, uci) in line.moves.iter().enumerate() {
        let next = uci.to_move(&position).ok()?;
        if ply > 0 && !position.is_check() && !next.is_capture() && !next.is_promotion() {
            break;
        }
        position.play_unchecked(next);
        score = -score;
    }
    if position.is_check() || position.is_stalemate() {
        return None;
    }
    Some(Sample::new(&position, score))
}

fn play_loosely(position: Chess, lines: &[Scored], rng: &mut Rng) -> Option<Chess> {
    if lines.first()?.score.abs() > DECIDED && rng.usize(..3) == 0 {
        return None;
    }
    // Gumbel noise makes the best of the noisy scores a draw from their softmax.
    let mut noisy = |line: &Scored| f32::from(line.score) - LOOSENESS * (-rng.f32().max(1e-9).ln()).ln();
    let (_, chosen) = lines.iter().map(|line| (noisy(line), line)).max_by(|a, b| a.0.total_cmp(&b.0))?;
    let chosen = chosen.moves.first()?.to_move(&position).ok()?;
    position.play(chosen).ok()
}
