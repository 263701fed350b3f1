//! Weak back rank: the king cannot leave its first rank, and a mate there decides the line.
//!
//! ```
//! use tactica_motif::prelude::*;
//!
//! let line = Line::parse("r5k1/1p3ppp/2p5/q7/8/1P6/P3QPPP/4R1K1 w - - 0 1", "Qe8+ Rxe8 Rxe8#").unwrap();
//! let findings = tactica_weak_back_rank::WEAK_BACK_RANK.find(&Analysis::new(&line));
//! assert_eq!(
//!     findings[0].sentence(&line),
//!     "Qe8+ plays on the weak back rank: the king cannot get off it, and Rxe8# is mate."
//! );
//! ```

mod immune;
mod rank;
mod weakness;
mod words;

use tactica_motif::prelude::*;

use crate::immune::man_is_immune;
use crate::rank::{ends_on_the_back_rank, invasions, is_half_shut, is_walled_in, wall};
use crate::weakness::{costly_check, no_mate, shut_in};
use crate::words::{Miss, Say};

/// Finds a back-rank `mate` that is played, one that makes a man of ours `immune`, one that is a `threat`, and a
/// `check` there that can be met only at a cost.
pub static WEAK_BACK_RANK: Detector = Detector::new(
    Theme::motif(
        "weakBackRank",
        "Weak back rank",
        "The king is shut in behind its own men, so a check along its first rank would be mate. That mate \
         decides the line, whether it is played, threatened, or the reason why a man of ours cannot be \
         taken.",
    )
    .shown_by(
        "A constructed position",
        "r5k1/1p3ppp/2p5/q7/8/1P6/P3QPPP/4R1K1 w - - 0 1",
        "Qe8+ Rxe8 Rxe8#",
    ),
    &[weak_back_rank],
)
.rejecting(Miss::ALL)
.saying(Say::ALL)
.only_where(|line, ply| line.may_pay_later(ply));

/// A mate in six is the longest that is still one idea.
const LONGEST_MATE: usize = 10;

/// A weak rank stays weak, so only the first move that plays on it is a finding.
fn weak_back_rank(line: &Analysis, ply: usize) -> Result<Evidence, Rejection> {
    let evidence = plays_on_it(line, ply)?;
    let mut earlier = (ply.saturating_sub(LONGEST_MATE)..ply).step_by(2);
    Miss::NoMate.unless(earlier.all(|earlier| plays_on_it(line, earlier).is_err()))?;
    Ok(evidence)
}

fn plays_on_it(line: &Analysis, ply: usize) -> Result<Evidence, Rejection> {
    Miss::Mates.unless(!line.mates_at(ply))?;
    Miss::NotShutIn.unless(line.after(ply).king(line.them()).square.rank() == line.them().backrank())?;
    mate_is_played(line, ply)
        .or_else(|miss| man_is_immune(line, ply).map_err(|other| miss.or(other)))
        .or_else(|miss| mate_is_threatened(line, ply).map_err(|other| miss.or(other)))
        .or_else(|miss| check_costs_material(line, ply).map_err(|other| miss.or(other)))
}

/// Forcing moves lead to a mate on the back rank, which the king never leaves.
fn mate_is_played(line: &Analysis, ply: usize) -> Result<Evidence, Rejection> {
    let mate = line.mating_ply().filter(|&mate| mate <= ply + LONGEST_MATE).ok_or(no_mate(line, ply))?;
    let is_the_rank = is_walled_in(line.after(mate), line.them());
    no_mate(line, ply).unless(is_the_rank && is_confined(line, ply, mate))?;
    Ok(caught_at(line, ply, mate).kind("mate").pays_off(mate, MATE).tells(Say::Mate))
}

/// A move that is no check threatens mate on the back rank, and they pay to stop it.
fn mate_is_threatened(line: &Analysis, ply: usize) -> Result<Evidence, Rejection> {
    let may_threaten = line.searches()
        && !line.step(ply).is_check()
        && !line.answers_check(ply)
        && invasions(line.after(ply), line.us()).next().is_some();
    // Where they simply take back, the threat was never on the board.
    no_mate(line, ply).unless(may_threaten && !(line.is_taken(ply) && line.step(ply).is_capture()))?;
    let threat = line.threat_to_win(ply, MATE).filter(|threat| ends_on_the_back_rank(&threat.line));
    let threat = threat.ok_or(no_mate(line, ply))?.line;
    // What the move itself takes was not won by its threat.
    let pays = |&later: &usize| line.won(ply + 1, later).min(line.won(ply, later)) >= WORTHWHILE;
    let payoff = line.follow_ups(ply).find(pays).ok_or(Miss::NothingWon.so_far(line.is_open_ended(ply)))?;
    let (moves, first): (Vec<_>, _) = (threat.steps().map(|step| step.played).collect(), threat.step(0));
    Ok(shut_in(line, ply)
        .kind("threat")
        .square("entry", threat.step(threat.len() - 1).to)
        .arrow(first.from, first.to)
        .quoting("threat", threat.position(0), &moves)
        .pays_off(payoff, line.won(ply, payoff))
        .part(if line.won(ply, ply) >= WORTHWHILE { Part::Supporting } else { Part::Leading })
        .tells(Say::Threat))
}

/// The king cannot step out of a check along the rank, and the man that meets it is lost or leaves another.
fn check_costs_material(line: &Analysis, ply: usize) -> Result<Evidence, Rejection> {
    let (check, payoff) =
        costly_check(line, ply).filter(|_| line.mating_ply().is_none()).ok_or(no_mate(line, ply))?;
    Ok(caught_at(line, ply, check)
        .kind("check")
        .quoting("check", line.position(check), &[line.step(check).played])
        .wins(payoff, line.named_gain(ply, payoff))
        .tells(if check == ply { Say::Check } else { Say::LeadsToCheck }))
}

/// Whether, from our move at `ply` to the `mate`, the king gets no rest and stays behind its men. If a pawn
/// is dragged away from it, the mate comes from a broken cover and not from the rank.
fn is_confined(line: &Analysis, ply: usize, mate: usize) -> bool {
    (ply..mate).step_by(2).all(|ours| {
        let (after, reply) = (line.after(ours), line.step(ours + 1));
        let king = after.king(line.them()).square;
        is_half_shut(after, line.them())
            && (ours + 2 == mate || line.is_forcing(ours) || line.is_taken(ours))
            && !(reply.role == Role::Pawn && reply.is_capture() && king.distance(reply.from) == 1)
    })
}

/// The king, and those of the men that shut it in at our `check` which are in place after our move at `ply`.
fn caught_at(line: &Analysis, ply: usize, check: usize) -> Evidence {
    let (after, caught) = (line.after(ply), line.after(check));
    let wall = wall(caught, line.them()).unwrap_or_default();
    let standing: Bitboard = wall.into_iter().filter(|&square| line.stays(square, ply, check)).collect();
    let evidence = Evidence::at(ply).man("king", after.king(line.them())).men("wall", after.men(standing));
    evidence.square("entry", line.step(check).to).route(line, check).part(Part::reason_for(line, ply))
}
