//! Fork: one man attacks two things at once, and one of them falls.
//!
//! ```
//! use tactica_motif::prelude::*;
//!
//! let line = Line::parse("8/4q1N1/3k1p2/7P/6P1/6K1/8/8 w - - 0 1", "Nf5+").unwrap();
//! let findings = tactica_fork::FORK.find(&Analysis::new(&line));
//! assert_eq!(
//!     findings[0].sentence(&line),
//!     "Nf5+ forks the queen on e7 and the king on d6, and Nxe7 collects. Play could go on Kd7 Nxe7."
//! );
//! ```

use tactica_motif::prelude::*;

/// Finds forks of two men (`pieces`), those that make them take an `offer`, and forks of a man and a mating square (`mateThreat`).
pub static FORK: Detector = Detector::new(
    Theme::motif(
        "fork",
        "Fork",
        "One man, the king included, attacks two pieces at once, or a piece and a mating square. The \
         opponent cannot save both.",
    )
    .shown_by("A constructed position", "8/4q1N1/3k1p2/7P/6P1/6K1/8/8 w - - 0 1", "Nf5+"),
    &[
        forker_collects,
        target_sells_itself,
        forker_is_taken_at_a_cost,
        forker_is_an_offer,
        piece_and_mate,
        mate_is_better,
    ],
)
.rejecting(Miss::ALL)
.saying(Say::ALL)
.only_where(may_fork)
.also_on_branches();

conditions! {
    Mates => "{move} is mate, and what else it attacks does not matter.",
    NoTarget => "{move} attacks no piece besides the king.",
    OneTarget => "{move} threatens no two things at once.",
    SimplyTaken => "{move} attacks two pieces, but {reply} takes the {it.piece}, and our next move is not shown to win enough for it.",
    NothingFalls => "{move} attacks two things, but is not shown to win either of them.",
}

sentences! {
    Collects => "{move} forks {targets}, and {payoff} collects.",
    TargetMoves => "{move} forks {targets}, and after {reply}, {payoff} collects.",
    ForkerIsTaken => "{move} forks {targets}, and taking the {forker.piece} has its price: {reply} is met by {payoff}.",
    Offer => "{move} forks {targets}, so it has to be taken, and {reply} allows {next}.",
    MateIsBetter => "{move} forks {targets}, but the line has better than to collect: {payoff} mates.",
    PieceAndMate => "{move} attacks {targets} and threatens mate on {mate}, and {payoff} follows.",
}

/// The forker attacks two pieces, and takes one where it stands.
fn forker_collects(line: &Analysis, ply: usize) -> Result<Evidence, Rejection> {
    let attacked = two_pieces(line, ply)?;
    let payoff = collection(line, ply, attacked).ok_or_else(|| nothing_falls(line, ply))?;
    let targets = targets(line, ply, attacked, Some(line.step(payoff).to))?;
    // A man that was guarded well enough falls because its guard has to leave, which the fork only brings about.
    let prize = line.step(payoff).to;
    let is_deserted = line.after(ply).attackers(prize, line.them()).contains(line.step(ply + 1).from)
        && line.step(ply).is_check()
        && !line.after(ply).wins_by(line.step(ply).to, prize);
    Ok(fork(line, ply, targets)
        .pays_off(payoff, line.yields(ply, payoff))
        .part(if line.mates_at(payoff) || is_deserted { Part::Supporting } else { Part::Leading })
        .tells(Say::Collects))
}

/// One of the two pieces moves, for what it can get or for want of a safe square, and we take it.
fn target_sells_itself(line: &Analysis, ply: usize) -> Result<Evidence, Rejection> {
    let attacked = two_pieces(line, ply)?;
    nothing_falls(line, ply).unless(is_sold(line, ply, attacked))?;
    Ok(fork(line, ply, targets(line, ply, attacked, None)?)
        .pays_off(ply + 2, line.won(ply, ply + 2))
        .tells(Say::TargetMoves))
}

