//! Why not the obvious move?

use shakmaty::{Move, Position, Role};
use tactica_analysis::{Analysis, Branch, MATE, Scene, Standing};
use tactica_motif::{Blanks, Message, Sentence, sentences};
use tactica_search::Draw;

use crate::aside::{Aside, blanks, shows};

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
    TryIsMatedLater => "{try} instead allows mate, starting with {rest}.",
    AtOnceIsMatedLater => "{try} at once allows mate, starting with {rest}.",
    NotMated => "After {previous} comes {move}, and not {try}, which allows {rest}.",
    NotMatedLater => "After {previous} comes {move}, and not {try}, which allows {rest} and mate.",
    NotLosing => "After {previous} comes {move}, and not {try}, which fails to {rest}.",
    NotDrawing => "After {previous} comes {move}, and not {try}, which only draws after {rest}.",
    NotMet => "After {previous} comes {move}, and not {try}, which is met by {rest}.",
    LaterFails => "After {previous}, {try} would fail to {rest}.",
    LaterDraws => "After {previous}, {try} would only draw, by {rest}.",
    LaterAllows => "After {previous}, {try} would allow {rest}.",
    LaterTooSoon => "After {previous}, {try} at once would allow {rest}.",
    LaterTooSoonDraws => "After {previous}, {try} at once would only draw, by {rest}.",
    InBetween => "{move} comes in between, with check, since {try} at once would allow {rest}.",
    TryStalemates => "{try} instead is stalemate.",
    TryEndsTheGame => "{try} instead draws on the spot.",
}

pub(crate) const SENTENCES: &[Sentence] = Say::ALL;

/// An ending is called drawn within so many centipawns, unless that is known exactly.
const DRAWN: i64 = 40;
/// A summary quotes so much of a refutation.
const MOST_PLIES_IN_SHORT: usize = 3;

/// Whether a try is a later move of the line, played too soon.
pub(crate) fn is_too_soon(line: &Analysis, tried: &Branch) -> bool {
    let first: Move = tried.moves()[0];
    let is_it = |later: usize| {
        let step = line.step(later);
        (Some(step.from), step.to, step.promotion) == (first.from(), first.to(), first.promotion())
            && step.captured == first.capture()
            // A later answer to a check, or a king's step before the ending, is no idea that could be played sooner.
            && !line.answers_check(later)
            && (step.role != Role::King || step.is_capture() || line.before(later).is_ending())
    };
    line.follow_ups(tried.ply()).any(is_it)
}

/// Whether a try does the same job as the line's move, and looks as good: it answers the same check, or takes the same man.
pub(crate) fn is_a_rival(line: &Analysis, tried: &Branch) -> bool {
    let (first, step) = (tried.moves()[0], line.step(tried.ply()));
    let takes_the_same = first.is_capture() && first.to() == step.to;
    let meets_the_same = line.answers_check(tried.ply()) && step.captured <= Some(Role::Pawn);
    let count = |from, to| line.before(tried.ply()).exchange(from, to);
    let looks_as_good = first.from().is_some_and(|from| count(from, first.to()) >= count(step.from, step.to));
    tried.moves().len() > 1 && (takes_the_same || meets_the_same) && looks_as_good
}

/// Whether a try fails for a reason that can be seen: a mate, a loss, or a draw.
pub(crate) fn is_clear(line: &Analysis, tried: &Branch) -> bool {
    let shown = tried.line();
    let is_forcing = shown
        .get(1)
        .is_some_and(|reply| reply.is_check() || reply.is_capture() && !reply.takes(shown.step(0)))
        || (-tried.gain()).is_worthwhile();
    match verdict(line, tried) {
        Say::AtOnceIsMet | Say::TryIsMet | Say::AtOnceFails | Say::TryFails => is_forcing,
        _ => true,
    }
}

/// Whether a try takes nothing, and its man is taken at once.
pub(crate) fn only_hangs(tried: &Branch) -> bool {
    let shown = tried.line();
    !shown.step(0).is_capture() && shown.get(1).is_some_and(|reply| reply.takes(shown.step(0)))
}

/// Whether a try turns a won ending into a draw or a loss.
pub(crate) fn spoils_an_ending(line: &Analysis, tried: &Branch) -> bool {
    let is_spoilt = matches!(verdict(line, tried), Say::TryDraws | Say::AtOnceDraws | Say::TryLoses);
    is_spoilt && tried.moves().len() > 1 && line.before(tried.ply()).is_ending()
}

