//! Weighs a move against the best one, and tells the difference.

use shakmaty::Position;
use tactica::prelude::sentences;
use tactica::{Line, MATE, Message, Part, Score, Sentence, Verdict};
use tactica_analysis::Analysis;
use tactica_engine::{EngineError, Variation};
use tactica_record::{Detail, Grade, Judgement, Reason, Record};

use crate::counsel::Counsel;
use crate::grade::{Standing, grade, rank};
use crate::payoff::{Payoff, WORTHWHILE};
use crate::play::{Course, Play};
use crate::words::Words;
use crate::{CoachError, cause, reason};

sentences! {
    OnlyMove => "{move} is the only legal move.",
    Best => "{move} is the best move.",
    NothingBetter => "The built-in search finds nothing better than {move}.",
    NotRefuted => "The built-in search finds no tactic that refutes {move}, and prefers {better}.",
    AsGood => "{move} is as good as any move.",
    Good => "{move} is a good move, close to {better}.",
    MatesLater => "{move} still forces mate, but {better} is quicker.",
    StaysWon => "{move} keeps the game won, though {better} is stronger.",
    StaysLost => "{move} changes little in a lost position; {better} resists longer.",
    WonAnyway => "The game stays won all the same.",
    LostAnyway => "The game was lost already.",
    Stalemates => "{move} is stalemate, so the game is drawn.",
    LeavesTooLittle => "{move} leaves too little to mate with, so the game is drawn.",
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

/// The motifs that save a game, and so win nothing that can be counted.
const DRAWING: [&str; 2] = ["perpetualCheck", "stalemate"];

/// The motifs that win an ending long before any man falls.
const WINNING_AN_ENDING: [&str; 6] =
    ["zugzwang", "opposition", "passedPawn", "pawnMarch", "breakthrough", "simplification"];

/// So many plies of a line that wins nothing are looked at for a draw: a check, another, and the first again.
const PLIES_OF_A_DRAW: usize = 7;

/// The same for an ending's idea, which must start with the first move.
const PLIES_OF_AN_ENDING: usize = 3;

/// A move seldom gives up a piece's worth of centipawns by position alone, so it is not said to.
const MORE_THAN_POSITION: i64 = 300;

/// A line as it is shown.
struct Shown {
    record: Record,
    /// Its idea in words, if it has one that the moves alone do not tell.
    idea: Vec<Message>,
}

pub(crate) fn judge(counsel: &mut Counsel, line: &Line, ply: usize) -> Result<Judgement, CoachError> {
    let first = line.get(ply).ok_or(CoachError::NoMove(ply))?.played;
    let position = line.position(ply);
    let earlier = match ply.checked_sub(1) {
        Some(before) => Line::after_setup(line.position(before).clone(), line.step(before).played).ok(),
        None => Some(line.truncated(0)),
    };
    let start = earlier.unwrap_or_else(|| Line::new(position.clone()));
    let mut best = counsel.best(position)?;
    let mut played = best.clone();
    if best.moves.first() != Some(&first) {
        played = counsel.after(position, first)?;
        best = second_look(counsel, &start, best, played.score)?;
    }
    let is_the_choice = best.moves == played.moves;
    let mut played = Play::new(counsel, &start, &played)?;
    let mut verdict = grade(best.score, played.score());
    let words = || Words::default().one_move("move", position, first);
    if verdict == Grade::Best {
        let say = match position.legal_moves().len() {
            1 => Say::OnlyMove,
            // Without a gain to show, the built-in search cannot vouch for a move.
            _ if !counsel.is_engine && played.ours.payoff.is_none() => Say::NothingBetter,
            _ if is_the_choice => Say::Best,
            _ => Say::AsGood,
        };
        let mut judgement = Judgement::new(line, ply, verdict, [played.score(); 2]);
        praise(counsel, &played, words().say(say), &mut judgement)?;
        return Ok(judgement);
    }

    let best = Play::new(counsel, &start, &best)?;
    let reason = reason::compare(&mut played, &best);
    // The built-in search knows too little of position to call a small difference a fault.
    if reason.is_none() && verdict == Grade::Inaccuracy && !counsel.is_engine {
        verdict = Grade::Good;
    }
    let mut judgement = Judgement::new(line, ply, verdict, [best.score(), played.score()]);
    let mut critic = Critic { counsel, played: &played, best: &best, verdict };
    // In a decided game a move gives up few chances whatever it does, but what it gives away is still said.
    let is_plain = |reason| match reason {
        Reason::LosesMaterial => played.theirs.gain() >= WORTHWHILE + best.theirs.gain(),
        Reason::AllowsMate | Reason::MissesMate => true,
        _ => false,
    };
    match reason {
        _ if verdict > Grade::Good => critic.blame(reason, &mut judgement)?,
        Some(reason) if is_plain(reason) && critic.is_decided() => {
            critic.blame(Some(reason), &mut judgement)?
        }
        _ => critic.approve(&mut judgement)?,
    }
    Ok(judgement)
}

/// The best move as a search of the position after it sees it, which is how the move played was searched. It is
/// asked for only where the first search would condemn that move.
fn second_look(
    counsel: &mut Counsel,
    start: &Line,
    best: Variation,
    played: Score,
) -> Result<Variation, EngineError> {
    match best.moves.first() {
        Some(&first) if grade(best.score, played) > Grade::Good && !matches!(best.score, Score::Mates(_)) => {
            counsel.after(start.end(), first)
        }
        _ => Ok(best),
    }
}

/// Tells what a sound move does, after `opening`.
fn praise(
    counsel: &mut Counsel,
    played: &Play,
    opening: Message,
    judgement: &mut Judgement,
) -> Result<(), EngineError> {
    let payoff = played.ours.payoff.filter(|_| !only_takes_back(&played.ours));
    let shown = show(counsel, "line", &played.ours, payoff)?;
    let won = payoff.map(|payoff| payoff.won(&played.ours.line));
    judgement.say(&[opening].into_iter().chain(won).chain(shown.idea).collect::<Vec<_>>());
    judgement.line = Some(shown.record);
    Ok(())
}

/// A move that is not the best, beside the one that is.
struct Critic<'a, 'e> {
    counsel: &'a mut Counsel<'e>,
    played: &'a Play,
    best: &'a Play,
    verdict: Grade,
}

impl Critic<'_, '_> {
    fn words(&self) -> Words {
        let words = Words::default().moves("move", &self.played.ours.line, 1).moves(
            "better",
            &self.best.ours.line,
            1,
        );
        words.moves("reply", &self.played.theirs.line, 1).square("square", self.best.first.to())
    }

    fn standings(&self) -> [Standing; 2] {
        [self.best, self.played].map(|play| Standing::of(play.score()))
    }

    fn is_decided(&self) -> bool {
        matches!(self.standings(), [_, Standing::Won] | [Standing::Lost, _])
    }

    fn approve(&mut self, judgement: &mut Judgement) -> Result<(), EngineError> {
        let say = match self.standings() {
            _ if matches!(self.played.score(), Score::Mates(_)) => Say::MatesLater,
            [_, Standing::Won] => Say::StaysWon,
            [Standing::Lost, _] => Say::StaysLost,
            _ if self.counsel.is_engine => Say::Good,
            _ => Say::NotRefuted,
        };
        let opening = self.words().say(say);
        praise(self.counsel, self.played, opening, judgement)?;
        judgement.better = Some(show(self.counsel, "better", &self.best.ours, self.better_payoff())?.record);
        Ok(())
    }

    /// What the best move wins, if that is more than the move played does.
    fn better_payoff(&self) -> Option<Payoff> {
        let is_more = |payoff: &Payoff| payoff.gain == MATE || payoff.gain > self.played.ours.gain();
        self.best.ours.payoff.filter(is_more).filter(|_| !only_takes_back(&self.best.ours))
    }

    /// `counted` is the reason that mate and material give.
    fn blame(&mut self, counted: Option<Reason>, judgement: &mut Judgement) -> Result<(), EngineError> {
        let (played, best) = (self.played, self.best);
        let lost = played
            .theirs
            .payoff
            .filter(|_| matches!(counted, Some(Reason::AllowsMate | Reason::LosesMaterial)));
        let won = self.better_payoff().filter(|_| counted.is_some());
        let is_small = lost.or(won).is_none_or(|payoff| payoff.gain < WORTHWHILE);
        let (mut reason, mut refutation, mut better) = (counted, None, None);
        if self.verdict >= Grade::Mistake && (is_small || lost.is_none()) {
            refutation = uncounted(self.counsel, "refutation", &played.theirs, is_small)?;
            let is_draw = Standing::of(played.score()) == Standing::Level;
            reason = refutation
                .as_ref()
                .map(|_| if is_draw { Reason::AllowsDraw } else { Reason::AllowsTactic })
                .or(reason);
        }
        if self.verdict >= Grade::Mistake && reason.is_none() {
            better = uncounted(self.counsel, "better", &best.ours, true)?;
            reason = better.as_ref().map(|_| Reason::MissesTactic);
        }
        let reason = reason.unwrap_or(Reason::Positional);
        if refutation.is_none() && !played.theirs.line.position(0).is_game_over() {
            refutation = Some(show(self.counsel, "refutation", &played.theirs, lost)?);
        }
        let better = better.map_or_else(|| show(self.counsel, "better", &best.ours, won), Ok)?;

        let mut told = self.fault(reason, lost, won)?;
        let is_missed = matches!(reason, Reason::MissesMate | Reason::MissesGain | Reason::MissesTactic);
        told.extend(if is_missed {
            better.idea
        } else {
            refutation.iter().flat_map(|shown| shown.idea.clone()).collect()
        });
        told.extend(self.outcome(is_missed, is_small));
        if !is_missed {
            told.extend(self.advice(won));
        }
        judgement.say(&told);
        judgement.reason = Some(reason);
        (judgement.refutation, judgement.better) =
            (refutation.map(|shown| shown.record), Some(better.record));
        Ok(())
    }

    /// What is wrong with the move.
    fn fault(
        &mut self,
        reason: Reason,
        lost: Option<Payoff>,
        won: Option<Payoff>,
    ) -> Result<Vec<Message>, EngineError> {
        let (words, theirs) = (self.words(), &self.played.theirs);
        let end = theirs.line.position(0);
        let takes_first = theirs.line.get(0).is_some_and(|reply| reply.is_capture());
        let say = match (reason, lost) {
            (Reason::AllowsMate | Reason::LosesMaterial, Some(lost)) => {
                let cause = cause::of(self.counsel, self.played, lost)?;
                return Ok([lost.lost(words, &theirs.line)].into_iter().chain(cause).collect());
            }
            (Reason::AllowsDraw, _) if end.is_stalemate() => Say::Stalemates,
            (Reason::AllowsDraw, _) if end.is_insufficient_material() => Say::LeavesTooLittle,
            (Reason::AllowsDraw, _) => Say::AllowsADraw,
            (Reason::AllowsTactic, _) => Say::RunsInto,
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
            _ if rank(self.best.score()) - rank(self.played.score()) >= MORE_THAN_POSITION => Say::TooDeep,
            _ => Say::NoTactic,
        };
        let missed = won.filter(|_| matches!(say, Say::MissesMate | Say::MissesAGain));
        Ok([words.say(say)].into_iter().chain(missed.map(|won| won.won(&self.best.ours.line))).collect())
    }

    /// How the game stands after the move, where its fault does not make that plain.
    fn outcome(&self, is_missed: bool, is_small: bool) -> Option<Message> {
        let say = match self.standings() {
            _ if self.played.theirs.line.position(0).is_game_over() => return None,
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
            (_, [before, after]) if before == after => Say::Better,
            (_, [Standing::Won, _]) => Say::BetterWins,
            (_, [Standing::Better, _]) => Say::BetterLeads,
            (_, [Standing::Level, _]) => Say::BetterHolds,
            _ => Say::BetterResists,
        };
        vec![self.words().say(say)]
    }
}

/// Whether all that a course wins is what the move before it took, on the same square.
fn only_takes_back(course: &Course) -> bool {
    let taking =
        course.line.setup().map(|setup| setup.played).filter(|taking| taking.to() == course.line.step(0).to);
    taking.is_some_and(|taking| {
        taking.is_capture() && course.gain() < tactica_analysis::spoils(taking) + WORTHWHILE
    })
}

/// A course up to its payoff, tagged. With no payoff it is only its first move, and has no motif.
fn show(
    counsel: &mut Counsel,
    id: &str,
    course: &Course,
    payoff: Option<Payoff>,
) -> Result<Shown, EngineError> {
    let Some(payoff) = payoff else {
        let first = course.line.truncated(1);
        let story = tactica_story::Story::tell(&Analysis::new(&first), &[]);
        return Ok(Shown { record: Record::without_motifs(id, &first, &story), idea: Vec::new() });
    };
    let mut shown = Shown::of(id, &counsel.tag(&course.line.truncated(payoff.plies), course.score)?);
    // Taking a man that hangs needs no more words.
    if payoff.plies == 1
        && !course.line.position(1).is_checkmate()
        && shown.record.headline.iter().all(|key| &**key == "hangingPiece")
    {
        shown.idea.clear();
    }
    Ok(shown)
}

/// A course whose point cannot be counted: it saves the game or, if `may_win`, it wins an ending.
fn uncounted(
    counsel: &mut Counsel,
    id: &str,
    course: &Course,
    may_win: bool,
) -> Result<Option<Shown>, EngineError> {
    let start = Analysis::new(&course.line);
    let (motifs, plies): (&[&str], _) = match Standing::of(course.score) {
        _ if course.line.is_empty() => return Ok(None),
        Standing::Level if rank(course.score).abs() <= DRAWN && start.is_forcing(0) => {
            (&DRAWING, PLIES_OF_A_DRAW)
        }
        Standing::Won if may_win => (&WINNING_AN_ENDING, PLIES_OF_AN_ENDING),
        _ => return Ok(None),
    };
    let line = course.line.truncated(plies.min(course.line.len()));
    let verdict = counsel.tag(&line, course.score)?;
    let is_the_point = verdict
        .headline()
        .first()
        .is_some_and(|point| motifs.contains(&point.motif()) && point.part() >= Part::Leading);
    Ok(is_the_point.then(|| Shown::of(id, &verdict)))
}

/// The centipawns within which engines score a forced draw.
const DRAWN: i64 = 10;

impl Shown {
    fn of(id: &str, verdict: &Verdict) -> Shown {
        let story = verdict.story().filter(|_| !verdict.headline().is_empty());
        let idea = story.iter().flat_map(|story| story.idea()).cloned().collect();
        Shown { record: Record::new(id, verdict, Detail::Words), idea }
    }
}
