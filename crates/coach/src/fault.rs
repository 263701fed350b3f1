//! The sentence that names an error for which mate or material is the reason, or for which none is found.

use shakmaty::Position;
use tactica::prelude::sentences;
use tactica::{Message, Sentence};
use tactica_analysis::{Analysis, Scene};
use tactica_engine::EngineError;
use tactica_record::{Habit, Reason};
use tactica_search::Draw;

use crate::cause;
use crate::comment::Comment;
use crate::critic::Critic;
use crate::payoff::Payoff;
use crate::signs::{MORE_THAN_POSITION, quoted};

sentences! {
    Stalemates => "{move} is stalemate, so the game is drawn.",
    LeavesTooLittle => "{move} leaves too little to mate with, so the game is drawn.",
    Repeats => "{move} repeats the position for the third time, so the game can be claimed as a draw.",
    FiftiethMove => "{move} completes fifty moves with no capture or pawn move, so the game can be claimed as a draw.",
    LeavesTheWrongBishop => "{move} leaves a draw: the king holds the corner, which the bishop cannot reach.",
    LeavesADrawnEnding => "{move} leaves a drawn ending: the king stops the pawn.",
    AllowsADraw => "{move} lets the opponent save the game with {reply}.",
    RunsInto => "{move} runs into {reply}:",
    MissesMate => "{move} misses a mate:",
    MissesAGain => "{move} misses a chance:",
    MissesARecapture => "{move} does not take back on {square} with {better}.",
    ComesOutWithLess => "{move} is answered by {line}, and so does not make up for that.",
    GetsAway => "The {piece} takes again with {reply}, and gets away.",
    WrongRecapture => "{move} takes back with the wrong man; {better} was right.",
    GivesUpMaterial => "{move} gives up material to {reply}, for some compensation but not enough.",
    MissesAnIdea => "{move} misses {better}:",
    NoTactic => "{move} is weaker than {better}, though no short tactic was found against it.",
    TooDeep => "{move} is much weaker than {better}, though no short line was found that shows why.",
    BestPlayGoesOn => "Best play goes on {line}.",
}

pub(crate) const SENTENCES: &[Sentence] = Say::ALL;

impl Critic<'_, '_> {
    /// What is wrong with the move. The comment gets the habit that it shows.
    pub(crate) fn fault(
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
                let cause = cause::of(self.counsel, [self.played, self.best], lost)?;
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
            _ if self.best.takes_back() && self.played.first.to() == self.best.first.to() => {
                Say::WrongRecapture
            }
            _ if theirs.gain() > self.best.theirs.gain() => Say::GivesUpMaterial,
            _ if self.played.short_of(self.best) >= MORE_THAN_POSITION => Say::TooDeep,
            _ => Say::NoTactic,
        };
        let mut told = vec![words.say(say)];
        if let (Say::MissesMate | Say::MissesAGain, Some(won)) = (say, won) {
            told.push(won.won(&best.line));
        }
        let line = Analysis::new(&self.played.ours.line);
        let captures = line.steps().take_while(|step| step.is_capture()).count();
        if say == Say::MissesARecapture && captures > 1 && line.swing(0, captures - 1) < best.gain() {
            let reply = line.step(1);
            let gets_away = captures == 2 && reply.from == offer.to;
            let words = words.clone().line("line", &theirs.line, captures - 1).role("piece", reply.role);
            told.push(words.say(if gets_away { Say::GetsAway } else { Say::ComesOutWithLess }));
        }
        if reason == Reason::Positional && !theirs.line.is_empty() {
            told.push(words.line("line", &theirs.line, quoted(&theirs.line)).say(Say::BestPlayGoesOn));
        }
        Ok(told)
    }
}
