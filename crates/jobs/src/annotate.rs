//! Annotates whole games.

use tactica_formats::habits_table;
use tactica_review::{Reviewer, Scope};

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
    /// Only this player's games, and with them the player's habits. Some words of the name will do, if they fit one player.
    pub player: Option<String>,
    /// Which games are annotated.
    pub dates: Dates,
}

impl Job<'_> {
    /// Annotates each game of the sources, with the built-in search if the job has no engines.
    pub fn annotate(mut self, annotating: &Annotating, watcher: &mut dyn Watcher) -> Result<Summary> {
        self.refuse_no_engine("annotate")?;
        let is_for_games =
            |format| matches!(format, Format::Text | Format::Jsonl | Format::Pgn | Format::Html);
        if !self.outputs.iter().all(|output| is_for_games(output.format)) {
            refuse!("annotate writes text, JSON Lines, PGN or HTML; for a sheet of the tactics, use review");
        }
        let (coach, engines) = (self.coach(), &self.engines.take().unwrap_or_else(Engines::builtin));
        let nodes = engines.nodes_of_a_game(&coach);
        let wanted = Wanted { batch_records: Some(1), stored: false };
        let selection =
            &Selection::new(&mut self, annotating.player.as_deref(), annotating.dates, wanted, watcher)?;
        let batches = selection.batches(&self)?;
        let recipe = Recipe::new(&self.on_games("annotate"), Some(engines), nodes, false);
        let plan = Plan {
            layout: Layout::Headed(|_, _| {}),
            title: selection.player().map_or_else(|| title::of(&self.sources), str::to_owned),
            recipe: Some(recipe.about(format!("{annotating:?}"))),
            keeps_words: true,
        };
        let mut run = Run::open(&mut self, plan, watcher)?;
        let reviewer = &Reviewer::new().nodes(nodes);
        run.work(batches, || {
            let mut engine = engines.take();
            move |batch, shared: &Shared, done: &mut Done| {
                let study = |game: &tactica_review::Game, _| {
                    Ok(reviewer.study(game, Scope::Everything, &mut engine)?.annotated)
                };
                each_game(batch, selection, shared, done, study, |game, place, mut annotated, done| {
                    game.describe_annotated(place, selection.side_in(game), &mut annotated);
                    done.counts.kept += 1;
                    for (sink, share) in shared.sinks.iter().zip(&mut done.shares) {
                        sink.annotated(&annotated, game, share);
                    }
                    done.games.push(annotated);
                });
            }
        })?;
        selection.report(run.summary.records, run.summary.labelled + run.summary.errors, run.watcher);
        if let Some(habits) = run.summary.habits() {
            run.close_text(&habits_table(&habits))?;
        }
        let summary = run.finish()?;
        summary.warn_if_empty(watcher);
        Ok(summary)
    }
}
