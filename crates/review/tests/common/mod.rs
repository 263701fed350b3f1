//! What the tests of every mode share.

use tactica::Line;
use tactica_review::{Game, Moment};

/// Black has a rook for a knight and three pawns, and is about to put the rook where a knight forks it.
pub const BEFORE_FORK: &str = "1r2k3/5ppp/8/3N4/8/8/PP2PPPP/6K1 b - - 0 1";

pub fn game(fen: &str, moves: &str) -> Game {
    Game::new(Line::parse(fen, moves).unwrap())
}

/// Each moment as `ply outcome motif: line`.
pub fn told(moments: &[Moment]) -> Vec<String> {
    let tell = |moment: &Moment| {
        let verdict = moment.verdict();
        let moves: Vec<_> =
            (0..verdict.given_plies()).map(|ply| verdict.line().san(ply).to_string()).collect();
        format!(
            "{} {} {}: {}",
            moment.ply(),
            moment.outcome().as_str(),
            moment.motif().key(),
            moves.join(" ")
        )
    };
    moments.iter().map(tell).collect()
}
