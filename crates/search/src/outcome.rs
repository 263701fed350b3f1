//! What a side comes out with from a position.

use shakmaty::{Chess, Color, Move, Position};
use tactica_board::spoils;

use crate::{Gain, Score, Variation};

/// What one side comes out with, if both play their best.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Outcome {
    /// What it wins or loses by the time the position is quiet.
    pub gain: Gain,
    /// Its score.
    pub score: Score,
    /// The moves up to there.
    pub moves: Vec<Move>,
}

impl Outcome {
    /// Counts along a variation that ends in a quiet position.
    pub(crate) fn read(position: &Chess, side: Color, Variation { score, moves }: Variation) -> Outcome {
        let is_to_move = position.turn() == side;
        let score = if is_to_move { score } else { -score };
        let gain = match score {
            Score::Mates(_) => Gain::MATE,
            Score::Mated(_) => -Gain::MATE,
            Score::Centipawns(_) => Gain::running(&moves, is_to_move).last().unwrap_or(Gain::NOTHING),
        };
        Outcome { gain, score, moves }
    }

    /// As [`read`](Outcome::read) for an engine's variation, which runs on into the middle of some later
    /// exchange. It is cut where two moves running take nothing, as late as that is still this combination.
    pub(crate) fn read_long(position: &Chess, side: Color, mut variation: Variation) -> Outcome {
        const MOST_PLIES: usize = 10;
        let moves = &variation.moves;
        let is_quiet = |&ply: &usize| moves[ply..].iter().take(2).all(|&next| spoils(next) == 0);
        if let Score::Centipawns(_) = variation.score {
            let end = (0..moves.len().min(MOST_PLIES + 1)).rev().find(is_quiet);
            variation.moves.truncate(end.unwrap_or(moves.len()));
        }
        Outcome::read(position, side, variation)
    }
}
