//! Games into the reviewer, and its tally into a table.

mod table;

use tactica::Score;

pub use table::tally_table;

use crate::{Game, RecordError};

impl Game<'_> {
    /// The main line for a [`Reviewer`](tactica_review::Reviewer), with its scores and best lines. It stops at a
    /// null move or at one that cannot be played, of which the [`warnings`](Game::warnings) tell.
    pub fn to_review(&self) -> Result<tactica_review::Game, RecordError> {
        let plies = self.reviewed_plies()?;
        let mut game = tactica_review::Game::new(self.replay_up_to(plies)?);
        let (moves, mut has_evals) = (&self.main_line().moves()[..plies], false);
        for (ply, eval) in moves.iter().enumerate().filter_map(|(ply, written)| Some((ply, written.eval()?)))
        {
            // Whether there is a mate on the board is for the rules to say.
            if !matches!(eval, Score::Mates(0) | Score::Mated(0)) {
                game.set_eval(ply, eval);
            }
            has_evals = true;
        }
        for (ply, written) in moves.iter().enumerate().filter(|_| has_evals) {
            if let Some(best) = written.variations().first() {
                game.set_best_line(ply, best.legal_moves(game.line().position(ply)));
            }
        }
        Ok(game)
    }
}
