//! One line to tag, whatever format it came in.

use std::borrow::Cow;
use std::fmt;

use shakmaty::{Chess, Position};
use tactica::{Hints, Line, Score};
use tactica_replay::{Letters, parse_chess960_position, parse_move, parse_position};
use unicode_normalization::UnicodeNormalization;

use crate::error::{Fault, excerpt};
use crate::pgn::read_cell;
pub(crate) use crate::read::variant::check_variant;
use crate::source::{Source, Value, is_named};
use crate::{Game, RecordError, printable};

/// A line of a file. It is shown as `file:line`, and for the second record that starts on it as `file:line.2`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Place<'a> {
    pub(crate) file: &'a str,
    pub(crate) line: u64,
    /// How many records start before it on its line.
    pub(crate) earlier: u64,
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
        match error.lines_down() {
            0 => self,
            lines => Place { line: self.line + lines, earlier: 0, ..self },
        }
    }
}

impl fmt::Display for Place<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", printable(self.file), self.line)?;
        if self.earlier > 0 { write!(f, ".{}", self.earlier + 1) } else { Ok(()) }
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
    has_unread_score: bool,
    /// Whether the user or the record says whose move is first.
    pub(crate) knows_first_move: bool,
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
        Record::parse_in(Letters::default(), id, fen, moves, setup_move)
    }

    /// As [`parse`](Record::parse), for moves that are written with these piece letters.
    pub fn parse_in(
        letters: Letters,
        id: impl Into<Cow<'a, str>>,
        fen: &str,
        moves: &str,
        setup_move: bool,
    ) -> Record<'a> {
        let mut record = Record::blank(Some(id.into()), None);
        let line = record.replay(fen, moves, letters, setup_move);
        record.set_line(line);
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
            _ if self.has_unread_score => {
                Some("the score is not a whole number of centipawns, and is left out")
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
            has_unread_score: false,
            knows_first_move: false,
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

    /// Whether the first move is the opponent's, given what was said of it.
    #[inline]
    pub(crate) fn first_move(&mut self, is_setup: Option<bool>) -> bool {
        self.knows_first_move = is_setup.is_some();
        is_setup.unwrap_or(false)
    }

    /// Reads the solver's advantage. One that cannot be read stays among the fields, and gets a note.
    pub(crate) fn set_cp(&mut self, text: &str) {
        const BLANKS: [&str; 10] = ["", "-", "–", "—", "?", "null", "none", "na", "n/a", "nan"];
        let text = text.trim();
        self.cp = centipawns(text);
        if self.cp.is_none()
            && !BLANKS.iter().any(|blank| blank.eq_ignore_ascii_case(text.trim_start_matches('#')))
        {
            self.has_unread_score = true;
            self.source.fields.push(("Cp".into(), Value::Text(text.to_owned().into())));
        }
    }

    /// The line of a FEN and its moves.
    #[inline]
    pub(crate) fn replay(
        &mut self,
        fen: &str,
        moves: &str,
        letters: Letters,
        setup_move: bool,
    ) -> Result<Line, RecordError> {
        from_position(fen, |position| self.play(Line::new(position), moves, letters, setup_move))
    }

    /// The line of written moves after `start`, which has none.
    #[inline]
    pub(crate) fn play(
        &mut self,
        start: Line,
        moves: &str,
        letters: Letters,
        setup_move: bool,
    ) -> Result<Line, RecordError> {
        let solution = read_cell(start, moves, letters, setup_move)?;
        self.has_broken_variation = solution.has_broken_variation;
        Ok(solution.line)
    }
}

/// Reads a line from a FEN. Castling rights that look stale are Chess960's if the line needs them.
#[inline]
pub(crate) fn from_position(
    fen: &str,
    mut read: impl FnMut(Chess) -> Result<Line, RecordError>,
) -> Result<Line, RecordError> {
    if fen.trim_ascii().is_empty() {
        return Err(Fault::NoFen.into());
    }
    read(parse_position(fen)?).or_else(|error| match parse_chess960_position(fen) {
        Ok(position) if position.castles().mode().is_chess960() => read(position).or(Err(error)),
        _ => Err(error),
    })
}

/// A line with no moves yet, after the opponent's move `token` in `position`.
pub(crate) fn after_setup(position: Chess, token: &str) -> Result<Line, RecordError> {
    match parse_move(&position, token) {
        Ok(played) => Ok(Line::after_setup(position, played)?),
        Err(fault) => Err(Fault::Told(format!("the set-up move \"{}\" {fault}", excerpt(token))).into()),
    }
}

/// Spreadsheets and data frames write whole numbers as `350.0`, `350,00` or `−12`.
fn centipawns(text: &str) -> Option<i32> {
    // With three zeros, the mark may stand between thousands.
    let zeros = text.rsplit_once(['.', ',']).filter(|(_, zeros)| matches!(*zeros, "" | "0" | "00"));
    let whole = zeros.map_or(text, |(whole, _)| whole);
    whole.parse().ok().or_else(|| {
        let number: f64 = whole.nfkc().collect::<String>().replace(['−', '–'], "-").parse().ok()?;
        (number.fract() == 0.0 && number.abs() <= f64::from(i32::MAX)).then_some(number as i32)
    })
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
