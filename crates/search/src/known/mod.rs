//! What is known exactly, and so overrules any score.

pub(crate) mod king_and_pawn;

use shakmaty::{Bitboard, Board, Chess, Color, File, Move, Position, Rank, Square};
use tactica_board::Scene;
use tactica_replay::Line;

use crate::{PAWN, Score};

/// The plies with no capture and no move of a pawn after which a game is drawn.
pub(crate) const FIFTY_MOVES: u32 = 100;

/// The least that an ending scores which is known to be won.
pub(crate) const WON: i32 = 7 * PAWN;

/// Why a position is certainly drawn.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Draw {
    /// The side to move has no move.
    Stalemate,
    /// The position stands for the third time.
    Repetition,
    /// Fifty moves have gone by with no capture and no move of a pawn.
    FiftyMoves,
    /// Neither side has the men to force mate.
    TooLittle,
    /// A king holds the corner against rook's pawns, and the bishop is of the other colour.
    WrongBishop,
    /// A king holds against king and pawn, or against rook's pawns.
    KingHolds,
}

impl Draw {
    /// The draw in the position before `ply` of a line. The moves that are known to have led to it count.
    ///
    /// ```
    /// use tactica_replay::Line;
    /// use tactica_search::Draw;
    ///
    /// let line = Line::parse("6k1/8/8/8/8/8/8/R5K1 w - -", "Ra2 Kh8 Ra1 Kg8 Ra2 Kh8 Ra1 Kg8")?;
    /// assert_eq!((Draw::at(&line, 7), Draw::at(&line, 8)), (None, Some(Draw::Repetition)));
    /// # Ok::<(), tactica_replay::ReplayError>(())
    /// ```
    pub fn at(line: &Line, ply: usize) -> Option<Draw> {
        let position = line.position(ply);
        if position.legal_moves().is_empty() {
            return if position.is_check() { None } else { Some(Draw::Stalemate) };
        }
        if reversible_past(line, ply).filter(|&(earlier, _)| earlier == position).count() >= 2 {
            return Some(Draw::Repetition);
        }
        if position.halfmoves() >= FIFTY_MOVES {
            return Some(Draw::FiftyMoves);
        }
        dead_ending(position)
    }

    /// Whether a player has to claim it, so that the game may go on to another result.
    pub fn is_claimed(self) -> bool {
        matches!(self, Draw::Repetition | Draw::FiftyMoves)
    }
}

/// An engine's `score` for the side to move, corrected by what is known of the ending. A mate is exact, and stands.
///
/// ```
/// use tactica_search::{Score, overrule};
///
/// let two_knights = tactica_replay::parse_position("8/8/8/2N5/3k4/8/5N2/6K1 w - -")?;
/// assert_eq!(overrule(&two_knights, Score::Centipawns(450)), Score::Centipawns(0));
/// # Ok::<(), tactica_replay::ReplayError>(())
/// ```
pub fn overrule(position: &Chess, score: Score) -> Score {
    match score {
        Score::Centipawns(_) if dead_ending(position).is_some() => Score::Centipawns(0),
        Score::Centipawns(centipawns) => Score::Centipawns(bounded(position, centipawns)),
        mate => mate,
    }
}

/// Centipawns for the side to move, within what the men allow: a won pawn is won, and who cannot mate is not better.
#[inline]
pub(crate) fn bounded(position: &Chess, centipawns: i32) -> i32 {
    let (board, us) = (position.board(), position.turn());
    if king_and_pawn::is_won(board, us) == Some(true) {
        return if board.pawns().intersects(position.us()) {
            centipawns.max(WON)
        } else {
            centipawns.min(-WON)
        };
    }
    if can_force_mate(board, if centipawns > 0 { us } else { !us }) { centipawns } else { 0 }
}

/// The positions before `ply` that have stood twice, and could stand again.
pub(crate) fn stood_twice(line: &Line, ply: usize) -> Vec<Chess> {
    let positions: Vec<_> = std::iter::once(line.position(ply))
        .chain(reversible_past(line, ply).map(|(position, _)| position))
        .collect();
    let repeated =
        positions.iter().enumerate().filter(|&(index, position)| positions[..index].contains(position));
    repeated.map(|(_, &position)| position.clone()).collect()
}

/// The moves before `ply`, the latest first and each with the position before it, back to the last capture or move of a pawn.
pub fn reversible_past(line: &Line, ply: usize) -> impl Iterator<Item = (&Chess, Move)> {
    line.past(ply).take(FIFTY_MOVES as usize).take_while(|(_, played)| !played.is_zeroing())
}

/// Whether the result of a position is known exactly, so that the built-in search plays it better than an engine may.
pub fn is_solved(position: &Chess) -> bool {
    dead_ending(position).is_some() || king_and_pawn::is_won(position.board(), position.turn()).is_some()
}

