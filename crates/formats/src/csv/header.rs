//! Finds the header of a sheet below any title rows, or names the columns of a sheet that has none.

use std::borrow::Cow;

use shakmaty::Board;
use shakmaty::uci::UciMove;
use tactica_replay::{Letters, parse_position};

use super::cells::{content, split};
use super::columns::{Position, made_up_name};
use super::row::is_move_like;
use super::{Columns, DELIMITERS, cut_row};
use crate::error::Unusable;
use crate::pgn::{has_position, starts_with_move};
use crate::read::{Window, trim_blank, trim_row};
use crate::values::is_named;
use crate::{ReadOptions, lichess};

/// How many rows may stand above the header.
const MOST_TITLE_ROWS: usize = 100;

/// A row that has been looked at and is still in the window.
struct Seen {
    line: u64,
    /// Where it starts in the window.
    start: usize,
    text: String,
}

/// The columns of a sheet.
pub(crate) struct Header {
    pub(crate) columns: Columns,
    /// Its line, if some bytes of that are not UTF-8.
    pub(crate) undecoded: Option<u64>,
}

/// Leaves the window at the first row. `None` if the file holds nothing.
pub(crate) fn find_header(window: &mut Window, options: &ReadOptions) -> Result<Option<Header>, Unusable> {
    let names_fen = |cell: &str| {
        is_named(cell, "fen")
            || options.fen_column.as_ref().is_some_and(|asked| asked.trim().eq_ignore_ascii_case(cell))
    };
    let (mut above, mut line, mut start) = (Vec::<Seen>::new(), window.line(), 0);
    let mut undecoded = Vec::new();
    while above.len() < MOST_TITLE_ROWS {
        let Some(end) = window.find(&|text, at_end| Some(start + cut_any_row(&text[start..], at_end)?))?
        else {
            break;
        };
        if end == start && above.is_empty() {
            return Ok(None);
        } else if end == start {
            break;
        }
        let text = String::from_utf8_lossy(&window.text()[start..end]);
        if matches!(text, Cow::Owned(_)) {
            undecoded.push(line);
        }
        let row = Seen { line, start, text: trim_row(&text).to_owned() };
        (line, start) = (line + text.matches('\n').count() as u64, end);
        let header = |names, delimiter, seen, line| {
            let columns = Columns::new(names, delimiter, seen, line, options)?;
            Ok(Some(Header { columns, undecoded: undecoded.iter().copied().find(|&it| it == line) }))
        };
        // A line of PGN is no row with a game in its cell.
        let is_tag = row.text.starts_with('[') && row.text.ends_with(']');
        let holds_position = |cell: &str| is_fen(cell) || (has_position(cell) && !is_tag);
        if let Some((delimiter, cells, column)) = row_with(&row.text, holds_position) {
            let (line, names, first_row) =
                names_above(&row, &above, delimiter, &cells, column, options.letters);
            window.consume(first_row);
            let has_moves = is_whole_game(&cells[column]);
            return header(names, delimiter, Position { column, has_moves }, line);
        }
        if let Some((delimiter, names, column)) = row_with(&row.text, names_fen) {
            window.consume(end);
            return header(names, delimiter, Position { column, has_moves: false }, row.line);
        }
        if trim_blank(&row.text).bytes().any(|byte| !DELIMITERS.contains(&byte)) && !is_setting(&row.text) {
            above.push(row);
        }
    }
    Err(Unusable::NoFenColumn)
}

/// Whether a cell is PGN with a position, and with moves after its tags.
fn is_whole_game(cell: &str) -> bool {
    has_position(cell) && !cell.trim_end_matches(['*', ' ', '\n']).ends_with(']')
}

/// Whether a row is one such as `#separator:tab`, with which Anki begins a deck.
fn is_setting(row: &str) -> bool {
    let name = row.strip_prefix('#').and_then(|rest| rest.split_once(':'));
    name.is_some_and(|(name, _)| name.bytes().all(|byte| byte == b' ' || byte.is_ascii_lowercase()))
}

/// Cuts a row whose separator is not yet known. The right one is that under which quotes can span lines.
fn cut_any_row(text: &[u8], at_end: bool) -> Option<usize> {
    DELIMITERS.iter().try_fold(0, |longest, &delimiter| Some(cut_row(text, at_end, delimiter)?.max(longest)))
}