/// The only way to save both pieces is to take the forker, and that costs more than it brings.
fn forker_is_taken_at_a_cost(line: &Analysis, ply: usize) -> Result<Evidence, Rejection> {
    let attacked = two_pieces(line, ply)?;
    nothing_falls(line, ply).unless(line.is_taken(ply))?;
    let (simply_taken, payoff) = (Miss::SimplyTaken.about(line.arriving(ply)), ply + 2);
    let next = line.get(payoff).ok_or(simply_taken.so_far(true))?;
    Miss::NothingFalls.unless(!line.mates_at(payoff))?;
    // A target that takes the forker and is taken in turn has fallen to the fork, however cheaply.
    let taker = line.step(ply + 1).from;
    let falls = if attacked.contains(taker) && line.is_taken(ply + 1) { Some(taker) } else { None };
    let least = if falls.is_some() { 1 } else { WORTHWHILE };
    simply_taken.unless(next.is_capture() && line.won(ply, payoff) >= least)?;
    // What the forker took on its way in was not won by the fork.
    Miss::NothingFalls.unless(line.won(ply + 1, payoff) > 0)?;
    let is_better =
        |&taker: &Square| line.after(ply).role_at(taker).map(value) > Some(value(line.step(ply).role));
    Ok(fork(line, ply, targets(line, ply, attacked, falls.filter(is_better))?)
        .pays_off(payoff, line.won(ply, payoff))
        .part(if line.is_taken(ply + 1) { Part::Leading } else { Part::Supporting })
        .tells(Say::ForkerIsTaken))
}

/// The forker is given up, and has to be taken because of the fork. The price comes later than our next move.
fn forker_is_an_offer(line: &Analysis, ply: usize) -> Result<Evidence, Rejection> {
    let attacked = two_pieces(line, ply)?;
    let is_offer =
        line.is_taken(ply) && line.is_sacrifice(ply) && !attacked.contains(line.step(ply + 1).from);
    Miss::OneTarget.unless(is_offer && !line.is_our_last(ply) && !line.mates_at(ply + 2))?;
    Miss::OneTarget.unless(forker_is_taken_at_a_cost(line, ply).is_err())?;
    let targets = targets(line, ply, attacked, None)?;
    let (payoff, gain) = line.goal(ply).ok_or(Miss::OneTarget.so_far(line.stops_short(ply)))?;
    Ok(fork(line, ply, targets).kind("offer").pays_off(payoff, gain).part(Part::Supporting).tells(Say::Offer))
}

/// A quiet move attacks a piece and threatens mate, and one of the two follows.
fn piece_and_mate(line: &Analysis, ply: usize) -> Result<Evidence, Rejection> {
    let attacked = pieces(line, ply)?;
    Miss::OneTarget.unless(!line.step(ply).is_check() && !line.is_taken(ply))?;
    let mate = line.new_mate_threat(ply, attacked).ok_or(Miss::OneTarget)?;
    Miss::OneTarget
        .unless(line.wins_at_least(&line.after(ply), ply + 1, mate.from, mate.to, MATE) == Some(true))?;
    let capture = collection(line, ply, attacked);
    let targets = threatened(line, ply, attacked, capture.map(|payoff| line.step(payoff).to));
    Miss::OneTarget.unless(targets.any())?;
    let at_once = if line.mates_at(ply + 2) || is_sold(line, ply, targets) { Some(ply + 2) } else { None };
    // With two pieces attacked and one of them taken, the mate is a third threat that the fork did not need.
    let payoff =
        at_once.or(capture.filter(|_| !targets.more_than_one())).ok_or_else(|| nothing_falls(line, ply))?;
    Ok(fork(line, ply, targets)
        .kind("mateThreat")
        .square("mate", mate.to)
        .arrow(mate.from, mate.to)
        .pays_off(payoff, line.yields(ply, payoff))
        .tells(Say::PieceAndMate))
}

/// A check that is not taken would win a piece, and the line goes on to mate instead.
fn mate_is_better(line: &Analysis, ply: usize) -> Result<Evidence, Rejection> {
    let attacked = two_pieces(line, ply)?;
    let is_safe_check =
        line.step(ply).checkers.contains(line.step(ply).to) && !line.is_sacrifice(ply) && !line.is_taken(ply);
    let mate = line.mating_ply().filter(|_| is_safe_check).ok_or(Miss::OneTarget)?;
    Miss::OneTarget.unless(collection(line, ply, attacked).is_none())?;
    Ok(fork(line, ply, targets(line, ply, attacked, None)?)
        .pays_off(mate, MATE)
        .part(Part::Incidental)
        .tells(Say::MateIsBetter))
}

