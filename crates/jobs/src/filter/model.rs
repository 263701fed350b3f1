//! Sets up a job's criteria, with the line that others are to be like.

use tactica::Theme;
use tactica_choice::{Choice, Criteria, Like};
use tactica_formats::{Batch, InputRecord};
use tactica_record::{Detail, Replayed, Row, printable};

use crate::error::{Result, refuse};
use crate::hinter::Hinter;
use crate::inputs::{STORED, Wanted};
use crate::naming::{has_id, is_id, placed};
use crate::{Job, JobError, Tagging, Watcher};

impl Job<'_> {
    /// The tests of its choice, unless it chooses by no more than its themes.
    fn criteria(&self) -> Result<Option<Criteria>> {
        let mut choice = self.choice.clone();
        choice.seed = 0;
        if choice == Choice::default() {
            return Ok(None);
        }
        Ok(Some(Criteria::new(&self.choice)?.themes(&self.themes)?.with_engine(self.engines.is_some())))
    }

    /// The tests of its choice, with the line that others are to be like. `find` gives the one that has an id.
    pub(crate) fn criteria_for(
        &mut self,
        tagging: &Tagging,
        find: impl FnOnce(&mut Self, &str) -> Result<Option<Replayed>>,
    ) -> Result<Option<Criteria>> {
        let is_left_out = |theme: &&Theme| !tagging.only.is_empty() && !tagging.only.contains(theme);
        if let Some(theme) = self.themes.iter().copied().chain(tagging.why_not).find(is_left_out) {
            refuse!("{} is asked about, and --only leaves it out", theme.key());
        }
        let Some(criteria) = self.criteria()? else { return Ok(None) };
        let criteria = criteria.only(&tagging.only)?;
        let model = match self.choice.like.clone() {
            Some(Like::Id(id)) => match find(self, &id)? {
                Some(model) => model,
                None => refuse!("--like: no record has the id \"{}\"", printable(&id)),
            },
            Some(Like::Line { fen, moves }) => {
                self.label(InputRecord::parse_in(self.read.letters, "", &fen, &moves, false), tagging)?
            }
            _ => return Ok(Some(criteria)),
        };
        criteria.model(&model).map(Some).map_err(|error| JobError::Refused(format!("--like: {error}")))
    }

    /// Tags the first record that has this id, and no other.
    pub(crate) fn find(
        &mut self,
        id: &str,
        tagging: &Tagging,
        watcher: &mut dyn Watcher,
    ) -> Result<Option<Replayed>> {
        self.beforehand(|job| {
            let label =
                |_, batch: &Batch| Some(job.label(batch.records().find(|it| has_id(it, id))?, tagging));
            job.scan(Wanted::default(), watcher, label)?.transpose()
        })
    }

    /// The first stored record that has this id.
    pub(crate) fn find_stored(&mut self, id: &str, watcher: &mut dyn Watcher) -> Result<Option<Replayed>> {
        let find = |_, batch: &Batch| {
            batch.rows().find_map(|(place, row)| match row {
                Ok(Row::Record(record)) if is_id(&record.id, id, || record.id.contains(':')) => Some(
                    record.replay().map_err(|error| JobError::Refused(format!("--like: {place}: {error}"))),
                ),
                _ => None,
            })
        };
        self.beforehand(|job| job.scan(STORED, watcher, find)?.transpose())
    }

    /// Tags the line that others are to be like.
    pub(crate) fn label(&self, mut record: InputRecord, tagging: &Tagging) -> Result<Replayed> {
        let tagger = tagging.tagger(self.effort);
        let hints = Hinter::new(&tagger, self.engines.as_ref()).hints(&mut record)?;
        match record.line() {
            Ok(line) => Ok(Replayed::new("", &tagger.tag_with(line, &hints), Detail::Evidence)),
            Err(error) => refuse!("--like: {}", placed(&record, error)),
        }
    }
}
