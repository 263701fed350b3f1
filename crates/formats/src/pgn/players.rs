//! Which player of some games a name means.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::ops::ControlFlow;

use shakmaty::Color;
use tactica_record::counted;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::PgnGame;
use crate::Batch;
use crate::error::excerpt;

/// How many names a message lists.
const LISTED: usize = 10;

/// How many names are counted at once. A month of Lichess's games has a million.
const COUNTED: usize = 10_000;

/// The words of a name in lower case, with each accent apart from its letter.
fn words(name: &str) -> Vec<String> {
    let folded: String = name.to_lowercase().nfkd().collect();
    let words = folded.split(|c: char| c.is_whitespace() || matches!(c, ',' | '.'));
    words.filter(|word| !word.is_empty()).map(str::to_owned).collect()
}

/// What is the same in "Réti, Richard" and "richard réti".
fn identity(name: &str) -> Vec<String> {
    let mut words = words(name);
    words.sort_unstable();
    words
}

/// The parts of a name that someone may type: without accents, and each half of "Vachier-Lagrave".
fn parts(words: &[String]) -> Vec<String> {
    let plain = |part: &str| part.chars().filter(|&c| !is_combining_mark(c)).collect();
    words.iter().flat_map(|word| word.split('-')).filter(|part| !part.is_empty()).map(plain).collect()
}

/// One player, however the tags order, capitalise or compose the words of the name.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Player {
    name: String,
    identity: Vec<String>,
}

impl Player {
    /// The player whose whole name this is. A [`PlayerSearch`] takes a part of one too.
    pub fn named(name: &str) -> Player {
        Player { name: name.to_owned(), identity: identity(name) }
    }

    /// Each player that some names mean, under the first spelling and with how often it comes, the commonest first.
    pub fn census<'a>(names: impl IntoIterator<Item = &'a str>) -> Vec<(u64, String)> {
        let mut census = Census::default();
        names.into_iter().for_each(|name| census.add(identity(name), name));
        census.commonest()
    }

    /// The name.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The player's side in a game. If both sides have the name, it is the one with its words in the same order,
    /// else White.
    pub fn side_in(&self, game: &PgnGame) -> Option<Color> {
        let sides = [Color::White, Color::Black];
        match sides.map(|side| identity(game.player(side)) == self.identity) {
            [true, true] => sides
                .into_iter()
                .find(|&side| words(game.player(side)) == words(&self.name))
                .or(Some(Color::White)),
            [false, false] => None,
            [white, _] => Some(Color::from_white(white)),
        }
    }
}

/// Looks through games for the one player that a name means: the one who has just that name, else the only
/// one whose name has all its words.
///
/// ```
/// use tactica_formats::{Input, PlayerSearch, ReadOptions};
///
/// let pgn = "[White \"Réti, Richard\"]\n[Black \"Tartakower, Savielly\"]\n\n1. e4 c6 *\n";
/// let mut search = PlayerSearch::new("reti");
/// let _ = Input::from_reader("a.pgn", pgn.as_bytes(), &ReadOptions::default())?.try_for_each(|batch| search.see(&batch));
/// assert_eq!(search.finish()?.name(), "Réti, Richard");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone)]
pub struct PlayerSearch {
    asked: Player,
    asked_parts: Vec<String>,
    exact: Option<Player>,
    fitting: Census,
    others: Census,
    games: u64,
}

impl PlayerSearch {
    /// A search for a name, or some words of one.
    pub fn new(name: &str) -> PlayerSearch {
        let asked = Player::named(name);
        let (asked_parts, fitting, others) = (parts(&asked.identity), Census::default(), Census::default());
        PlayerSearch { asked, asked_parts, exact: None, fitting, others, games: 0 }
    }

    /// Takes in the games of a batch. It breaks once it has seen the exact name, since no other can win.
    pub fn see(&mut self, batch: &Batch) -> ControlFlow<()> {
        for game in batch.games().filter_map(|(_, game)| game.ok()) {
            self.games += 1;
            if let Some(side) = self.asked.side_in(&game) {
                self.exact.get_or_insert(Player::named(game.player(side)));
                break;
            }
            for name in Color::ALL.map(|side| game.player(side)) {
                let identity = identity(name);
                let own = parts(&identity);
                let fits =
                    !self.asked_parts.is_empty() && self.asked_parts.iter().all(|part| own.contains(part));
                if fits { &mut self.fitting } else { &mut self.others }.add(identity, name);
            }
        }
        if self.exact.is_some() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }

    /// The player, or an error that lists the names to choose from. If no game could be read, the name stands as it
    /// was asked: the games' own errors are of more use than that none has the player.
    pub fn finish(self) -> Result<Player, String> {
        let asked = excerpt(&self.asked.name);
        match (self.exact, &self.fitting.commonest()[..]) {
            (Some(player), _) => Ok(player),
            (None, [(_, only)]) => Ok(Player::named(only)),
            (None, []) if self.games == 0 => Ok(self.asked),
            (None, []) => Err(format!(
                "\"{asked}\" is neither White nor Black in {}; the commonest names are {}",
                counted(self.games, "game"),
                listed(&self.others.commonest())
            )),
            (None, several) => {
                Err(format!("\"{asked}\" fits several players; give one of {}", listed(several)))
            }
        }
    }
}

fn listed(names: &[(u64, String)]) -> String {
    let quoted: Vec<_> =
        names.iter().take(LISTED).map(|(_, name)| format!("\"{}\"", excerpt(name))).collect();
    quoted.join(", ") + if names.len() > LISTED { ", …" } else { "" }
}

/// How often each player was seen, under the first spelling of the name.
#[derive(Debug, Clone, Default)]
struct Census(BTreeMap<Vec<String>, (u64, String)>);

impl Census {
    fn add(&mut self, identity: Vec<String>, name: &str) {
        self.0.entry(identity).or_insert_with(|| (0, name.to_owned())).0 += 1;
        if self.0.len() > COUNTED {
            let mut all = Vec::from_iter(std::mem::take(&mut self.0));
            all.sort_by_key(|(_, (count, _))| Reverse(*count));
            self.0.extend(all.into_iter().take(COUNTED / 2));
        }
    }

    fn commonest(self) -> Vec<(u64, String)> {
        let mut all = Vec::from_iter(self.0.into_values());
        all.sort_by_key(|(count, _)| Reverse(*count));
        all
    }
}
