//! Tells what is wrong with a move that is not the best, and what was better.

use shakmaty::{Position, Role};
use tactica::prelude::sentences;
use tactica::{MATE, Message, Score, Sentence};
use tactica_analysis::{Scene, WORTHWHILE};
use tactica_engine::EngineError;
use tactica_record::{Grade, Habit, Reason};
use tactica_search::Draw;

use crate::cause;
use crate::comment::Comment;
use crate::counsel::Counsel;
use crate::payoff::Payoff;
use crate::play::{Course, Play};
use crate::shown::{Shown, praise, show, uncounted};
use crate::signs::{self, Sign, quoted};
use crate::words::blanks;
use tactica_search::Standing;

sentences! {
    NotRefuted => "The built-in search finds no tactic that refutes {move}, and prefers {better}.",
    Good => "{move} is a good move, close to {better}.",
    MatesLater => "{move} still forces mate, but {better} is quicker.",
    StaysWon => "{move} keeps the game won, though {better} is stronger.",
    StaysLost => "{move} changes little in a lost position; {better} resists longer.",
    WonAnyway => "The game stays won all the same.",
    LostAnyway => "The game was lost already.",
    Stalemates => "{move} is stalemate, so the game is drawn.",
    LeavesTooLittle => "{move} leaves too little to mate with, so the game is drawn.",
    Repeats => "{move} repeats the position for the third time, so the game can be claimed as a draw.",
    FiftiethMove => "{move} completes fifty moves with no capture or pawn move, so the game can be claimed as a draw.",
    LeavesTheWrongBishop => "{move} leaves a draw: the king holds the corner, which the bishop cannot reach.",
    LeavesADrawnEnding => "{move} leaves a drawn ending: the king stops the pawn.",
    AllowsADraw => "{move} lets the opponent save the game with {reply}.",
    RunsInto => "{move} runs into {reply}.",
    MissesMate => "{move} misses a mate:",
    MissesAGain => "{move} misses a chance:",
    MissesARecapture => "{move} does not take back on {square} with {better}.",
    WrongRecapture => "{move} takes back with the wrong man; {better} was right.",
    GivesUpMaterial => "{move} gives up material to {reply}, for some compensation but not enough.",
    MissesAnIdea => "{move} misses {better}.",
    NoTactic => "{move} is weaker than {better}, though no short tactic was found against it.",
    TooDeep => "{move} is much weaker than {better}, though no short line was found that shows why.",
    BestPlayGoesOn => "Best play goes on {line}.",
    LeavesLost => "After {reply} the position is lost.",
    LeavesWorse => "After {reply} the opponent stands better.",
    LeavesLevel => "After {reply} the game is about level.",
    LeavesBetter => "After {reply} only part of the advantage is left.",
    ThereWasBetter => "There was better:",
    Better => "Better was {better}.",
    BetterLosesLess => "Material goes in any case, but {better} gives up only {gain}.",
    BetterWins => "Better was {better}, with a winning position.",
    BetterLeads => "Better was {better}, with the advantage.",
    BetterHolds => "Better was {better}, with a level game.",
    BetterResists => "Better was {better}, though the position stays difficult.",
}

pub(crate) const SENTENCES: &[Sentence] = Say::ALL;

/// A move seldom gives up a piece's worth of centipawns by position alone, so it is not said to.
const MORE_THAN_POSITION: i64 = 300;

/// A move that is not the best, beside the one that is.
pub(crate) struct Critic<'a, 'e> {
    pub(crate) counsel: &'a mut Counsel<'e>,
    pub(crate) played: &'a Play,
    pub(crate) best: &'a Play,
    pub(crate) verdict: Grade,
    /// What is said in place of how the game stands, where the searches disagree on that.
    pub(crate) doubt: Option<Message>,
}

/// Why a move is an error.
struct Diagnosis {
    reason: Reason,
    /// What its refutation wins, and what the better move would have.
    lost: Option<Payoff>,
    won: Option<Payoff>,
    sign: Option<Sign>,
    /// The lines that have been tagged on the way.
    refutation: Option<Shown>,
    better: Option<Shown>,
}

