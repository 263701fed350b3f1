//! Runs the examples in the manual of each release against today's code.

mod built;
mod example;
mod release;
mod run;
mod rust;

use std::collections::HashSet;

use anyhow::{Context, Result, ensure};
use serde::Deserialize;

use crate::{parallel, workspace};
use built::Built;
use example::{Example, Language, Skip, Skipped};
use release::Release;

const PLAN: &str = "xtask/manuals/manuals.toml";

#[derive(clap::Args)]
pub struct Args {
    /// Run only these. Shell needs Stockfish, Python the installed module with Dask, and JavaScript the built package
    languages: Vec<Language>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Plan {
    releases: Vec<String>,
    skip: Vec<Skip>,
}

pub fn run(args: &Args) -> Result<()> {
    let plan: Plan = toml::from_str(&workspace::read(&workspace::root().join(PLAN))?).context(PLAN)?;
    let (mut examples, mut skipped) = collect(&plan)?;
    let is_wanted = |language| args.languages.is_empty() || args.languages.contains(&language);
    examples.retain(|example| is_wanted(example.language));
    skipped.retain(|skipped| is_wanted(skipped.language));
    for Skipped { place, line, because, .. } in &skipped {
        println!("skipped {place} `{line}`: {because}");
    }

    let built = Built::new()?;
    let compiled = rust::compile(&examples, &built)?;
    let results = parallel::map(&examples, || (), |(), example| run::check(example, &built, &compiled));
    let mut failed = 0;
    for (example, result) in examples.iter().zip(results) {
        if let Err(fault) = result {
            println!("FAILED {}: {fault:#}\n", example.place);
            failed += 1;
        }
    }
    println!("manuals: {} passed, {failed} failed, {} skipped", examples.len() - failed, skipped.len());
    ensure!(failed == 0, "{failed} examples of released manuals no longer work");
    Ok(())
}

/// The examples of every release, each once however many releases show it, and what is skipped.
fn collect(plan: &Plan) -> Result<(Vec<Example>, Vec<Skipped>)> {
    let (mut examples, mut skipped) = (Vec::new(), Vec::new());
    for commit in &plan.releases {
        let release = Release::open(commit)?;
        let before = examples.len();
        for block in release.blocks()? {
            let (shown, left_out) = example::of_block(&block, &release, &plan.skip)?;
            examples.extend(shown);
            skipped.extend(left_out);
        }
        ensure!(examples.len() > before, "the manual of {commit} has no example");
    }
    for text in plan.skip.iter().flat_map(|skip| &skip.has) {
        ensure!(skipped.iter().any(|it| it.code.contains(text)), "{PLAN}: no example has {text:?}");
    }
    let mut seen = HashSet::new();
    examples.retain(|it| seen.insert((it.code.clone(), it.printed.clone(), it.files.clone())));
    Ok((examples, skipped))
}
