//! The solution of a puzzle: only moves, cut at their payoff.

use tactica::{Line, Score};
use tactica_analysis::WORTHWHILE;
use tactica_engine::{Analyst, EngineError, Variation};
use tactica_search::Kept;

use crate::combination::{pays_off, won};

/// The winning chances that each move of a solution keeps at least: about two pawns up.
const WINNING: f64 = 0.33;

/// By how much in winning chances it beats every other move. A deeper search often finds some good in the second
/// best, so this is well above the margin that makes a move clearly better.
const ONLY_MOVE: f64 = 0.45;

/// The most plies of a solution: eight moves. A longer run of only moves is an ending being won.
const LONGEST: usize = 15;

pub(crate) struct Solution {
    pub(crate) line: Line,
    /// The solver's score at its start.
    pub(crate) score: Score,
}

/// The solution from the end of `start`, if it mates or wins something worthwhile. One that is
/// over in a move is kept only if it mates: a man left to be taken is no puzzle.
pub(crate) fn solve(analyst: &mut Analyst, start: &Line) -> Result<Option<Solution>, EngineError> {
    // `whole` is the only moves so far, and after them what the engine expects.
    let (mut whole, mut proven, mut score) = (start.clone(), 0, None);
    while proven < LONGEST {
        let mut line = whole.truncated(proven + proven % 2);
        if line.len() % 2 == 1 || repeats(&line) {
            break;
        }
        let (best, second) = analyst.best_two_after(&line)?;
        if !is_only_move(&best, second.as_ref(), proven == 0) {
            break;
        }
        proven = line.len() + 1;
        score.get_or_insert(best.score);
        best.moves.iter().try_for_each(|&next| line.push(next)).ok();
        whole = line.truncated(line.len().min(proven + Kept::PLIES));
    }
    let Some(score) = score else { return Ok(None) };
    let length = match whole.truncated(proven).ends_in_mate() {
        true => Some(proven),
        // To stop at a capture on the way to mate would teach the wrong thing.
        false if matches!(score, Score::Mates(_)) => None,
        false => last_payoff(&whole, proven).filter(|&ply| ply > 0).map(|ply| ply + 1),
    };
    Ok(length.map(|length| Solution { line: whole.truncated(length), score }))
}

/// Any mate ends a puzzle. At its start there must be a choice, and no quieter way to win.
fn is_only_move(best: &Variation, second: Option<&Variation>, is_first: bool) -> bool {
    let chances = best.score.chances();
    let stands_alone = second.map_or(!is_first, |second| chances - second.score.chances() >= ONLY_MOVE);
    (chances >= WINNING && stands_alone) || (best.score == Score::Mates(1) && !is_first)
}

fn repeats(line: &Line) -> bool {
    (0..line.len()).any(|ply| line.position(ply) == line.end())
}

/// The last of the solver's first `proven` plies that wins something more, which the reply does not take back.
fn last_payoff(whole: &Line, proven: usize) -> Option<usize> {
    let (mut payoff, mut so_far) = (None, 0);
    for ply in (0..proven).step_by(2).filter(|&ply| pays_off(whole, 0, ply) && !is_exchanging(whole, ply)) {
        let gain = won(whole, 0, ply, Kept::FOR_GOOD).pawns();
        if gain >= so_far + WORTHWHILE {
            (payoff, so_far) = (Some(ply), gain);
        }
    }
    payoff
}

/// Whether the reply takes back at `ply`, and the solver takes again.
fn is_exchanging(whole: &Line, ply: usize) -> bool {
    [ply, ply + 1].into_iter().all(|at| whole.get(at + 1).is_some_and(|next| next.takes(whole.step(at))))
}