/// Whether a pawn at most changes hands.
fn is_small(lost: Option<Payoff>, won: Option<Payoff>) -> bool {
    lost.into_iter().chain(won).all(|payoff| payoff.gain.pawns() < WORTHWHILE)
}

impl Critic<'_, '_> {
    fn words(&self) -> tactica::Blanks {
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
        let better = show(self.counsel, "better", &self.best.ours, self.better_payoff())?;
        comment.judgement.better = Some(better.record);
        Ok(())
    }

    /// What the best move wins, if that is more than the move played does.
    fn better_payoff(&self) -> Option<Payoff> {
        let is_more =
            |payoff: &Payoff| payoff.gain.pawns() == MATE || payoff.gain.pawns() > self.played.ours.gain();
        self.best.ours.profit().filter(is_more)
    }

    /// `counted` is the reason that mate and material give.
    pub(crate) fn blame(
        &mut self,
        counted: Option<Reason>,
        comment: &mut Comment,
    ) -> Result<(), EngineError> {
        let (played, best) = (self.played, self.best);
        let Diagnosis { reason, lost, won, sign, refutation, better } = self.diagnose(counted)?;
        let is_missed = sign.as_ref().map_or(reason.is_a_miss(), |sign| sign.is_missed);
        let is_small = is_small(lost, won.filter(|_| is_missed || lost.is_none()));
        let is_over =
            played.theirs.line.position(0).is_game_over() || played.draw().is_some_and(Draw::is_claimed);
        let refutation = match refutation {
            None if is_over => None,
            None if reason == Reason::Positional && sign.is_none() => {
                Some(Shown::plain(self.counsel, "refutation", &played.theirs, quoted(&played.theirs.line)))
            }
            None => {
                Some(self.line("refutation", &played.theirs, lost, sign.as_ref().filter(|_| !is_missed))?)
            }
            found => found,
        };
        // A recapture is no profit, but it is what the better line has to show.
        let shown = won.or(best.ours.payoff.filter(|_| reason == Reason::MissesGain));
        let better = match better {
            Some(better) => better,
            None => self.line("better", &best.ours, shown, sign.as_ref().filter(|_| is_missed))?,
        };

        let mut told = match &sign {
            Some(sign) => sign.told.clone(),
            None => self.fault(reason, lost, won, comment)?,
        };
        let faults = match reason {
            _ if sign.is_some() => told.len(),
            Reason::MissesMate | Reason::MissesGain | Reason::Positional => told.len(),
            // The move alone does not say what is wrong with it.
            Reason::AllowsTactic | Reason::MissesTactic => told.len() + 1,
            _ => 1,
        };
        if is_missed {
            told.extend(better.idea);
            told.extend(lost.map(|lost| lost.also_lost(&played.theirs.line)));
        } else if sign.is_none() {
            told.extend(refutation.iter().flat_map(|shown| shown.idea.clone()));
        }
        comment.fault = told.iter().take(faults).cloned().collect();
        comment.fault.extend(lost.filter(|_| is_missed).map(|lost| lost.also_lost(&played.theirs.line)));
        let counted = match reason {
            Reason::LosesMaterial => lost.filter(|_| is_small),
            Reason::MissesGain => won.filter(|_| lost.is_none()),
            _ => None,
        };
        if let Some(counted) = counted.filter(|_| sign.is_none()) {
            let more = signs::besides(played, best, counted.gain.pawns());
            comment.fault.extend(more.last().cloned());
            told.extend(more);
        }
        told.extend(self.outcome(is_missed, is_small));
        if !is_missed {
            let advice = self.advice(won, lost);
            let is_more = |won: Payoff| {
                won.gain.is_worthwhile() && lost.is_none_or(|lost| won.gain.pawns() >= lost.gain.pawns())
            };
            if won.is_some_and(is_more) {
                comment.fault.extend(advice.iter().cloned());
            }
            told.extend(advice);
            if reason == Reason::Positional {
                told.extend(
                    signs::merit(played, best).filter(|trump| trump.ply == 0).map(|trump| trump.told),
                );
            }
        }
        comment.judgement.say(&told);
        comment.judgement.reason = Some(reason);
        (comment.judgement.better, comment.missed) = (Some(better.record), better.tactic);
        if let Some(refutation) = refutation {
            (comment.judgement.refutation, comment.allowed) = (Some(refutation.record), refutation.tactic);
        }
        Ok(())
    }

