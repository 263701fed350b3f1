//! What every job on whole games does with each: choose it, recall or study it, and report its faults.

use serde::Serialize;
use serde::de::DeserializeOwned;
use tactica::Theme;
use tactica::shakmaty::Color;
use tactica_engine::EngineError;
use tactica_formats::{Batch, Letters, PgnGame, Place, RecordError};
use tactica_record::{Failure, Replayed};

use super::Selection;
use crate::Job;
use crate::journal::Journal;
use crate::run::{Done, Shared};

enum Fault {
    Game(RecordError),
    Engine(EngineError),
}

impl Job<'_> {
    /// A command on games, with the flag that changes how they are read.
    pub(crate) fn on_games(&self, command: &str) -> String {
        match self.read.letters {
            letters if letters == Letters::default() => command.to_owned(),
            letters => format!("{command} --letters {letters}"),
        }
    }
}

pub(crate) fn has_themes(record: &Replayed, themes: &[&'static Theme]) -> bool {
    themes.iter().all(|theme| record.themes.contains(&theme.key().into()))
}

/// Gives `take` the records of each selected game: those that were saved, or else those that `study` finds for the
/// side under review.
pub(crate) fn each_game<T: Serialize + DeserializeOwned>(
    (number, batch): (usize, Batch),
    selection: &Selection,
    shared: &Shared,
    done: &mut Done,
    mut study: impl FnMut(&tactica_review::Game, Option<Color>) -> Result<T, EngineError>,
    take: impl Fn(&PgnGame, Place, T, &mut Done),
) {
    batch.warning().into_iter().for_each(|warning| done.warn(warning));
    for (index, (place, game)) in batch.games().enumerate() {
        done.counts.records += 1;
        let game = match game {
            Ok(game) if selection.admits(&game, (number, index)) => game,
            Ok(_) => continue,
            Err(error) => {
                refuse_game(place, Fault::Game(error), shared, done);
                continue;
            }
        };
        let side = selection.side_in(&game);
        let content = format!("{side:?}{}", game.text());
        let records = Journal::recall_or(shared.journal.as_ref(), &content, &mut done.results, || {
            study(&game.to_review().map_err(Fault::Game)?, side).map_err(Fault::Engine)
        });
        match records {
            Ok(records) => {
                game.warnings().into_iter().for_each(|warning| done.warn(format!("{place}: {warning}")));
                done.counts.labelled += 1;
                take(&game, place, records, done);
            }
            Err(fault) => refuse_game(place, fault, shared, done),
        }
    }
}

fn refuse_game(game: Place, fault: Fault, shared: &Shared, done: &mut Done) {
    done.counts.engine_failures += u64::from(matches!(fault, Fault::Engine(_)));
    let (place, cause) = match fault {
        Fault::Game(error) => (game.of(&error), error.to_string()),
        Fault::Engine(error) => (game, error.to_string()),
    };
    let (failure, message) = (Failure::new(game.to_string(), &cause), format!("{place}: {cause}"));
    done.fail(&shared.sinks, &failure, message, |writer, out| writer.write_review_failure(&failure, out));
}
