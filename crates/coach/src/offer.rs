//! The piece that could simply have been taken, where the best move goes about it in another way.

use shakmaty::{Move, Position};
use tactica::prelude::sentences;
use tactica::{Message, Sentence};
use tactica_analysis::{Scene, WORTHWHILE};
use tactica_engine::EngineError;

use crate::counsel::Counsel;
use crate::play::Play;
use crate::words::blanks;

sentences! {
    SimplyTakes => "It is as good simply to take {victim} with {capture}.",
}

pub(crate) const SENTENCES: &[Sentence] = Say::ALL;

/// The winning chances within which the plain capture does as well as the best move.
const AS_GOOD: f64 = 0.1;

/// Names a piece that hangs, if neither move takes it and a search finds the capture as good as the best.
pub(crate) fn left_hanging(
    counsel: &mut Counsel,
    played: &Play,
    best: &Play,
) -> Result<Option<Message>, EngineError> {
    let start = best.ours.line.branch(0);
    let scene = Scene::of(start.end().board());
    let worth = |capture: &Move| capture.from().map_or(0, |from| scene.exchange(from, capture.to()));
    let is_left = |capture: &Move| {
        worth(capture) >= WORTHWHILE && ![played.first.to(), best.first.to()].contains(&capture.to())
    };
    let Some(capture) = start.end().capture_moves().into_iter().filter(is_left).max_by_key(worth) else {
        return Ok(None);
    };
    if best.score().chances() - counsel.try_out(&start, capture)?.score.chances() > AS_GOOD {
        return Ok(None);
    }
    let words = blanks().men("victim", scene.man(capture.to())).moves("capture", start.end(), &[capture]);
    Ok(Some(words.say(Say::SimplyTakes)))
}
