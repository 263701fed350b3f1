//! Makes puzzles from games, each position once.

use std::collections::HashSet;

use tactica::shakmaty::Position;
use tactica::{Line, Tagger, Theme};
use tactica_formats::{PgnGame, Writer};
use tactica_record::{Field, Replayed};
use tactica_review::{Puzzle, PuzzleMaker, estimate_rating};
use xxhash_rust::xxh3::xxh3_64;

use crate::error::Result;
use crate::inputs::Wanted;
use crate::journal::Recipe;
use crate::review::{Selection, each_game, has_themes};
use crate::run::{Done, Plan, Run, Shared};
use crate::sink::Layout;
use crate::{Dates, Engines, Job, Summary, Watcher, title};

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
        let nodes = self.coach().nodes_or(PuzzleMaker::DEFAULT_NODES);
        let engines = &self.engines.take().unwrap_or_else(Engines::builtin);
        let wanted = Wanted { batch_records: Some(1), stored: false };
        let selection =
            &Selection::new(&mut self, puzzling.player.as_deref(), puzzling.dates, wanted, watcher)?;
        let batches = selection.batches(&self)?;
        let stories = self.tells_stories();
        let plan = Plan {
            layout: Layout::Headed(Writer::write_puzzle_header),
            title: title::of(&self.sources),
            recipe: Some(
                Recipe::new(&self.on_games(&self.command("puzzles")), Some(engines), nodes, stories)
                    .about(format!("{puzzling:?}")),
            ),
            keeps_words: false,
        };
        let mut run = Run::open(&mut self, plan, watcher)?;
        let maker = PuzzleMaker::new().effort(self.effort).with_tagger(Tagger::new().explain(stories));
        let maker = &engines.nodes().into_iter().fold(maker, PuzzleMaker::nodes);
        let hire = || {
            let mut engine = engines.take();
            move |batch, shared: &Shared, done: &mut Done| {
                let study = |game: &tactica_review::Game, _| {
                    Ok(maker.puzzles(game, &mut engine)?.iter().map(Puzzle::record).collect::<Vec<_>>())
                };
                each_game(batch, selection, shared, done, study, |game, place, puzzles, done| {
                    let side = selection.side_in(game);
                    let is_wanted = |puzzle: &Replayed| {
                        side.is_none_or(|side| side == puzzle.line().solver())
                            && has_themes(puzzle, &puzzling.themes)
                    };
                    let wanted = puzzles.into_iter().filter(is_wanted);
                    done.moments.extend(wanted.map(|puzzle| (described(puzzle, game, place), None)));
                });
            }
        };
        let mut seen = HashSet::new();
        run.work_then(batches, hire, |shared, done| write_new(&mut seen, shared, done))?;
        selection.report(run.summary.records, run.summary.labelled + run.summary.errors, run.watcher);
        let summary = run.finish()?;
        summary.warn_if_empty(watcher);
        Ok(summary)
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
fn write_new(seen: &mut HashSet<u64>, shared: &Shared, done: &mut Done) {
    for (puzzle, _) in std::mem::take(&mut done.moments) {
        let positions: Vec<_> =
            (0..puzzle.moves.len()).step_by(2).map(|ply| fingerprint(puzzle.line(), ply)).collect();
        if positions.iter().any(|position| seen.contains(position)) {
            continue;
        }
        seen.extend(positions);
        done.counts.kept += 1;
        for (sink, share) in shared.sinks.iter().zip(&mut done.shares) {
            if sink.has_writer() {
                share.items += 1;
                sink.with_writer(None, share, |writer, out| writer.write_puzzle(&puzzle, out));
            } else {
                sink.line(&puzzle, None, None, share);
            }
        }
    }
}
