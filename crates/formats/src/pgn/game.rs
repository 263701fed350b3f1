//! A game as it is written: tags, and a tree of moves with their comments.

use std::borrow::Cow;
use std::cmp::Reverse;

use shakmaty::{Chess, Color, EnPassantMode, Move, Position};
use tactica::{Line, MoveFault, ReplayError, Score};
use tactica_replay::{Letters, parse_chess960_position, parse_position};

use super::eval::{self, EVAL, Thought, Unit};
use super::movetext::SIGNATURE;
use super::result::standard_result;
use crate::RecordError;
use crate::error::{Fault, excerpt};
use crate::values::{check_variant, is_chess960};

/// One game of a PGN file. Its moves are as they were written until [`replay`](PgnGame::replay) checks them.
///
/// ```
/// use tactica::Score;
/// use tactica_formats::PgnGame;
///
/// let game = PgnGame::parse("[White \"Réti\"]\n\n1. Nf3 { [%eval 0.2] } f6?! (1... d5 2. c4) *")?;
/// assert_eq!(game.tag("White"), Some("Réti"));
/// let [first, second] = game.main_line().moves() else { unreachable!() };
/// assert_eq!(first.eval(), Some(Score::Centipawns(20)));
/// assert_eq!((second.token(), second.nags()), ("f6", &[6][..]));
/// assert_eq!(second.variations()[0].moves()[1].token(), "c4");
/// assert_eq!(game.replay()?.len(), 2);
/// # Ok::<(), tactica_formats::RecordError>(())
/// ```
#[derive(Debug, Clone)]
pub struct PgnGame<'a> {
    pub(super) text: &'a str,
    pub(super) tags: Vec<(&'a str, Cow<'a, str>)>,
    pub(super) main_line: PgnVariation<'a>,
    pub(super) result: Option<&'a str>,
    pub(super) letters: Letters,
    /// The first move that was left out because it only shows the result.
    pub(super) placed_king: Option<&'a str>,
}

/// A run of moves: the main line, or an alternative to one move.
#[derive(Debug, Clone, Default)]
pub struct PgnVariation<'a> {
    pub(super) comments: Vec<&'a str>,
    pub(super) moves: Vec<PgnMove<'a>>,
}

/// One written move, with what is written after it.
#[derive(Debug, Clone)]
pub struct PgnMove<'a> {
    pub(super) token: &'a str,
    pub(super) nags: Vec<u8>,
    pub(super) comments: Vec<&'a str>,
    pub(super) variations: Vec<PgnVariation<'a>>,
    pub(super) letters: Letters,
    unit: Unit,
    pub(super) mover: Color,
    /// Its score in the game's profile.
    pub(super) profiled: Option<Score>,
}

impl<'a> PgnGame<'a> {
    pub(super) fn unread(text: &'a str, letters: Letters) -> PgnGame<'a> {
        PgnGame {
            text,
            tags: Vec::new(),
            main_line: PgnVariation::default(),
            result: None,
            letters,
            placed_king: None,
        }
    }

    /// The game as it is written.
    pub fn text(&self) -> &str {
        self.text
    }

    /// The result in its standard spelling.
    pub(crate) fn result(&self) -> &'static str {
        standard_result(self.result.or(self.tag("Result")).unwrap_or_default())
    }

    /// The tags, in order.
    pub fn tags(&self) -> impl Iterator<Item = (&'a str, &str)> {
        self.tags.iter().map(|(name, value)| (*name, &**value))
    }

    /// The value of a tag, whatever the letter case of its name.
    pub fn tag(&self, name: &str) -> Option<&str> {
        self.tags().find(|(own, _)| own.eq_ignore_ascii_case(name)).map(|(_, value)| value)
    }

