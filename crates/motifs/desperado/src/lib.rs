//! Desperado: with a piece hanging on each side, ours sells itself as dearly as it can before we take theirs.
//!
//! ```
//! use tactica_motif::prelude::*;
//!
//! let line = Line::parse("2r5/4Qrkp/2p3p1/3P1p2/P1R2q2/7P/6P1/2R3K1 b - - 0 32", "Qxc1+ Rxc1 Rxe7").unwrap();
//! let findings = tactica_desperado::DESPERADO.find(&Analysis::new(&line));
//! assert_eq!(
//!     findings[0].sentence(&line),
//!     "The queen is under attack anyway, so it sells itself with Qxc1+ before Rxe7 takes the queen on e7."
//! );
//! ```

use tactica_motif::prelude::*;

/// Finds desperados.
pub static DESPERADO: Detector = Detector::new(
    Theme::motif(
        "desperado",
        "Desperado",
        "Each side has a piece hanging. Ours, lost anyway, takes what it can before we take theirs.",
    )
    .shown_by(
        "Lichess puzzle 027oG",
        "2r5/4Qrkp/2p3p1/3P1p2/P1R2q2/7P/6P1/2R3K1 b - - 0 32",
        "Qxc1+ Rxc1 Rxe7",
    ),
    &[desperado],
)
.rejecting(Miss::ALL)
.saying(Say::ALL)
.needing_a_follow_up();

conditions! {
    NotSold => "{move} does not give a piece up for something.",
    FairTrade => "{move} takes as much as it gives, which is an ordinary exchange.",
    NothingHanging => "After {move} {reply}, we take no piece of like worth that was left hanging.",
    NotDoomed => "{it} was in no danger before {move}.",
}

sentences! {
    Sells => "The {desperado.piece} is under attack anyway, so it sells itself with {move} before {payoff} takes {hanging}.",
}

/// We take their piece next, or after one recapture. A piece that waits longer was not left hanging.
const MOST_FOLLOW_UPS: usize = 2;

fn desperado(line: &Analysis, ply: usize) -> Result<Evidence, Rejection> {
    let (step, before, piece) = (line.step(ply), line.before(ply), line.leaving(ply));
    Miss::NotSold.unless(step.role != Role::Pawn && line.is_taken(ply) && !line.is_our_last(ply))?;
    // Its price is what it takes, or else the man that takes it.
    let price = step
        .captured
        .or(line.step(ply + 2).captured.filter(|_| line.is_taken(ply + 1)))
        .ok_or(Miss::NotSold)?;
    Miss::FairTrade.unless(value(price) < value(piece.role))?;
    let left_hanging = |later: usize| {
        let prey = before.man(line.step(later).victim_square()?)?;
        let is_like = value(prey.role) >= value(piece.role).min(value(Role::Rook));
        let was_attacked = prey.square != step.to
            && before.attackers(prey.square, line.us()).contains(line.step(later).from);
        if is_like
            && was_attacked
            && line.stays(prey.square, ply, later)
            && before.exchange(line.step(later).from, prey.square) > 0
        {
            Some((later, prey))
        } else {
            None
        }
    };
    let (payoff, hanging) =
        line.follow_ups(ply).take(MOST_FOLLOW_UPS).find_map(left_hanging).ok_or(Miss::NothingHanging)?;
    Miss::NotDoomed.about(piece).unless(before.loss_on(piece.square) > 0)?;
    Ok(Evidence::at(ply)
        .man("desperado", line.arriving(ply))
        .man("hanging", hanging)
        .route(line, payoff)
        .pays_off(payoff, line.yields(ply, payoff))
        .part(Part::Decisive)
        .tells(Say::Sells))
}