/// The pieces that our move attacks, the king among them, if there is one besides the king.
#[inline(always)]
fn pieces(line: &Analysis, ply: usize) -> Result<Bitboard, Rejection> {
    Miss::Mates.unless(!line.mates_at(ply))?;
    let attacked = line.attacked_after(ply) & !line.after(ply).pawns();
    Miss::NoTarget.unless((attacked & !line.after(ply).kings()).any())?;
    Ok(attacked)
}

#[inline(always)]
fn two_pieces(line: &Analysis, ply: usize) -> Result<Bitboard, Rejection> {
    let attacked = pieces(line, ply)?;
    Miss::OneTarget.unless(attacked.more_than_one())?;
    Ok(attacked)
}

/// Of the `attacked` men: the king, the one that `falls`, and those that the forker threatens to win.
fn threatened(line: &Analysis, ply: usize, attacked: Bitboard, falls: Option<Square>) -> Bitboard {
    let is_target = |&square: &Square| {
        line.after(ply).kings().contains(square)
            || falls == Some(square)
            || line.threatens(ply, line.step(ply).to, square)
    };
    attacked.into_iter().filter(is_target).collect()
}

fn targets(
    line: &Analysis,
    ply: usize,
    attacked: Bitboard,
    falls: Option<Square>,
) -> Result<Bitboard, Rejection> {
    let targets = threatened(line, ply, attacked, falls);
    Miss::OneTarget.unless(targets.more_than_one())?;
    Ok(targets)
}

/// Our capture, with profit, of one of the `attacked` men where it stood. It is the forker's next move, or our
/// next move by another man that needs the forker behind it.
fn collection(line: &Analysis, ply: usize, attacked: Bitboard) -> Option<usize> {
    let forker = line.step(ply);
    let is_backed_up = |later: usize| {
        later == ply + 2
            && line.before(later).attackers(line.step(later).to, line.us()).contains(forker.to)
            && line.fails_on(&line.before(later).without(forker.to), later)
    };
    let collects = |&later: &usize| {
        let step = line.step(later);
        attacked.contains(step.to)
            && line.stays(step.to, ply, later)
            && ((step.piece == forker.piece && step.from == forker.to) || is_backed_up(later))
            && line.won(later, later) > 0
    };
    line.follow_ups(ply).find(collects)
}

/// Whether one of the `attacked` men moves, and we win it with our next move.
fn is_sold(line: &Analysis, ply: usize, attacked: Bitboard) -> bool {
    let is_taken_next = !line.is_our_last(ply) && !line.is_taken(ply) && line.is_taken(ply + 1);
    is_taken_next && attacked.contains(line.step(ply + 1).from) && line.won(ply, ply + 2) >= WORTHWHILE
}

/// Where the forker is taken, the rule for that has the better reason, so the others rank their own below it.
fn nothing_falls(line: &Analysis, ply: usize) -> Rejection {
    if line.is_taken(ply) {
        return Miss::OneTarget.into();
    }
    // A check in between, by another man or by them, leaves the fork standing.
    let waits = |next: usize| {
        let is_put_off = line.step(next).is_check() && line.is_open_ended(next)
            || line.answers_check(next) && line.is_our_last(next) && line.swing(ply, next) <= 0;
        is_put_off && line.step(next).piece != line.step(ply).piece
    };
    Miss::NothingFalls.so_far(if line.is_our_last(ply) { line.is_open_ended(ply) } else { waits(ply + 2) })
}

fn fork(line: &Analysis, ply: usize, targets: Bitboard) -> Evidence {
    let forker = line.arriving(ply);
    Evidence::at(ply)
        .kind("pieces")
        .man("forker", forker)
        .men("targets", line.after(ply).men(targets))
        .arrows(forker.square, targets)
}

/// Whether our move attacks two pieces, or one while it threatens mate, and could still collect.
#[inline(always)]
fn may_fork(line: &Analysis, ply: usize) -> bool {
    let is_quiet = || !line.step(ply).is_check() && !line.is_taken(ply);
    let may_mate = || is_quiet() && line.after(ply).can_mate(line.us());
    line.may_pay_later(ply) && pieces(line, ply).is_ok_and(|attacked| attacked.more_than_one() || may_mate())
}
