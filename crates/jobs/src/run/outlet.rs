//! One output of a job under way.

use tactica_record::counted;
use tactica_render::Report;

use crate::destination::Destination;
use crate::error::{Result, refuse};
use crate::sink::Share;
use crate::{Format, Watcher};

/// The most chapters that a Lichess study has.
const STUDY_CHAPTERS: u64 = 64;

/// One output, and what has gone into it.
pub(super) struct Outlet<'a> {
    pub(super) format: Format,
    pub(super) destination: Destination<'a>,
    pub(super) page: Report,
    /// A diagram waits for the end, in case another comes.
    diagram: Vec<u8>,
    pub(super) items: u64,
}

impl<'a> Outlet<'a> {
    pub(super) fn new(format: Format, destination: Destination<'a>, title: &str) -> Outlet<'a> {
        Outlet { format, destination, page: Report::new(title), diagram: Vec::new(), items: 0 }
    }

    /// Leaves the share empty.
    pub(super) fn take(&mut self, share: &mut Share, watcher: &mut dyn Watcher) -> Result<()> {
        self.items += std::mem::take(&mut share.items);
        self.page.extend(share.entries.drain(..));
        share.rows.drain(..).for_each(|(row, error)| self.destination.hand_over(row, error));
        let mut written = Ok(());
        match self.format {
            Format::Svg if self.items > 1 => {
                refuse!("--svg draws one line, and there are more; pick one with --id")
            }
            Format::Svg => self.diagram.extend(&share.bytes),
            _ if self.destination.is_terminal() => {
                watcher.aside(&mut || written = self.destination.write(&share.bytes))
            }
            _ => written = self.destination.write(&share.bytes),
        }
        share.bytes.clear();
        written
    }

    /// Writes what had to wait for the last record.
    pub(super) fn complete(&mut self, watcher: &mut dyn Watcher) -> Result<()> {
        match self.format {
            Format::Html => {
                self.page.size_notice().iter().for_each(|notice| watcher.warning(notice));
                self.destination.print(&self.page)
            }
            Format::Pgn if self.items > STUDY_CHAPTERS => {
                let (name, chapters) = (&self.destination.name, counted(self.items, "chapter"));
                watcher.warning(&format!(
                    "{name} has {chapters}, and a Lichess study takes {STUDY_CHAPTERS}; to import them all, split it"
                ));
                Ok(())
            }
            _ => self.destination.write(&self.diagram),
        }
    }
}
