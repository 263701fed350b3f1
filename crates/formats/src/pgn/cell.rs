//! The moves in a cell or a string: a bare list, or a solution as a book prints it.

use shakmaty::Chess;
use tactica::{Line, ReplayError};
use tactica_replay::Letters;

use super::PgnGame;
use super::parse::parse_cell;
use crate::RecordError;
use crate::error::Fault;

/// Plays written moves on a `line` that has none. With `setup_move` the first is the opponent's. The answer is whether
/// a variation has a move that cannot be played.
#[inline]
pub(crate) fn read_cell(
    line: &mut Line,
    moves: &str,
    letters: Letters,
    setup_move: bool,
) -> Result<bool, RecordError> {
    // Nearly every cell is moves and spaces, and those need no tokens.
    if play(line, words(moves), letters, setup_move).is_ok() {
        return Ok(false);
    }
    *line = match line.setup() {
        Some(setup) if setup_move => Line::new(setup.position.clone()),
        _ => line.truncated(0),
    };
    let mut game = PgnGame::unread(without_list_brackets(moves), letters);
    parse_cell(&mut game).map_err(RecordError::on_first_line)?;
    let position = line.end().clone();
    match play(line, game.main_line.moves.iter().map(|written| written.token), letters, setup_move) {
        Ok(()) => Ok(!game.main_line.is_playable(&position)),
        Err(error) => Err(game.main_line.with_language(Fault::Replay(error), &position).into()),
    }
}

/// The words between white space. One that looks like a move in UCI notation is cut at one look.
#[inline]
fn words(mut text: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let word;
        (word, text) = match text.as_bytes() {
            [b'a'..=b'h', b'1'..=b'8', b'a'..=b'h', b'1'..=b'8', b' ', ..] => (&text[..4], &text[5..]),
            _ => {
                let text = text.trim_ascii_start();
                text.split_at(text.bytes().position(|byte| byte.is_ascii_whitespace()).unwrap_or(text.len()))
            }
        };
        if word.is_empty() { None } else { Some(word) }
    })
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
    line: &mut Line,
    mut tokens: impl Iterator<Item = &'a str>,
    letters: Letters,
    setup_move: bool,
) -> Result<(), ReplayError> {
    if setup_move && let Some(first) = tokens.next() {
        line.set_up_by(letters, first)?;
    }
    tokens.try_for_each(|token| line.push_token_in(letters, token))
}
