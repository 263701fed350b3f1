//! Names the tactics in lines.

mod work;

use tactica::{Effort, Hints, Tagger, Theme, UnknownTheme};
use tactica_engine::{Analyst, Engine, EngineError};
use tactica_formats::{Columns, InputRecord, check_effort};
use tactica_record::{counted, printable};

use self::work::Work;
use crate::error::{Result, refuse};
use crate::filter::Chooser;
use crate::inputs::{Inputs, Wanted};
use crate::run::{Plan, Run};
use crate::{Format, Job, JobError, Summary, Watcher};

/// Playing a line out takes several times as long as tagging it, so its batches are smaller.
const PLAY_OUT_BATCH: usize = 16;

/// How to tag lines.
#[derive(Debug, Clone, Default)]
#[non_exhaustive]
pub struct Tagging {
    /// Whether to continue a line that stops before its payoff.
    pub play_out: bool,
    /// If there are any, only these themes are looked for; see [`Tagger::only`].
    pub only: Vec<&'static Theme>,
    /// Only the record with this id is tagged. Where ids are `file:line`, the line will do.
    pub id: Option<String>,
    /// An [explanation](crate::Format::Explanation) ends by saying why the line lacks this theme.
    pub why_not: Option<&'static Theme>,
}

impl Tagging {
    /// Adds a theme to [`only`](Tagging::only) by its key, or all of Lichess's by `lichess`.
    pub fn ask_for(&mut self, key: &str) -> Result<(), UnknownTheme> {
        match key.trim() {
            key if key.eq_ignore_ascii_case("lichess") => self.only.extend(tactica::lichess_themes()),
            key => self.only.push(tactica::theme(key)?),
        }
        Ok(())
    }

    pub(crate) fn tagger(&self, effort: Effort) -> Tagger {
        let tagger = Tagger::new().effort(effort).play_out(self.play_out);
        if self.only.is_empty() { tagger } else { tagger.only(self.only.iter().copied()) }
    }

    /// The command, with the flags on which its labels depend.
    fn command(&self) -> String {
        let play_out = if self.play_out { " --play-out" } else { "" };
        let only: Vec<_> =
            tactica::themes().filter(|theme| self.only.contains(theme)).map(Theme::key).collect();
        format!("tag{play_out}{}{}", if only.is_empty() { "" } else { " --only " }, only.join(","))
    }
}

impl Job<'_> {
    /// Tags each line of the sources.
    pub fn tag(mut self, tagging: &Tagging, watcher: &mut dyn Watcher) -> Result<Summary> {
        self.accept_no_engine();
        let has_engine = self.engines.is_some();
        let explains = self.explain || self.choice.flawed || self.writes(|it| it == Format::Explanation);
        check_effort(self.effort, explains, tagging.play_out, has_engine).map_err(JobError::Refused)?;
        self.read.positions_only = has_engine;
        let criteria = self.criteria(Some(tagging), watcher)?;
        let stores = |format| self.outputs.iter().any(|output| output.format == format && output.is_stored());
        self.read.drops_notes =
            [Format::Jsonl, Format::Csv, Format::Tsv].into_iter().any(stores) && !stores(Format::Pgn);
        let is_slow = has_engine || self.effort == Effort::Deep;
        let wanted = match tagging.id {
            None if is_slow => Wanted::InBatchesOf(1),
            None if tagging.play_out => Wanted::InBatchesOf(PLAY_OUT_BATCH),
            _ => Wanted::Any,
        };
        let inputs = Inputs::open(&self.sources, &self.read, wanted)?;
        let columns = if self.writes(Format::is_sheet) { inputs.shared_columns() } else { None };
        if self.choice.changed.is_some() && inputs.shared_columns().is_some_and(lacks_themes) {
            refuse!("the input has no column Themes to compare its labels with");
        }
        if let Some(theme) = self.themes.iter().find(|theme| theme.needs_scores() && !has_engine) {
            watcher.warning(&format!("{} is told from scores, which --engine gives", theme.key()));
        }
        // A page has the stories where it can.
        let stories = self.tells_stories() && self.effort != Effort::Quick;
        let recipe =
            self.recipe(&self.command(&tagging.command()), Analyst::DEFAULT_NODES, stories, &tagging.id);
        // A record does not hold the answer to a question about it.
        let recipe = if tagging.why_not.is_some() { None } else { Some(recipe) };

        let work = Work::new(&self, tagging, stories, is_slow || tagging.play_out || tagging.only.is_empty());
        let mut run = Run::open(&mut self, Plan { columns, recipe, ..Plan::default() }, watcher)?;
        match criteria.map(|criteria| Chooser::new(&self, criteria, false)) {
            Some(chooser) => chooser
                .run(&mut run, inputs, |batch, sieve, engine, done| work.choose(&batch, sieve, engine, done)),
            None => run.work(inputs, |batch, engine, done| work.tag(&batch, engine, done)),
        }?;
        if let Some(id) = work.missing_id() {
            let lines = counted(run.summary.records, "line");
            refuse!("no record among {lines} has the id \"{}\"", printable(id));
        }
        run.finish()
    }

    /// The nodes of each search about a line, if the job has an engine to ask.
    pub(crate) fn analyst_nodes(&self) -> Option<u64> {
        self.engines.as_ref().map(|engines| engines.nodes_or(Analyst::DEFAULT_NODES))
    }
}

/// What is known of a record's line. With `nodes` the engine is asked, and gives a line to a record that has none.
#[inline]
pub(crate) fn hints(
    record: &mut InputRecord,
    tagger: &Tagger,
    nodes: Option<u64>,
    engine: &mut dyn Engine,
) -> Result<Hints, EngineError> {
    let Some(nodes) = nodes else { return Ok(record.hints()) };
    record.hints_by(&mut Analyst::new(engine).nodes(nodes), tagger)
}

fn lacks_themes(columns: &Columns) -> bool {
    let is_themes =
        |name: &str| ["Themes", "TacticaSource"].iter().any(|it| it.eq_ignore_ascii_case(name.trim()));
    !columns.names().any(is_themes)
}

pub(crate) fn has_id(record: &InputRecord, wanted: &str) -> bool {
    let id = record.id();
    is_id(&id, wanted, || record.place().is_some_and(|place| place.to_string() == id))
}

/// An id of the form `file:line` may be given without its folders, or as the line alone.
pub(crate) fn is_id(id: &str, wanted: &str, is_place: impl Fn() -> bool) -> bool {
    id.strip_suffix(wanted)
        .is_some_and(|rest| rest.is_empty() || (rest.ends_with([':', '/', '\\']) && is_place()))
}
