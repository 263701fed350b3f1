//! What a gain comes to once the other side has had its say. It is public for the crates that judge games and moves.

use shakmaty::{Color, Position};
use tactica_analysis::MATE;
use tactica_replay::Line;

use crate::outcome::{balance, judge};

/// For how many plies a gain must last to be kept: time for a recapture after two moves in between.
pub const KEPT_FOR: usize = 6;

/// The least that the side which moves at `ply` is ahead in material, in pawns, over the next `plies` plies of `line`.
/// That is read after its own moves, when it has had the chance to take back. Where the line stops sooner, the judge
/// says what is still to fall.
pub fn kept(line: &Line, ply: usize, plies: usize) -> i32 {
    let (side, end) = (line.step(ply).color, ply + 1 + plies);
    let after_its_moves =
        (ply + 1..=end.min(line.len())).step_by(2).map(|at| balance(line.position(at), side));
    after_its_moves.chain((line.len() <= end).then(|| in_the_end(line, side))).min().unwrap_or(0)
}

fn in_the_end(line: &Line, side: Color) -> i32 {
    let to_come = judge(line.end(), side).map_or(-MATE, |outcome| outcome.gain);
    balance(line.end(), side) + if line.end().turn() == side { to_come } else { to_come.min(0) }
}
