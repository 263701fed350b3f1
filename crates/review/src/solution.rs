//! The solution of a puzzle: only moves, cut at their payoff.

use shakmaty::{Move, Position};
use tactica::{Line, Score};
use tactica_analysis::WORTHWHILE;
use tactica_engine::{Analyst, Engine, EngineError, Variation};
use tactica_search::Kept;

use crate::combination::{pays_off, won};

/// The winning chances that each move of a solution keeps at least: about two pawns up.
const WINNING: f64 = 0.33;

/// By how much in winning chances it beats every other move. A deeper search often finds some good in the second
/// best, so this is well above the margin that makes a move clearly better.
const ONLY_MOVE: f64 = 0.45;

/// The most plies of a solution: eight moves. A longer run of only moves is an ending being won.
const LONGEST: usize = 15;

/// A move that may only put the best one off gets this part of the nodes: the win after it is the one already found.
const DETOUR: u64 = 4;

pub(crate) struct Solution {
    pub(crate) line: Line,
    /// The solver's score at its start.
    pub(crate) score: Score,
}

/// The solution from the end of `start`, if it mates or wins something worthwhile. One that is
/// over in a move is kept only if it mates: a man left to be taken is no puzzle.
pub(crate) fn solve(
    engine: &mut dyn Engine,
    nodes: u64,
    start: &Line,
) -> Result<Option<Solution>, EngineError> {
    // `whole` is the only moves so far, and after them what the engine expects.
    let (mut whole, mut proven, mut score) = (start.clone(), 0, None);
    while proven < LONGEST {
        let mut line = whole.truncated(proven + proven % 2);
        if line.len() % 2 == 1 || repeats(&line) {
            break;
        }
        let (best, second) = Analyst::new(engine).nodes(nodes).best_two_after(&line)?;
        if !is_only_move(&best, second.as_ref(), proven == 0) {
            break;
        }
        if engine.is_builtin() && has_a_detour(engine, nodes, &line, &best, second.as_ref())? {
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

/// Whether another move at the end of `line` keeps the win: a check, a later move of the `best` line played first, or
/// the `second` best where it seems to draw. The built-in search takes a return to its first position for a draw, and so
/// is blind to a move that the opponent can only answer by letting it be taken back. Each gets a search of its own.
/// On the way to mate, such a move is only a slower mate.
fn has_a_detour(
    engine: &mut dyn Engine,
    nodes: u64,
    line: &Line,
    best: &Variation,
    second: Option<&Variation>,
) -> Result<bool, EngineError> {
    if matches!(best.score, Score::Mates(_)) {
        return Ok(false);
    }
    let drawing =
        second.filter(|second| second.score == Score::Centipawns(0)).and_then(|it| it.moves.first());
    let comes_later = |rival: Move| {
        best.moves.iter().step_by(2).any(|later| (later.from(), later.to()) == (rival.from(), rival.to()))
    };
    let mut analyst = Analyst::new(engine).nodes(nodes.div_ceil(DETOUR));
    for rival in line.end().legal_moves().into_iter().filter(|legal| best.moves.first() != Some(legal)) {
        let after = line.clone().continued([rival]);
        if (after.end().is_check() || comes_later(rival) || drawing == Some(&rival))
            && best.score.chances() - (-analyst.best_after(&after)?.score).chances() < ONLY_MOVE
        {
            return Ok(true);
        }
    }
    Ok(false)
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

#[cfg(test)]
mod tests {
    use tactica_engine::BuiltinEngine;

    use super::*;

    const A_ROOK: Score = Score::Centipawns(500);

    fn solution(fen: &str) -> Vec<String> {
        let solved = solve(&mut BuiltinEngine::new(), 50_000, &Line::parse(fen, "").unwrap()).unwrap();
        solved.iter().flat_map(|it| (0..it.line.len()).map(|ply| it.line.san(ply).to_string())).collect()
    }

    /// Whether the `best` moves, which have this score, can be put off.
    fn can_be_put_off(fen: &str, best: &str, score: Score) -> bool {
        let moves = Line::parse(fen, best).unwrap().steps().map(|step| step.played).collect();
        let best = Variation::new(score, moves);
        has_a_detour(&mut BuiltinEngine::new(), 200_000, &Line::parse(fen, "").unwrap(), &best, None).unwrap()
    }

    #[test]
    fn a_check_that_comes_back_to_the_same_win_is_a_second_solution() {
        // Rh3+ drives the king back to the second rank, where Rh2+ skewers it again.
        assert!(can_be_put_off("r7/PR2p3/3k2pp/2p5/4PP2/4K3/R6r/8 b - -", "Rxa2", A_ROOK));
    }

    #[test]
    fn so_is_a_later_move_that_can_come_first() {
        // Bb4 threatens Qh8#. After Kg8, Bc3 threatens mate again, and Kf8 brings the position back.
        let fen = "1r3k2/pp2np1p/5Qp1/3q4/6P1/2B4P/PP3P2/6K1 w - -";
        assert!(can_be_put_off(fen, "Qh8+ Ng8 Bb4+ Ke8 Qxg8+ Kd7 Qxb8", A_ROOK));
    }

    #[test]
    fn a_check_that_lets_the_win_go_is_none() {
        // The other check, Nf6+, gives the knight to the pawn, and after the fork it has no check at all.
        let solution = solution("q3k3/5ppp/8/3N4/8/8/PP3PPP/6K1 w - -");
        assert_eq!([&solution[0], &solution[2]], ["Nc7+", "Nxa8"]);
    }

    #[test]
    fn nor_is_a_slower_way_to_mate() {
        // Nf7+ Kg8 Nh6+ Kh8 only comes back to the smothered mate.
        assert!(!can_be_put_off("4r2k/6pp/7N/3Q4/8/8/5PPP/6K1 w - -", "Qg8+ Rxg8 Nf7#", Score::Mates(2)));
    }
}
