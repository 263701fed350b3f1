//! Promotion: a pawn of ours reaches the last rank.
//!
//! ```
//! use tactica_motif::prelude::*;
//!
//! let line = Line::parse("7k/ppp5/8/PPP5/8/8/8/7K w - - 0 1", "b6 axb6 c6 bxc6 a6 Kg7 a7 Kf6 a8=Q").unwrap();
//! let findings = tactica_promotion::PROMOTION.find(&Analysis::new(&line));
//! assert_eq!(findings[0].sentence(&line), "a8=Q turns the pawn into a queen.");
//! ```

use tactica_motif::prelude::*;

/// Finds every promotion, under-promotions included.
pub static PROMOTION: Detector = Detector::new(
    Theme::motif("promotion", "Promotion", "A pawn of ours reaches the last rank and promotes.").shown_by(
        "A constructed position",
        "7k/ppp5/8/PPP5/8/8/8/7K w - - 0 1",
        "b6 axb6 c6 bxc6 a6 Kg7 a7 Kf6 a8=Q",
    ),
    &[promotion],
)
.rejecting(Miss::ALL)
.saying(Say::ALL)
.only_where(|line, ply| line.step(ply).promotion.is_some());

conditions! {
    NoPawnMove => "{move} is not a pawn move.",
    ShortOfTheLastRank => "{move} does not reach the last rank.",
}

sentences! {
    Promotes => "{move} turns the pawn into a {promotion.piece}.",
}

fn promotion(line: &Analysis, ply: usize) -> Result<Evidence, Rejection> {
    let step = line.step(ply);
    Miss::NoPawnMove.unless(step.role == Role::Pawn)?;
    Miss::ShortOfTheLastRank.unless(step.promotion.is_some())?;
    let start = line.build_up(ply);
    Ok(Evidence::at(ply)
        .man("promotion", line.arriving(ply))
        .prepared_at(start)
        .pays_off(ply, line.won(start, ply))
        .part(Part::reason_for(line, start))
        .tells(Say::Promotes))
}
