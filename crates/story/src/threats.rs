//! What does the move threaten, and what were they threatening?

use shakmaty::{Position, Role};
use tactica_analysis::{Analysis, Branch, Gain, Kind, MATE, Scene, spoils, value};
use tactica_motif::{Blanks, Message, Sentence, sentences};
use tactica_replay::Line;
use tactica_search::Threat;

use crate::aside::{Aside, blanks, is_among};

sentences! {
    ThreatensMate => "{move} threatens {threat}.",
    Threatens => "{move} threatens {threat}.",
    TakesAndThreatens => "{move} takes the {victim} and threatens {threat}.",
    TakesAndThreatensAGain => "{move} takes the {victim} and threatens {threat}, winning {gain}.",
    AttacksAndThreatens => "{move} attacks {targets} and threatens {threat}.",
    KeepsThreatening => "{move} gets out of check, with {threat} threatened.",
    AlsoThreatens => "{move} also threatens {threat}.",
    AlsoThreatensToMate => "{move} also threatens {threat}, with mate to follow.",
    ThreatensToMate => "{move} threatens {threat}, with mate to follow.",
    ThreatIsToMate => "The threat is {threat}, with mate to follow.",
    Plans => "{move} prepares {threat}, which would win {gain}.",
    PlanIs => "The idea is {threat}, which would win {gain}.",
    ThreatensAPawn => "{move} threatens {threat}, winning a pawn.",
    ThreatensAMan => "{move} threatens {threat}, winning the {prize}.",
    ThreatensToPromote => "{move} threatens {threat}, and so to promote.",
    ThreatensAGain => "{move} threatens {threat}, winning {gain}.",
    ThreatensATrade => "{move} threatens {threat}, after which taking back would lose.",
    ThreatIsATrade => "The threat is {threat}, after which taking back would lose.",
    DangerOfATrade => "The opponent threatens {threat}, after which taking back would lose.",
    ThreatIsMate => "The threat is {threat}.",
    ThreatIs => "The threat is {threat}.",
    ThreatIsAMan => "The threat is {threat}, winning the {prize}.",
    ThreatIsToPromote => "The threat is {threat}, and so to promote.",
    ThreatIsAGain => "The threat is {threat}, winning {gain}.",
    DangerOfMate => "The opponent threatens {threat}.",
    Danger => "The opponent threatens {threat}.",
    DangerToAMan => "The opponent threatens {threat}, winning the {prize}.",
    DangerOfPromotion => "The opponent threatens {threat}, and so to promote.",
    DangerOfAGain => "The opponent threatens {threat}, winning {gain}.",
}

pub(crate) const SENTENCES: &[Sentence] = Say::ALL;

/// A threat that takes more than three moves is a plan, and one to win material is plain in two.
const MOST_PLIES_TO_MATE: usize = 5;
const MOST_PLIES_TO_WIN: usize = 3;

/// A threat of ours, worded both to follow another sentence and to stand alone.
pub(crate) struct Threatened {
    pub(crate) aside: Aside,
    pub(crate) alone: Message,
    /// After another sentence about the move.
    pub(crate) also: Message,
    pub(crate) is_mate: bool,
}

/// What our move at `ply` threatens, if it was played for that.
pub(crate) fn threat(line: &Analysis, ply: usize, has_a_motif: bool) -> Option<Threatened> {
    let step = line.step(ply);
    let is_the_payoff = line.is_our_last(ply)
        && (spoils(step.played) > 0 || line.answers_check(ply))
        && line.swing(0, ply) > value(Role::Pawn);
    // An exchange is answered by taking back, whatever else it attacks.
    if step.is_check() || is_the_payoff || line.is_trade(ply) {
        return None;
    }
    let seen = line
        .threat(ply)
        .filter(|threat| is_plain(threat) && threat.is_sound(line.judge()))
        .map(|threat| (threat.line, threat.gain));
    let is_mate = seen.as_ref().is_some_and(|(_, gain)| gain.is_mate());
    let is_unexplained = seen.is_none()
        && (spoils(step.played) == 0 || line.is_our_last(ply) && !line.after(ply).is_ending())
        && !has_a_motif
        && !line.answers_check(ply);
    let deeper = if !is_mate && (is_unexplained || is_met_in_despair(line, ply)) {
        line.deep_threat(ply)
    } else {
        None
    };
    let deeper =
        deeper.filter(|deep| deep.gain().is_mate() || seen.is_none() && is_made_possible(line, ply, deep));
    let (threat, gain) = deeper.map(|deep| (deep.line(), deep.gain())).or(seen)?;
    let (first, is_mate) = (threat.step(0), gain.is_mate());
    let is_news = first.piece.origin() == step.to || !line.before(ply).wins_by(first.from, first.to);
    if !is_mate
        && (!is_news
            || line.answers_check(ply) && !gain.is_worthwhile()
            || (step.is_capture() && line.is_taken(ply)))
    {
        return None;
    }
    let (mut blanks, [mut alone, mut after, _]) = wording(line, ply, &threat, gain)?;
    let targets = line.pieces_hit_beside(ply, &threat);
    // A threat that begins quietly is quoted by its first move, since their answers to it are many.
    if is_mate && (!first.is_check() || threat.len() > MOST_PLIES_TO_MATE) {
        blanks = blanks.line("threat", &threat, 1);
        (alone, after) = (Say::ThreatensToMate, Say::ThreatIsToMate);
    } else if !is_mate && gain.promoted().is_none() && !first.is_check() && spoils(first.played) == 0 {
        blanks = blanks.line("threat", &threat, 1);
        (alone, after) = (Say::Plans, Say::PlanIs);
    } else if is_mate && targets.any() && !step.is_capture() {
        blanks = blanks.men("targets", line.after(ply).men(targets));
        alone = Say::AttacksAndThreatens;
    } else if is_mate && step.is_capture() {
        alone = Say::TakesAndThreatens;
    } else if step.is_capture() && matches!(alone, Say::ThreatensAMan | Say::ThreatensAGain) {
        alone = Say::TakesAndThreatensAGain;
    } else if is_mate && line.answers_check(ply) {
        alone = Say::KeepsThreatening;
    }
    let branch = Branch::new(Kind::Threat, ply + 2, &threat, 0, gain);
    Some(Threatened {
        aside: Aside { branch, message: blanks.say(after) },
        alone: blanks.say(alone),
        also: blanks.say(if after == Say::ThreatIsToMate {
            Say::AlsoThreatensToMate
        } else {
            Say::AlsoThreatens
        }),
        is_mate,
    })
}

