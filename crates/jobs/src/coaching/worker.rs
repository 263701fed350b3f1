//! What a worker does with each record: recalls its answer or asks for it, and writes it.

use std::ops::Range;

use tactica::Line;
use tactica_coach::Coach;
use tactica_engine::Engine;
use tactica_formats::InputRecord;
use tactica_record::Failure;

use super::question::Question;
use crate::journal::Journal;
use crate::run::{Done, Shared};
use crate::sink::Sink;

pub(super) struct Worker<'a, Q> {
    pub(super) question: &'a Q,
    pub(super) coach: &'a Coach,
    pub(super) engine: Option<&'a mut dyn Engine>,
    pub(super) shared: &'a Shared,
}

impl<Q: Question> Worker<'_, Q> {
    pub(super) fn answer(&mut self, record: &InputRecord, done: &mut Done) {
        done.counts.records += 1;
        let Some((line, plies)) = self.question.subject(record) else {
            let Err(error) = record.line() else { return };
            return self.fail(record, record.place().map(|place| place.of(error).to_string()), error, done);
        };
        let engine = self.engine.as_mut().map(|engine| &mut **engine as &mut dyn Engine);
        let (journal, content) = (self.shared.journal.as_ref(), content(line, &plies));
        match Journal::recall_or(journal, &content, &mut done.results, || {
            Q::ask(self.coach, line, plies, engine)
        }) {
            Ok(answers) => {
                for mut answer in answers {
                    self.question.describe(&mut answer, record, self.engine.is_some());
                    self.write(&answer, done);
                }
            }
            Err(error) => {
                done.counts.engine_failures += 1;
                self.fail(record, record.place().map(|place| place.to_string()), error, done);
            }
        }
    }

    fn write(&self, answer: &Q::Answer, done: &mut Done) {
        done.counts.labelled += 1;
        done.counts.kept += 1;
        for (sink, share) in self.shared.sinks.iter().zip(&mut done.shares) {
            share.items += 1;
            match sink {
                Sink::Page => share.entries.extend(Q::cards(answer)),
                _ => sink.with_writer(None, share, |writer, out| Q::WRITE(writer, answer, out)),
            }
        }
    }

    fn fail(&self, record: &InputRecord, place: Option<String>, error: impl ToString, done: &mut Done) {
        let failure = Failure::new(record.id(), error);
        let message =
            place.map_or_else(|| failure.error.clone(), |place| format!("{place}: {}", failure.error));
        done.fail(&self.shared.sinks, &failure, message, |writer, out| {
            writer.write_unanswered(&failure, out)
        });
    }
}

/// All that the answers depend on: the plies, the first position that is known, and every move from there.
fn content(line: &Line, plies: &Range<usize>) -> String {
    let first = line.past(0).last().map_or(line.position(0), |(position, _)| position);
    let moves: Vec<_> = line.past(line.len()).map(|(_, played)| played.to_string()).collect();
    format!("{plies:?};{};{}", Line::new(first.clone()).fen(0), moves.join(" "))
}
