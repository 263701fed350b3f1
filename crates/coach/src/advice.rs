//! How the game stands after an error, and what to play instead.
//!
//! A score is put into words only where it lies well inside their meaning, so that a deeper search would use the same.

use shakmaty::Position;
use tactica::prelude::sentences;
use tactica::{Blanks, Message, Score, Sentence};
use tactica_analysis::{Analysis, Scene};

use crate::payoff::Payoff;
use crate::play::Play;
use crate::words::blanks;

sentences! {
    WonAnyway => "The game stays won all the same.",
    LostAnyway => "The game was lost already.",
    LeavesLost => "After {reply} the position is lost.",
    LeavesWorse => "After {reply} the opponent stands better.",
    LeavesLevel => "After {reply} the game is about level.",
    LeavesNoAdvantage => "After {reply} the advantage is gone.",
    LeavesLittle => "After {reply} most of the advantage is gone.",
    LeavesBetter => "After {reply} only part of the advantage is left.",
    ThereWasBetter => "There was better:",
    Better => "Better was {better}.",
    BetterLosesLess => "Material goes in any case, but {better} gives up only {gain}.",
    BetterWins => "Better was {better}, with a winning position.",
    BetterLeads => "Better was {better}, with the advantage.",
    BetterHolds => "Better was {better}, with a level game.",
    BetterResists => "Better was {better}, though the position stays difficult.",
    BetterPrevents => "Better was {better}, which does not allow {reply}.",
}

pub(crate) const SENTENCES: &[Sentence] = Say::ALL;

/// In centipawns: a lead that wins, with a pawn to spare; one that may; one that is beyond doubt; and one that is as good as none.
const WON: i64 = 400;
const NEARLY_WON: i64 = 260;
const CLEAR: i64 = 150;
const LEVEL: i64 = 45;

/// Scores that differ by a piece's worth of centipawns do not differ by one pawn of material.
const MORE_THAN_A_PAWN: i64 = 300;

/// What is safe to say of a score.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Band {
    Lost,
    Worse,
    Uneasy,
    Level,
    Edge,
    Better,
    Won,
}

impl Band {
    fn of(score: Score) -> Band {
        match (score.rank().abs(), score.rank() > 0) {
            (WON.., true) => Band::Won,
            (WON.., false) => Band::Lost,
            (CLEAR.., true) => Band::Better,
            (CLEAR.., false) => Band::Worse,
            (LEVEL.., true) => Band::Edge,
            (LEVEL.., false) => Band::Uneasy,
            _ => Band::Level,
        }
    }
}

fn words(played: &Play, best: &Play) -> Blanks {
    blanks().line("better", &best.ours.line, 1).line("reply", &played.theirs.line, 1)
}

/// How the game stands after the move. Where its fault `is_plain`, that is told only if the result stays the same.
pub(crate) fn outcome(played: &Play, best: &Play, is_plain: bool) -> Option<Message> {
    let say = match (Band::of(best.score()), Band::of(played.score())) {
        _ if played.draw().is_some() => return None,
        (_, Band::Won) => Say::WonAnyway,
        (Band::Lost, _) => Say::LostAnyway,
        (before, after) if before == after || is_plain => return None,
        (_, Band::Lost) if best.score().rank() > -NEARLY_WON => Say::LeavesLost,
        (_, Band::Worse) => Say::LeavesWorse,
        (Band::Better | Band::Won, Band::Uneasy) => Say::LeavesNoAdvantage,
        (Band::Better | Band::Won, Band::Level) => Say::LeavesLevel,
        (Band::Won, Band::Edge) => Say::LeavesLittle,
        (Band::Won, Band::Better) if played.score().rank() < NEARLY_WON => Say::LeavesBetter,
        _ => return None,
    };
    Some(words(played, best).say(say))
}

/// What to play instead, where it would have `won` something, or the move has `lost` something.
pub(crate) fn better(played: &Play, best: &Play, won: Option<Payoff>, lost: Option<Payoff>) -> Vec<Message> {
    let words = words(played, best);
    let is_less = |least: &Payoff| {
        least.gain.is_worthwhile()
            && lost.is_some_and(|lost| lost.gain.pawns() == least.gain.pawns() + 1)
            && played.short_of(best) < MORE_THAN_A_PAWN
    };
    if let Some(least) = best.theirs.payoff.filter(is_less) {
        return vec![words.gain(least.gain).say(Say::BetterLosesLess)];
    }
    // Beside a mate, what matters is that it is stopped.
    let is_mated = |play: &Play| matches!(play.score(), Score::Mated(_));
    let is_beside_the_point = |won: &Payoff| is_mated(played) && !is_mated(best) && !won.gain.is_worthwhile();
    if let Some(won) = won.filter(|won| !is_beside_the_point(won)) {
        return vec![words.say(Say::ThereWasBetter), won.won(&best.ours.line)];
    }
    vec![words.say(match (Band::of(best.score()), Band::of(played.score())) {
        _ if lost.is_none() && prevents(played, best) => Say::BetterPrevents,
        (before, after) if before == after => Say::Better,
        (Band::Won, _) => Say::BetterWins,
        (Band::Better, _) => Say::BetterLeads,
        (Band::Level, _) => Say::BetterHolds,
        (Band::Worse, _) => Say::BetterResists,
        _ => Say::Better,
    })]
}

/// Whether the reply, a quiet move that was safe, is illegal or loses its man after the better move.
fn prevents(played: &Play, best: &Play) -> bool {
    let (refutation, position) = (Analysis::new(&played.theirs.line), best.theirs.line.position(0));
    let Some(reply) = refutation.get(0) else { return false };
    let scene = Scene::of(position.board());
    let is_free =
        !position.is_check() && !best.first.is_capture() && scene.reach(reply.from).contains(reply.to);
    !reply.is_capture()
        && !refutation.is_sacrifice(0)
        && is_free
        && (!position.is_legal(reply.played) || scene.exchange(reply.from, reply.to) < 0)
}
