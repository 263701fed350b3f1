//! Puts each record to a coach: how good is its move, or what is threatened in its position?

use std::ops::Range;

use serde::Serialize;
use serde::de::DeserializeOwned;
use tactica::Line;
use tactica_coach::{Coach, CoachError};
use tactica_engine::Engine;
use tactica_formats::{Batch, Record, Writer};
use tactica_record::{Failure, Judgement, Threats};
use tactica_render::Entry;

use crate::error::{Result, refuse};
use crate::inputs::{Inputs, Piece, Wanted};
use crate::journal::{Journal, Recipe};
use crate::run::{Done, Plan, Run, Shared};
use crate::sink::{Layout, Sink};
use crate::{Engines, Format, GivenLine, Job, Summary, Watcher, page};

/// How to judge moves.
#[derive(Debug, Clone, Default)]
#[non_exhaustive]
pub struct Judging {
    /// Which moves of a line are judged. By default the first, with a note if there are more.
    pub which: Option<Which>,
}

/// Some moves of a line. A set-up move is not one of them.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Which {
    /// The first.
    First,
    /// The last.
    Last,
    /// Each, of both sides.
    Every,
}

impl Job<'_> {
    /// Judges a move of each line of the sources.
    pub fn judge(self, judging: &Judging, watcher: &mut dyn Watcher) -> Result<Summary> {
        self.ask_of_sources(judging, watcher)
    }

    /// Judges a move of each of these lines, in place of the sources.
    pub fn judge_given(
        self,
        lines: &[GivenLine],
        judging: &Judging,
        watcher: &mut dyn Watcher,
    ) -> Result<Summary> {
        self.ask_of_given(lines, judging, watcher)
    }

    /// Finds the threats in each position of the sources. Moves are left unplayed, but for a set-up move: in a file
    /// they are the solution.
    pub fn threats(mut self, watcher: &mut dyn Watcher) -> Result<Summary> {
        self.read.positions_only = true;
        self.ask_of_sources(&Threatening { after_the_moves: false }, watcher)
    }

    /// Finds the threats at the end of each of these lines, in place of the sources. A line needs no moves.
    pub fn threats_given(self, lines: &[GivenLine], watcher: &mut dyn Watcher) -> Result<Summary> {
        self.ask_of_given(lines, &Threatening { after_the_moves: true }, watcher)
    }

    fn ask_of_sources(self, question: &impl Question, watcher: &mut dyn Watcher) -> Result<Summary> {
        let wanted = Wanted { batch_records: Some(1), ..Wanted::default() };
        let inputs = Inputs::open(&self.sources, &self.read, wanted)?;
        let summary = self.ask(question, inputs, watcher, |batch: &Batch, done, answer| {
            batch.warning().into_iter().for_each(|warning| done.warn(warning));
            batch.records().for_each(|record| answer(&record, done));
        })?;
        summary.warn_if_empty(watcher);
        Ok(summary)
    }

    fn ask_of_given(
        self,
        lines: &[GivenLine],
        question: &impl Question,
        watcher: &mut dyn Watcher,
    ) -> Result<Summary> {
        let (letters, setup_move) = (self.read.letters, self.read.setup_move.unwrap_or(false));
        let pieces = lines.iter().map(|line| Piece::Task(line, 0));
        self.ask(question, pieces, watcher, |line: &&GivenLine, done, answer| {
            answer(&Record::parse_in(letters, &line.id, &line.fen, &line.moves, setup_move), done)
        })
    }

    /// `read` turns a task into records, and hands them on.
    fn ask<T, Q: Question>(
        mut self,
        question: &Q,
        pieces: impl Iterator<Item = Piece<T>> + Send,
        watcher: &mut dyn Watcher,
        read: impl Fn(&T, &mut Done, &mut dyn FnMut(&Record, &mut Done)) + Sync,
    ) -> Result<Summary> {
        if self.outputs.iter().any(|output| matches!(output.format, Format::Svg | Format::Explanation)) {
            refuse!("{} writes text, JSON Lines, CSV, TSV, PGN or HTML", Q::COMMAND);
        }
        let plan = Plan {
            layout: Layout::Headed(Q::HEADER),
            title: page::title(&self.sources),
            recipe: Some(Recipe::new(Q::COMMAND, self.engines.as_ref(), Coach::DEFAULT_NODES, false)),
            keeps_words: true,
        };
        let mut run = Run::open(&mut self, plan, watcher)?;
        let (engines, read) = (self.engines.as_ref(), &read);
        let coach = &engines
            .map_or_else(Coach::new, |engines| Coach::new().nodes(engines.nodes_or(Coach::DEFAULT_NODES)));
        run.work(pieces, || {
            let mut engine = engines.map(Engines::take);
            move |task: T, shared: &Shared, done: &mut Done| {
                read(&task, done, &mut |record, done| {
                    let engine = engine.as_mut().map(|engine| engine as &mut dyn Engine);
                    Worker { question, coach, engine, shared }.answer(record, done)
                })
            }
        })?;
        run.finish()
    }
}

