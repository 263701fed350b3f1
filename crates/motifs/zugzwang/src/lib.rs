//! Zugzwang: the opponent would be clearly better off if passing were allowed.
//!
//! ```
//! use tactica_analysis::{Comparison, Scores};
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

/// Finds zugzwang where the caller has scored a pass, and with no scores where every move is mated at once (`mate`).
pub static ZUGZWANG: Detector = Detector::new(
    Theme::motif(
        "zugzwang",
        "Zugzwang",
        "After a move of ours, the opponent would be clearly better off passing: every move makes things \
         worse.",
    )
    .shown_by("A constructed position", "8/8/4K3/3p4/2kP4/8/8/8 w - - 0 1", "Ke5")
    .needing_scores(),
    &[zugzwang, every_move_is_mated],
)
.rejecting(Miss::ALL)
.saying(Say::ALL)
.only_where(|line, _| line.searches() || !line.scores().passes.is_empty());

conditions! {
    NotScored => "A pass after {move} was not scored: that takes an engine, and a position where it could matter.",
    PassingIsNoBetter => "After {move}, the opponent would be no better off passing.",
}

sentences! {
    MustMove => "After {move} the other side has to move, and that costs: the score is {played}, and would be {alternative} after a pass.",
    Waits => "{move} only waits, since they have to move and every move allows mate.",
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

/// We threaten no mate, and each of their moves allows one. That is exact, so it needs no scores.
fn every_move_is_mated(line: &Analysis, ply: usize) -> Result<Evidence, Rejection> {
    let is_quiet = !line.step(ply).is_check() && (line.is_our_last(ply) || line.mates_at(ply + 2));
    Miss::NotScored.unless(is_quiet && line.searches() && !line.after(ply).can_mate(line.us()))?;
    let position = line.position(ply + 1);
    let is_mated = |&reply| {
        let mut after = position.clone();
        after.play_unchecked(reply);
        Scene::of(after.board()).can_mate(line.us()) && !after.is_check()
    };
    let replies = position.legal_moves();
    Miss::NotScored.unless(!replies.is_empty() && replies.iter().all(is_mated))?;
    Miss::NotScored.unless(line.mate_threat(ply).is_none() && zugzwang(line, ply).is_err())?;
    Ok(Evidence::at(ply)
        .kind("mate")
        .man("king", line.after(ply).king(line.them()))
        .gains(MATE)
        .part(Part::Decisive)
        .tells(Say::Waits))
}
