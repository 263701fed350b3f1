//! Windmill: one piece swings out with a discovered check and back with a direct one, taking as it goes.
//!
//! ```
//! use tactica_motif::prelude::*;
//!
//! let fen = "r3rnk1/pb3pp1/3ppB1p/7q/1P1P4/4N1R1/P4PPP/4R1K1 w - - 0 26";
//! let line = Line::parse(fen, "Rxg7+ Kh8 Rxf7+ Kg8 Rg7+ Kh8 Rxb7+ Kg8 Rg7+ Kh8 Rg5+ Kh7 Rxh5").unwrap();
//! let findings = tactica_windmill::WINDMILL.find(&Analysis::new(&line));
//! assert_eq!(
//!     findings[0].sentence(&line),
//!     "Rxf7+ starts a windmill, in which the rook keeps uncovering checks from the bishop on f6 and takes as \
//!      it goes."
//! );
//! ```

use tactica_motif::prelude::*;

/// Finds windmills.
pub static WINDMILL: Detector = Detector::new(
    Theme::motif(
        "windmill",
        "Windmill",
        "One piece uncovers a check, returns with a check of its own, and uncovers it again, capturing on \
         the way.",
    )
    .shown_by(
        "Torre against Lasker, Moscow 1925",
        "r3rnk1/pb3pp1/3ppB1p/7q/1P1P4/4N1R1/P4PPP/4R1K1 w - - 0 26",
        "Rxg7+ Kh8 Rxf7+ Kg8 Rg7+ Kh8 Rxb7+ Kg8 Rg7+ Kh8 Rg5+ Kh7 Rxh5",
    ),
    &[windmill],
)
.rejecting(Miss::ALL)
.saying(Say::ALL)
.needing_a_follow_up();

conditions! {
    NoDiscoveredCheck => "{move} starts no run of discovered checks.",
    OneTurnOnly => "{move} uncovers a check, but the piece does not come back with check to do it again.",
    NothingTaken => "The checks that begin with {move} take nothing.",
}

sentences! {
    Turns => "{move} starts a windmill, in which the {swinger.piece} keeps uncovering checks from {checker} and takes as it goes.",
}

/// The plies from one discovered check to the next.
const TURN: usize = 4;

fn windmill(line: &Analysis, ply: usize) -> Result<Evidence, Rejection> {
    let anchor = anchor(line, ply).ok_or(Miss::NoDiscoveredCheck)?;
    Miss::NoDiscoveredCheck
        .unless(!ply.checked_sub(TURN).is_some_and(|earlier| turns_again(line, earlier)))?;
    Miss::OneTurnOnly.unless(turns_again(line, ply))?;
    let last = (ply..).step_by(TURN).find(|&turn| !turns_again(line, turn)).unwrap_or(ply);
    Miss::NothingTaken.unless((ply..=last).step_by(2).any(|swing| line.step(swing).is_capture()))?;
    Ok(Evidence::at(ply)
        .prepared_at(set_up(line, ply, anchor))
        .man("swinger", line.arriving(ply))
        .man("checker", anchor)
        .man("king", line.after(ply).king(line.them()))
        .arrow(anchor.square, line.after(ply).king(line.them()).square)
        .pays_off(last, line.yields(ply, last))
        .part(Part::Decisive)
        .tells(Say::Turns))
}

/// Our first move for the windmill that turns at `ply`: the one that posts the `anchor`, if only checks come between, or else
/// the one that brings the swinger in.
fn set_up(line: &Analysis, ply: usize, anchor: Man) -> usize {
    let mut earlier = (0..ply).step_by(2).rev();
    match earlier.find(|&ours| line.step(ours).to == anchor.square || !line.step(ours).is_check()) {
        Some(posting) if line.step(posting).to == anchor.square => posting,
        _ => ply.saturating_sub(2),
    }
}

/// The piece whose check our move at `ply` uncovers.
fn anchor(line: &Analysis, ply: usize) -> Option<Man> {
    let step = line.get(ply)?;
    line.after(ply).man(step.checkers.without(step.to).first()?)
}

fn turns_again(line: &Analysis, ply: usize) -> bool {
    let same_piece =
        |later: usize| line.step(later).piece == line.step(ply).piece && line.step(later).is_check();
    anchor(line, ply).is_some()
        && anchor(line, ply) == anchor(line, ply + TURN)
        && same_piece(ply + 2)
        && same_piece(ply + TURN)
}
