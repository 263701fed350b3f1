//! What a worker makes of its records: a share of each output, counts and messages.

use std::borrow::Cow;
use std::fmt::Display;
use std::io::Write;

use serde::Serialize;
use serde::de::DeserializeOwned;
use tactica::Theme;
use tactica::shakmaty::Color;
use tactica_formats::{InputRecord, PgnGame, Place, RecordError, Writer};
use tactica_record::{AnnotatedGame, Failure, Key, Record, Replayed, printable};
use tactica_render::{Diagram, Entry, Explanation, WhyNot};

use crate::Summary;
use crate::journal::Journal;
use crate::watcher::Notice;

/// What every worker shares.
pub(crate) struct Shared {
    pub(crate) sinks: Vec<Sink>,
    pub(crate) journal: Option<Journal>,
    /// Only lines that have all these themes are written.
    pub(super) themes: Vec<&'static Theme>,
    pub(super) counts_themes: bool,
}

/// What one output makes of a record.
pub(crate) enum Sink {
    Bytes(Writer),
    Rows(Writer),
    Explanations {
        colour: bool,
        width: usize,
    },
    /// Entries of a page, which is written at the end.
    Page,
    Diagram,
}

/// One output's part of what a worker made of a batch.
#[derive(Default)]
pub(crate) struct Share {
    pub(crate) bytes: Vec<u8>,
    pub(super) rows: Vec<(String, Option<String>)>,
    pub(super) entries: Vec<Entry>,
    /// How many chapters or diagrams the bytes hold.
    pub(crate) items: u64,
}

impl Sink {
    /// A line with its labels, the `input` that it came from, and the answer to any question about it.
    pub(crate) fn line(
        &self,
        record: &Replayed,
        input: Option<&InputRecord>,
        why_not: Option<&WhyNot>,
        share: &mut Share,
    ) {
        share.items += 1;
        match self {
            Sink::Bytes(_) | Sink::Rows(_) => {
                self.with_writer(None, share, |writer, out| writer.write_labelled(record, input, out))
            }
            Sink::Page => share.entries.push(Entry::record(record, None)),
            Sink::Diagram => share.bytes.extend(Diagram::of_record(record).to_string().bytes()),
            Sink::Explanations { colour, width } => {
                let mut explanation =
                    Explanation::of_record(record).title(&record.id).colour(*colour).width(*width);
                if let Some(why_not) = why_not {
                    explanation = explanation.why_not(why_not);
                }
                let note = record.note.as_ref().map(|note| format!("\nNote: {}.\n", printable(note)));
                let _ = writeln!(share.bytes, "{explanation}{}", note.unwrap_or_default());
            }
        }
    }

    /// A row that is written for a failure gets the `error` that the watcher is told.
    #[inline]
    fn with_writer(&self, error: Option<&str>, share: &mut Share, write: impl FnOnce(&Writer, &mut Vec<u8>)) {
        match self {
            Sink::Bytes(writer) => write(writer, &mut share.bytes),
            Sink::Rows(writer) => {
                write(writer, &mut share.bytes);
                let text = String::from_utf8_lossy(&share.bytes);
                share.rows.extend(text.lines().map(|row| (row.to_owned(), error.map(str::to_owned))));
                share.bytes.clear();
            }
            _ => {}
        }
    }

    pub(crate) fn has_writer(&self) -> bool {
        matches!(self, Sink::Bytes(_) | Sink::Rows(_))
    }
}

/// What a worker made of one task.
pub(crate) struct Done<'s> {
    pub(crate) shared: &'s Shared,
    /// How many pieces of the input come before it.
    pub(crate) number: usize,
    /// One for each output.
    pub(super) shares: Vec<Share>,
    pub(crate) counts: Summary,
    /// For the tally, each with the side under review.
    pub(super) moments: Vec<(Replayed, Option<Color>)>,
    /// For the habits of the player under review.
    pub(crate) games: Vec<AnnotatedGame>,
    /// New results, for the journal.
    pub(crate) results: Vec<u8>,
    pub(crate) notices: Vec<Notice>,
}

