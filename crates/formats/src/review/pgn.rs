//! A game with a comment on each moment, and each missed tactic as a variation.

use tactica_review::{Moment, Outcome};

use super::Review;
use crate::{Annotation, numbered_moves};

/// The glyph `?`.
const MISTAKE: u8 = 2;

pub(super) fn write(review: &Review, out: &mut Vec<u8>) {
    let notes: Vec<_> = review.moments.iter().map(annotation).collect();
    // A game with no position to start from has no moments, and nothing is written for it.
    let _ = review.game.write_annotated(&notes, out);
}

fn annotation(moment: &Moment) -> Annotation {
    let (verdict, line) = (moment.verdict(), moment.verdict().line());
    let (name, point) = (moment.motif().name(), &verdict.headline()[0]);
    let (sentence, moves) = (point.sentence(line), numbered_moves(line, 0..verdict.given_plies()));
    let tactic = line.steps().map(|step| step.played);
    match moment.outcome() {
        Outcome::Missed => Annotation::new(moment.ply(), format!("{name}, missed. {sentence}"))
            .with_nag(MISTAKE)
            .with_variation(tactic),
        _ if moment.played() != line.step(0).played => {
            Annotation::new(moment.ply(), format!("This wins as well as {moves}. {name}. {sentence}"))
                .with_variation(tactic)
        }
        // The arrows belong to the board after the finding's move, which the game may not reach.
        _ if point.ply() == 0 => {
            Annotation::new(moment.ply(), format!("{name}, found. {sentence}")).showing(point)
        }
        _ => Annotation::new(moment.ply(), format!("{name}, found: {moves}. {sentence}")),
    }
}
