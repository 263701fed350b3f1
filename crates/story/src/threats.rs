//! What does the move threaten, and what were they threatening?

use shakmaty::{Move, Position};
use tactica_analysis::{Analysis, MATE, spoils};
use tactica_motif::{Message, Sentence, sentences};
use tactica_search::{Judge, Threat};

use crate::blanks::Blanks;
use crate::haul::{Haul, played};
use crate::variation::{Aside, Kind, Variation};

sentences! {
    ThreatensMate => "{move} threatens {threat}.",
    ThreatensAMan => "{move} threatens {threat}, winning a {prize}.",
    ThreatensToPromote => "{move} threatens to promote with {threat}.",
    ThreatensMaterial => "{move} threatens {threat}, winning material.",
    ThreatIsMate => "The threat is {threat}.",
    ThreatIsAMan => "The threat is {threat}, winning a {prize}.",
    ThreatIsToPromote => "The threat is to promote with {threat}.",
    ThreatIsMaterial => "The threat is {threat}, winning material.",
    DangerOfMate => "There is no time to lose: the opponent threatens {threat}.",
    DangerToAMan => "The opponent threatens {threat}, winning a {prize}.",
    DangerOfPromotion => "The opponent threatens to promote with {threat}.",
    DangerToMaterial => "The opponent threatens {threat}, winning material.",
}

pub(crate) const SENTENCES: &[Sentence] = Say::ALL;

/// A threat that takes more than three moves is a plan, and one to win material is plain in two.
const MOST_PLIES_TO_MATE: usize = 5;
const MOST_PLIES_TO_WIN: usize = 3;

/// A pawn that hangs is not what a player worries about in the middle of a combination.
const LEAST_DANGER: i32 = 2;

/// A threat of ours, worded both to follow another sentence and to stand alone.
pub(crate) struct Menace {
    pub(crate) aside: Aside,
    pub(crate) alone: Message,
    pub(crate) is_mate: bool,
}

/// What our move at `ply` threatens, if it was played for that.
pub(crate) fn threat(line: &Analysis, ply: usize) -> Option<Menace> {
    let step = line.step(ply);
    let is_the_payoff = line.is_our_last(ply) && spoils(step.played) > 0 && line.won(0, ply) > 0;
    // An exchange is answered by taking back, whatever else it attacks.
    let is_an_exchange = step.is_capture() && line.is_taken(ply) && !line.is_sacrifice(ply);
    if step.is_check() || is_the_payoff || (is_an_exchange && line.after(ply).mating_move(line.us()).is_none()) {
        return None;
    }
    let threat = line.threat(ply).filter(is_plain)?;
    let (first, is_mate) = (threat.line.step(0), threat.gain == MATE);
    let is_news = first.piece.origin() == step.to || !line.before(ply).wins_by(first.from, first.to);
    if !is_mate && (!is_news || (step.is_capture() && line.is_taken(ply))) {
        return None;
    }
    let (blanks, moves, haul) = quoted(line, ply, &threat)?;
    let (alone, after) = match haul {
        Haul::Mate => (Say::ThreatensMate, Say::ThreatIsMate),
        Haul::Man(_) => (Say::ThreatensAMan, Say::ThreatIsAMan),
        Haul::Promotion(_) => (Say::ThreatensToPromote, Say::ThreatIsToPromote),
        Haul::Trade { .. } | Haul::Material => (Say::ThreatensMaterial, Say::ThreatIsMaterial),
    };
    let variation = Variation::new(Kind::Threat, ply + 2, threat.line.position(0), moves);
    Some(Menace { aside: Aside { variation, message: blanks.say(after) }, alone: blanks.say(alone), is_mate })
}

/// Whether a look at the board shows that they would mate at once if we passed at `ply`.
pub(crate) fn mate_looms(line: &Analysis, ply: usize) -> bool {
    !line.answers_check(ply) && line.before(ply).mating_move(line.them()).is_some()
}

/// What they would do if we passed at `ply`.
pub(crate) fn danger(line: &Analysis, ply: usize) -> Option<Aside> {
    let danger = line.danger(ply).filter(|danger| is_plain(danger) && danger.gain >= LEAST_DANGER)?;
    // Of two men that attack each other, nobody asks why we took first.
    let is_taken_first = line.step(ply).victim_square() == Some(danger.line.step(0).from);
    if is_taken_first && danger.gain < MATE {
        return None;
    }
    let (blanks, moves, haul) = quoted(line, ply, &danger)?;
    let message = blanks.say(match haul {
        Haul::Mate => Say::DangerOfMate,
        Haul::Man(_) => Say::DangerToAMan,
        Haul::Promotion(_) => Say::DangerOfPromotion,
        Haul::Trade { .. } | Haul::Material => Say::DangerToMaterial,
    });
    Some(Aside { variation: Variation::new(Kind::Danger, ply + 1, danger.line.position(0), moves), message })
}

fn is_plain(threat: &Threat) -> bool {
    let most = if threat.line.end().is_checkmate() { MOST_PLIES_TO_MATE } else { MOST_PLIES_TO_WIN };
    (1..=most).contains(&threat.line.len())
}

fn quoted<'a>(line: &'a Analysis, ply: usize, threat: &Threat) -> Option<(Blanks<'a>, Vec<Move>, Haul)> {
    let moves = played(&threat.line, threat.line.len());
    let haul = Haul::of(&moves, threat.gain)?;
    Some((haul.filling(Blanks::at(line, ply)).moves("threat", threat.line.position(0), &moves), moves, haul))
}
