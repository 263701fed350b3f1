//! Tokens into a game's tags and its tree of moves.

use std::borrow::Cow;

use shakmaty::{Color, Position};
use tactica_replay::{Letters, move_tokens};

use super::eval::Unit;
use super::result::{self, DOUBLE_FORFEIT};
use super::tag::unescaped;
use super::tokens::{Dialect, Kind, Token, Tokens};
use super::{PgnGame, PgnMove, PgnVariation};
use crate::error::{Fault, excerpt};
use crate::{MAX_FIELDS, MAX_GAME_NODES, MAX_VARIATION_DEPTH, RecordError};

/// The tags that a game has only once.
const SINGLE_TAGS: [&str; 2] = ["Event", "FEN"];

/// The signs that stand for a numeric annotation glyph.
const SIGNS: [(&str, u8); 37] = [
    ("!", 1),
    ("?", 2),
    ("!!", 3),
    ("‼", 3),
    ("??", 4),
    ("⁇", 4),
    ("!?", 5),
    ("⁉", 5),
    ("?!", 6),
    ("⁈", 6),
    ("□", 7),
    ("=", 10),
    ("∞", 13),
    ("+=", 14),
    ("+/=", 14),
    ("⩲", 14),
    ("=+", 15),
    ("=/+", 15),
    ("⩱", 15),
    ("+/-", 16),
    ("±", 16),
    ("-/+", 17),
    ("∓", 17),
    ("+-", 18),
    ("+−", 18),
    ("+–", 18),
    ("-+", 19),
    ("−+", 19),
    ("–+", 19),
    ("⨀", 22),
    ("⟳", 32),
    ("↑", 36),
    ("→", 40),
    ("⇆", 132),
    ("∆", 140),
    ("N", NOVELTY),
    ("TN", NOVELTY),
];

const NOVELTY: u8 = 146;

