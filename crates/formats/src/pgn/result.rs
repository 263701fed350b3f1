//! The result of a game, as people type it.

/// What one side scored, in half points. A longer spelling comes before one that it starts with.
const SHARES: [(&str, u8); 13] = [
    ("1/2", 1),
    ("1⁄2", 1),
    ("½", 1),
    ("0.5", 1),
    ("0,5", 1),
    (".5", 1),
    ("1.0", 2),
    ("0.0", 0),
    ("1", 2),
    ("0", 0),
    ("+", 2),
    ("-", 0),
    ("=", 1),
];

const SEPARATORS: [&str; 6] = ["-", ":", "–", "—", "−", "‑"];

/// The result of a game that both sides lost. It is told from castling by the `Result` tag alone.
pub(super) const DOUBLE_FORFEIT: &str = "0-0";

/// The standard spelling of the result with which `text` starts, and its length.
pub(super) fn read(text: &[u8]) -> Option<(&'static str, usize)> {
    if !matches!(text, [b'0' | b'1' | b'.' | b'+' | b'-' | b'=' | 0xc2, ..]) {
        return None;
    }
    let (white, halves, rest) = share(text)?;
    // `+-` and `=-` are evaluations, so the signs of a forfeit need a colon.
    let is_sign = matches!(white, "+" | "-" | "=");
    let black = SEPARATORS
        .iter()
        .filter(|separator| !is_sign || **separator == ":")
        .find_map(|separator| share(unspaced(unspaced(rest).strip_prefix(separator.as_bytes())?)))
        .filter(|(black, ..)| matches!(*black, "+" | "-" | "=") == is_sign);
    // `1.0-0` is a first move.
    if white.ends_with(".0") && black.is_some_and(|(black, ..)| !black.ends_with(".0")) {
        return None;
    }
    let (result, rest) = match (halves, black) {
        (2, Some((_, 0, rest))) => ("1-0", rest),
        (0, Some((_, 2, rest))) => ("0-1", rest),
        (1, Some((_, 1, rest))) => ("1/2-1/2", rest),
        (0, Some(("-", _, rest))) => ("*", rest),
        (1, None) if !is_sign => ("1/2-1/2", rest),
        _ => return None,
    };
    Some((result, text.len() - rest.strip_prefix(b".").unwrap_or(rest).len()))
}

fn share(text: &[u8]) -> Option<(&'static str, u8, &[u8])> {
    SHARES.iter().find_map(|&(share, halves)| Some((share, halves, text.strip_prefix(share.as_bytes())?)))
}

fn unspaced(text: &[u8]) -> &[u8] {
    text.strip_prefix(b" ").unwrap_or(text)
}

/// A result in its standard spelling.
pub(crate) fn standard_result(written: &str) -> &'static str {
    read(written.as_bytes()).map_or("*", |(result, _)| result)
}
