//! A validated line of play.

use std::sync::Arc;

use shakmaty::fen::Fen;
use shakmaty::san::SanPlus;
use shakmaty::uci::UciMove;
use shakmaty::{Bitboard, Chess, Color, EnPassantMode, Move, Position, Square};
use tactica_board::position::is_checkmate;

use crate::error::{MAX_PLIES, QUOTED, excerpt};
use crate::{Letters, MoveFault, PieceId, ReplayError, Step, move_tokens, parse_position};

/// The opponent's move that led to the start of a line.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Setup {
    /// The position before it.
    pub position: Chess,
    /// The move.
    pub played: Move,
}

/// A position and legal moves from it. The *solver* moves first, so the solver's plies are the even ones.
///
/// Methods that take a `ply` panic if the line has no such ply, as slices do.
#[derive(Debug, Clone)]
pub struct Line {
    setup: Option<Setup>,
    /// The game before the set-up move, the latest move first, as far back as it can still matter.
    earlier: Option<Arc<[Setup]>>,
    start: Chess,
    /// Each move with the position after it.
    plies: Vec<(Step, Chess)>,
    /// For each occupied square at the end of the line, where its man began.
    origins: [Square; 64],
}

impl Line {
    /// The most plies that a line may have: 1,000.
    pub const MAX_PLIES: usize = MAX_PLIES;

    /// A line with no moves yet, the solver to move in `start`.
    #[inline]
    pub fn new(start: Chess) -> Line {
        Line { setup: None, earlier: None, start, plies: Vec::new(), origins: Square::ALL }
    }

    /// A line with no moves yet, which starts after the opponent's move `played` in `position`.
    pub fn after_setup(position: Chess, played: Move) -> Result<Line, ReplayError> {
        if !position.is_legal(played) {
            return Err(illegal(0, &position, played));
        }
        let mut line = Line::new(position);
        line.set_up(played);
        Ok(line)
    }

    /// Reads a FEN and the moves from it, the solver's first. See [`move_tokens`] and [`parse_move`](crate::parse_move).
    pub fn parse(fen: &str, moves: &str) -> Result<Line, ReplayError> {
        let mut line = Line::new(parse_position(fen)?);
        move_tokens(moves).try_for_each(|token| line.push_token(token))?;
        Ok(line)
    }

    /// As [`parse`](Line::parse), but the first move is the opponent's, as in Lichess's puzzles.
    pub fn parse_with_setup(fen: &str, moves: &str) -> Result<Line, ReplayError> {
        let (mut line, mut tokens) = (Line::new(parse_position(fen)?), move_tokens(moves));
        line.set_up_by(Letters::default(), tokens.next().ok_or(ReplayError::NoSetupMove)?)?;
        tokens.try_for_each(|token| line.push_token(token))?;
        Ok(line)
    }

    /// Plays one written move as the set-up move, so that the line starts after it.
    ///
    /// # Panics
    ///
    /// If the line has a move already.
    pub fn set_up_by(&mut self, letters: Letters, token: &str) -> Result<(), ReplayError> {
        assert!(self.moves_given() == 0, "a set-up move comes before any other");
        let played = letters.parse_move(&self.start, token);
        self.set_up(played.map_err(|fault| refused(0, &self.start, token, fault))?);
        Ok(())
    }

    fn set_up(&mut self, played: Move) {
        self.setup = Some(Setup { position: self.start.clone(), played });
        self.start.play_unchecked(played);
    }

    /// Adds a move, if it is legal.
    pub fn push(&mut self, played: Move) -> Result<(), ReplayError> {
        if !self.end().is_legal(played) {
            return Err(illegal(self.moves_given(), self.end(), played));
        }
        self.push_legal(played)
    }

    /// Adds one written move. See [`parse_move`](crate::parse_move).
    pub fn push_token(&mut self, token: &str) -> Result<(), ReplayError> {
        self.push_token_in(Letters::default(), token)
    }

    /// Adds one move that is written with these piece letters.
    pub fn push_token_in(&mut self, letters: Letters, token: &str) -> Result<(), ReplayError> {
        let played = letters.parse_move(self.end(), token);
        self.push_legal(played.map_err(|fault| refused(self.moves_given(), self.end(), token, fault))?)
    }

    /// The same line with only its first `plies` plies.
    #[must_use]
    pub fn truncated(&self, plies: usize) -> Line {
        let mut shorter = Line {
            setup: self.setup.clone(),
            earlier: self.earlier.clone(),
            ..Line::new(self.start.clone())
        };
        self.steps().take(plies).for_each(|step| shorter.append(step.played));
        shorter
    }

    /// A line with no moves yet, which leaves this one before `ply`. The move before is its set-up move, and it
    /// remembers the [past](Line::past) that a repetition or an exchange under way can reach back to.
    #[must_use]
    pub fn branch(&self, ply: usize) -> Line {
        /// From an exchange of three captures a side, to the fifty moves after which a game is drawn.
        const REMEMBERED: (u32, u32) = (6, 100);
        let start = self.position(ply);
        let plies = start.halfmoves().clamp(REMEMBERED.0, REMEMBERED.1) as usize;
        let mut past = self.past(ply).map(|(position, played)| Setup { position: position.clone(), played });
        Line { setup: past.next(), earlier: Some(past.take(plies).collect()), ..Line::new(start.clone()) }
    }

