//! The later moves of a line that a solver has trouble with, each with what there is to say of it.

use shakmaty::{Position, Role};
use tactica_analysis::{Analysis, Standing, WORTHWHILE, spoils, value};
use tactica_motif::{Finding, Message, Part, Sentence, sentences};

use crate::aside::blanks;
use crate::ideas::{idea_told, is_of_a_pawn};
use crate::key::{Interest, Key};
use crate::step::Told;
use crate::{defences, finesse, forcing, quiet, reply, threats, tries};

sentences! {
    ChecksRunOut => "After {checks} the checks lead nowhere.",
}

pub(crate) const SENTENCES: &[Sentence] = Say::ALL;

/// How far the main ideas have come before one of our moves.
#[derive(Clone, Copy)]
struct Progress {
    /// The line has won something worthwhile.
    has_paid: bool,
    /// A main idea has begun and has yet to pay, which gives the move its purpose.
    is_under_way: bool,
    /// A main idea accounts for the gain, sooner or later.
    is_settled: bool,
}

impl Progress {
    fn at(line: &Analysis, main: &[&Finding], ply: usize) -> Progress {
        let mut played = main.iter().filter(|idea| !idea.is_declined());
        let pays = |payoff| line.gain(0, payoff).is_worthwhile();
        Progress {
            has_paid: ply.checked_sub(2).is_some_and(pays),
            is_under_way: played
                .clone()
                .any(|idea| idea.ply() < ply && idea.payoff().is_none_or(|payoff| payoff > ply)),
            is_settled: played.any(|idea| idea.payoff().is_some_and(pays)),
        }
    }
}

/// What could be said after the first move. The `main` ones of the `ideas` are told already.
pub(crate) fn keys(line: &Analysis, ideas: &[&Finding], main: &[&Finding], told: &[Told]) -> Vec<Key> {
    let is_untold = |ply: usize| ply > 0 && main.iter().all(|idea| idea.ply() != ply);
    // A second idea on one move is told if it accounts for a gain that the first does not.
    let collects = |idea: &Finding| {
        !idea.is_declined()
            && idea.gain() >= WORTHWHILE
            && idea.payoff() == Some(idea.ply() + 2)
            && !Progress::at(line, main, idea.ply()).is_settled
    };
    // A reader can follow one idea that is played out off the line, and no more.
    let is_one_too_many = |idea: &Finding| idea.is_declined() && main.iter().any(|told| told.is_declined());
    let mut others = ideas
        .iter()
        .filter(|idea| !main.contains(idea) && !is_one_too_many(idea) && is_needed(line, main, idea));
    let needed =
        others.clone().find(|idea| is_untold(idea.ply())).or_else(|| others.find(|idea| collects(idea)));
    let mut keys = Vec::from_iter(needed.map(|idea| Key {
        ply: idea.ply(),
        interest: Interest::Idea,
        messages: idea_told(line, idea),
    }));
    for told in told {
        if is_untold(told.ply) && needed.is_none_or(|idea| idea.ply() != told.ply) {
            keys.extend(of_the_move(line, main, told));
        }
        keys.extend(of_an_offer(line, told, main.iter().any(|idea| idea.ply() == told.ply)));
        keys.extend(of_the_reply(line, main, told));
    }
    keys.extend(
        finesse::race(line)
            .filter(|_| main.iter().all(|idea| idea.payoff() == Some(0)))
            .map(|race| Key::new(1, Interest::Idea, race)),
    );
    keys.extend(checks_run_out(line));
    keys
}

/// What there is to say of a move that no idea tells.
fn of_the_move(line: &Analysis, main: &[&Finding], told: &Told) -> Option<Key> {
    let progress = Progress::at(line, main, told.ply);
    match side_effect(line, main, told, progress) {
        Some(message) => Some(Key::new(told.ply, Interest::Order, message)),
        None => of_a_threat(line, told, progress).or_else(|| of_a_finesse(line, told, progress)),
    }
}

/// What the move does for the pawn of a main idea or against counterplay, unless it has a more pressing purpose.
fn side_effect(line: &Analysis, main: &[&Finding], told: &Told, progress: Progress) -> Option<Message> {
    let is_collecting = main.iter().any(|idea| idea.payoff() == Some(told.ply));
    if is_collecting || told.answers.danger_is_mate() || quiet::stops_a_pawn(&told.plain) {
        return None;
    }
    if main.iter().any(|idea| is_of_a_pawn(idea))
        && let Some(service) = finesse::for_the_pawn(line, told.ply)
    {
        return Some(service);
    }
    if progress.has_paid { finesse::against_counterplay(line, told.ply) } else { None }
}

