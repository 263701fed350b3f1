//! The tags of a game in PGN, in the form that Lichess imports.

use std::collections::HashSet;
use std::io::Write;

use shakmaty::Color;

use crate::pgn::is_own_tag;

/// The tags by which Lichess names a study's chapter, and turns its board.
pub(crate) const CHAPTER_NAME: &str = "ChapterName";
pub(crate) const ORIENTATION: &str = "Orientation";

/// The tags that the standard asks of every game, after `Event` and before `Result`, with their blanks.
pub(crate) const ROSTER: [(&str, &str); 5] =
    [("Site", "?"), ("Date", "????.??.??"), ("Round", "?"), ("White", "?"), ("Black", "?")];

const DIGITS: [&str; 10] = ["Zero", "One", "Two", "Three", "Four", "Five", "Six", "Seven", "Eight", "Nine"];

/// Writes one tag whose name has only letters. Whatever the value holds, it stays one tag.
pub(crate) fn push_tag(out: &mut Vec<u8>, name: &str, value: &str) {
    let value = value.replace('\\', "\\\\").replace('"', "\\\"").replace(char::is_control, " ");
    let _ = writeln!(out, "[{name} \"{value}\"]");
}

/// Writes a user's tags. Lichess takes only letters in a name, so any other name is spelled anew, and never
/// as one that another tag has or that means something to a reader.
pub(crate) fn push_tags<'t>(out: &mut Vec<u8>, tags: impl Iterator<Item = (&'t str, &'t str)>) {
    let tags: Vec<_> = tags.collect();
    let standard = ROSTER.map(|(name, _)| name).into_iter().chain([
        "Event",
        "Result",
        "Variant",
        CHAPTER_NAME,
        ORIENTATION,
    ]);
    let mut taken: HashSet<_> =
        tags.iter().map(|(name, _)| *name).chain(standard).map(str::to_ascii_lowercase).collect();
    let mut clashes = 0;
    for (name, value) in tags {
        let mut spelled = in_letters(name);
        while spelled != name && (is_own_tag(&spelled) || !taken.insert(spelled.to_ascii_lowercase())) {
            clashes += 1;
            spelled = in_letters(&format!("{name} {clashes}"));
        }
        push_tag(out, &spelled, value);
    }
}

/// `rating_2` is `ratingTwo`.
fn in_letters(name: &str) -> String {
    let (mut spelled, mut starts_a_word) = (String::new(), false);
    for letter in name.chars() {
        match letter.to_digit(10) {
            Some(digit) => spelled += DIGITS[digit as usize],
            None if !letter.is_ascii_alphabetic() => {}
            None => spelled.push(if starts_a_word { letter.to_ascii_uppercase() } else { letter }),
        }
        starts_a_word = !letter.is_alphabetic();
    }
    if spelled.is_empty() { "Field".to_owned() } else { spelled }
}

/// Whether a tag is one of the two that [`push_chapter`] writes.
pub(crate) fn is_chapter_tag(name: &str) -> bool {
    [CHAPTER_NAME, ORIENTATION].iter().any(|tag| tag.eq_ignore_ascii_case(name))
}

/// Names the chapter, and says which side is at the bottom of its board.
pub(crate) fn push_chapter(out: &mut Vec<u8>, name: &str, bottom: Color) {
    push_tag(out, CHAPTER_NAME, name);
    push_tag(out, ORIENTATION, bottom.fold_wb("white", "black"));
}

/// The side in an `Orientation` tag.
pub(crate) fn orientation(tag: Option<&str>) -> Option<Color> {
    tag?.trim().to_ascii_lowercase().parse().ok()
}
