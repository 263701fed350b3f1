//! Each tactic is told once, and each error is counted once.

use std::collections::BTreeMap;

use tactica::Score;
use tactica_analysis::WORTHWHILE;
use tactica_coach::is_short_mate;
use tactica_search::Kept;

use crate::{Basis, Course, Moment};

/// No combination is followed for longer, so a moment repeats none that is further back.
const REACH: usize = 32;

/// The moments in order, and for each error that only repeats an earlier one, the ply of that.
pub(crate) fn each_once(mut moments: Vec<Moment>) -> (Vec<Moment>, BTreeMap<usize, usize>) {
    // Who chooses another mate is still mating, and the mate that is played tells it.
    moments.retain(|it| {
        let mates_otherwise = it.course() == Course::OtherMove && it.score_best().is_some_and(is_short_mate);
        !mates_otherwise || (it.basis() == Basis::Engine && it.blame.is_allowed)
    });
    // A move that would win a pawn, and is answered by walking into mate, was the start of that mate.
    let is_a_mate = |it: &&Moment| it.is_begun() && it.score_played().is_some_and(is_short_mate);
    let mates: Vec<_> = moments.iter().filter(is_a_mate).map(Moment::ply).collect();
    moments.retain(|it| {
        let is_mating = matches!(it.score_best(), Some(Score::Mates(_)));
        let wins_a_pawn =
            it.verdict().headline()[0].gain() < WORTHWHILE && !(is_mating && it.blame.is_allowed);
        !(it.is_begun() && wins_a_pawn && mates.contains(&(it.ply() + 2)))
    });
    moments.sort_by_key(Moment::ply);
    // For each moment, the first that tells its tactic.
    let (mut tellers, mut repeats) = (Vec::<usize>::new(), BTreeMap::new());
    for index in 0..moments.len() {
        let later = &moments[index];
        let mut near = (0..index).rev().take_while(|&earlier| later.ply() - moments[earlier].ply() <= REACH);
        let teller =
            near.find(|&earlier| later.repeats(&moments[earlier])).map_or(index, |earlier| tellers[earlier]);
        let first = &moments[teller];
        if teller != index && later.blame.is_allowed && first.blame.is_allowed {
            repeats.insert(later.ply() - 1, first.ply() - 1);
        }
        if teller != index
            && later.blame.is_missed
            && first.blame.is_missed
            && later.ply() != first.missed_at()
        {
            repeats.insert(later.ply(), first.missed_at());
        }
        let is_played_later = later.course() == Course::Played && later.first_move() == first.first_move();
        moments[teller].is_played_later |= is_played_later;
        tellers.push(teller);
    }
    let mut told: Vec<_> = moments
        .into_iter()
        .enumerate()
        .filter(|&(index, _)| tellers[index] == index)
        .map(|(_, it)| it)
        .collect();
    blame_once(&mut told);
    // An error that has a moment of its own is no mere repetition.
    for moment in &told {
        if moment.blame.is_allowed && moment.ply() > 0 {
            repeats.remove(&(moment.ply() - 1));
        }
        if moment.blame.is_missed {
            repeats.remove(&moment.missed_at());
        }
    }
    (told, repeats)
}

/// A move that misses one tactic and allows another is one error, and counts as its greater fault.
fn blame_once(moments: &mut [Moment]) {
    for index in 0..moments.len() {
        let (miss, next) = (moments[index].blame, moments[index].missed_at() + 1);
        let Ok(allowed) = moments.binary_search_by_key(&next, Moment::ply) else { continue };
        if miss.is_missed && moments[allowed].blame.is_allowed {
            moments[allowed].blame.is_allowed = !miss.is_chiefly_a_miss;
            moments[index].blame.is_missed = miss.is_chiefly_a_miss;
        }
    }
}

impl Moment {
    /// Whether this tells the tactic of an `earlier` moment over again.
    fn repeats(&self, earlier: &Moment) -> bool {
        self.player() == earlier.player()
            && if earlier.is_begun() { self.continues(earlier) } else { self.is_left_from(earlier) }
    }

    /// Whether this is a later move of a combination that was begun `earlier`.
    fn continues(&self, earlier: &Moment) -> bool {
        let distance = self.ply() - earlier.ply();
        if let Some(spoilt) = earlier.spoilt()
            && spoilt.ply <= self.ply()
        {
            let is_same_move = spoilt.better_san == Some(self.verdict().line().san(0));
            return spoilt.ply == self.ply() || (is_same_move && self.ply() - spoilt.ply <= Kept::PLIES);
        }
        let is_mating =
            matches!(earlier.score_played(), Some(Score::Mates(moves)) if distance / 2 <= moves as usize);
        // After another reply than the line's, a fork collects its other target.
        let collects = |step: &tactica::Step| {
            let first = self.first_move();
            step.played == first || (first.is_capture() && first.from() == step.played.from())
        };
        let is_a_new_error = self.basis() == Basis::Engine && self.blame.is_allowed;
        // A miss that did not spoil the combination is another tactic.
        self.is_begun()
            && !is_a_new_error
            && (is_mating || earlier.verdict().line().get(distance).is_some_and(collects))
    }

    /// Whether this was there `earlier`, and has been left standing since.
    fn is_left_from(&self, earlier: &Moment) -> bool {
        let is_no_shorter = match (earlier.score_best(), self.score_best()) {
            (Some(Score::Mates(then)), Some(Score::Mates(now))) => now >= then,
            _ => false,
        };
        let is_won_slowly = [earlier, self].iter().all(|moment| moment.course() == Course::StillWinning);
        // An error that the earlier moment does not hold is not told by it.
        let is_covered = self.basis() != Basis::Engine
            || (earlier.blame.is_allowed >= self.blame.is_allowed
                && earlier.blame.is_missed >= self.blame.is_missed);
        self.ply() - earlier.ply() <= Kept::PLIES
            && is_covered
            && (self.first_move() == earlier.first_move() || (is_won_slowly && is_no_shorter))
    }
}
