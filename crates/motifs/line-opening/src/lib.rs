//! Line opening: an enemy man is made to leave a rank, a file or a diagonal, and we come down it.

use tactica_motif::prelude::*;

/// Finds opened lines, whether or not the line takes the offer that opens them.
pub static LINE_OPENING: Detector = Detector::new(
    Theme::motif(
        "lineOpening",
        "Line opening",
        "A capture, an offer or a check takes an enemy man off a rank, a file or a diagonal. One of our line pieces \
         then checks or captures along it.",
    )
    .shown_by("A constructed position", "5r1k/1p2Nppp/8/4R2Q/8/8/6PP/6K1 w - - 0 1", "Qxh7+ Kxh7 Rh5#"),
    &[line_opening],
)
.rejecting(Miss::ALL)
.saying(Say::ALL)
.needing_a_follow_up()
.also_when_declined();

conditions! {
    NothingFollows => "We make no move after {move}, so no line that it opens is used.",
    NotForced => "{reply} neither takes the man that played {move} nor answers a check.",
    LineNotUsed => "{reply} moves {it}, but no check or capture through its square is shown to win anything.",
}

sentences! {
    Opens => "{move} takes {barrier} off its line, and {payoff} comes through.",
}

fn line_opening(line: &Analysis, ply: usize) -> Result<Evidence, Rejection> {
    Miss::NothingFollows.unless(!line.is_our_last(ply))?;
    Miss::NotForced.unless(line.is_taken(ply) || line.step(ply).is_check())?;
    let barrier = line.leaving(ply + 1);
    let blocked = line.try_test(ply, |obstacle| matches!(obstacle, Obstacle::Barrier(_)));
    let blocked = blocked.ok_or(Miss::LineNotUsed.about(barrier).so_far(may_be_used(line, ply)))?;
    Ok(Evidence::at(ply)
        .man("barrier", barrier)
        .later_man("attacker", line.leaving(blocked.payoff), line, blocked.payoff)
        .arrow(barrier.square, line.step(ply + 1).to)
        .route(line, blocked.payoff)
        .pays_off(blocked.payoff, blocked.gain)
        .part(if line.is_taken(ply) && blocked.payoff == ply + 2 { Part::reason_for(line, ply) } else { Part::Supporting })
        .tells(Say::Opens))
}

/// Whether the line stops short, with a line piece of ours bearing on the square that the reply left.
fn may_be_used(line: &Analysis, ply: usize) -> bool {
    let (reply, last) = (line.step(ply + 1), ply + 2);
    line.is_open_ended(last)
        && reply.role != Role::King
        && line.is_taken(ply)
        && (line.crossed(last).contains(reply.from) || line.after(last).line_attackers(reply.from, line.us()).any())
}
