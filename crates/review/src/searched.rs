//! Moments that an engine finds: a glance at every position, then a search of those where the score swings.

use shakmaty::Move;
use tactica::{Score, Tagger};
use tactica_engine::{Analyst, Engine, EngineError, Variation};

use crate::combination::par;
use crate::course::slip;
use crate::naming::{cut_at_the_payoff, name};
use crate::swing::{Swing, better, changes_game, does_as_well, is_short_mate};
use crate::{Basis, Game, Moment};

/// A glance takes this part of the nodes of a search. A game has about ten positions for each one searched.
const GLANCE: u64 = 10;

/// A position beside a tactic takes this part: only its score is needed, and no line.
const SECOND_LOOK: u64 = 3;

/// A glance sees only some of a deep tactic, so a smaller swing than a moment needs earns a search.
pub(crate) const SUSPICIOUS: f64 = 0.25;

/// One game under an engine.
struct Study<'a> {
    game: &'a Game,
    tagger: &'a Tagger,
    engine: &'a mut dyn Engine,
    nodes: u64,
    /// For each position, the score for the side to move.
    estimates: Vec<Estimate>,
}

#[derive(Clone, Copy)]
struct Estimate {
    score: Score,
    is_glance: bool,
}

/// How far an engine has got with one game. See [`Reviewer::step`](crate::Reviewer::step).
#[doc(hidden)]
#[derive(Default)]
pub struct Progress {
    steps: usize,
    /// From the end of the game back, until there is one for each position.
    estimates: Vec<Estimate>,
    moments: Vec<Moment>,
}

impl Progress {
    /// The part of the steps that is done: a reset, a glance at each position, and a look at each move but the first.
    pub fn part(&self, game: &Game) -> f64 {
        self.steps as f64 / (2 * game.line().len() + 2) as f64
    }
}

/// Takes one step, and after the last gives the moments of a game, the last first. A failure leaves `progress` as
/// it was.
///
/// Going backwards, the engine remembers what came of each position, and so sees a combination from its
/// first move.
pub(crate) fn step(
    game: &Game,
    tagger: &Tagger,
    engine: &mut dyn Engine,
    nodes: u64,
    progress: &mut Progress,
) -> Result<Option<Vec<Moment>>, EngineError> {
    let mut study = Study { game, tagger, engine, nodes, estimates: Vec::new() };
    let positions = game.line().len() + 1;
    match progress.steps {
        0 => study.engine.reset()?,
        step if step <= positions => {
            progress.estimates.push(study.glance(positions - step)?);
            if step == positions {
                progress.estimates.reverse();
            }
        }
        step => {
            let ply = (2 * positions - 1).saturating_sub(step);
            if ply == 0 {
                return Ok(Some(std::mem::take(&mut progress.moments)));
            }
            study.estimates.clone_from(&progress.estimates);
            progress.moments.extend(study.moment(ply)?);
            progress.estimates = study.estimates;
        }
    }
    progress.steps += 1;
    Ok(None)
}

impl Study<'_> {
    fn analyst(&mut self, part: u64) -> Analyst<'_> {
        Analyst::new(self.engine).nodes(self.nodes.div_ceil(part))
    }

    fn glance(&mut self, ply: usize) -> Result<Estimate, EngineError> {
        let position = self.game.line().position(ply);
        match self.game.score(ply) {
            Some(score) => Ok(Estimate { score, is_glance: false }),
            None => Ok(Estimate { score: self.analyst(GLANCE).best(position)?.score, is_glance: true }),
        }
    }

    fn second_look(&mut self, ply: usize) -> Result<Score, EngineError> {
        if self.estimates[ply].is_glance {
            let position = self.game.line().position(ply);
            let score = self.analyst(SECOND_LOOK).best(position)?.score;
            self.estimates[ply] = Estimate { score, is_glance: false };
        }
        Ok(self.estimates[ply].score)
    }

    /// The best move in place of the one at `ply`.
    fn safe_move(&mut self, ply: usize) -> Result<Option<Move>, EngineError> {
        let position = self.game.line().position(ply);
        Ok(self.analyst(SECOND_LOOK).best(position)?.moves.first().copied())
    }

    fn is_suspicious(&self, ply: usize) -> bool {
        // The player may have seen more than the glance did.
        let hoped = better(self.estimates[ply].score, -self.estimates[ply + 1].score);
        changes_game(-self.estimates[ply - 1].score, hoped, SUSPICIOUS) || is_short_mate(hoped)
    }

    /// The tactic at `ply` and the scores around it, if a full search confirms that it matters.
    fn tactic(&mut self, ply: usize) -> Result<Option<(Variation, Swing)>, EngineError> {
        let line = self.game.line();
        let (best, second) = self.analyst(1).best_two(line.position(ply))?;
        self.estimates[ply] = Estimate { score: best.score, is_glance: false };
        let before = -self.second_look(ply - 1)?;
        let if_found = |score| Swing { before, best: score, played: score };
        if !if_found(best.score).matters() {
            return Ok(None);
        }
        // Of two moves that do as well, the one that the player chose is the one to explain.
        let is_played = |variation: &Variation| variation.moves.first() == Some(&line.step(ply).played);
        let chosen = second.filter(|second| {
            is_played(second)
                && does_as_well(second.score, best.score)
                && (best.score != Score::Mates(1) || second.score == best.score)
                && if_found(second.score).matters()
        });
        let tactic = chosen.unwrap_or(best);
        let played = if is_played(&tactic) { tactic.score } else { -self.second_look(ply + 1)? };
        let swing = Swing { before, best: tactic.score, played };
        Ok(swing.matters().then_some((tactic, swing)))
    }

    fn moment(&mut self, ply: usize) -> Result<Option<Moment>, EngineError> {
        if !self.is_suspicious(ply) {
            return Ok(None);
        }
        let Some((tactic, swing)) = self.tactic(ply)? else { return Ok(None) };
        let start = self.game.branch(ply, []);
        let (line, mut hints) = self.analyst(1).follow(start, tactic)?;
        cut_at_the_payoff(&line, &mut hints, par(self.game.line(), ply));
        Analyst::new(self.engine).nodes(self.nodes).confirm(self.tagger, &line, &mut hints)?;
        // What the engine learnt from a story's questions must not change the moments that follow.
        self.engine.reset()?;
        let game = self.game;
        let Some(verdict) = name(self.tagger, &line, &hints) else { return Ok(None) };
        let slip = slip(game.line(), ply, verdict.line(), swing.best, |at| self.second_look(at).map(Some))?;
        let safe = self.safe_move(ply - 1)?;
        let moment = Moment::new(game, ply, verdict, Basis::Engine, Some(swing));
        Ok(moment.map(|moment| moment.spoilt_by(game, slip).avoided_by(safe)))
    }
}
