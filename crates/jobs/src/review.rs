//! Finds the moments of games.

use tactica::Tagger;
use tactica_formats::{Batch, Game, Letters, Place, Player, RecordError};
use tactica_record::{Failure, Replayed};
use tactica_review::{Moment, Reviewer, WITHOUT_ENGINE};

use crate::engines::AnyEngine;
use crate::error::Result;
use crate::inputs::{Inputs, Wanted};
use crate::journal::{Journal, Recipe};
use crate::player::find_player;
use crate::run::{Done, Plan, Run, Shared};
use crate::sink::Layout;
use crate::{Engines, Format, Job, Summary, Watcher, page};

/// How to review games.
#[derive(Debug, Clone, Default)]
#[non_exhaustive]
pub struct Reviewing {
    /// Only this player's games are reviewed, and what the player allowed is counted too. Some words of the name
    /// will do, if they fit one player.
    pub player: Option<String>,
    /// What text ends with, after its table.
    pub advice: String,
}

impl Job<'_> {
    /// Reviews each game of the sources.
    pub fn review(mut self, reviewing: &Reviewing, watcher: &mut dyn Watcher) -> Result<Summary> {
        self.read.games = true;
        let found =
            reviewing.player.as_ref().map(|name| find_player(name, &mut self.sources, &self.read, watcher));
        let player = found.transpose()?;
        let name = player.as_ref().map(Player::name);
        let letters = Some(self.read.letters).filter(|letters| *letters != Letters::default());
        let command = letters.map_or("review".to_owned(), |letters| format!("review --letters {letters}"));
        let wanted = Wanted { batch_records: self.engines.as_ref().map(|_| 1), stored: false };
        let inputs = Inputs::open(&self.sources, &self.read, wanted)?;
        let mut told =
            self.outputs.iter().filter(|output| !matches!(output.format, Format::Text | Format::Pgn));
        let stories = told.any(|output| output.format.tells_stories(self.explain));
        let plan = Plan {
            layout: Layout::Moments,
            title: name.map_or_else(|| page::title(&self.sources), str::to_owned),
            recipe: Some(Recipe::new(&command, self.engines.as_ref(), Reviewer::DEFAULT_NODES, stories)),
            keeps_words: false,
        };
        let mut run = Run::open(&mut self, plan, watcher)?;
        let engines = self.engines.as_ref();
        let nodes =
            engines.map_or(Reviewer::DEFAULT_NODES, |engines| engines.nodes_or(Reviewer::DEFAULT_NODES));
        let work = &Work {
            player: player.as_ref(),
            reviewer: Reviewer::new().nodes(nodes).with_tagger(Tagger::new().explain(stories)),
        };
        run.work(inputs, || {
            let mut engine = engines.map(Engines::take);
            move |batch: Batch, shared: &Shared, done: &mut Done| {
                batch.warning().into_iter().for_each(|warning| done.warn(warning));
                for (place, game) in batch.games() {
                    done.counts.records += 1;
                    match game {
                        Ok(game) => work.review(&game, place, engine.as_mut(), shared, done),
                        Err(error) => refuse_game(place, Fault::Game(error), shared, done),
                    }
                }
            }
        })?;
        run.close_text(&(run.summary.games_table(name) + &reviewing.advice))?;
        if engines.is_none() {
            run.note_on_pages(WITHOUT_ENGINE);
        }
        run.finish()
    }
}

/// What is done with each game.
struct Work<'a> {
    player: Option<&'a Player>,
    reviewer: Reviewer,
}

enum Fault {
    Game(RecordError),
    Engine(tactica_engine::EngineError),
}

impl Work<'_> {
    fn review(
        &self,
        game: &Game,
        place: Place,
        engine: Option<&mut AnyEngine>,
        shared: &Shared,
        done: &mut Done,
    ) {
        let side = self.player.and_then(|player| player.side_in(game));
        if self.player.is_some() && side.is_none() {
            return;
        }
        let key = shared.journal.as_ref().map(|journal| journal.key(game.text()));
        let moments = match shared.journal.as_ref().zip(key).and_then(|(journal, key)| journal.recall(key)) {
            Some(saved) => saved,
            None => match self.moments(game, engine) {
                Ok(moments) => {
                    key.into_iter().for_each(|key| Journal::note(key, &moments, &mut done.results));
                    moments
                }
                Err(fault) => return refuse_game(place, fault, shared, done),
            },
        };
        game.warnings().into_iter().for_each(|warning| done.warn(format!("{place}: {warning}")));
        let moments = moments.into_iter().map(|moment| moment.with(|record| game.describe(place, record)));
        done.counts.labelled += 1;
        done.counts.kept += moments.len() as u64;
        done.add_game(&shared.sinks, moments.collect(), Some(game), side);
    }

    fn moments(&self, game: &Game, engine: Option<&mut AnyEngine>) -> Result<Vec<Replayed>, Fault> {
        let played = game.to_review().map_err(Fault::Game)?;
        let moments = match engine {
            Some(engine) => self.reviewer.review_with(&played, engine).map_err(Fault::Engine)?,
            None => self.reviewer.review(&played),
        };
        Ok(moments.iter().map(Moment::record).collect())
    }
}

fn refuse_game(game: Place, fault: Fault, shared: &Shared, done: &mut Done) {
    done.counts.engine_failures += u64::from(matches!(fault, Fault::Engine(_)));
    let (place, cause) = match fault {
        Fault::Game(error) => (game.of(&error), error.to_string()),
        Fault::Engine(error) => (game, error.to_string()),
    };
    let (failure, message) = (Failure::new(game.to_string(), &cause), format!("{place}: {cause}"));
    done.fail(&shared.sinks, &failure, message, |writer, out| writer.write_review_error(game, &cause, out));
}
