//! Chooses the variations of a step. Each costs a search, so the natural questions come first, and the first
//! move, which the solver had to find, gets the most.

use shakmaty::{Move, Position, Role, Square};
use tactica_analysis::{Analysis, spoils, value};
use tactica_motif::Finding;

use crate::defences::{self, Resort};
use crate::threats::{self, Menace};
use crate::tries::{self, Lure, Refuted};
use crate::variation::Aside;
use tactica_search::Prize;

/// More variations than this bury the move.
const MOST_VARIATIONS: usize = 3;
const MOST_DEFENCES: usize = 2;

/// How many tries, and how many defences, are searched for a first move that has no variation yet, and otherwise.
const SEARCHES_FIRST: usize = 2;
const SEARCHES_LATER: usize = 1;
/// A defence to a mating attack is settled by a mate search, which costs a fraction of any other.
const SEARCHES_FOR_MATE: usize = 4;

/// What is shown beside one move of ours.
#[derive(Default)]
pub(crate) struct Answers {
    pub(crate) danger: Option<Aside>,
    pub(crate) attempt: Option<Refuted>,
    pub(crate) threat: Option<Menace>,
    pub(crate) defences: Vec<Aside>,
}

impl Answers {
    pub(crate) fn about(line: &Analysis, findings: &[Finding], ply: usize, prize: Option<Prize>) -> Answers {
        let mut answers = Answers { threat: threats::threat(line, ply), ..Answers::default() };
        for acceptance in defences::acceptances(line, ply) {
            if answers.defences.len() < MOST_DEFENCES && answers.is_news(&acceptance) {
                answers.defences.push(acceptance);
            }
        }
        if prize.is_none() && answers.defences.is_empty() {
            answers.defences.extend(defences::sequel(line, ply));
        }
        // Only a move that was given is known to be the best, and a mate needs no excuse.
        let is_in_question = ply < line.given_plies() && (ply == 0 || !line.mates_at(ply));
        let tries = if is_in_question { tries::candidates(line, findings, ply) } else { Vec::new() };
        let own = line.step(ply);
        let is_pressing = |&(lure, attempt): &(Lure, Move)| match lure {
            Lure::Payoff => line.before(ply).exchange(own.from, own.to) < value(Role::Knight),
            Lure::OtherMan => ply == 0 || !line.is_our_last(ply),
            Lure::Bait => {
                spoils(attempt) > spoils(own.played).max(1)
                    && (ply == 0 || !line.position(ply - 2).is_legal(attempt))
            }
            _ => false,
        };
        let (pressing, idle): (Vec<_>, Vec<_>) = tries.into_iter().partition(is_pressing);
        answers.refute(line, ply, pressing);
        if ply == 0 && answers.has_room() && threats::mate_looms(line, ply) {
            answers.danger = threats::danger(line, ply);
        }
        let echo = answers.defend(line, ply, prize);
        if ply == 0 {
            answers.make_do(line, echo, idle);
        }
        answers
    }

    /// Whether the try is our next move of the line, played at once.
    pub(crate) fn tries_the_next(&self, line: &Analysis) -> bool {
        self.attempt.as_ref().map(|attempt| &attempt.aside.variation).is_some_and(|attempt| {
            line.get(attempt.ply() + 2).map(|next| way(&next.played)) == attempt.moves().first().map(way)
        })
    }

    fn len(&self) -> usize {
        let single = [self.danger.is_some(), self.attempt.is_some(), self.threat.is_some()];
        self.defences.len() + single.into_iter().filter(|&is_there| is_there).count()
    }

    /// Whether a defence needs another answer than those that are shown.
    fn is_news(&self, defence: &Aside) -> bool {
        self.defences.iter().all(|known| answer(known) != answer(defence))
    }

    fn has_room(&self) -> bool {
        self.len() < MOST_VARIATIONS
    }

    fn refute(&mut self, line: &Analysis, ply: usize, tries: Vec<(Lure, Move)>) {
        if self.has_room() {
            self.attempt =
                tries.into_iter().take(searches(ply)).find_map(|attempt| tries::refute(line, ply, attempt));
        }
    }

    /// Adds the defences that need an answer of their own. Gives one that is met by the line's next move.
    fn defend(&mut self, line: &Analysis, ply: usize, prize: Option<Prize>) -> Option<Aside> {
        if line.is_our_last(ply) && prize.is_some() {
            return None;
        }
        let mates = line.mating_ply().is_some();
        let mut replies = defences::candidates(line, ply, self.threat.as_ref());
        replies.retain(|&(resort, reply)| {
            let is_natural = match resort {
                Resort::Takes => true,
                Resort::Parries => mates || ply == 0,
                Resort::Costly => mates || (ply == 0 && self.len() == 0),
            };
            is_natural && self.defences.iter().all(|known| known.variation.moves()[0] != reply)
        });
        let mut echo = None;
        for (searched, (resort, reply)) in replies.into_iter().enumerate() {
            let is_answered = self.len() > 0 || echo.is_some();
            let budget = if mates {
                SEARCHES_FOR_MATE
            } else if is_answered {
                SEARCHES_LATER
            } else {
                searches(ply)
            };
            if searched >= budget || !self.has_room() || self.defences.len() == MOST_DEFENCES {
                break;
            }
            let Some(defence) = defences::beat(line, ply, reply) else { continue };
            if resort != Resort::Takes && answer(&defence) == line.get(ply + 2).map(|next| way(&next.played))
            {
                echo = echo.or(Some(defence));
            } else if resort == Resort::Takes || self.is_news(&defence) {
                self.defences.push(defence);
            }
        }
        echo
    }

    /// Where the first move raises no pressing question, answers the next best.
    fn make_do(&mut self, line: &Analysis, echo: Option<Aside>, tries: Vec<(Lure, Move)>) {
        if self.len() == 0 {
            self.defences.extend(echo);
        }
        let (natural, long_shots) = tries.into_iter().partition(|&(lure, _)| lure < Lure::LongShot);
        if self.len() == 0 && !line.mates_at(0) {
            self.refute(line, 0, natural);
        }
        if self.len() == 0 && !line.mates_at(0) {
            self.danger = threats::danger(line, 0);
        }
        if self.len() == 0 && !line.mates_at(0) {
            self.refute(line, 0, long_shots);
        }
    }
}

fn way(played: &Move) -> (Option<Square>, Square) {
    (played.from(), played.to())
}

/// Our answer to a defence.
fn answer(defence: &Aside) -> Option<(Option<Square>, Square)> {
    defence.variation.moves().get(1).map(way)
}

fn searches(ply: usize) -> usize {
    if ply == 0 { SEARCHES_FIRST } else { SEARCHES_LATER }
}
