//! How far our themes agree with a labelled file's, and which verdicts moved since a saved run.

use std::collections::{BTreeMap, HashMap};
use std::fmt::Write;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use tactica::{Hints, Tagger, Verdict};

use crate::labelled::{self, Labelled, written};

#[derive(clap::Args)]
pub struct Args {
    /// Lichess's CSV (plain or .zst), or JSON Lines with `id`, `fen`, `moves` and `label`
    file: PathBuf,
    /// Show disagreements on this theme (repeatable)
    #[arg(long, value_name = "KEY")]
    theme: Vec<String>,
    /// How many disagreements to show in each direction, and how many moved verdicts
    #[arg(long, default_value_t = 5)]
    samples: usize,
    /// Pass over this many rows first
    #[arg(long, default_value_t = 0)]
    skip: usize,
    /// Read at most this many rows
    #[arg(long)]
    rows: Option<usize>,
    /// Continue lines that stop before their payoff
    #[arg(long)]
    play_out: bool,
    /// Save the verdicts, for a later --against
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// List the verdicts that differ from a saved run, and fail if there are any
    #[arg(long, value_name = "FILE")]
    against: Option<PathBuf>,
}

#[derive(Default)]
struct Tally {
    theirs: usize,
    ours: usize,
    both: usize,
    /// Rows of theirs where we rank it above the file's other labels.
    first: usize,
    only_theirs: Vec<String>,
    only_ours: Vec<String>,
    outranked: Vec<String>,
}

pub fn run(args: &Args) -> Result<()> {
    args.theme.iter().try_for_each(|key| tactica::theme(key).map(drop))?;
    let tagger = Tagger::new().play_out(args.play_out);
    let mut tallies: BTreeMap<&str, Tally> =
        tactica::themes().map(|theme| (theme.key(), Tally::default())).collect();
    let (mut verdicts, mut rankings, mut tagging) = (String::new(), Vec::new(), Duration::ZERO);
    let rows = labelled::read(&args.file)?.enumerate().skip(args.skip).take(args.rows.unwrap_or(usize::MAX));
    for (index, row) in rows {
        let row = row.with_context(|| format!("{}: record {}", args.file.display(), index + 1))?;
        let started = Instant::now();
        let verdict = tagger.tag(&row.line);
        tagging += started.elapsed();
        count(args, &tagger, &row, &verdict, &mut tallies);
        writeln!(verdicts, "{}\t{}", row.id, summary(&verdict))?;
        let ranked: Vec<_> = verdict.motifs().iter().map(|finding| finding.motif()).collect();
        rankings.push((row.labels.first().cloned(), ranked));
    }

    if labelled::is_book(&args.file) {
        for (label, ranked) in &rankings {
            let first = ranked
                .iter()
                .find(|key| tallies[**key].theirs > 0)
                .filter(|key| Some(**key) == label.as_deref());
            first.and_then(|key| tallies.get_mut(key)).into_iter().for_each(|tally| tally.first += 1);
        }
        print_book(&tallies, rankings.len());
    } else {
        print_lichess(&tallies);
    }
    println!("{} rows, {:.1?} a row to tag", rankings.len(), tagging / rankings.len().max(1) as u32);
    for key in &args.theme {
        let tally = &tallies[key.as_str()];
        println!(
            "\n{key}, theirs only:\n{}\n{key}, ours only:\n{}",
            tally.only_theirs.concat(),
            tally.only_ours.concat()
        );
        if !tally.outranked.is_empty() {
            println!("{key}, found but not first:\n{}", tally.outranked.concat());
        }
    }
    if let Some(path) = &args.save {
        std::fs::write(path, &verdicts).with_context(|| format!("cannot write {}", path.display()))?;
    }
    let Some(path) = &args.against else { return Ok(()) };
    compare(
        &std::fs::read_to_string(path).with_context(|| format!("cannot read {}", path.display()))?,
        &verdicts,
        args.samples,
    )
}

