//! Double check: two men check at once, so the king must move.
//!
//! ```
//! use tactica_motif::prelude::*;
//!
//! let line = Line::parse("rnbk1b1r/pp3ppp/2p5/4q3/4n3/8/PPPB1PPP/2KR1BNR w - - 0 10", "Bg5+ Kc7 Bd8#").unwrap();
//! let findings = tactica_double_check::DOUBLE_CHECK.find(&Analysis::new(&line));
//! assert_eq!(
//!     findings[0].sentence(&line),
//!     "Bg5+ checks with both the rook on d1 and the bishop on g5, so no capture or block can help."
//! );
//! ```

use tactica_motif::prelude::*;

/// Finds double checks.
pub static DOUBLE_CHECK: Detector = Detector::new(
    Theme::motif(
        "doubleCheck",
        "Double check",
        "Two of our men give check at once, so only a king move can answer.",
    )
    .shown_by(
        "Réti against Tartakower, Vienna 1910",
        "rnbk1b1r/pp3ppp/2p5/4q3/4n3/8/PPPB1PPP/2KR1BNR w - - 0 10",
        "Bg5+ Kc7 Bd8#",
    ),
    &[double_check],
)
.rejecting(Miss::ALL)
.saying(Say::ALL)
.only_where(|line, ply| line.step(ply).checkers.more_than_one())
.in_given_line_only();

conditions! {
    NoCheck => "{move} gives no check.",
    OneChecker => "{move} checks with one man only.",
}

sentences! {
    Checks => "{move} checks with both {checkers}, so no capture or block can help.",
}

fn double_check(line: &Analysis, ply: usize) -> Result<Evidence, Rejection> {
    let (checkers, after) = (line.step(ply).checkers, line.after(ply));
    Miss::NoCheck.unless(checkers.any())?;
    Miss::OneChecker.unless(checkers.more_than_one())?;
    let king = after.king(line.them());
    let payoff = if line.is_our_last(ply) { ply } else { ply + 2 };
    Ok(Evidence::at(ply)
        .man("king", king)
        .men("checkers", after.men(checkers))
        .arrows_to(checkers, king.square)
        .pays_off(payoff, line.yields(ply, payoff))
        .part(Part::Decisive)
        .tells(Say::Checks))
}
