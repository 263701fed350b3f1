//! Sets up a job's criteria, with the line that others are to be like.

use tactica::Theme;
use tactica_choice::{Choice, Criteria, Like};

use tactica_formats::{Batch, InputRecord};
use tactica_record::{Detail, Replayed, Row, printable};

use crate::error::{Result, refuse};
use crate::inputs::Wanted;
use crate::run::placed;
use crate::tag::{has_id, hints, is_id};
use crate::{Job, JobError, Tagging, Watcher};

impl Job<'_> {
    /// The tests of its choice, unless it chooses by no more than its themes. With no `tagging`, the records are stored.
    pub(crate) fn criteria(
        &mut self,
        tagging: Option<&Tagging>,
        watcher: &mut dyn Watcher,
    ) -> Result<Option<Criteria>> {
        let (is_stored, tagging) = (tagging.is_none(), &tagging.cloned().unwrap_or_default());
        let is_left_out = |theme: &&Theme| !tagging.only.is_empty() && !tagging.only.contains(theme);
        if let Some(theme) = self.themes.iter().copied().chain(tagging.why_not).find(is_left_out) {
            refuse!("{} is asked about, and --only leaves it out", theme.key());
        }
        let mut choice = self.choice.clone();
        choice.seed = 0;
        if choice == Choice::default() {
            return Ok(None);
        }
        let criteria = Criteria::new(&self.choice)?.themes(&self.themes)?;
        let criteria = criteria.with_engine(self.engines.is_some()).only(&tagging.only)?;
        let model = match &choice.like {
            Some(Like::Id(id)) => {
                let wanted = if is_stored { Wanted::Stored } else { Wanted::Any };
                let found = self.beforehand(|job| {
                    job.scan(wanted, watcher, |_, batch| {
                        if is_stored {
                            return find_stored(batch, id);
                        }
                        Some(job.label(batch.records().find(|it| has_id(it, id))?, tagging))
                    })
                })?;
                let Some(model) = found else {
                    refuse!("--like: no record has the id \"{}\"", printable(id))
                };
                model?
            }
            Some(Like::Line { fen, moves }) => {
                self.label(InputRecord::parse_in(self.read.letters, "", fen, moves, false), tagging)?
            }
            _ => return Ok(Some(criteria)),
        };
        criteria.model(&model).map(Some).map_err(|error| JobError::Refused(format!("--like: {error}")))
    }

    /// Tags the line that others are to be like.
    fn label(&self, mut record: InputRecord, tagging: &Tagging) -> Result<Replayed> {
        let tagger = tagging.tagger(self.effort);
        let hints = hints(&mut record, &tagger, self.analyst_nodes(), &mut *self.engine())?;
        match record.line() {
            Ok(line) => Ok(Replayed::new("", &tagger.tag_with(line, &hints), Detail::Evidence)),
            Err(error) => refuse!("--like: {}", placed(&record, error)),
        }
    }
}

/// The first stored record that has this id.
fn find_stored(batch: &Batch, id: &str) -> Option<Result<Replayed>> {
    batch.rows().find_map(|(place, row)| match row {
        Ok(Row::Record(record)) if is_id(&record.id, id, || record.id.contains(':')) => {
            Some(record.replay().map_err(|error| JobError::Refused(format!("--like: {place}: {error}"))))
        }
        _ => None,
    })
}
