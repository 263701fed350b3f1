//! Skewer: a line piece attacks a man that has to move, and takes the one behind it.
//!
//! ```
//! use tactica_motif::prelude::*;
//!
//! let line = Line::parse("R7/P4k2/8/8/8/8/6K1/r7 w - - 0 1", "Rh8 Rxa7 Rh7+ Kf6 Rxa7").unwrap();
//! let findings = tactica_skewer::SKEWER.find(&Analysis::new(&line));
//! assert_eq!(findings[0].sentence(&line), "Rh7+ skewers the king on f7 to the rook on a7, and Rxa7 collects.");
//! ```

use tactica_motif::prelude::*;

/// Finds skewers, played out or proved on the board.
pub static SKEWER: Detector = Detector::new(
    Theme::motif(
        "skewer",
        "Skewer",
        "A line piece attacks the king or a valuable piece, which has to step off the line and leave the one \
         behind it.",
    )
    .shown_by("A constructed position", "R7/P4k2/8/8/8/8/6K1/r7 w - - 0 1", "Rh8 Rxa7 Rh7+ Kf6 Rxa7"),
    &[skewer, front_sells_itself],
)
.rejecting(Miss::ALL)
.saying(Say::ALL)
.only_where(may_skewer)
.also_on_branches();

conditions! {
    NothingInLine => "{move} attacks no piece that has another man behind it on the same line.",
    FrontIsLesser => "{it} is worth less than the man behind it, and a skewer has the better man in front.",
    FrontMayStay => "{it} is not shown to have to step aside from this attack.",
    BehindSurvives => "{it} stands behind the attacked man, but is not shown to be won.",
}

sentences! {
    Skewers => "{move} skewers {front} to {behind}, and {payoff} collects.",
    Uncovered => "After {move}, {attacker} skewers {front} to {behind}, and {payoff} collects.",
    SellsItself => "After {move}, {attacker} skewers {front} to {behind}, and {reply} is met by {payoff}.",
}

/// The man behind falls at once, or after one move in between. Given more time, it could have left.
const MOST_FOLLOW_UPS: usize = 2;

fn skewer(line: &Analysis, ply: usize) -> Result<Evidence, Rejection> {
    let pairs = line.after(ply).skewered_among(fronts(line, ply), line.us());
    Miss::NothingInLine.unless_any(pairs.map(|pair| wins_the_man_behind(line, ply, pair)))
}

/// The piece in front would leave a piece to be won, so it takes the attacker, and is taken in turn.
fn front_sells_itself(line: &Analysis, ply: usize) -> Result<Evidence, Rejection> {
    let is_sold = !line.is_our_last(ply) && line.step(ply + 1).is_capture() && line.is_taken(ply + 1);
    Miss::NothingInLine.unless(is_sold && !line.step(ply).is_check() && !line.step(ply).is_capture())?;
    let (after, reply, payoff) = (line.after(ply), line.step(ply + 1), ply + 2);
    let is_skewer = |pair: &Skewered| {
        pair.attacker.square == reply.to
            && line.new_attackers(ply, reply.from).contains(reply.to)
            && value(pair.front.role) > value(pair.behind.role).max(value(pair.attacker.role))
            && after.exposure(*pair) >= WORTHWHILE
    };
    let pair = after.skewered(reply.from, line.us()).find(is_skewer).ok_or(Miss::NothingInLine)?;
    let gain = line.won(ply, payoff);
    Miss::NothingInLine.unless(gain >= WORTHWHILE && !line.mates_at(payoff))?;
    Ok(Evidence::at(ply)
        .man("attacker", pair.attacker)
        .man("front", pair.front)
        .man("behind", pair.behind)
        .arrow(pair.attacker.square, pair.behind.square)
        .pays_off(payoff, gain)
        .tells(Say::SellsItself))
}

fn wins_the_man_behind(line: &Analysis, ply: usize, pair: Skewered) -> Result<Evidence, Rejection> {
    let Skewered { attacker, front, behind, .. } = pair;
    Miss::FrontIsLesser.about(front).unless(value(front.role) >= value(behind.role))?;
    // While another of our men gives check, it is the check that a piece moves for.
    let is_hurried = (line.step(ply).checkers.without(attacker.square)).any();
    let is_threatened = || !is_hurried && line.after(ply).threat_on(front.square, line.us()).is_some();
    let must_move = front.role == Role::King || is_threatened();
    Miss::FrontMayStay.about(front).unless(must_move)?;
    let survives = Miss::BehindSurvives.about(behind);
    let may_fall =
        line.is_open_ended(ply) && behind.role != Role::Pawn && attacker.square == line.step(ply).to;
    // Where the moves are the judge's, it may have chosen another man to make the same capture.
    let takes_behind = |&later: &usize| {
        let step = line.step(later);
        line.step(ply + 1).from == front.square
            && line.before(later).attacks_from(attacker.square).contains(step.to)
            && (step.from == attacker.square || line.given_plies() <= later)
            && step.to == behind.square
            && line.stays(behind.square, ply, later)
            && line.stays(attacker.square, ply, later)
    };
    // Of two pieces that are worth the same, they may as well leave the one in front.
    let takes_front = |&later: &usize| {
        let step = line.step(later);
        (later, step.from, step.to) == (ply + 2, attacker.square, front.square)
            && front.role == behind.role
            && line.stays(front.square, ply, later)
            && !line.step(ply).is_check()
            && line.after(ply).exposure(pair) > 0
    };
    let payoff = line
        .follow_ups(ply)
        .take(MOST_FOLLOW_UPS)
        .find(|later| takes_behind(later) || takes_front(later))
        .ok_or(survives.so_far(may_fall))?;
    // A pawn that falls to the next check of a king hunt was not what the hunt is about.
    survives.unless(behind.role != Role::Pawn || !line.step(payoff).is_check())?;
    let gain = line.yields(ply, payoff);
    survives.unless(line.won(payoff, payoff) > 0)?;
    Ok(Evidence::at(ply)
        .man("attacker", attacker)
        .man("front", front)
        .man("behind", behind)
        .arrow(attacker.square, behind.square)
        .pays_off(payoff, gain)
        // A man in front that leaves to take back was drawn off, and not driven.
        .part(if behind.role == Role::Pawn || line.is_taken(ply) && front.role != Role::King {
            Part::Supporting
        } else {
            Part::Leading
        })
        .tells(if attacker.square == line.step(ply).to { Say::Skewers } else { Say::Uncovered }))
}

/// Whether a piece that we attack, or that replies, has a man behind it that could still fall.
#[inline(always)]
fn may_skewer(line: &Analysis, ply: usize) -> bool {
    let is_skewered = |front| line.after(ply).skewered(front, line.us()).next().is_some();
    line.may_pay_later(ply)
        && (line.searches() || may_collect(line, ply))
        && fronts(line, ply).into_iter().any(is_skewered)
}

/// Whether the line goes on to pass over the square that the reply leaves, or to capture at once after a move that is no check.
fn may_collect(line: &Analysis, ply: usize) -> bool {
    let passes = |later| line.crossed(later).contains(line.step(ply + 1).from);
    line.follow_ups(ply).take(MOST_FOLLOW_UPS).any(passes)
        || !line.step(ply).is_check() && line.step(ply + 2).is_capture()
}

/// The piece that steps aside, and any that we have just attacked.
fn fronts(line: &Analysis, ply: usize) -> Bitboard {
    let replying = line.get(ply + 1).map_or(Bitboard::EMPTY, |reply| reply.from.into());
    (line.attacked_after(ply) | replying) & line.after(ply).by_color(line.them()) & !line.after(ply).pawns()
}
