//! Annotated games, as the page holds them.

use tactica_record::{AnnotatedGame, Field, Record};

use super::entry::{DETAIL_BYTES, Entry, Subject, clipped};

impl Entry {
    /// An annotated game, which a page shows with its board, its moves and a graph of its score.
    pub fn game(annotated: &AnnotatedGame) -> Entry {
        let mut entry = Entry::new(&annotated.id, Subject::Error(String::new()));
        let mut room = DETAIL_BYTES;
        let tags = annotated.source.iter().map(|(name, value)| (clipped(name), clipped(value.as_str())));
        let fitting = tags.filter(|(name, value)| {
            room.checked_sub(name.len() + value.len()).inspect(|&left| room = left).is_some()
        });
        let mut game = annotated.clone();
        game.source = fitting.map(|(name, value)| (name, Field::text(value))).collect();
        (game.id, game.summary_messages) = (entry.id.clone(), Vec::new());
        for made in &mut game.moves {
            made.summary_messages = Vec::new();
            made.lines_mut().for_each(drop_messages);
        }
        entry.subject = Subject::Game(Box::new(game));
        entry
    }
}

/// A page shows no messages.
pub(super) fn drop_messages(record: &mut Record) {
    record.summary_messages = Vec::new();
    record.steps.iter_mut().for_each(|step| step.messages = Vec::new());
    let suppressed = record.suppressed.iter_mut().map(|dropped| &mut dropped.finding);
    record.motifs.iter_mut().chain(suppressed).for_each(|finding| finding.messages = Vec::new());
}
