//! Makes an exercise of a player's own error, if a deeper search bears it out.

use shakmaty::san::SanPlus;
use shakmaty::{Move, Position};
use tactica::{Line, Score, Variation};
use tactica_coach::{Coach, Grade, grade, is_error};
use tactica_engine::{Analyst, BuiltinEngine, Engine, EngineError};
use tactica_record::{Exercise, ExerciseKind, Prose, Record, Replayed, StoredMoment, StoredSetup, Uci};
use tactica_story::game::{Lesson, Remark, Words, is_bad};

/// The searches that decide an exercise get so many times the most nodes of the review's.
const DEEPER: u64 = 5;

/// So many of the best moves are looked at for second solutions. If all are as good, there is nothing to find.
const SOLUTIONS: usize = 4;

/// Every legal move gets this part of the review's nodes, which shows those that plainly lose.
const GLANCE: u64 = 10;

/// A move that loses these winning chances at a glance, twice those of a mistake, is searched no further.
const PLAINLY_BAD: f64 = 0.4;

/// Where more moves than this may be safe, finding one teaches nothing.
const MOST_SAFE_MOVES: usize = 10;

/// Sets exercises from a player's errors.
///
/// ```
/// use tactica::Line;
/// use tactica_engine::BuiltinEngine;
/// use tactica_review::{ExerciseMaker, Game, Reviewer};
///
/// let game = Game::new(Line::parse("q3k3/5ppp/8/3N4/8/8/PP3PPP/6K1 w - - 0 1", "a3")?);
/// let missed = Reviewer::new().review(&game)[0].record();
/// let set = ExerciseMaker::new().exercise(&missed, &mut BuiltinEngine::new())?.unwrap();
/// assert_eq!(set.exercise.as_ref().unwrap().answer, "You played a3, and missed Nc7+.");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone, Default)]
pub struct ExerciseMaker {
    coach: Coach,
}

/// One error under the deeper search.
struct Check<'a> {
    engine: &'a mut dyn Engine,
    /// The most nodes of the review.
    nodes: u64,
    record: &'a Replayed,
    moment: &'a StoredMoment,
}

impl ExerciseMaker {
    /// A maker for reviews that had the default nodes.
    pub fn new() -> ExerciseMaker {
        ExerciseMaker::default()
    }

    /// Sets the nodes that the review had. The searches that decide get five times as many.
    #[must_use]
    pub fn nodes(self, nodes: u64) -> ExerciseMaker {
        ExerciseMaker { coach: self.coach.nodes(nodes) }
    }

    /// The exercise on a moment that its player missed, or that says who allowed it. It is the moment's record with the key
    /// `exercise` in place of the moment's own. `None` for any other record, and if the error does not hold.
    pub fn exercise(
        &self,
        record: &Replayed,
        engine: &mut dyn Engine,
    ) -> Result<Option<Replayed>, EngineError> {
        let Some(moment) = record.moment.as_ref().filter(|it| it.is_lapse(None) && !record.line().is_empty())
        else {
            return Ok(None);
        };
        engine.reset()?;
        let mut check = Check { nodes: self.coach.nodes_for(engine), engine, record, moment };
        if moment.is_allowed_by(None) { check.allowed() } else { check.missed() }
    }
}

