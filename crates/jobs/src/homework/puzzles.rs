//! Reads the files of puzzles, and offers the likeliest to a worksheet.

use std::sync::Mutex;

use tactica::{Tagger, Theme};
use tactica_choice::{Shortlist, Worksheet};
use tactica_formats::{Batch, InputRecord};
use tactica_record::{Detail, Field, Replayed, Row};

use crate::error::Result;
use crate::inputs::{Inputs, Wanted};
use crate::order::locked;
use crate::run::{Done, Run, at, placed};
use crate::watcher::{Notice, go_on};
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
        let inputs = Inputs::open(puzzles, &self.read, Wanted::Any)?;
        let shortlist = Mutex::default();
        run.input_bytes = puzzles.iter().map(Source::size).sum();
        run.work(inputs, |batch, _, done| see(&batch, sheet, &shortlist, done))?;

        let Run { summary, watcher, .. } = run;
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

/// Puts the records of a batch to the shortlist.
fn see(batch: &Batch, sheet: &Worksheet, shortlist: &Mutex<Shortlist<Candidate>>, done: &mut Done) {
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
    for added in ((done.number as u64) << 32..).zip(batch.rows().zip(batch.records())).map(consider) {
        done.counts.records += 1;
        done.notices.extend(added.err().map(Notice::Error));
    }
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
