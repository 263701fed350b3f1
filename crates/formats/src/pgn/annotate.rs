//! Writes games as standard PGN, with comments and variations of ours added.

use std::io::Write;

use shakmaty::san::SanPlus;
use shakmaty::{Chess, Move, Position, Square};
use tactica::{Finding, MoveFault};

use super::game::passed;
use super::{Game, GameMove, Variation};
use crate::RecordError;
use crate::read::trim_blank;

/// Begins each comment of ours, so that annotating a file again replaces them.
const SIGNATURE: &str = "Tactica:";

/// The standard keeps lines of movetext under 80 characters.
const LINE_WIDTH: usize = 79;

/// What to add after one move of a main line.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Annotation {
    ply: usize,
    text: Option<String>,
    arrows: Vec<(Square, Square)>,
    squares: Vec<Square>,
    nag: Option<u8>,
    variation: Vec<Move>,
    variation_nag: Option<u8>,
}

impl Annotation {
    /// A comment on the move at `ply`, from 0.
    pub fn new(ply: usize, text: impl Into<String>) -> Annotation {
        Annotation { ply, text: Some(text.into()), ..Annotation::default() }
    }

    /// One with no comment.
    pub(crate) fn silent(ply: usize) -> Annotation {
        Annotation { ply, ..Annotation::default() }
    }

    /// Adds an arrow for a move, unless it has that one.
    pub(crate) fn pointing(mut self, unplayed: Move) -> Annotation {
        let arrow = unplayed.from().map(|from| (from, unplayed.to()));
        self.arrows.extend(arrow.filter(|arrow| !self.arrows.contains(arrow)));
        self
    }

    /// Adds a glyph to the first move of its variation.
    pub(crate) fn judging_its_variation(self, nag: u8) -> Annotation {
        Annotation { variation_nag: Some(nag), ..self }
    }

    /// Adds a finding's arrows and squares, as `[%cal]` and `[%csl]`.
    #[must_use]
    pub fn showing(mut self, finding: &Finding) -> Annotation {
        self.arrows.extend(finding.arrows());
        self.squares.extend(finding.marks().map(|mark| mark.square));
        self.squares.sort_unstable();
        self.squares.dedup();
        self
    }

    /// Adds a numeric annotation glyph, such as 2 for a mistake, unless the move is judged already.
    #[must_use]
    pub fn with_nag(self, nag: u8) -> Annotation {
        Annotation { nag: Some(nag), ..self }
    }

    /// Adds moves that could have been played in its place, unless a variation already starts as they do.
    #[must_use]
    pub fn with_variation(self, moves: impl IntoIterator<Item = Move>) -> Annotation {
        Annotation { variation: moves.into_iter().collect(), ..self }
    }

    fn comment(&self) -> Option<String> {
        let command = |name, items: Vec<String>| match items.is_empty() {
            true => String::new(),
            false => format!(" [%{name} {}]", items.join(",")),
        };
        let squares = command("csl", self.squares.iter().map(|square| format!("Y{square}")).collect());
        let arrows = command("cal", self.arrows.iter().map(|(from, to)| format!("B{from}{to}")).collect());
        Some(format!("{}{squares}{arrows}", self.text.as_ref()?))
    }
}

impl Game<'_> {
    /// Appends the game to `out` in standard PGN, with its own tags, comments and variations, and `notes`.
    /// Moves that cannot be played become a comment. Nothing is appended if it has no [`start`](Game::start).
    pub fn write_annotated(&self, notes: &[Annotation], out: &mut Vec<u8>) -> Result<(), RecordError> {
        let start = self.start()?;
        self.tags().for_each(|(name, value)| push_tag(out, name, value));
        let mut movetext = Movetext::new(out);
        movetext.written_line(&self.main_line, &start, notes);
        movetext.finish(self.result());
        Ok(())
    }

    /// The result in its standard spelling.
    pub(crate) fn result(&self) -> &'static str {
        match self.result.or(self.tag("Result")).unwrap_or_default() {
            "1-0" | "1–0" => "1-0",
            "0-1" | "0–1" => "0-1",
            result if result.starts_with('½') || result.starts_with("1/2") => "1/2-1/2",
            _ => "*",
        }
    }
}

/// Writes one tag. Whatever the name and value hold, they stay one tag.
pub(crate) fn push_tag(out: &mut Vec<u8>, name: &str, value: &str) {
    let name = name.replace(|c: char| !c.is_ascii_alphanumeric(), "_");
    let prefix = if name.starts_with(|c: char| c.is_ascii_alphanumeric()) { "" } else { "Field" };
    let value = value.replace('\\', "\\\\").replace('"', "\\\"").replace(char::is_control, " ");
    let _ = writeln!(out, "[{prefix}{name} \"{value}\"]");
}

/// The moves of one game, as they are being written.
pub(crate) struct Movetext<'o> {
    out: &'o mut Vec<u8>,
    column: usize,
    /// Whether a move of Black's needs its number here.
    interrupted: bool,
}