impl<'a> PgnGame<'a> {
    /// Reads the text of one game. For a file of games, see [`Batch::games`](crate::Batch::games).
    pub fn parse(text: &'a str) -> Result<PgnGame<'a>, RecordError> {
        PgnGame::parse_in(Letters::default(), text)
    }

    pub(crate) fn parse_in(letters: Letters, text: &'a str) -> Result<PgnGame<'a>, RecordError> {
        let mut game = PgnGame::unread(text, letters);
        parse(&mut game)?;
        let unit = Unit::of(game.main_line.moves.iter().flat_map(|written| written.comments.iter().copied()));
        game.main_line.prepare_scores(unit, game.start().map_or(Color::White, |start| start.turn()));
        game.spread_profile();
        game.lift_placed_kings();
        Ok(game)
    }

    /// Reads PGN that was made from a record of another format, whose lines are not the file's.
    pub(crate) fn parse_converted(text: &'a str) -> Result<PgnGame<'a>, RecordError> {
        PgnGame::parse(text).map(|game| PgnGame { text: "", ..game }).map_err(RecordError::on_first_line)
    }
}

/// Fills `game` from its text. After an error it holds the tags that were read.
pub(super) fn parse(game: &mut PgnGame<'_>) -> Result<(), RecordError> {
    Parser::new(game, Dialect::Game).run()?;
    let tagged = game.tag("Result").unwrap_or_default().trim();
    let is_last = |last: &PgnMove| last.token == DOUBLE_FORFEIT && last.variations.is_empty();
    if tagged == DOUBLE_FORFEIT && game.result.is_none() && game.main_line.moves.last().is_some_and(is_last) {
        let comments = game.main_line.moves.pop().into_iter().flat_map(|last| last.comments);
        comments.for_each(|comment| game.main_line.push_comment(comment));
    } else if game.result.is_none() {
        game.result = result::read(tagged.as_bytes()).map(|(result, _)| result);
    }
    Ok(())
}

/// Fills `game` from the moves in a cell.
pub(super) fn parse_cell(game: &mut PgnGame<'_>) -> Result<(), RecordError> {
    Parser::new(game, Dialect::Cell).run()
}

struct Parser<'g, 'a> {
    game: &'g mut PgnGame<'a>,
    dialect: Dialect,
    /// The line that is being read.
    line: PgnVariation<'a>,
    /// The lines that enclose it, each with the bracket that left it.
    outer: Vec<(PgnVariation<'a>, &'a str)>,
    nodes: usize,
}

impl<'g, 'a> Parser<'g, 'a> {
    fn new(game: &'g mut PgnGame<'a>, dialect: Dialect) -> Parser<'g, 'a> {
        Parser { game, dialect, line: PgnVariation::default(), outer: Vec::new(), nodes: 0 }
    }

    fn run(mut self) -> Result<(), RecordError> {
        let text = self.game.text;
        for Token { kind, span, .. } in Tokens::new(text.as_bytes(), self.dialect) {
            let written = &text[span];
            self.take(kind, written).map_err(|fault| RecordError::from(fault).at(text, written))?;
            if self.nodes > MAX_GAME_NODES {
                return Err(Fault::TooBushy.into());
            }
        }
        if let Some((_, bracket)) = self.outer.pop() {
            return Err(RecordError::from(Fault::OpenVariation).at(text, bracket));
        }
        self.game.main_line = self.line;
        Ok(())
    }

    fn take(&mut self, kind: Kind, written: &'a str) -> Result<(), Fault> {
        let text = self.game.text;
        match kind {
            Kind::Tag(_) if !(self.line.moves.is_empty() && self.outer.is_empty()) => {
                return Err(Fault::Stray(excerpt(written)));
            }
            Kind::Tag(tag) => self.push_tag(&text[tag.name], unescaped(&text[tag.value]))?,
            Kind::BadTag => return Err(Fault::BadTag(excerpt(written))),
            Kind::Comment(inside) => self.line.push_comment(text[inside].trim()),
            Kind::OpenComment => return Err(Fault::OpenComment),
            Kind::Glyph => match written[1..].parse() {
                Ok(nag) => self.line.push_nag(nag),
                // The standard stops at 255. Programs that go on mean things of their own.
                Err(_) => self.line.push_comment(written),
            },
            Kind::Open if self.line.moves.is_empty() => return Err(Fault::EarlyVariation),
            Kind::Open if self.outer.len() == MAX_VARIATION_DEPTH => return Err(Fault::TooDeep),
            Kind::Open => {
                self.nodes += 1;
                self.outer.push((std::mem::take(&mut self.line), written));
            }
            Kind::Close if let Some((parent, _)) = self.outer.pop() => {
                let variation = std::mem::replace(&mut self.line, parent);
                if let Some(last) = self.line.moves.last_mut() {
                    last.variations.push(variation);
                }
            }
            Kind::Close | Kind::Stray => return Err(Fault::Stray(excerpt(written))),
            Kind::Result(result) if self.outer.is_empty() => self.game.result = Some(result),
            Kind::Result(_) => self.line.push_comment(written),
            Kind::Word if self.game.result.is_some() && self.dialect == Dialect::Game => {
                return Err(Fault::AfterResult(excerpt(written)));
            }
            Kind::Word => written.split(',').take(MAX_GAME_NODES + 1).for_each(|word| self.push_word(word)),
        }
        Ok(())
    }

    fn push_tag(&mut self, name: &'a str, value: Cow<'a, str>) -> Result<(), Fault> {
        let single = SINGLE_TAGS.into_iter().find(|own| own.eq_ignore_ascii_case(name));
        if let Some(own) = single.filter(|own| self.game.tag(own).is_some()) {
            return Err(Fault::Twice(own));
        } else if self.game.tags.len() == MAX_FIELDS {
            return Err(Fault::TooWide);
        }
        self.game.tags.push((name, value));
        Ok(())
    }

    /// Adds the move or the sign that a word holds. A move's number is neither.
    fn push_word(&mut self, word: &'a str) {
        if let Some(nag) = nag(word) {
            return self.line.push_nag(nag);
        }
        let Some(written) = move_tokens(word).next() else {
            return;
        };
        let (written, late_sign) = without_sign(written);
        let (written, is_novelty) = without_novelty(written);
        let (token, sign) = without_sign(written);
        self.nodes += 1;
        self.line.moves.push(PgnMove::new(token, self.game.letters));
        let nags = [nag(sign), if is_novelty { Some(NOVELTY) } else { None }, nag(late_sign)];
        nags.into_iter().flatten().for_each(|nag| self.line.push_nag(nag));
    }
}

fn nag(sign: &str) -> Option<u8> {
    if matches!(sign.as_bytes(), [] | [b'0'..=b'9' | b'a'..=b'z', ..]) {
        return None;
    }
    SIGNS.iter().find(|(known, _)| *known == sign).map(|(_, nag)| *nag)
}

/// A move and the sign that is written on to it.
fn without_sign(written: &str) -> (&str, &str) {
    let mut token = written.trim_end_matches(['!', '?', '‼', '⁇', '⁉', '⁈', '□']);
    if token.len() == written.len() && !written.ends_with(|c: char| c.is_ascii_alphanumeric()) {
        let signs = SIGNS.iter().filter(|(sign, _)| sign.len() > 1 && written.len() > sign.len() + 1);
        token = signs
            .filter_map(|(sign, _)| written.strip_suffix(sign))
            .min_by_key(|rest| rest.len())
            .unwrap_or(written);
    }
    written.split_at(token.len())
}

/// `Bxa2N` is a novelty, and `b8N` a promotion.
fn without_novelty(written: &str) -> (&str, bool) {
    let Some(before) = written.strip_suffix('N') else { return (written, false) };
    let is_promotion = match before.as_bytes() {
        [.., b'=' | b'/'] => true,
        [b'a'..=b'h' | b'P', .., b'1' | b'8'] | [b'A'..=b'H', b'2' | b'7', b'A'..=b'H', b'1' | b'8'] => true,
        _ => before.len() < 2 || before.starts_with(['♙', '♟']) && before.ends_with(['1', '8']),
    };
    if is_promotion { (written, false) } else { (before, true) }
}
