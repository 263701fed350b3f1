//! How a summary opens: what the first move takes or gives up, its point, and what makes it work.

use shakmaty::Role;
use tactica_analysis::{Analysis, MATE};
use tactica_motif::{Argument, Finding, Message, Part, Sentence, sentences};

use crate::aside::{Aside, blanks, has_blank, names};
use crate::forcing::king_steps_away;
use crate::ideas::{idea_told, is_of_a_pawn};
use crate::key::{Interest, Key};
use crate::step::Told;
use crate::{contrast, defences, preparation, quiet, sacrifice, tries};

sentences! {
    Chases => "The checks {checks} drive the king to {refuge}.",
    TakesFirst => "{move} takes the {victim}.",
    StartsByTaking => "It starts by taking the {victim}.",
    Offered => "{move} offers the {piece}.",
}

pub(crate) const SENTENCES: &[Sentence] = Say::ALL;

/// The point of the first move: its `idea`, if it has one. `later` is the line's own point, where that comes later.
pub(crate) fn of(
    line: &Analysis,
    idea: Option<&Finding>,
    first: &Told,
    later: Option<&Finding>,
) -> Vec<Message> {
    match idea {
        Some(idea) => idea_told(line, idea),
        None => first_move(line, first, later.map_or(line.len() - 1, Finding::ply)),
    }
}

/// The point of a first move that no finding explains: its threat of mate, its contrast with the payoff played at once, or
/// the run of checks that it starts on the way to the `blow`.
pub(crate) fn first_move(line: &Analysis, first: &Told, blow: usize) -> Vec<Message> {
    if let Some(threat) = first.answers.threat.as_ref().filter(|threat| threat.is_mate) {
        return vec![threat.alone.clone()];
    }
    if let Some(contrast) = first.contrast_in_short(line) {
        return contrast;
    }
    if let (Some(reason), Some(tried)) = (&first.contrast, first.answers.tries.first())
        && quiet::says_nothing(&first.plain)
    {
        return vec![tries::in_short(line, &tried.branch), reason.clone()];
    }
    let checks = line.our_plies().take_while(|&ply| ply < blow && king_steps_away(line, ply)).count();
    if checks > 1 {
        let blanks = blanks(line, 0).line("checks", line, 2 * checks - 1);
        return vec![blanks.square("refuge", line.step(2 * checks - 1).to).say(Say::Chases)];
    }
    let danger = first.answers.danger.as_ref().filter(|danger| !danger.is_quoted_in(&first.plain));
    danger.map(|danger| danger.message.clone()).into_iter().chain([first.plain.clone()]).collect()
}

