//! Tells what is wrong with a move that is not the best, and what was better.

use shakmaty::Position;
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
use crate::signs::{self, Sign};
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
    NoTactic => "{move} is weak for no tactical reason: no short line wins material against it.",
    AllowsACapture => "{move} allows {reply}, though no short line shows that this wins material for good.",
    TooDeep => "{move} is much weaker than {better}, for a reason that no short line shows.",
    NoDifference => "{move} is weak for no tactical reason: it costs no more material than the best move.",
    LeavesLost => "After {reply} the position is lost.",
    LeavesWorse => "After {reply} the opponent stands better.",
    LeavesLevel => "After {reply} the game is about level.",
    LeavesBetter => "After {reply} only part of the advantage is left.",
    ThereWasBetter => "There was better:",
    Better => "Better was {better}.",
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
        let lost = played.theirs.payoff.filter(|_| match counted {
            Some(Reason::AllowsMate | Reason::LosesMaterial) => true,
            Some(Reason::MissesMate) => played.theirs.gain() >= best.theirs.gain() + WORTHWHILE,
            _ => false,
        });
        let won = self.better_payoff().filter(|_| counted.is_some());
        let is_small = lost.or(won).is_none_or(|payoff| payoff.gain.pawns() < WORTHWHILE);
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
        let sign = if reason.is_none() { signs::of(played, best) } else { None };
        let reason = reason.or(sign.as_ref().map(|sign| sign.reason)).unwrap_or(Reason::Positional);
        let mut told = match &sign {
            Some(sign) => vec![sign.told.clone()],
            None => self.fault(reason, lost, won, comment)?,
        };

        let is_missed = reason.is_a_miss();
        if refutation.is_none()
            && !played.theirs.line.position(0).is_game_over()
            && !played.draw().is_some_and(Draw::is_claimed)
        {
            refutation =
                Some(self.line("refutation", &played.theirs, lost, sign.as_ref().filter(|_| !is_missed))?);
        }
        // A recapture is no profit, but it is what the better line has to show.
        let shown =
            if reason == Reason::MissesGain && sign.is_none() { won.or(best.ours.payoff) } else { won };
        let better = match better {
            Some(better) => better,
            None => self.line("better", &best.ours, shown, sign.as_ref().filter(|_| is_missed))?,
        };
        let opening = told.len();
        if is_missed {
            told.extend(better.idea);
            told.extend(lost.map(|lost| lost.also_lost(&played.theirs.line)));
        } else if sign.is_none() {
            told.extend(refutation.iter().flat_map(|shown| shown.idea.clone()));
        }
        let faults = match reason {
            Reason::MissesMate | Reason::MissesGain => opening,
            // The move alone does not say what is wrong with it.
            Reason::AllowsTactic | Reason::MissesTactic => opening + 1,
            _ => 1,
        };
        comment.fault = told.iter().take(faults).cloned().collect();
        told.extend(self.outcome(is_missed, is_small));
        if !is_missed {
            told.extend(self.advice(won));
        }
        comment.judgement.say(&told);
        comment.judgement.reason = Some(reason);
        (comment.judgement.better, comment.missed) = (Some(better.record), better.tactic);
        if let Some(refutation) = refutation {
            (comment.judgement.refutation, comment.allowed) = (Some(refutation.record), refutation.tactic);
        }
        Ok(())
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
                show(self.counsel, id, course, Some(Payoff { plies, gain }))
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
            && Scene::of(best.line.position(0).board()).wins_by(offer.from, offer.to)
        {
            comment.habit = Some(Habit::MissedOffer);
        }
        let takes_first = theirs.line.get(0).is_some_and(|reply| reply.is_capture());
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
            (Reason::AllowsTactic, _) => match signs::trade(self.played, self.best) {
                Some(trade) => return Ok(vec![trade.told]),
                None => Say::RunsInto,
            },
            (Reason::MissesMate, _) => Say::MissesMate,
            (Reason::MissesGain, _) if won.is_none() && self.played.first.to() == self.best.first.to() => {
                Say::WrongRecapture
            }
            (Reason::MissesGain, _) if won.is_none() => Say::MissesARecapture,
            (Reason::MissesGain, _) => Say::MissesAGain,
            (Reason::MissesTactic, _) => Say::MissesAnIdea,
            _ if theirs.payoff.is_some() && theirs.gain() <= self.best.theirs.gain() => Say::NoDifference,
            _ if theirs.payoff.is_some() => Say::GivesUpMaterial,
            _ if takes_first && !self.played.first.is_capture() => Say::AllowsACapture,
            _ if self.best.score().rank() - self.played.score().rank() >= MORE_THAN_POSITION => Say::TooDeep,
            _ => Say::NoTactic,
        };
        let missed = won.filter(|_| matches!(say, Say::MissesMate | Say::MissesAGain));
        Ok([words.say(say)].into_iter().chain(missed.map(|won| won.won(&self.best.ours.line))).collect())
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
    fn advice(&self, won: Option<Payoff>) -> Vec<Message> {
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
