//! Weighs a move against the best one, and grades it.

use shakmaty::Position;
use tactica::prelude::sentences;
use tactica::{Line, Score, Sentence};
use tactica_engine::{EngineError, Variation};
use tactica_record::{Grade, Judgement, Reason};

use crate::counsel::Counsel;
use crate::critic::Critic;
use crate::grade::grade;
use crate::payoff::WORTHWHILE;
use crate::play::Play;
use crate::shown::praise;
use crate::words::Words;
use crate::{CoachError, reason};

sentences! {
    OnlyMove => "{move} is the only legal move.",
    Best => "{move} is the best move.",
    NothingBetter => "The built-in search finds nothing better than {move}.",
    AsGood => "{move} is as good as any move.",
}

pub(crate) const SENTENCES: &[Sentence] = Say::ALL;

pub(crate) fn judge(counsel: &mut Counsel, line: &Line, ply: usize) -> Result<Judgement, CoachError> {
    let first = line.get(ply).ok_or(CoachError::NoMove(ply))?.played;
    let position = line.position(ply);
    let earlier = match ply.checked_sub(1) {
        Some(before) => Line::after_setup(line.position(before).clone(), line.step(before).played).ok(),
        None => Some(line.truncated(0)),
    };
    let start = earlier.unwrap_or_else(|| Line::new(position.clone()));
    let mut best = counsel.best(position)?;
    let mut played = best.clone();
    if best.moves.first() != Some(&first) {
        played = counsel.after(position, first)?;
        best = second_look(counsel, &start, best, played.score)?;
    }
    let is_the_choice = best.moves == played.moves;
    let mut played = Play::new(counsel, &start, &played)?;
    let mut verdict = grade(best.score, played.score());
    let words = || Words::default().one_move("move", position, first);
    if verdict == Grade::Best {
        let say = match position.legal_moves().len() {
            1 => Say::OnlyMove,
            // Without a gain to show, the built-in search cannot vouch for a move.
            _ if !counsel.is_engine && played.ours.payoff.is_none() => Say::NothingBetter,
            _ if is_the_choice => Say::Best,
            _ => Say::AsGood,
        };
        let mut judgement = Judgement::new(line, ply, verdict, [played.score(); 2]);
        praise(counsel, &played, words().say(say), &mut judgement)?;
        return Ok(judgement);
    }

    let best = Play::new(counsel, &start, &best)?;
    let reason = reason::compare(&mut played, &best);
    // The built-in search knows too little of position to call a small difference a fault.
    if reason.is_none() && verdict == Grade::Inaccuracy && !counsel.is_engine {
        verdict = Grade::Good;
    }
    let mut judgement = Judgement::new(line, ply, verdict, [best.score(), played.score()]);
    let mut critic = Critic { counsel, played: &played, best: &best, verdict };
    // In a decided game a move gives up few chances whatever it does, but what it gives away is still said.
    let is_plain = |reason| match reason {
        Reason::LosesMaterial => played.theirs.gain() >= WORTHWHILE + best.theirs.gain(),
        Reason::AllowsMate | Reason::MissesMate => true,
        _ => false,
    };
    match reason {
        _ if verdict > Grade::Good => critic.blame(reason, &mut judgement)?,
        Some(reason) if is_plain(reason) && critic.is_decided() => {
            critic.blame(Some(reason), &mut judgement)?
        }
        _ => critic.approve(&mut judgement)?,
    }
    Ok(judgement)
}

/// The best move as a search of the position after it sees it, which is how the move played was searched. It is
/// asked for only where the first search would condemn that move.
fn second_look(
    counsel: &mut Counsel,
    start: &Line,
    best: Variation,
    played: Score,
) -> Result<Variation, EngineError> {
    match best.moves.first() {
        Some(&first) if grade(best.score, played) > Grade::Good && !matches!(best.score, Score::Mates(_)) => {
            counsel.after(start.end(), first)
        }
        _ => Ok(best),
    }
}
