//! One line to tag, whatever format it came in.

use std::borrow::Cow;
use std::fmt;

use shakmaty::{Chess, Position};
use tactica::{Hints, Line, Score};
use tactica_record::is_blank;
use tactica_replay::{Letters, parse_chess960_position, parse_position};

use crate::error::Fault;
use crate::pgn::{Embedded, read_cell};
use crate::read::is_lost;
use crate::source::{Source, Value};
use crate::values::{centipawns, is_named};
use crate::{PgnGame, Place, RecordError};

/// One record of an input: a line to tag, or the reason why it holds none, and whatever came with it.
#[derive(Debug, Clone)]
pub struct InputRecord<'a> {
    pub(crate) id: Option<Cow<'a, str>>,
    pub(crate) place: Option<Place<'a>>,
    /// It is large, so a reader plays its moves here. After an error it means nothing, unless it is bare.
    pub(crate) line: Line,
    error: Option<RecordError>,
    /// Whether it has a position and no moves.
    is_bare: bool,
    /// Whether the moves are the caller's, not the input's.
    pub(crate) completed: bool,
    pub(crate) has_broken_variation: bool,
    has_unread_score: bool,
    /// What was assumed in reading it, if that is in doubt.
    pub(crate) doubt: Option<&'static str>,
    /// Whether the user or the record says whose move is first.
    pub(crate) knows_first_move: bool,
    pub(crate) cp: Option<i32>,
    pub(crate) source: Source<'a>,
    pub(crate) game: Option<Box<PgnGame<'a>>>,
    /// The game in a cell, if the line came from one.
    pub(crate) embedded: Option<Box<Embedded>>,
}

impl<'a> InputRecord<'a> {
    /// A record of a line that is already replayed.
    pub fn new(id: impl Into<Cow<'a, str>>, line: Line) -> InputRecord<'a> {
        let mut record = InputRecord::blank(Some(id.into()), None);
        record.line = line;
        record.conclude(Ok(()));
        record
    }

    /// A record of a FEN and its moves in any notation. With `setup_move`, the first is the opponent's.
    ///
    /// ```
    /// let record = tactica_formats::InputRecord::parse("a", "5k2/1QR5/8/8/8/8/8/3K4 w - -", "Qb9", false);
    /// assert!(record.line().unwrap_err().to_string().starts_with("ply 1 (White to move): \"Qb9\""));
    /// ```
    pub fn parse(id: impl Into<Cow<'a, str>>, fen: &str, moves: &str, setup_move: bool) -> InputRecord<'a> {
        InputRecord::parse_in(Letters::default(), id, fen, moves, setup_move)
    }

    /// As [`parse`](InputRecord::parse), for moves that are written with these piece letters.
    pub fn parse_in(
        letters: Letters,
        id: impl Into<Cow<'a, str>>,
        fen: &str,
        moves: &str,
        setup_move: bool,
    ) -> InputRecord<'a> {
        let mut record = InputRecord::blank(Some(id.into()), None);
        let read = record.replay(fen, moves, letters, setup_move);
        record.conclude(read);
        record
    }

    /// Adds the solver's advantage in centipawns.
    #[must_use]
    pub fn with_cp(self, cp: Option<i32>) -> InputRecord<'a> {
        InputRecord { cp, ..self }
    }

