//! What does the move threaten, and what were they threatening?

use shakmaty::{Move, Position, Role};
use tactica_analysis::{Analysis, Gain, MATE, Scene, spoils, value};
use tactica_motif::{Message, Sentence, sentences};
use tactica_replay::Line;
use tactica_search::{Threat, forced_mate};

use crate::blanks::Blanks;
use crate::variation::played;
use crate::variation::{Aside, Kind, Variation};
use tactica_search::Prize;

sentences! {
    ThreatensMate => "{move} threatens {threat}.",
    ThreatensAMan => "{move} threatens {threat}, winning the {prize}.",
    ThreatensToPromote => "{move} threatens to promote with {threat}.",
    ThreatensMaterial => "{move} threatens {threat}, winning material.",
    ThreatIsMate => "The threat is {threat}.",
    ThreatIsAMan => "The threat is {threat}, winning the {prize}.",
    ThreatIsToPromote => "The threat is to promote with {threat}.",
    ThreatIsMaterial => "The threat is {threat}, winning material.",
    DangerOfMate => "There is no time to lose: the opponent threatens {threat}.",
    DangerToAMan => "The opponent threatens {threat}, winning the {prize}.",
    DangerOfPromotion => "The opponent threatens to promote with {threat}.",
    DangerToMaterial => "The opponent threatens {threat}, winning material.",
}

pub(crate) const SENTENCES: &[Sentence] = Say::ALL;

/// A threat that takes more than three moves is a plan, and one to win material is plain in two.
const MOST_PLIES_TO_MATE: usize = 5;
const MOST_PLIES_TO_WIN: usize = 3;

/// A threat of ours, worded both to follow another sentence and to stand alone.
pub(crate) struct Menace {
    pub(crate) aside: Aside,
    pub(crate) alone: Message,
    pub(crate) is_mate: bool,
}

/// What our move at `ply` threatens, if it was played for that.
pub(crate) fn threat(line: &Analysis, ply: usize) -> Option<Menace> {
    let step = line.step(ply);
    let is_the_payoff = line.is_our_last(ply)
        && (spoils(step.played) > 0 || line.answers_check(ply))
        && line.swing(0, ply) > value(Role::Pawn);
    // An exchange is answered by taking back, whatever else it attacks.
    let is_an_exchange = step.is_capture() && line.is_taken(ply) && !line.is_sacrifice(ply);
    if step.is_check() || is_the_payoff || is_an_exchange {
        return None;
    }
    let seen = line
        .threat(ply)
        .filter(|threat| is_plain(threat) && threat.is_sound(line.judge()))
        .map(|threat| (threat.line, threat.gain));
    let is_mate = seen.as_ref().is_some_and(|(_, gain)| gain.is_mate());
    let is_unexplained = ply == 0 && seen.is_none() && spoils(step.played) == 0;
    let may_be_deeper = !is_mate && (is_unexplained || is_met_in_despair(line, ply));
    let (threat, gain) =
        may_be_deeper.then(|| deep_mate(line, ply)).flatten().map(|mate| (mate, Gain::MATE)).or(seen)?;
    let (first, is_mate) = (threat.step(0), gain.is_mate());
    let is_news = first.piece.origin() == step.to || !line.before(ply).wins_by(first.from, first.to);
    if !is_mate && (!is_news || (step.is_capture() && line.is_taken(ply))) {
        return None;
    }
    let (blanks, moves, prize) = quoted(line, ply, &threat, gain)?;
    let (alone, after) = match prize.told_by(&moves) {
        Prize::Mate => (Say::ThreatensMate, Say::ThreatIsMate),
        Prize::Man(_) => (Say::ThreatensAMan, Say::ThreatIsAMan),
        Prize::Promotion(_) => (Say::ThreatensToPromote, Say::ThreatIsToPromote),
        Prize::Trade { .. } | Prize::Material => (Say::ThreatensMaterial, Say::ThreatIsMaterial),
    };
    let variation = Variation::new(Kind::Threat, ply + 2, threat.position(0), moves);
    Some(Menace { aside: Aside { variation, message: blanks.say(after) }, alone: blanks.say(alone), is_mate })
}

/// Whether the reply to our move at `ply` throws a piece away.
fn is_met_in_despair(line: &Analysis, ply: usize) -> bool {
    line.get(ply + 1).is_some_and(|reply| reply.role != Role::Pawn)
        && line.is_taken(ply + 1)
        && line.is_sacrifice(ply + 1)
}

/// A mate that our move at `ply` threatens, and that is too deep for a glance.
fn deep_mate(line: &Analysis, ply: usize) -> Option<Line> {
    let mut threat = Line::new(line.position(ply + 1).clone().swap_turn().ok()?);
    let mate = forced_mate(threat.end(), MOST_PLIES_TO_MATE.div_ceil(2) as u32)?;
    mate.into_iter().try_for_each(|next| threat.push(next)).ok()?;
    Some(threat)
}

/// Whether a look at the board shows that they would mate at once if we passed at `ply`.
pub(crate) fn mate_looms(line: &Analysis, ply: usize) -> bool {
    !line.answers_check(ply) && line.before(ply).mating_move(line.them()).is_some()
}

/// What they would do if we passed at `ply`.
pub(crate) fn danger(line: &Analysis, ply: usize) -> Option<Aside> {
    let danger = line
        .danger(ply)
        .filter(|danger| is_plain(danger) && danger.gain.is_worthwhile() && danger.is_sound(line.judge()))?;
    // Of two men that attack each other, nobody asks why we took first.
    let is_taken_first = line.step(ply).victim_square() == Some(danger.line.step(0).from);
    if is_taken_first && !danger.gain.is_mate() {
        return None;
    }
    let (blanks, moves, prize) = quoted(line, ply, &danger.line, danger.gain)?;
    let message = blanks.say(match prize.told_by(&moves) {
        Prize::Mate => Say::DangerOfMate,
        Prize::Man(_) => Say::DangerToAMan,
        Prize::Promotion(_) => Say::DangerOfPromotion,
        Prize::Trade { .. } | Prize::Material => Say::DangerToMaterial,
    });
    Some(Aside { variation: Variation::new(Kind::Danger, ply + 1, danger.line.position(0), moves), message })
}

fn is_plain(threat: &Threat) -> bool {
    let Some(first) = threat.line.get(0) else { return false };
    match threat.gain.pawns() {
        MATE => threat.line.len() <= MOST_PLIES_TO_MATE,
        // A quiet move only makes another threat.
        _ => threat.line.len() <= MOST_PLIES_TO_WIN && (first.is_check() || spoils(first.played) > 0),
    }
}

fn quoted<'a>(
    line: &'a Analysis,
    ply: usize,
    threat: &Line,
    gain: Gain,
) -> Option<(Blanks<'a>, Vec<Move>, Prize)> {
    let moves = played(threat, threat.len());
    // Where the moves end in an even trade, the gain comes after them, and is not the man that they take.
    let (last, board) = (threat.step(threat.len() - 1), threat.position(threat.len() - 1).board());
    let is_a_trade =
        moves.len() == 1 && last.is_capture() && Scene::of(board).exchange(last.from, last.to) == 0;
    let prize = match gain.prize()? {
        Prize::Man(_) if is_a_trade => Prize::Material,
        prize => prize,
    };
    Some((Blanks::at(line, ply).prize(prize).moves("threat", threat.position(0), &moves), moves, prize))
}
