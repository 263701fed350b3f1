//! Finds a job's journal, and says what it holds.

use tactica_record::printable;

use super::outlet::Outlet;
use crate::error::{Result, refuse};
use crate::journal::{Journal, Recipe};
use crate::{Unfinished, Watcher, counted};

/// The journal lies beside one of the files: the one that has one already, or else the first.
pub(super) fn open_journal(
    outlets: &[Outlet],
    recipe: Option<Recipe>,
    resume: bool,
    watcher: &mut dyn Watcher,
) -> Result<Option<Journal>> {
    let drafts: Vec<_> = outlets.iter().filter_map(|outlet| outlet.destination.draft.as_ref()).collect();
    let paths: Vec<_> = drafts.iter().map(|draft| draft.target.with_added_extension("resume")).collect();
    let path = paths.iter().find(|path| path.exists()).or(paths.first());
    if resume && path.is_none() {
        refuse!("--resume goes on with a file; name it with -o");
    }
    let journal =
        path.zip(recipe).map(|(path, recipe)| Journal::open(path.clone(), recipe, resume)).transpose()?;
    if let Some(journal) = &journal {
        let name = journal.path.to_string_lossy();
        match (resume, journal.earlier) {
            (true, 0) => {
                watcher.warning("no work was saved for this output, so the job starts from the beginning")
            }
            (false, earlier @ 1..) => watcher.warning(&format!(
                "{} holds {} of a job that was stopped; this one starts afresh, and --resume would use them",
                printable(&name),
                counted(earlier, "result")
            )),
            _ => {}
        }
        watcher.opened(Unfinished::Journal(journal.path.clone()));
    }
    drafts.iter().filter(|_| resume).for_each(|draft| draft.remove_abandoned());
    Ok(journal)
}
