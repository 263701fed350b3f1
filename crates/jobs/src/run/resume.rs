//! Finds a job's journal, and says what becomes of the work in it.

use std::path::PathBuf;
use tactica_record::counted;

use super::outlet::Outlet;
use crate::error::{Result, refuse};
use crate::journal::{Home, Journal, Recipe};
use crate::{Job, Source, Summary, Unfinished, Watcher, cache};

/// `None` for a job that saves nothing.
pub(super) fn open_journal(
    job: &Job,
    outlets: &[Outlet],
    recipe: Option<Recipe>,
    watcher: &mut dyn Watcher,
) -> Result<Option<Journal>> {
    let Some(recipe) = recipe else { return Ok(None) };
    let journal = if let Some(path) = beside_an_output(outlets) {
        Journal::open(path, Home::Output, recipe, job.resume)?
    } else if let Some(path) = cache::journal_of(job, &recipe) {
        match Journal::open(path, Home::Cache, recipe, job.resume) {
            // The same job may be running twice, and neither is in the other's way.
            Err(_) if !job.resume => return Ok(None),
            journal => journal?,
        }
    } else if job.resume {
        refuse!("--resume goes on with a file here; name it with -o");
    } else {
        if job.sources.iter().any(Source::is_stream) {
            watcher.opened(Unfinished::Stream);
        }
        return Ok(None);
    };
    announce(&journal, job.resume, watcher)?;
    watcher.opened(Unfinished::Journal(journal.path.clone()));
    Ok(Some(journal))
}

/// Beside the file that has a journal already, or else the first.
fn beside_an_output(outlets: &[Outlet]) -> Option<PathBuf> {
    let drafts = outlets.iter().filter_map(|outlet| outlet.destination.draft.as_ref());
    let paths: Vec<_> = drafts.map(|draft| draft.target.with_added_extension("resume")).collect();
    paths.iter().find(|path| path.exists()).or(paths.first()).cloned()
}

fn announce(journal: &Journal, resume: bool, watcher: &mut dyn Watcher) -> Result<()> {
    let (name, settings) = (journal.name(), journal.settings());
    match (journal.usable(), journal.other_settings()) {
        (0, Some(other)) if resume => refuse!(
            "{name} holds the work of `{other}`, and this is `{settings}`; give the same flags and outputs, or leave out --resume"
        ),
        (0, Some(other)) => watcher.warning(&format!(
            "{name} holds the work of `{other}`, and this is `{settings}`, so it starts from the beginning"
        )),
        (0, None) if resume => {
            watcher.warning("no work was saved for this output, so the job starts from the beginning")
        }
        (usable @ 1.., _) if !resume => watcher.warning(&format!(
            "{name} holds {} of a job that was stopped; this one goes on with those that fit its input",
            counted(usable as u64, "result")
        )),
        _ => {}
    }
    Ok(())
}

/// Removes the journal of a job that has ended, unless its work may yet be wanted.
pub(super) fn close_journal(journal: &Journal, summary: &Summary, watcher: &mut dyn Watcher) {
    let name = journal.name();
    if journal.is_worth_keeping() && (summary.engine_failures > 0 || summary.has_only_failed()) {
        watcher
            .warning(&format!("{name} keeps the work that was done; the same job tries only the rest again"));
    } else if journal.close() {
        watcher.warning(&format!(
            "{name} stays, since it holds work with other settings or on other input; remove it if that is not wanted"
        ));
    }
}
