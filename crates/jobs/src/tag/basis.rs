//! Where a record's labels come from: the journal, or the tagger with what an engine knows.

use tactica::Hints;
use tactica::shakmaty::EnPassantMode;
use tactica::shakmaty::fen::Fen;
use tactica_formats::InputRecord;
use tactica_record::Replayed;

use crate::hinter::Hinter;
use crate::journal::{Journal, Key};
use crate::run::Done;

/// Where a record's labels are to come from.
pub(super) enum Basis {
    /// The tagger, with these hints. They are then saved under the key.
    Fresh(Hints, Option<Key>),
    Saved(Box<Replayed>),
}

/// Looks a record up in the journal, or else asks the engine about it. The engine's failure becomes its error.
pub(super) fn basis(
    input: &mut InputRecord,
    hinter: &mut Hinter,
    journal: Option<&Journal>,
    done: &mut Done,
) -> Basis {
    let key = journal.and_then(|journal| Some(journal.key(&content(input)?)));
    if let Some(saved) = journal.zip(key).and_then(|(journal, key)| journal.recall::<Replayed>(key)) {
        if input.line().is_err() {
            input.complete(saved.line().truncated(saved.moves.len()));
        }
        return Basis::Saved(Box::new(saved));
    }
    let hints = hinter.hints(input).unwrap_or_else(|error| {
        done.counts.engine_failures += 1;
        input.fail(error);
        Hints::default()
    });
    Basis::Fresh(hints, key)
}

/// All of a record that its labels depend on.
fn content(input: &InputRecord) -> Option<String> {
    let line = input.line().ok().or(input.bare_position())?;
    let setup = line.setup().map(|setup| (&setup.position, setup.played));
    let setup = setup
        .map(|(before, played)| format!("{} {played}", Fen::from_position(before, EnPassantMode::Legal)));
    let moves: String = (0..line.len()).map(|ply| format!(" {}", line.uci(ply))).collect();
    let cp = input.hints().scores.advantage;
    Some(format!("{};{};{moves};{cp:?}", setup.unwrap_or_default(), line.fen(0)))
}
