//! Moments that an engine finds: a glance at every position, then a search of those where the score swings.

use tactica::{Score, Tagger};
use tactica_engine::{Analyst, Engine, EngineError};

use crate::combination::is_plain_recapture;
use crate::swing::{Swing, better, could_be_opportunity, does_as_well, is_opportunity};
use crate::{Basis, Game, Moment};

/// A glance takes this part of the nodes of a search. A game has about ten positions for each one searched.
const GLANCE: u64 = 10;

/// A position beside a tactic takes this part: only its score is needed, and no line.
const SECOND_LOOK: u64 = 3;

/// A glance sees only some of a deep tactic, so a smaller swing than a moment needs earns a search.
const SUSPICIOUS: f64 = 0.25;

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

/// The moments of a game, the last first.
///
/// Going backwards, the engine remembers what came of each position, and so sees a combination from its
/// first move.
pub(crate) fn moments(
    game: &Game,
    tagger: &Tagger,
    engine: &mut dyn Engine,
    nodes: u64,
) -> Result<Vec<Moment>, EngineError> {
    engine.reset()?;
    let mut study = Study { game, tagger, engine, nodes, estimates: Vec::new() };
    let plies = game.line().len();
    study.estimates = (0..=plies).rev().map(|ply| study.glance(ply)).collect::<Result<_, _>>()?;
    study.estimates.reverse();
    (1..plies).rev().filter_map(|ply| study.moment(ply).transpose()).collect()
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

    fn moment(&mut self, ply: usize) -> Result<Option<Moment>, EngineError> {
        let game = self.game;
        // The player may have seen more than the glance did.
        let hoped = better(self.estimates[ply].score, -self.estimates[ply + 1].score);
        if !could_be_opportunity(-self.estimates[ply - 1].score, hoped, SUSPICIOUS) {
            return Ok(None);
        }
        let (best, second) = self.analyst(1).best_two(game.line().position(ply))?;
        self.estimates[ply] = Estimate { score: best.score, is_glance: false };
        let before = -self.second_look(ply - 1)?;
        if !is_opportunity(before, best.score) {
            return Ok(None);
        }

        // Of two moves that do as well, the one that the player chose is the one to explain.
        let move_played = game.line().step(ply).played;
        let chosen = second.filter(|second| {
            second.moves.first() == Some(&move_played)
                && does_as_well(second.score, best.score)
                && is_opportunity(before, second.score)
        });
        let tactic = chosen.unwrap_or(best);
        let (best, is_played) = (tactic.score, tactic.moves.first() == Some(&move_played));
        let (line, hints) = self.analyst(1).follow(game.branch(ply, []), tactic)?;
        let verdict = self.tagger.tag_with(&line, &hints);
        if verdict.headline().is_empty() || is_plain_recapture(&verdict) {
            return Ok(None);
        }
        let played = if is_played { best } else { -self.second_look(ply + 1)? };
        Ok(Moment::new(game, ply, verdict, Basis::Engine, Some(Swing { before, best, played })))
    }
}