fn count(
    args: &Args,
    tagger: &Tagger,
    row: &Labelled,
    verdict: &Verdict,
    tallies: &mut BTreeMap<&str, Tally>,
) {
    let ours: Vec<_> = verdict.themes().collect();
    let shown = || format!("  {}  {}", row.id, written(verdict.line(), verdict.given_plies()));
    let wants_sample = |key: &str, samples: &[String]| {
        samples.len() < args.samples && args.theme.iter().any(|asked| asked == key)
    };
    for label in &row.labels {
        let Some(tally) = tallies.get_mut(label.as_str()) else { continue };
        tally.theirs += 1;
        // A finding that gave way to another was still found.
        if ours.contains(&label.as_str())
            || verdict.suppressed().iter().any(|dropped| dropped.finding().motif() == label)
        {
            tally.both += 1;
            if labelled::is_book(&args.file)
                && ours.first() != Some(&label.as_str())
                && wants_sample(label, &tally.outranked)
            {
                tally.outranked.push(format!("{}\n      {}\n", shown(), ranking(verdict)));
            }
        } else if wants_sample(label, &tally.only_theirs) {
            let why =
                tagger.why_not(verdict, &Hints::default(), label).map(|miss| miss.sentence(verdict.line()));
            tally.only_theirs.push(format!("{}\n      {}\n", shown(), why.unwrap_or_default()));
        }
    }
    for key in ours {
        let Some(tally) = tallies.get_mut(key) else { continue };
        tally.ours += 1;
        if wants_sample(key, &tally.only_ours) && row.labels.iter().all(|label| label != key) {
            let finding = verdict.motifs().iter().find(|finding| finding.motif() == key);
            let why = finding.map(|finding| finding.sentence(verdict.line()));
            tally.only_ours.push(format!("{}\n      {}\n", shown(), why.unwrap_or_default()));
        }
    }
}

/// All that must stay the same for a verdict not to have moved.
fn summary(verdict: &Verdict) -> String {
    let headline: Vec<_> = verdict.headline().iter().map(|finding| finding.motif()).collect();
    format!(
        "{} | {} | {}",
        headline.join(" "),
        ranking(verdict),
        verdict.themes().collect::<Vec<_>>().join(" ")
    )
}

fn ranking(verdict: &Verdict) -> String {
    let motifs = verdict.motifs().iter().map(|finding| format!("{}@{}", finding.motif(), finding.ply()));
    motifs.collect::<Vec<_>>().join(" ")
}

fn share(part: usize, whole: usize) -> f64 {
    part as f64 / whole.max(1) as f64
}

fn print_lichess(tallies: &BTreeMap<&str, Tally>) {
    println!("{:18} {:>7} {:>7} {:>7} {:>6} {:>6}", "theme", "theirs", "ours", "recall", "rate", "F1");
    for (key, &Tally { theirs, ours, both, .. }) in tallies.iter().filter(|(_, tally)| tally.ours > 0) {
        let figures = [share(both, theirs), share(ours, theirs), share(2 * both, ours + theirs)];
        match figures {
            [recall, rate, f1] if theirs > 0 => {
                println!("{key:18} {theirs:7} {ours:7} {recall:7.3} {rate:6.2} {f1:6.3}")
            }
            _ => println!("{key:18} {theirs:7} {ours:7}"),
        }
    }
}

fn print_book(tallies: &BTreeMap<&str, Tally>, rows: usize) {
    println!("{:18} {:>5} {:>6} {:>6} {:>6}", "theme", "rows", "found", "first", "stray");
    let labelled: Vec<_> = tallies.iter().filter(|(_, tally)| tally.theirs > 0).collect();
    let stray = |tally: &Tally| share(tally.ours.saturating_sub(tally.both), rows - tally.theirs);
    for &(key, tally) in &labelled {
        let (found, first) = (share(tally.both, tally.theirs), share(tally.first, tally.theirs));
        println!("{key:18} {:5} {found:6.2} {first:6.2} {:6.2}", tally.theirs, stray(tally));
    }
    let total = |part: fn(&Tally) -> usize| share(labelled.iter().map(|(_, tally)| part(tally)).sum(), rows);
    let strays = labelled.iter().map(|(_, tally)| stray(tally)).sum::<f64>() / labelled.len().max(1) as f64;
    println!(
        "{:18} {rows:5} {:6.3} {:6.3} {strays:6.3}",
        "all",
        total(|tally| tally.both),
        total(|tally| tally.first)
    );
}

fn compare(saved: &str, current: &str, samples: usize) -> Result<()> {
    let saved: HashMap<_, _> = saved.lines().filter_map(|row| row.split_once('\t')).collect();
    let rows = current.lines().filter_map(|row| row.split_once('\t'));
    let moved: Vec<_> = rows.filter(|(id, now)| saved.get(id) != Some(now)).collect();
    for (id, now) in moved.iter().take(samples) {
        println!("{id}\n  was  {}\n  now  {now}", saved.get(id).unwrap_or(&"not in the saved run"));
    }
    ensure!(moved.is_empty(), "{} verdicts moved", moved.len());
    println!("no verdict moved");
    Ok(())
}
