//! What a side would do if it could move twice.

use shakmaty::Chess;
use tactica_board::position::{balance, passed};
use tactica_replay::Line;

use crate::{Budget, Claim, Gain, Judge};

/// A mate or a gain that follows by force if the other side passes.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Threat {
    /// The moves, from the position after the pass, up to the one that makes the point.
    pub line: Line,
    /// What they win.
    pub gain: Gain,
}

impl Threat {
    /// Whether the engine, if the judge has its forecasts, finds no fault with the moves that carry the threat out.
    pub fn is_sound(&self, judge: &Judge) -> bool {
        self.gain.is_mate() || (0..self.line.len()).step_by(2).all(|ply| judge.is_sound(&self.line, ply))
    }
}

impl Judge {
    /// What the side that is not to move in `position` threatens. `None` if the other is in check.
    pub fn threat(&self, position: &Chess) -> Option<Threat> {
        self.threat_to_win(position, 1)
    }

    /// That [threat](Judge::threat), if it wins so many `pawns` or more, or for [`MATE`](tactica_board::MATE) mates.
    pub fn threat_to_win(&self, position: &Chess, pawns: i32) -> Option<Threat> {
        let threat = Line::new(self.after_a_pass(position)?);
        let (start, side) = (threat.end(), threat.solver());
        let claim = Claim { balance: balance(start, side), gain: 1 };
        if !self.wins_at_least(start, side, pawns)? {
            return None;
        }
        let mut outcome = self.search(start, side, Budget::Glance)?;
        claim.shown_by(&outcome, &threat)?;
        if let Some(engines) = self.forecast(start, side) {
            let agrees = engines.gain.is_mate()
                || !outcome.gain.is_mate()
                    && claim.is_borne_out(engines.score, claim.balance + outcome.gain.pawns());
            if !agrees {
                outcome = engines;
            }
        }
        let moves = claim.shown_by(&outcome, &threat)?;
        let line = threat.continued(moves.iter().copied());
        if outcome.gain.is_mate() {
            return if line.ends_in_mate() { Some(Threat { line, gain: Gain::MATE }) } else { None };
        }
        let gain = Gain::running(moves, true).last()?.min(outcome.gain);
        if gain.pawns() >= pawns { Some(Threat { gain, line }) } else { None }
    }

    /// The mate, by four checks at most, that the side which is not to move in `position` threatens.
    pub fn mate_threat(&self, position: &Chess) -> Option<Threat> {
        Some(Threat { line: self.mate_by_checks(&self.after_a_pass(position)?)?, gain: Gain::MATE })
    }

    /// The position with the other side to move, unless the side to move is in check or nothing is searched.
    pub fn after_a_pass(&self, position: &Chess) -> Option<Chess> {
        if self.searches() { passed(position) } else { None }
    }
}
