//! Annotates whole games.

use tactica_formats::{Subject, habits_table};
use tactica_render::Entry;
use tactica_review::{Game, Reviewer, Scope};

use crate::error::{Result, refuse};
use crate::games::Selection;
use crate::run::{Plan, Run};
use crate::{Dates, Engines, Format, Job, Summary, Watcher};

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
        self.engines.get_or_insert_with(Engines::builtin);
        if self.writes(|format| !matches!(format, Format::Text | Format::Jsonl | Format::Pgn | Format::Html))
        {
            refuse!("annotate writes text, JSON Lines, PGN or HTML; for a sheet of the tactics, use review");
        }
        let nodes = self.nodes_of_a_game();
        let (games, inputs) =
            Selection::open(&mut self, annotating.player.as_deref(), annotating.dates, watcher)?;
        let recipe = Some(self.recipe(&self.on_games("annotate"), nodes, false, annotating));
        let plan = Plan { subject: Subject::Games, title: games.player(), recipe, ..Plan::default() };
        let mut run = Run::open(&mut self, plan, watcher)?;
        let reviewer = Reviewer::new().nodes(nodes);
        run.work(inputs, |batch, engine, done| {
            let study = |game: &Game, _| Ok(reviewer.study(game, Scope::Everything, engine)?.annotated);
            games.each_game(&batch, done, study, |game, place, side, mut annotated, done| {
                game.describe_annotated(place, side, &mut annotated);
                done.counts.kept += 1;
                done.write(
                    || vec![Entry::game(&annotated)],
                    |writer, out| writer.write_annotated_game(&annotated, game, out),
                );
                done.games.push(annotated);
            });
        })?;
        games.report(&mut run);
        if let Some(habits) = run.summary.habits() {
            run.close_text(&habits_table(&habits))?;
        }
        run.finish()
    }
}
