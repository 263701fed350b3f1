//! Runs the golden cases, each also with the colours swapped.

pub mod case;
mod faults;

use std::path::PathBuf;

use anyhow::{Result, ensure};
use tactica::{Hints, Line, Score, Tagger};
use tactica_engine::{Analyst, UciConfig, UciEngine};
use tactica_render::Explanation;

use crate::referee::Referee;
use crate::{parallel, workspace};
use case::Case;

#[derive(clap::Args, Default)]
pub struct Args {
    /// Run only the cases whose `file/id` contains this
    filter: Option<String>,
    /// Also run the cases that need an engine, and put every unplayed move to it
    #[arg(long, value_name = "PATH", num_args = 0..=1, default_missing_value = "stockfish")]
    engine: Option<PathBuf>,
    /// Read the case files from this folder in place of golden/
    #[arg(long, value_name = "FOLDER")]
    cases: Option<PathBuf>,
}

pub fn run(args: &Args) -> Result<()> {
    let mut cases = case::read_all(&args.cases.clone().unwrap_or_else(|| workspace::root().join("golden")))?;
    cases.retain(|case| args.filter.as_ref().is_none_or(|filter| case.name.contains(filter)));
    ensure!(!cases.is_empty(), "no case matches");
    let listed = cases.len();
    cases.retain(|case| !case.engine || args.engine.is_some());
    let engines =
        || args.engine.as_deref().map(|path| (UciEngine::new(UciConfig::new(path)), Referee::new(path)));
    let reports = parallel::map(&cases, engines, |engines, case| match engines {
        Some((engine, referee)) => failure_with_engine(case, engine, referee),
        None => failure(case, None),
    });
    let mut failed = 0;
    for (case, report) in cases.iter().zip(reports) {
        if let Some(report) = report? {
            println!("FAILED {} ({})\n  {}\n{report}", case.name, case.source, case.why);
            failed += 1;
        }
    }
    let (passed, skipped) = (cases.len() - failed, listed - cases.len());
    println!("golden: {passed} passed, {failed} failed, {skipped} skipped");
    ensure!(failed == 0, "{failed} golden cases failed");
    Ok(())
}

/// What to show if the case does not do what its file says. A known wrong answer fails by coming right.
fn failure(case: &Case, mut engine: Option<&mut UciEngine>) -> Result<Option<String>> {
    let line = case.line()?;
    let report = match examine(case, &line, engine.as_deref_mut(), false)? {
        None => examine(case, &case::with_colours_swapped(&line)?, engine, true)?,
        report => report,
    };
    Ok(match (&case.known_wrong, report) {
        (None, report) => report,
        (Some(_), Some(_)) => None,
        (Some(reason), None) => Some(format!("  It passes now, so remove its known_wrong: {reason}\n")),
    })
}

/// The same, where a case may ask for the engine, and the proofs of one that holds go to the referee.
fn failure_with_engine(case: &Case, engine: &mut UciEngine, referee: &mut Referee) -> Result<Option<String>> {
    match failure(case, if case.engine { Some(engine) } else { None })? {
        None if case.known_wrong.is_none() => refuted_proof(case, referee),
        report => Ok(report),
    }
}

/// What to show if the engine refutes an unplayed move that the tagger gives, on its own, as proof.
fn refuted_proof(case: &Case, referee: &mut Referee) -> Result<Option<String>> {
    let line = case.line()?;
    let verdict = Tagger::new().play_out(case.play_out).tag(&line);
    for finding in verdict.motifs() {
        if let Some(why) = referee.refutation(verdict.line(), finding)? {
            return Ok(Some(format!(
                "  in the proof of {}, {why}\n\n{}",
                finding.motif(),
                Explanation::new(&verdict)
            )));
        }
    }
    Ok(None)
}