    /// Looks for a tactic that cannot be counted where the count shows little, and then for a sign on the board.
    fn diagnose(&mut self, counted: Option<Reason>) -> Result<Diagnosis, EngineError> {
        let (played, best) = (self.played, self.best);
        let lost = played.theirs.payoff.filter(|_| match counted {
            Some(Reason::AllowsMate | Reason::LosesMaterial) => true,
            Some(Reason::MissesGain) => {
                let takes_a_piece = |lost: Payoff| lost.gain.won().first() > Some(&Role::Pawn);
                played.theirs.gain() > best.theirs.gain()
                    && played.theirs.payoff.is_some_and(takes_a_piece)
                    && !self.takes_back()
            }
            Some(Reason::MissesMate) => played.theirs.gain() >= best.theirs.gain() + WORTHWHILE,
            _ => false,
        });
        let won = self.better_payoff().filter(|_| counted.is_some());
        let is_small = is_small(lost, won);
        let (mut reason, mut refutation, mut better) = (counted, None, None);
        if self.verdict >= Grade::Mistake && played.draw().is_none() && (is_small || lost.is_none()) {
            refutation = uncounted(self.counsel, "refutation", &played.theirs, is_small)?;
            let is_draw = played.score().standing() == Standing::Level;
            reason = refutation
                .as_ref()
                .map(|_| if is_draw { Reason::AllowsDraw } else { Reason::AllowsTactic })
                .or(reason);
        }
        if self.verdict >= Grade::Mistake && reason.is_none() {
            better = uncounted(self.counsel, "better", &best.ours, true)?;
            reason = better.as_ref().map(|_| Reason::MissesTactic);
        }
        let only_takes_back = won.is_none() && self.takes_back() && played.first.to() != best.first.to();
        // A man that falls later in the better line is won, even if it only makes up for another.
        let won = won.or(best.ours.payoff.filter(|_| reason == Some(Reason::MissesGain) && !only_takes_back));
        let sign = match reason {
            None => signs::of(played, best),
            Some(Reason::AllowsTactic) => signs::trade(played, best),
            Some(Reason::LosesMaterial | Reason::MissesGain) if is_small && !only_takes_back => {
                signs::more_than_a_pawn(played, best).filter(|sign| Some(sign.reason) == reason)
            }
            _ => None,
        };
        let reason = reason.or(sign.as_ref().map(|sign| sign.reason)).unwrap_or(Reason::Positional);
        Ok(Diagnosis { reason, lost, won, sign, refutation, better })
    }

