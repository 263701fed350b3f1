//! Tokens into a game's tags and its tree of moves.

use std::borrow::Cow;

use tactica_replay::move_tokens;

use super::tokens::{Token, Tokens};
use super::{Game, GameMove, Variation};
use crate::error::{Fault, excerpt};
use crate::{MAX_FIELDS, MAX_GAME_NODES, MAX_VARIATION_DEPTH, RecordError};

/// The tags that a game has only once.
const SINGLE_TAGS: [&str; 2] = ["Event", "FEN"];

/// The signs that stand for a numeric annotation glyph.
const SIGNS: [(&str, u8); 22] = [
    ("!", 1),
    ("?", 2),
    ("!!", 3),
    ("??", 4),
    ("!?", 5),
    ("?!", 6),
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
    ("-+", 19),
    ("−+", 19),
];

/// Fills `game` from its text. After an error it holds the tags that were read.
pub(super) fn parse(game: &mut Game<'_>) -> Result<(), RecordError> {
    let mut tokens = Tokens::new(game.text);
    // The lines that enclose the one being read, each with the bracket that left it.
    let mut outer: Vec<(Variation, &str)> = Vec::new();
    let (mut line, mut nodes) = (Variation::default(), 0);
    while let Some(token) = tokens.next() {
        let token = token?;
        nodes += usize::from(matches!(token, Token::Open(_)));
        match token {
            Token::Tag(name, _) if game.tags.len() == MAX_FIELDS => {
                return Err(tokens.error(Fault::TooWide, name));
            }
            // Games that share one line cannot be cut apart, and must not be read as one.
            Token::Tag(name, _)
                if let Some(own) = SINGLE_TAGS.into_iter().find(|own| own.eq_ignore_ascii_case(name))
                    && game.tag(own).is_some() =>
            {
                return Err(tokens.error(Fault::Twice(own), name));
            }
            Token::Tag(name, value) if line.moves.is_empty() && outer.is_empty() => {
                game.tags.push((name, value))
            }
            Token::Tag(name, _) => {
                return Err(tokens.error(Fault::Stray(format!("[{}", excerpt(name))), name));
            }
            Token::Comment(comment) => match line.moves.last_mut() {
                Some(last) => last.comments.push(comment),
                None => line.comments.push(comment),
            },
            Token::Nag(nag) => line.moves.last_mut().into_iter().for_each(|last| last.nags.push(nag)),
            Token::Open(bracket) if line.moves.is_empty() => {
                return Err(tokens.error(Fault::EarlyVariation, bracket));
            }
            Token::Open(bracket) if outer.len() == MAX_VARIATION_DEPTH => {
                return Err(tokens.error(Fault::TooDeep, bracket));
            }
            Token::Open(bracket) => outer.push((std::mem::take(&mut line), bracket)),
            Token::Close(bracket) => {
                let (parent, _) =
                    outer.pop().ok_or_else(|| tokens.error(Fault::Stray(")".into()), bracket))?;
                let variation = std::mem::replace(&mut line, parent);
                if let Some(last) = line.moves.last_mut() {
                    last.variations.push(variation);
                }
            }
            Token::Result(result) if outer.is_empty() => game.result = Some(result),
            Token::Result(result) => {
                line.moves.last_mut().into_iter().for_each(|last| last.comments.push(result))
            }
            Token::Word(word) if game.result.is_some() => {
                return Err(tokens.error(Fault::AfterResult(excerpt(word)), word));
            }
            Token::Word(word) => nodes += push_word(&mut line, word),
        }
        if nodes > MAX_GAME_NODES {
            return Err(Fault::TooBushy.into());
        }
    }
    if let Some((_, bracket)) = outer.pop() {
        return Err(tokens.error(Fault::OpenVariation, bracket));
    }
    game.main_line = line;
    Ok(())
}

/// Adds the moves or the sign in a word, and returns how many moves there were.
fn push_word<'a>(line: &mut Variation<'a>, word: &'a str) -> usize {
    let (mut sign, before) = (word, line.moves.len());
    for written in move_tokens(word).take(MAX_GAME_NODES + 1) {
        let token = written.trim_end_matches(['!', '?']);
        sign = &written[token.len()..];
        line.moves.push(GameMove { token, nags: Vec::new(), comments: Vec::new(), variations: Vec::new() });
    }
    if !sign.is_empty()
        && !sign.starts_with(|c: char| c.is_ascii_digit())
        && let Some(last) = line.moves.last_mut()
    {
        last.nags.extend(SIGNS.iter().find(|(known, _)| *known == sign).map(|(_, nag)| nag));
    }
    line.moves.len() - before
}

pub(super) type Tags<'a> = Vec<(&'a str, Cow<'a, str>)>;
