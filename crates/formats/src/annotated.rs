//! Annotated games, out as text, as JSON Lines or as PGN.

mod pgn;
mod text;

use shakmaty::Color;
use tactica_record::AnnotatedGame;

use crate::write::json::push_line;
use crate::{OutputFormat, PgnGame, Place, Writer};

pub use text::habits_table;

impl PgnGame<'_> {
    /// Gives the annotation of this game, which starts at `place`, its id, its time, its tags, and the side of the player
    /// under review.
    pub fn describe_annotated(&self, place: Place, reviewed: Option<Color>, annotated: &mut AnnotatedGame) {
        (annotated.id, annotated.source) = (place.to_string(), self.source());
        (annotated.time, annotated.side) = (self.time(), reviewed.map(Into::into));
    }
}

impl Writer {
    /// Appends the annotation of a `game`. In PGN that is the game itself with its own notes and ours, as one chapter of a
    /// study. A sheet has no place for it, and gets text.
    pub fn write_annotated_game(&self, annotated: &AnnotatedGame, game: &PgnGame, out: &mut Vec<u8>) {
        match self.format {
            OutputFormat::Jsonl => push_line(annotated, out),
            OutputFormat::Pgn => pgn::write(annotated, game, out),
            _ => text::write(annotated, self, out),
        }
    }
}
