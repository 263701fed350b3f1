//! Puts each record to a coach: how good is its move, or what is threatened in its position?

use std::fmt::Debug;
use std::ops::Range;

use tactica::Line;
use tactica_coach::Coach;
use tactica_engine::Engine;
use tactica_formats::{InputRecord, Subject};
use tactica_render::Entry;

use crate::error::{Result, refuse};
use crate::inputs::{Inputs, Wanted};
use crate::run::{Done, Fault, Plan, Run};
use crate::{Format, Job, Summary, Watcher};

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
        let (coach, has_engine) = (self.coach(), self.engines.is_some());
        self.ask("judge", Subject::Judgements, judging, watcher, |record, engine, done| {
            let line = record.line().map_err(|error| Fault::Record(error.clone()))?;
            let plies = match judging.which.unwrap_or(Which::First) {
                Which::First => 0..1,
                Which::Last => line.len() - 1..line.len(),
                Which::Every => 0..line.len(),
            };
            let answers = done.recall_or(&content(line, &plies), || coach.judge_all(line, plies, engine));
            let mut answers = answers.map_err(Fault::engine)?;
            for answer in &mut answers {
                record.describe_judgement(answer, judging.which.is_some(), has_engine);
                done.write(
                    || vec![Entry::judgement(answer)],
                    |writer, out| writer.write_judgement(answer, out),
                );
            }
            Ok(answers.len() as u64)
        })
    }

    /// Finds the threats in each position of the sources. In a file the moves are the solution, so they are left
    /// unplayed, but for a set-up move. Those of [given lines](crate::Source::lines) are played, and may be none.
    pub fn threats(mut self, watcher: &mut dyn Watcher) -> Result<Summary> {
        self.read.positions_only = true;
        let (coach, plays_moves) = (self.coach(), self.given_lines().is_some());
        self.ask("threats", Subject::Threats, plays_moves, watcher, |record, engine, done| {
            let line =
                record.line().or_else(|error| record.bare_position().ok_or(Fault::Record(error.clone())))?;
            let ply = if plays_moves { line.len() } else { 0 };
            let answer = done.recall_or(&content(line, &(ply..ply + 1)), || match engine {
                Some(engine) => coach.threats_with(line.position(ply), engine),
                None => coach.threats(line.position(ply)),
            });
            let mut answer = answer.map_err(Fault::engine)?;
            record.describe_threats(&mut answer, line, ply);
            done.write(|| Entry::threats(&answer), |writer, out| writer.write_threats(&answer, out));
            Ok(1)
        })
    }

    /// Has `answer` write the answers for each record, and say how many there were.
    fn ask(
        mut self,
        command: &str,
        subject: Subject,
        question: impl Debug,
        watcher: &mut dyn Watcher,
        answer: impl Fn(&InputRecord, Option<&mut dyn Engine>, &mut Done) -> Result<u64, Fault> + Sync,
    ) -> Result<Summary> {
        let inputs = Inputs::open(&self.sources, &self.read, Wanted::InBatchesOf(1))?;
        self.refuse_no_engine(command)?;
        if self.writes(|format| matches!(format, Format::Svg | Format::Explanation)) {
            refuse!("{command} writes text, JSON Lines, CSV, TSV, PGN or HTML");
        }
        let (nodes, has_engine) = (self.coach().nodes_or(Coach::DEFAULT_NODES), self.engines.is_some());
        let recipe = Some(self.recipe(&self.command(command), nodes, false, question));
        let mut run = Run::open(&mut self, Plan { subject, recipe, ..Plan::default() }, watcher)?;
        run.work(inputs, |batch, engine, done| {
            for record in batch.records() {
                done.counts.records += 1;
                match answer(&record, if has_engine { Some(engine) } else { None }, done) {
                    Ok(answers) => {
                        done.counts.labelled += answers;
                        done.counts.kept += answers;
                    }
                    Err(fault) => done.refuse(&record.id(), record.place(), fault),
                }
            }
        })?;
        run.finish()
    }
}

/// All that the answers depend on: the plies, the first position that is known, and every move from there.
fn content(line: &Line, plies: &Range<usize>) -> String {
    let first = line.past(0).last().map_or(line.position(0), |(position, _)| position);
    let moves: Vec<_> = line.past(line.len()).map(|(_, played)| played.to_string()).collect();
    format!("{plies:?};{};{}", Line::new(first.clone()).fen(0), moves.join(" "))
}
