//! Fork: one man attacks two things at once, and one of them falls.

use tactica_motif::prelude::*;

/// Finds forks of two men (`pieces`), and of a man and a mating square (`mateThreat`).
pub static FORK: Detector = Detector::new(
    Theme::motif(
        "fork",
        "Fork",
        "One man, the king included, attacks two pieces at once, or a piece and a mating square. The opponent \
         cannot save both.",
    )
    .shown_by("A constructed position", "8/4q1N1/3k1p2/7P/6P1/6K1/8/8 w - - 0 1", "Nf5+"),
    &[fork],
)
.rejecting(Miss::ALL);

conditions! {
    Mates => "{move} is mate, and what else it attacks does not matter.",
    NoTarget => "{move} attacks no piece besides the king.",
    SimplyTaken => "{it} is simply taken by {reply}.",
    OneTarget => "{move} makes only one real threat.",
    NothingFalls => "{move} attacks two things, but wins neither.",
}

fn fork(line: &Analysis, ply: usize) -> Result<Evidence, Rejection> {
    Miss::Mates.unless(!line.mates_at(ply))?;
    let (forker, after) = (line.arriving(ply), line.after(ply));
    let attacked = line.attacked_after(ply) & !after.pawns();
    Miss::NoTarget.unless((attacked & !after.kings()).any())?;
    let capture = capture_of_a_target(line, ply, attacked);
    Miss::SimplyTaken
        .about(forker)
        .unless(!line.is_taken(ply) || (capture.is_some() && attacked.more_than_one()))?;
    let mate = line.mating_ply().filter(|&payoff| payoff == ply + 2 && !line.step(ply).is_check());
    let may_pay = capture.is_some()
        || mate.is_some()
        || line.is_open_ended(ply)
        || (attacked.more_than_one() && !line.is_our_last(ply));
    (if attacked.more_than_one() { Miss::NothingFalls } else { Miss::OneTarget }).unless(may_pay)?;
    let falls_there = |square| capture.is_some_and(|payoff| line.step(payoff).to == square);
    let is_target = |&square: &Square| {
        after.kings().contains(square) || falls_there(square) || after.wins_by(forker.square, square)
    };
    let targets: Bitboard = attacked.into_iter().filter(is_target).collect();
    let evidence = || {
        Evidence::at(ply)
            .man("forker", forker)
            .men("targets", after.men(targets))
            .arrows(forker.square, targets)
    };
    let defence = || line.best_defence(ply, targets).ok_or(Miss::NothingFalls);

    if targets.more_than_one() && mate.is_none() {
        let evidence = match capture {
            Some(payoff) => evidence().pays_off(payoff, line.outcome(ply, payoff)).part(if line.mates_at(payoff) { Part::Supporting } else { Part::Leading }).says("{move} forks {targets}, and {payoff} collects."),
            None if !line.is_our_last(ply) => line.unplayed_win(ply, targets).map(|win| evidence().despite(win)).ok_or(Miss::NothingFalls)?
                .part(if line.mating_ply().is_some() { Part::Incidental } else { Part::Supporting })
                .says("{move} forks {targets}: after {proof.first}, {proof.rest} would do, though the line has better."),
            None => {
                let defence = defence()?;
                Miss::NothingFalls.unless(defence.loses_one_of(targets))?;
                evidence().despite(defence).says("{move} forks {targets}: after {proof.first}, {proof.rest} follows.")
            }
        };
        return Ok(evidence.kind("pieces"));
    }

    Miss::OneTarget.unless(targets.any() && !line.step(ply).is_check() && !line.is_taken(ply))?;
    Miss::OneTarget.unless(capture.or(mate).is_some() || line.is_our_last(ply))?;
    let threat = line.new_mate_threat(ply, targets).ok_or(Miss::OneTarget)?;
    let evidence = evidence().kind("mateThreat").square("mate", threat.to).arrow(threat.from, threat.to);
    Ok(match capture.or(mate) {
        Some(payoff) => evidence
            .pays_off(payoff, line.outcome(ply, payoff))
            .says("{move} attacks {targets} and threatens mate on {mate}, and {payoff} follows."),
        None => evidence
            .despite(defence()?)
            .says("{move} attacks {targets} and threatens mate on {mate}: after {proof.first}, {proof.rest} follows."),
    })
}

/// Our capture of one of the attacked pieces, with profit: the forker's where it stood, or our next move's
/// if it has just sold itself.
fn capture_of_a_target(line: &Analysis, ply: usize, attacked: Bitboard) -> Option<usize> {
    let (reply, next) = (line.get(ply + 1)?, line.get(ply + 2)?);
    if attacked.contains(reply.from) && next.takes(reply) {
        let wins_a_piece =
            || line.gain(ply, ply + 2) > value(Role::Pawn) && !(line.is_taken(ply) && line.mates_at(ply + 2));
        return (attacked.more_than_one() && wins_a_piece()).then_some(ply + 2);
    }
    let payoff = line.follow_ups(ply).find(|&later| line.step(later).piece == line.step(ply).piece)?;
    let square = line.step(payoff).to;
    (attacked.contains(square) && line.stays(square, ply, payoff) && line.worth(payoff) > 0).then_some(payoff)
}
