//! Tells what is wrong with a move that is not the best, and what was better.

use shakmaty::{Position, Role};
use tactica::prelude::sentences;
use tactica::{Message, Score, Sentence};
use tactica_engine::EngineError;
use tactica_record::{Grade, Habit, Reason};
use tactica_search::{Draw, Standing};

use crate::cause::Cause;
use crate::comment::Comment;
use crate::counsel::Counsel;
use crate::diagnosis::{Diagnosis, better_payoff, is_small};
use crate::payoff::Payoff;
use crate::play::{Course, Play};
use crate::shown::{Shown, praise, show, show_slow};
use crate::signs::{Sign, quoted};
use crate::words::blanks;
use crate::{advice, cause, objections, offer};

sentences! {
    NotRefuted => "The built-in search finds no tactic that refutes {move}, and prefers {better}.",
    Good => "{move} is a good move, close to {better}.",
    MatesLater => "{move} still forces mate, but {better} is quicker.",
    StaysWon => "{move} keeps the game won, though {better} is stronger.",
    StaysLost => "{move} changes little in a lost position; {better} resists longer.",
    MateFollows => "Mate follows.",
}

pub(crate) const SENTENCES: &[Sentence] = Say::ALL;

/// A move that is not the best, beside the one that is.
pub(crate) struct Critic<'a, 'e> {
    pub(crate) counsel: &'a mut Counsel<'e>,
    pub(crate) played: &'a Play,
    pub(crate) best: &'a Play,
    pub(crate) verdict: Grade,
    /// What is said in place of how the game stands, where the searches disagree on that.
    pub(crate) doubt: Option<Message>,
}

impl Critic<'_, '_> {
    pub(crate) fn words(&self) -> tactica::Blanks {
        let words = blanks().line("move", &self.played.ours.line, 1).line("better", &self.best.ours.line, 1);
        words.line("reply", &self.played.theirs.line, 1).square("square", self.best.first.to())
    }

    fn standings(&self) -> [Standing; 2] {
        [self.best, self.played].map(|play| play.score().standing())
    }

    pub(crate) fn is_decided(&self) -> bool {
        matches!(self.standings(), [_, Standing::Won] | [Standing::Lost, _])
    }

    pub(crate) fn approve(&mut self, comment: &mut Comment) -> Result<(), EngineError> {
        let say = match self.standings() {
            _ if matches!(self.played.score(), Score::Mates(_)) => Say::MatesLater,
            [_, Standing::Won] => Say::StaysWon,
            [Standing::Lost, _] => Say::StaysLost,
            _ if self.counsel.is_engine => Say::Good,
            _ => Say::NotRefuted,
        };
        let opening = self.words().say(say);
        praise(self.counsel, self.played, vec![opening], comment)?;
        let better = show(self.counsel, "better", &self.best.ours, better_payoff(self.played, self.best))?;
        comment.judgement.better = Some(better.record);
        Ok(())
    }

