//! The flags that choose among lines.

use clap::Args;
use tactica::Theme;
use tactica_jobs::Job;

use crate::args::{OutputArgs, ThemeKey};

#[derive(Debug, Args)]
pub struct FilterArgs {
    /// Keep only lines with this theme; if repeated, with all of them
    #[arg(long, value_name = "KEY", value_parser = ThemeKey, hide_possible_values = true, help_heading = "Output")]
    pub theme: Vec<&'static Theme>,
    /// Print how often each theme occurs; without --to or -o, print nothing else
    #[arg(long, help_heading = "Output")]
    pub stats: bool,
}

impl FilterArgs {
    pub fn apply(&self, output: &OutputArgs, job: &mut Job) {
        job.themes = self.theme.clone();
        job.counts_themes = self.stats;
        if self.prints_only_stats(output) {
            job.outputs.clear();
        }
    }

    pub fn prints_only_stats(&self, output: &OutputArgs) -> bool {
        self.stats && output.to.is_none() && output.output.is_empty()
    }
}
