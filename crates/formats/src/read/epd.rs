//! A line of EPD: four fields of a FEN, then operations such as `pv Qxh7+ Kxh7; id "x";`.

use std::borrow::Cow;

use tactica_replay::{move_tokens, parse_position};

use super::Reading;
use crate::error::{Fault, excerpt};
use crate::pgn::unescaped;
use crate::source::Value;
use crate::values::check_variants;
use crate::{InputRecord, MAX_FIELDS, RecordError};

pub(super) fn read<'a>(
    text: &'a str,
    reading: Reading,
    record: &mut InputRecord<'a>,
) -> Result<(), RecordError> {
    let (fen, mut rest) = split_position(text);
    let (mut pv, mut best, mut clock, mut number) = (None, None, None, None);
    let setup_move = record.first_move(reading.setup_move);
    // A backslash that ends a string, as in a Windows path, escapes nothing.
    let escapes = rest.contains("\\\"") && !operation_end(rest, true, |_| false).1;
    while !rest.is_empty() {
        if record.source.fields.len() > MAX_FIELDS {
            return Err(Fault::TooWide.into());
        }
        let operation = next_operation(&mut rest, escapes);
        // In a line that is not EPD at all, the position is the better thing to complain of.
        let Some((opcode, operand)) = operation.or_else(|fault| {
            parse_position(fen)?;
            Err(RecordError::from(fault))
        })?
        else {
            continue;
        };
        let value = if escapes { unescaped(operand) } else { operand.into() };
        match opcode.to_ascii_lowercase().as_str() {
            "id" => record.id = if operand.is_empty() { None } else { Some(value) },
            "pv" if pv.is_some() => return Err(Fault::Twice("pv").into()),
            "pv" => pv = Some(operand),
            "hmvc" => clock = Some(operand),
            "fmvn" => number = Some(operand),
            name => {
                // Collections of mates write the distance as `bm #3`.
                if name == "bm" && !operand.starts_with('#') {
                    best = best.or(move_tokens(operand).next());
                }
                // `ce` is for the side to move, who is the opponent if there is a set-up move.
                if name == "ce" {
                    record.set_cp(operand);
                    record.cp = record.cp.map(|cp| if setup_move { cp.saturating_neg() } else { cp });
                }
                record.source.fields.push((opcode.into(), Value::Text(value)));
            }
        }
    }
    check_variants(&record.source.fields)?;
    let fen = match clock.or(number) {
        Some(_) if fen.split_whitespace().count() == 4 => {
            Cow::Owned(format!("{fen} {} {}", clock.unwrap_or("0"), number.unwrap_or("1")))
        }
        _ => Cow::Borrowed(fen),
    };
    let moves = pv.filter(|pv| !pv.is_empty()).or(best).unwrap_or_default();
    record.replay(&fen, moves, reading.letters, setup_move)
}

/// The four fields, with the two move counters if they are there, and the rest.
fn split_position(text: &str) -> (&str, &str) {
    let mut end = 0;
    for field in 0..6 {
        let rest = text[end..].trim_start();
        let word = rest.split(|c: char| c.is_whitespace() || c == ';').next().unwrap_or_default();
        if word.is_empty() || (field >= 4 && !word.bytes().all(|byte| byte.is_ascii_digit())) {
            break;
        }
        end = text.len() - rest.len() + word.len();
    }
    text.split_at(end)
}

/// Where the first byte outside a string is that `ends`, and whether a string is left open.
fn operation_end(text: &str, escapes: bool, ends: fn(u8) -> bool) -> (Option<usize>, bool) {
    let (mut quoted, mut escaped) = (false, false);
    let end = text.bytes().position(|byte| {
        quoted ^= byte == b'"' && !escaped;
        escaped = escapes && quoted && byte == b'\\' && !escaped;
        ends(byte) && !quoted
    });
    (end, quoted)
}

/// Takes the opcode and operand up to the next semicolon outside a string. `None` if nothing stands there.
fn next_operation<'a>(rest: &mut &'a str, escapes: bool) -> Result<Option<(&'a str, &'a str)>, Fault> {
    let (end, quoted) = operation_end(rest, escapes, |byte| byte == b';');
    let operation = rest[..end.unwrap_or(rest.len())].trim();
    *rest = end.map_or("", |end| &rest[end + 1..]);
    if operation.is_empty() {
        return Ok(None);
    }
    let (opcode, operand) = operation.split_once(char::is_whitespace).unwrap_or((operation, ""));
    let opcode = opcode.trim_end_matches(':');
    if quoted {
        return Err(Fault::OpenString(excerpt(opcode)));
    }
    let is_opcode = opcode.starts_with(|c: char| c.is_ascii_alphabetic())
        && opcode.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_');
    if !is_opcode {
        return Err(Fault::BadOperation(excerpt(operation)));
    }
    let operand = operand.trim();
    let string = operand.strip_prefix('"').and_then(|inner| inner.strip_suffix('"'));
    Ok(Some((
        opcode,
        string.filter(|inner| inner.matches('"').count() == inner.matches("\\\"").count()).unwrap_or(operand),
    )))
}
