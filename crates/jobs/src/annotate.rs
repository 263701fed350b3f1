//! Grades every move of whole games.

use tactica_coach::Coach;
use tactica_engine::Engine;
use tactica_formats::Writer;

use crate::error::{Result, refuse};
use crate::inputs::Wanted;
use crate::journal::Recipe;
use crate::review::{Selection, each_game};
use crate::run::{Done, Plan, Run, Shared};
use crate::sink::Layout;
use crate::{Dates, Engines, Format, Job, Summary, Watcher, title};

/// Which games to annotate.
#[derive(Debug, Clone, Default)]
#[non_exhaustive]
pub struct Annotating {
    /// Only this player's games. Some words of the name will do, if they fit one player.
    pub player: Option<String>,
    /// Which games are annotated.
    pub dates: Dates,
}

impl Job<'_> {
    /// Annotates each game of the sources, with the built-in search if the job has no engines.
    pub fn annotate(mut self, annotating: &Annotating, watcher: &mut dyn Watcher) -> Result<Summary> {
        self.refuse_no_engine("annotate")?;
        if self.outputs.iter().any(|output| !matches!(output.format, Format::Text | Format::Jsonl)) {
            refuse!("annotate writes text or JSON Lines");
        }
        let wanted = Wanted { batch_records: Some(1), stored: false };
        let selection =
            &Selection::new(&mut self, annotating.player.as_deref(), annotating.dates, wanted, watcher)?;
        let batches = selection.batches(&self)?;
        let recipe =
            Recipe::new(&self.on_games("annotate"), self.engines.as_ref(), Coach::DEFAULT_NODES, false);
        let plan = Plan {
            layout: Layout::Headed(|_, _| {}),
            title: title::of(&self.sources),
            recipe: Some(recipe.about(format!("{annotating:?}"))),
            keeps_words: true,
        };
        let mut run = Run::open(&mut self, plan, watcher)?;
        let (engines, coach) = (self.engines.as_ref(), &self.coach());
        run.work(batches, || {
            let mut engine = engines.map(Engines::take);
            move |batch, shared: &Shared, done: &mut Done| {
                let study = |game: &tactica_review::Game| {
                    coach.annotate(game.line(), engine.as_mut().map(|engine| engine as &mut dyn Engine))
                };
                each_game(batch, selection, shared, done, study, |game, place, mut annotated, done| {
                    game.describe_annotated(place, &mut annotated);
                    done.counts.kept += 1;
                    for (sink, share) in shared.sinks.iter().zip(&mut done.shares) {
                        share.items += 1;
                        sink.with_writer(None, share, |writer: &Writer, out| {
                            writer.write_annotated_game(&annotated, out)
                        });
                    }
                });
            }
        })?;
        selection.report(run.summary.records, run.summary.labelled + run.summary.errors, run.watcher);
        let summary = run.finish()?;
        summary.warn_if_empty(watcher);
        Ok(summary)
    }
}
