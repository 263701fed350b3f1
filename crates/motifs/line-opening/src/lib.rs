//! Line opening: an enemy man is made to leave a rank, a file or a diagonal, and we come down it.
//!
//! ```
//! use tactica_motif::prelude::*;
//!
//! let fen = "5k2/rp3ppp/4p3/2r5/1n1N4/2PR4/R4PPP/6K1 w - - 4 31";
//! let line = Line::parse(fen, "Nxe6+ fxe6 Rf3+ Ke7 Rxa7").unwrap();
//! let findings = tactica_line_opening::LINE_OPENING.find(&Analysis::new(&line));
//! assert_eq!(
//!     findings[0].sentence(&line),
//!     "Nxe6+ draws the pawn on f7 out of the way of the attack on the king, and Rf3+ follows."
//! );
//! ```

use tactica_motif::prelude::*;

/// Finds opened lines, whether or not the line takes the offer that opens them.
pub static LINE_OPENING: Detector = Detector::new(
    Theme::motif(
        "lineOpening",
        "Line opening",
        "A capture, an offer or a check takes an enemy man off a rank, a file or a diagonal. One of our line \
         pieces then checks or captures along it.",
    )
    .shown_by(
        "Lichess puzzle 0Fnua",
        "5k2/rp3ppp/4p3/2r5/1n1N4/2PR4/R4PPP/6K1 w - - 4 31",
        "Nxe6+ fxe6 Rf3+ Ke7 Rxa7",
    ),
    &[line_opening],
)
.rejecting(Miss::ALL)
.saying(Say::ALL)
.only_where(|line, ply| line.step(ply).is_check() || line.is_offer_taken(ply))
.needing_a_follow_up()
.also_when_declined();

conditions! {
    NothingFollows => "We make no move after {move}, so no line that it opens is used.",
    NotForced => "{reply} neither takes what {move} offers nor answers a check.",
    LineNotUsed => "{reply} moves {it}, but no check or capture through its square is shown to win anything.",
}

sentences! {
    Opens => "{move} draws {barrier} away, which opens the line for {payoff}.",
    OpensToTheKing => "{move} draws {barrier} out of the way of the attack on the king, and {payoff} follows.",
}

fn line_opening(line: &Analysis, ply: usize) -> Result<Evidence, Rejection> {
    Miss::NothingFollows.unless(!line.is_our_last(ply))?;
    Miss::NotForced.unless(line.is_offer_taken(ply) || line.step(ply).is_check())?;
    let barrier = line.leaving(ply + 1);
    let blocked = line.try_test(ply, |obstacle| matches!(obstacle, Obstacle::Barrier(_)));
    // Much later, a line is open for other reasons too, unless material was given to open it.
    let blocked = blocked.filter(|blocked| {
        blocked.payoff == ply + 2 || (blocked.payoff <= ply + Analysis::HORIZON && line.is_sacrifice(ply))
    });
    // A move that wins a piece by itself needs no open line to explain it.
    let own = line.exchange(ply);
    let blocked = blocked.filter(|blocked| own < value(Role::Knight) || blocked.gain == MATE);
    let is_crossed = |payoff: usize| line.crossed(payoff).contains(barrier.square);
    // Nor does a capture that wins by itself need the check that comes with it.
    let blocked = blocked.filter(|blocked| {
        let strike = line.step(blocked.payoff);
        let wins_anyway = strike.is_capture()
            && line.before(blocked.payoff).exchange(strike.from, strike.to) >= value(Role::Knight);
        is_crossed(blocked.payoff) || line.mating_ply().is_some() || !wins_anyway
    });
    let blocked = blocked.ok_or(Miss::LineNotUsed.about(barrier).so_far(may_be_used(line, ply)))?;
    Ok(Evidence::at(ply)
        .man("barrier", barrier)
        .later_man("attacker", line.leaving(blocked.payoff), line, blocked.payoff)
        .arrow(barrier.square, line.step(ply + 1).to)
        .route(line, blocked.payoff)
        .pays_off(blocked.payoff, blocked.gain)
        .part(if line.is_sacrifice(ply) && blocked.payoff == ply + 2 {
            Part::Leading
        } else {
            Part::Supporting
        })
        .tells(if is_crossed(blocked.payoff) { Say::Opens } else { Say::OpensToTheKing }))
}

/// Whether the line stops short, with a line piece of ours bearing on the square that the reply left.
fn may_be_used(line: &Analysis, ply: usize) -> bool {
    let (reply, last) = (line.step(ply + 1), ply + 2);
    line.is_open_ended(last)
        && reply.role != Role::King
        && line.is_taken(ply)
        && (line.crossed(last).contains(reply.from)
            || line.after(last).line_attackers(reply.from, line.us()).any())
}
