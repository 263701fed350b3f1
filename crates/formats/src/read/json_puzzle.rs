//! A puzzle as Lichess's API gives it: `{"game": {"pgn"}, "puzzle": {"id", "solution", "initialPly"}}`.

use shakmaty::uci::UciMove;
use shakmaty::{
    Bitboard, Board, CastlingSide, Chess, EnPassantMode, FromSetup, Move, Position, Role, Setup, Square,
};
use tactica::Line;
use tactica_analysis::Scene;
use tactica_replay::{Letters, move_tokens};

use super::json_fields::{object, take, written_moves};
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
    read.map(|()| set_up(record))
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

/// Makes a record's `lastMove` the set-up move of its line, unless that has one. The API gives only the position after
/// it. Its halfmove clock shows whether a piece took something, and nothing shows what.
pub(super) fn set_up(record: &mut InputRecord) {
    let line = &record.line;
    let (Some(token), None) = (record.field("lastMove"), line.setup()) else { return };
    let Ok(UciMove::Normal { from, to, promotion }) = token.trim().parse() else { return };
    record.knows_first_move = true;
    let origins = origins(line.position(0), from, to, promotion);
    let imbalance = |(before, _): &&(Chess, Move)| Scene::of(before.board()).balance(before.turn()).abs();
    let set_up = origins.iter().min_by_key(imbalance).and_then(|(before, played)| {
        let mut set_up = Line::after_setup(before.clone(), *played).ok()?;
        line.steps().try_for_each(|step| set_up.push(step.played)).ok()?;
        Some(set_up)
    });
    record.doubt = match origins.len() {
        _ if set_up.is_none() => Some("\"lastMove\" cannot have led to the position, and is left out"),
        1 => None,
        _ => Some(
            "the set-up move took a man that is not named; it is shown as the one that makes material most even",
        ),
    };
    if let Some(line) = set_up {
        record.line = line;
    }
}

/// Each position from which the move leads to `after`, with the move.
fn origins(after: &Chess, from: Square, to: Square, promotion: Option<Role>) -> Vec<(Chess, Move)> {
    let leads_there = |setup: Setup| {
        let before = Chess::from_setup(setup, after.castles().mode()).ok()?;
        let played = UciMove::Normal { from, to, promotion }.to_move(&before).ok()?;
        if before.clone().play(played).ok()?.board() == after.board() { Some((before, played)) } else { None }
    };
    let mut setup = after.to_setup(EnPassantMode::Legal);
    setup.swap_turn();
    setup.halfmoves = setup.halfmoves.saturating_sub(1);
    if setup.turn.is_black() {
        setup.fullmoves = (setup.fullmoves.get() - 1).try_into().unwrap_or(setup.fullmoves);
    }
    if let Some(castling) = uncastled(setup.clone(), from, to).and_then(leads_there) {
        return vec![castling];
    }
    let Some(man) = setup.board.remove_piece_at(to) else { return Vec::new() };
    setup.board.set_piece_at(from, if promotion.is_some() { man.color.pawn() } else { man });
    let taking = |role: Role| {
        let mut setup = setup.clone();
        setup.board.set_piece_at(to, role.of(after.turn()));
        leads_there(setup)
    };
    let taken = Role::ALL.into_iter().filter(|&role| after.halfmoves() == 0 && is_missing(after, role, to));
    let captures: Vec<_> = taken.filter_map(taking).collect();
    if captures.is_empty() { Vec::from_iter(leads_there(setup)) } else { captures }
}

/// Whether the side to move lacks a man of this kind that could have stood on `square`.
fn is_missing(position: &Chess, role: Role, square: Square) -> bool {
    let reach = match role {
        Role::Bishop if square.is_light() => Bitboard::LIGHT_SQUARES,
        Role::Bishop => Bitboard::DARK_SQUARES,
        _ => Bitboard::FULL,
    };
    let count = |board: &Board| (board.by_piece(role.of(position.turn())) & reach).count();
    count(position.board()) < count(&Board::new())
}

/// The king and the rook back at home, if the move can be castling. Lichess writes that as `e1g1` or `e1h1`.
fn uncastled(mut setup: Setup, from: Square, to: Square) -> Option<Setup> {
    let (mover, side) = (setup.turn, CastlingSide::from_king_side(from < to));
    let corner = if side.is_king_side() { Square::H1 } else { Square::A1 };
    let corner = Square::from_coords(corner.file(), mover.backrank());
    if from.distance(to) < 2 || setup.board.remove_piece_at(side.king_to(mover)) != Some(mover.king()) {
        return None;
    }
    setup.board.discard_piece_at(side.rook_to(mover));
    setup.board.set_piece_at(from, mover.king());
    setup.board.set_piece_at(corner, mover.rook());
    setup.castling_rights.add(corner);
    Some(setup)
}
