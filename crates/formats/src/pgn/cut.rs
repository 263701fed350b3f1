//! Finds where one game ends and the next begins, without parsing either.

use std::io;

use memchr::memrchr;

use super::tokens::{Dialect, Kind, Token, Tokens};
use crate::read::{Window, cut_line, cut_rest};

/// The tags that no game has twice, though some programs do repeat any but the first two.
const SINGLE_TAGS: [&str; 8] = ["Event", "FEN", "Site", "Date", "Round", "White", "Black", "Result"];

/// Cuts one game. The next begins at a tag after moves, at tags that cannot be this game's, or at moves on a
/// line after the result. Blank lines end nothing.
pub(crate) fn cut_game(text: &[u8], at_end: bool) -> Option<usize> {
    // No token but a comment spans lines, so those of whole lines are final.
    let whole = if at_end { text } else { &text[..memrchr(b'\n', text)? + 1] };
    let mut game = Progress { text: whole, ..Progress::default() };
    let mut tokens = Tokens::new(whole, Dialect::Game);
    while let Some(token) = tokens.next() {
        if token.kind == Kind::OpenComment && token.span.end == whole.len() && !at_end {
            return None;
        } else if let Some(start) = game.next_game(&token, &tokens) {
            return Some(start);
        }
    }
    cut_rest(text, at_end)
}

/// Whether the text of a game has more than comments.
pub(crate) fn is_game(text: &str) -> bool {
    Tokens::new(text.as_bytes(), Dialect::Game).any(|token| !matches!(token.kind, Kind::Comment(_)))
}

/// Passes over a game that is too long, up to the first tag that follows its moves.
pub(crate) fn skip_game(window: &mut Window) -> io::Result<()> {
    /// Enough of a line to see whether it is a tag.
    const GLANCE: usize = 64;
    let glance =
        |text: &[u8], at_end| cut_line(&text[..text.len().min(GLANCE)], at_end || text.len() >= GLANCE);
    let mut has_moves = false;
    while let Some(length @ 1..) = window.find(&glance)? {
        match Tokens::new(&window.text()[..length], Dialect::Game).next().map(|token| token.kind) {
            Some(Kind::Tag(_) | Kind::BadTag) if has_moves => break,
            Some(Kind::Tag(_) | Kind::BadTag) | None => {}
            Some(_) => has_moves = true,
        }
        window.skip_line()?;
    }
    Ok(())
}

/// How far a game has got.
#[derive(Default)]
struct Progress<'a> {
    text: &'a [u8],
    has_tags: bool,
    has_quoted_tag: bool,
    seen_only_bad_tags: bool,
    /// Whether two tags have stood with no blank line between them. Until then, a blank line means nothing.
    has_close_tags: bool,
    /// Where each of the [`SINGLE_TAGS`] was seen.
    seen: [Option<usize>; SINGLE_TAGS.len()],
    /// The last tag with which another game may have begun: an `Event`, or one after a blank line.
    seam: Option<usize>,
    has_moves: bool,
    depth: usize,
    has_result: bool,
}

impl Progress<'_> {
    /// Takes in a token, and says where the next game begins if the token shows that.
    fn next_game(&mut self, token: &Token, rest: &Tokens) -> Option<usize> {
        let start = token.span.start;
        match &token.kind {
            Kind::Comment(_) => return None,
            Kind::Tag(_) | Kind::BadTag if self.has_moves => {
                return if self.has_result || self.interrupts(token, rest) { Some(start) } else { None };
            }
            Kind::Tag(tag) => return self.after_tag(&self.text[tag.name.clone()], token, rest),
            Kind::BadTag => return self.after_tag(b"", token, rest),
            _ if self.has_result && token.line_ends > 0 => return Some(start),
            Kind::Open => self.depth += 1,
            Kind::Close => self.depth = self.depth.saturating_sub(1),
            Kind::Result(_) => self.has_result |= self.depth == 0,
            // Whatever follows it is the next game.
            Kind::OpenComment => self.has_result = true,
            Kind::Glyph | Kind::Word | Kind::Stray => {}
        }
        self.has_moves = true;
        None
    }

    /// Whether a bracket among moves that have no result begins a game. If not, it is this game's fault.
    fn interrupts(&self, token: &Token, rest: &Tokens) -> bool {
        let leads_tags = || {
            rest.clone().next().is_some_and(|next| matches!(next.kind, Kind::Tag(_)) && next.line_ends < 2)
        };
        match &token.kind {
            Kind::Tag(tag) if rest.opens_games(&self.text[tag.name.clone()]) && self.has_tags => true,
            Kind::Tag(tag) if tag.is_quoted && token.line_ends > 0 => true,
            Kind::Tag(_) => token.line_ends > 1 || leads_tags(),
            _ => token.line_ends > 0 && (leads_tags() || self.text[token.span.clone()].contains(&b'"')),
        }
    }

    /// Where the next game begins, if this tag shows that the one before it had only tags.
    fn after_tag(&mut self, name: &[u8], token: &Token, rest: &Tokens) -> Option<usize> {
        let (start, is_first) = (token.span.start, !std::mem::replace(&mut self.has_tags, true));
        let (after_blank, is_event) = (token.line_ends > 1, name.eq_ignore_ascii_case(b"Event"));
        if !is_first {
            let is_apart = after_blank && (self.has_close_tags || !is_event);
            // A remark in brackets above a game is not one of its tags.
            let follows_remark = is_event && !self.has_quoted_tag && (after_blank || self.seen_only_bad_tags);
            if is_apart && rest.opens_games(name) || follows_remark {
                return Some(start);
            }
            if is_event || (after_blank && self.has_close_tags) {
                self.seam = Some(start);
            }
            self.has_close_tags |= !after_blank;
        }
        self.has_quoted_tag |= matches!(&token.kind, Kind::Tag(tag) if tag.is_quoted);
        self.seen_only_bad_tags = token.kind == Kind::BadTag && (is_first || self.seen_only_bad_tags);
        let index = SINGLE_TAGS.iter().position(|single| single.as_bytes().eq_ignore_ascii_case(name))?;
        let earlier = self.seen[index].replace(start)?;
        match self.seam {
            Some(seam) if seam > earlier => Some(seam),
            _ if index < 2 => Some(start),
            _ => None,
        }
    }
}