/// What is asked of each record, and how the answer is shown.
trait Question: Sync {
    type Answer: Serialize + DeserializeOwned;
    const COMMAND: &'static str;
    const HEADER: fn(&Writer, &mut Vec<u8>);
    const WRITE: fn(&Writer, &Self::Answer, &mut Vec<u8>);

    /// The record's line and the plies to ask about, unless its error stands.
    fn subject<'r>(&self, record: &'r Record) -> Option<(&'r Line, Range<usize>)>;

    fn ask(
        coach: &Coach,
        line: &Line,
        ply: usize,
        engine: Option<&mut dyn Engine>,
    ) -> Result<Self::Answer, CoachError>;

    /// Adds what comes from the input.
    fn describe(&self, answer: &mut Self::Answer, record: &Record, has_engine: bool);

    fn cards(answer: &Self::Answer) -> Vec<Entry>;
}

impl Question for Judging {
    type Answer = Judgement;
    const COMMAND: &'static str = "judge";
    const HEADER: fn(&Writer, &mut Vec<u8>) = Writer::write_judgement_header;
    const WRITE: fn(&Writer, &Judgement, &mut Vec<u8>) = Writer::write_judgement;

    fn subject<'r>(&self, record: &'r Record) -> Option<(&'r Line, Range<usize>)> {
        let line = record.line().ok()?;
        let plies = match self.which.unwrap_or(Which::First) {
            Which::First => 0..1,
            Which::Last => line.len() - 1..line.len(),
            Which::Every => 0..line.len(),
        };
        Some((line, plies))
    }

    fn ask(
        coach: &Coach,
        line: &Line,
        ply: usize,
        engine: Option<&mut dyn Engine>,
    ) -> Result<Judgement, CoachError> {
        engine.map_or_else(|| coach.judge(line, ply), |engine| coach.judge_with(line, ply, engine))
    }

    fn describe(&self, answer: &mut Judgement, record: &Record, has_engine: bool) {
        record.describe_judgement(answer, self.which.is_some(), has_engine);
    }

    fn cards(answer: &Judgement) -> Vec<Entry> {
        vec![Entry::judgement(answer)]
    }
}

struct Threatening {
    after_the_moves: bool,
}

impl Question for Threatening {
    type Answer = Threats;
    const COMMAND: &'static str = "threats";
    const HEADER: fn(&Writer, &mut Vec<u8>) = Writer::write_threats_header;
    const WRITE: fn(&Writer, &Threats, &mut Vec<u8>) = Writer::write_threats;

    fn subject<'r>(&self, record: &'r Record) -> Option<(&'r Line, Range<usize>)> {
        let line = record.line().ok().or(record.bare_position())?;
        let ply = if self.after_the_moves { line.len() } else { 0 };
        Some((line, ply..ply + 1))
    }

    fn ask(
        coach: &Coach,
        line: &Line,
        ply: usize,
        engine: Option<&mut dyn Engine>,
    ) -> Result<Threats, CoachError> {
        let position = line.position(ply);
        engine.map_or_else(|| coach.threats(position), |engine| coach.threats_with(position, engine))
    }

    fn describe(&self, answer: &mut Threats, record: &Record, _: bool) {
        if let Some((line, plies)) = self.subject(record) {
            record.describe_threats(answer, line, plies.start);
        }
    }

    fn cards(answer: &Threats) -> Vec<Entry> {
        Entry::threats(answer)
    }
}

struct Worker<'a, Q> {
    question: &'a Q,
    coach: &'a Coach,
    engine: Option<&'a mut dyn Engine>,
    shared: &'a Shared,
}

impl<Q: Question> Worker<'_, Q> {
    fn answer(&mut self, record: &Record, done: &mut Done) {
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
