//! Writes games as standard PGN, with comments and variations of ours added.

use shakmaty::Chess;

use super::{Annotation, Game, Movetext};
use crate::RecordError;
use crate::write::tags::push_tags;

impl Game<'_> {
    /// Appends the game to `out` in standard PGN, with its own tags, comments and variations, and `notes`.
    /// A pass, or a move that cannot be played, becomes a comment with all that follows it. Nothing is appended if it has no [`start`](Game::start).
    pub fn write_annotated(&self, notes: &[Annotation], out: &mut Vec<u8>) -> Result<(), RecordError> {
        let start = self.start()?;
        push_tags(out, self.tags());
        self.write_moves(&start, notes, out);
        Ok(())
    }

    /// Appends all that follows the tags.
    pub(crate) fn write_moves(&self, start: &Chess, notes: &[Annotation], out: &mut Vec<u8>) {
        let mut movetext = Movetext::new(out);
        movetext.written_line(&self.main_line, start, notes);
        movetext.finish(self.result());
    }
}
