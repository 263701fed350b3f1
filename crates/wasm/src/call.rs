//! Work in steps, between which JavaScript can report progress, stop, or wait for an engine.

use tactica_engine::BuiltinEngine;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::engine::Deferred;
use crate::exercises::Exercises;
use crate::file::File;
use crate::games::Games;
use crate::line::OneLine;
use crate::lines::Lines;
use crate::review::Review;
use crate::settings::{Searcher, Settings};
use crate::step::{Step, Work};

/// One call of the package.
#[wasm_bindgen]
pub struct Call {
    work: Box<dyn Work>,
    /// The caller's engine, if there is one.
    deferred: Option<Deferred>,
}

#[wasm_bindgen]
impl Call {
    /// `tag`, `judge` or `threats`.
    pub fn line(call: &str, fen: &str, moves: &str, settings: &str) -> Result<Call, String> {
        Call::new(settings, |settings| Ok(Box::new(OneLine::new(call, fen, moves, settings)?)))
    }

    /// `tag`, `games` or `review`.
    pub fn file(call: &str, name: String, bytes: Vec<u8>, settings: &str) -> Result<Call, String> {
        Call::new(settings, |settings| {
            let file = File::new(name, bytes, settings.read_options()?);
            Ok(match call {
                "tag" => Box::new(Lines::new(&file, settings)?),
                "games" => Box::new(Games::new(&file)?),
                _ => Box::new(Review::new(file, settings)?),
            })
        })
    }

    /// The exercises on some moments, each of which is JSON.
    pub fn exercises(moments: Vec<String>, settings: &str) -> Result<Call, String> {
        Call::new(settings, |settings| Ok(Box::new(Exercises::new(&moments, &settings)?)))
    }

    /// Takes a step. One that stops at a question is taken again after the [`answer`](Call::answer).
    pub fn step(&mut self) -> String {
        let mut step = Step::default();
        let result = match &mut self.deferred {
            Some(engine) => self.work.advance(engine, &mut step),
            None => self.work.advance(&mut BuiltinEngine::new(), &mut step),
        };
        match self.deferred.as_mut().and_then(Deferred::end_attempt) {
            Some(question) => {
                step = Step::default();
                step.question = Some(question);
            }
            None => step.fault = result.err(),
        }
        step.into_json()
    }

    /// Takes the engine's lines for the last question, as JSON.
    pub fn answer(&mut self, lines: String) {
        if let Some(engine) = &mut self.deferred {
            engine.answer(lines);
        }
    }
}

impl Call {
    fn new(
        settings: &str,
        work: impl FnOnce(Settings) -> Result<Box<dyn Work>, String>,
    ) -> Result<Call, String> {
        let settings = Settings::read(settings)?;
        let deferred =
            if settings.engine == Some(Searcher::Caller) { Some(Deferred::default()) } else { None };
        Ok(Call { work: work(settings)?, deferred })
    }
}
