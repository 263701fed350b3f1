//! A puzzle as Lichess's API gives it: `{"game": {"pgn"}, "puzzle": {"id", "solution", "initialPly"}}`.

use shakmaty::Chess;
use tactica::Line;
use tactica_replay::{Letters, move_tokens};

use super::json_fields::{object, take, written_moves};
use super::last_move;
use crate::error::Fault;
use crate::source::{Fields, Value};
use crate::{InputRecord, RecordError};

/// Takes the object `puzzle` out of `fields`, if it has a `solution`.
pub(super) fn take_puzzle<'a>(fields: &mut Fields<'a>) -> Option<Fields<'a>> {
    let index = fields.iter().position(|(name, _)| name == "puzzle")?;
    let Value::Json(std::borrow::Cow::Borrowed(json)) = fields[index].1 else { return None };
    let puzzle = object(json).ok().filter(|puzzle| puzzle.iter().any(|(name, _)| name == "solution"))?;
    fields.remove(index);
    Some(puzzle)
}

/// The solution starts with the solver's move. The game's last move, that of `initialPly`, sets it up. A
/// puzzle that comes without its game has the `fen` after that move, and names it as `lastMove`.
pub(super) fn read<'a>(
    mut puzzle: Fields<'a>,
    others: Fields<'a>,
    record: &mut InputRecord<'a>,
) -> Result<(), RecordError> {
    record.id =
        take(&mut puzzle, "id")?.map(|(Value::Text(id) | Value::Json(id))| id).filter(|id| !id.is_empty());
    record.knows_first_move = true;
    let solution = take(&mut puzzle, "solution")?.map(written_moves).transpose()?.unwrap_or_default();
    let fen = take(&mut puzzle, "fen")?;
    let last_ply = find(&puzzle, "initialPly").and_then(|ply| ply.parse::<usize>().ok());
    let game = find(&others, "game").and_then(|game| object(game).ok()).unwrap_or_default();
    let read = match (find(&game, "pgn"), fen) {
        (Some(moves), _) => after_game(moves, last_ply).and_then(|start| {
            record.line = start;
            record.play(&solution, Letters::default(), false)
        }),
        (None, Some(fen)) => record.replay(fen.as_str(), &solution, Letters::default(), false),
        (None, None) => Err(Fault::NoFen.into()),
    };
    record.source.fields = puzzle.into_iter().chain(others).collect();
    read.map(|()| last_move::set_up(record))
}

fn find<'f>(fields: &'f Fields, key: &str) -> Option<&'f str> {
    fields.iter().find(|(name, _)| name == key).map(|(_, value)| value.as_str())
}

/// The empty line whose set-up move is the game's at `last_ply`, or its last.
fn after_game(moves: &str, last_ply: Option<usize>) -> Result<Line, RecordError> {
    let mut game = Line::new(Chess::default());
    let plies = last_ply.map_or(usize::MAX, |last| last.saturating_add(1));
    move_tokens(moves)
        .take(plies)
        .try_for_each(|token| game.push_token(token))
        .map_err(|error| Fault::Told(format!("in the puzzle's game, {error}")))?;
    let last = game.len().checked_sub(1).filter(|&last| last_ply.is_none_or(|wanted| wanted == last));
    let last = last.ok_or(Fault::ShortGame)?;
    Ok(Line::after_setup(game.position(last).clone(), game.step(last).played)?)
}
