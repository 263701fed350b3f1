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
    /// The line is sound, so that a move of ours is the best and a defence loses.
    pub(crate) is_sound: bool,
}

impl Answers {
    pub(crate) fn about(line: &Analysis, ply: usize, known: Known) -> Answers {
        let mut answers = Answers { threat: threats::threat(line, ply), ..Answers::default() };
        if !known.is_sound {
            return answers;
        }
        answers.defences.extend(defences::acceptances(line, ply).take(DEFENCES.1));
        if !known.has_paid && answers.defences.is_empty() {
            answers.defences.extend(defences::sequel(line, ply));
        }
        // Only a move that was given is known to be the best, and a mate needs no excuse.
        if ply >= line.given_plies().min(MOST_PLIES) || line.mates_at(ply) {
            return answers;
        }
        answers.refute(line, ply, known);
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
        let mut moves = line.tempting_moves(ply);
        let at_once = line.payoffs_at_once(ply).into_iter().next().filter(|payoff| !moves.contains(payoff));
        moves.truncate(TRIES.0 - 1);
        let mut found: Vec<Branch> = Vec::new();
        for attempt in moves.iter().copied().chain(at_once) {
            if found.len() < TRIES.1 {
                found.extend(line.refuted_try(ply, attempt));
            }
        }
        let is_quiet = spoils(line.step(ply).played) == 0;
        if found.is_empty() && self.threat.is_none() && !known.has_a_motif && (is_quiet || ply == 0) {
            let others = line.next_best_moves(ply).into_iter().filter(|other| !moves.contains(other));
            found.extend(others.take(TRIES.0 - 1).find_map(|attempt| line.refuted_try(ply, attempt)));
        }
        // A move order is the plainest contrast.
        found.sort_by_key(|tried| !tries::is_too_soon(line, tried));
        self.tries = found.into_iter().map(|tried| tries::tell(line, tried)).collect();
    }

    /// The natural captures, then the best other reply, or all of them if there are few.
    fn defend(&mut self, line: &Analysis, ply: usize, known: Known) {
        let mut replies = line.natural_captures(ply + 1);
        let is_over = line.get(ply + 1).is_none() && known.has_paid;
        if is_over {
            // What is won needs no more proof, but for why it cannot simply be taken back.
            replies.retain(|reply| {
                reply.to() == line.step(ply).to && line.won(ply, ply) >= spoils(line.step(ply).played)
            });
        } else if !takes_back(line, ply) {
            let legal = line.position(ply + 1).legal_moves().len();
            let count = if legal <= FEW_REPLIES {
                legal
            } else if ply == 0 {
                2
            } else {
                1
            };
            replies.extend(line.other_replies(ply + 1, count));
        }
        let mut searched = Vec::new();
        for reply in replies {
            let is_known = searched.contains(&reply)
                || self.defences.iter().any(|known| known.branch.moves()[0] == reply);
            if is_known || searched.len() == DEFENCES.0 || self.defences.len() >= DEFENCES.1 {
                continue;
            }
            searched.push(reply);
            self.defences.extend(defences::beat(line, ply, reply));
        }
    }
}

/// Whether our move at `ply` is half of an even trade, to which taking back is the one reply that anyone would make.
fn takes_back(line: &Analysis, ply: usize) -> bool {
    line.is_taken(ply) && line.step(ply).is_capture() && !line.is_sacrifice(ply) && !line.step(ply).is_check()
}

/// Whether a defence is met by the line's own next move, and so says nothing new.
pub(crate) fn is_an_echo(line: &Analysis, defence: &Branch) -> bool {
    let way = |played: &Move| -> (Option<Square>, Square) { (played.from(), played.to()) };
    let next = line.get(defence.ply() + 1).map(|next| way(&next.played));
    next.is_some() && defence.moves().get(1).map(way) == next
}
