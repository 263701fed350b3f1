//! A game, and what its annotations say.

use std::collections::BTreeMap;

use shakmaty::{Color, Move, Position};
use tactica::{Line, Score};
use tactica_record::GameResult;

use crate::clocks::{Clocks, Time};

/// Why a game ended, where its last position does not say.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Termination {
    /// It is not known.
    #[default]
    Unknown,
    /// The loser resigned.
    Resignation,
    /// A flag fell.
    Time,
    /// The loser left.
    Abandoned,
}

/// The moves of a game, with any evaluations, best lines and clocks that came with it.
///
/// ```
/// use tactica::shakmaty::uci::UciMove;
/// use tactica::{Line, Score};
/// use tactica_review::{Game, MomentOutcome, Reviewer};
///
/// let start = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";
/// let mut game = Game::new(Line::parse(start, "1. f3 e5 2. g4 d5")?);
/// game.set_eval(1, Score::Centipawns(-70));
/// game.set_eval(2, Score::Mated(1));
/// game.set_eval(3, Score::Centipawns(-190));
/// let mate = "d8h4".parse::<UciMove>()?.to_move(game.line().position(3))?;
/// game.set_best_line(3, vec![mate]);
///
/// let moments = Reviewer::new().review_without_engine(&game);
/// assert_eq!((moments[0].ply(), moments[0].outcome()), (3, MomentOutcome::Missed));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone)]
pub struct Game {
    line: Line,
    evals: BTreeMap<usize, Score>,
    best_lines: BTreeMap<usize, Vec<Move>>,
    clocks: Clocks,
    result: GameResult,
    termination: Termination,
}

impl Game {
    /// A game with the moves of `line`.
    pub fn new(line: Line) -> Game {
        let (evals, best_lines, clocks, result, termination) = Default::default();
        Game { line, evals, best_lines, clocks, result, termination }
    }

    /// The moves.
    pub fn line(&self) -> &Line {
        &self.line
    }

    /// Records the evaluation after the move at `ply`, from White's point of view as `[%eval]` has it.
    pub fn set_eval(&mut self, ply: usize, eval: Score) {
        self.evals.insert(ply, eval);
    }

    /// Records what should have been played in place of the move at `ply`. It is followed while it is legal.
    pub fn set_best_line(&mut self, ply: usize, moves: Vec<Move>) {
        self.best_lines.insert(ply, moves);
    }

    /// Records the seconds that were left after the move at `ply`.
    pub fn set_clock(&mut self, ply: usize, seconds: f64) {
        self.clocks.left.insert(ply, seconds);
    }

    /// Records the seconds that each side began with, and those that each move added.
    pub fn set_time_control(&mut self, start: f64, increment: f64) {
        self.clocks.control = Some((start, increment));
    }

    /// Records how the game ended.
    pub fn set_result(&mut self, result: GameResult, termination: Termination) {
        (self.result, self.termination) = (result, termination);
    }

    /// The result. A mate or a stalemate on the board has the last word.
    pub(crate) fn result(&self) -> GameResult {
        match self.line.end() {
            end if end.is_checkmate() => end.turn().fold_wb(GameResult::BlackWins, GameResult::WhiteWins),
            end if end.is_stalemate() => GameResult::Draw,
            _ => self.result,
        }
    }

    pub(crate) fn termination(&self) -> Termination {
        self.termination
    }

    pub(crate) fn time_at(&self, ply: usize) -> Time {
        self.clocks.at(ply)
    }

    /// The score for the side to move before `ply`, if the annotations or the rules give it.
    pub(crate) fn score(&self, ply: usize) -> Option<Score> {
        if ply == self.line.len() && self.line.ends_in_mate() {
            return Some(Score::Mated(0));
        }
        let eval = *self.evals.get(&ply.checked_sub(1)?)?;
        Some(if self.line.position(ply).turn() == Color::White { eval } else { -eval })
    }

    pub(crate) fn best_line(&self, ply: usize) -> Option<&[Move]> {
        self.best_lines.get(&ply).map(Vec::as_slice).filter(|moves| !moves.is_empty())
    }

    /// The moves from `ply` on.
    pub(crate) fn moves_from(&self, ply: usize) -> impl Iterator<Item = Move> {
        (ply..self.line.len()).map(|ply| self.line.step(ply).played)
    }

    /// A line that leaves the game at `ply`, with the move before as its set-up move and as many of `moves`
    /// as are legal.
    pub(crate) fn branch(&self, ply: usize, moves: impl IntoIterator<Item = Move>) -> Line {
        self.line.branch(ply).continued(moves)
    }
}