    /// The moves that were played.
    pub fn main_line(&self) -> &PgnVariation<'a> {
        &self.main_line
    }

    /// The position in the `FEN` tag, else the usual one. A variant other than Chess960 is refused by name.
    pub fn start(&self) -> Result<Chess, RecordError> {
        let at_tag = |wanted: &str, error: RecordError| {
            let name = self.tags().map(|(name, _)| name).find(|name| name.eq_ignore_ascii_case(wanted));
            error.at(self.text, name.unwrap_or(self.text))
        };
        let variant = self.tag("Variant").unwrap_or_default();
        check_variant(variant).map_err(|fault| at_tag("Variant", fault.into()))?;
        let read = if is_chess960(variant) { parse_chess960_position } else { parse_position };
        match self.tag("FEN").filter(|fen| !fen.trim().is_empty()) {
            Some(fen) => read(fen).map_err(|error| at_tag("FEN", error.into())),
            None => Ok(Chess::default()),
        }
    }

    /// The main line from the [`start`](PgnGame::start), every move of it checked.
    pub fn replay(&self) -> Result<Line, RecordError> {
        self.replay_up_to(self.main_line.moves.len())
    }

    pub(crate) fn replay_up_to(&self, plies: usize) -> Result<Line, RecordError> {
        let mut line = Line::new(self.start()?);
        for written in &self.main_line.moves[..plies] {
            line.push_token_in(self.letters, written.token).map_err(|error| {
                let fault = match error {
                    ReplayError::Move { turn, fault, .. } => {
                        let (number, side) = (line.end().fullmoves().get(), turn.fold_wb("White", "Black"));
                        Fault::GameMove { number, side, token: excerpt(written.token), fault }
                    }
                    error => Fault::Replay(error),
                };
                RecordError::from(self.main_line.with_language(fault, line.position(0)))
                    .at(self.text, written.token)
            })?;
        }
        Ok(line)
    }

    /// How many plies of the main line a review takes: those before a null move, which databases write where a
    /// score sheet has a gap, or before a move that cannot be played. It is an error if that leaves nothing, or if
    /// the piece letters of another language would go further.
    pub(crate) fn reviewed_plies(&self) -> Result<usize, RecordError> {
        let (start, line) = (self.start()?, &self.main_line);
        let legal = line.legal_moves(&start).len();
        let Some(next) = line.moves.get(legal) else { return Ok(legal) };
        let goes_further = |letters| line.legal_moves_in(&start, |_| letters).len() > legal + 1;
        if !next.is_null() && (legal == 0 || Letters::all().any(goes_further)) {
            self.replay()?;
        }
        Ok(legal)
    }
}

impl<'a> PgnVariation<'a> {
    /// The comments before its first move.
    pub fn comments(&self) -> &[&'a str] {
        &self.comments
    }

    /// Its moves.
    pub fn moves(&self) -> &[PgnMove<'a>] {
        &self.moves
    }

    /// Its moves from `position`, up to the first that is null or not legal.
    pub fn legal_moves(&self, position: &Chess) -> Vec<Move> {
        self.legal_moves_in(position, |written| written.letters)
    }

    fn legal_moves_in(&self, position: &Chess, letters: impl Fn(&PgnMove) -> Letters) -> Vec<Move> {
        let mut position = position.clone();
        let play = |written: &PgnMove| {
            let played = letters(written).parse_move(&position, written.token).ok();
            played.inspect(|&played| position.play_unchecked(played))
        };
        self.moves.iter().map_while(play).collect()
    }

    /// Adds to a fault the language in which most of the moves can be played, if one has a foreign letter.
    pub(super) fn with_language(&self, fault: Fault, position: &Chess) -> Fault {
        if !self.moves.iter().any(|written| written.play(position) == Err(MoveFault::ForeignLetter)) {
            return fault;
        }
        let played = |letters: &Letters| Reverse(self.legal_moves_in(position, |_| *letters).len());
        Fault::Language(Box::new(fault), Letters::all().skip(1).min_by_key(played).unwrap_or_default())
    }

    pub(super) fn push_comment(&mut self, comment: &'a str) {
        self.moves.last_mut().map_or(&mut self.comments, |last| &mut last.comments).push(comment);
    }

