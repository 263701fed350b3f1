//! Variations that are fit to show: each move of ours has had a search of its own, and an engine, where
//! there is one, has agreed.

use shakmaty::{Chess, Move, Position};
use tactica_analysis::{Analysis, Comparison, MATE, Score};
use tactica_replay::Line;

use crate::outcome::{Effort, Outcome, balance, bears_out, running_gains, weigh};
use crate::tree::PAWN;

/// The exchange, a rook for a minor piece, is the least that a tactic is played for.
pub(crate) const WORTHWHILE: i32 = 2;

/// A variation that needs more plies than this to make its point proves nothing to a reader.
const MOST_PLIES: usize = 9;

/// What a variation has to show.
#[derive(Clone, Copy)]
pub(crate) struct Claim {
    /// The balance of material when the combination began.
    pub(crate) balance: i32,
    /// The least that we must come out with, from there.
    pub(crate) gain: i32,
}

/// Having made up a rook, a side that was far behind has done enough, whatever its score.
const RESCUE: i32 = 5 * PAWN;

/// `start`, continued by best play until the claim is plain. `None` if it is not proven.
///
/// The variation must leave us a score of `least`. One that wins material and still leaves us worse is seldom what
/// best play was for, and a deeper search mostly finds something else.
pub(crate) fn prove(line: &Analysis, start: &Line, claim: Claim, least: i32) -> Option<Line> {
    let own = play_on(line, start, claim, least.min(claim.balance * PAWN + RESCUE));
    let Some(verdict) = ask_the_engine(line, start.end()) else { return own };
    let is_upheld = |own: &Line| {
        let won = balance(own.end(), line.us());
        let is_borne_out = match verdict.score {
            Score::Centipawns(_) if own.ends_in_mate() => false,
            score => bears_out(score, claim.balance, won),
        };
        is_borne_out && (start.len()..own.len()).all(|ply| ply % 2 == 1 || is_sound(line, own, ply))
    };
    own.filter(is_upheld).or_else(|| {
        let moves = claim.shown_by(&verdict, start)?;
        extended(start.clone(), moves, start.len())
    })
}

/// Each search on the way must give us a score of `least`.
fn play_on(line: &Analysis, start: &Line, claim: Claim, least: i32) -> Option<Line> {
    let mut played = start.clone();
    loop {
        let outcome = weigh(line, played.end(), Effort::Proof)?;
        let moves = claim.shown_by(&outcome, &played)?;
        if matches!(outcome.score, Score::Centipawns(score) if score < least) {
            return None;
        }
        // A mate is exact. Otherwise only the first move was chosen with the whole budget.
        let to_our_next = 2 - played.len() % 2;
        if outcome.gain == MATE || moves.len() <= to_our_next {
            return extended(played, moves, start.len());
        }
        played = extended(played, &moves[..to_our_next], start.len())?;
    }
}

fn extended(mut line: Line, moves: &[Move], start: usize) -> Option<Line> {
    moves.iter().try_for_each(|&next| line.push(next)).ok()?;
    (line.len() <= start + MOST_PLIES).then_some(line)
}

impl Claim {
    /// The moves of an outcome, after `played`, up to the one of ours from which on the gain is in hand.
    pub(crate) fn shown_by<'a>(self, outcome: &'a Outcome, played: &Line) -> Option<&'a [Move]> {
        if outcome.gain == MATE {
            return Some(&outcome.moves);
        }
        let (is_our_move, now) = (played.len().is_multiple_of(2), balance(played.end(), played.solver()));
        let end = now + outcome.gain;
        if end < self.balance + self.gain || !bears_out(outcome.score, self.balance, end) {
            return None;
        }
        // Whatever is picked up after a worthwhile gain is not the point.
        let goal = end.min(self.balance + self.gain.max(WORTHWHILE)) - now;
        let gains: Vec<_> = running_gains(&outcome.moves, is_our_move).collect();
        let ours = (usize::from(!is_our_move)..gains.len()).step_by(2);
        let last = ours.rev().take_while(|&ply| gains[ply] >= goal).last()?;
        Some(&outcome.moves[..=last])
    }
}

/// The engine's view of a position, if it has given one. If not, the position is noted as a question for it.
pub(crate) fn ask_the_engine(line: &Analysis, position: &Chess) -> Option<Outcome> {
    let known = line.scores().forecasts.iter().find(|(known, _)| known == position);
    if known.is_none() && !position.is_game_over() {
        line.notebook().ask(position);
    }
    Some(Outcome::read_long(position, line.us(), known?.1.clone()))
}

/// Whether the engine has nothing against the move at `ply` of a variation, which is its solver's.
pub(crate) fn is_sound(line: &Analysis, variation: &Line, ply: usize) -> bool {
    let ask =
        |ply| Some(ask_the_engine(line, variation.position(ply))?.seen_by(variation.solver(), line.us()));
    let [before, after] = [ply, ply + 1].map(ask);
    before.zip(after).is_none_or(|(before, after)| {
        let (best, left) = (before.score.chances(), after.score.chances());
        left >= Comparison::MARGIN || best - left <= Comparison::MARGIN
    })
}
