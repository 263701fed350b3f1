//! What a side would do if it could move twice.

use shakmaty::{Chess, Position};
use tactica_analysis::{Analysis, Forecast, MATE, Score};
use tactica_replay::Line;

use crate::mate::{NODES_FOR_CHECKS, mate_by_checks};
use crate::outcome::{Effort, Outcome, balance, weigh};
use crate::position::passed;
use crate::variation::{Claim, ask_the_engine, is_sound};

/// The most moves of a mate that a player would call a threat.
const LONGEST_MATE: u32 = 4;

/// A mate or a gain that follows by force if the other side passes.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Threat {
    /// The moves, from the position after the pass, up to the one that makes the point.
    pub line: Line,
    /// What they win, in pawns, or [`MATE`].
    pub gain: i32,
}

impl Threat {
    /// A short mate by a run of checks, for the side that is to move in `position`. It is exact, so no engine is asked.
    pub(crate) fn of_mate(line: &Analysis, position: Chess) -> Option<Threat> {
        let search = || {
            let moves = mate_by_checks(&position, LONGEST_MATE)?;
            Some(Forecast::new(Score::Mates(moves.len().div_ceil(2) as u32), moves))
        };
        let moves = line.notebook().recall(&position, NODES_FOR_CHECKS, search)?.moves;
        let mut mate = Line::new(position);
        moves.into_iter().try_for_each(|next| mate.push(next)).ok()?;
        Some(Threat { line: mate, gain: MATE })
    }

    /// The same, if the opponent passed after our move at `ply`.
    pub(crate) fn of_mate_after(line: &Analysis, ply: usize) -> Option<Threat> {
        Threat::of_mate(line, passed(line.position(ply + 1))?)
    }

    /// Whether an engine, if `line` has its forecasts, finds no fault with the moves that carry the threat out.
    #[doc(hidden)]
    pub fn is_sound(&self, line: &Analysis) -> bool {
        self.gain == MATE || (0..self.line.len()).step_by(2).all(|ply| is_sound(line, &self.line, ply))
    }

    /// What the side that is not to move in `position` threatens.
    pub(crate) fn after_a_pass(line: &Analysis, position: &Chess) -> Option<Threat> {
        let mut threat = Line::new(passed(position)?);
        let (start, side) = (threat.end(), threat.solver());
        let own = weigh(line, start, Effort::Glance)?.seen_by(side, line.us());
        let claim = Claim { balance: balance(start, side), gain: 1 };
        let mut moves = claim.shown_by(&own, &threat)?.to_vec();
        let mut gain = own.gain;
        if let Some(engines) = ask_the_engine(line, start).map(|outcome| outcome.seen_by(side, line.us()))
            && !is_borne_out(&own, &engines, claim)
        {
            (moves, gain) = (claim.shown_by(&engines, &threat)?.to_vec(), engines.gain);
        }
        moves.iter().try_for_each(|&next| threat.push(next)).ok()?;
        let won = balance(threat.end(), side) - claim.balance;
        (gain < MATE || threat.end().is_checkmate())
            .then(|| Threat { gain: if gain == MATE { MATE } else { gain.min(won) }, line: threat })
    }
}

fn is_borne_out(own: &Outcome, engines: &Outcome, claim: Claim) -> bool {
    engines.gain == MATE
        || (own.gain < MATE
            && crate::outcome::bears_out(engines.score, claim.balance, claim.balance + own.gain))
}