/// Whether a try takes a piece that will still be there after the line's move.
pub(crate) fn can_wait(line: &Analysis, tried: &Branch) -> bool {
    let (first, ply) = (tried.moves()[0], tried.ply());
    let takes_back =
        line.previous(ply).is_some_and(|previous| previous.is_capture() && previous.to() == first.to());
    let is_put_off = is_too_soon(line, tried) || takes_back && line.is_our_last(ply);
    tried.moves().len() > 1
        && first.capture() > Some(Role::Pawn)
        && first.to() != line.step(ply).to
        && is_put_off
}

/// That the line's check has to come before the try.
pub(crate) fn in_between(line: &Analysis, tried: &Branch) -> Message {
    short_blanks(line, tried).say(Say::InBetween)
}

/// A refuted try, with only the start of a long refutation.
pub(crate) fn in_short(line: &Analysis, tried: &Branch) -> Message {
    match verdict(line, tried) {
        say if tried.ply() > 0 && !is_too_soon(line, tried) && tried.moves().len() > 1 => {
            let say = match say {
                Say::TryDraws => Say::LaterDraws,
                Say::TryIsMet | Say::TryIsMated => Say::LaterAllows,
                _ => Say::LaterFails,
            };
            short_blanks(line, tried).say(say)
        }
        Say::AtOnceDraws if tried.ply() > 0 => short_blanks(line, tried).say(Say::LaterTooSoonDraws),
        _ if tried.ply() > 0 && tried.moves().len() > 1 => short_blanks(line, tried).say(Say::LaterTooSoon),
        Say::AtOnceIsMated if is_long(tried) => short_blanks(line, tried).say(Say::AtOnceIsMatedLater),
        Say::TryIsMated if is_long(tried) => short_blanks(line, tried).say(Say::TryIsMatedLater),
        Say::TryCosts if is_long(tried) => short_blanks(line, tried).say(Say::TryFails),
        say => short_blanks(line, tried).say(say),
    }
}

/// A later move of the line and its refuted rival, in one sentence.
pub(crate) fn choice(line: &Analysis, tried: &Branch) -> Message {
    let say = match verdict(line, tried) {
        Say::AtOnceIsMated | Say::TryIsMated if is_long(tried) => Say::NotMatedLater,
        Say::AtOnceIsMated | Say::TryIsMated => Say::NotMated,
        Say::AtOnceDraws | Say::TryDraws => Say::NotDrawing,
        Say::AtOnceIsMet | Say::TryIsMet => Say::NotMet,
        _ => Say::NotLosing,
    };
    short_blanks(line, tried).say(say)
}

fn is_long(tried: &Branch) -> bool {
    tried.moves().len() > 1 + MOST_PLIES_IN_SHORT
}

fn short_blanks(line: &Analysis, tried: &Branch) -> Blanks {
    let mut blanks = blanks(line, tried.ply()).branch("try", tried).gain(-tried.gain());
    if let Some(before) = tried.ply().checked_sub(1) {
        blanks = blanks.moves("previous", line.position(before), &[line.step(before).played]);
    }
    if is_long(tried) { blanks.moves("rest", tried.line().position(1), &tried.moves()[1..2]) } else { blanks }
}

/// A refuted try, with what is left after it.
pub(crate) fn tell(line: &Analysis, tried: Branch) -> Aside {
    let blanks = blanks(line, tried.ply()).branch("try", &tried).gain(-tried.gain());
    Aside { message: blanks.say(verdict(line, &tried)), branch: tried }
}

fn verdict(line: &Analysis, tried: &Branch) -> Say {
    let (shown, lost) = (tried.line(), -tried.gain());
    let standing = tried.score().map_or(Standing::Level, |score| score.standing());
    let is_an_ending = Scene::of(tried.start().board()).is_ending();
    let is_drawn = Draw::at(&shown, shown.len()).is_some()
        || is_an_ending && tried.score().is_some_and(|score| score.rank().abs() <= DRAWN);
    match is_too_soon(line, tried) {
        _ if shown.len() == 1 && Draw::at(&shown, 1) == Some(Draw::Stalemate) => Say::TryStalemates,
        _ if shown.len() == 1 => Say::TryEndsTheGame,
        true if lost.pawns() == MATE => Say::AtOnceIsMated,
        true if is_drawn => Say::AtOnceDraws,
        true if lost.is_worthwhile() || standing < Standing::Level => Say::AtOnceFails,
        true => Say::AtOnceIsMet,
        false if lost.pawns() == MATE => Say::TryIsMated,
        false if is_drawn => Say::TryDraws,
        false if lost.is_worthwhile() && shows(tried, lost) && standing < Standing::Level => Say::TryCosts,
        false if standing == Standing::Lost => Say::TryLoses,
        false if standing == Standing::Worse => Say::TryFails,
        false => Say::TryIsMet,
    }
}
