//! Finds the moments of games.

use tactica::{Tagger, Theme};
use tactica_formats::Subject;
use tactica_record::counted;
use tactica_review::{Game, Moment, Reviewer, Scope, WITHOUT_ENGINE};

use crate::error::{Result, refuse};
use crate::games::{Selection, has_themes};
use crate::run::{Plan, Run};
use crate::{Dates, Engines, Format, Job, Summary, Watcher};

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
        let (games, inputs) =
            Selection::open(&mut self, reviewing.player.as_deref(), reviewing.dates, watcher)?;
        let (name, nodes, has_engine) = (games.player(), self.nodes_of_a_game(), self.engines.is_some());
        let stories =
            self.writes(|it| !matches!(it, Format::Text | Format::Pgn) && it.tells_stories(self.explain));
        let recipe = Some(self.recipe(&self.on_games("review"), nodes, stories, reviewing));
        let plan = Plan { subject: Subject::Moments, title: name, recipe, ..Plan::default() };
        let mut run = Run::open(&mut self, plan, watcher)?;

        let reviewer = Reviewer::new().nodes(nodes).with_tagger(Tagger::new().explain(stories));
        run.work(inputs, |batch, engine, done| {
            let study = |game: &Game, side| {
                if !has_engine {
                    return Ok((Moment::records(&reviewer.review_without_engine(game), side), None));
                }
                let mut study = reviewer.study(game, Scope::Tactics, engine)?;
                // Only the habits are read from it.
                for made in &mut study.annotated.moves {
                    (made.refutation, made.better, made.summary_messages) = Default::default();
                }
                Ok((Moment::records(&study.moments, side), side.and(Some(study.annotated))))
            };
            games.each_game(&batch, done, study, |game, place, side, (moments, annotated), done| {
                // A table that counts only some themes would not match the habits of all errors.
                if reviewing.themes.is_empty()
                    && let Some(mut annotated) = annotated
                {
                    game.describe_annotated(place, side, &mut annotated);
                    done.games.push(annotated);
                }
                let moments: Vec<_> = moments
                    .into_iter()
                    .filter(|moment| has_themes(moment, &reviewing.themes))
                    .map(|moment| game.shown(moment, place, side, reviewing.allowed))
                    .collect();
                done.counts.kept += moments.len() as u64;
                done.moments(moments, Some(game), side);
            });
        })?;
        games.report(&mut run);
        run.close_text(&run.summary.games_table(name))?;
        if run.summary.kept == 0 {
            run.note_on_pages(&format!("No moment was found in {}.", counted(run.summary.labelled, "game")));
        }
        if !has_engine {
            run.close_text(&format!("\n{WITHOUT_ENGINE}\n"))?;
            run.note_on_pages(WITHOUT_ENGINE);
        }
        run.finish()
    }
}
