//! The two questions that a coach answers.

use std::fmt::Debug;
use std::ops::Range;

use serde::Serialize;
use serde::de::DeserializeOwned;
use tactica::Line;
use tactica_coach::{Coach, CoachError};
use tactica_engine::Engine;
use tactica_formats::{InputRecord, Writer};
use tactica_record::{Judgement, Threats};
use tactica_render::Entry;

use crate::error::Result;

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

/// What is asked of each record, and how the answer is shown.
pub(super) trait Question: Debug + Sync {
    type Answer: Serialize + DeserializeOwned;
    const COMMAND: &'static str;
    const HEADER: fn(&Writer, &mut Vec<u8>);
    const WRITE: fn(&Writer, &Self::Answer, &mut Vec<u8>);

    /// The record's line and the plies to ask about, unless its error stands.
    fn subject<'r>(&self, record: &'r InputRecord) -> Option<(&'r Line, Range<usize>)>;

    fn ask(
        coach: &Coach,
        line: &Line,
        plies: Range<usize>,
        engine: Option<&mut dyn Engine>,
    ) -> Result<Vec<Self::Answer>, CoachError>;

    /// Adds what comes from the input.
    fn describe(&self, answer: &mut Self::Answer, record: &InputRecord, has_engine: bool);

    fn cards(answer: &Self::Answer) -> Vec<Entry>;
}

impl Question for Judging {
    type Answer = Judgement;
    const COMMAND: &'static str = "judge";
    const HEADER: fn(&Writer, &mut Vec<u8>) = Writer::write_judgement_header;
    const WRITE: fn(&Writer, &Judgement, &mut Vec<u8>) = Writer::write_judgement;

    fn subject<'r>(&self, record: &'r InputRecord) -> Option<(&'r Line, Range<usize>)> {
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
        plies: Range<usize>,
        engine: Option<&mut dyn Engine>,
    ) -> Result<Vec<Judgement>, CoachError> {
        coach.judge_all(line, plies, engine)
    }

    fn describe(&self, answer: &mut Judgement, record: &InputRecord, has_engine: bool) {
        record.describe_judgement(answer, self.which.is_some(), has_engine);
    }

    fn cards(answer: &Judgement) -> Vec<Entry> {
        vec![Entry::judgement(answer)]
    }
}

#[derive(Debug)]
pub(super) struct Threatening {
    pub(super) after_the_moves: bool,
}

impl Question for Threatening {
    type Answer = Threats;
    const COMMAND: &'static str = "threats";
    const HEADER: fn(&Writer, &mut Vec<u8>) = Writer::write_threats_header;
    const WRITE: fn(&Writer, &Threats, &mut Vec<u8>) = Writer::write_threats;

    fn subject<'r>(&self, record: &'r InputRecord) -> Option<(&'r Line, Range<usize>)> {
        let line = record.line().ok().or(record.bare_position())?;
        let ply = if self.after_the_moves { line.len() } else { 0 };
        Some((line, ply..ply + 1))
    }

    fn ask(
        coach: &Coach,
        line: &Line,
        plies: Range<usize>,
        engine: Option<&mut dyn Engine>,
    ) -> Result<Vec<Threats>, CoachError> {
        let position = line.position(plies.start);
        Ok(vec![
            engine.map_or_else(|| coach.threats(position), |engine| coach.threats_with(position, engine))?,
        ])
    }

    fn describe(&self, answer: &mut Threats, record: &InputRecord, _: bool) {
        if let Some((line, plies)) = self.subject(record) {
            record.describe_threats(answer, line, plies.start);
        }
    }

    fn cards(answer: &Threats) -> Vec<Entry> {
        Entry::threats(answer)
    }
}
