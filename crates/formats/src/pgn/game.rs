//! A game as it is written: tags, and a tree of moves with their comments.

use shakmaty::{Chess, Move, Position};
use tactica::{Line, MoveFault, ReplayError, Score};
use tactica_replay::{parse_move, parse_position};

use super::parse::{Tags, parse};
use crate::RecordError;
use crate::error::{Fault, excerpt};
use crate::record::check_variant;

/// One game of a PGN file. Its moves are as they were written until [`replay`](Game::replay) checks them.
///
/// ```
/// use tactica::Score;
/// use tactica_formats::Game;
///
/// let game = Game::parse("[White \"Réti\"]\n\n1. Nf3 { [%eval 0.2] } f6?! (1... d5 2. c4) *")?;
/// assert_eq!(game.tag("White"), Some("Réti"));
/// let [first, second] = game.main_line().moves() else { unreachable!() };
/// assert_eq!(first.eval(), Some(Score::Centipawns(20)));
/// assert_eq!((second.token(), second.nags()), ("f6", &[6][..]));
/// assert_eq!(second.variations()[0].moves()[1].token(), "c4");
/// assert_eq!(game.replay()?.len(), 2);
/// # Ok::<(), tactica_formats::RecordError>(())
/// ```
#[derive(Debug, Clone)]
pub struct Game<'a> {
    pub(super) text: &'a str,
    pub(super) tags: Tags<'a>,
    pub(super) main_line: Variation<'a>,
    pub(super) result: Option<&'a str>,
}

/// A run of moves: the main line, or an alternative to one move.
#[derive(Debug, Clone, Default)]
pub struct Variation<'a> {
    pub(super) comments: Vec<&'a str>,
    pub(super) moves: Vec<GameMove<'a>>,
}

/// One written move, with what is written after it.
#[derive(Debug, Clone)]
pub struct GameMove<'a> {
    pub(super) token: &'a str,
    pub(super) nags: Vec<u8>,
    pub(super) comments: Vec<&'a str>,
    pub(super) variations: Vec<Variation<'a>>,
}

impl<'a> Game<'a> {
    /// Reads the text of one game. For a file of games, see [`Batch::games`](crate::Batch::games).
    pub fn parse(text: &'a str) -> Result<Game<'a>, RecordError> {
        let mut game = Game::unread(text);
        parse(&mut game).map(|()| game)
    }

    pub(super) fn unread(text: &'a str) -> Game<'a> {
        Game { text, tags: Vec::new(), main_line: Variation::default(), result: None }
    }

    /// The tags, in order.
    pub fn tags(&self) -> impl Iterator<Item = (&'a str, &str)> {
        self.tags.iter().map(|(name, value)| (*name, &**value))
    }

    /// The value of a tag, whatever the letter case of its name.
    pub fn tag(&self, name: &str) -> Option<&str> {
        self.tags().find_map(|(own, value)| own.eq_ignore_ascii_case(name).then_some(value))
    }

    /// The moves that were played.
    pub fn main_line(&self) -> &Variation<'a> {
        &self.main_line
    }

    /// The position in the `FEN` tag, else the usual one. A variant other than Chess960 is refused by name.
    pub fn start(&self) -> Result<Chess, RecordError> {
        let at_tag = |wanted: &str, error: RecordError| {
            let name = self.tags().map(|(name, _)| name).find(|name| name.eq_ignore_ascii_case(wanted));
            error.at(self.text, name.unwrap_or(self.text))
        };
        check_variant(self.tag("Variant").unwrap_or_default())
            .map_err(|fault| at_tag("Variant", fault.into()))?;
        match self.tag("FEN").filter(|fen| !fen.trim().is_empty()) {
            Some(fen) => parse_position(fen).map_err(|error| at_tag("FEN", error.into())),
            None => Ok(Chess::default()),
        }
    }

    /// The main line from the [`start`](Game::start), every move of it checked.
    pub fn replay(&self) -> Result<Line, RecordError> {
        self.replay_up_to(self.main_line.moves.len())
    }

    pub(crate) fn replay_up_to(&self, plies: usize) -> Result<Line, RecordError> {
        let mut line = Line::new(self.start()?);
        for written in &self.main_line.moves[..plies] {
            line.push_token(written.token).map_err(|error| {
                let fault = match error {
                    ReplayError::Move { turn, fault, .. } => {
                        let (number, side) = (line.end().fullmoves().get(), turn.fold_wb("White", "Black"));
                        Fault::GameMove { number, side, token: excerpt(written.token), fault }
                    }
                    error => Fault::Replay(error),
                };
                RecordError::from(fault).at(self.text, written.token)
            })?;
        }
        Ok(line)
    }

    /// The ply of the first null move of the main line, such as `--` or `Z0`.
    pub fn first_null_move(&self) -> Option<usize> {
        let is_null = |token: &str| {
            !token.starts_with(['K', 'Q', 'R', 'B', 'N', 'O', 'a', 'b', 'c', 'd', 'e', 'f', 'g', 'h'])
                && parse_move(&Chess::default(), token) == Err(MoveFault::Null)
        };
        self.main_line.moves.iter().position(|written| is_null(written.token))
    }
}

impl<'a> Variation<'a> {
    /// The comments before its first move.
    pub fn comments(&self) -> &[&'a str] {
        &self.comments
    }