/// A quiet move or an offer.
fn is_hard(line: &Analysis, ply: usize) -> bool {
    let step = line.step(ply);
    let is_quiet = spoils(step.played) == 0 && !step.is_check() && !line.answers_check(ply);
    is_quiet || line.is_sacrifice(ply) && !line.is_our_last(ply)
}

/// Whether the line would not be understood without one more idea.
fn is_needed(line: &Analysis, main: &[&Finding], idea: &Finding) -> bool {
    let Progress { has_paid, is_under_way, is_settled } = Progress::at(line, main, idea.ply());
    let is_new = main.iter().all(|told| told.motif() != idea.motif() || told.payoff() != idea.payoff());
    let leads_on = is_under_way && idea.part() >= Part::Leading;
    let wins_more = idea.part() >= Part::Leading
        && !idea.is_declined()
        && idea.gain() >= value(Role::Rook)
        && main.iter().all(|told| told.payoff() < idea.payoff());
    is_new && (!is_settled || leads_on || wins_more || !has_paid && is_hard(line, idea.ply()))
}

fn collects(line: &Analysis, ply: usize) -> bool {
    line.step(ply).captured > Some(Role::Pawn) && !line.is_sacrifice(ply)
}

/// A mate that the move threatens or meets, and any threat with which the line stops short of its gain.
fn of_a_threat(line: &Analysis, told: &Told, progress: Progress) -> Option<Key> {
    let ply = told.ply;
    let is_bought_off = told.answers.threat.as_ref().is_some_and(|threat| threat.is_mate)
        && threats::is_met_in_despair(line, ply);
    if collects(line, ply) && !is_bought_off {
        return None;
    }
    if let Some(threat) = told.answers.threat.as_ref().filter(|_| !line.answers_check(ply)) {
        let is_left_standing =
            line.is_our_last(ply) && !progress.has_paid && !threats::is_slight(&threat.alone);
        let interest = match threat.is_mate {
            true if is_bought_off => Some(Interest::Mate),
            true if progress.has_paid => Some(Interest::Quiet),
            true if line.just_lost(ply).is_none() => Some(Interest::Mate),
            _ if is_left_standing => Some(Interest::Idea),
            _ => None,
        };
        if let Some(interest) = interest {
            return Some(Key::new(ply, interest, threat.alone.clone()));
        }
    }
    let parry = told.parry.clone().filter(|_| told.answers.danger_is_mate())?;
    Some(Key::new(ply, Interest::Mate, parry))
}

/// What else makes a move hard: it has to come first, it is quiet, or its rival fails.
fn of_a_finesse(
    line: &Analysis,
    told: &Told,
    Progress { has_paid, is_under_way, is_settled }: Progress,
) -> Option<Key> {
    let (ply, step) = (told.ply, line.step(told.ply));
    if forcing::leaves_a_pawn_ending(&told.plain) && !has_paid {
        return Some(Key::new(ply, Interest::Idea, told.plain.clone()));
    }
    if quiet::turns_an_ending(&told.plain) && line.before(ply).is_ending() {
        return Some(Key::new(ply, Interest::Order, told.plain.clone()));
    }
    let mut tried = told.answers.tries.iter().map(|tried| &tried.branch);
    // Nobody asks about a quiet move that would simply have been taken.
    let only_hangs = tried.clone().take(1).any(tries::only_hangs);
    if let Some(messages) = told
        .contrast_in_short(line)
        .filter(|_| !only_hangs && (!collects(line, ply) || line.is_taken(ply) && !is_under_way))
    {
        let is_an_order =
            step.is_check() || tried.clone().take(1).any(|tried| tries::is_too_soon(line, tried));
        return Some(Key {
            ply,
            interest: if is_an_order { Interest::Order } else { Interest::Care },
            messages,
        });
    }
    let has_a_purpose = !has_paid && !is_under_way && !quiet::is_slight(&told.plain);
    if has_a_purpose && (is_hard(line, ply) || told.prepares && !is_settled) {
        return Some(Key::new(ply, Interest::Quiet, told.plain.clone()));
    }
    if let Some(parry) = told.parry.clone().filter(|_| has_paid && is_hard(line, ply)) {
        return Some(Key::new(ply, Interest::Care, parry));
    }
    if let Some(rival) =
        tried.clone().find(|tried| tries::is_a_rival(line, tried) && tries::is_clear(line, tried))
    {
        return Some(Key::new(ply, Interest::Care, tries::choice(line, rival)));
    }
    let spoiler = tried.find(|tried| {
        is_hard(line, ply)
            && tries::spoils_an_ending(line, tried)
            && tried.moves()[0].from() == Some(step.from)
    })?;
    Some(Key::new(ply, Interest::Detail, tries::choice(line, spoiler)))
}

