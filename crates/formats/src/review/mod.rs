//! Games into the reviewer, and its tally into a table.

mod table;

use tactica::Score;
use tactica_record::GameResult;
use tactica_review::Termination;

pub use table::tally_table;

use crate::{PgnGame, RecordError};

impl PgnGame<'_> {
    /// The main line for a [`Reviewer`](tactica_review::Reviewer), with its scores, best lines and clocks. It stops at a
    /// null move or at one that cannot be played, of which the [`warnings`](PgnGame::warnings) tell.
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
        for (ply, seconds) in
            moves.iter().enumerate().filter_map(|(ply, written)| Some((ply, written.clock()?)))
        {
            game.set_clock(ply, seconds);
        }
        if let Some((start, increment)) = self.time_control() {
            game.set_time_control(start, increment);
        }
        // The result of a game that is cut short came of moves that are not seen.
        if plies == self.main_line().moves().len() {
            let results = [GameResult::WhiteWins, GameResult::BlackWins, GameResult::Draw];
            let result = results.into_iter().find(|result| result.as_str() == self.result());
            game.set_result(result.unwrap_or_default(), self.termination());
        }
        Ok(game)
    }

    /// From a `Termination` such as the standard's "time forfeit", or Chess.com's "Ann won by resignation". A player's
    /// name may hold any word, so only the end is read.
    fn termination(&self) -> Termination {
        const ENDINGS: [(&str, Termination); 5] = [
            ("time forfeit", Termination::Time),
            (" on time", Termination::Time),
            ("timeout vs insufficient material", Termination::Time),
            ("resignation", Termination::Resignation),
            ("abandoned", Termination::Abandoned),
        ];
        let written = self.tag("Termination").unwrap_or_default().to_lowercase();
        let written = written.split_whitespace().collect::<Vec<_>>().join(" ");
        ENDINGS
            .into_iter()
            .find(|(ending, _)| written.ends_with(ending))
            .map(|(_, it)| it)
            .unwrap_or_default()
    }
}
