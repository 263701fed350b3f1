//! Puts the verdict on a move into words.

use shakmaty::Position;
use tactica::prelude::sentences;
use tactica::{Line, Score, Sentence};
use tactica_analysis::WORTHWHILE;
use tactica_engine::EngineError;
use tactica_record::{Grade, Judgement, Reason};
use tactica_search::Draw;

use crate::comment::Comment;
use crate::counsel::Counsel;
use crate::critic::Critic;
use crate::play::Play;
use crate::reason;
use crate::shown::praise;
use crate::weighing::Weighed;
use crate::words::blanks;

sentences! {
    OnlyMove => "{move} is the only legal move.",
    Best => "{move} is the best move.",
    NothingBetter => "The built-in search finds nothing better than {move}.",
    AsGood => "{move} is as good as any move.",
    AsGoodAs => "{move} is as good as {rival}.",
    KeepsTheDraw => "{move} keeps the draw.",
    Unsure => "The search is unsure of {move}: a deeper one may think otherwise.",
    UnsureHowMuch => "The search is unsure how much it costs.",
}

pub(crate) const SENTENCES: &[Sentence] = Say::ALL;

pub(crate) fn tell(
    counsel: &mut Counsel,
    line: &Line,
    ply: usize,
    weighed: &Weighed,
) -> Result<Comment, EngineError> {
    let (start, verdict, is_sure) = (line.branch(ply), weighed.grade, weighed.is_sure);
    let (position, first) = (start.end(), line.step(ply).played);
    let mut played = Play::new(counsel, &start, &weighed.played)?;
    let mut judgement = Judgement::new(line, ply, verdict, [weighed.best.score, played.score()]);
    judgement.unsure = !is_sure;
    let mut comment = Comment::new(judgement);
    let words = blanks().moves("move", position, &[first]).moves(
        "rival",
        position,
        &[weighed.rival.unwrap_or(first)],
    );
    if weighed.best.moves[0] == first || (!is_sure && verdict == Grade::Good) {
        let is_drawn_after = |legal| Draw::at(&start.clone().continued([legal]), 1).is_some();
        let say = match position.legal_moves().len() {
            1 => Say::OnlyMove,
            _ if !is_sure => Say::Unsure,
            _ if position.legal_moves().into_iter().all(is_drawn_after) => Say::AsGood,
            _ if is_drawn_after(first) => Say::KeepsTheDraw,
            // Without a gain to show, the built-in search cannot vouch for a move.
            _ if !counsel.is_engine && played.ours.payoff.is_none() => Say::NothingBetter,
            _ if weighed.rival.is_none() => Say::Best,
            _ => Say::AsGoodAs,
        };
        if !is_sure || played.draw().is_some() {
            played.ours.payoff = None;
        }
        praise(counsel, &played, vec![words.say(say)], &mut comment)?;
        return Ok(comment);
    }

    let mut best = Play::new(counsel, &start, &weighed.best)?;
    let reason = reason::find(counsel, &start, weighed, &mut played, &mut best)?;
    let doubt = match verdict {
        _ if is_sure => None,
        Grade::Mistake | Grade::Blunder if !weighed.is_disputed => None,
        Grade::Mistake | Grade::Blunder => Some(words.say(Say::UnsureHowMuch)),
        _ => Some(words.say(Say::Unsure)),
    };
    let mut critic = Critic { counsel, played: &played, best: &best, verdict, doubt };
    // In a decided game a move gives up few chances whatever it does, but what it gives away is still said.
    let is_plain = |reason| match reason {
        Reason::LosesMaterial if matches!(played.score(), Score::Mated(_)) => true,
        Reason::LosesMaterial => played.theirs.gain() >= WORTHWHILE + best.theirs.gain(),
        Reason::AllowsMate | Reason::MissesMate => true,
        _ => false,
    };
    match reason {
        _ if verdict > Grade::Good => critic.blame(reason, &mut comment)?,
        Some(reason) if is_plain(reason) && critic.is_decided() => {
            critic.blame(Some(reason), &mut comment)?
        }
        _ => critic.approve(&mut comment)?,
    }
    Ok(comment)
}
