//! Chooses the branches round one move of ours. Each costs a search and a reader's time, so the natural questions come
//! first, and the first moves, which the solver had to find, get the most.

use shakmaty::{Move, Square};
use tactica_analysis::{Analysis, Branch, WORTHWHILE, spoils};

use crate::aside::Aside;
use crate::threats::{self, Threatened};
use crate::{defences, tries};

/// Past so many plies a line is a game, and its moves are only told.
const MOST_PLIES: usize = 24;
/// From this ply on the idea is plain, and the quiet defences are left out. A move later, all but taking our man are.
const PLAIN: usize = 6;
/// How many tries are searched for a move, and how many are shown.
const TRIES: (usize, usize) = (3, 2);
/// How many defences to a move are searched, and how many are shown.
const DEFENCES: (usize, usize) = (4, 3);

/// What is shown beside one move of ours.
#[derive(Default)]
pub(crate) struct Answers {
    pub(crate) danger: Option<Aside>,
    /// The most telling first.
    pub(crate) tries: Vec<Aside>,
    pub(crate) threat: Option<Threatened>,
    /// The most natural first.
    pub(crate) defences: Vec<Aside>,
    /// The one among them that would seem to save what the line's reply lets go.
    pub(crate) saving: Option<Branch>,
}

/// What is known of a move before its branches are chosen.
#[derive(Clone, Copy)]
pub(crate) struct Known {
    /// A finding tells it.
    pub(crate) has_a_motif: bool,
    /// That finding pays off with our next move.
    pub(crate) pays_next: bool,
    /// It leads, and so says itself why the loss cannot be avoided.
    pub(crate) is_inescapable: bool,
    /// The line has won something worthwhile by its end.
    pub(crate) has_paid: bool,
    /// The line has no flaw, so that a move of ours is the best.
    pub(crate) is_sound: bool,
    /// How many tries the moves before it have.
    pub(crate) tries: usize,
}

impl Answers {
    pub(crate) fn about(line: &Analysis, ply: usize, known: Known) -> Answers {
        let mut answers =
            Answers { threat: threats::threat(line, ply, known.has_a_motif), ..Answers::default() };
        if ply < PLAIN || ply + 1 < line.len() {
            answers.defences.extend(defences::acceptances(line, ply).take(DEFENCES.1 - 1));
        }
        if known.is_sound && !known.has_paid && answers.defences.is_empty() && ply < PLAIN {
            answers.defences.extend(defences::sequel(line, ply));
        }
        // Only a move that was given is known to be the best, and a mate needs no excuse.
        if ply >= line.given_plies().min(MOST_PLIES) || line.mates_at(ply) {
            return answers;
        }
        let is_quiet = spoils(line.step(ply).played) == 0;
        let needs_a_reason =
            ply == 0 || is_quiet && !known.has_a_motif && ply <= PLAIN + 2 && line.mating_ply().is_none();
        if known.is_sound && known.tries < tries_in_all(line) && ply < PLAIN {
            answers.refute_what_tempts(line, ply, known);
        }
        if known.is_sound && !known.is_inescapable && line.mating_ply().is_none() {
            answers.save(line, ply);
        }
        answers.defend(line, ply, known);
        if known.is_sound && needs_a_reason && answers.is_bare() || answers.lacks_a_contrast(line, ply, known)
        {
            let rivals = line.payoffs_at_once(ply).into_iter().chain(line.next_best_moves(ply));
            let refuted = rivals.take(TRIES.0).find_map(|attempt| line.refuted_try(ply, attempt));
            answers.tries.extend(refuted.map(|tried| tries::tell(line, tried)));
        }
        let is_calm = is_quiet && !line.step(ply).is_check();
        // A quiet move after the gain is made is mostly played to keep it.
        let consolidates = is_calm && ply > 0 && !known.has_a_motif && line.swing(0, ply - 1) >= WORTHWHILE;
        if needs_a_reason && answers.is_bare()
            || consolidates
            || (ply == 0 || is_calm) && threats::mate_looms(line, ply)
        {
            answers.danger = threats::danger(line, ply);
        }
        if needs_a_reason && answers.is_bare() {
            answers.defences.extend(
                line.other_replies(ply + 1).into_iter().find_map(|reply| defences::beat(line, ply, reply)),
            );
        }
        answers
    }

    pub(crate) fn danger_is_mate(&self) -> bool {
        self.danger.as_ref().is_some_and(|danger| danger.branch.gain().is_mate())
    }

    fn is_bare(&self) -> bool {
        self.threat.is_none() && self.danger.is_none() && self.tries.is_empty() && self.defences.is_empty()
    }

    /// Whether a first move has nothing to be told by but its best rival.
    fn lacks_a_contrast(&self, line: &Analysis, ply: usize, known: Known) -> bool {
        ply == 0
            && known.is_sound
            && !known.has_a_motif
            && self.threat.is_none()
            && self.tries.is_empty()
            && line.mating_ply().is_none()
    }

