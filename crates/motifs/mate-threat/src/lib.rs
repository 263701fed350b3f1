//! Mate threat: a move that is no check threatens mate, and the opponent cannot stop it for free.

use tactica_motif::prelude::*;

/// Finds threats that are carried out or end in another mate (`unstoppable`), and ones that cost material (`costly`).
pub static MATE_THREAT: Detector = Detector::new(
    Theme::motif(
        "mateThreat",
        "Mate threat",
        "A move that is not a check threatens mate. Stopping it costs material, or cannot be done.",
    )
    .shown_by("Lichess puzzle 002Ua", "r4rk1/pp3ppp/3p1q2/P1P1p3/2B5/2B2n2/2P2P1P/R2Q1R1K b - - 1 16", "Qf4 Qxf3 Qxf3+"),
    &[mate_threat],
)
.rejecting(Miss::ALL)
.saying(Say::ALL);

conditions! {
    Checks => "{move} is a check, which is more than a threat.",
    NoThreat => "{move} is not shown to threaten a short mate.",
    OldThreat => "{move} only renews a threat of mate that our move before it made.",
    Parried => "{move} threatens mate, but stopping it is not shown to cost anything.",
}

sentences! {
    Unstoppable => "{move} threatens {threat}, and there is no good defence: {payoff} ends it.",
    Costly => "{move} threatens {threat}, and stopping that costs material: {payoff} collects.",
}

fn mate_threat(line: &Analysis, ply: usize) -> Result<Evidence, Rejection> {
    let after = line.after(ply);
    Miss::Checks.unless(!line.step(ply).is_check())?;
    let king = after.king(line.them());
    Miss::NoThreat.unless(after.checking_moves(line.us()).next().is_some())?;
    let threat = line.threat(ply).filter(|threat| threat.gain == MATE).ok_or(Miss::NoThreat)?.line;
    let (first, mate) = (threat.step(0), threat.step(threat.len() - 1));
    Miss::OldThreat.unless(ply == 0 || line.threat(ply - 2).is_none_or(|old| old.gain < MATE))?;
    let (payoff, gain) = price(line, ply).ok_or(Miss::Parried.so_far(line.stops_short(ply)))?;

    let moves: Vec<_> = threat.steps().map(|step| step.played).collect();
    let is_mated = gain == MATE;
    Ok(Evidence::at(ply)
        .kind(if is_mated { "unstoppable" } else { "costly" })
        .man("king", king)
        .square("mate", mate.to)
        .arrow(first.from, first.to)
        .quoting("threat", threat.position(0), &moves)
        .pays_off(payoff, gain)
        .part(if line.is_taken(ply) && line.step(ply).is_capture() { Part::Supporting } else { Part::Leading })
        .tells(if is_mated { Say::Unstoppable } else { Say::Costly }))
}

/// The mate that follows, or the gain that our move does not make by itself, while the threat is still felt.
fn price(line: &Analysis, ply: usize) -> Option<(usize, i32)> {
    let (payoff, gain) = line.goal(ply)?;
    let is_added = || gain > line.swing(ply, ply) || line.is_taken(ply);
    (gain == MATE || (payoff <= ply + Analysis::HORIZON && is_added())).then_some((payoff, gain))
}