    /// Whether the best move takes a man that has just taken.
    fn takes_back(&self) -> bool {
        let setup = self.best.ours.line.setup().map(|setup| setup.played);
        setup.is_some_and(|setup| setup.is_capture() && setup.to() == self.best.first.to())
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
                show(self.counsel, id, course, Some(Payoff::new(plies, gain)))
            }
            Some(sign) => Ok(Shown::plain(self.counsel, id, course, sign.plies)),
            None => show(self.counsel, id, course, payoff),
        }
    }

    /// What is wrong with the move. The comment gets the habit that it shows.
    fn fault(
        &mut self,
        reason: Reason,
        lost: Option<Payoff>,
        won: Option<Payoff>,
        comment: &mut Comment,
    ) -> Result<Vec<Message>, EngineError> {
        let (words, theirs, best) = (self.words(), &self.played.theirs, &self.best.ours);
        let offer = best.line.step(0);
        if reason == Reason::MissesGain
            && offer.is_capture()
            && offer.to != self.played.first.to()
            && Scene::of(best.line.position(0).board()).wins_by(offer.from, offer.to)
        {
            comment.habit = Some(Habit::MissedOffer);
        }
        let say = match (reason, lost) {
            (Reason::AllowsMate | Reason::LosesMaterial, Some(lost)) => {
                let cause = cause::of(self.counsel, self.played, lost)?;
                comment.habit = cause.habit;
                return Ok([lost.lost(words, &theirs.line)].into_iter().chain(cause.told).collect());
            }
            (Reason::AllowsDraw, _) => match self.played.draw() {
                Some(Draw::Stalemate) => Say::Stalemates,
                Some(Draw::Repetition) => Say::Repeats,
                Some(Draw::FiftyMoves) => Say::FiftiethMove,
                Some(Draw::TooLittle) => Say::LeavesTooLittle,
                Some(Draw::WrongBishop) => Say::LeavesTheWrongBishop,
                Some(Draw::KingHolds) => Say::LeavesADrawnEnding,
                None => Say::AllowsADraw,
            },
            (Reason::AllowsTactic, _) => Say::RunsInto,
            (Reason::MissesMate, _) => Say::MissesMate,
            (Reason::MissesGain, _) if won.is_none() => Say::MissesARecapture,
            (Reason::MissesGain, _) => Say::MissesAGain,
            (Reason::MissesTactic, _) => Say::MissesAnIdea,
            _ if self.takes_back() && self.played.first.to() == self.best.first.to() => Say::WrongRecapture,
            _ if theirs.gain() > self.best.theirs.gain() => Say::GivesUpMaterial,
            _ if self.best.score().rank() - self.played.score().rank() >= MORE_THAN_POSITION => Say::TooDeep,
            _ => Say::NoTactic,
        };
        let missed = won.filter(|_| matches!(say, Say::MissesMate | Say::MissesAGain));
        let mut told = vec![words.say(say)];
        told.extend(missed.map(|won| won.won(&best.line)));
        if reason == Reason::Positional && !theirs.line.is_empty() {
            told.push(words.line("line", &theirs.line, quoted(&theirs.line)).say(Say::BestPlayGoesOn));
        }
        Ok(told)
    }

    /// How the game stands after the move, where its fault does not make that plain.
    fn outcome(&self, is_missed: bool, is_small: bool) -> Option<Message> {
        let say = match self.standings() {
            _ if self.doubt.is_some() => return self.doubt.clone(),
            _ if self.played.draw().is_some() => return None,
            [_, Standing::Won] => Say::WonAnyway,
            [Standing::Lost, _] => Say::LostAnyway,
            [before, after] if before == after || !(is_missed || is_small) => return None,
            [_, Standing::Lost] => Say::LeavesLost,
            [_, Standing::Worse] => Say::LeavesWorse,
            [_, Standing::Level] => Say::LeavesLevel,
            [_, Standing::Better] => Say::LeavesBetter,
        };
        Some(self.words().say(say))
    }

    /// What to play instead.
    fn advice(&self, won: Option<Payoff>, lost: Option<Payoff>) -> Vec<Message> {
        let is_less = |least: &Payoff| {
            least.gain.is_worthwhile()
                && lost.is_some_and(|lost| lost.gain.pawns() == least.gain.pawns() + 1)
                && self.best.score().rank() - self.played.score().rank() < MORE_THAN_POSITION
        };
        if let Some(least) = self.best.theirs.payoff.filter(is_less) {
            return vec![self.words().gain(least.gain).say(Say::BetterLosesLess)];
        }
        let say = match (won, self.standings()) {
            (Some(won), _) => {
                return vec![self.words().say(Say::ThereWasBetter), won.won(&self.best.ours.line)];
            }
            (_, [before, after]) if before == after || self.doubt.is_some() => Say::Better,
            (_, [Standing::Won, _]) => Say::BetterWins,
            (_, [Standing::Better, _]) => Say::BetterLeads,
            (_, [Standing::Level, _]) => Say::BetterHolds,
            _ => Say::BetterResists,
        };
        vec![self.words().say(say)]
    }
}
