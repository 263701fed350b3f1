//! The syntax of CSV: where a row ends, where a cell ends, and how a cell is written.

use std::borrow::Cow;

use memchr::{memchr, memchr2};

use crate::MAX_FIELDS;

use crate::read::{cut_line, cut_rest};

/// The separators that spreadsheets and databases use.
pub(crate) const DELIMITERS: [u8; 4] = [b',', b';', b'\t', b'|'];

/// How many lines the quoted cells of one row may span. Past it, the quote is taken to be unclosed.
pub(crate) const MAX_ROW_LINES: usize = 1000;

enum CellEnd {
    /// At this separator or line end, or at the end of the text.
    At(usize),
    /// The text ends inside the quotes.
    Open,
    /// The closing quote is followed by more text, or is too many lines away.
    Broken,
}

/// Where the first cell of `text` ends. Spaces may stand round its quotes.
fn cell_end(text: &[u8], delimiter: u8, lines: &mut usize) -> CellEnd {
    let after_spaces = |from: usize| from + text[from..].iter().take_while(|&&byte| byte == b' ').count();
    let mut at = after_spaces(0);
    if text.get(at) != Some(&b'"') {
        return CellEnd::At(memchr2(delimiter, b'\n', text).unwrap_or(text.len()));
    }
    loop {
        let Some(next) = memchr2(b'"', b'\n', &text[at + 1..]) else { return CellEnd::Open };
        at += 1 + next;
        match text[at..] {
            [b'\n', ..] if *lines >= MAX_ROW_LINES => return CellEnd::Broken,
            [b'\n', ..] => *lines += 1,
            [b'"', b'"', ..] => at += 1,
            _ => break,
        }
    }
    let mut end = after_spaces(at + 1);
    let nuls = text[end..].iter().take_while(|&&byte| byte == 0).count();
    if text.get(end + nuls).is_none_or(|&byte| byte == b'\n') {
        end += nuls;
    }
    if text.get(end).is_none_or(|&byte| byte == delimiter || byte == b'\n') {
        CellEnd::At(end)
    } else {
        CellEnd::Broken
    }
}

/// Cuts one row. A row with broken quotes is cut at its first line end, so that the rows below are kept.
pub(crate) fn cut_row(text: &[u8], at_end: bool, delimiter: u8) -> Option<usize> {
    if let Some(end) = memchr2(b'\n', b'"', text)
        && text[end] == b'\n'
    {
        return Some(end + 1);
    }
    let (mut at, mut lines) = (0, 1);
    loop {
        match cell_end(&text[at..], delimiter, &mut lines) {
            CellEnd::At(length) => at += length + 1,
            CellEnd::Open if !at_end => return None,
            CellEnd::Open | CellEnd::Broken => return cut_line(text, at_end),
        }
        match text.get(at - 1) {
            None => return cut_rest(text, at_end),
            Some(b'\n') => return Some(at),
            Some(_) => {}
        }
    }
}

/// The cells of one row as they are written, quotes included. `None` if its quotes are broken. It stops at
/// one cell past the limit.
pub(super) fn split(row: &str, delimiter: u8) -> Option<Vec<&str>> {
    /// Room for a row of Lichess's with our columns.
    const USUAL_CELLS: usize = 12;
    let (mut cells, mut start) = (Vec::with_capacity(USUAL_CELLS), 0);
    if memchr(b'"', row.as_bytes()).is_none() {
        for_each_index(row.as_bytes(), delimiter, |end| {
            if cells.len() < MAX_FIELDS {
                cells.push(&row[start..end]);
                start = end + 1;
            }
        });
        cells.push(&row[start..]);
        return Some(cells);
    }
    while start <= row.len() && cells.len() <= MAX_FIELDS {
        let CellEnd::At(length) = cell_end(&row.as_bytes()[start..], delimiter, &mut 1) else { return None };
        cells.push(&row[start..start + length]);
        start += length + 1;
    }
    Some(cells)
}

