//! King hunt: a run of checks drives the king from its shelter and across the board.
//!
//! ```
//! use tactica_motif::prelude::*;
//!
//! let fen = "rn3rk1/pbppq1pp/1p2pb2/4N2Q/3PN3/3B4/PPP2PPP/R3K2R w KQ - 0 11";
//! let line = Line::parse(fen, "Qxh7+ Kxh7 Nxf6+ Kh6 Neg4+ Kg5 h4+ Kf4 g3+ Kf3 Be2+ Kg2 Rh2+ Kg1 Kd2#").unwrap();
//! let findings = tactica_king_hunt::KING_HUNT.find(&Analysis::new(&line));
//! assert_eq!(
//!     findings[0].sentence(&line),
//!     "Qxh7+ begins a hunt that drives the king from g8 to g1, where Kd2# mates it."
//! );
//! ```

use tactica_motif::prelude::*;

/// Finds hunts that end in `mate`, and those that win `material`.
pub static KING_HUNT: Detector = Detector::new(
    Theme::motif(
        "kingHunt",
        "King hunt",
        "A run of checks drives the king from its shelter and across the board. It is mated there, or gets \
         away only at the cost of material.",
    )
    .shown_by(
        "Edward Lasker against Thomas, London 1912",
        "rn3rk1/pbppq1pp/1p2pb2/4N2Q/3PN3/3B4/PPP2PPP/R3K2R w KQ - 0 11",
        "Qxh7+ Kxh7 Nxf6+ Kh6 Neg4+ Kg5 h4+ Kf4 g3+ Kf3 Be2+ Kg2 Rh2+ Kg1 Kd2#",
    ),
    &[king_hunt],
)
.rejecting(Miss::ALL)
.saying(Say::ALL)
.needing_a_follow_up();

conditions! {
    NoCheck => "{move} begins no run of checks.",
    NoShelter => "{move} checks a king that is not at home beside a pawn of its own.",
    NotDriven => "The checks that begin with {move} do not drive the king far from its shelter.",
    LoneHunter => "The checks that begin with {move} are all by one piece, and end in no mate.",
    NothingWon => "The checks that begin with {move} drive the king out, but are not shown to mate or to win material.",
}

sentences! {
    Mate => "{move} begins a hunt that drives the king from {king.square} to {end}, where {payoff} mates it.",
    Material => "{move} begins a hunt that drives the king from {king.square} to {end}, and {payoff} wins {gain}.",
}

/// Two steps only sidestep the checks. Three take the king to the other wing or to the middle of the board.
const LEAST_DISTANCE: u32 = 3;
/// The longest hunts on record take some fifteen moves.
const LONGEST_HUNT: usize = 30;

/// Each check of a hunt begins a shorter one, so only the first is a finding.
fn king_hunt(line: &Analysis, ply: usize) -> Result<Evidence, Rejection> {
    let evidence = checks_drive_the_king(line, ply)?;
    let mut earlier = (ply.saturating_sub(LONGEST_HUNT)..ply).step_by(2).rev();
    Miss::NoCheck.unless(earlier.all(|earlier| checks_drive_the_king(line, earlier).is_err()))?;
    Ok(evidence)
}

fn checks_drive_the_king(line: &Analysis, ply: usize) -> Result<Evidence, Rejection> {
    Miss::NoCheck.unless(line.step(ply).is_check())?;
    let king = line.after(ply).king(line.them());
    Miss::NoShelter.unless(is_sheltered(line.before(ply), line.them()))?;
    let last = last_check(line, ply);
    let flight = || (ply + 1..line.len().min(last + 2)).step_by(2).map(|reply| line.step(reply));
    let flight = || flight().filter(|step| step.role == Role::King);
    let end = flight().next_back().map_or(king.square, |step| step.to);
    Miss::NotDriven.unless(king.square.distance(end) >= LEAST_DISTANCE)?;

    let mate = line.mating_ply().filter(|&mate| mate <= last + 2);
    let is_far =
        line.them().relative_rank(end.rank()) > Rank::Third || flight().count() > LEAST_DISTANCE as usize;
    // Three steps along its own ranks are what any skewer or fork may take.
    Miss::NotDriven.unless(mate.is_some() || is_far)?;
    let is_joined = (ply..=last).step_by(2).any(|ours| line.step(ours).piece != line.step(ply).piece);
    Miss::LoneHunter.unless(mate.is_some() || is_joined)?;
    let wins = |&ours: &usize| {
        ours < line.len() && line.step(ours).is_capture() && line.won(ply, ours) >= WORTHWHILE
    };
    let payoff = mate.or_else(|| [last + 2, last].into_iter().find(wins));
    let payoff = payoff.ok_or(Miss::NothingWon.so_far(line.is_open_ended(last)))?;

    let evidence = Evidence::at(ply)
        .man("king", king)
        .square("end", end)
        .wins(payoff, line.named_gain(ply, payoff))
        .kind(if mate.is_some() { "mate" } else { "material" })
        .tells(if mate.is_some() { Say::Mate } else { Say::Material });
    Ok(flight().fold(evidence, |evidence, step| evidence.arrow(step.from, step.to)))
}

/// Whether the king is on its first two ranks, beside a pawn of its own.
fn is_sheltered(board: Scene, side: Color) -> bool {
    let king = board.king(side).square;
    side.relative_rank(king.rank()) <= Rank::Second
        && attacks::king_attacks(king).intersects(board.by_piece(side.pawn()))
}

/// The last check of the run that begins at `ply`. One quiet move, to close the net, does not end the run.
fn last_check(line: &Analysis, ply: usize) -> usize {
    let checks =
        |ours: usize| ours <= ply + LONGEST_HUNT && line.get(ours).is_some_and(|step| step.is_check());
    let run_from = |first: usize| (first..).step_by(2).take_while(|&ours| checks(ours)).last();
    let last = run_from(ply).unwrap_or(ply);
    run_from(last + 4).filter(|_| line.mating_ply().is_some()).unwrap_or(last)
}