/// Why a man that we offer after the first move cannot be taken. The move itself `is_told` by an idea, or else here.
fn of_an_offer(line: &Analysis, told: &Told, is_told: bool) -> Option<Key> {
    let (ply, step) = (told.ply, line.step(told.ply));
    // A last capture that seems only to trade has to say why it wins.
    let seems_to_hang = line.is_sacrifice(ply)
        || line.is_our_last(ply)
            && step.is_capture()
            && line.after(ply).loss_on(step.to) >= spoils(step.played);
    let taking =
        told.taking(line).filter(|_| ply > 0 && seems_to_hang && !line.gain(0, ply - 2).is_worthwhile())?;
    let answer =
        defences::in_context(line, &taking.branch).unwrap_or_else(|| defences::in_short(line, taking));
    let offer = if is_told || !line.is_sacrifice(ply) { None } else { Some(told.plain.clone()) };
    Some(Key { ply, interest: Interest::Defence, messages: offer.into_iter().chain([answer]).collect() })
}

/// Why they let a piece go, where no main idea says so.
fn of_the_reply(line: &Analysis, main: &[&Finding], told: &Told) -> Option<Key> {
    let (ply, threatens_mate) = (told.ply, told.answers.threat.as_ref().is_some_and(|threat| threat.is_mate));
    // Once the line has paid, nobody asks how they could lose less.
    if line.swing(0, ply) >= WORTHWHILE && !line.is_taken(ply) && line.gain(0, ply).is_worthwhile() {
        return None;
    }
    // An idea that is played out on a branch has answered the natural defence.
    if main.iter().any(|idea| {
        idea.ply() == ply
            && idea.proof().is_some_and(|proof| idea.is_declined() && !proof.moves[0].is_capture())
    }) {
        return None;
    }
    if let Some(saving) = told.answers.saving.as_ref().filter(|_| !threatens_mate)
        && let Some(message) = defences::in_context(line, saving)
    {
        return Some(Key::new(ply + 1, Interest::Defence, message));
    }
    let is_explained = threatens_mate || main.iter().any(|idea| idea.payoff() == Some(ply + 2));
    let is_sold = line.get(ply + 1).is_some_and(|reply| reply.role != Role::Pawn)
        && line.is_taken(ply + 1)
        && line.is_sacrifice(ply + 1)
        && line.swing(ply + 1, ply + 3) >= WORTHWHILE;
    let mut beaten = told.answers.defences.iter().map(|defence| &defence.branch);
    if let Some(natural) =
        beaten.find(|defence| defence.gain().is_worthwhile()).filter(|_| is_sold && !is_explained)
    {
        return Some(Key::new(ply + 1, Interest::Defence, defences::in_context(line, natural)?));
    }
    let remark = reply::remark(line, ply, threatens_mate, &told.answers.defences)?;
    let is_untold = main.iter().all(|idea| idea.ply() != ply) && line.step(ply + 1).role >= Role::Rook;
    if is_sold && is_untold && line.position(ply + 1).legal_moves().len() == 1 {
        return Some(Key::new(ply + 1, Interest::Defence, reply::is_forced(line, ply)));
    }
    let is_news = !is_explained && line.step(ply + 1).role != Role::Pawn && reply::buys_off_mate(&remark);
    if is_news { Some(Key::new(ply + 1, Interest::Defence, remark)) } else { None }
}

/// The line ends with two or more answers to checks, and we stay on top.
fn checks_run_out(line: &Analysis) -> Option<Key> {
    let dodges =
        |&ply: &usize| line.answers_check(ply) && !line.step(ply).is_capture() && !line.step(ply).is_check();
    let first = line.our_plies().rev().take_while(dodges).skip(1).last()?;
    if line.worth().standing() < Standing::Better {
        return None;
    }
    let from = first.checked_sub(1).unwrap_or(1);
    let moves: Vec<_> = line.steps().skip(from).map(|step| step.played).collect();
    let blanks = blanks(line, first).moves("checks", line.position(from), &moves);
    Some(Key::new(line.len(), Interest::Care, blanks.say(Say::ChecksRunOut)))
}
