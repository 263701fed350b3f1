//! Clearance: one of our men gets out of the way, and another uses the square or the line that it left.
//!
//! ```
//! use tactica_analysis::Analysis;
//! use tactica_replay::Line;
//!
//! // . . . . . r . k
//! // p . . . . . . p
//! // . p . p . . . q
//! // . . . . p . N .    The knight leaves the g-file with check,
//! // . . . p . n R .    and the rook mates on it.
//! let line = Line::parse("5r1k/p6p/1p1p3q/4p1N1/3p1nR1/3P4/PPP4P/6RK w - - 0 31", "Nf7+ Rxf7 Rg8#")?;
//! let findings = tactica_clearance::CLEARANCE.find(&Analysis::new(&line));
//! assert_eq!(findings[0].kind(), Some("line"));
//! assert_eq!(findings[0].squares("cleared").next().unwrap().to_string(), "g5");
//! # Ok::<(), tactica_replay::ReplayError>(())
//! ```

use tactica_motif::prelude::*;

/// Finds both shapes of clearance, `square` and `line`.
pub static CLEARANCE: Detector = Detector::new(
    Theme::motif(
        "clearance",
        "Clearance",
        "One of our men steps aside, and another later lands on the square that it left or slides across it. \
         The second move captures nothing, and it checks, promotes or attacks a man.",
    )
    .shown_by(
        "Lichess puzzle 03EVA",
        "5rk1/3q2p1/6Qp/3nB3/1p1P2P1/1R5P/5PK1/8 b - - 1 31",
        "Nf4+ Bxf4 Qd5+ Kh2 Qxb3",
    ),
    &[square_clearance, line_clearance],
)
.rejecting(Miss::ALL)
.saying(Say::ALL)
.only_where(|line, ply| line.our_plies_after(ply).any(|later| !line.step(later).is_capture()))
.needing_a_follow_up();

conditions! {
    NeverUsed => "No later move of ours lands on or crosses the square that {move} leaves.",
    SamePiece => "{payoff} is made by the man that left with {move}, so this is a manoeuvre.",
    BeneficiaryCaptures => "{payoff} uses the way that {move} opened, but to capture, so it is a win of material.",
    NothingAchieved => "{payoff} uses the way that {move} opened, but does not check, promote or attack anything.",
}

sentences! {
    Square => "{move} frees {cleared} for the {beneficiary.piece}, which takes it over with {payoff}.",
    Line => "{move} opens the line through {cleared} for the {beneficiary.piece}, which uses it with {payoff}.",
}

fn square_clearance(line: &Analysis, vacating: usize) -> Result<Evidence, Rejection> {
    let (cleared, payoff) = beneficiary(line, vacating, Shape::Square)?;
    Ok(evidence(line, vacating, cleared, payoff).kind("square").tells(Say::Square))
}

fn line_clearance(line: &Analysis, vacating: usize) -> Result<Evidence, Rejection> {
    let (cleared, payoff) = beneficiary(line, vacating, Shape::Line)?;
    Ok(evidence(line, vacating, cleared, payoff).kind("line").tells(Say::Line))
}

#[derive(Clone, Copy, PartialEq)]
enum Shape {
    Square,
    Line,
}

/// The cleared square, and the first later move of ours that profits from it.
#[inline(always)]
fn beneficiary(line: &Analysis, vacating: usize, shape: Shape) -> Result<(Square, usize), Rejection> {
    let mut vacated = line.vacated(vacating);
    let mut miss = Miss::NeverUsed.into();
    for later in line.our_plies_after(vacating) {
        let step = line.step(later);
        let used = match shape {
            Shape::Square => step.to.into(),
            Shape::Line if matches!(step.role, Role::Bishop | Role::Rook | Role::Queen) => {
                line.crossed(later)
            }
            Shape::Line => Bitboard::EMPTY,
        };
        if let Some(cleared) = (used & vacated).first() {
            match profits(line, vacating, later, shape) {
                Ok(()) => return Ok((cleared, later)),
                Err(rejection) => miss = rejection.with_payoff(later),
            }
        }
        // Once we have filled the square again, it is cleared anew by whoever leaves it next.
        vacated.discard(step.to);
        if vacated.is_empty() {
            break;
        }
    }
    Err(miss)
}

fn profits(line: &Analysis, vacating: usize, later: usize, shape: Shape) -> Result<(), Rejection> {
    let step = line.step(later);
    Miss::SamePiece.unless(step.piece != line.step(vacating).piece)?;
    Miss::BeneficiaryCaptures.unless(!step.is_capture())?;
    let settles_at_the_end = shape == Shape::Square && later + 1 == line.given_plies();
    let attacks = line.attacked_after(later).any();
    Miss::NothingAchieved.unless(step.is_check() || step.promotion.is_some() || attacks || settles_at_the_end)
}

fn evidence(line: &Analysis, vacating: usize, cleared: Square, payoff: usize) -> Evidence {
    let (beneficiary, to) = (line.leaving(payoff), line.step(payoff).to);
    Evidence::at(vacating)
        .square("cleared", cleared)
        .later_man("beneficiary", beneficiary, line, payoff)
        .destination("beneficiary", to)
        .route(line, payoff)
        .pays_off(payoff, line.yields(vacating, payoff))
        .part(part(line, vacating, payoff))
}

/// A clearance is the point when the beneficiary was waiting for it, and comes next with a real threat.
fn part(line: &Analysis, vacating: usize, payoff: usize) -> Part {
    let (clearing, step, after) = (line.step(vacating), line.step(payoff), line.after(payoff));
    let hits_a_piece = !line.attacked_after(payoff).is_subset(after.pawns());
    let has_sting =
        hits_a_piece || step.is_check() || step.promotion.is_some() || line.mate_threat(payoff).is_some();
    let has_tempo = clearing.is_check() || line.is_taken(vacating);
    match Part::reason_for(line, vacating) {
        _ if !line.stays(step.from, vacating, payoff) => Part::Incidental,
        Part::Decisive if payoff == vacating + 2 => Part::Decisive,
        _ if !has_sting => Part::Incidental,
        // A king that walks on in the middle of a line has somewhere to go, and frees its square by the way.
        _ if vacating > 0 && clearing.role == Role::King && !has_tempo && step.promotion.is_none() => {
            Part::Incidental
        }
        _ if payoff == vacating + 2 && (has_tempo || !clearing.is_capture()) => Part::Leading,
        _ if has_tempo => Part::Supporting,
        _ => Part::Incidental,
    }
}
