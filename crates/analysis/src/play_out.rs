//! Continues a line that stops before its payoff.

use shakmaty::{Chess, Move, Position};
use tactica_board::position::balance;
use tactica_replay::Line;
use tactica_search::{PAWN, judge};

use crate::{Analysis, Score};

/// The most plies that are added: enough for a pawn to run from the fourth rank.
const MAX_PLIES: usize = 10;
/// Once a line has won this many pawns' worth, only a mate or a running pawn is worth following.
const CASHED_IN: i32 = 3;

/// What a search sees coming.
#[derive(PartialEq)]
enum Promise {
    Nothing,
    /// A piece, or a pawn that is worth one.
    Gain,
    Mate,
}

/// The line, continued by the judge for as long as our moves stay forcing, a gain is in sight or a pawn runs, and
/// cut after the last move that wins something. It comes back unchanged if nothing more is won.
///
/// ```
/// use tactica_replay::Line;
///
/// let fork = Line::parse("8/4q1N1/3k1p2/7P/6P1/6K1/8/8 w - - 0 1", "Nf5+")?;
/// assert_eq!(tactica_analysis::play_out(&fork).san(2).to_string().get(..4), Some("Nxe7"));
/// # Ok::<(), tactica_replay::ReplayError>(())
/// ```
pub fn play_out(line: &Line) -> Line {
    continue_with(line, |position| {
        let outcome = judge(position, line.solver())?;
        let promise = match outcome.score {
            _ if outcome.gain.is_mate() => Promise::Mate,
            Score::Centipawns(score) if score >= (balance(position, line.solver()) + CASHED_IN) * PAWN => {
                Promise::Gain
            }
            _ if outcome.gain.pawns() >= CASHED_IN => Promise::Gain,
            _ => Promise::Nothing,
        };
        Some((*outcome.moves.first()?, promise))
    })
}

/// As [`play_out`], with the moves of `best_play` in place of a search, for as long as they are legal.
pub fn play_along(line: &Line, best_play: &[Move]) -> Line {
    let mut moves = best_play.iter();
    continue_with(line, |_| moves.next().map(|&next| (next, Promise::Nothing)))
}

/// `choose` gives the move to play, and what it sees coming.
fn continue_with(line: &Line, mut choose: impl FnMut(&Chess) -> Option<(Move, Promise)>) -> Line {
    let mut longer = line.clone();
    let mut kept = line.len();
    let given = Analysis::new(line);
    let mut best_gain = given.our_plies().next_back().map_or(0, |last| given.won(0, last).max(0));
    while longer.len() < line.len() + MAX_PLIES && !longer.end().is_game_over() {
        let Some((chosen, promise)) = choose(longer.end()) else { break };
        let ply = longer.len();
        if longer.push(chosen).is_err() {
            break;
        }
        if ply % 2 == 1 {
            continue;
        }
        let so_far = given.variation(&longer);
        let presses_on = best_gain < CASHED_IN
            && (promise == Promise::Gain || so_far.is_forcing(ply) || so_far.answers_check(ply));
        if !(promise == Promise::Mate || presses_on || is_running(&so_far, ply)) {
            break;
        }
        let gain = so_far.won(0, ply);
        // A pawn more or less is not what a combination was played for, once it has won something.
        if gain > best_gain + i32::from(best_gain > 0) || so_far.step(ply).promotion.is_some() {
            (best_gain, kept) = (gain.max(best_gain), ply + 1);
        }
    }
    longer.truncated(kept)
}

fn is_running(line: &Analysis, ply: usize) -> bool {
    let step = line.step(ply);
    step.promotion.is_some() || line.after(ply).passed_pawns(step.color).contains(step.to)
}