    /// The same line with as many of `moves` added as are legal.
    #[must_use]
    pub fn continued(mut self, moves: impl IntoIterator<Item = Move>) -> Line {
        moves.into_iter().try_for_each(|next| self.push(next)).ok();
        self
    }

    /// The moves that are known to have come before `ply`, the latest first, each with the position before it.
    pub fn past(&self, ply: usize) -> impl Iterator<Item = (&Chess, Move)> + Clone {
        let own = (0..ply).rev().map(|earlier| (self.position(earlier), self.step(earlier).played));
        let before = self.setup.iter().chain(self.earlier.as_deref().unwrap_or_default());
        own.chain(before.map(|setup| (&setup.position, setup.played)))
    }

    fn moves_given(&self) -> usize {
        self.len() + usize::from(self.setup.is_some())
    }

    fn push_legal(&mut self, played: Move) -> Result<(), ReplayError> {
        if self.len() == Line::MAX_PLIES {
            return Err(ReplayError::TooLong);
        }
        self.append(played);
        Ok(())
    }

    fn append(&mut self, played: Move) {
        /// Room for nearly every puzzle in one allocation.
        const USUAL_PLIES: usize = 5;
        if self.is_empty() {
            self.plies.reserve_exact(USUAL_PLIES);
        }
        let color = self.end().turn();
        let from = played.from().unwrap_or(played.to());
        let step = Step {
            played,
            color,
            piece: self.man_on(from),
            role: played.role(),
            from,
            to: played.castling_side().map_or(played.to(), |side| side.king_to(color)),
            captured: played.capture(),
            victim: None,
            promotion: played.promotion(),
            checkers: Bitboard::EMPTY,
        };
        let victim = step.victim_square().map(|square| self.man_on(square));
        if let Some((rook_from, rook_to)) = step.castling_rook() {
            self.origins[rook_to as usize] = self.origins[rook_from as usize];
        }
        self.origins[step.to as usize] = step.piece.0;
        // The position is large, so the move is played where the position will stay.
        let (step, after) = self.plies.push_mut((Step { victim, ..step }, self.end().clone()));
        after.play_unchecked(played);
        step.checkers = after.checkers();
    }

    fn man_on(&self, square: Square) -> PieceId {
        PieceId(self.origins[square as usize])
    }

    /// The side whose tactic it is.
    #[inline]
    pub fn solver(&self) -> Color {
        self.start.turn()
    }

    /// The opponent's move before the line, if it is known.
    #[inline]
    pub fn setup(&self) -> Option<&Setup> {
        self.setup.as_ref()
    }

    /// The number of plies, the set-up move aside.
    #[inline]
    pub fn len(&self) -> usize {
        self.plies.len()
    }

    /// Whether the line has no move, the set-up move aside.
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.plies.is_empty()
    }

    /// The move at `ply`.
    #[inline]
    pub fn step(&self, ply: usize) -> &Step {
        &self.plies[ply].0
    }

    /// The move at `ply`, if the line is that long.
    #[inline]
    pub fn get(&self, ply: usize) -> Option<&Step> {
        self.plies.get(ply).map(|(step, _)| step)
    }

    /// The moves in order.
    #[inline]
    pub fn steps(&self) -> impl DoubleEndedIterator<Item = &Step> + ExactSizeIterator + Clone {
        self.plies.iter().map(|(step, _)| step)
    }

    /// The position before the move at `ply`. With `ply` equal to [`len`](Line::len), the last position.
    #[inline]
    pub fn position(&self, ply: usize) -> &Chess {
        if ply == 0 { &self.start } else { &self.plies[ply - 1].1 }
    }

    /// The position after the move at `ply`.
    #[inline]
    pub fn position_after(&self, ply: usize) -> &Chess {
        &self.plies[ply].1
    }

    /// The last position.
    #[inline]
    pub fn end(&self) -> &Chess {
        self.position(self.len())
    }

    /// Whether either side is checkmated in the last position.
    #[inline]
    pub fn ends_in_mate(&self) -> bool {
        self.plies.last().is_some_and(|(step, after)| step.is_check() && is_checkmate(after))
    }

    /// The FEN of [`position(ply)`](Line::position), with an en-passant square only if the capture is legal.
    pub fn fen(&self, ply: usize) -> Fen {
        Fen::from_position(self.position(ply), EnPassantMode::Legal)
    }

    /// The move at `ply` in SAN, with its check sign.
    pub fn san(&self, ply: usize) -> SanPlus {
        SanPlus::from_move(self.position(ply).clone(), self.step(ply).played)
    }

    /// The move at `ply` in UCI notation. Castling is `e1g1`, and in Chess960 king takes rook.
    pub fn uci(&self, ply: usize) -> UciMove {
        self.step(ply).played.to_uci(self.start.castles().mode())
    }
}

fn refused(ply: usize, position: &Chess, token: &str, fault: MoveFault) -> ReplayError {
    ReplayError::Move { ply, turn: position.turn(), token: excerpt(token, QUOTED), fault }
}

fn illegal(ply: usize, position: &Chess, played: Move) -> ReplayError {
    refused(ply, position, &played.to_string(), MoveFault::Illegal)
}
