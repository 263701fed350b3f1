//! What became of a tactic in a game.

use shakmaty::Color;
use tactica_analysis::{Score, Standing};

use super::words::sayings;
use super::{Said, Words};

sayings! {
    /// Something to say of a move in a game, beside a tactic that it found, missed or allowed.
    Remark {
        Went => "The game went {move}.",
        DoesAsWell => "The game went {move}, which does as well.",
        StillWins => "The game went {move}, which passes the mate over but still wins.",
        WinsAnyway => "The game went {move}, which passes it over but still wins.",
        Best => "Best was {move}.",
        PlayedLater => "{move} was still there, and was played later.",
        Spoilt => "The combination was begun, and then spoilt by {move}.",
        SpoiltInstead => "The combination was begun, and then spoilt by {move} in place of {better}.",
        Erred => "{side} played {move}.",
        Safe => "{move} was safe.",
        BestDefence => "{move} was a better try.",
        HadSafe => "{side} could have played {move}, which was safe ({score}).",
        HadBetter => "{side} could have played {move}, which was a better try ({score}).",
        Punished => "The opponent found it.",
        PunishedOtherwise => "The opponent played {move} instead, which does as well.",
        Unpunished => "The opponent missed it, and played {move}.",
        HalfPunished => "The opponent began it, and then went wrong with {move}.",
        PunishedLater => "The opponent played {move} first, and found it later.",
        GameOver => "The game ended there, before {side} could play {move}.",
        Mates => "That forces checkmate ({score}).",
        Winning => "That leaves a winning position ({score}).",
        Better => "That leaves a clear advantage ({score}).",
        Edge => "That leaves a small advantage ({score}).",
        Level => "That leaves the game about level ({score}).",
        Uneasy => "That leaves a slightly worse position ({score}).",
        Worse => "That leaves a clearly worse position ({score}).",
        Losing => "That leaves a lost position ({score}).",
        Mated => "That allows a forced checkmate ({score}).",
        SideAhead => "That leaves {side} only part of the advantage ({score}).",
        SideWorse => "That leaves {side} with the worse position ({score}).",
        SideLosing => "That leaves {side} with a lost position ({score}).",
        SideMated => "That lets {other} force checkmate ({score}).",
    }
}

/// The lead in centipawns that books mark as +=.
const SLIGHT: i64 = 50;

/// Whether a side with this score is clearly worse, so that no move of its is called safe.
pub fn is_bad(score: Score) -> bool {
    matches!(band(score), Remark::Worse | Remark::Losing | Remark::Mated)
}

/// Where the move just named leaves the side that makes it. A side that has `erred` is named, since the sentences
/// around it speak of both.
pub fn standing(score: Score, erred: Option<Color>) -> Said {
    let Some(side) = erred else { return Words::default().score(score).say(band(score)) };
    Words::of(side).score(score).say(match band(score) {
        Remark::Mated => Remark::SideMated,
        Remark::Losing => Remark::SideLosing,
        Remark::Worse | Remark::Uneasy => Remark::SideWorse,
        Remark::Level => Remark::Level,
        _ => Remark::SideAhead,
    })
}

fn band(score: Score) -> Remark {
    match score {
        Score::Mates(_) => Remark::Mates,
        Score::Mated(_) => Remark::Mated,
        _ if score.standing() == Standing::Won => Remark::Winning,
        _ if score.standing() == Standing::Lost => Remark::Losing,
        _ if score.is_clearly_better() => Remark::Better,
        _ if (-score).is_clearly_better() => Remark::Worse,
        _ if score.rank() >= SLIGHT => Remark::Edge,
        _ if score.rank() <= -SLIGHT => Remark::Uneasy,
        _ => Remark::Level,
    }
}