    /// `counted` is the reason that mate and material give.
    pub(crate) fn blame(
        &mut self,
        counted: Option<Reason>,
        comment: &mut Comment,
    ) -> Result<(), EngineError> {
        let (played, best) = (self.played, self.best);
        let Diagnosis { reason, lost, won, sign, second, refutation, better } =
            Diagnosis::of(self.counsel, [played, best], self.verdict, counted)?;
        let is_missed = sign.as_ref().map_or(reason.is_a_miss(), |sign| sign.is_missed);
        let (allowed_sign, missed_sign) =
            if is_missed { (None, sign.as_ref()) } else { (sign.as_ref(), None) };

        comment.is_unexplained = reason == Reason::Positional && sign.is_none();

        // 1. The two lines, each as far as its point.
        let is_over =
            played.theirs.line.position(0).is_game_over() || played.draw().is_some_and(Draw::is_claimed);
        let refutation = match refutation {
            None if is_over => None,
            None if comment.is_unexplained => {
                Some(Shown::plain(self.counsel, "refutation", &played.theirs, quoted(&played.theirs.line)))
            }
            None => Some(self.line("refutation", &played.theirs, lost, allowed_sign)?),
            found => found,
        };
        // A recapture is no profit, but it is what the better line has to show.
        let shown =
            if reason == Reason::MissesGain { won.or(best.ours.payoff) } else { better_payoff(played, best) };
        let better = match better {
            Some(better) => better,
            None => self.line("better", &best.ours, counted.and(shown), missed_sign)?,
        };

        // 2. The fault, and the idea behind it.
        let mut told = match &sign {
            Some(sign) => {
                let cause = match sign.gain {
                    Some(gain) if !sign.is_missed && sign.habit.is_none() => {
                        cause::of(self.counsel, [played, best], Payoff::new(sign.plies, gain))?
                    }
                    _ => Cause { habit: sign.habit, told: None },
                };
                comment.habit = cause.habit;
                sign.told.iter().cloned().chain(cause.told).collect()
            }
            None => self.fault(reason, lost, won, comment)?,
        };
        let faults = match reason {
            _ if sign.is_some() => told.len(),
            Reason::MissesMate | Reason::MissesGain | Reason::Positional => told.len(),
            // The move alone does not say what is wrong with it.
            Reason::AllowsTactic | Reason::MissesTactic => told.len() + 1,
            _ => 1,
        };
        let idea = match &refutation {
            _ if sign.as_ref().is_some_and(|sign| !sign.needs_an_idea) => &[][..],
            _ if is_missed => &better.idea,
            Some(refutation) => &refutation.idea,
            None => &[],
        };
        told.extend_from_slice(idea);
        if let Some(sign) = sign.as_ref().filter(|_| idea.is_empty() && self.verdict >= Grade::Mistake) {
            told.extend(self.objection(sign)?);
        }
        comment.fault = told.iter().take(faults).cloned().collect();

        // 3. What else is wrong with it.
        let told_gain = match &sign {
            Some(Sign { plies, gain, .. }) => gain.map(|gain| Payoff::new(*plies, gain)),
            None if is_missed => won,
            None => lost,
        };
        let upshot = sign.as_ref().and_then(|sign| sign.upshot.clone());
        let mut more = Vec::from_iter(upshot.or_else(|| self.sequel(reason, is_missed, lost, told_gain)));
        if reason == Reason::MissesGain
            && won.is_some_and(|won| won.plies > 1)
            && let Some(plainer) = offer::left_hanging(self.counsel, played, best)?
        {
            comment.habit = Some(Habit::MissedOffer);
            more.push(plainer);
        }
        let mut merit = None;
        match second {
            Some(second) if second.is_missed => merit = Some(second.also),
            Some(second) if lost.is_none() || idea.is_empty() => more.extend(second.also),
            _ => {}
        }
        comment.fault.extend(more.iter().cloned());
        told.extend(more);

        // 4. How the game stands, and what was better.
        let is_plain = reason == Reason::AllowsDraw || !is_missed && !is_small(lost, None);
        told.extend(self.doubt.clone().or_else(|| advice::outcome(played, best, is_plain)));
        if !is_missed {
            let is_more = |won: Payoff| {
                won.gain.is_worthwhile() && lost.is_none_or(|lost| won.gain.pawns() >= lost.gain.pawns())
            };
            let merit = merit.filter(|_| won.is_none());
            let is_a_fault = merit.is_some() || won.is_some_and(is_more);
            let advice = merit.unwrap_or_else(|| advice::better(played, best, won, lost));
            if is_a_fault {
                comment.fault.extend(advice.iter().cloned());
            }
            told.extend(advice);
        }
        comment.judgement.say(&told);
        comment.judgement.reason = Some(reason);
        let mut losses =
            lost.map(|lost| lost.gain).into_iter().chain(allowed_sign.and_then(|sign| sign.gain));
        comment.is_costly = losses
            .any(|gain| gain.is_mate() || gain.promoted().or(gain.won().first().copied()) > Some(Role::Pawn));
        (comment.judgement.better, comment.missed) = (Some(better.record), better.tactic);
        if let Some(refutation) = refutation {
            (comment.judgement.refutation, comment.allowed) = (Some(refutation.record), refutation.tactic);
        }
        Ok(())
    }

    /// What goes with the gain that has been `told`: a loss beside a miss, the mate that follows, or what a pawn is worth.
    fn sequel(
        &self,
        reason: Reason,
        is_missed: bool,
        lost: Option<Payoff>,
        told: Option<Payoff>,
    ) -> Option<Message> {
        let (theirs, is_mated) = (&self.played.theirs.line, matches!(self.played.score(), Score::Mated(_)));
        match lost {
            Some(lost) if is_missed => Some(lost.also_lost(theirs)),
            Some(_) if reason == Reason::LosesMaterial && is_mated => {
                Some(self.words().say(Say::MateFollows))
            }
            _ => {
                let pawn = told.filter(|pawn| pawn.gain.won() == [Role::Pawn])?;
                pawn.passer(if is_missed { &self.best.ours.line } else { theirs })
            }
        }
    }

    /// The answer to what a reader would object to the line of a `sign`.
    fn objection(&mut self, sign: &Sign) -> Result<Vec<Message>, EngineError> {
        let course = if sign.is_missed { &self.best.ours } else { &self.played.theirs };
        if course.line.is_empty() || sign.needs_an_idea {
            return Ok(Vec::new());
        }
        let told = objections::to_a_capture(self.counsel, course, 1)?;
        if told.is_empty() {
            objections::to_an_attack(self.counsel, course, sign.point + 1, true)
        } else {
            Ok(told)
        }
    }

    /// A course as far as its payoff, or as far as the `sign` that it shows.
    fn line(
        &mut self,
        id: &str,
        course: &Course,
        payoff: Option<Payoff>,
        sign: Option<&Sign>,
    ) -> Result<Shown, EngineError> {
        match sign {
            Some(&Sign { plies, gain: Some(gain), .. }) => {
                show_slow(self.counsel, id, course, Payoff::new(plies, gain))
            }
            Some(sign) => Ok(Shown::plain(self.counsel, id, course, sign.plies)),
            None => show(self.counsel, id, course, payoff),
        }
    }
}
