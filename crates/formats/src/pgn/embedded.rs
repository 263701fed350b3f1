//! A game in the cell of a sheet, as in an Anki deck.

use tactica_replay::Letters;

use super::{PgnGame, puzzle, tag};
use crate::read::{Reading, trim_blank};
use crate::{InputRecord, RecordError};

/// What Anki's editor, whose fields are HTML, makes of line ends, spaces and quotes.
const MARKUP: [(&str, &str); 7] = [
    ("<br>", "\n"),
    ("<br/>", "\n"),
    ("<br />", "\n"),
    ("<div>", "\n"),
    ("</div>", ""),
    ("&nbsp;", " "),
    ("&quot;", "\""),
];

/// Whether a text starts with a tag of PGN.
#[inline]
pub(crate) fn is_tagged(text: &str) -> bool {
    text.trim_ascii_start().starts_with(['[', '<'])
        && tag::read(trim_blank(&plain(text)).as_bytes(), 0).is_some_and(|(tag, _)| tag.is_quoted)
}

/// Whether a text is PGN with a `FEN` tag.
#[inline]
pub(crate) fn has_position(text: &str) -> bool {
    is_tagged(text) && text.contains("[FEN ")
}

fn plain(text: &str) -> String {
    MARKUP.iter().fold(text.replace("\r\n", "\n"), |text, (markup, meant)| text.replace(markup, meant))
}

/// The text of such a game.
#[derive(Debug, Clone)]
pub(crate) struct Embedded {
    text: String,
    letters: Letters,
}

impl Embedded {
    pub(crate) fn new(text: &str, letters: Letters) -> Embedded {
        Embedded { text: plain(text), letters }
    }

    /// Gives it a position, unless it has one.
    pub(crate) fn or_from(mut self, fen: &str) -> Embedded {
        if !has_position(&self.text) && !fen.trim().is_empty() {
            self.text.insert_str(0, &format!("[FEN \"{}\"]\n", fen.trim()));
        }
        self
    }

    /// Gives it moves, unless it has some.
    pub(crate) fn or_with_moves(mut self, moves: &str) -> Embedded {
        if self.game().is_some_and(|game| game.main_line.moves.is_empty()) {
            self.text = format!("{}\n\n{moves}", self.text.trim_end().trim_end_matches('*'));
        }
        self
    }

    pub(crate) fn game(&self) -> Option<PgnGame<'_>> {
        PgnGame::parse_in(self.letters, &self.text).ok()
    }

    /// The record gets its line, its tags as fields, and its id and score unless it has its own.
    pub(crate) fn read_into(self, record: &mut InputRecord, reading: Reading) -> Result<(), RecordError> {
        let mut inner = InputRecord::blank(None, None);
        let read = puzzle::read(&self.text, reading, &mut inner).map_err(RecordError::on_first_line);
        (record.knows_first_move, record.has_broken_variation) =
            (inner.knows_first_move, inner.has_broken_variation);
        record.id = record.id.take().or(inner.id.map(|id| id.into_owned().into()));
        record.cp = record.cp.or(inner.cp);
        let tags = inner.source.fields.into_iter();
        record.source.fields.extend(tags.map(|(name, value)| (name.into_owned().into(), value.into_owned())));
        (record.line, record.embedded) = (inner.line, Some(Box::new(self)));
        read
    }
}
