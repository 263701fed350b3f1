//! How a move of ours meets their threat.

use shakmaty::{Position, Role, attacks};
use tactica_analysis::{Analysis, Branch};
use tactica_motif::{Message, Sentence, sentences};
use tactica_search::forced_mate;

use crate::aside::blanks;

sentences! {
    MakesLuft => "{move} meets the threat of {threat} by freeing {post} for the king.",
    GuardsAgainst => "{move} meets the threat of {threat} by guarding {goal}.",
    ShutsOut => "{move} meets the threat of {threat} by shutting out {attacker}.",
    Flees => "{move} takes the king away from the threat of {threat}.",
    TakesAndParries => "{move} takes the {victim}, and meets the threat of {threat}.",
    Parries => "{move} meets the threat of {threat}.",
}

pub(crate) const SENTENCES: &[Sentence] = Say::ALL;

/// How our move at `ply` meets the `danger`, if it does.
pub(crate) fn of(line: &Analysis, ply: usize, danger: &Branch) -> Option<Message> {
    let (step, before, after) = (line.step(ply), line.before(ply), line.after(ply));
    let first = danger.moves()[0];
    let (from, to) = (first.from()?, first.to());
    let is_mate = danger.gain().is_mate();
    let is_met = if is_mate {
        !step.is_check()
            && forced_mate(line.position(ply + 1), danger.moves().len().div_ceil(2).min(2) as u32).is_none()
    } else {
        !line.position(ply + 1).is_legal(first) || after.worth(from, to) < before.worth(from, to)
    };
    // That the attacker is taken needs no more words.
    if !is_met || step.to == from {
        return None;
    }
    // The man that would mate, and those that would back it up.
    let attackers = before.attackers(to, line.them()).with(from);
    let shut_out = attackers.into_iter().find(|&attacker| attacks::between(attacker, to).contains(step.to));
    let is_new_guard =
        after.attacks_from(step.to).contains(to) && !before.attacks_from(step.from).contains(to);
    let say = match step.role {
        _ if step.is_capture() => Say::TakesAndParries,
        _ if shut_out.is_some() => Say::ShutsOut,
        Role::King if is_mate => Say::Flees,
        _ if is_new_guard && to != step.from => Say::GuardsAgainst,
        _ if is_mate && to != step.from && after.king(line.us()).square.distance(step.from) == 1 => {
            Say::MakesLuft
        }
        _ => Say::Parries,
    };
    let blanks = blanks(line, ply).moves("threat", danger.start(), danger.moves()).square("goal", to);
    Some(
        blanks
            .men("attacker", shut_out.and_then(|square| after.man(square)))
            .square("post", step.from)
            .say(say),
    )
}
