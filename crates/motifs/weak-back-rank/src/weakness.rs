//! What every way of playing on the back rank asks and shows.

use tactica_motif::prelude::*;

use crate::rank::{is_caught, is_walled_in, wall};
use crate::words::Miss;

/// The check on the back rank that our move at `ply` gives or offers a man for, and the move that then wins material.
pub(crate) fn costly_check(line: &Analysis, ply: usize) -> Option<(usize, usize)> {
    let last = if line.is_taken(ply) { ply + 2 } else { ply };
    (ply..=last).step_by(2).filter(|&check| !line.is_our_last(check)).find_map(|check| {
        let pays = |&later: &usize| {
            let is_collecting = line.step(later).is_capture() || line.step(later).promotion.is_some();
            is_collecting && line.won(ply, later) >= line.swing(ply, check).max(0) + WORTHWHILE
        };
        // One move may be spent on attacking the man that has had to step in between.
        let presses = || {
            let is_block = !line.step(check + 1).is_capture();
            is_block && line.new_attackers(check + 2, line.step(check + 1).to).any()
        };
        if !is_walled_in(line.after(check), line.them()) {
            return None;
        }
        let payoff = line.follow_ups(check).take(1 + usize::from(presses())).find(pays)?;
        Some((check, payoff))
    })
}

pub(crate) fn no_mate(line: &Analysis, ply: usize) -> Rejection {
    if wall(line.after(ply), line.them()).is_none() {
        return Miss::NotShutIn.into();
    }
    Miss::NoMate.so_far(line.searches() && line.stops_short(ply) && is_caught(line.after(ply), line.them()))
}

/// The king and the men in front of it, as they stand after our move at `ply`.
pub(crate) fn shut_in(line: &Analysis, ply: usize) -> Evidence {
    let after = line.after(ply);
    let wall = wall(after, line.them()).unwrap_or_default();
    Evidence::at(ply).man("king", after.king(line.them())).men("wall", after.men(wall))
}
