//! Defence: the first move meets a check or a threat, where the natural moves fail.

mod natural;

use shakmaty::Move;
use tactica_motif::prelude::*;

use crate::natural::{LEAST_LOSS, Stroke, alternatives, loses, meets, refuting, seeming_threat};

/// Finds the answer to a check (`counterCheck`, `kingMove`, `block` or `capture`) and to a threat (`tempo`,
/// `unpin` or `parry`).
pub static DEFENCE: Detector = Detector::new(
    Theme::motif(
        "defence",
        "Defence",
        "The first move meets a check or a threat, where the natural ways to meet it fail. It may be the one safe \
         square, block or capture, a counter-check, an unpinning, or an escape that gains time.",
    )
    .shown_by("A constructed position", "3r2k1/5ppp/8/2b5/8/8/1Q4PP/6K1 w - - 0 1", "Kf1"),
    &[defence],
)
.rejecting(Miss::ALL)
.saying(Say::ALL);

conditions! {
    NotFirst => "{move} is not the first move, which is the only one that can be a defence.",
    NoThreat => "{move} answers no check, and is not shown to meet a threat of mate or of more than a pawn.",
    Attacks => "{move} mates, begins a mating attack or simply wins a man, so it is not played to defend.",
    NoChoice => "{move} answers a check, but every other answer gives a man away, or there is none.",
    OthersHold => "{move} meets a check or a threat, but another natural move is not shown to lose.",
}

sentences! {
    CounterCheck => "{move} answers the check with a check of its own, so they have no time to follow it up.",
    KingMove => "{move} is the right way out of check: {try} fails to {refutation}.",
    Block => "{move} is the right way to meet the check: {try} fails to {refutation}.",
    Capture => "{move} is the right way to take the checking {checker.piece}: {try} fails to {refutation}.",
    Tempo => "{move} saves the {saved.piece} from {danger} with gain of time, and {payoff} follows.",
    Unpin => "{move} breaks the pin, and so meets the threat of {danger}.",
    Parry => "{move} meets the threat of {danger}.",
    RightParry => "{move} is the right way to meet the threat of {danger}: {try} fails to {refutation}.",
}

fn defence(line: &Analysis, ply: usize) -> Result<Evidence, Rejection> {
    Miss::NotFirst.unless(ply == 0)?;
    if line.answers_check(0) {
        return counter_check(line).map_or_else(|| right_answer_to_check(line), Ok);
    }
    let threat = seeming_threat(line.before(0), line.them())
        .filter(|&threat| meets(line, line.step(0).played, threat));
    let threat = threat.ok_or(Miss::NoThreat)?;
    Miss::Attacks.unless(line.mating_ply().is_none() && !wins_a_man(line))?;
    escape_with_tempo(line, threat).map_or_else(|| right_parry(line, threat), Ok)
}

/// We block a check or step out of it with a check of our own, and that wins.
fn counter_check(line: &Analysis) -> Option<Evidence> {
    let step = line.step(0);
    let is_counter = step.is_check() && !line.mates_at(0) && !line.position(0).checkers().contains(step.to);
    let gain = is_counter.then(|| line.mating_ply().map_or_else(|| line.yields(0, 0), |_| MATE));
    let gain = gain.filter(|&gain| gain >= LEAST_LOSS)?;
    let king = line.after(0).king(line.them()).square;
    Some(
        checked(line)
            .kind("counterCheck")
            .arrows_to(step.checkers, king)
            .gains(gain)
            .tells(Say::CounterCheck),
    )
}

/// There are other natural answers to the check, and they all lose.
fn right_answer_to_check(line: &Analysis) -> Result<Evidence, Rejection> {
    let (step, checkers) = (line.step(0), line.position(0).checkers());
    Miss::Attacks.unless(line.mating_ply().is_none())?;
    let takes = |answer: &Move| checkers.contains(answer.to());
    let mut natural = alternatives(line);
    // Nobody looks further while the checking man can be taken.
    if takes(&step.played) || natural.iter().any(takes) {
        natural.retain(takes);
    }
    let first = *natural.first().ok_or(if wins_a_man(line) { Miss::Attacks } else { Miss::NoChoice })?;
    Miss::OthersHold.unless(natural.iter().all(|&other| loses(line, other)))?;
    let (kind, sentence) = match step.role {
        _ if takes(&step.played) => ("capture", Say::Capture),
        Role::King => ("kingMove", Say::KingMove),
        _ => ("block", Say::Block),
    };
    Ok(refuting(checked(line), line, first).ok_or(Miss::OthersHold)?.kind(kind).tells(sentence))
}

