//! Why not the obvious move?

use shakmaty::{Move, Position};
use tactica_analysis::{Analysis, Branch, MATE, Scene, Standing};
use tactica_motif::{Sentence, sentences};
use tactica_search::Draw;

use crate::aside::{Aside, blanks};

sentences! {
    AtOnceFails => "{try} at once fails to {rest}.",
    AtOnceIsMet => "{try} at once is met by {rest}.",
    AtOnceIsMated => "{try} at once allows {rest}.",
    AtOnceDraws => "{try} at once only draws, after {rest}.",
    TryFails => "{try} instead fails to {rest}.",
    TryIsMet => "{try} instead is met by {rest}.",
    TryIsMated => "{try} instead allows {rest}.",
    TryDraws => "{try} instead only draws, after {rest}.",
    TryLoses => "{try} instead loses to {rest}.",
    TryCosts => "{try} instead loses {gain} to {rest}.",
    TryStalemates => "{try} instead is stalemate.",
    TryEndsTheGame => "{try} instead draws on the spot.",
}

pub(crate) const SENTENCES: &[Sentence] = Say::ALL;

/// An ending is called drawn within so many centipawns, unless that is known exactly.
const DRAWN: i64 = 40;

/// Whether a try is a later move of the line, played too soon.
pub(crate) fn is_too_soon(line: &Analysis, tried: &Branch) -> bool {
    let first: Move = tried.moves()[0];
    let is_it = |later: usize| {
        let step = line.step(later);
        (Some(step.from), step.to, step.promotion) == (first.from(), first.to(), first.promotion())
    };
    line.follow_ups(tried.ply()).any(is_it)
}

/// A refuted try, with what is left after it.
pub(crate) fn tell(line: &Analysis, tried: Branch) -> Aside {
    let (shown, lost) = (tried.line(), -tried.gain());
    let standing = tried.score().map_or(Standing::Level, |score| score.standing());
    let is_an_ending = Scene::of(tried.start().board()).is_ending();
    let is_drawn = Draw::at(&shown, shown.len()).is_some()
        || is_an_ending && tried.score().is_some_and(|score| score.rank().abs() <= DRAWN);
    let say = match is_too_soon(line, &tried) {
        _ if shown.len() == 1 && Draw::at(&shown, 1) == Some(Draw::Stalemate) => Say::TryStalemates,
        _ if shown.len() == 1 => Say::TryEndsTheGame,
        true if lost.pawns() == MATE => Say::AtOnceIsMated,
        true if is_drawn => Say::AtOnceDraws,
        true if lost.is_worthwhile() || standing < Standing::Level => Say::AtOnceFails,
        true => Say::AtOnceIsMet,
        false if lost.pawns() == MATE => Say::TryIsMated,
        false if is_drawn => Say::TryDraws,
        false if lost.is_worthwhile() && lost.promoted().is_none() && standing < Standing::Level => {
            Say::TryCosts
        }
        false if standing == Standing::Lost => Say::TryLoses,
        false if standing == Standing::Worse => Say::TryFails,
        false => Say::TryIsMet,
    };
    Aside { message: blanks(line, tried.ply()).branch("try", &tried).gain(lost).say(say), branch: tried }
}
