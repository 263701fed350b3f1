//! Names the tactics in lines.

mod basis;
mod pace;
mod work;

use tactica::Effort;
use tactica_choice::Criteria;
use tactica_engine::Analyst;
use tactica_formats::{Columns, check_effort};
use tactica_record::{counted, printable};

use self::pace::Pace;
use self::work::Work;
use crate::error::{Result, refuse};
use crate::filter::{Chooser, Filter, Sieve};
use crate::given::Given;
use crate::hinter::Hinter;
use crate::inputs::{Inputs, Piece, Wanted};
use crate::journal::Recipe;
use crate::lines::Lines;
use crate::run::{Done, Plan, Run, Shared};
use crate::sink::Layout;
use crate::{Format, GivenLine, Job, JobError, Summary, Tagging, Watcher, title};

/// Playing a line out takes several times as long as tagging it, so its batches are smaller.
const PLAY_OUT_BATCH: usize = 16;

/// So many lines take long enough to be worth handing to a thread.
const GIVEN_BATCH: usize = 256;

impl Job<'_> {
    /// Tags each line of the sources.
    pub fn tag(mut self, tagging: &Tagging, watcher: &mut dyn Watcher) -> Result<Summary> {
        self.prepare_to_tag(tagging)?;
        self.read.positions_only = self.engines.is_some();
        let criteria = self.criteria_for(tagging, |job, id| job.find(id, tagging, watcher))?;
        let writes = |format| self.outputs.iter().any(|output| output.format == format && output.is_stored());
        self.read.drops_notes =
            [Format::Jsonl, Format::Csv, Format::Tsv].into_iter().any(writes) && !writes(Format::Pgn);
        let batch_records = self.slow_batch(tagging).filter(|_| tagging.id.is_none());
        let inputs = Inputs::open(&self.sources, &self.read, Wanted { batch_records, stored: false })?;
        let has_sheet = self.outputs.iter().any(|output| matches!(output.format, Format::Csv | Format::Tsv));
        let columns = if has_sheet { inputs.shared_columns().cloned() } else { None };
        let lacks_themes = |columns: &Columns| {
            !columns
                .names()
                .any(|name| ["Themes", "TacticaSource"].iter().any(|it| it.eq_ignore_ascii_case(name.trim())))
        };
        if self.choice.changed.is_some() && inputs.shared_columns().is_some_and(lacks_themes) {
            refuse!("the input has no column Themes to compare its labels with");
        }
        let summary = self.tag_pieces(tagging, criteria, columns.as_ref(), &[], inputs, watcher)?;
        summary.warn_if_empty(watcher);
        Ok(summary)
    }

    /// Tags these lines, in place of the sources.
    pub fn tag_given(
        mut self,
        lines: &[GivenLine],
        tagging: &Tagging,
        watcher: &mut dyn Watcher,
    ) -> Result<Summary> {
        self.prepare_to_tag(tagging)?;
        let given = Given::new(lines, &self.read);
        let criteria = self.criteria_for(tagging, |job, id| {
            given.find(id).map(|input| job.label(input, tagging)).transpose()
        })?;
        let pieces = given.pieces(self.slow_batch(tagging).unwrap_or(GIVEN_BATCH));
        self.tag_pieces(tagging, criteria, None, lines, pieces, watcher)
    }

    fn prepare_to_tag(&mut self, tagging: &Tagging) -> Result<()> {
        self.accept_no_engine();
        let has_explanations = self.outputs.iter().any(|output| output.format == Format::Explanation);
        let explains = self.explain || self.choice.flawed || has_explanations;
        check_effort(self.effort, explains, tagging.play_out, self.engines.is_some())
            .map_err(JobError::Refused)
    }

    /// The size of a batch, if each line takes long.
    fn slow_batch(&self, tagging: &Tagging) -> Option<usize> {
        if self.engines.is_some() || self.effort == Effort::Deep {
            Some(1)
        } else if tagging.play_out {
            Some(PLAY_OUT_BATCH)
        } else {
            None
        }
    }

    fn tag_pieces<T: Lines>(
        mut self,
        tagging: &Tagging,
        criteria: Option<Criteria>,
        columns: Option<&Columns>,
        given: &[GivenLine],
        pieces: impl Iterator<Item = Piece<T>> + Send,
        watcher: &mut dyn Watcher,
    ) -> Result<Summary> {
        if let Some(theme) = self.themes.iter().find(|theme| theme.needs_scores() && self.engines.is_none()) {
            watcher.warning(&format!("{} is told from scores, which --engine gives", theme.key()));
        }
        // A page has the stories where it can.
        let stories = self.tells_stories() && self.effort != Effort::Quick;
        let recipe = Recipe::new(
            &self.command(&tagging.command()),
            self.engines.as_ref(),
            Analyst::DEFAULT_NODES,
            stories,
        );
        // A record does not hold the answer to a question about it.
        let recipe = if tagging.why_not.is_some() { None } else { Some(recipe.about((&tagging.id, given))) };
        let plan = Plan {
            layout: Layout::Lines(columns),
            title: title::of(&self.sources),
            recipe,
            keeps_words: false,
        };
        let mut run = Run::open(&mut self, plan, watcher)?;
        let pace = match self.effort {
            Effort::Quick => Pace::Quick,
            _ if tagging.only.is_empty() || self.slow_batch(tagging).is_some() => Pace::Slow,
            _ => Pace::timed(),
        };
        let work = &Work::new(tagging, tagging.tagger(self.effort).explain(stories), Filter::of(&self), pace);
        let engines = self.engines.as_ref();
        match criteria {
            Some(criteria) => Chooser::new(&self, criteria, false).run(&mut run, pieces, || {
                let mut hinter = Hinter::new(&work.tagger, engines);
                move |lines: T, sieve: &mut Sieve, shared: &Shared, done: &mut Done| {
                    lines.warning().into_iter().for_each(|warning| sieve.warn(warning));
                    work.choose(lines.records(), &mut hinter, sieve, shared, done)
                }
            }),
            None => run.work(pieces, || {
                let mut hinter = Hinter::new(&work.tagger, engines);
                move |lines: T, shared: &Shared, done: &mut Done| {
                    lines.warning().into_iter().for_each(|warning| done.warn(warning));
                    work.tag(lines.records(), &mut hinter, shared, done)
                }
            }),
        }?;
        if let Some(id) = work.missing_id() {
            refuse!(
                "no record among {} has the id \"{}\"",
                counted(run.summary.records, "line"),
                printable(id)
            );
        }
        run.finish()
    }
}