impl Check<'_> {
    fn missed(&mut self) -> Result<Option<Replayed>, EngineError> {
        let (line, moment) = (self.record.line(), self.moment);
        let (start, first) = (line.truncated(0), line.step(0).played);
        let best = self.after(&start, first, self.deeper())?.score;
        let (played, left) = match (&moment.spoilt, self.record.branch(0, &[moment.played]).pop()) {
            (Some(spoilt), _) => ((spoilt.played, spoilt.played_san), spoilt.score.into()),
            (None, Some(played)) => {
                ((moment.played, moment.played_san), self.after(&start, played, self.deeper())?.score)
            }
            (None, None) => return Ok(None),
        };
        if !is_error(best, left) {
            return Ok(None);
        }
        let words = Words::default().san("move", played.1);
        let answer = match moment.spoilt.as_ref().map(|spoilt| spoilt.better_san) {
            Some(Some(better)) => words.san("better", better).say(Remark::SpoiltInstead),
            Some(None) => words.say(Remark::Spoilt),
            None => words.san("better", line.san(0)).say(Lesson::YouMissed),
        };
        let exercise = self.question(ExerciseKind::Find, played, Prose::from_iter([answer]));
        self.tactic(exercise, best)
    }

    fn allowed(&mut self) -> Result<Option<Replayed>, EngineError> {
        let line = self.record.line();
        let Some((setup, stored)) = line.setup().zip(self.record.setup.as_ref()) else { return Ok(None) };
        let previous = self.moment.previous.as_ref().and_then(StoredSetup::replay);
        let previous = previous.filter(|previous| previous.end().board() == setup.position.board());
        let before = previous.filter(|it| it.end().turn() == setup.position.turn());
        let before = before.unwrap_or_else(|| Line::new(setup.position.clone()));
        let punished = self.after(&line.truncated(0), line.step(0).played, self.deeper())?.score;
        let deeper = self.deeper();
        let safe = Analyst::new(self.engine).nodes(deeper).best_after(&before)?;
        if !is_error(safe.score, -punished) || safe.moves.first() == Some(&setup.played) {
            return Ok(None);
        }
        let san = |played| SanPlus::from_move(setup.position.clone(), played);
        let words = Words::default().san("move", san(setup.played)).san("reply", line.san(0));
        let instead = if is_bad(safe.score) { Remark::BestDefence } else { Remark::Safe };
        let mut answer = Prose::from_iter([
            words.say(Lesson::YouAllowed),
            words.clone().san("move", san(safe.moves[0])).say(instead),
        ]);
        let played = (stored.played, san(setup.played));

        // Without the move before, a solver could not know that a pawn may be taken en passant.
        let is_plain = before.setup().is_some() || before.end().legal_ep_square().is_none();
        let accepted = if is_bad(safe.score) || !is_plain {
            None
        } else {
            self.safe_moves(&before, &safe, setup.played)?
        };
        let Some(accepted) = accepted else {
            let exercise = self.question(ExerciseKind::Refute, played, answer);
            return self.tactic(exercise, punished);
        };
        let others: Vec<_> = accepted[1..].iter().map(|&other| san(other).to_string()).collect();
        if !others.is_empty() {
            answer.say(&words.text("moves", others.join(", ")).say(Lesson::AlsoSafe));
        }
        let mut exercise = self.question(ExerciseKind::Avoid, played, answer);
        exercise.accepted = written(&before, &accepted);
        exercise.refutation = [stored.played].into_iter().chain(self.record.moves.iter().copied()).collect();
        let mut record = Record::without_motifs(&self.record.id, &before.continued([accepted[0]]), None);
        (record.source, record.exercise) = (self.record.source.clone(), Some(Box::new(exercise)));
        Ok(record.replay().ok())
    }

    /// The tactic's own line as the solution, if its first move, which scores `score`, is among the best and they are few.
    fn tactic(&mut self, mut exercise: Exercise, score: Score) -> Result<Option<Replayed>, EngineError> {
        let (start, first) = (self.record.line().truncated(0), self.record.line().step(0).played);
        let mut others = Analyst::new(self.engine).nodes(self.nodes).lines(&start, SOLUTIONS)?;
        others.retain(|other| {
            other.moves.first().is_some_and(|&other| other != first && start.end().is_legal(other))
        });
        if others.iter().any(|other| is_error(other.score, score)) {
            return Ok(None);
        }
        // Where the exercise is to mate, a slower win is no solution.
        let is_as_good = |other: &&Variation| match score {
            Score::Mates(_) => other.score.rank() >= score.rank(),
            _ => grade(score, other.score) <= Grade::Good,
        };
        let accepted: Vec<_> =
            [first].into_iter().chain(others.iter().filter(is_as_good).map(|it| it.moves[0])).collect();
        if accepted.len() >= SOLUTIONS {
            return Ok(None);
        }
        exercise.accepted = written(&start, &accepted);
        let exercise = Some(Box::new(exercise));
        Ok(Some(self.record.clone().with(|record| (record.moment, record.exercise) = (None, exercise))))
    }

    /// The `best` move and every other that is no error, if they are few enough to look for.
    fn safe_moves(
        &mut self,
        start: &Line,
        best: &Variation,
        played: Move,
    ) -> Result<Option<Vec<Move>>, EngineError> {
        let legal = start.end().legal_moves();
        let mut candidates = Vec::new();
        for &other in legal.iter().filter(|&&other| other != best.moves[0] && other != played) {
            let glanced = self.after(start, other, self.nodes.div_ceil(GLANCE))?.score;
            if best.score.chances() - glanced.chances() < PLAINLY_BAD {
                candidates.push(other);
            }
            if candidates.len() >= MOST_SAFE_MOVES.min(legal.len() / 2) {
                return Ok(None);
            }
        }
        let mut safe = vec![best.moves[0]];
        for other in candidates {
            if !is_error(best.score, self.after(start, other, self.nodes)?.score) {
                safe.push(other);
            }
        }
        Ok(Some(safe))
    }

    fn question(&self, kind: ExerciseKind, played: (Uci, SanPlus), answer: Prose) -> Exercise {
        let prompt = Words::default().san("move", played.1).say(match kind {
            ExerciseKind::Refute => Lesson::Refute,
            ExerciseKind::Avoid => Lesson::Avoid,
            _ => Lesson::Find,
        });
        let motif = self.record.headline[0].clone();
        let mut exercise = Exercise::new(kind, motif, played, Prose::from_iter([prompt]), answer);
        exercise.habit = self.moment.habit;
        exercise
    }

    fn deeper(&self) -> u64 {
        self.nodes.saturating_mul(DEEPER).min(BuiltinEngine::MOST_NODES).max(self.nodes)
    }

    /// A move at the end of `start`, with best play after it.
    fn after(&mut self, start: &Line, first: Move, nodes: u64) -> Result<Variation, EngineError> {
        Ok(Analyst::new(self.engine)
            .nodes(nodes)
            .best_after(&start.clone().continued([first]))?
            .preceded_by(first))
    }
}

fn written(start: &Line, moves: &[Move]) -> Vec<Uci> {
    moves.iter().map(|first| Uci(first.to_uci(start.end().castles().mode()))).collect()
}