/// Whether the reply to our move at `ply` throws a piece away.
pub(crate) fn is_met_in_despair(line: &Analysis, ply: usize) -> bool {
    line.get(ply + 1).is_some_and(|reply| reply.role != Role::Pawn)
        && line.is_taken(ply + 1)
        && line.is_sacrifice(ply + 1)
}

/// Whether a threat uses the man that moves at `ply`, or a square that it has left or now covers.
fn is_made_possible(line: &Analysis, ply: usize, threat: &Branch) -> bool {
    let (step, touched) = (line.step(ply), line.covered_after(ply).with(line.step(ply).from));
    threat.moves().iter().step_by(2).any(|ours| ours.from() == Some(step.to) || touched.contains(ours.to()))
}

/// Whether a threat is only to take a pawn or to go on with one.
pub(crate) fn is_slight(threat: &Message) -> bool {
    is_among(threat, &[Say::ThreatensAPawn.into(), Say::ThreatensToPromote.into()])
}

/// Whether they would mate by checks if we passed at `ply`.
pub(crate) fn mate_looms(line: &Analysis, ply: usize) -> bool {
    !line.answers_check(ply) && line.judge().mate_threat(line.position(ply)).is_some()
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
    let (blanks, [.., say]) = wording(line, ply, &danger.line, danger.gain)?;
    Some(Aside {
        branch: Branch::new(Kind::Danger, ply + 1, &danger.line, 0, danger.gain),
        message: blanks.say(say),
    })
}

fn is_plain(threat: &Threat) -> bool {
    let Some(first) = threat.line.get(0) else { return false };
    match threat.gain.pawns() {
        MATE => threat.line.len() <= MOST_PLIES_TO_MATE,
        // A quiet move only makes another threat.
        _ => threat.line.len() <= MOST_PLIES_TO_WIN && (first.is_check() || spoils(first.played) > 0),
    }
}

/// The blanks of a threat, and its sentences: standing alone, following another, and as theirs.
fn wording(line: &Analysis, ply: usize, threat: &Line, gain: Gain) -> Option<(Blanks, [Say; 3])> {
    let blanks = blanks(line, ply).line("threat", threat, threat.len()).gain(gain);
    let takes = |prize| threat.steps().step_by(2).any(|step| step.captured == Some(prize));
    let (first, board) = (threat.step(0), Scene::of(threat.position(0).board()));
    let is_a_trade = threat.len() == 1 && first.is_capture() && board.exchange(first.from, first.to) == 0;
    // A man for a pawn is still that man, where the threat is to take it.
    let is_cheap = gain.given().iter().all(|&price| price == Role::Pawn) && gain.given().len() <= 1;
    Some(match gain.won()[..] {
        _ if gain.is_mate() => (blanks, [Say::ThreatensMate, Say::ThreatIsMate, Say::DangerOfMate]),
        _ if gain.promoted().is_some() => {
            // Of a pawn's run only our own moves matter.
            let blanks =
                if threat.len() > MOST_PLIES_TO_WIN { blanks.line("threat", threat, 1) } else { blanks };
            (blanks, [Say::ThreatensToPromote, Say::ThreatIsToPromote, Say::DangerOfPromotion])
        }
        [] => return None,
        _ if is_a_trade => (blanks, [Say::ThreatensATrade, Say::ThreatIsATrade, Say::DangerOfATrade]),
        [Role::Pawn] if takes(Role::Pawn) => {
            (blanks.role("prize", Role::Pawn), [Say::ThreatensAPawn, Say::ThreatIsAMan, Say::DangerToAMan])
        }
        // What else may fall after the queen does not matter.
        [Role::Queen, ..] if threat.len() == 1 && takes(Role::Queen) => {
            (blanks.role("prize", Role::Queen), [Say::ThreatensAMan, Say::ThreatIsAMan, Say::DangerToAMan])
        }
        [prize] if is_cheap && takes(prize) => {
            (blanks.role("prize", prize), [Say::ThreatensAMan, Say::ThreatIsAMan, Say::DangerToAMan])
        }
        // What is taken is not what is left when the captures are over, and to name both would confuse.
        _ if threat.len() == 1 && first.captured.is_some_and(|victim| !gain.won().contains(&victim)) => {
            (blanks, [Say::Threatens, Say::ThreatIs, Say::Danger])
        }
        _ => (blanks, [Say::ThreatensAGain, Say::ThreatIsAGain, Say::DangerOfAGain]),
    })
}
