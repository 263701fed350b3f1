//! Zugzwang: the opponent would be clearly better off if passing were allowed.
//!
//! ```
//! use tactica_analysis::{Comparison, Score, Scores};
//! use tactica_motif::prelude::*;
//!
//! let line = Line::parse("8/8/4K3/3p4/2kP4/8/8/8 w - - 0 1", "Ke5").unwrap();
//! // An engine gives these: our score as the line goes, and if they could pass.
//! let mut scores = Scores::default();
//! scores.passes.push((0, Comparison { played: Score::Centipawns(600), alternative: Score::Centipawns(0) }));
//! let findings = tactica_zugzwang::ZUGZWANG.find(&Analysis::new(&line).with_scores(&scores));
//! assert_eq!((findings[0].motif(), findings[0].ply()), ("zugzwang", 0));
//! ```

use tactica_motif::prelude::*;

/// Finds zugzwang, where the caller has scored a pass.
pub static ZUGZWANG: Detector = Detector::new(
    Theme::motif(
        "zugzwang",
        "Zugzwang",
        "After a move of ours, the opponent would be clearly better off passing: every move makes things \
         worse.",
    )
    .shown_by("A constructed position", "8/8/4K3/3p4/2kP4/8/8/8 w - - 0 1", "Ke5")
    .needing_scores(),
    &[zugzwang],
)
.rejecting(Miss::ALL)
.saying(Say::ALL);

conditions! {
    NotScored => "A pass after {move} was not scored: that takes an engine, and a position where it could matter.",
    PassingIsNoBetter => "After {move}, the opponent would be no better off passing.",
}

sentences! {
    MustMove => "After {move} the other side has to move, and that costs: the score is {played}, and would be {alternative} after a pass.",
}

fn zugzwang(line: &Analysis, ply: usize) -> Result<Evidence, Rejection> {
    let &(_, scores) =
        line.scores().passes.iter().find(|(scored, _)| *scored == ply).ok_or(Miss::NotScored)?;
    Miss::PassingIsNoBetter.unless(scores.favours_played())?;
    Ok(Evidence::at(ply)
        .man("king", line.after(ply).king(line.them()))
        .scored(scores)
        .gains(line.yields(ply, ply))
        .part(Part::Decisive)
        .tells(Say::MustMove))
}
