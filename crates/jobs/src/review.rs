//! Finds the moments of games.

mod games;
mod selection;

use tactica::{Tagger, Theme};
use tactica_record::counted;
use tactica_review::{Moment, Reviewer, Scope, WITHOUT_ENGINE};

pub(crate) use games::{each_game, has_themes};
pub use selection::Dates;
pub(crate) use selection::Selection;
pub use tactica_formats::Period;

use crate::error::{Result, refuse};
use crate::inputs::Wanted;
use crate::journal::Recipe;
use crate::run::{Done, Plan, Run, Shared};
use crate::sink::Layout;
use crate::{Engines, Format, Job, Summary, Watcher, title};

/// How to review games.
#[derive(Debug, Clone, Default)]
#[non_exhaustive]
pub struct Reviewing {
    /// Only this player's games are reviewed, and what the player allowed is counted too. Some words of the name
    /// will do, if they fit one player.
    pub player: Option<String>,
    /// Whether JSON Lines and sheets hold the tactics that the player allowed as well. It needs a player.
    pub allowed: bool,
    /// Which games are reviewed.
    pub dates: Dates,
    /// Only moments that have all these themes are written and counted.
    pub themes: Vec<&'static Theme>,
}

impl Job<'_> {
    /// Reviews each game of the sources, with the built-in engine unless the job names another or
    /// [none](Engines::none).
    pub fn review(mut self, reviewing: &Reviewing, watcher: &mut dyn Watcher) -> Result<Summary> {
        if reviewing.allowed && reviewing.player.is_none() {
            refuse!("the tactics that were allowed are one player's; name the player");
        }
        self.engines.get_or_insert_with(Engines::builtin);
        self.accept_no_engine();
        let wanted = Wanted { batch_records: self.engines.as_ref().map(|_| 1), stored: false };
        let selection =
            &Selection::new(&mut self, reviewing.player.as_deref(), reviewing.dates, wanted, watcher)?;
        let (name, command, batches) =
            (selection.player(), self.on_games("review"), selection.batches(&self)?);
        let mut told =
            self.outputs.iter().filter(|output| !matches!(output.format, Format::Text | Format::Pgn));
        let stories = told.any(|output| output.format.tells_stories(self.explain));
        let nodes = self.engines.as_ref().map_or(0, |engines| engines.nodes_of_a_game(&self.coach()));
        let plan = Plan {
            layout: Layout::Moments,
            title: name.map_or_else(|| title::of(&self.sources), str::to_owned),
            recipe: Some(
                Recipe::new(&command, self.engines.as_ref(), nodes, stories).about(format!("{reviewing:?}")),
            ),
            keeps_words: false,
        };
        let mut run = Run::open(&mut self, plan, watcher)?;
        let engines = self.engines.as_ref();
        let reviewer = &Reviewer::new().nodes(nodes).with_tagger(Tagger::new().explain(stories));
        run.work(batches, || {
            let mut engine = engines.map(Engines::take);
            move |batch, shared: &Shared, done: &mut Done| {
                let study = |game: &tactica_review::Game, side| {
                    let Some(engine) = &mut engine else {
                        return Ok((Moment::records(&reviewer.review_without_engine(game), side), None));
                    };
                    let mut study = reviewer.study(game, Scope::Tactics, engine)?;
                    // Only the habits are read from it.
                    for made in &mut study.annotated.moves {
                        (made.refutation, made.better, made.summary_messages) = Default::default();
                    }
                    Ok((Moment::records(&study.moments, side), side.and(Some(study.annotated))))
                };
                each_game(
                    batch,
                    selection,
                    shared,
                    done,
                    study,
                    |game, place, (moments, annotated), done| {
                        let side = selection.side_in(game);
                        // A table that counts only some themes would not match the habits of all errors.
                        if let Some(mut annotated) = annotated.filter(|_| reviewing.themes.is_empty()) {
                            game.describe_annotated(place, side, &mut annotated);
                            done.games.push(annotated);
                        }
                        let moments: Vec<_> = moments
                            .into_iter()
                            .filter(|moment| has_themes(moment, &reviewing.themes))
                            .map(|moment| game.shown(moment, place, side, reviewing.allowed))
                            .collect();
                        done.counts.kept += moments.len() as u64;
                        done.add_game(&shared.sinks, moments, Some(game), side);
                    },
                );
            }
        })?;
        selection.report(run.summary.records, run.summary.labelled + run.summary.errors, run.watcher);
        run.close_text(&run.summary.games_table(name))?;
        if run.summary.kept == 0 {
            run.note_on_pages(&format!("No moment was found in {}.", counted(run.summary.labelled, "game")));
        }
        if engines.is_none() {
            run.close_text(&format!("\n{WITHOUT_ENGINE}\n"))?;
            run.note_on_pages(WITHOUT_ENGINE);
        }
        run.finish()
    }
}
