//! Puts each record to a coach: how good is its move, or what is threatened in its position?

mod question;
mod worker;

use tactica_coach::Coach;
use tactica_engine::Engine;

pub use self::question::{Judging, Which};
use self::question::{Question, Threatening};
use self::worker::Worker;
use crate::error::{Result, refuse};
use crate::given::Given;
use crate::inputs::{Inputs, Piece, Wanted};
use crate::journal::Recipe;
use crate::lines::Lines;
use crate::run::{Done, Plan, Run, Shared};
use crate::sink::Layout;
use crate::{Engines, Format, GivenLine, Job, Summary, Watcher, title};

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
        let summary = self.ask(question, &[], inputs, watcher)?;
        summary.warn_if_empty(watcher);
        Ok(summary)
    }

    fn ask_of_given(
        self,
        lines: &[GivenLine],
        question: &impl Question,
        watcher: &mut dyn Watcher,
    ) -> Result<Summary> {
        let pieces = Given::new(lines, &self.read).pieces(1);
        self.ask(question, lines, pieces, watcher)
    }

    fn ask<T: Lines, Q: Question>(
        mut self,
        question: &Q,
        given: &[GivenLine],
        pieces: impl Iterator<Item = Piece<T>> + Send,
        watcher: &mut dyn Watcher,
    ) -> Result<Summary> {
        self.refuse_no_engine(Q::COMMAND)?;
        if self.outputs.iter().any(|output| matches!(output.format, Format::Svg | Format::Explanation)) {
            refuse!("{} writes text, JSON Lines, CSV, TSV, PGN or HTML", Q::COMMAND);
        }
        let plan = Plan {
            layout: Layout::Headed(Q::HEADER),
            title: title::of(&self.sources),
            recipe: Some(
                Recipe::new(
                    &self.command(Q::COMMAND),
                    self.engines.as_ref(),
                    self.coach().nodes_or(Coach::DEFAULT_NODES),
                    false,
                )
                .about((format!("{question:?}"), given)),
            ),
            keeps_words: true,
        };
        let mut run = Run::open(&mut self, plan, watcher)?;
        let (engines, coach) = (self.engines.as_ref(), &self.coach());
        run.work(pieces, || {
            let mut engine = engines.map(Engines::take);
            move |lines: T, shared: &Shared, done: &mut Done| {
                lines.warning().into_iter().for_each(|warning| done.warn(warning));
                let engine = engine.as_mut().map(|engine| engine as &mut dyn Engine);
                let mut worker = Worker { question, coach, engine, shared };
                lines.records().for_each(|input| worker.answer(&input, done));
            }
        })?;
        run.finish()
    }
}
