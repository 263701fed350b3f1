//! Finds where one game ends and the next begins, without parsing either.

use std::io;

use memchr::{memchr, memchr3};

use super::tokens::{RESULTS, Token, Tokens};
use crate::read::{Window, cut_line};

const BOM: &[u8] = "\u{feff}".as_bytes();

/// Cuts one game. The next begins at a tag after moves, at a tag that a game has only once, or at moves after
/// a result. Blank lines end nothing.
pub(crate) fn cut_game(text: &[u8], at_end: bool) -> Option<usize> {
    let (mut game, mut start) = (Progress::default(), 0);
    while start < text.len() {
        let length = cut_line(&text[start..], at_end)?;
        if let Some(offset) = game.next_game_in(&text[start..start + length]) {
            return Some(start + offset);
        }
        start += length;
    }
    at_end.then_some(text.len())
}

/// Whether the text of a game has more than comments.
pub(crate) fn is_game(text: &str) -> bool {
    Tokens::new(text).any(|token| !matches!(token, Ok(Token::Comment(_))))
}

/// Passes over a game that is too long, up to the first tag that follows its moves.
pub(crate) fn skip_game(window: &mut Window) -> io::Result<()> {
    /// Enough of a line to see whether it is a tag.
    const GLANCE: usize = 64;
    let glance =
        |text: &[u8], at_end| cut_line(&text[..text.len().min(GLANCE)], at_end || text.len() >= GLANCE);
    let mut has_moves = false;
    while let Some(length @ 1..) = window.find(&glance)? {
        let line = unindented(&window.text()[..length]);
        match tag_name(line) {
            Some(_) if has_moves => break,
            Some(_) => {}
            None => has_moves |= !line.is_empty(),
        }
        window.skip_line()?;
    }
    Ok(())
}

fn unindented(line: &[u8]) -> &[u8] {
    let line = line.trim_ascii_start();
    line.strip_prefix(BOM).unwrap_or(line).trim_ascii()
}

/// The name of the tag with which `text` starts. `[%eval` is none.
fn tag_name(text: &[u8]) -> Option<&[u8]> {
    let rest = text.strip_prefix(b"[")?.trim_ascii_start();
    let length = rest.iter().take_while(|byte| byte.is_ascii_alphanumeric() || **byte == b'_').count();
    (length > 0).then(|| &rest[..length])
}

/// How far a game has got.
#[derive(Default)]
struct Progress<'a> {
    first_tag: Option<&'a [u8]>,
    has_event: bool,
    has_fen: bool,
    has_moves: bool,
    has_result: bool,
    in_comment: bool,
    after_blank: bool,
}

impl<'a> Progress<'a> {
    /// Takes in a line, and says where in it the next game begins.
    fn next_game_in(&mut self, whole: &'a [u8]) -> Option<usize> {
        let line = unindented(whole);
        let after_blank = std::mem::replace(&mut self.after_blank, line.is_empty());
        match tag_name(line) {
            // A comment that was left open must not swallow the games below it.
            Some(name) if self.in_comment && line.ends_with(b"\"]") => {
                (after_blank || name == b"Event" || Some(name) == self.first_tag).then_some(0)
            }
            Some(name) if !self.in_comment => {
                if self.has_moves || self.repeats(name, after_blank) {
                    return Some(0);
                }
                // Moves may follow the tags on their line.
                let tags_end = if line.ends_with(b"]") { None } else { memchr::memmem::rfind(whole, b"\"]") };
                tags_end.and_then(|end| self.next_game_in_moves(whole, end + 2))
            }
            _ if line.starts_with(b"%") && !self.in_comment => None,
            _ => self.next_game_in_moves(whole, 0),
        }
    }

    fn repeats(&mut self, name: &'a [u8], after_blank: bool) -> bool {
        let seen = match name {
            _ if name.eq_ignore_ascii_case(b"Event") => std::mem::replace(&mut self.has_event, true),
            _ if name.eq_ignore_ascii_case(b"FEN") => std::mem::replace(&mut self.has_fen, true),
            _ => after_blank && self.first_tag == Some(name),
        };
        self.first_tag.get_or_insert(name);
        seen
    }

    fn next_game_in_moves(&mut self, line: &[u8], mut at: usize) -> Option<usize> {
        let begins_after_result = self.has_result;
        loop {
            if self.in_comment {
                at += memchr(b'}', &line[at..])? + 1;
                self.in_comment = false;
            }
            let length = memchr3(b'{', b';', b'[', &line[at..]).unwrap_or(line.len() - at);
            let moves = unindented(&line[at..at + length]);
            if !matches!(moves, [] | [0x1a]) {
                if begins_after_result {
                    return Some(at);
                }
                self.has_moves = true;
                self.has_result = RESULTS.iter().any(|result| moves.ends_with(result.as_bytes()));
            }
            at += length;
            match line.get(at)? {
                b';' => return None,
                b'{' => self.in_comment = true,
                // Files that were joined with no line end between them.
                _ if self.has_result && tag_name(&line[at..]).is_some() => return Some(at),
                _ => {}
            }
            at += 1;
        }
    }
}
