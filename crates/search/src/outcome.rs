//! What a side comes out with from a position.

use shakmaty::{Chess, Color, Move, Position};
use tactica_analysis::{Analysis, Forecast, MATE, Scene, Score, spoils};

use crate::tree::{Limits, PAWN, search_within};

/// How hard the judge looks.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Effort {
    /// A move by each side and then every forcing one: enough to see whether material that was taken is kept.
    Glance,
    /// For one stretch of an ending, where there are few moves to choose from and the next search goes on.
    Outlook,
    /// For moves that will be shown to a player.
    Proof,
}

impl Effort {
    pub(crate) fn limits(self) -> Limits {
        match self {
            Effort::Glance => Limits { nodes: 4_000, enough: 1_000, least_depth: 1, most_depth: 2 },
            Effort::Outlook => Limits { nodes: 3_000, enough: 600, least_depth: 2, most_depth: 8 },
            Effort::Proof => Limits { nodes: 24_000, enough: 3_500, least_depth: 2, most_depth: 8 },
        }
    }
}

/// What one side comes out with, if both play their best.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Outcome {
    /// The material that it wins or loses by the time the position is quiet, in pawns, a new queen included.
    /// [`MATE`] if it mates, and `-MATE` if it is mated.
    pub gain: i32,
    /// Its score.
    pub score: Score,
    /// The moves up to there.
    pub moves: Vec<Move>,
}

/// What `side` comes out with from `position`, whoever is to move. `None` if the search runs out of nodes
/// first: then nothing is proven.
///
/// ```
/// use shakmaty::Color;
///
/// // The Elephant Trap. Black gives the queen up, wins it back with Bb4+, and has a knight for a pawn.
/// let position = tactica_replay::parse_position("r1bqkb1r/pppn1ppp/8/3n2B1/3P4/8/PP2PPPP/R2QKBNR w KQkq -")?;
/// assert!(tactica_search::judge(&position, Color::White).unwrap().gain <= 0);
/// # Ok::<(), tactica_replay::ReplayError>(())
/// ```
pub fn judge(position: &Chess, side: Color) -> Option<Outcome> {
    Some(Outcome::read(position, side, search_within(position, Effort::Proof.limits())?))
}

/// What we come out with from a position. Each is searched once for a line and its variations.
pub(crate) fn weigh(line: &Analysis, position: &Chess, effort: Effort) -> Option<Outcome> {
    let limits = effort.limits();
    let forecast = line.notebook().recall(position, limits.nodes, || search_within(position, limits))?;
    Some(Outcome::read(position, line.us(), forecast))
}

impl Outcome {
    /// Counts along a forecast that ends in a quiet position.
    pub(crate) fn read(position: &Chess, side: Color, Forecast { score, moves, .. }: Forecast) -> Outcome {
        let is_to_move = position.turn() == side;
        let score = if is_to_move { score } else { -score };
        let gain = match score {
            Score::Mates(_) => MATE,
            Score::Mated(_) => -MATE,
            Score::Centipawns(_) => running_gains(&moves, is_to_move).last().unwrap_or(0),
        };
        Outcome { gain, score, moves }
    }

    /// The outcome for `side`, this being the one for `owner`.
    pub(crate) fn seen_by(self, side: Color, owner: Color) -> Outcome {
        if side == owner { self } else { Outcome { gain: -self.gain, score: -self.score, moves: self.moves } }
    }

    /// As [`read`](Outcome::read) for an engine's forecast, which runs on into the middle of some later
    /// exchange. It is cut where two moves running take nothing, as late as that is still this combination.
    pub(crate) fn read_long(position: &Chess, side: Color, mut forecast: Forecast) -> Outcome {
        const MOST_PLIES: usize = 10;
        let moves = &forecast.moves;
        let is_quiet = |&ply: &usize| moves[ply..].iter().take(2).all(|&next| spoils(next) == 0);
        if let Score::Centipawns(_) = forecast.score {
            let end = (0..moves.len().min(MOST_PLIES + 1)).rev().find(is_quiet);
            forecast.moves.truncate(end.unwrap_or(moves.len()));
        }
        Outcome::read(position, side, forecast)
    }
}

/// What a side has won after each of the moves.
pub(crate) fn running_gains(moves: &[Move], moves_first: bool) -> impl Iterator<Item = i32> {
    moves.iter().enumerate().scan(0, move |gain, (ply, &played)| {
        *gain += if (ply % 2 == 0) == moves_first { spoils(played) } else { -spoils(played) };
        Some(*gain)
    })
}

pub(crate) fn balance(position: &Chess, side: Color) -> i32 {
    Scene::of(position.board()).balance(side)
}

/// Whether a score bears out that the balance of material has gone `from` one figure `to` another. It does
/// not where the material is paid for with a perpetual check, a pawn that will queen or a bare king.
pub(crate) fn bears_out(score: Score, from: i32, to: i32) -> bool {
    /// What a side may concede in position and still be said to have won the material.
    const COMPENSATION: i32 = 3 * PAWN / 2;
    /// A score that wins, whatever the count.
    const WINNING: i32 = 2 * PAWN;
    match score {
        Score::Centipawns(score) => {
            score >= (to * PAWN - COMPENSATION).min(WINNING).min(from.max(-3) * PAWN + WINNING)
        }
        Score::Mates(_) => true,
        Score::Mated(_) => false,
    }
}