impl<'o> Movetext<'o> {
    pub(crate) fn new(out: &'o mut Vec<u8>) -> Movetext<'o> {
        out.push(b'\n');
        Movetext { out, column: 0, interrupted: true }
    }

    pub(crate) fn finish(mut self, result: &str) {
        self.word(result);
        self.out.extend_from_slice(b"\n\n");
    }

    /// Writes moves from `position`, up to the first that is not legal.
    pub(crate) fn line(&mut self, moves: &[Move], position: &Chess, notes: &[Annotation]) {
        let mut position = position.clone();
        for (ply, &played) in moves.iter().enumerate() {
            if !position.is_legal(played) {
                break;
            }
            let before = position.clone();
            self.play(&mut position, played);
            self.notes(notes, ply, &before, None);
        }
    }

    /// Writes moves that were read, in standard spelling. From a move that cannot be played, the rest of a
    /// variation is kept as a comment.
    pub(crate) fn written_line(&mut self, line: &Variation, position: &Chess, notes: &[Annotation]) {
        self.own_comments(&line.comments);
        let mut position = position.clone();
        for (ply, written) in line.moves.iter().enumerate() {
            let before = position.clone();
            match written.play(&before) {
                Ok(played) => self.play(&mut position, played),
                Err(MoveFault::Null) if let Some(passed) = passed(&before) => {
                    self.numbered(&before, "--");
                    position = passed;
                }
                Err(_) => return self.comment(&as_text(&line.moves[ply..])),
            }
            written.nags.iter().for_each(|nag| self.word(&format!("${nag}")));
            self.notes(notes, ply, &before, Some(written));
        }
    }

    /// Writes what follows a move: its glyph, comments and variations.
    fn notes(&mut self, notes: &[Annotation], ply: usize, before: &Chess, written: Option<&GameMove>) {
        let notes = || notes.iter().filter(|note| note.ply == ply);
        let is_judged = written.is_some_and(|written| written.nags.iter().any(|nag| (1..=6).contains(nag)));
        if let Some(nag) = notes().find_map(|note| note.nag).filter(|_| !is_judged) {
            self.word(&format!("${nag}"));
        }
        self.own_comments(written.map_or(&[], |written| &written.comments));
        notes().filter_map(Annotation::comment).for_each(|comment| self.signed_comment(&comment));
        let mut begun = Vec::new();
        for variation in written.map_or(&[][..], |written| &written.variations) {
            match variation.moves.first().map(|first| first.play(before)) {
                Some(first @ (Ok(_) | Err(MoveFault::Null))) if first.is_ok() || !before.is_check() => {
                    begun.extend(first.ok());
                    self.bracketed(|movetext| movetext.written_line(variation, before, &[]));
                }
                _ => self.comment(&format!("{} {}", variation.comments.join(" "), as_text(&variation.moves))),
            }
        }
        for note in notes() {
            if note.variation.first().is_some_and(|&first| before.is_legal(first) && !begun.contains(&first))
            {
                let glyph = Annotation { nag: note.variation_nag, ..Annotation::silent(0) };
                self.bracketed(|movetext| movetext.line(&note.variation, before, &[glyph]));
            }
        }
    }

    fn bracketed(&mut self, write: impl FnOnce(&mut Self)) {
        self.word("(");
        self.interrupted = true;
        write(self);
        self.word(")");
        self.interrupted = true;
    }

    fn play(&mut self, position: &mut Chess, played: Move) {
        self.numbered(position, &SanPlus::from_move(position.clone(), played).to_string());
        position.play_unchecked(played);
    }

    fn numbered(&mut self, position: &Chess, san: &str) {
        match (position.turn().is_white(), std::mem::take(&mut self.interrupted)) {
            (true, _) => self.word(&format!("{}. {san}", position.fullmoves())),
            (false, true) => self.word(&format!("{}... {san}", position.fullmoves())),
            (false, false) => self.word(san),
        }
    }

    fn own_comments(&mut self, comments: &[&str]) {
        comments
            .iter()
            .filter(|comment| !comment.starts_with(SIGNATURE))
            .for_each(|comment| self.comment(comment));
    }

    /// Writes a comment of ours.
    pub(crate) fn signed_comment(&mut self, text: &str) {
        self.comment(&format!("{SIGNATURE} {text}"));
    }

    /// A comment keeps its line breaks, but no line of it may look like a tag or an escape, or be empty.
    pub(crate) fn comment(&mut self, text: &str) {
        let text = text.replace('}', ")").replace(|c: char| c.is_control() && c != '\n', " ");
        let mut comment = String::from("{");
        for (index, line) in text.lines().map(trim_blank).filter(|line| !line.is_empty()).enumerate() {
            comment.push(if index == 0 || line.starts_with(['[', '%']) { ' ' } else { '\n' });
            comment += line;
        }
        self.word(&(comment + " }"));
        self.interrupted = true;
    }

    fn word(&mut self, word: &str) {
        if self.column > 0 {
            let fits = self.column + 1 + word.len() <= LINE_WIDTH;
            self.out.push(if fits { b' ' } else { b'\n' });
            self.column = if fits { self.column + 1 } else { 0 };
        }
        self.out.extend_from_slice(word.as_bytes());
        self.column += word.len();
    }
}

/// Moves with all that is written about them, for a comment.
fn as_text(moves: &[GameMove]) -> String {
    let mut words = Vec::new();
    for written in moves {
        words.push(written.token.to_owned());
        words.extend(written.comments.iter().map(|comment| (*comment).to_owned()));
        words.extend(written.variations.iter().map(|variation| format!("({})", as_text(&variation.moves))));
    }
    words.join(" ")
}