/// What makes the first move work, beside what is `said` of it: its threat, why it cannot be taken, why it has to come first,
/// or what is wrong with the natural move.
pub(crate) fn keys(line: &Analysis, idea: Option<&Finding>, first: &Told, said: &[Message]) -> Vec<Key> {
    let is_news =
        |aside: &&Aside| !said.iter().any(|told| aside.is_quoted_in(told) || aside.is_begun_in(told));
    let mut keys = Vec::new();
    if let Some(threat) =
        first.answers.threat.as_ref().filter(|threat| !threat.is_mate || is_news(&&threat.aside))
        && !said.iter().any(|told| has_blank(told, "threat") || has_blank(told, "mate"))
    {
        // After a sentence that runs on to a later move, the threat has to say whose it is.
        let runs_on =
            idea.is_some_and(|idea| idea.is_declined() || idea.payoff().is_some_and(|payoff| payoff > 0));
        let message = if runs_on { threat.also.clone() } else { threat.aside.message.clone() };
        // A reply that throws a piece away is explained by the threat.
        let is_bought_off = line.get(1).is_some()
            && line.is_taken(1)
            && line.is_sacrifice(1)
            && idea.is_none_or(|idea| is_of_a_pawn(idea) || !runs_on);
        if threat.is_mate && threat.aside.branch.moves()[0].capture() != Some(Role::Queen) {
            keys.push(Key::new(0, Interest::Defence, message));
        } else if is_bought_off && first.answers.saving.is_none() {
            keys.push(Key::new(0, Interest::Order, message));
        }
    }
    keys.extend(
        first
            .taking(line)
            .filter(is_news)
            .map(|taking| Key::new(0, Interest::Defence, defences::in_short(line, taking))),
    );

    // A blow explains itself. A plain move is explained by what it prepares, or by what else was there.
    let is_plain =
        idea.is_none_or(|idea| idea.part() <= Part::Supporting && (!line.is_taken(0) || line.is_trade(0)));
    let too_soon = first.answers.tries.first().filter(|tried| tries::is_too_soon(line, &tried.branch));
    // An idea that names a guard has said why the payoff had to wait.
    let names_the_obstacle =
        idea.is_some_and(|idea| idea.roles().any(|role| ["guard", "defender"].contains(&role)));
    let is_put_off =
        line.postpones_a_capture(0) || idea.is_some_and(|idea| idea.roles().any(|role| role == "postponed"));
    if too_soon.is_some_and(|tried| {
        is_plain || is_put_off && !names_the_obstacle || tried.branch.gain().pawns() == -MATE
    }) && let Some(mut messages) = first.contrast_in_short(line)
    {
        // The idea may have said already which man the move deals with.
        let has_said = idea.is_some_and(|idea| {
            idea.roles().any(|role| ["driven", "stopper", "guard", "defender"].contains(&role))
        });
        if has_said && messages.last().is_some_and(contrast::comes_first) {
            messages.pop();
        }
        keys.push(Key { ply: 0, interest: Interest::Order, messages });
    } else if is_plain
        && preparation::is_subtle(&first.plain)
        && idea.is_none_or(|idea| !is_of_a_pawn(idea))
        && !said.iter().any(|told| has_blank(told, "try"))
    {
        keys.push(Key::new(0, Interest::Quiet, first.plain.clone()));
    }
    let is_forcing =
        line.is_sacrifice(0) || line.step(0).is_check() || line.step(0).captured > Some(Role::Pawn);
    let is_a_choice = !is_forcing && (line.before(0).is_ending() || idea.is_none() && said.len() == 1);
    let is_telling = |tried: &&Aside| {
        (is_a_choice && is_plain
            || tries::is_a_rival(line, &tried.branch)
                && idea.is_none_or(|idea| idea.part() <= Part::Supporting || line.just_lost(0).is_some()))
            && tries::is_clear(line, &tried.branch)
    };
    let tried = first.answers.tries.iter().filter(is_news).find(is_telling);
    keys.extend(tried.map(|tried| Key::new(0, Interest::Care, tries::in_short(line, &tried.branch))));
    keys
}

/// What the first move takes, gives up or has to reckon with, if the rest of the summary does not begin by saying so.
pub(crate) fn plain_fact(line: &Analysis, first: &Told, summary: &[Message]) -> Option<Message> {
    let is_named = names(&summary[0], line, 0);
    let of_the_move = || summary.iter().filter(|told| names(told, line, 0));
    let mentions = |role: Role| {
        let is_it = |(_, argument): &(_, Argument)| matches!(argument, Argument::Men(men) if men.iter().any(|man| man.0 == Some(role)));
        of_the_move().any(|told| told.arguments().iter().any(is_it))
    };
    if let Some(given) = sacrifice::given(line, 0) {
        let is_said = line.is_taken(0) && of_the_move().any(sacrifice::is_named_in);
        return if is_said { None } else { Some(sacrifice::tell(line, 0, given, is_named)) };
    }
    if line.is_sacrifice(0) && !line.is_taken(0) && of_the_move().next().is_none() {
        return Some(blanks(line, 0).say(Say::Offered));
    }
    match line.step(0).captured {
        Some(victim)
            if victim != Role::Pawn
                && !line.is_taken(0)
                && line.just_lost(0).is_none()
                && !mentions(victim) =>
        {
            Some(blanks(line, 0).say(if is_named { Say::StartsByTaking } else { Say::TakesFirst }))
        }
        // The point lies in a later move, and the first is not left untold.
        _ if !summary.iter().take(2).any(|told| names(told, line, 0) && !has_blank(told, "defence")) => {
            Some(first.plain.clone())
        }
        // A check or a threat of our own is played in the face of theirs.
        _ => {
            let danger = first.answers.danger.as_ref().filter(|_| first.answers.danger_is_mate())?;
            if summary.iter().any(|told| danger.is_begun_in(told)) {
                None
            } else {
                Some(danger.message.clone())
            }
        }
    }
}
