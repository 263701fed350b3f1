//! Interference: a man lands on a defender's line and cuts it off from what it guarded.
//!
//! ```
//! use tactica_motif::prelude::*;
//!
//! let line = Line::parse("5r2/1pp3p1/p3p1k1/8/3pR3/5r2/PPP1KP2/7R w - - 1 34", "Rg4+ Kf7 Kxf3").unwrap();
//! let findings = tactica_interference::INTERFERENCE.find(&Analysis::new(&line));
//! assert_eq!(
//!     findings[0].sentence(&line),
//!     "Rg4+ is answered by Kf7, which cuts the rook on f8 off from f3, and Kxf3 follows."
//! );
//! ```

use tactica_motif::prelude::*;

/// Finds lines cut by our man (`ours`), and by one that the opponent is made to put there (`theirs`).
pub static INTERFERENCE: Detector = Detector::new(
    Theme::motif(
        "interference",
        "Interference",
        "A man of either side lands between a defender and what it guards, and we strike there while the \
         line is cut.",
    )
    .shown_by(
        "Lichess puzzle 0Mbgh",
        "5r2/1pp3p1/p3p1k1/8/3pR3/5r2/PPP1KP2/7R w - - 1 34",
        "Rg4+ Kf7 Kxf3",
    ),
    &[by_our_man, by_their_man],
)
.rejecting(Miss::ALL)
.saying(Say::ALL)
.only_where(|line, ply| {
    line.may_pay_later(ply)
        && (ply..line.len()).take(2).any(|landing| cut_off(line, landing).next().is_some())
})
.also_when_declined();

conditions! {
    NoLineCut => "Neither {move} nor its reply is shown to cut a defender off from a man or a square that we then need unguarded.",
    WorksAnyway => "{it} is cut off, but {payoff} is not shown to fail with its line open.",
}

sentences! {
    Cuts => "{move} cuts {defender} off from {ward}, and {payoff} follows.",
    CutByReply => "{move} is answered by {reply}, which cuts {defender} off from {ward}, and {payoff} follows.",
    Threatens => "{move} cuts {defender} off from {ward} and threatens to take there, and {payoff} follows.",
    ThreatensMate => "{move} cuts {defender} off from {ward}, and so threatens {threat}.",
    Wedge => "{move} comes between {defender} and {ward}; the {defender.piece} gives way, and {payoff} follows.",
}

/// A threat is paid for at once, or after one move in between. A later gain has a cause of its own.
const MOST_FOLLOW_UPS: usize = 2;

fn by_our_man(line: &Analysis, ply: usize) -> Result<Evidence, Rejection> {
    let used = cut(line, ply, ply)
        .map(|evidence| evidence.tells(Say::Cuts))
        .or_else(|miss| threat_behind_the_cut(line, ply).map_err(|other| other.or(miss)))
        .or_else(|miss| wedge(line, ply).or_else(|| mate_behind_the_cut(line, ply)).ok_or(miss));
    Ok(used?.kind("ours"))
}

fn by_their_man(line: &Analysis, ply: usize) -> Result<Evidence, Rejection> {
    Ok(cut(line, ply, ply + 1)?.kind("theirs").tells(Say::CutByReply))
}

/// Each enemy line piece that the move at `landing` cuts off, with the squares that it no longer sees.
fn cut_off<'a>(line: &Analysis<'a>, landing: usize) -> impl Iterator<Item = (Man, Bitboard)> + use<'a> {
    let (step, after) = (line.step(landing), line.after(landing));
    let block = step.to;
    // A capture fills a square that was already filled.
    let defenders =
        if step.is_capture() { Bitboard::EMPTY } else { after.line_attackers(block, line.them()) };
    after.men(defenders).map(move |defender| (defender, after.beyond(defender.square, block)))
}

fn evidence(ply: usize, defender: Man, block: Square, ward: Square) -> Evidence {
    Evidence::at(ply)
        .man("defender", defender)
        .square("block", block)
        .square("ward", ward)
        .arrow(defender.square, ward)
}

/// The move at `landing` cuts a line, and one of our moves after `ply` depends on that.
fn cut(line: &Analysis, ply: usize, landing: usize) -> Result<Evidence, Rejection> {
    Miss::NoLineCut.unless(!line.is_our_last(ply))?;
    let block = line.step(landing).to;
    let mut miss = Miss::NoLineCut.into();
    for (defender, hidden) in cut_off(line, landing) {
        // A defender that castles into place was not on that line when we moved.
        for payoff in line.follow_ups(ply).filter(|_| line.after(ply).man(defender.square) == Some(defender))
        {
            let (strike, before) = (line.step(payoff), line.before(payoff));
            // A king in check goes where it can. It is in its own side's way only if that loses a guarded man.
            let only_flees = before.kings().contains(block) && !strike.is_capture();
            let Some(ward) = use_of(line, ply, payoff, defender, hidden).filter(|_| !only_flees) else {
                continue;
            };
            if !line.stays(defender.square, landing, payoff)
                || !before.occupied().contains(block)
                || strike.from == block
            {
                continue;
            }
            let is_path = ward != strike.to && strike.role == Role::Pawn;
            // A man that blocks our check cannot be lifted for a trial, since the check would stand. The count decides.
            let is_unguarded = || {
                let open = before.without(block);
                let blocks_a_check =
                    Scene::of(&open).attackers(before.king(line.them()).square, line.us()).any();
                let [now, otherwise] =
                    [before, Scene::of(&open)].map(|board| board.exchange(strike.from, strike.to));
                blocks_a_check && strike.is_capture() && now >= WORTHWHILE && otherwise <= 0
            };
            let is_block = landing > ply && !before.kings().contains(block);
            if is_path || line.fails_on(&before.without(block), payoff) || (is_block && is_unguarded()) {
                let is_a_late_trade =
                    payoff > ply + 2 && line.is_taken(payoff) && line.swing(payoff, payoff + 1) == 0;
                let part = match landing == ply {
                    true => Part::Decisive,
                    false if is_a_late_trade => Part::Incidental,
                    // A king that flees across a guard's line, and loses a pawn by it, had little choice.
                    false if !is_block && strike.captured == Some(Role::Pawn) => Part::Supporting,
                    false => Part::Leading,
                };
                return Ok(evidence(ply, defender, block, ward)
                    .pays_off(payoff, line.yields(ply, payoff))
                    .part(part));
            }
            miss = Miss::WorksAnyway.about(defender).with_payoff(payoff);
        }
    }
    Err(miss)
}

