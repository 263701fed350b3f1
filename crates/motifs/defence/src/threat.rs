//! Answers to a threat.

use shakmaty::Move;
use tactica_motif::prelude::*;

use crate::natural::{alternatives, holds, played, refuted};
use crate::words::{Miss, Say};

/// A move, from and to.
type Stroke = (Square, Square);

pub(crate) fn answer(line: &Analysis) -> Result<Evidence, Rejection> {
    // Only a search shows that a threat is real.
    Miss::NoThreat.unless(line.searches())?;
    if let Some(evidence) = escape_with_tempo(line).or_else(|| unpinning(line)) {
        return Ok(evidence);
    }
    let (step, before) = (line.step(0), line.before(0));
    let threat = seeming_threat(before, line.them()).filter(|&threat| meets(line, step.played, threat));
    let threat = threat.ok_or(Miss::NoThreat)?;
    let is_level = (0..WORTHWHILE).contains(&before.exchange(step.from, step.to));
    Miss::Attacks.unless(line.mating_ply().is_none() && !step.is_check() && is_level)?;
    right_parry(line, threat)
}

/// The attacked man leaves with a check or a threat, and another makes a capture for which there was no time.
fn escape_with_tempo(line: &Analysis) -> Option<Evidence> {
    let (step, next, before) = (line.step(0), line.get(2)?, line.before(0));
    let escapes = next.piece != step.piece
        && line.postpones_a_capture(0)
        && line.mating_ply().is_none()
        && is_attacked(line, step.from)
        && before.exchange(step.from, step.to) < WORTHWHILE
        && !line.is_taken(0)
        && (step.is_check() || line.after(0).threatened_by(step.to).any());
    if !escapes || line.won(0, 2) < WORTHWHILE {
        return None;
    }
    let gain = line.won(0, 2);
    let at_once = alternatives(line)
        .into_iter()
        .find(|other| (other.from(), other.to()) == (Some(next.from), next.to))?;
    let wrong =
        line.failed_try(0, at_once, gain - WORTHWHILE).filter(|wrong| wrong.moves()[1].to() == step.from)?;
    let evidence = Evidence::at(0).man("saved", line.arriving(0)).arrow(next.from, next.to).pays_off(2, gain);
    Some(evidence.contrasted_with(&wrong).kind("tempo").tells(Say::Tempo))
}

/// A pinned piece of ours is about to be won. The first move lifts the pin, and the piece moves next.
fn unpinning(line: &Analysis) -> Option<Evidence> {
    let pinned = line.get(2).filter(|next| next.piece != line.step(0).piece)?.from;
    let is_pinned = |board: Scene| {
        board
            .skewered(pinned, line.them())
            .any(|pair| value(pair.behind.role) > value(pair.front.role).max(value(pair.attacker.role)))
    };
    let is_freed = is_pinned(line.before(0))
        && !is_pinned(line.after(0))
        && !line.step(0).is_capture()
        && line.mating_ply().is_none()
        && is_attacked(line, pinned)
        && line.won(0, 2) >= 0;
    if !is_freed {
        return None;
    }
    let evidence = threatened(line, pinned)?.man("pinned", line.after(0).man(pinned)?);
    Some(evidence.kind("unpin").arrow(pinned, line.step(2).to).pays_off(2, line.won(0, 2)).tells(Say::Unpin))
}

/// The threat is real, and the other natural ways to meet it fail.
fn right_parry(line: &Analysis, threat: Stroke) -> Result<Evidence, Rejection> {
    let evidence = threatened(line, threat.1).ok_or(Miss::NoThreat)?;
    let evidence = evidence.man("defender", line.arriving(0)).part(Part::Supporting);
    let mut natural = alternatives(line);
    natural.retain(|&other| meets(line, other, threat));
    let wrong = refuted(line, &natural);
    Miss::OthersHold.unless(natural.is_empty() || wrong.is_some())?;
    Miss::LosesToo.unless(holds(line))?;
    Ok(match wrong {
        Some(wrong) => evidence.contrasted_with(&wrong).kind("parry").tells(Say::RightParry),
        None => evidence.kind("parry").tells(Say::Parry),
    })
}

/// The mate in one, capture or promotion with which they seem to gain most.
fn seeming_threat(board: Scene, them: Color) -> Option<Stroke> {
    let gain = |&(from, to): &Stroke| board.worth(from, to);
    board.strikes(them).max_by_key(gain).filter(|threat| gain(threat) >= WORTHWHILE)
}

/// Whether, after a move of ours, their threat can no longer be played or seems to gain nothing.
fn meets(line: &Analysis, ours: Move, (from, to): Stroke) -> bool {
    let after = played(line, ours);
    let after = Scene::of(after.board());
    after.color_at(from) != Some(line.them())
        || !after.reach(from).contains(to)
        || after.worth(from, to) < WORTHWHILE
}

/// Whether they seem to win more than a pawn by taking our man on `square`, if we pass.
fn is_attacked(line: &Analysis, square: Square) -> bool {
    line.before(0).threat_on(square, line.them()).is_some_and(|strike| strike.gain >= WORTHWHILE)
}

/// Fills the blank `danger`, if the judge finds that they really threaten to play to `target`.
fn threatened(line: &Analysis, target: Square) -> Option<Evidence> {
    let danger =
        line.danger(0).filter(|danger| danger.gain.is_worthwhile() && danger.line.step(0).to == target)?;
    let moves: Vec<_> = danger.line.steps().map(|step| step.played).collect();
    let shown = if danger.gain.is_mate() { &moves[..] } else { &moves[..1] };
    let from = danger.line.step(0).from;
    let attacker = line.after(0).man(from).filter(|_| line.step(0).to != from);
    let evidence = Evidence::at(0).men("attacker", attacker).square("target", target);
    Some(evidence.quoting("danger", danger.line.position(0), shown))
}