/// The draw in an ending that best play cannot win.
#[inline]
pub(crate) fn dead_ending(position: &Chess) -> Option<Draw> {
    let (board, us) = (position.board(), position.turn());
    if board.rooks_and_queens().any() {
        return None;
    }
    if board.pawns().is_empty() {
        let has_one_piece = |side| board.by_color(side).count() <= 2;
        let is_too_little = Color::ALL
            .into_iter()
            .all(|side| has_one_piece(side) || !can_force_mate(board, side) && is_bare(board, !side));
        // Such men mate only where the king has just walked into it.
        let is_mate_near = || Scene::of(board).can_mate(us) || position.is_checkmate();
        return if is_too_little && !is_mate_near() { Some(Draw::TooLittle) } else { None };
    }
    let side = Color::ALL.into_iter().find(|&side| is_bare(board, !side))?;
    if holds_the_corner(board, side) {
        return Some(if board.bishops().any() { Draw::WrongBishop } else { Draw::KingHolds });
    }
    if king_and_pawn::is_won(board, us)? { None } else { Some(Draw::KingHolds) }
}

/// Whether a side has a pawn, or the pieces to mate with. Two knights need a man of the opponent's to rule stalemate out.
#[inline]
pub(crate) fn can_force_mate(board: &Board, side: Color) -> bool {
    let ours = board.by_color(side);
    if ours.intersects(board.pawns() | board.rooks_and_queens()) {
        return true;
    }
    let (bishops, knights) = (ours & board.bishops(), (ours & board.knights()).count());
    let colours = usize::from(bishops.intersects(Bitboard::LIGHT_SQUARES))
        + usize::from(bishops.intersects(Bitboard::DARK_SQUARES));
    match (colours, knights) {
        (0, 2) => board.pawns().any(),
        _ => colours + knights >= 2,
    }
}

#[inline]
pub(crate) fn is_bare(board: &Board, side: Color) -> bool {
    !board.by_color(side).more_than_one()
}

/// Whether all that `side` has is pawns on one rook's file and bishops that miss its corner, which the bare king has reached.
fn holds_the_corner(board: &Board, side: Color) -> bool {
    let Some(file) = [File::A, File::H].into_iter().find(|&file| board.pawns().is_subset(file)) else {
        return false;
    };
    let corner = Square::from_coords(file, side.relative_rank(Rank::Eighth));
    board.knights().is_empty()
        && board.bishops().into_iter().all(|bishop| bishop.is_light() != corner.is_light())
        && board.king_of(!side).is_some_and(|king| king.distance(corner) <= 1)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn draw(fen: &str) -> Option<Draw> {
        Draw::at(&Line::parse(fen, "").unwrap(), 0)
    }

    #[test]
    fn two_knights_draw_unless_the_king_has_walked_into_mate() {
        assert_eq!(draw("8/8/8/2N5/3k4/8/5N2/6K1 w - -"), Some(Draw::TooLittle));
        assert_eq!(draw("7k/3N4/6K1/4N3/8/8/8/8 b - -"), Some(Draw::TooLittle));
        assert_eq!(draw("7k/8/5NK1/4N3/8/8/8/8 w - -"), None);
    }

    #[test]
    fn bishops_mate_only_on_both_colours() {
        assert_eq!(draw("1B1B4/8/k7/8/8/4K3/8/8 b - -"), Some(Draw::TooLittle));
        assert_eq!(draw("1B2B3/8/k7/8/8/4K3/8/8 b - -"), None);
    }

    #[test]
    fn the_wrong_bishop_draws_once_the_king_has_the_corner() {
        assert_eq!(draw("6k1/8/7P/7K/8/3B4/8/8 w - -"), Some(Draw::WrongBishop));
        assert_eq!(draw("6k1/8/7P/7K/8/4B3/8/8 w - -"), None);
        assert_eq!(draw("5k2/8/7P/7K/8/3B4/8/8 w - -"), None);
    }

    #[test]
    fn a_mate_on_the_fiftieth_move_stands() {
        assert_eq!(draw("6k1/8/6K1/8/8/8/8/R7 b - - 100 90"), Some(Draw::FiftyMoves));
        assert_eq!(draw("R5k1/8/6K1/8/8/8/8/8 b - - 100 90"), None);
    }

    #[test]
    fn a_branch_remembers_what_has_stood_before() {
        let game = Line::parse("6k1/8/8/8/8/8/8/R5K1 w - -", "Ra2 Kh8 Ra1 Kg8 Ra2 Kh8 Ra1 Kg8").unwrap();
        let branch = game.branch(7).continued([game.step(7).played]);
        assert_eq!(Draw::at(&branch, 1), Some(Draw::Repetition));
    }
}