/// The attacked man leaves with a check or a threat, and another makes a capture for which there was no time.
fn escape_with_tempo(line: &Analysis, (_, target): Stroke) -> Option<Evidence> {
    let (step, next, before) = (line.step(0), line.get(2)?, line.before(0));
    let escapes = step.from == target && !line.is_taken(0) && line.is_forcing(0);
    let was_waiting = next.piece != step.piece
        && next.is_capture()
        && line.stays(next.to, 0, 2)
        && before.reach(next.from).contains(next.to)
        && before.wins_by(next.from, next.to);
    let gain = (escapes && was_waiting).then(|| line.won(0, 2)).filter(|&gain| gain >= LEAST_LOSS)?;
    line.trial(&before, 0, next.from, next.to).filter(|at_once| at_once + LEAST_LOSS <= gain)?;
    let evidence = threatened(line, target)?.man("saved", line.arriving(0)).arrow(next.from, next.to);
    Some(evidence.kind("tempo").pays_off(2, gain).tells(Say::Tempo))
}

/// The threat is real, and every other natural way to meet it loses.
fn right_parry(line: &Analysis, threat: Stroke) -> Result<Evidence, Rejection> {
    let mut natural = alternatives(line);
    natural.retain(|&other| meets(line, other, threat));
    Miss::OthersHold.unless(natural.iter().all(|&other| loses(line, other)))?;
    let evidence = threatened(line, threat.1).ok_or(Miss::NoThreat)?.man("defender", line.arriving(0));
    if unpins(line, threat.1) {
        return Ok(evidence.kind("unpin").tells(Say::Unpin));
    }
    match natural.first() {
        Some(&other) => {
            Ok(refuting(evidence, line, other).ok_or(Miss::OthersHold)?.kind("parry").tells(Say::RightParry))
        }
        None => Ok(evidence.kind("parry").tells(Say::Parry)),
    }
}

/// Whether our man on `square` is pinned to a dearer one before the first move, and stands there free after it.
fn unpins(line: &Analysis, square: Square) -> bool {
    let is_pinned = |board: Scene| {
        board
            .skewered(square, line.them())
            .any(|pair| value(pair.behind.role) > value(pair.front.role).max(value(pair.attacker.role)))
    };
    line.step(0).from != square && is_pinned(line.before(0)) && !is_pinned(line.after(0))
}

fn wins_a_man(line: &Analysis) -> bool {
    let step = line.step(0);
    line.before(0).exchange(step.from, step.to) >= LEAST_LOSS
}

/// Our king, the man that answers the check, and the men that gave it.
fn checked(line: &Analysis) -> Evidence {
    let evidence = Evidence::at(0).man("defender", line.arriving(0));
    line.before(0).men(line.position(0).checkers()).fold(evidence, |evidence, checker| {
        if line.step(0).victim_square() == Some(checker.square) {
            evidence.taken_man("checker", checker)
        } else {
            evidence.man("checker", checker)
        }
    })
}

/// Fills the blank `danger`, if the judge finds that they really threaten to play to `target`.
fn threatened(line: &Analysis, target: Square) -> Option<Evidence> {
    let danger =
        line.danger(0).filter(|danger| danger.gain >= LEAST_LOSS && danger.line.step(0).to == target)?;
    let moves: Vec<_> = danger.line.steps().map(|step| step.played).collect();
    let shown = if danger.gain == MATE { &moves[..] } else { &moves[..1] };
    let from = danger.line.step(0).from;
    let attacker = line.after(0).man(from).filter(|_| line.step(0).to != from);
    Some(Evidence::at(0).men("attacker", attacker).square("target", target).quoting(
        "danger",
        danger.line.position(0),
        shown,
    ))
}