    pub(super) fn push_nag(&mut self, nag: u8) {
        if let Some(last) = self.moves.last_mut() {
            last.nags.push(nag);
        }
    }

    /// Tells each move what reading its score takes. The first is the `mover`'s.
    pub(super) fn prepare_scores(&mut self, unit: Unit, mut mover: Color) {
        for written in &mut self.moves {
            (written.unit, written.mover) = (unit, mover);
            written.variations.iter_mut().for_each(|variation| variation.prepare_scores(unit, mover));
            mover = !mover;
        }
    }

    /// Whether it has a comment that is not ours, a glyph or a variation.
    pub(crate) fn has_notes(&self) -> bool {
        let has_own = |comments: &[&str]| comments.iter().any(|comment| !comment.starts_with(SIGNATURE));
        has_own(&self.comments)
            || self.moves.iter().any(|written| {
                has_own(&written.comments) || !written.nags.is_empty() || !written.variations.is_empty()
            })
    }

    /// Whether every move from `position`, in it and in the variations below it, is legal or null.
    pub(super) fn is_playable(&self, position: &Chess) -> bool {
        let play = |mut position: Chess, written: &PgnMove| {
            if !written.variations.iter().all(|variation| variation.is_playable(&position)) {
                return None;
            }
            match written.play(&position) {
                Ok(played) => position.play_unchecked(played),
                Err(MoveFault::Null) => position = passed(&position)?,
                Err(_) => return None,
            }
            Some(position)
        };
        self.moves.iter().try_fold(position.clone(), play).is_some()
    }
}

/// The position after a null move, which counts as a move in the numbering.
pub(super) fn passed(position: &Chess) -> Option<Chess> {
    let mut setup = position.to_setup(EnPassantMode::Legal);
    setup.fullmoves = setup.fullmoves.saturating_add(u32::from(setup.turn.is_black()));
    setup.swap_turn();
    setup.position(position.castles().mode()).ok()
}

impl<'a> PgnMove<'a> {
    pub(super) fn new(token: &'a str, letters: Letters) -> PgnMove<'a> {
        let (nags, comments, variations) = (Vec::new(), Vec::new(), Vec::new());
        PgnMove {
            token,
            nags,
            comments,
            variations,
            letters,
            unit: Unit::default(),
            mover: Color::White,
            profiled: None,
        }
    }

    /// The move that it is in `position`.
    pub(crate) fn play(&self, position: &Chess) -> Result<Move, MoveFault> {
        self.letters.parse_move(position, self.token)
    }

    /// Whether it passes the turn, as `--` and `Z0` do.
    pub(super) fn is_null(&self) -> bool {
        self.play(&Chess::default()) == Err(MoveFault::Null)
    }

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
    pub fn variations(&self) -> &[PgnVariation<'a>] {
        &self.variations
    }

    /// White's score after it, from the first of these that it has:
    ///
    /// - a command such as `[%eval 0.25]`, `[%eval #-3]` or `[%eval 0.25/18]`, which in a game whose scores are all
    ///   like `[%eval 25,18]` is centipawns with a depth;
    /// - the mover's own score in an engine match, as in `+0.25/18 0.2s`;
    /// - its place in the game's `[%evp]`.
    pub fn eval(&self) -> Option<Score> {
        let commanded = self.eval_command().and_then(|command| self.read_command(command));
        commanded.or_else(|| self.thought()?.for_white(self.mover)).or(self.profiled)
    }

    pub(super) fn eval_command(&self) -> Option<&'a str> {
        self.comments.iter().find_map(|comment| eval::command(comment, EVAL))
    }

    pub(super) fn read_command(&self, command: &str) -> Option<Score> {
        eval::read(command, self.unit, self.mover)
    }

    pub(super) fn thought(&self) -> Option<Thought> {
        self.comments.iter().find_map(|comment| Thought::read(comment))
    }
}