    /// The moves that tempt, and on the first move the payoff played at once, which is the plainest contrast.
    fn refute_what_tempts(&mut self, line: &Analysis, ply: usize, known: Known) {
        let mut moves = line.tempting_moves(ply);
        moves.truncate(TRIES.1);
        // Any plain move looks better than a sacrifice, and one of them is enough.
        let room = if line.is_sacrifice(ply) && tries_in_all(line) == 2 { 1 } else { TRIES.1 }
            .min(tries_in_all(line) - known.tries);
        let mut found: Vec<_> =
            moves.iter().filter_map(|&attempt| line.refuted_try(ply, attempt)).take(room).collect();
        let is_prepared = known.pays_next && self.threat.is_some();
        let asks_for_the_order = match ply {
            0 => found.is_empty() || !known.has_a_motif || is_prepared,
            _ => !known.has_a_motif && line.postpones_a_capture(ply),
        };
        if asks_for_the_order && !found.iter().any(|tried| tries::is_too_soon(line, tried)) {
            let at_once = line.payoffs_at_once(ply).into_iter().filter(|payoff| !moves.contains(payoff));
            found.extend(at_once.take(1).find_map(|attempt| line.refuted_try(ply, attempt)));
        }
        // A motif, its threat and its payoff played too soon say it all, unless another move is a trap.
        if is_prepared && found.iter().any(|tried| tries::is_too_soon(line, tried)) {
            found.retain(|tried| {
                tries::is_too_soon(line, tried) || tried.moves()[0].is_capture() || tried.gain().pawns() < 0
            });
        }
        found.sort_by_key(|tried| !tries::is_too_soon(line, tried));
        self.tries = found.into_iter().take(TRIES.1).map(|tried| tries::tell(line, tried)).collect();
    }

    fn save(&mut self, line: &Analysis, ply: usize) {
        let Some(saving) = defences::saving(line, ply) else { return };
        self.saving = Some(saving.branch.clone());
        if self.defences.iter().all(|known| known.branch.moves()[0] != saving.branch.moves()[0]) {
            self.defences.push(saving);
        }
    }

    fn defend(&mut self, line: &Analysis, ply: usize, known: Known) {
        let mut searched = Vec::new();
        for reply in self.natural_replies(line, ply, known) {
            let is_known = searched.contains(&reply)
                || self.defences.iter().any(|known| known.branch.moves()[0] == reply);
            let room = if reply.is_capture() { DEFENCES.1 } else { DEFENCES.1 - 1 };
            if is_known || searched.len() == DEFENCES.0 || self.defences.len() >= room {
                continue;
            }
            searched.push(reply);
            // One that is met by the line's own next move says nothing new.
            let is_news = |defence: &Aside| reply.is_capture() || !is_an_echo(line, &defence.branch);
            self.defences.extend(defences::beat(line, ply, reply).filter(is_news));
        }
    }

    /// Taking the man that we have just moved, the other captures that look good, and then the other replies that do.
    fn natural_replies(&self, line: &Analysis, ply: usize, known: Known) -> Vec<Move> {
        let step = line.step(ply);
        let mut captures = line.natural_captures(ply + 1);
        let taking =
            captures.first().copied().filter(|first| first.to() == step.to && self.defences.is_empty());
        if line.get(ply + 1).is_none() {
            // At the end of the line only one question is left: why our last man cannot simply be taken.
            let is_kept = known.has_paid && ply < PLAIN && line.won(ply, ply) >= spoils(step.played);
            return if is_kept || line.is_sacrifice(ply) && ply < PLAIN {
                Vec::from_iter(taking)
            } else {
                Vec::new()
            };
        }
        if ply > PLAIN {
            return Vec::from_iter(taking);
        }
        let others = line.other_replies(ply + 1);
        let hangs = |capture: &Move| {
            capture.from().is_some_and(|from| line.after(ply).exchange(from, capture.to()) >= WORTHWHILE)
        };
        captures.retain(|capture| {
            Some(*capture) == taking || others.contains(capture) || ply == 0 && hangs(capture)
        });
        // Where the line takes our man, a quiet reply that does not is hardly a question.
        let is_a_question =
            |reply: &Move| reply.is_capture() || step.is_check() || !line.is_taken(ply) && ply < PLAIN;
        captures.extend(others.into_iter().filter(is_a_question).take(if step.is_check() || ply == 0 {
            2
        } else {
            1
        }));
        captures
    }
}

/// After so many tries in a line, only a move that has no other reason gets one. A long line has enough to read.
fn tries_in_all(line: &Analysis) -> usize {
    match line.len() {
        0..=5 => 4,
        6..=7 => 3,
        _ => 2,
    }
}

/// Whether a defence is met by the line's own next move, and so says nothing new.
pub(crate) fn is_an_echo(line: &Analysis, defence: &Branch) -> bool {
    let way = |played: &Move| -> (Option<Square>, Square) { (played.from(), played.to()) };
    let next = line.get(defence.ply() + 1).map(|next| way(&next.played));
    next.is_some() && defence.moves().get(1).map(way) == next
}
