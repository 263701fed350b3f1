//! Finds the header of a sheet below any title rows, or names the columns of a sheet that has none.

use shakmaty::Board;
use shakmaty::uci::UciMove;
use tactica_replay::{move_tokens, parse_move, parse_position};

use super::cells::{content, split};
use super::{Columns, DELIMITERS};
use crate::ReadOptions;
use crate::error::Unusable;
use crate::read::{Window, cut_line, trim_blank};
use crate::source::is_named;

/// How many lines may stand above the header.
const MOST_TITLE_LINES: usize = 100;

pub(crate) const LICHESS_COLUMNS: [&str; 10] = [
    "PuzzleId",
    "FEN",
    "Moves",
    "Rating",
    "RatingDeviation",
    "Popularity",
    "NbPlays",
    "Themes",
    "GameUrl",
    "OpeningTags",
];

/// Leaves the window at the first row. `None` if the file holds nothing.
pub(crate) fn find_header(window: &mut Window, options: &ReadOptions) -> Result<Option<Columns>, Unusable> {
    let names_fen = |cell: &str| {
        is_named(cell, "fen")
            || options.fen_column.as_ref().is_some_and(|asked| asked.trim().eq_ignore_ascii_case(cell))
    };
    let mut above: Option<(u64, String)> = None;
    for _ in 0..MOST_TITLE_LINES {
        let Some(length @ 1..) = window.find(&cut_line)? else { break };
        let (line, text) = (window.line(), String::from_utf8_lossy(&window.text()[..length]).into_owned());
        let text = text.trim_start_matches('\u{feff}').trim_end_matches('\n');
        if let Some((delimiter, cells, fen)) = row_with(text, is_fen) {
            // The row above is the header if it is as wide, and is not itself a row with a broken FEN.
            let header = above.as_ref().and_then(|(line, text)| Some((*line, cells_of(text, delimiter)?)));
            let is_header = |names: &[String]| {
                let filled = |row: &[String]| row.iter().filter(|cell| !cell.is_empty()).count();
                names.len() >= cells.len() && filled(names) >= filled(&cells).min(2) && !names[fen].is_empty()
            };
            let (line, names) = header
                .filter(|(_, names)| is_header(names))
                .unwrap_or_else(|| (line, made_up_names(&cells, fen)));
            return Columns::new(names, delimiter, Some(fen), line, options).map(Some);
        }
        window.consume(length);
        if let Some((delimiter, names, fen)) = row_with(text, names_fen) {
            return Columns::new(names, delimiter, Some(fen), line, options).map(Some);
        }
        if trim_blank(text).bytes().any(|byte| !DELIMITERS.contains(&byte)) {
            above = Some((line, text.to_owned()));
        }
    }
    if above.is_none() && window.text().is_empty() && window.at_end() {
        Ok(None)
    } else {
        Err(Unusable::NoFenColumn)
    }
}

fn cells_of(row: &str, delimiter: u8) -> Option<Vec<String>> {
    Some(split(row, delimiter)?.into_iter().map(|cell| content(cell).trim().to_owned()).collect())
}

/// The separator that cuts a row into most cells of which one is `wanted`, the cells, and that one's index.
fn row_with(row: &str, wanted: impl Fn(&str) -> bool) -> Option<(u8, Vec<String>, usize)> {
    let cut = |&delimiter: &u8| {
        let cells = cells_of(row, delimiter)?;
        let index = cells.iter().position(|cell| wanted(cell))?;
        Some((delimiter, cells, index))
    };
    DELIMITERS.iter().rev().filter_map(cut).max_by_key(|(_, cells, _)| cells.len())
}

/// Whether a cell is meant as a FEN. One with a fault counts, so that its row gets an error of its own.
fn is_fen(cell: &str) -> bool {
    let board = cell.split([' ', '_']).next().unwrap_or_default();
    let is_board_like =
        board.matches('/').count() >= 5 && board.bytes().all(|b| b == b'/' || b.is_ascii_alphanumeric());
    (is_board_like && cell.contains(' ') || board.parse::<Board>().is_ok())
        && !cell.bytes().any(|byte| DELIMITERS.contains(&byte))
}

/// Names for the columns of a row that has no header, such as one that `grep` picked.
fn made_up_names(cells: &[String], fen: usize) -> Vec<String> {
    let numbered = |column: usize| format!("Column{}", column + 1);
    if is_lichess_row(cells, fen) {
        // A row of an older database stops before the opening, and later rows may have one.
        let width = if cells.len() == LICHESS_COLUMNS.len() - 1 { cells.len() + 1 } else { cells.len() };
        let name = |column| {
            LICHESS_COLUMNS.get(column).map_or_else(|| numbered(column), |name: &&str| (*name).to_owned())
        };
        return (0..width).map(name).collect();
    }
    let position = parse_position(&cells[fen]).ok();
    let starts_with_move = |cell: &String| {
        position
            .as_ref()
            .zip(move_tokens(cell).next())
            .is_some_and(|(position, token)| parse_move(position, token).is_ok())
    };
    let after_fen = || (fen + 1..cells.len()).chain(0..fen);
    let moves = after_fen().find(|&column| starts_with_move(&cells[column]));
    let name = |column| match column {
        _ if column == fen => "FEN".to_owned(),
        _ if Some(column) == moves => "Moves".to_owned(),
        0 => "Id".to_owned(),
        _ => numbered(column),
    };
    (0..cells.len()).map(name).collect()
}

/// An id, a FEN and moves in UCI, then either the four numbers or, where columns were cut, nothing odd.
fn is_lichess_row(cells: &[String], fen: usize) -> bool {
    let [id, _, moves, rest @ ..] = cells else { return false };
    let is_number = |cell: &String| cell.is_empty() || cell.parse::<f64>().is_ok();
    let looks_cut = id.len() == 5
        && id.bytes().all(|byte| byte.is_ascii_alphanumeric())
        && moves.split(' ').count() % 2 == 0
        && moves.split(' ').all(|token| token.parse::<UciMove>().is_ok());
    fen == 1 && rest.iter().take(4).all(is_number) && (rest.len() >= 6 || looks_cut)
}
