//! The moves in a cell or a string: a bare list, or a solution as a book prints it.

use shakmaty::Chess;
use tactica::{Line, ReplayError};
use tactica_replay::Letters;

use super::PgnGame;
use super::parse::parse_cell;
use crate::RecordError;
use crate::error::Fault;

/// A line that was read, and whether a variation of it has a move that cannot be played.
pub(crate) struct Solution {
    pub(crate) line: Line,
    pub(crate) has_broken_variation: bool,
}

/// Plays written moves after those of `start`, which are none. With `setup_move` the first is the opponent's.
#[inline]
pub(crate) fn read_cell(
    start: Line,
    moves: &str,
    letters: Letters,
    setup_move: bool,
) -> Result<Solution, RecordError> {
    // Nearly every cell is moves and single spaces, and those need no tokens.
    if let Ok(line) = play(start.clone(), moves.split(' '), letters, setup_move) {
        return Ok(Solution { line, has_broken_variation: false });
    }
    let mut game = PgnGame::unread(without_list_brackets(moves), letters);
    parse_cell(&mut game).map_err(RecordError::on_first_line)?;
    let position = start.end().clone();
    let tokens = game.main_line.moves.iter().map(|written| written.token);
    match play(start, tokens, letters, setup_move) {
        Ok(line) => Ok(Solution { line, has_broken_variation: !game.main_line.is_playable(&position) }),
        Err(error) => Err(game.main_line.with_language(Fault::Replay(error), &position).into()),
    }
}

/// Whether the first move that is written in a cell is legal in `position`.
pub(crate) fn starts_with_move(moves: &str, position: &Chess, letters: Letters) -> bool {
    let mut game = PgnGame::unread(without_list_brackets(moves), letters);
    match parse_cell(&mut game) {
        Ok(()) => game.main_line.moves.first().is_some_and(|first| first.play(position).is_ok()),
        Err(_) => tactica_replay::move_tokens(moves)
            .next()
            .is_some_and(|first| letters.parse_move(position, first).is_ok()),
    }
}

/// Data frames write a list as `['e2e4', 'e7e5']`.
fn without_list_brackets(moves: &str) -> &str {
    moves.trim().strip_prefix('[').and_then(|rest| rest.strip_suffix(']')).unwrap_or(moves)
}

#[inline]
fn play<'a>(
    mut line: Line,
    mut tokens: impl Iterator<Item = &'a str>,
    letters: Letters,
    setup_move: bool,
) -> Result<Line, ReplayError> {
    if setup_move && let Some(first) = tokens.next() {
        match letters.parse_move(line.end(), first) {
            Ok(played) => line = Line::after_setup(line.end().clone(), played)?,
            Err(_) => line.push_token_in(letters, first)?,
        }
    }
    tokens.try_for_each(|token| line.push_token_in(letters, token))?;
    Ok(line)
}