/// For the first `row` with a FEN, when no column was named so: the line of the column names, the names, and
/// where the records start.
fn names_above(
    row: &Seen,
    above: &[Seen],
    delimiter: u8,
    cells: &[String],
    fen: usize,
    letters: Letters,
) -> (u64, Vec<String>, usize) {
    let filled = |cells: &[String]| cells.iter().filter(|cell| !cell.is_empty()).count();
    let is_wide = |other: &[String]| other.len() > fen && filled(other) >= filled(cells).min(2);
    // Rows as wide as this one are a header and records with no FEN. What stands above them is a title.
    let wide = above
        .iter()
        .filter_map(|seen| Some((seen, cells_of(&seen.text, delimiter).filter(|other| is_wide(other))?)));
    let mut wide: Vec<_> = wide.collect();
    let is_header =
        |names: &[String]| names.len() >= cells.len() && names[fen].starts_with(char::is_alphabetic);
    match wide.iter().position(|(_, names)| is_header(names)) {
        Some(index) => {
            let first_row = above.iter().find(|seen| seen.start > wide[index].0.start).unwrap_or(row).start;
            let (header, names) = wide.swap_remove(index);
            (header.line, names, first_row)
        }
        None => (
            row.line,
            made_up_names(cells, fen, letters),
            wide.first().map_or(row.start, |(seen, _)| seen.start),
        ),
    }
}

fn cells_of(row: &str, delimiter: u8) -> Option<Vec<String>> {
    // Names are written back at the start of a file, where a control byte would pass for a binary format's.
    let is_stray = |c: char| c.is_control() && !c.is_whitespace();
    Some(
        split(row, delimiter)?
            .into_iter()
            .map(|cell| content(cell).trim().replace(is_stray, "\u{fffd}"))
            .collect(),
    )
}

/// The separator that cuts a row into most cells of which one is `wanted`, the cells, and that one's index.
fn row_with(row: &str, wanted: impl Fn(&str) -> bool) -> Option<(u8, Vec<String>, usize)> {
    let cut = |&delimiter: &u8| {
        // Under the wrong separator, a line end in a quoted cell would end the row.
        cut_row(row.as_bytes(), true, delimiter).filter(|&length| length == row.len())?;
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
fn made_up_names(cells: &[String], fen: usize, letters: Letters) -> Vec<String> {
    if is_lichess_row(cells, fen) {
        let known = &lichess::COLUMNS[1 - fen..];
        // A row of an older database stops before the opening, and later rows may have one.
        let width = if cells.len() == known.len() - 1 { cells.len() + 1 } else { cells.len() };
        // Two more cells are our own labels, unless the first is a date.
        let is_dated =
            width != known.len() + 2 || cells[known.len()].starts_with(|c: char| c.is_ascii_digit());
        let name = |column: usize| match known.get(column) {
            Some(&name) => name.to_owned(),
            None if column == known.len() && is_dated => lichess::DAILY_DATE.to_owned(),
            None => made_up_name(column),
        };
        return (0..width).map(name).collect();
    }
    let position = parse_position(&cells[fen]).ok();
    // Moves in a language that was not named get their error row by row, and it names the flag.
    let holds_moves = |cell: &String, letters| {
        position.as_ref().is_some_and(|position| starts_with_move(cell, position, letters))
    };
    let after_fen = || (fen + 1..cells.len()).chain(0..fen);
    let moves = [letters]
        .into_iter()
        .chain(Letters::all())
        .find_map(|letters| after_fen().find(|&column| holds_moves(&cells[column], letters)))
        .or_else(|| after_fen().next().filter(|&column| is_move_like(&cells[column])));
    let name = |column| match column {
        _ if column == fen && has_position(&cells[fen]) => "PGN".to_owned(),
        _ if column == fen => "FEN".to_owned(),
        _ if Some(column) == moves && !is_whole_game(&cells[fen]) => "Moves".to_owned(),
        0 => "Id".to_owned(),
        _ => made_up_name(column),
    };
    (0..cells.len()).map(name).collect()
}

/// A FEN and moves, with or without an id before them, and two more signs of the database, since any one may
/// be missing or damaged.
fn is_lichess_row(cells: &[String], fen: usize) -> bool {
    let (before @ ([] | [_]), [_, moves, rest @ ..]) = cells.split_at(fen) else { return false };
    // Given several files, `grep` puts a file's name before the id.
    let id = before.first().and_then(|id| id.rsplit(':').next()).unwrap_or_default();
    let signs = [
        id.len() == 5 && id.bytes().all(|byte| byte.is_ascii_alphanumeric()),
        moves.split(' ').count() % 2 == 0 && moves.split(' ').all(|token| token.parse::<UciMove>().is_ok()),
        rest.len() >= 6 && rest[5].contains("lichess.org/"),
        rest.len() >= 6 && rest[..4].iter().all(|cell| cell.parse::<i64>().is_ok()),
    ];
    signs.into_iter().filter(|&sign| sign).count() >= 2
}
