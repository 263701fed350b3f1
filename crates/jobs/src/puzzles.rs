//! Makes puzzles from games, each position once.

use std::collections::HashSet;

use tactica::shakmaty::Position;
use tactica::{Line, Tagger, Theme};
use tactica_engine::Engine;
use tactica_formats::{Batch, PgnGame, Subject};
use tactica_record::{Field, Replayed};
use tactica_review::{Game, Puzzle, PuzzleMaker, estimate_rating};
use xxhash_rust::xxh3::xxh3_64;

use crate::error::Result;
use crate::games::{Selection, has_themes};
use crate::run::{Done, Plan, Run};
use crate::{Dates, Engines, Job, Summary, Watcher};

/// The field of a puzzle's source that has its rating, as in a row of Lichess's.
const RATING: &str = "Rating";

/// Which puzzles to make.
#[derive(Debug, Clone, Default)]
#[non_exhaustive]
pub struct Puzzling {
    /// Only the puzzles that this player had on the board. Some words of the name will do, if they fit one player.
    pub player: Option<String>,
    /// Which games are searched.
    pub dates: Dates,
    /// Only puzzles that have all these themes are written.
    pub themes: Vec<&'static Theme>,
}

impl Job<'_> {
    /// Makes puzzles from the games of the sources, with the built-in search if the job has no engines. A position
    /// that an earlier puzzle has is not set again, which takes some tens of bytes of memory for each puzzle.
    pub fn puzzles(mut self, puzzling: &Puzzling, watcher: &mut dyn Watcher) -> Result<Summary> {
        self.refuse_no_engine("puzzles")?;
        self.engines.get_or_insert_with(Engines::builtin);
        let (games, inputs) =
            Selection::open(&mut self, puzzling.player.as_deref(), puzzling.dates, watcher)?;
        let (nodes, stories) = (self.coach().nodes_or(PuzzleMaker::DEFAULT_NODES), self.tells_stories());
        let recipe = Some(self.recipe(&self.on_games(&self.command("puzzles")), nodes, stories, puzzling));
        let mut maker = PuzzleMaker::new().effort(self.effort).with_tagger(Tagger::new().explain(stories));
        if let Some(nodes) = self.engines.as_ref().and_then(Engines::nodes) {
            maker = maker.nodes(nodes);
        }
        let mut run =
            Run::open(&mut self, Plan { subject: Subject::Puzzles, recipe, ..Plan::default() }, watcher)?;
        let make = |batch: Batch, engine: &mut dyn Engine, done: &mut Done| {
            let study =
                |game: &Game, _| Ok(Vec::from_iter(maker.puzzles(game, engine)?.iter().map(Puzzle::record)));
            let mut made = Vec::new();
            games.each_game(&batch, done, study, |game, place, side, puzzles, _| {
                let is_wanted = |puzzle: &Replayed| {
                    side.is_none_or(|side| side == puzzle.line().solver())
                        && has_themes(puzzle, &puzzling.themes)
                };
                made.extend(puzzles.into_iter().filter(is_wanted).map(|it| described(it, game, place)));
            });
            made
        };
        let mut seen = HashSet::new();
        run.work_then(inputs, make, |puzzles, done| write_new(puzzles, &mut seen, done))?;
        games.report(&mut run);
        run.finish()
    }
}

/// Gives a puzzle its id, and as its source its rating and its game's tags.
fn described(puzzle: Replayed, game: &PgnGame, place: tactica_formats::Place) -> Replayed {
    let (id, rating) = (fingerprint(puzzle.line(), 0), estimate_rating(&puzzle));
    puzzle.with(|record| {
        game.describe(place, record);
        let tags = record.source.iter().filter(|(name, _)| !name.eq_ignore_ascii_case(RATING)).cloned();
        record.source =
            [(RATING.to_owned(), Field::text(rating.to_string()))].into_iter().chain(tags).collect();
        // The letter keeps a spreadsheet from reading it as a number.
        record.id = format!("t{id:016x}");
    })
}

/// Stands for the men and the side to move before `ply`.
fn fingerprint(line: &Line, ply: usize) -> u64 {
    let position = line.position(ply);
    xxh3_64(format!("{} {}", position.board(), position.turn().char()).as_bytes())
}

/// Writes the puzzles of which no position to solve has been `seen`.
fn write_new(puzzles: Vec<Replayed>, seen: &mut HashSet<u64>, done: &mut Done) {
    for puzzle in puzzles {
        let positions: Vec<_> =
            (0..puzzle.moves.len()).step_by(2).map(|ply| fingerprint(puzzle.line(), ply)).collect();
        if !positions.iter().any(|position| seen.contains(position)) {
            seen.extend(positions);
            done.counts.kept += 1;
            done.outputs().for_each(|(sink, share)| sink.line(&puzzle, None, None, share));
        }
    }
}