    /// Its moves.
    pub fn moves(&self) -> &[GameMove<'a>] {
        &self.moves
    }

    /// Its moves from `position`, up to the first that is null or not legal.
    pub fn legal_moves(&self, position: &Chess) -> Vec<Move> {
        let mut position = position.clone();
        let play = |written: &GameMove| {
            parse_move(&position, written.token).ok().inspect(|&played| position.play_unchecked(played))
        };
        self.moves.iter().map_while(play).collect()
    }

    /// Whether every move from `position`, in it and in the variations below it, is legal or null.
    pub(super) fn is_playable(&self, position: &Chess) -> bool {
        let play = |mut position: Chess, written: &GameMove| {
            if !written.variations.iter().all(|variation| variation.is_playable(&position)) {
                return None;
            }
            match parse_move(&position, written.token) {
                Ok(played) => position.play_unchecked(played),
                Err(MoveFault::Null) => position = position.swap_turn().ok()?,
                Err(_) => return None,
            }
            Some(position)
        };
        self.moves.iter().try_fold(position.clone(), play).is_some()
    }
}

impl<'a> GameMove<'a> {
    /// The move as it is written, without its number and any `!` or `?`.
    pub fn token(&self) -> &'a str {
        self.token
    }

    /// Its numeric annotation glyphs: 2 for `?` or `$2`, 18 for `+-`.
    pub fn nags(&self) -> &[u8] {
        &self.nags
    }

    /// The comments after it.
    pub fn comments(&self) -> &[&'a str] {
        &self.comments
    }

    /// The alternatives to it. Each starts in the position before it.
    pub fn variations(&self) -> &[Variation<'a>] {
        &self.variations
    }

    /// White's score after it, from `[%eval 0.25]`, `[%eval #-3]` or `[%eval 0.25,18]` in a comment.
    pub fn eval(&self) -> Option<Score> {
        let value = self.comments.iter().find_map(|comment| {
            let mut commands = comment.split('[').skip(1);
            commands.find_map(|command| command.strip_prefix("%eval"))?.split([']', ',']).next()
        })?;
        match value.trim().strip_prefix('#') {
            Some(mate) => match mate.strip_prefix('-') {
                Some(moves) => moves.parse().ok().map(Score::Mated),
                None => mate.parse().ok().map(Score::Mates),
            },
            None => {
                let pawns = value.trim().parse::<f64>().ok().filter(|pawns| pawns.is_finite())?;
                Some(Score::Centipawns((pawns * 100.0).round() as i32))
            }
        }
    }
}
