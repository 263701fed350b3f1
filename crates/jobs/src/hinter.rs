//! What one worker knows of a line before it is tagged, with or without an engine.

use tactica::{Hints, Tagger};
use tactica_engine::{Analyst, EngineError};
use tactica_formats::InputRecord;

use crate::Engines;
use crate::engines::AnyEngine;

pub(crate) struct Hinter<'t> {
    tagger: &'t Tagger,
    /// With the nodes for each search.
    engine: Option<(AnyEngine, u64)>,
}

impl<'t> Hinter<'t> {
    pub(crate) fn new(tagger: &'t Tagger, engines: Option<&Engines>) -> Hinter<'t> {
        Hinter {
            tagger,
            engine: engines.map(|engines| (engines.take(), engines.nodes_or(Analyst::DEFAULT_NODES))),
        }
    }

    /// What is known of a record's line. An engine gives a line to a record that has none.
    #[inline]
    pub(crate) fn hints(&mut self, record: &mut InputRecord) -> Result<Hints, EngineError> {
        let Some((engine, nodes)) = &mut self.engine else { return Ok(record.hints()) };
        record.hints_by(&mut Analyst::new(engine).nodes(*nodes), self.tagger)
    }
}
