//! The piece that can simply be taken, where the best move goes about it in another way.

use shakmaty::{Chess, Move, Position};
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
pub(crate) const AS_PLAIN: f64 = 0.1;

/// The capture that wins most by the static exchange, if that is so many `pawns` or more.
pub(crate) fn plain_capture(position: &Chess, pawns: i32) -> Option<Move> {
    let scene = Scene::of(position.board());
    let worth = |capture: &Move| capture.from().map_or(0, |from| scene.exchange(from, capture.to()));
    position.capture_moves().into_iter().max_by_key(worth).filter(|capture| worth(capture) >= pawns)
}

/// Names a piece that hangs, if neither move takes it and a search finds the capture as good as the best.
pub(crate) fn left_hanging(
    counsel: &mut Counsel,
    played: &Play,
    best: &Play,
) -> Result<Option<Message>, EngineError> {
    let start = best.ours.line.branch(0);
    let is_left = |capture: &Move| ![played.first.to(), best.first.to()].contains(&capture.to());
    let Some(capture) = plain_capture(start.end(), WORTHWHILE).filter(is_left) else { return Ok(None) };
    if counsel.if_as_good(&start, capture, best.score(), AS_PLAIN)?.is_none() {
        return Ok(None);
    }
    let words = blanks().men("victim", Scene::of(start.end().board()).man(capture.to())).moves(
        "capture",
        start.end(),
        &[capture],
    );
    Ok(Some(words.say(Say::SimplyTakes)))
}