fn examine(
    case: &Case,
    line: &Line,
    engine: Option<&mut UciEngine>,
    is_swapped: bool,
) -> Result<Option<String>> {
    let (tagger, mut analyst) =
        (Tagger::new().play_out(case.play_out), engine.map(|engine| Analyst::new(engine)));
    let mut hints = analyst.as_mut().map_or(Ok(Hints::default()), |analyst| analyst.hints(line))?;
    hints.scores.advantage = case.cp.map(Score::Centipawns).or(hints.scores.advantage);
    analyst.map_or(Ok(()), |mut analyst| analyst.confirm(&tagger, line, &mut hints))?;
    let verdict = tagger.tag_with(line, &hints);
    let faults = faults::faults(case, &tagger, &hints, &verdict, is_swapped);
    let side = if is_swapped { "with the colours swapped: " } else { "" };
    let listed: String = faults.iter().map(|fault| format!("  {side}{fault}\n")).collect();
    Ok(if faults.is_empty() { None } else { Some(format!("{listed}\n{}", Explanation::new(&verdict))) })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn one_case(fields: &str) -> Result<Case> {
        let line = "fen = '5k2/1QR5/8/8/8/8/8/3K4 w - - 0 1'\nmoves = 'Qb8#'";
        Ok(case::parse(
            "mate",
            &format!("format = 1\n[[case]]\nid = 'a'\nsource = ''\nwhy = ''\n{line}\n{fields}"),
        )?
        .remove(0))
    }

    #[test]
    fn the_golden_cases_hold() -> Result<()> {
        run(&Args::default())
    }

    #[test]
    fn every_condition_has_a_near_miss_and_every_theme_a_case() -> Result<()> {
        let cases = case::read_all(&workspace::root().join("golden"))?;
        for detector in Tagger::new().detectors() {
            let key = detector.theme().key();
            for condition in detector.conditions().iter().map(|condition| condition.name()) {
                let shows_it = |case: &Case| case.rejected.get(key).is_some_and(|name| name == condition);
                assert!(cases.iter().any(shows_it), "no golden case has rejected.{key} = {condition:?}");
            }
        }
        for key in tactica::themes().map(|theme| theme.key().to_owned()) {
            assert!(cases.iter().any(|case| case.has.contains(&key)), "no golden case has {key}");
        }
        Ok(())
    }

    #[test]
    fn every_case_asserts_its_headline_and_has_a_reason_of_its_own() -> Result<()> {
        for case in case::read_all(&workspace::root().join("golden"))? {
            let line = case.line()?;
            let verdict = Tagger::new().tag(&line);
            let mut ours = verdict.motifs().iter().map(|finding| finding.sentence(&line));
            assert!(case.headline.is_some(), "{} has no headline", case.name);
            assert!(!case.why.is_empty() && !ours.any(|sentence| sentence == case.why), "{}", case.name);
        }
        Ok(())
    }

    #[test]
    fn every_finding_can_fill_its_sentence_and_none_has_two_colons() -> Result<()> {
        for case in case::read_all(&workspace::root().join("golden"))? {
            let line = case.line()?;
            let verdict = Tagger::new().play_out(case.play_out).tag(&line);
            for message in verdict.motifs().iter().flat_map(|finding| finding.messages(verdict.line())) {
                assert!(!message.id().ends_with(".Text"), "{}: {message}", case.name);
            }
        }
        for sentence in Tagger::new().detectors().flat_map(|detector| detector.sentences()) {
            let english = sentence.english();
            assert!(english.matches(':').count() <= 1 && !english.contains("wins material"), "{english}");
        }
        Ok(())
    }

    #[test]
    fn a_failure_shows_what_was_expected_and_found() -> Result<()> {
        let report = failure(&one_case("has = ['fork']")?, None)?.unwrap_or_default();
        assert!(report.contains("expected fork, found mate") && report.contains("Qb8#"), "{report}");
        Ok(())
    }

    #[test]
    fn a_known_wrong_answer_is_reported_once_it_comes_right() -> Result<()> {
        assert_eq!(failure(&one_case("has = ['fork']\nknown_wrong = 'x'")?, None)?, None);
        assert!(failure(&one_case("has = ['mate']\nknown_wrong = 'x'")?, None)?.is_some());
        Ok(())
    }

    #[test]
    fn a_case_that_could_never_fail_is_refused() {
        for fields in ["", "lacks = ['frok']", "hass = ['fork']"] {
            assert!(one_case(fields).is_err(), "{fields}");
        }
    }
}
