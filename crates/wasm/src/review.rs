//! The games of a file into their moments, and their annotations.

use serde::Serialize;
use tactica::Tagger;
use tactica_coach::{Pass, Scope};
use tactica_engine::Engine;
use tactica_formats::{Batch, Input, PgnGame, Place};
use tactica_record::{AnnotatedGame, Record};
use tactica_review::{Moment, Reviewer};

use crate::file::File;
use crate::games::{ScoreSheet, warn};
use crate::selection::Selection;
use crate::settings::{Searcher, Settings};
use crate::step::{Fault, Progress, Step, Work};

/// The `ReviewedGame` of `npm/src/results.ts`.
#[derive(Serialize)]
struct Reviewed<'a> {
    game: ScoreSheet,
    #[serde(skip_serializing_if = "Option::is_none")]
    side: Option<&'static str>,
    moments: Vec<&'a Record>,
    #[serde(skip_serializing_if = "Option::is_none")]
    annotated: Option<AnnotatedGame>,
}

/// The game under review: the batch that holds only it, its moves, and how far the engine is with them.
struct InHand(Batch, tactica_review::Game, Pass);

pub(crate) struct Review {
    file: File,
    settings: Settings,
    reviewer: Reviewer,
    selection: Selection,
    input: Input<'static>,
    in_hand: Option<InHand>,
    done: usize,
}

impl Review {
    pub(crate) fn new(file: File, mut settings: Settings) -> Result<Review, String> {
        if settings.allowed && settings.player.is_none() {
            return Err("the tactics that were allowed are one player's; name the player".to_owned());
        }
        if settings.annotate && settings.engine == Some(Searcher::None) {
            return Err("annotating needs a search, so its engine cannot be none".to_owned());
        }
        let selection = Selection::new(&file, settings.player.take(), std::mem::take(&mut settings.skip))?;
        let reviewer = Reviewer::new()
            .effort(settings.effort()?)
            .with_tagger(Tagger::new().explain(settings.explain != Some(false)));
        let reviewer = settings.nodes().into_iter().fold(reviewer, Reviewer::nodes);
        let input = file.games()?.in_batches_of(1);
        Ok(Review { file, settings, reviewer, selection, input, in_hand: None, done: 0 })
    }

    /// Takes the next game in hand, unless it is bad or not selected.
    fn pick_up(&mut self, step: &mut Step) {
        let Some(batch) = self.input.next() else {
            step.done = true;
            return;
        };
        step.warnings.extend(batch.warning());
        let mut played = None;
        for (place, game) in
            batch.games().filter(|(place, game)| self.selection.admits(*place, game.as_ref().ok()))
        {
            match game.and_then(|game| game.to_review()) {
                Ok(game) => played = Some(game),
                Err(error) => {
                    step.refuse(&place.to_string(), place, &error);
                    self.done += 1;
                }
            }
        }
        let scope = if self.settings.annotate { Scope::Everything } else { Scope::Tactics };
        self.in_hand = played.map(|played| {
            let pass = Pass::new(played.line(), scope);
            InHand(batch, played, pass)
        });
    }

    fn give(
        &self,
        game: &PgnGame,
        place: Place,
        played: &tactica_review::Game,
        (moments, mut annotated): (Vec<Moment>, Option<AnnotatedGame>),
        step: &mut Step,
    ) {
        let (side, allowed) = (self.selection.side_in(game), self.settings.allowed);
        let records = Moment::records(&moments, side).into_iter();
        let shown: Vec<_> = records.map(|record| game.shown(record, place, side, allowed)).collect();
        annotated.iter_mut().for_each(|annotated| game.describe_annotated(place, side, annotated));
        let is_wanted = |record: &&Record| allowed || record.moment.iter().all(|it| !it.is_allowed_by(side));
        warn(game, place, step);
        step.give(&Reviewed {
            game: ScoreSheet::new(game, place, played.line()),
            side: side.map(|side| side.fold_wb("white", "black")),
            moments: shown.iter().map(|record| &**record).filter(is_wanted).collect(),
            annotated,
        });
    }
}

impl Work for Review {
    fn advance(&mut self, engine: &mut dyn Engine, step: &mut Step) -> Result<(), Fault> {
        if !self.selection.is_ready() {
            return self.selection.prepare(&self.file);
        }
        let moments = match &mut self.in_hand {
            Some(InHand(_, played, _)) if self.settings.engine == Some(Searcher::None) => {
                Some((self.reviewer.review_without_engine(played), None))
            }
            Some(InHand(_, played, pass)) => {
                let moves = self.reviewer.coach().step(pass, played.line(), engine)?;
                let study = moves.map(|moves| self.reviewer.conclude(played, moves));
                study.map(|study| {
                    (study.moments, if self.settings.annotate { Some(study.annotated) } else { None })
                })
            }
            None => {
                self.pick_up(step);
                None
            }
        };
        if let Some(moments) = moments
            && let Some(InHand(batch, played, _)) = self.in_hand.take()
            && let Some((place, Ok(game))) = batch.games().next()
        {
            self.give(&game, place, &played, moments, step);
            self.done += 1;
        }
        let part = self.in_hand.as_ref().map_or(0.0, |InHand(.., pass)| pass.part());
        step.progress = Some(Progress { done: self.done as f64 + part, total: self.selection.total as f64 });
        Ok(())
    }
}
