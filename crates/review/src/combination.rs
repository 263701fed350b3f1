//! Forcing play and the material that it wins, as far as the moves and the judge show them.

use shakmaty::{Color, Position};
use tactica::{Line, Verdict};
use tactica_analysis::{Analysis, Scene, value};
use tactica_search::{Judge, KEPT_FOR, kept};

/// What a combination wins at least, in pawns: the exchange. A single pawn changes hands too often by choice.
pub(crate) const LEAST_GAIN: i32 = 2;

/// What merely taking back must win to be a tactic: a piece. Less is often given up by choice, as the exchange is.
const LEAST_RECAPTURE: i32 = 3;

/// The most plies from the first move of a combination to its payoff: five moves.
pub(crate) const LONGEST_RUN: usize = 8;

/// How far `side` is ahead in material before `ply`, in pawns.
pub(crate) fn balance(line: &Line, ply: usize, side: Color) -> i32 {
    Scene::of(line.position(ply).board()).balance(side)
}

/// The balance that the side to move at `ply` must improve on to have won something. In the middle of an
/// exchange that is the balance before the exchange, since taking back wins nothing.
pub(crate) fn par(line: &Line, ply: usize) -> i32 {
    let side = line.position(ply).turn();
    let is_exchanging = |earlier: &usize| {
        let step = line.step(*earlier);
        let answers_check = line.position(*earlier).is_check();
        step.is_capture() || step.is_check() || step.promotion.is_some() || answers_check
    };
    let start = (ply.saturating_sub(KEPT_FOR)..ply).rev().take_while(is_exchanging).last().unwrap_or(ply);
    // Right after a capture of ours the balance flatters us, so it is read when we are to move.
    let settled = |at: usize| balance(line, at, side);
    (start..=ply).rev().step_by(2).chain([start]).map(settled).max().unwrap_or(0)
}

/// Whether the move at `ply` mates, or takes or promotes and leaves its side well above `par` for good.
pub(crate) fn pays_off(line: &Line, ply: usize, par: i32) -> bool {
    let step = line.step(ply);
    if ply + 1 == line.len() && line.ends_in_mate() {
        return true;
    }
    (step.is_capture() || step.promotion.is_some()) && kept(line, ply, KEPT_FOR) >= par + LEAST_GAIN
}

/// Whether the line only takes back what the set-up move took, and wins nothing more.
pub(crate) fn is_plain_recapture(verdict: &Verdict) -> bool {
    let line = Analysis::new(verdict.line());
    let Some(first) = line.get(0).filter(|first| first.is_capture()) else { return false };
    let taken = line.answered_on_its_square(0).and_then(|taking| taking.capture());
    let won = || line.our_plies().map(|ply| line.won(0, ply)).max().unwrap_or(0);
    taken.is_some_and(|taken| {
        let (won, taken_back) = (won(), first.played.capture().map_or(0, value));
        won - value(taken) < if won > taken_back { LEAST_GAIN } else { LEAST_RECAPTURE }
    })
}
