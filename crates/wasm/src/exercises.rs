//! A player's moments into exercises, one check at a time.

use std::collections::VecDeque;

use tactica_engine::Engine;
use tactica_record::{Record, Replayed};
use tactica_review::{ExerciseMaker, lessons};

use crate::settings::{Searcher, Settings};
use crate::step::{Fault, Progress, Step, Work};
use crate::stored::{read_moments, tally};

pub(crate) struct Exercises {
    maker: ExerciseMaker,
    waiting: VecDeque<Replayed>,
    total: usize,
    /// How many more are wanted.
    wanted: usize,
}

impl Exercises {
    pub(crate) fn new(moments: &[String], settings: &Settings) -> Result<Exercises, String> {
        if settings.engine == Some(Searcher::None) {
            return Err("an exercise is checked by a search, so its engine cannot be none".to_owned());
        }
        let moments = read_moments(moments)?;
        let weaknesses = tally(&moments).weaknesses();
        let replayed: Result<Vec<_>, _> = moments.into_iter().map(Record::replay).collect();
        let mut waiting = lessons(replayed.map_err(|invalid| invalid.to_string())?, &weaknesses);
        waiting.retain(|lesson| !settings.skip.contains(&lesson.id));
        Ok(Exercises {
            maker: settings.nodes().into_iter().fold(ExerciseMaker::new(), ExerciseMaker::nodes),
            total: waiting.len(),
            waiting: waiting.into(),
            wanted: settings.limit.unwrap_or(usize::MAX),
        })
    }
}

impl Work for Exercises {
    fn advance(&mut self, engine: &mut dyn Engine, step: &mut Step) -> Result<(), Fault> {
        let Some(lesson) = self.waiting.front().filter(|_| self.wanted > 0) else {
            step.done = true;
            return Ok(());
        };
        if let Some(exercise) = self.maker.exercise(lesson, engine)? {
            step.give(&exercise);
            self.wanted -= 1;
        }
        self.waiting.pop_front();
        step.progress =
            Some(Progress { done: (self.total - self.waiting.len()) as f64, total: self.total as f64 });
        Ok(())
    }
}
