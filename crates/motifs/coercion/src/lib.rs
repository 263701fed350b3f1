//! Coercion: a check or a threat drives a man to the square where our next move hits it.
//!
//! ```
//! use tactica_motif::prelude::*;
//!
//! let line = Line::parse("6r1/1R6/p3N1pk/3pP3/6P1/KP6/P3r3/8 w - - 0 1", "g5+ Kh5 Nf4+ Kxg5 Nxe2").unwrap();
//! let findings = tactica_coercion::COERCION.find(&Analysis::new(&line));
//! assert_eq!(findings[0].sentence(&line), "g5+ drives the king to h5, where Nf4+ hits it.");
//! ```

use tactica_motif::prelude::*;

/// Finds a `king` that is driven by a check, a man that has to `block` one or to `capture` the checker at a
/// loss, one that has to `recapture`, and a `piece` that is chased.
pub static COERCION: Detector = Detector::new(
    Theme::motif(
        "coercion",
        "Coercion",
        "A check, a threat or a trade drives an enemy man to another square. Our next move hits it there, \
         and would not have worked with it where it was.",
    )
    .shown_by(
        "Lichess puzzle 3LHdU",
        "6r1/1R6/p3N1pk/3pP3/6P1/KP6/P3r3/8 w - - 0 1",
        "g5+ Kh5 Nf4+ Kxg5 Nxe2",
    ),
    &[coercion],
)
.rejecting(Miss::ALL)
.saying(Say::ALL)
.needing_a_follow_up()
.at_a_second_look(&[run_of_checks]);

conditions! {
    NothingFollows => "We make no move after {move}, so nothing that it drives is hit.",
    NotDriven => "{reply} is no retreat from an attack by {move}, no recapture by a piece, and no block or costly capture of its check.",
    OnlyDelays => "{reply} only puts the mate off by a move.",
    NotHit => "{reply} moves {it}, but {next} is not shown to win by hitting it on its new square.",
    AlreadyDriven => "{move} only goes on with a chase that our move before it began.",
}

sentences! {
    Mates => "{move} drives the king to {refuge}, where {payoff} mates it.",
    Drives => "{move} drives the {driven.piece} to {refuge}, where {payoff} hits it.",
    Blocks => "{move} brings the {driven.piece} to {refuge} to block, and {payoff} hits it there.",
    LinesUp => "{move} brings the {driven.piece} to {refuge}, where {payoff} catches it behind the king.",
    Recaptures => "{move} brings the {driven.piece} to {refuge} to take back, and {payoff} hits it there.",
    Hounds => "{move} begins a run of checks that drives the king to {refuge}.",
    Costs => "{move} is met by {reply}, which puts the {driven.piece} where {payoff} wins it.",
}

