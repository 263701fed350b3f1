//! An object of JSON: `{"id", "fen", "moves"}`, a row of Lichess's, an API's puzzle, or our own record.

use std::borrow::Cow;

use shakmaty::{EnPassantMode, Position};
use tactica::Line;
use tactica_replay::{Letters, parse_move, parse_position};

use super::json_fields::{object, take, written_moves};
use super::{Reading, json_puzzle};
use crate::error::{Fault, excerpt};
use crate::lichess::Likeness;
use crate::record::from_position;
use crate::source::{Fields, Value};
use crate::values::{check_variants, is_named};
use crate::{InputRecord, RecordError, pgn};

/// The keys of our record that hold the verdict. They are worked out afresh.
const VERDICT_KEYS: [&str; 10] = [
    "summary",
    "summary_messages",
    "steps",
    "san",
    "continuation",
    "headline",
    "motifs",
    "suppressed",
    "themes",
    "note",
];

pub(super) fn read<'a>(
    text: &'a str,
    reading: Reading,
    record: &mut InputRecord<'a>,
) -> Result<(), RecordError> {
    let mut fields = object(text)?;
    let has = |fields: &Fields, key: &str| fields.iter().any(|(name, _)| is_named(name, key));
    if !has(&fields, "fen")
        && let Some(puzzle) = json_puzzle::take_puzzle(&mut fields)
    {
        return json_puzzle::read(puzzle, fields, record);
    }
    let mut likeness = Likeness::of(fields.iter().map(|(name, _)| &**name));
    let (lichess_id, has_id) = (take(&mut fields, "PuzzleId")?, fields.iter().any(|(name, _)| name == "id"));
    if !has(&fields, "moves") || (lichess_id.is_some() && has_id) {
        likeness = Likeness::None;
    }
    let id = if lichess_id.is_some() && !has_id {
        lichess_id
    } else {
        fields.extend(lichess_id.map(|id| ("PuzzleId".into(), id)));
        take(&mut fields, "id")?
    };
    record.id = id.map(|(Value::Text(id) | Value::Json(id))| id).filter(|id| !id.is_empty());

    let fen = take(&mut fields, "fen")?;
    let moves = match take(&mut fields, "moves")? {
        None => take(&mut fields, "solution")?,
        moves => moves,
    };
    // A game of Chess.com's has its last position as `fen`.
    if fen.is_none() && has(&fields, "players") || moves.is_none() && has(&fields, "TimeClass") {
        return Err(Fault::WholeGame.into());
    }
    let embedded =
        fields.iter().find(|(name, _)| name == "pgn" && moves.is_none()).map(|(_, pgn)| pgn.as_str());
    match embedded.map(|text| line_of_pgn(text, reading, record)) {
        Some(read) if read.is_ok() || fen.is_none() => {
            record.source.fields = fields;
            return read;
        }
        _ => {}
    }
    let Some(fen) = fen else {
        let earlier = take(&mut fields, "error")?;
        return Err(earlier.map_or(Fault::NoFen, |message| Fault::Told(message.as_str().to_owned())).into());
    };
    let (setup, cp) = (take(&mut fields, "setup")?, take(&mut fields, "cp")?);
    record.source.fields = source(fields)?;
    if let Some(cp) = &cp {
        record.set_cp(cp.as_str());
    }
    check_variants(&record.source.fields)?;

    let moves = moves.map_or(Ok(Cow::Borrowed("")), written_moves)?;
    let first_is_setup = match setup.as_ref().map(Value::as_str) {
        None => None,
        Some("true") => Some(true),
        Some("false") => Some(false),
        Some(setup) => return replay_after(setup, fen.as_str(), &moves, reading.letters, record),
    };
    let said = reading.setup_move.or(first_is_setup);
    record.replay_row((fen.as_str(), &moves), reading.letters, said, reading.trusts(likeness))?;
    json_puzzle::set_up(record);
    Ok(())
}

/// The line in a `pgn`, as Chess.com gives its daily puzzle.
fn line_of_pgn(text: &str, reading: Reading, record: &mut InputRecord) -> Result<(), RecordError> {
    let text = text.replace("\r\n", "\n");
    let mut inner = InputRecord::blank(None, None);
    pgn::read(&text, reading, &mut inner).map_err(RecordError::on_first_line)?;
    (record.knows_first_move, record.has_broken_variation) =
        (inner.knows_first_move, inner.has_broken_variation);
    record.line = inner.line;
    Ok(())
}

/// What is left of an object, with the `source` of our own record unpacked.
fn source(mut fields: Fields<'_>) -> Result<Fields<'_>, Fault> {
    if !["headline", "motifs"].iter().all(|key| fields.iter().any(|(name, _)| name == key)) {
        return Ok(fields);
    }
    fields.retain(|(name, _)| !VERDICT_KEYS.contains(&&**name));
    if let Some(index) = fields.iter().position(|(name, _)| name == "source")
        && let Value::Json(Cow::Borrowed(json)) = fields[index].1
        && json.starts_with('{')
    {
        fields.splice(index..=index, object(json)?);
    }
    Ok(fields)
}

/// The line from `fen`, which the move in the object `setup` must lead to.
fn replay_after(
    setup: &str,
    fen: &str,
    moves: &str,
    letters: Letters,
    record: &mut InputRecord,
) -> Result<(), RecordError> {
    let wanted = "true, false or an object with \"fen\" and \"move\"";
    let bad = || Fault::BadValue { key: "setup", wanted, found: excerpt(setup) };
    let mut fields = object(setup).map_err(|_| bad())?;
    let (before, played) = take(&mut fields, "fen")?.zip(take(&mut fields, "move")?).ok_or_else(bad)?;
    record.knows_first_move = true;
    from_position(before.as_str(), |position| {
        let played = parse_move(&position, played.as_str()).map_err(|fault| {
            Fault::Told(format!("the set-up move \"{}\" {fault}", excerpt(played.as_str())))
        })?;
        let start = Line::after_setup(position, played)?;
        let (reached, given) = (start.end(), parse_position(fen)?);
        let passant = |position: &shakmaty::Chess| position.ep_square(EnPassantMode::Legal);
        if reached.board() != given.board()
            || reached.turn() != given.turn()
            || passant(&given).is_some_and(|square| passant(reached) != Some(square))
        {
            return Err(Fault::SetupMismatch.into());
        }
        record.line = start;
        record.play(moves, letters, false)
    })
}
