//! Reads the files of puzzles, and offers the likeliest to a worksheet.

use tactica_choice::Worksheet;

use super::shortlist::Shortlist;
use crate::error::Result;
use crate::inputs::{Inputs, Piece, Wanted};
use crate::order::in_order;
use crate::run::Run;
use crate::watcher::go_on;
use crate::{Job, Source};

impl Job<'_> {
    /// Reads every puzzle, and tags the likeliest until no other could be set.
    pub(super) fn add_puzzles(
        &self,
        puzzles: &[Source],
        sheet: &mut Worksheet,
        stories: bool,
        run: &mut Run,
    ) -> Result<()> {
        // The outputs look to the job's own sources for damaged text.
        let mut puzzles = puzzles.to_vec();
        for (puzzles, review) in puzzles.iter_mut().zip(self.sources.iter().cycle()) {
            puzzles.undecoded = review.undecoded.clone();
        }
        let inputs = Inputs::open(&puzzles, &self.read, Wanted::default())?;
        let shortlist = Shortlist::new(sheet);
        let see = |(number, piece): (usize, Piece<tactica_formats::Batch>)| match piece {
            Piece::Task(batch, position) => Ok((batch.warning(), shortlist.see(number, &batch), position)),
            Piece::Refused(message) => Err(message),
        };
        let threads = self.thread_count();
        let Run { summary, watcher, .. } = run;
        watcher.started(puzzles.iter().map(Source::size).sum());
        let read = in_order(
            inputs.enumerate(),
            threads,
            || see,
            |seen| match seen {
                Ok((warning, records, position)) => {
                    warning.iter().for_each(|warning| watcher.warning(warning));
                    summary.records += records.len() as u64;
                    records
                        .into_iter()
                        .filter_map(Result::err)
                        .for_each(|error| summary.report(&error, *watcher));
                    go_on(*watcher, summary.records, position)
                }
                Err(message) => {
                    summary.report(&message, *watcher);
                    Ok(())
                }
            },
        );
        watcher.ended();
        read?;

        for (fit, puzzle) in shortlist.finish() {
            if sheet.is_settled_by(fit) {
                break;
            }
            puzzle.tagged(sheet, stories).into_iter().try_for_each(|puzzle| sheet.offer(puzzle))?;
            go_on(*watcher, summary.records, u64::MAX)?;
        }
        for theme in sheet.unmet() {
            watcher.warning(&format!("no puzzle was found on the weakness \"{}\"", theme.name()));
        }
        Ok(())
    }
}