    /// Adds a field to the record's `source`.
    #[must_use]
    pub fn with_field(
        mut self,
        name: impl Into<Cow<'a, str>>,
        value: impl Into<Cow<'a, str>>,
    ) -> InputRecord<'a> {
        self.source.fields.push((name.into(), Value::Text(value.into())));
        self
    }

    /// The record's own id, else `file:line`.
    pub fn id(&self) -> Cow<'_, str> {
        match (&self.id, self.place) {
            (Some(id), _) => Cow::Borrowed(id),
            (None, place) => place.map(|place| place.to_string()).unwrap_or_default().into(),
        }
    }

    /// Where it starts, if it came from a file.
    pub fn place(&self) -> Option<Place<'a>> {
        self.place
    }

    /// The line, which has at least one move, or why there is none.
    #[inline]
    pub fn line(&self) -> Result<&Line, &RecordError> {
        self.error.as_ref().map_or(Ok(&self.line), Err)
    }

    /// The empty line of a record that has a position and no moves. An engine can
    /// [`complete`](InputRecord::complete) it.
    pub fn bare_position(&self) -> Option<&Line> {
        if self.is_bare { Some(&self.line) } else { None }
    }

    /// Gives the record the line that was found for its [`bare_position`](InputRecord::bare_position).
    pub fn complete(&mut self, line: Line) {
        (self.line, self.completed) = (line, true);
        self.conclude(if self.line.is_empty() { Err(Fault::GameOver.into()) } else { Ok(()) });
    }

    /// Turns the record into an error with this message, as when an engine fails on it.
    pub fn fail(&mut self, message: impl fmt::Display) {
        self.conclude(Err(Fault::Told(message.to_string()).into()));
    }

    /// What the input says of the line's evaluation.
    #[inline]
    pub fn hints(&self) -> Hints {
        let mut hints = Hints::default();
        hints.scores.advantage = self.cp.map(Score::Centipawns);
        hints
    }

    /// One of the input's other fields or tags, whatever the letter case of its name. JSON other than a string is given
    /// as its text.
    pub fn field(&self, name: &str) -> Option<Cow<'_, str>> {
        let (_, Value::Text(text) | Value::Json(text)) =
            self.source.iter().find(|(own, _)| is_named(own, name))?;
        Some(text)
    }

    /// Advice for a line that can be tagged, but was probably not meant as it was read.
    pub fn note(&self) -> Option<&'static str> {
        let line = self.line().ok()?;
        match (line.len() % 2 == 0 && line.ends_in_mate(), line.setup()) {
            (true, None) => Some(
                "the side that moves first is mated; if its first move only sets the puzzle up, say --setup-move",
            ),
            (true, Some(_)) => {
                Some("the solver is mated; if the first move is the solver's own, say --no-setup-move")
            }
            _ if self.has_broken_variation => {
                Some("a variation has a move that cannot be read or played; the main line is sound")
            }
            _ if self.has_unread_score => {
                Some("the score is not a whole number of centipawns, and is left out")
            }
            _ => self.doubt,
        }
    }

    #[inline]
    pub(crate) fn blank(id: Option<Cow<'a, str>>, place: Option<Place<'a>>) -> InputRecord<'a> {
        InputRecord {
            id,
            place,
            line: Line::new(Chess::default()),
            error: None,
            is_bare: false,
            completed: false,
            has_broken_variation: false,
            has_unread_score: false,
            doubt: None,
            knows_first_move: false,
            cp: None,
            source: Source::default(),
            game: None,
            embedded: None,
        }
    }

    /// Takes note of how the reading of its line ended.
    #[inline]
    pub(crate) fn conclude(&mut self, read: Result<(), RecordError>) {
        self.is_bare = read.is_ok() && self.line.is_empty();
        self.error = match self.line.setup() {
            Some(_) if self.is_bare => Some(Fault::OnlySetupMove.into()),
            None if self.is_bare => Some(Fault::NoMoves.into()),
            _ => read.err(),
        };
    }

    /// Whether the first move is the opponent's, given what was said of it.
    #[inline]
    pub(crate) fn first_move(&mut self, is_setup: Option<bool>) -> bool {
        self.knows_first_move = is_setup.is_some();
        is_setup.unwrap_or(false)
    }

    /// Reads the solver's advantage. One that cannot be read stays among the fields, and gets a note.
    pub(crate) fn set_cp(&mut self, text: &str) {
        let text = text.trim();
        self.cp = centipawns(text);
        if self.cp.is_none() && !is_blank(text) {
            self.has_unread_score = true;
            self.source.fields.push(("Cp".into(), Value::Text(text.to_owned().into())));
        }
    }

    /// Makes its line that of a FEN and its moves.
    #[inline]
    pub(crate) fn replay(
        &mut self,
        fen: &str,
        moves: &str,
        letters: Letters,
        setup_move: bool,
    ) -> Result<(), RecordError> {
        from_position(fen, |position| {
            self.line = Line::new(position);
            self.play(moves, letters, setup_move)
        })
    }

    /// As [`replay`](InputRecord::replay), given what was `said` of the first move. If nothing was and the record has the
    /// names of Lichess's, an even number of moves starts with the opponent's.
    #[inline]
    pub(crate) fn replay_row(
        &mut self,
        (fen, moves): (&str, &str),
        letters: Letters,
        said: Option<bool>,
        has_lichess_names: bool,
    ) -> Result<(), RecordError> {
        let setup_move = self.first_move(said);
        if said.is_some() || !has_lichess_names {
            return self.replay(fen, moves, letters, setup_move);
        }
        self.replay(fen, moves, letters, true)?;
        if self.line.len() % 2 == 1 {
            self.knows_first_move = true;
            return Ok(());
        }
        self.replay(fen, moves, letters, false)?;
        if is_lost(&self.line) {
            self.doubt = Some(
                "a line of Lichess's has an even number of moves, so this one is read as starting with the solver's; \
                 if it lacks a move, say --setup-move",
            );
        }
        Ok(())
    }

    /// Adds written moves to its line, which has none.
    #[inline]
    pub(crate) fn play(
        &mut self,
        moves: &str,
        letters: Letters,
        setup_move: bool,
    ) -> Result<(), RecordError> {
        self.has_broken_variation = read_cell(&mut self.line, moves, letters, setup_move)?;
        Ok(())
    }
}

/// Reads a line from a FEN. Castling rights that look stale are Chess960's if the line needs them.
#[inline]
pub(crate) fn from_position(
    fen: &str,
    mut read: impl FnMut(Chess) -> Result<(), RecordError>,
) -> Result<(), RecordError> {
    if fen.trim_ascii().is_empty() {
        return Err(Fault::NoFen.into());
    }
    read(parse_position(fen)?).or_else(|error| match parse_chess960_position(fen) {
        Ok(position) if position.castles().mode().is_chess960() => read(position).or(Err(error)),
        _ => Err(error),
    })
}
