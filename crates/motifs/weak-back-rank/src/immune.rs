//! Men of ours that cannot be taken, because of the back rank.

use shakmaty::Move;
use tactica_motif::prelude::*;

use crate::rank::{ends_on_the_back_rank, invasions, is_caught, wall};
use crate::weakness::{costly_check, no_mate, shut_in};
use crate::words::Say;

/// They could take a man of ours, and do not, because of what would happen on the back rank.
pub(crate) fn man_is_immune(line: &Analysis, ply: usize) -> Result<Evidence, Rejection> {
    let is_punished = |taken: &&Line| {
        let taken = line.variation(taken);
        ends_on_the_back_rank(&taken) || (!taken.ends_in_mate() && costly_check(&taken, 0).is_some())
    };
    let taken = line.refuted_offers(ply).map(|offer| &offer.line).find(is_punished).cloned();
    let taken =
        taken.or_else(|| tempting_captures(line, ply).find_map(|capture| mate_after(line, ply, capture)));
    let taken = taken.ok_or_else(|| no_mate(line, ply))?;
    let (capture, taken) = (taken.step(1), line.variation(&taken));
    let check = taken.our_plies_after(0).find(|&later| is_caught(taken.after(later), line.them()));
    let punishment: Vec<_> = taken.steps().skip(2).map(|step| step.played).collect();
    let part = match capture.to == line.step(ply).to {
        // Once the line has paid, or where another man hangs, it only says why a later move can be played.
        _ if ply > 0 && line.gain(0, ply - 2).net().is_worthwhile() => Part::Incidental,
        true => Part::reason_for(line, ply),
        false if ply > 0 => Part::Incidental,
        false => Part::Leading,
    };
    Ok(shut_in(line, ply)
        .kind("immune")
        .men("immune", capture.victim_square().and_then(|square| line.after(ply).man(square)))
        .squares("entry", check.map(|check| taken.step(check).to))
        .arrow(capture.from, capture.to)
        .refuting(taken.position(1), capture.played, &punishment)
        .proved_by(ply + 1, taken.steps().skip(1).map(|step| step.played))
        .gains(if taken.ends_in_mate() { MATE } else { taken.swing(0, taken.len() - 1) })
        .part(part)
        .tells(Say::CannotBeTaken))
}

/// The unplayed captures that seem to win material after our move at `ply`, or to trade off the piece that moved.
fn tempting_captures(line: &Analysis, ply: usize) -> impl Iterator<Item = Move> {
    let (step, after) = (line.step(ply), line.after(ply));
    let is_asked = line.searches()
        && wall(after, line.them()).is_some()
        && !line.is_taken(ply)
        && !line.answers_check(ply);
    let captures = if is_asked { line.position(ply + 1).capture_moves() } else { Default::default() };
    let is_put_forward = step.role != Role::Pawn && !step.is_capture();
    let least = move |square: Square| if square == step.to && is_put_forward { 0 } else { WORTHWHILE };
    captures.into_iter().filter(move |&capture| {
        line.get(ply + 1).is_none_or(|reply| reply.to != capture.to())
            && capture.from().is_some_and(|from| after.exchange(from, capture.to()) >= least(capture.to()))
    })
}

/// Our move at `ply`, their `capture`, and the mate on the back rank that was not there without it.
fn mate_after(line: &Analysis, ply: usize, capture: Move) -> Option<Line> {
    let mut taken = Line::new(line.position(ply).clone());
    taken.push(line.step(ply).played).and_then(|()| taken.push(capture)).ok()?;
    let (board, variation) = (Scene::of(taken.end().board()), line.variation(&taken));
    let (from, to) = invasions(board, line.us())
        .find(|&(from, to)| variation.wins_at_least(&board, 2, from, to, MATE) == Some(true))?;
    if line.wins_at_least(&line.after(ply), ply + 1, from, to, MATE) == Some(true) {
        return None;
    }
    let mate = line.outcome_of(taken.end())?.moves;
    mate.into_iter().try_for_each(|next| taken.push(next)).ok()?;
    if ends_on_the_back_rank(&taken) { Some(taken) } else { None }
}
