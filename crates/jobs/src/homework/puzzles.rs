//! Reads the files of puzzles, and offers the likeliest to a worksheet.

use std::sync::Mutex;

use tactica::{Tagger, Theme};
use tactica_choice::{Shortlist, Worksheet};
use tactica_formats::{Batch, InputRecord};
use tactica_record::{Detail, Field, Replayed, Row};

use crate::error::Result;
use crate::inputs::{Inputs, Piece, Wanted};
use crate::naming::{at, placed};
use crate::order::{in_order, locked};
use crate::run::Run;
use crate::watcher::go_on;
use crate::{Job, JobError, Source};

/// The fields that an exercise keeps.
const KEPT_FIELDS: [&str; 4] = ["Rating", "Link", "GameUrl", "Site"];

enum Candidate {
    Stored(Box<Replayed>),
    Untagged(Box<InputRecord<'static>>),
}

impl Job<'_> {
    /// Reads every puzzle, and tags the likeliest until no other could be set.
    pub(super) fn add_puzzles(
        &self,
        puzzles: &[Source],
        sheet: &mut Worksheet,
        stories: bool,
        run: &mut Run,
    ) -> Result<()> {
        // The outputs look to the job's own sources for damaged text.
        let mut puzzles = puzzles.to_vec();
        for (puzzles, review) in puzzles.iter_mut().zip(self.sources.iter().cycle()) {
            puzzles.undecoded = review.undecoded.clone();
        }
        let inputs = Inputs::open(&puzzles, &self.read, Wanted::default())?;
        let shortlist = Mutex::default();
        let see = |(number, piece): (usize, Piece<Batch>)| match piece {
            Piece::Task(batch, position) => {
                Ok((batch.warning(), see(number, &batch, sheet, &shortlist), position))
            }
            Piece::Refused(message) => Err(message),
        };
        let threads = self.thread_count();
        let Run { summary, watcher, .. } = run;
        watcher.started(puzzles.iter().map(Source::size).sum());
        let read = in_order(
            inputs.enumerate(),
            threads,
            || see,
            |seen| match seen {
                Ok((warning, records, position)) => {
                    warning.iter().for_each(|warning| watcher.warning(warning));
                    summary.records += records.len() as u64;
                    records
                        .into_iter()
                        .filter_map(Result::err)
                        .for_each(|error| summary.report(&error, *watcher));
                    go_on(*watcher, summary.records, position)
                }
                Err(message) => {
                    summary.report(&message, *watcher);
                    Ok(())
                }
            },
        );
        watcher.ended();
        read?;

        let topics: Vec<_> = sheet.themes().collect();
        std::mem::take(&mut *locked(&shortlist)).offer_to(sheet, |puzzle| {
            go_on(*watcher, summary.records, u64::MAX)?;
            Ok::<_, JobError>(tagged(puzzle, &topics, stories))
        })?;
        for theme in sheet.unmet() {
            watcher.warning(&format!("no puzzle was found on the weakness \"{}\"", theme.name()));
        }
        Ok(())
    }
}

/// Puts the records of the batch with this `number` to the shortlist. For each, the message if it is bad.
fn see(
    number: usize,
    batch: &Batch,
    sheet: &Worksheet,
    shortlist: &Mutex<Shortlist<Candidate>>,
) -> Vec<Result<(), String>> {
    let consider = |(turn, ((place, row), record)): (u64, ((_, _), InputRecord))| {
        let added = if let Ok(Row::Record(stored)) = row {
            let stored = as_a_puzzle(stored.replay().map_err(|error| at(Some(place), error))?);
            locked(shortlist).add_tagged(sheet, turn, stored, |stored| Candidate::Stored(Box::new(stored)))
        } else {
            let line = record.line().map_err(|error| placed(&record, error))?;
            let (id, rating, themes) = (record.id(), record.field("Rating"), record.field("Themes"));
            locked(shortlist).add_untagged(sheet, turn, &id, [rating.as_deref(), themes.as_deref()], || {
                let fields =
                    KEPT_FIELDS.into_iter().filter_map(|name| Some((name, record.field(name)?.into_owned())));
                let own = InputRecord::new(id.to_string(), line.clone());
                Candidate::Untagged(Box::new(
                    fields.fold(own, |own, (name, value)| own.with_field(name, value)),
                ))
            })
        };
        added.map_err(|error| at(Some(place), error))
    };
    ((number as u64) << 32..).zip(batch.rows().zip(batch.records())).map(consider).collect()
}

/// Another player's moment is a puzzle like any other.
fn as_a_puzzle(stored: Replayed) -> Replayed {
    let link = stored.link().map(|link| ("Link".to_owned(), Field::text(link)));
    stored.with(|record| {
        if record.moment.take().is_some() {
            record.source = link.into_iter().collect();
        }
    })
}

/// A story takes as long again as the labels, so only a line on one of the `topics` gets one.
fn tagged(puzzle: Candidate, topics: &[&'static Theme], stories: bool) -> Option<Replayed> {
    let record = match puzzle {
        Candidate::Stored(stored) => return Some(*stored),
        Candidate::Untagged(record) => record,
    };
    let line = record.line().ok()?;
    let tag = |explain| Replayed::new("", &Tagger::new().explain(explain).tag(line), Detail::Words);
    let plain = tag(false);
    if !topics.iter().any(|theme| plain.headline.contains(&theme.key().into())) {
        return None;
    }
    Some(if stories { tag(true) } else { plain }.with(|labelled| record.describe(labelled)))
}
