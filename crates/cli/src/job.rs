//! The flags into the parts of a job.

use std::io::{self, IsTerminal};
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Result, ensure};
use tactica_formats::ReadOptions;
use tactica_jobs::{Dates, EngineSettings, Engines, Format, Job, Source};

use crate::args::{EngineArgs, GameArgs, LineArgs, OutputArgs};

/// No file at all means standard input, as `-` does.
pub fn sources(files: &[PathBuf]) -> Result<Vec<Source>> {
    if files.is_empty() {
        ensure!(
            !io::stdin().is_terminal(),
            "there is nothing to read: name a file, or pipe one in; --help has examples"
        );
        return Ok(vec![Source::stdin()]);
    }
    Ok(files.iter().map(|path| if path == "-" { Source::stdin() } else { Source::file(path) }).collect())
}

impl OutputArgs {
    /// A job that writes as the flags say. `text` is the command's kind of text.
    pub fn job(&self, text: Format) -> Result<Job<'static>> {
        let mut job = Job::default();
        job.outputs = self.outputs(text)?;
        job.explain = self.explain;
        (job.resume, job.cache) = (self.resume, tactica_jobs::user_cache());
        job.threads = self.threads.and_then(|threads| NonZeroUsize::new(threads.into()));
        Ok(job)
    }
}

impl EngineArgs {
    /// `None` if no flag speaks of the engine. One that cannot start, or lacks an option, stops the job here.
    pub fn start(&self) -> Result<Option<Engines>> {
        if self.engine.is_none() && self.nodes.is_none() {
            return Ok(None);
        }
        let mut settings = EngineSettings::default();
        settings.program = self.engine.clone().unwrap_or_else(|| "builtin".into());
        settings.nodes = self.nodes;
        settings.options = self.engine_option.clone();
        settings.timeout = self.engine_timeout.map(|seconds| Duration::from_secs(seconds.into()));
        Ok(Some(Engines::start(settings)?))
    }
}

impl LineArgs {
    pub fn read_options(&self) -> ReadOptions {
        let mut options = ReadOptions::default();
        options.format = self.from.map(|from| from.format());
        options.encoding = self.encoding;
        options.letters = self.letters.unwrap_or_default();
        if self.setup_move || self.no_setup_move {
            options.setup_move = Some(self.setup_move);
        }
        options.fen_column = self.fen_column.clone();
        options.moves_column = self.moves_column.clone();
        options.id_column = self.id_column.clone();
        options
    }
}

impl GameArgs {
    /// A job that reads, searches and writes as the flags say.
    pub fn job(&self, text: Format) -> Result<Job<'static>> {
        let mut job = self.output.job(text)?;
        (job.effort, job.engines) = (self.effort.effort, self.engine.start()?);
        job.sources = sources(&self.files)?;
        (job.read.encoding, job.read.letters) = (self.encoding, self.letters.unwrap_or_default());
        Ok(job)
    }

    pub fn dates(&self) -> Dates {
        let mut dates = Dates::default();
        (dates.since, dates.until, dates.last) = (self.since, self.until, self.last);
        dates
    }
}
