//! What a worker does with each record: recalls its answer or asks for it, and writes it.

use tactica::Line;
use tactica_coach::{Coach, CoachError};
use tactica_engine::Engine;
use tactica_formats::Record;
use tactica_record::Failure;

use super::question::Question;
use crate::error::Result;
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
    pub(super) fn answer(&mut self, record: &Record, done: &mut Done) {
        done.counts.records += 1;
        let Some((line, plies)) = self.question.subject(record) else {
            let Err(error) = record.line() else { return };
            return self.fail(record, record.place().map(|place| place.of(error).to_string()), error, done);
        };
        for ply in plies {
            match self.recall_or_ask(line, ply, done) {
                Ok(mut answer) => {
                    self.question.describe(&mut answer, record, self.engine.is_some());
                    self.write(&answer, done);
                }
                Err(error) => {
                    done.counts.engine_failures += 1;
                    self.fail(record, record.place().map(|place| place.to_string()), error, done);
                }
            }
        }
    }

    fn recall_or_ask(&mut self, line: &Line, ply: usize, done: &mut Done) -> Result<Q::Answer, CoachError> {
        let journal = self.shared.journal.as_ref();
        let key = journal.map(|journal| journal.key(&content(line, ply)));
        let saved = journal.zip(key).and_then(|(journal, key)| journal.recall_json(key));
        if let Some(answer) = saved.and_then(|json| serde_json::from_str(&json).ok()) {
            return Ok(answer);
        }
        let engine = self.engine.as_mut().map(|engine| &mut **engine as &mut dyn Engine);
        let answer = Q::ask(self.coach, line, ply, engine)?;
        key.into_iter()
            .for_each(|key| Journal::note_json(key, serde_json::to_string(&answer), &mut done.results));
        Ok(answer)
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

    fn fail(&self, record: &Record, place: Option<String>, error: impl ToString, done: &mut Done) {
        let failure = Failure::new(record.id(), error);
        let message =
            place.map_or_else(|| failure.error.clone(), |place| format!("{place}: {}", failure.error));
        done.fail(&self.shared.sinks, &failure, message, |writer, out| {
            writer.write_unanswered(&failure, out)
        });
    }
}

/// All of a line that the answer at `ply` depends on: that position, the one before it, and the moves from each.
fn content(line: &Line, ply: usize) -> String {
    let before = match ply.checked_sub(1) {
        Some(before) => Some((line.position(before), line.step(before).played)),
        None => line.setup().map(|setup| (&setup.position, setup.played)),
    };
    let before = before.map(|(position, played)| format!("{} {played}", Line::new(position.clone()).fen(0)));
    let next = line.get(ply).map(|step| step.played.to_string());
    format!("{};{ply};{};{}", before.unwrap_or_default(), line.fen(ply), next.unwrap_or_default())
}
