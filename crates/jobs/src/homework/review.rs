//! Reads the review that homework starts from.

use tactica_choice::Pupil;
use tactica_formats::ReadOptions;
use tactica_record::{Row, printable};

use crate::error::{Result, refuse};
use crate::inputs::{Inputs, Piece, Wanted};
use crate::naming::at;
use crate::watcher::go_on;
use crate::{Source, Summary, Watcher};

pub(super) fn read_review(
    sources: &[Source],
    seed: u64,
    watcher: &mut dyn Watcher,
) -> Result<(Pupil, Summary)> {
    const ADVICE: &str =
        "homework starts from what `tactica review GAMES --player NAME -o review.jsonl` writes";
    let (mut pupil, mut counts) = (Pupil::new(seed), Summary::default());
    for piece in Inputs::open(sources, &ReadOptions::default(), Wanted::default())? {
        let batch = match piece {
            Piece::Task(batch, _) => batch,
            Piece::Refused(message) => {
                counts.report(&message, watcher);
                continue;
            }
        };
        batch.warning().iter().for_each(|warning| watcher.warning(warning));
        for (place, row) in batch.rows() {
            let is_foreign = !matches!(row, Ok(Row::Failure(_)));
            let moment = match row {
                Ok(Row::Record(record)) if record.moment.is_none() => {
                    Err("this line is no moment of a game".into())
                }
                Ok(Row::Record(record)) => record.replay().map_err(|error| error.to_string()),
                Ok(Row::Failure(failure)) => Err(printable(&failure.error).into_owned()),
                Err(error) => Err(error.to_string()),
            };
            counts.records += 1;
            match moment {
                Ok(moment) => pupil.see(moment),
                // Any other kind of file would give an error for each of its records.
                Err(_) if is_foreign && counts.records == 1 && !has_a_moment(&batch) => {
                    refuse!("{place}: this is no review; {ADVICE}")
                }
                Err(error) => counts.report(&at(Some(place), error), watcher),
            }
        }
        go_on(watcher, counts.records, 0)?;
    }
    Ok((pupil, counts))
}

fn has_a_moment(batch: &tactica_formats::Batch) -> bool {
    batch.rows().any(|(_, row)| matches!(row, Ok(Row::Record(record)) if record.moment.is_some()))
}
