//! A record into a verdict, with or without an engine.

use tactica::{Hints, Tagger};
use tactica_engine::{Analyst, EngineError, UciEngine};
use tactica_formats::Record;

use crate::args::{EngineArgs, LineArgs};
use crate::engine::Engines;

/// What one worker needs to tag records.
pub struct Labeller {
    pub tagger: Tagger,
    engine: Option<UciEngine>,
    nodes: u64,
}

impl Labeller {
    pub fn new(tagger: Tagger, args: &EngineArgs, engines: Option<&Engines>) -> Labeller {
        Labeller {
            tagger,
            engine: engines.map(Engines::take),
            nodes: args.nodes.unwrap_or(Analyst::DEFAULT_NODES),
        }
    }

    /// What is known of a record's line. An engine gives a line to a record that has none, and its failure
    /// becomes that record's error.
    #[inline]
    pub fn hints(&mut self, record: &mut Record) -> Hints {
        let Some(engine) = &mut self.engine else { return record.hints() };
        analyse(Analyst::new(engine).nodes(self.nodes), &self.tagger, record).unwrap_or_else(|error| {
            record.fail(error);
            Hints::default()
        })
    }
}

fn analyse(mut analyst: Analyst, tagger: &Tagger, record: &mut Record) -> Result<Hints, EngineError> {
    let mut hints = match (record.line(), record.bare_position()) {
        (Ok(line), _) => analyst.hints(line)?,
        (Err(_), Some(position)) => {
            let (line, hints) = analyst.solve(position.clone())?;
            record.complete(line);
            hints
        }
        (Err(_), None) => Hints::default(),
    };
    hints.scores.advantage = record.hints().scores.advantage.or(hints.scores.advantage);
    if let Ok(line) = record.line() {
        analyst.confirm(tagger, line, &mut hints)?;
    }
    Ok(hints)
}

impl LineArgs {
    /// The record in `--fen` and `--moves`.
    pub fn record(&self) -> Option<Record<'static>> {
        let moves = self.moves.as_deref().unwrap_or_default();
        Some(Record::parse("line", self.fen.as_deref()?, moves, self.setup_move))
    }
}