fn coercion(line: &Analysis, ply: usize) -> Result<Evidence, Rejection> {
    Miss::NothingFollows.unless(!line.is_our_last(ply))?;
    Miss::NotDriven.unless(is_driven(line, ply))?;
    let is_first = ply == 0 || !is_driven(line, ply - 2);
    let (driven, refuge, next) = (line.leaving(ply + 1), line.step(ply + 1).to, ply + 2);
    Miss::OnlyDelays.unless(line.mating_ply().is_none() || !line.is_taken(ply + 1))?;
    // A man that is only traded on its new square is not won there, and one that flees into a capture was lost already.
    let is_won = || line.step(ply).is_check() && line.before(next).exchange(line.step(next).from, refuge) > 0;
    Miss::NotHit.about(driven).unless(!line.is_taken(ply + 1) || is_won())?;
    // A capture of another piece is played for that, whatever else it attacks.
    let takes_another =
        line.step(next).captured > Some(Role::Pawn) && !line.is_taken(ply + 1) && driven.role != Role::King;
    Miss::NotHit.about(driven).unless(!takes_another)?;
    let may_pay = is_first && line.is_open_ended(next) && line.new_attackers(next, refuge).any();
    let early = line.try_test(ply, |obstacle| matches!(obstacle, Obstacle::Absent(_)));
    let gain = early.filter(|early| early.payoff == next).map(|early| early.gain);
    let gain = if gain.is_none() && is_first { hunted_down(line, ply) } else { gain };
    let gain = gain.ok_or(Miss::NotHit.about(driven).so_far(may_pay))?;
    Miss::AlreadyDriven.unless(is_first)?;
    let (kind, sentence) = match driven.role {
        Role::King => ("king", if line.mates_at(next) { Say::Mates } else { Say::Drives }),
        _ if line.is_taken(ply) && !line.is_taken(ply + 1) => ("recapture", Say::Recaptures),
        _ if line.is_taken(ply) => ("capture", Say::Costs),
        _ if line.step(ply).is_check() => {
            ("block", if line.is_taken(ply + 1) { Say::Costs } else { Say::Blocks })
        }
        _ => ("piece", Say::Drives),
    };
    let is_hit = line.is_taken(ply + 1) || line.new_attackers(next, refuge).any();
    let sentence = if is_hit { sentence } else { Say::LinesUp };
    Ok(Evidence::at(ply)
        .kind(kind)
        .man("driven", driven)
        .square("refuge", refuge)
        .arrow(driven.square, refuge)
        .route(line, next)
        .pays_off(next, gain)
        .part(Part::Supporting)
        .tells(sentence))
}

/// The line begins with checks that move the king, and the search at full strength has us ahead after them.
fn run_of_checks(line: &Analysis, ply: usize) -> Result<Evidence, Rejection> {
    let checks = || line.our_plies().take_while(|&ours| line.step(ours).is_check());
    let is_a_flight = |&ours: &usize| line.get(ours + 1).is_some_and(|reply| reply.role == Role::King);
    let last =
        checks().filter(is_a_flight).last().filter(|_| ply == 0 && checks().filter(is_a_flight).count() > 1);
    let refuge = line.step(last.ok_or(Miss::NotDriven)? + 1).to;
    let king = line.after(0).king(line.them());
    Miss::NotDriven.unless(refuge != king.square && !line.after(0).is_ending() && line.seems_better())?;
    Ok(Evidence::at(0)
        .kind("king")
        .man("driven", king)
        .square("refuge", refuge)
        .arrow(king.square, refuge)
        .part(Part::Supporting)
        .tells(Say::Hounds))
}

/// What we gain if our next move, with no check or capture, attacks the driven piece anew, and it is then won.
fn hunted_down(line: &Analysis, ply: usize) -> Option<i32> {
    let (refuge, next) = (line.arriving(ply + 1), ply + 2);
    let is_hit = line.new_attackers(next, refuge.square).any()
        && ![Role::King, Role::Pawn].contains(&refuge.role)
        && line.stays(refuge.square, ply + 1, next + 1);
    let capture = line.capture_of(refuge.square, next).filter(|_| is_hit && line.mating_ply().is_none())?;
    let gain = line.won(ply, capture);
    if gain > 0 && line.won(next, capture) > 0 { Some(gain) } else { None }
}

/// Whether the reply to our move at `ply` steps out of its check, blocks it, gives a better man for the
/// checker, takes back in an even trade, or takes a man away from its threat.
fn is_driven(line: &Analysis, ply: usize) -> bool {
    let reply = line.step(ply + 1);
    let is_threatened = || {
        let attackers = line.new_attackers(ply, reply.from);
        !reply.is_capture() && attackers.into_iter().any(|from| line.threatens(ply, from, reply.from))
    };
    if line.is_taken(ply) {
        let is_at_a_loss = value(reply.role) > value(line.step(ply).role) && line.is_taken(ply + 1);
        let is_trade = line.step(ply).captured > Some(Role::Pawn)
            && !line.is_sacrifice(ply)
            && !line.is_taken(ply + 1)
            && ![Role::King, Role::Pawn].contains(&reply.role);
        return (line.step(ply).is_check() && is_at_a_loss) || is_trade;
    }
    line.step(ply).is_check() || is_threatened()
}
