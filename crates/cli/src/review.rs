//! `tactica review`.

use anyhow::{Result, bail};
use tactica::Tagger;
use tactica::shakmaty::Color;
use tactica_engine::UciEngine;
use tactica_formats::{Batch, Game, Place, ReadOptions, Review, Writer, printable, tally_table};
use tactica_render::{Entry, Report};
use tactica_review::{Moment, Reviewer, Tally, WITHOUT_ENGINE};

use crate::args::{ReviewArgs, To};
use crate::console::{self, Progress, counted};
use crate::engine::Engines;
use crate::inputs::Inputs;
use crate::output::{Output, Unfinished};
use crate::pipeline::{self, Done};
use crate::{Ending, page};

/// What is done with each game.
struct Job<'a> {
    player: Option<&'a str>,
    reviewer: Reviewer,
    /// `None` for a page, which is written at the end.
    writer: Option<Writer>,
}

/// What the games of one batch add to the job's summary.
#[derive(Default)]
struct Findings {
    /// The games that were reviewed.
    games: u64,
    /// Each moment, with the side for which it is counted.
    moments: Vec<(Moment, Color)>,
    entries: Vec<Entry>,
}

pub fn run(args: &ReviewArgs) -> Result<Ending> {
    let engines = Engines::start(&args.engine)?;
    let mut options = ReadOptions::default();
    options.encoding = args.encoding;
    options.games = true;
    let inputs = Inputs::open(&args.files, options, engines.as_ref().map(|_| 1))?;
    let is_page = args.output.format() == To::Html;
    let unfinished = if is_page { Unfinished::Remove } else { Unfinished::Keep };
    let mut output = Output::open(args.output.file(), inputs.paths(), unfinished)?;
    let mut report = args.player.as_deref().map_or_else(|| page::of_files(inputs.paths()), Report::new);
    let reviewer = Reviewer::new().nodes(args.engine.nodes.unwrap_or(Reviewer::DEFAULT_NODES));
    let tells_stories = is_page || (args.output.explain && args.output.format() == To::Jsonl);
    let reviewer = reviewer.with_tagger(Tagger::new().explain(tells_stories));
    let job = &Job { player: args.player.as_deref(), reviewer, writer: args.output.writer() };
    let mut header = Vec::new();
    job.writer.iter().for_each(|writer| writer.write_review_header(&mut header));
    output.write(&header)?;

    let worker = || {
        let mut engine = engines.as_ref().map(Engines::take);
        move |batch: &Batch, done: &mut Done<Findings>| {
            for (place, game) in batch.games() {
                done.records += 1;
                match game {
                    Ok(game) => job.review(&game, place, engine.as_mut(), done),
                    Err(error) => job.refuse(place, place.of(&error), &error.to_string(), done),
                }
            }
        }
    };
    let (mut tally, mut games, mut moments) = (Tally::new(), 0, 0);
    let gather = |findings: Findings| {
        findings.moments.iter().for_each(|(moment, side)| tally.add(moment, *side));
        (games, moments) = (games + findings.games, moments + findings.moments.len() as u64);
        report.extend(findings.entries);
        Ok(())
    };
    let progress = Progress::new(inputs.bytes(), "game");
    let totals = pipeline::run(inputs, args.output.threads(), (&mut output, &progress), worker, gather)?;
    let is_watched = progress.is_shown();
    drop(progress);

    if let Some(player) = job.player.filter(|_| games == 0 && totals.errors == 0) {
        let (player, games) = (printable(player), counted(totals.records, "game"));
        bail!("\"{player}\" is neither White nor Black in {games}; give the name as the tags have it");
    }
    let counts = [counted(games, "game"), counted(moments, "moment"), counted(totals.errors, "error")];
    let advice = if engines.is_none() {
        format!("\n{WITHOUT_ENGINE} Try --engine stockfish.\n")
    } else {
        String::new()
    };
    if args.output.format() == To::Text {
        output.write(
            format!("{}.\n\n{}{advice}", counts.join(", "), tally_table(&tally, job.player)).as_bytes(),
        )?;
    } else {
        let count = if is_watched { format!("{}.\n", counts.join(", ")) } else { String::new() };
        console::say(&(count + advice.trim_start()));
    }
    if is_page {
        if engines.is_none() {
            report.note(WITHOUT_ENGINE);
        }
        page::write(&report, &mut output)?;
    }
    output.finish()?;
    Ok(totals.ending())
}

impl Job<'_> {
    fn review(&self, game: &Game, place: Place, engine: Option<&mut UciEngine>, done: &mut Done<Findings>) {
        let side = self.player.and_then(|name| game.side_of(name));
        if self.player.is_some() && side.is_none() {
            return;
        }
        let moments = match (game.to_review(), engine) {
            (Err(error), _) => return self.refuse(place, place.of(&error), &error.to_string(), done),
            (Ok(played), None) => self.reviewer.review(&played),
            (Ok(played), Some(engine)) => match self.reviewer.review_with(&played, engine) {
                Ok(moments) => moments,
                Err(error) => return self.refuse(place, place, &error.to_string(), done),
            },
        };
        if let Some(ply) = game.first_null_move() {
            let warning =
                format!("{place}: ply {} is a null move, so the game is reviewed only up to there", ply + 1);
            done.messages += &console::warning(warning);
        }
        match &self.writer {
            Some(writer) => {
                writer.write_review(&Review::new(game, place, &moments).for_side(side), &mut done.bytes)
            }
            None => done
                .gathered
                .entries
                .extend(moments.iter().map(|moment| page::moment(game, place, moment, side))),
        }
        done.gathered.games += 1;
        done.gathered.moments.extend(moments.into_iter().map(|moment| {
            let side = side.unwrap_or(moment.player());
            (moment, side)
        }));
    }

    fn refuse(&self, game: Place, fault: Place, message: &str, done: &mut Done<Findings>) {
        match &self.writer {
            Some(writer) => writer.write_review_error(game, message, &mut done.bytes),
            None => done.gathered.entries.push(Entry::error(&game.to_string(), message)),
        }
        done.report(format_args!("{fault}: {message}"));
    }
}
