//! The flags that choose among lines.

use std::num::NonZeroU64;

use clap::Args;
use tactica::Theme;
use tactica_jobs::{Choice, Job, Like, Ratings, Sort, Vocabulary};

use crate::args::{OutputArgs, ThemeKey};

const HEADING: &str = "Choosing lines";

#[derive(Debug, Args)]
pub struct FilterArgs {
    /// Keep only lines with this theme; if repeated, with all of them
    #[arg(long, value_name = "KEY", value_parser = ThemeKey, hide_possible_values = true, help_heading = HEADING)]
    theme: Vec<&'static Theme>,
    /// Keep only lines whose point is this motif; if repeated, any of them
    #[arg(long, value_name = "KEY", value_parser = ThemeKey, hide_possible_values = true, help_heading = HEADING)]
    headline: Vec<&'static Theme>,
    /// Leave out lines with this theme (repeatable)
    #[arg(long, value_name = "KEY", value_parser = ThemeKey, hide_possible_values = true, help_heading = HEADING)]
    without: Vec<&'static Theme>,
    /// Keep only lines with a Rating in this range, such as 1200..1600 or 2000..; a missing one is estimated
    #[arg(long, value_name = "MIN..MAX", help_heading = HEADING)]
    rating: Option<Ratings>,
    /// Keep only textbook examples, in which one motif does all the work
    #[arg(long, help_heading = HEADING)]
    clean: bool,
    /// Keep only lines that are unsound, because a defence holds or a move throws the game away; implies --explain
    #[arg(long, help_heading = HEADING)]
    flawed: bool,
    /// Keep lines with the same idea and kind of men, nearest first: as the record with this id, or as "FEN MOVES"
    #[arg(long, value_name = "ID|LINE", help_heading = HEADING)]
    like: Option<Like>,
    /// Keep only lines whose labels differ from their Themes, and say what was added and removed
    #[arg(long, help_heading = HEADING)]
    changed: bool,
    /// The keys that those Themes use: lichess, or all of Tactica's [default: lichess]
    #[arg(long, value_name = "lichess|all", requires = "changed", help_heading = HEADING)]
    vocabulary: Option<Vocabulary>,
    /// Order by rating, length or popularity, from the least, or at random; -rating is from the greatest
    #[arg(long, value_name = "ORDER", allow_hyphen_values = true, help_heading = HEADING)]
    sort: Option<Sort>,
    /// Another number gives another random order [default: 0]
    #[arg(long, value_name = "N", requires = "sort", help_heading = HEADING)]
    seed: Option<u64>,
    /// Keep only the first N lines; without --sort or --like, read no further
    #[arg(long, value_name = "N", help_heading = HEADING)]
    limit: Option<NonZeroU64>,
    /// Print how often each theme occurs; without --to or -o, print nothing else
    #[arg(long, help_heading = "Output")]
    pub stats: bool,
}

impl FilterArgs {
    pub fn apply(&self, output: &OutputArgs, job: &mut Job) {
        job.themes = self.theme.clone();
        job.choice = self.choice();
        job.explain |= self.flawed;
        job.counts_themes = self.stats;
        if self.prints_only_stats(output) {
            job.outputs.clear();
        }
    }

    fn choice(&self) -> Choice {
        let mut choice = Choice::default();
        choice.headlines = self.headline.clone();
        choice.without = self.without.clone();
        choice.ratings = self.rating;
        choice.clean = self.clean;
        choice.flawed = self.flawed;
        choice.like = self.like.clone();
        if self.changed {
            choice.changed = self.vocabulary.or(Some(Vocabulary::Lichess));
        }
        choice.sort = self.sort;
        choice.seed = self.seed.unwrap_or_default();
        choice.limit = self.limit;
        choice
    }

    /// Whether any flag chooses among the lines.
    pub fn chooses(&self) -> bool {
        !self.theme.is_empty() || self.choice() != Choice::default()
    }

    pub fn prints_only_stats(&self, output: &OutputArgs) -> bool {
        self.stats && output.to.is_none() && output.output.is_empty()
    }
}
