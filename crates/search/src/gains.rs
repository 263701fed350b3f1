//! What the moves of a line win, as they were played or on an imagined board.

use shakmaty::{Board, Chess, Position, Role, Square};
use tactica_analysis::{Analysis, MATE, Scene, spoils, value};

use crate::outcome::{Effort, balance, weigh};
use crate::position::{after, imagined};

/// What we have won from `first` up to our move at `payoff`, and keep.
pub(crate) fn won(line: &Analysis, first: usize, payoff: usize) -> i32 {
    if line.mates_at(payoff) {
        return MATE;
    }
    let mut kept = line.swing(first, payoff);
    for ours in (payoff..=payoff + Analysis::HORIZON).step_by(2) {
        if line.is_our_last(ours) {
            let beyond = weigh(line, line.end(), Effort::Glance);
            let in_the_end = beyond.map_or(0, |beyond| line.swing(first, ours + 1) + beyond.gain.min(MATE));
            return kept.min(in_the_end).max(-MATE);
        }
        let reply = line.step(ours + 1);
        if spoils(reply.played) == 0 {
            break;
        }
        // What we take elsewhere makes up for a counter-capture, but not for losing the exchange that we began.
        let goes_on = line.step(ours + 2).takes(reply);
        kept = kept.min(line.swing(first, if goes_on || !line.is_taken(ours) { ours + 2 } else { ours + 1 }));
        if !goes_on {
            break;
        }
    }
    kept
}

/// What was [won] at `payoff`, or if that is nothing, at the first of our next moves that shows a gain.
pub(crate) fn yields(line: &Analysis, first: usize, payoff: usize) -> i32 {
    let gain = won(line, first, payoff);
    if gain > 0 {
        return gain;
    }
    line.follow_ups(payoff).map(|later| won(line, first, later)).find(|&gain| gain > 0).unwrap_or(gain)
}

/// What we would come out with by a move on an imagined board.
pub(crate) fn trial(line: &Analysis, board: &Board, ply: usize, from: Square, to: Square) -> Option<i32> {
    let played = play(line, board, ply, from, to)?;
    let taken = balance(&played, line.us()) - Scene::of(board).balance(line.us());
    let rest = weigh(line, &played, Effort::Glance)?.gain;
    Some(if rest.abs() == MATE { rest } else { taken + rest })
}

/// Whether our move at `ply` would fail on an imagined board.
pub(crate) fn fails_on(line: &Analysis, board: &Board, ply: usize) -> bool {
    let (step, scene) = (line.step(ply), Scene::of(board));
    if line.crossed(ply).intersects(scene.occupied()) {
        return true;
    }
    let Some(played) = play(line, board, ply, step.from, step.to) else { return true };
    if line.mates_at(ply) {
        return !played.is_checkmate();
    }
    let (real, otherwise) =
        (line.before(ply).exchange(step.from, step.to), scene.exchange(step.from, step.to));
    let seems_to_fail = otherwise < real && (otherwise <= 0 || otherwise + value(Role::Knight) <= real);
    let as_played = || line.mating_ply().map_or_else(|| yields(line, ply, ply).max(real), |_| MATE);
    seems_to_fail
        && trial(line, board, ply, step.from, step.to).is_some_and(|otherwise| otherwise < as_played())
}

/// The position after a move of ours on an imagined board, where the enemy king may be in check already.
fn play(line: &Analysis, board: &Board, ply: usize, from: Square, to: Square) -> Option<Chess> {
    let like = line.position(ply);
    let Some(position) = imagined(board.clone(), line.us(), like) else {
        return imagined(Scene::of(board).with_move(from, to), line.them(), like);
    };
    let own = line.get(ply).filter(|step| (step.from, step.to) == (from, to));
    let promotion = own.map_or(Some(Role::Queen), |step| step.promotion);
    let fits = |legal: &shakmaty::Move| {
        let lands = legal.castling_side().map_or(legal.to(), |side| side.king_to(line.us()));
        (legal.from(), lands) == (Some(from), to) && (!legal.is_promotion() || legal.promotion() == promotion)
    };
    match position.legal_moves().into_iter().find(fits) {
        Some(legal) => Some(after(&position, legal)),
        // The right to take en passant is lost on an imagined board.
        None if own.is_some_and(|step| step.played.is_en_passant()) => {
            let taken = Scene::of(board).without(own?.victim_square()?);
            imagined(Scene::of(&taken).with_move(from, to), line.them(), like)
        }
        None => None,
    }
}
