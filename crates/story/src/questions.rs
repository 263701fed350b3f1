//! Chooses the branches round one move of ours. Each costs a search, so the natural questions come first, and the first
//! move, which the solver had to find, gets the most.

use shakmaty::{Move, Position, Square};
use tactica_analysis::{Analysis, Branch, spoils};

use crate::aside::Aside;
use crate::threats::{self, Threatened};
use crate::{defences, tries};

/// Past so many plies a line is a game, and its moves are only told.
const MOST_PLIES: usize = 24;
/// How many tries are searched for a move, and how many are shown.
const TRIES: (usize, usize) = (3, 2);
/// By this ply the idea is plain, and only a move that has no other reason is asked about.
const PLAIN: usize = 8;
/// The same for the defences to it.
const DEFENCES: (usize, usize) = (4, 3);
/// With so few replies, each is a question.
const FEW_REPLIES: usize = 3;

/// What is shown beside one move of ours.
#[derive(Default)]
pub(crate) struct Answers {
    pub(crate) danger: Option<Aside>,
    /// The most tempting first.
    pub(crate) tries: Vec<Aside>,
    pub(crate) threat: Option<Threatened>,
    /// The most natural first.
    pub(crate) defences: Vec<Aside>,
}

/// What is known of a move before its branches are chosen.
#[derive(Clone, Copy)]
pub(crate) struct Known {
    /// A finding tells it.
    pub(crate) has_a_motif: bool,
    /// The line has won something worthwhile by its end.
    pub(crate) has_paid: bool,
    /// The line is sound, so that a move of ours is the best.
    pub(crate) is_sound: bool,
}

impl Answers {
    pub(crate) fn about(line: &Analysis, ply: usize, known: Known) -> Answers {
        let mut answers = Answers { threat: threats::threat(line, ply, known.has_a_motif), ..Answers::default() };
        answers.defences.extend(defences::acceptances(line, ply).take(DEFENCES.1));
        if known.is_sound && !known.has_paid && answers.defences.is_empty() {
            answers.defences.extend(defences::sequel(line, ply));
        }
        // Only a move that was given is known to be the best, and a mate needs no excuse.
        if ply >= line.given_plies().min(MOST_PLIES) || line.mates_at(ply) {
            return answers;
        }
        if known.is_sound {
 answers.refute(line, ply, known);
}
        answers.defend(line, ply, known);
        let is_bare = answers.tries.is_empty() && answers.threat.is_none() && answers.defences.is_empty();
        if is_bare && spoils(line.step(ply).played) == 0
            || ply == 0 && (is_bare || threats::mate_looms(line, ply))
        {
            answers.danger = threats::danger(line, ply);
        }
        answers
    }

    /// The moves that tempt, then the payoff played at once. A move that is still without a reason gets its best rival.
    fn refute(&mut self, line: &Analysis, ply: usize, known: Known) {
        let is_quiet = spoils(line.step(ply).played) == 0;
        let needs_a_reason = self.threat.is_none() && !known.has_a_motif && (is_quiet || ply == 0);
        if ply >= PLAIN && !needs_a_reason {
            return;
        }
        let mut moves = line.tempting_moves(ply);
        moves.truncate(TRIES.0 - 1);
        let mut found = Vec::from_iter(moves.iter().find_map(|&attempt| line.refuted_try(ply, attempt)));
        // A move order is worth a branch where nothing else tempts, or no motif tells the move.
        if !known.has_a_motif && (ply == 0 || found.is_empty()) || ply == 0 && found.is_empty() {
            let at_once = line.payoffs_at_once(ply).into_iter().filter(|payoff| !moves.contains(payoff));
            found.extend(at_once.take(TRIES.1).find_map(|attempt| line.refuted_try(ply, attempt)));
        }
        if found.is_empty() && needs_a_reason {
            let others = line.next_best_moves(ply).into_iter().filter(|other| !moves.contains(other));
            found.extend(others.take(TRIES.0).find_map(|attempt| line.refuted_try(ply, attempt)));
        }
        // A move order is the plainest contrast.
        found.sort_by_key(|tried| !tries::is_too_soon(line, tried));
        self.tries = found.into_iter().map(|tried| tries::tell(line, tried)).collect();
    }

    /// The natural captures, then the best other reply, or all of them if there are few.
    fn defend(&mut self, line: &Analysis, ply: usize, known: Known) {
        let mut replies = line.natural_captures(ply + 1);
        if line.get(ply + 1).is_none() {
            // At the end of the line only one question is left: why our last man cannot simply be taken.
            let is_kept = known.has_paid && line.won(ply, ply) >= spoils(line.step(ply).played);
            replies.retain(|reply| reply.to() == line.step(ply).to && is_kept && self.defences.is_empty());
            replies.truncate(1);
            if !known.has_paid && self.defences.is_empty() {
                replies.extend(line.other_replies(ply + 1, 1));
            }
        } else if ply >= PLAIN {
            replies.retain(|reply| reply.to() == line.step(ply).to);
        } else if line.step(ply).is_check() {
            let legal = line.position(ply + 1).legal_moves().len();
            replies.extend(line.other_replies(ply + 1, if legal <= FEW_REPLIES { legal } else { 1 + usize::from(ply == 0) }));
        } else if !line.is_taken(ply) {
            replies.extend(line.other_replies(ply + 1, 1 + usize::from(ply == 0)));
        }
        let mut searched = Vec::new();
        for reply in replies {
            let is_known = searched.contains(&reply)
                || self.defences.iter().any(|known| known.branch.moves()[0] == reply);
            if is_known || searched.len() == DEFENCES.0 || self.defences.len() >= DEFENCES.1 {
                continue;
            }
            searched.push(reply);
            // One that is met by the line's own next move is shown only where there is nothing else to show.
            let is_bare = self.threat.is_none() && self.tries.is_empty() && self.defences.is_empty();
            let is_news = |defence: &Aside| is_bare || reply.is_capture() || !is_an_echo(line, &defence.branch);
            self.defences.extend(defences::beat(line, ply, reply).filter(is_news));
        }
    }
}

/// Whether a defence is met by the line's own next move, and so says nothing new.
pub(crate) fn is_an_echo(line: &Analysis, defence: &Branch) -> bool {
    let way = |played: &Move| -> (Option<Square>, Square) { (played.from(), played.to()) };
    let next = line.get(defence.ply() + 1).map(|next| way(&next.played));
    next.is_some() && defence.moves().get(1).map(way) == next
}
