//! A written line into its moves.

/// Results and evaluation signs, which stand between or after moves and are not moves.
const SIGNS: [&str; 7] = ["1-0", "0-1", "1/2-1/2", "½-½", "*", "e.p.", "ep"];

/// Splits a written line into its moves, leaving out move numbers, results and annotation signs.
///
/// Anything else is kept, so that [`parse_move`](crate::parse_move) reports what is not a move.
///
/// ```
/// let moves: Vec<_> = tactica_replay::move_tokens("12...Nxe5!? 13. dxe6 e.p., 0-0 +- 1-0").collect();
/// assert_eq!(moves, ["Nxe5!?", "dxe6", "0-0"]);
/// assert_eq!(tactica_replay::move_tokens("12 e2e4 0000").collect::<Vec<_>>(), ["e2e4", "0000"]);
/// ```
pub fn move_tokens(text: &str) -> impl Iterator<Item = &str> {
    words(text).filter_map(|word| match word.as_bytes() {
        [] => None,
        [b'a'..=b'h', b'1'..=b'8', ..] | b"0000" => Some(word),
        _ if is_annotation(without_number(word)) => None,
        _ => Some(without_number(word)),
    })
}

fn words(mut text: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        // Most words are plain letters and digits up to a space, and those need no decoding.
        let plain = text.bytes().position(|byte| !matches!(byte, b'-'..=b'z')).unwrap_or(text.len());
        let (word, rest) = match text.as_bytes().get(plain) {
            _ if text.is_empty() => return None,
            Some(b' ') => (&text[..plain], &text[plain + 1..]),
            Some(_) => text.split_once(|c: char| c.is_whitespace() || c == ',').unwrap_or((text, "")),
            None => (text, ""),
        };
        text = rest;
        Some(word)
    })
}

fn without_number(word: &str) -> &str {
    let after_digits = word.trim_start_matches(|c: char| c.is_ascii_digit());
    if after_digits.is_empty() || after_digits.starts_with(['.', '…']) {
        after_digits.trim_start_matches(['.', '…'])
    } else {
        word
    }
}

fn is_annotation(word: &str) -> bool {
    let is_glyph = |c| "!?+-=/#±∓⩲⩱∞−–".contains(c);
    let is_nag = word.strip_prefix('$').is_some_and(|number| number.parse::<u8>().is_ok());
    is_nag
        || SIGNS.contains(&word.trim_end_matches(['+', '#', '!', '?']))
        || (word != "--" && word.chars().all(is_glyph))
}