/// What a written cell holds: its quotes, and the apostrophe of [`push_cell`], are taken off.
#[inline]
pub(super) fn content(cell: &str) -> Cow<'_, str> {
    if !matches!(cell.as_bytes().first(), Some(b'"' | b' ' | b'\'')) {
        return Cow::Borrowed(cell);
    }
    let quoted = cell.trim_matches(' ').strip_prefix('"').and_then(|inner| inner.strip_suffix('"'));
    let text = quoted.unwrap_or(cell);
    let text = text.strip_prefix('\'').filter(|guarded| is_formula(guarded)).unwrap_or(text);
    if quoted.is_some() && text.contains('"') { text.replace("\"\"", "\"").into() } else { text.into() }
}

/// Whether a spreadsheet would run this text, or would if the apostrophes before it were taken off.
#[inline]
pub(crate) fn is_formula(text: &str) -> bool {
    if text.as_bytes().first().is_none_or(u8::is_ascii_alphanumeric) {
        return false;
    }
    let text = text.trim_start_matches('\'').trim_start();
    let is_number = |digits: &str| {
        digits.bytes().all(|byte| byte.is_ascii_digit() || b".,%eE".contains(&byte))
            && !digits.starts_with(['e', 'E'])
    };
    text.starts_with(['=', '@']) || text.strip_prefix(['+', '-']).is_some_and(|rest| !is_number(rest))
}

/// Writes one cell so that it is read back, and shown by a spreadsheet, as this text.
pub(crate) fn push_cell(out: &mut Vec<u8>, text: &str, delimiter: u8) {
    let guard = if is_formula(text) { "'" } else { "" };
    if text.bytes().any(|byte| byte == delimiter || matches!(byte, b'"' | b'\n' | b'\r')) {
        out.extend(["\"", guard, &text.replace('"', "\"\""), "\""].concat().into_bytes());
    } else {
        out.extend_from_slice(guard.as_bytes());
        out.extend_from_slice(text.as_bytes());
    }
}

pub(crate) fn push_row<T>(
    out: &mut Vec<u8>,
    delimiter: u8,
    cells: impl IntoIterator<Item = T>,
    write: impl Fn(&mut Vec<u8>, T),
) {
    for cell in cells {
        write(out, cell);
        out.push(delimiter);
    }
    out.pop();
    out.push(b'\n');
}

/// A bit for each of 64 bytes that is `byte`, the lowest for the first.
#[inline]
fn places_of(byte: u8, block: &[u8; 64]) -> u64 {
    /// Gathers the lowest bits of a word's bytes in its highest byte.
    const GATHER: u64 = 0x0102_0408_1020_4080;
    // An array's `map` is not inlined, and so not vectorised, without link-time optimisation.
    let mut hits = *block;
    hits.iter_mut().for_each(|own| *own = u8::from(*own == byte));
    let words = hits.as_chunks::<8>().0.iter().map(|word| u64::from_le_bytes(*word));
    words.rev().fold(0, |places, word| places << 8 | word.wrapping_mul(GATHER) >> 56)
}

/// Calls `found` with each index of `byte` in `text`, in order. For cells as short as a row's, `memchr` takes longer to
/// start than to find one.
#[inline]
fn for_each_index(text: &[u8], byte: u8, mut found: impl FnMut(usize)) {
    let ((blocks, tail), mut last) = (text.as_chunks::<64>(), [!byte; 64]);
    last[..tail.len()].copy_from_slice(tail);
    for (index, block) in blocks.iter().chain([&last]).enumerate() {
        let mut places = places_of(byte, block);
        while places != 0 {
            found(index * 64 + places.trailing_zeros() as usize);
            places &= places - 1;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_byte_is_seen_at_every_place() {
        for (length, byte) in [1, 9, 63, 64, 65, 130]
            .into_iter()
            .flat_map(|length| (0..=u8::MAX).map(move |byte| (length, byte)))
        {
            for place in 0..length {
                let mut text = vec![b'-'; length];
                text[place] = byte;
                let mut commas = Vec::new();
                for_each_index(&text, b',', |index| commas.push(index));
                assert_eq!(commas, if byte == b',' { vec![place] } else { vec![] });
            }
        }
    }
}
