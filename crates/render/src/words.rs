//! Sides, men, moves and keys as a reader wants them.

use shakmaty::{Chess, Color, Move, Role};
use tactica::{Argument, Line};
use tactica_record::{Key, Record, StoredFinding, StoredSuppressed, numbered, numbered_moves, player_name};

pub(crate) fn side(color: Color) -> &'static str {
    player_name(None, color)
}

pub(crate) fn piece(role: Role) -> String {
    Argument::Men(vec![(Some(role), None)]).to_string()
}

pub(crate) fn variation(start: &Chess, moves: impl IntoIterator<Item = Move>) -> String {
    numbered(start, moves).map(|(_, written, _)| written).collect::<Vec<_>>().join(" ")
}

/// The move at `ply`, with its number.
pub(crate) fn move_at(line: &Line, ply: usize) -> String {
    numbered_moves(line, ply..ply + 1)
}

/// `mateThreat` is "mate threat".
pub(crate) fn key(key: &Key) -> String {
    let mut words = String::new();
    for letter in key.chars() {
        if letter.is_uppercase() && !words.is_empty() {
            words.push(' ');
        }
        words.extend(letter.to_lowercase());
    }
    words
}

/// What displaced one of a record's findings, and why, as a sentence.
pub(crate) fn suppression(record: &Record, dropped: &StoredSuppressed) -> String {
    let mut found = record.motifs.iter().chain(record.suppressed.iter().map(|other| &other.finding));
    let by = found.find(|finding| finding.motif == dropped.by).map_or(&*dropped.by, StoredFinding::name);
    let because = if dropped.reason.is_empty() { "" } else { ", because " };
    format!("It gives way to the {}{because}{}.", by.to_lowercase(), dropped.reason)
}
