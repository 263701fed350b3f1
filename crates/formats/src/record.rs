//! One line to tag, whatever format it came in.

use std::borrow::Cow;
use std::fmt;

use shakmaty::Chess;
use tactica::{Hints, Line, ReplayError, Score};
use tactica_replay::{parse_move, parse_position};

use crate::error::{Fault, excerpt};
use crate::source::{Fields, Source, Value, is_named};
use crate::{Game, RecordError, printable};

/// A line of a file. It is shown as `file:line`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Place<'a> {
    pub(crate) file: &'a str,
    pub(crate) line: u64,
}

impl<'a> Place<'a> {
    /// The name of the file.
    pub fn file(&self) -> &'a str {
        self.file
    }

    /// The number of the line, from 1.
    pub fn line(&self) -> u64 {
        self.line
    }

    /// The line of `error`, in a record that starts here.
    pub fn of(self, error: &RecordError) -> Place<'a> {
        Place { line: self.line + error.lines_down(), ..self }
    }
}

impl fmt::Display for Place<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", printable(self.file), self.line)
    }
}

/// One record of an input: a line to tag, or the reason why it holds none, and whatever came with it.
#[derive(Debug, Clone)]
pub struct Record<'a> {
    pub(crate) id: Option<Cow<'a, str>>,
    pub(crate) place: Option<Place<'a>>,
    line: Result<Line, RecordError>,
    /// The position of a record that has no moves.
    bare: Option<Box<Line>>,
    /// Whether the moves are the caller's, not the input's.
    pub(crate) completed: bool,
    pub(crate) has_broken_variation: bool,
    pub(crate) cp: Option<i32>,
    pub(crate) source: Source<'a>,
    pub(crate) game: Option<Box<Game<'a>>>,
}

impl<'a> Record<'a> {
    /// A record of a line that is already replayed.
    pub fn new(id: impl Into<Cow<'a, str>>, line: Line) -> Record<'a> {
        let mut record = Record::blank(Some(id.into()), None);
        record.set_line(Ok(line));
        record
    }

    /// A record of a FEN and its moves in any notation. With `setup_move`, the first is the opponent's.
    ///
    /// ```
    /// let record = tactica_formats::Record::parse("a", "5k2/1QR5/8/8/8/8/8/3K4 w - -", "Qb9", false);
    /// assert!(record.line().unwrap_err().to_string().starts_with("ply 1 (White to move): \"Qb9\""));
    /// ```
    pub fn parse(id: impl Into<Cow<'a, str>>, fen: &str, moves: &str, setup_move: bool) -> Record<'a> {
        let mut record = Record::blank(Some(id.into()), None);
        record.set_line(replay(fen, moves, setup_move));
        record
    }

    /// Adds the solver's advantage in centipawns.
    #[must_use]
    pub fn with_cp(self, cp: Option<i32>) -> Record<'a> {
        Record { cp, ..self }
    }

    /// Adds a field to the record's `source`.
    #[must_use]
    pub fn with_field(mut self, name: impl Into<Cow<'a, str>>, value: impl Into<Cow<'a, str>>) -> Record<'a> {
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
        self.line.as_ref()
    }

    /// The empty line of a record that has a position and no moves. An engine can
    /// [`complete`](Record::complete) it.
    pub fn bare_position(&self) -> Option<&Line> {
        self.bare.as_deref()
    }

    /// Gives the record the line that was found for its [`bare_position`](Record::bare_position).
    pub fn complete(&mut self, line: Line) {
        self.completed = true;
        self.set_line(if line.is_empty() { Err(Fault::GameOver.into()) } else { Ok(line) });
    }

    /// Turns the record into an error with this message, as when an engine fails on it.
    pub fn fail(&mut self, message: impl fmt::Display) {
        self.set_line(Err(Fault::Told(message.to_string()).into()));
    }

    /// What the input says of the line's evaluation.
    #[inline]
    pub fn hints(&self) -> Hints {
        let mut hints = Hints::default();
        hints.scores.advantage = self.cp.map(Score::Centipawns);
        hints
    }

