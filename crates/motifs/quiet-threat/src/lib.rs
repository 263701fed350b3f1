//! Quiet threat: a move that neither checks nor captures makes a threat with no good answer.
//!
//! ```
//! use tactica_motif::prelude::*;
//!
//! let line = Line::parse("3rnr1k/1R4b1/p2p1q2/3PpB1p/4P3/3Q2P1/3B1P1P/6K1 w - - 0 1", "Qe2 Qxf5 exf5").unwrap();
//! let findings = tactica_quiet_threat::QUIET_THREAT.find(&Analysis::new(&line));
//! assert_eq!(
//!     findings[0].sentence(&line),
//!     "Qe2 threatens Qxh5+ Bh6 Bxh6, and after Qxf5, exf5 wins the queen for a bishop and a pawn."
//! );
//! ```

use tactica_motif::prelude::*;

/// Finds threats that are `carriedOut`, and ones that are `costly` to meet.
pub static QUIET_THREAT: Detector = Detector::new(
    Theme::motif(
        "quietThreat",
        "Quiet threat",
        "The first or second move neither checks nor captures, and threatens to win a piece or the exchange. \
         The best answer still loses material.",
    )
    .shown_by(
        "Lichess puzzle FX3Kj",
        "3rnr1k/1R4b1/p2p1q2/3PpB1p/4P3/3Q2P1/3B1P1P/6K1 w - - 0 1",
        "Qe2 Qxf5 exf5",
    ),
    &[quiet_threat],
)
.rejecting(Miss::ALL)
.saying(Say::ALL)
.only_where(|line, ply| line.may_pay_later(ply))
.at_a_second_look(&[keeps_us_ahead]);

conditions! {
    NotQuiet => "{move} checks, captures, answers a check, or comes after our second move or a gain.",
    NothingWon => "The line does not win material with our next two moves after {move}, or goes on to mate.",
    NoThreat => "{move} is not shown to make a new threat of more than a pawn.",
    Ignored => "{reply} ignores the threat of {move}, which is not shown to win against another answer.",
}

sentences! {
    CarriedOut => "{move} threatens {threat}, and {reply} does not stop it.",
    Costly => "{move} threatens {threat}, and after {reply}, {payoff} wins {gain}.",
    Threatens => "{move} threatens {threat}, winning the {prize.piece}.",
    TakesAndThreatens => "{move} takes a pawn and threatens {threat}, winning the {prize.piece}.",
}

/// Of a threat that takes more plies than this, the sentence gives the first move.
const LONGEST_QUOTE: usize = 3;
/// Our second move. After that, a threat is part of the collecting.
const LATEST: usize = 2;
/// A threat is paid for at once, or after one move in between. A later gain has a cause of its own.
const MOST_FOLLOW_UPS: usize = 2;

fn quiet_threat(line: &Analysis, ply: usize) -> Result<Evidence, Rejection> {
    let step = line.step(ply);
    let is_quiet =
        !step.is_check() && !step.is_capture() && step.promotion.is_none() && !line.answers_check(ply);
    Miss::NotQuiet.unless(is_quiet && ply <= LATEST && line.build_up(ply) == 0)?;
    Miss::NoThreat.unless(line.searches())?;
    let pays = |&later: &usize| {
        let least = if line.step(later).captured == Some(Role::Pawn) { WORTHWHILE } else { 1 };
        line.step(later).is_capture() && line.swing(ply, later) > 0 && line.won(ply, later) >= least
    };
    let payoff =
        line.follow_ups(ply).take(MOST_FOLLOW_UPS).filter(|_| line.mating_ply().is_none()).find(pays);
    let payoff =
        payoff.ok_or(Miss::NothingWon.so_far(line.is_open_ended(ply) && is_threatening(line, ply)))?;
    let threat = line.threat_to_win(ply, WORTHWHILE).filter(|threat| threat.is_sound(line.judge()));
    let threat = threat.filter(|threat| is_new(line, ply, &threat.line)).ok_or(Miss::NoThreat)?.line;

    let (first, last) = (threat.step(0), threat.step(threat.len() - 1));
    let moves: Vec<_> = threat.steps().map(|step| step.played).collect();
    let is_carried_out = (line.step(payoff).from, line.step(payoff).to) == (last.from, last.to);
    let (kind, sentence) =
        if is_carried_out { ("carriedOut", Say::CarriedOut) } else { ("costly", Say::Costly) };
    // Any other gain that comes later has a cause of its own.
    Miss::NothingWon.unless(is_carried_out || payoff == ply + 2)?;
    let reply = line.step(ply + 1);
    let is_ignored = is_carried_out && threat.len() == 1 && !reply.is_check() && !reply.is_capture();
    Miss::Ignored.unless(!is_ignored || line.wins_against_any_reply(ply))?;
    let quoted = if moves.len() <= LONGEST_QUOTE { &moves[..] } else { &moves[..1] };
    Ok(Evidence::at(ply)
        .kind(kind)
        .square("threatened", last.to)
        .arrow(first.from, first.to)
        .quoting("threat", threat.position(0), quoted)
        .wins(payoff, line.named_gain(ply, payoff))
        .part(Part::Supporting)
        .tells(sentence))
}

/// The move may take a pawn, and the gain may lie past the line. The search at full strength has us ahead against the best
/// answer, and about as far as against the line's.
fn keeps_us_ahead(line: &Analysis, ply: usize) -> Result<Evidence, Rejection> {
    let step = line.step(ply);
    let is_quiet = !step.is_check() && step.captured <= Some(Role::Pawn) && !line.answers_check(ply);
    Miss::NotQuiet.unless(is_quiet && ply <= LATEST && !line.is_taken(ply))?;
    // In an ending a piece is attacked to gain time for the king or a pawn.
    Miss::NothingWon.unless(!line.after(ply).is_ending() || line.swing(ply, line.len()) >= WORTHWHILE)?;
    let threat = line.threat_to_win(ply, WORTHWHILE).filter(|threat| !threat.gain.is_mate());
    let threat = threat.filter(|threat| is_new(line, ply, &threat.line)).ok_or(Miss::NoThreat)?.line;
    let first = threat.step(0);
    let prize = line.after(ply).man(first.to).filter(|prize| threat.len() == 1 && prize.role != Role::Pawn);
    let prize = prize.ok_or(Miss::NoThreat)?;
    Miss::Ignored.unless(line.seems_forced(ply))?;
    Ok(Evidence::at(ply)
        .kind("costly")
        .square("threatened", first.to)
        .man("prize", prize)
        .arrow(first.from, first.to)
        .quoting("threat", threat.position(0), &[first.played])
        .part(Part::Supporting)
        .tells(if step.is_capture() { Say::TakesAndThreatens } else { Say::Threatens }))
}

/// Whether the `threat` begins with anything but a capture that would have won before our move at `ply`.
fn is_new(line: &Analysis, ply: usize, threat: &Line) -> bool {
    line.is_new_threat(ply, threat.step(0).from, threat.step(0).to)
}

/// Whether our move at `ply` seems to threaten more than a pawn, so that it is worth playing on.
fn is_threatening(line: &Analysis, ply: usize) -> bool {
    let after = line.after(ply);
    after.strikes(line.us()).any(|(from, to)| after.worth(from, to) >= WORTHWHILE)
}
