//! Puts unplayed moves to an engine.

use std::path::Path;

use anyhow::Result;
use shakmaty::{Chess, Color, Move, Position};
use tactica::{Comparison, Finding, Line};
use tactica_engine::{Analyst, Engine, UciConfig, UciEngine};

/// A quick search finds the doubtful moves, and only a slow one may refute them.
const NODES: [u64; 2] = [40_000, 400_000];

/// An engine that checks claims.
pub struct Referee(UciEngine);

impl Referee {
    pub fn new(path: &Path) -> Referee {
        Referee(UciEngine::new(UciConfig::new(path)))
    }

    /// Why the engine rejects a finding's proof, if it does.
    pub fn refutation(&mut self, line: &Line, finding: &Finding) -> Result<Option<String>> {
        let Some(proof) = finding.proof() else { return Ok(None) };
        let mut variation = line.truncated(proof.ply);
        proof.moves.iter().try_for_each(|&unplayed| variation.push(unplayed))?;
        // A proof that starts with a move of ours shows why that move is wrong.
        if proof.ply % 2 == 0 {
            return Ok(None);
        }
        let (before, taken) = (variation.position(proof.ply), variation.position(proof.ply + 1));
        let is_level = |now: f64| now < Comparison::MARGIN / 3.0;
        if finding.is_declined()
            && finding.gain() > 0
            && self.surely([before, taken], line.solver(), |_, now| is_level(now))?
        {
            return Ok(Some(format!("{} does not lose", variation.san(proof.ply))));
        }
        for ply in (proof.ply + 1..variation.len()).step_by(2) {
            if self.throws_away(variation.position(ply), variation.step(ply).played)? {
                return Ok(Some(format!("{} throws the win away", variation.san(ply))));
            }
        }
        Ok(None)
    }

    /// Whether a move is clearly worse than the best, and leaves no win.
    pub fn throws_away(&mut self, position: &Chess, played: Move) -> Result<bool> {
        let after = position.clone().play(played)?;
        self.surely([position, &after], position.turn(), |best, left| {
            left < Comparison::MARGIN && best - left > Comparison::MARGIN
        })
    }

    /// Whether both searches find that a side's winning chances in two positions pass a `test`.
    fn surely(
        &mut self,
        [first, second]: [&Chess; 2],
        side: Color,
        test: impl Fn(f64, f64) -> bool,
    ) -> Result<bool> {
        for nodes in NODES {
            if !test(self.chances(first, side, nodes)?, self.chances(second, side, nodes)?) {
                return Ok(false);
            }
        }
        Ok(true)
    }

    fn chances(&mut self, position: &Chess, side: Color, nodes: u64) -> Result<f64> {
        self.0.reset()?;
        let score = Analyst::new(&mut self.0).nodes(nodes).best(position)?.score;
        Ok(if position.turn() == side { score } else { -score }.chances())
    }
}
