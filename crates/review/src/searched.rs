//! Moments that an engine finds: a glance at every position, then a study of each move, one step at a time.

use tactica::Tagger;
use tactica_engine::{Engine, EngineError};

use crate::study::{Estimate, Study};
use crate::{Game, Moment};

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