impl Done<'_> {
    /// Each output, with its share.
    #[inline]
    pub(crate) fn outputs(&mut self) -> impl Iterator<Item = (&Sink, &mut Share)> {
        self.shared.sinks.iter().zip(&mut self.shares)
    }

    /// The result that was saved for this `content`, or else that of `work`, which is then saved.
    pub(crate) fn recall_or<T: Serialize + DeserializeOwned, E>(
        &mut self,
        content: &str,
        work: impl FnOnce() -> Result<T, E>,
    ) -> Result<T, E> {
        let Some(journal) = &self.shared.journal else { return work() };
        let key = journal.key(content);
        match journal.recall(key) {
            Some(saved) => Ok(saved),
            None => work().inspect(|result| key.note(result, &mut self.results)),
        }
    }

    /// Whether a line with these labels is written. If so, it is counted, beside `theirs`, the input's own themes.
    #[inline]
    pub(crate) fn admit<'t, I: Iterator<Item = Key>>(
        &mut self,
        headline: impl Iterator<Item = Key>,
        themes: impl Fn() -> I,
        theirs: impl FnOnce() -> Option<Cow<'t, str>>,
    ) -> bool {
        if !self.shared.themes.iter().all(|wanted| themes().any(|key| *key == *wanted.key())) {
            return false;
        }
        self.counts.kept += 1;
        self.counts.add_headline(headline);
        if self.shared.counts_themes {
            self.counts.add_themes(&themes().collect::<Vec<_>>(), theirs().as_deref());
        }
        true
    }

    pub(crate) fn admit_record(&mut self, record: &Record) -> bool {
        let theirs = || record.field("Themes").map(Cow::Borrowed);
        self.admit(record.headline.iter().cloned(), || record.themes.iter().cloned(), theirs)
    }

    /// Writes a [line](Sink::line) to every output, if it is [admitted](Done::admit).
    pub(crate) fn line(&mut self, record: &Replayed, input: Option<&InputRecord>, why_not: Option<&WhyNot>) {
        if self.admit_record(record) {
            self.outputs().for_each(|(sink, share)| sink.line(record, input, why_not, share));
        }
    }

    /// Writes anything else: as `entries` on a page, and with `write` elsewhere.
    #[inline]
    pub(crate) fn write(&mut self, entries: impl Fn() -> Vec<Entry>, write: impl Fn(&Writer, &mut Vec<u8>)) {
        for (sink, share) in self.outputs() {
            share.items += 1;
            match sink {
                Sink::Page => share.entries.extend(entries()),
                _ => sink.with_writer(None, share, &write),
            }
        }
    }

    /// Writes the moments of one game, reviewed for `side`, and passes them on to the tally.
    pub(crate) fn moments(&mut self, moments: Vec<Replayed>, game: Option<&PgnGame>, side: Option<Color>) {
        for (sink, share) in self.outputs() {
            match sink {
                Sink::Bytes(_) | Sink::Rows(_) => {
                    share.items += if game.is_some() { 1 } else { moments.len() as u64 };
                    sink.with_writer(None, share, |writer, out| {
                        writer.write_moments(&moments, game, side, out)
                    });
                }
                Sink::Page => share.entries.extend(moments.iter().map(|moment| Entry::record(moment, side))),
                _ => moments.iter().for_each(|moment| sink.line(moment, None, None, share)),
            }
        }
        self.moments.extend(moments.into_iter().map(|moment| (moment, side)));
    }

    /// Reports a record that failed, with the `message` for the watcher. A failure has no theme, so it keeps its place
    /// in the outputs only if none is asked for.
    pub(crate) fn fail(&mut self, failure: &Failure, input: Option<&InputRecord>, message: String) {
        if self.shared.themes.is_empty() {
            for (sink, share) in self.outputs() {
                sink.with_writer(Some(&message), share, |writer, out| {
                    writer.write_failure(failure, input, out)
                });
            }
        }
        self.fail_on_pages(failure, message);
    }

    /// The same where lines are being chosen. Only a page keeps it, since its reader sees no other report of it.
    pub(crate) fn fail_on_pages(&mut self, failure: &Failure, message: String) {
        for (_, share) in self.outputs().filter(|(sink, _)| matches!(sink, Sink::Page)) {
            share.entries.push(Entry::error(&failure.id, &failure.error));
        }
        self.notices.push(Notice::Error(message));
    }

    /// Reports the record `id`, which starts at `place`, when a coach has no answer for it.
    pub(crate) fn refuse(&mut self, id: &str, place: Option<Place>, fault: Fault) {
        let (place, cause) = match fault {
            Fault::Record(error) => (place.map(|place| place.of(&error)), error.to_string()),
            Fault::Engine(cause) => {
                self.counts.engine_failures += 1;
                (place, cause)
            }
        };
        self.fail(&Failure::new(id, &cause), None, at(place, &cause));
    }
}

/// Why a coach has no answer for a record or a game.
pub(crate) enum Fault {
    Record(RecordError),
    /// It may not happen again.
    Engine(String),
}

impl Fault {
    pub(crate) fn engine(error: impl ToString) -> Fault {
        Fault::Engine(error.to_string())
    }
}

/// The message for a record that cannot be tagged.
pub(crate) fn placed(record: &InputRecord, error: &RecordError) -> String {
    at(record.place().map(|place| place.of(error)), error)
}

pub(crate) fn at(place: Option<Place>, error: impl Display) -> String {
    place.map_or_else(|| error.to_string(), |place| format!("{place}: {error}"))
}