    /// The input's other fields or tags, in order. JSON other than a string is given as its text.
    pub fn fields(&self) -> impl Iterator<Item = (&str, Cow<'_, str>)> {
        self.source.iter().map(|(name, Value::Text(text) | Value::Json(text))| (name, text))
    }

    /// One of the [`fields`](Record::fields), whatever the letter case of its name.
    pub fn field(&self, name: &str) -> Option<Cow<'_, str>> {
        self.fields().find_map(|(own, value)| is_named(own, name).then_some(value))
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
            _ => None,
        }
    }

    #[inline]
    pub(crate) fn blank(id: Option<Cow<'a, str>>, place: Option<Place<'a>>) -> Record<'a> {
        Record {
            id,
            place,
            line: Ok(Line::new(Chess::default())),
            bare: None,
            completed: false,
            has_broken_variation: false,
            cp: None,
            source: Source::default(),
            game: None,
        }
    }

    #[inline]
    pub(crate) fn set_line(&mut self, line: Result<Line, RecordError>) {
        self.bare = None;
        self.line = match line {
            Ok(line) if line.is_empty() => {
                let fault = if line.setup().is_some() { Fault::OnlySetupMove } else { Fault::NoMoves };
                self.bare = Some(Box::new(line));
                Err(fault.into())
            }
            line => line,
        };
    }
}

#[inline]
pub(crate) fn replay(fen: &str, moves: &str, setup_move: bool) -> Result<Line, RecordError> {
    if fen.trim_ascii().is_empty() {
        return Err(Fault::NoFen.into());
    }
    match if setup_move { Line::parse_with_setup(fen, moves) } else { Line::parse(fen, moves) } {
        Err(ReplayError::NoSetupMove) => Ok(Line::new(parse_position(fen)?)),
        line => Ok(line?),
    }
}

/// A line with no moves yet, after the opponent's move `token` in `position`.
pub(crate) fn after_setup(position: Chess, token: &str) -> Result<Line, RecordError> {
    match parse_move(&position, token) {
        Ok(played) => Ok(Line::after_setup(position, played)?),
        Err(fault) => Err(Fault::Told(format!("the set-up move \"{}\" {fault}", excerpt(token))).into()),
    }
}

/// Reads the solver's advantage. Spreadsheets and data frames write whole numbers as `350.0`.
pub(crate) fn centipawns(text: &str) -> Result<Option<i32>, Fault> {
    let text = text.trim();
    if text.is_empty() || text == "null" {
        return Ok(None);
    }
    match text.parse::<f64>() {
        Ok(number) if number.fract() == 0.0 && number.abs() <= f64::from(i32::MAX) => Ok(Some(number as i32)),
        _ => Err(Fault::BadValue { key: "cp", wanted: "a whole number of centipawns", found: excerpt(text) }),
    }
}

/// Reads whether the first move is the opponent's.
pub(crate) fn yes_or_no(text: &str) -> Result<Option<bool>, Fault> {
    match text.trim().to_ascii_lowercase().as_str() {
        "" => Ok(None),
        "1" | "yes" | "true" => Ok(Some(true)),
        "0" | "no" | "false" => Ok(Some(false)),
        _ => Err(Fault::BadValue { key: "TacticaSetupMove", wanted: "yes or no", found: excerpt(text) }),
    }
}

/// Refuses a variant that a field names.
pub(crate) fn check_variants(fields: &Fields) -> Result<(), Fault> {
    let named =
        fields.iter().filter(|(name, value)| is_named(name, "variant") && matches!(value, Value::Text(_)));
    named.map(|(_, value)| value.as_str()).try_for_each(check_variant)
}

/// Refuses a variant by its name in a `Variant` tag or column.
pub(crate) fn check_variant(name: &str) -> Result<(), Fault> {
    const CHESS: [&str; 11] = [
        "",
        "?",
        "standard",
        "chess",
        "normal",
        "classical",
        "fromposition",
        "chess960",
        "fischerandom",
        "fischerrandom",
        "freestyle",
    ];
    if CHESS.iter().any(|known| is_named(name, known)) { Ok(()) } else { Err(Fault::Variant(excerpt(name))) }
}