/// The square among the `hidden` that our move at `payoff` needs unguarded.
fn use_of(line: &Analysis, ply: usize, payoff: usize, defender: Man, hidden: Bitboard) -> Option<Square> {
    let step = line.step(payoff);
    let takes_ward = step.is_capture() && line.stays(step.to, ply, payoff);
    if (takes_ward || step.is_check() || step.promotion.is_some()) && hidden.contains(step.to) {
        return Some(step.to);
    }
    if line.mates_at(payoff) {
        return (attacks::between(step.to, line.after(payoff).king(line.them()).square) & hidden).first();
    }
    (line.promotion_path(ply, payoff, defender.square)? & hidden).first()
}

/// Our move cuts a man off from its guard and so threatens to mate or win it, which costs the opponent
/// material whatever the line goes on to play.
fn threat_behind_the_cut(line: &Analysis, ply: usize) -> Result<Evidence, Rejection> {
    let (step, before, after) = (line.step(ply), line.before(ply), line.after(ply));
    let threat = cut_off(line, ply).find_map(|(defender, hidden)| {
        let ward = (hidden & after.by_color(line.them()) & !after.kings()).first()?;
        let is_new_threat = |attacker: &Man| {
            after.worth(attacker.square, ward) >= value(Role::Knight)
                && before.worth(attacker.square, ward) <= 0
                && line.threatens(ply, attacker.square, ward)
        };
        let attacker = after.men(after.attackers(ward, line.us()).without(step.to)).find(is_new_threat)?;
        Some(evidence(ply, defender, step.to, ward).arrow(attacker.square, ward))
    });
    let evidence = threat.ok_or(Miss::NoLineCut)?;
    let collects = |&payoff: &usize| {
        (line.step(payoff).is_capture() || line.mates_at(payoff)) && line.won(ply, payoff) > 0
    };
    let payoff = line
        .follow_ups(ply)
        .take(MOST_FOLLOW_UPS)
        .find(collects)
        .ok_or(Miss::NoLineCut.so_far(line.is_our_last(ply)))?;
    Ok(evidence.pays_off(payoff, line.won(ply, payoff)).part(Part::Decisive).tells(Say::Threatens))
}

/// Our move cuts a defender off from a square that a mate needs. It threatens that mate, or our next move does once the
/// man has been taken, and the line wins.
fn mate_behind_the_cut(line: &Analysis, ply: usize) -> Option<Evidence> {
    let block = line.step(ply).to;
    let threatening = if line.is_taken(ply) { ply + 2 } else { ply };
    if cut_off(line, ply).next().is_none() || line.get(threatening)?.is_check() {
        return None;
    }
    let threat = line.mate_threat(threatening)?.line;
    let entries: Bitboard = threat.steps().step_by(2).map(|step| step.to).collect();
    let is_needed = |&(defender, hidden): &(Man, Bitboard)| {
        let stays = line.stays(defender.square, ply, threatening + 1);
        stays && hidden.intersects(entries) && threat.steps().all(|step| step.from != block)
    };
    let (defender, hidden) = cut_off(line, ply).find(is_needed)?;
    let (first, open) = (threat.step(0), line.after(threatening).without(block));
    if line.wins_at_least(&open, threatening + 1, first.from, first.to, MATE) == Some(true) {
        return None;
    }
    let moves: Vec<_> = threat.steps().map(|step| step.played).collect();
    let (payoff, gain) = line.goal(ply)?;
    let evidence = evidence(ply, defender, block, (hidden & entries).first()?).quoting(
        "threat",
        threat.position(0),
        &moves,
    );
    Some(evidence.pays_off(payoff, gain).part(Part::reason_for(line, ply)).tells(Say::ThreatensMate))
}

/// Our man wedges itself between a defender and its ward, the defender gives way, and the wedge takes the ward.
fn wedge(line: &Analysis, ply: usize) -> Option<Evidence> {
    let (block, payoff) = (line.step(ply).to, ply + 2);
    let strike = line.get(payoff).filter(|strike| strike.from == block && strike.is_capture())?;
    let gives_way = |&(defender, hidden): &(Man, Bitboard)| {
        line.step(ply + 1).from == defender.square && hidden.contains(strike.to)
    };
    let (defender, _) = cut_off(line, ply).find(gives_way).filter(|_| {
        line.stays(strike.to, ply, payoff) && line.won(payoff, payoff) >= 0 && !line.is_sacrifice(payoff)
    })?;
    Some(
        evidence(ply, defender, block, strike.to)
            .pays_off(payoff, line.won(ply, payoff))
            .part(Part::Supporting)
            .tells(Say::Wedge),
    )
}
