//! Compares a verdict with what its case expects.

use tactica::shakmaty::Square;
use tactica::{Finding, Hints, Tagger, Verdict};

use super::case::{Case, Expected};
use crate::marks::misplaced;

/// Each expectation that fails, as "expected …, found …".
pub fn faults(
    case: &Case,
    tagger: &Tagger,
    hints: &Hints,
    verdict: &Verdict,
    is_swapped: bool,
) -> Vec<String> {
    let themes = verdict.themes().collect::<Vec<_>>().join(" ");
    let mut faults = Vec::new();
    faults.extend(
        case.has.iter().filter(|key| !verdict.has(key)).map(|key| format!("expected {key}, found {themes}")),
    );
    faults.extend(
        case.lacks
            .iter()
            .filter(|key| verdict.has(key))
            .map(|key| format!("expected no {key}, found {themes}")),
    );

    let headline = sorted(verdict.headline().iter().map(Finding::motif));
    if let Some(expected) = case.headline.as_ref().map(|keys| sorted(keys.iter().map(String::as_str))) {
        match (&case.known_wrong_headline, expected == headline) {
            (None, false) => faults.push(format!("expected the headline {expected:?}, found {headline:?}")),
            (Some(reason), true) => {
                faults.push(format!("It passes now, so remove its known_wrong_headline: {reason}"))
            }
            _ => {}
        }
    }
    let suppressed: Vec<_> =
        verdict.suppressed().iter().map(|dropped| (dropped.finding().motif(), dropped.by())).collect();
    for (motif, by) in case.suppressed.iter().filter(|(motif, by)| !suppressed.contains(&(motif, by))) {
        faults.push(format!("expected {motif} to be suppressed by {by}, found {suppressed:?}"));
    }
    for (motif, condition) in &case.rejected {
        let found = tagger.why_not(verdict, hints, motif).map_or("the motif", |miss| miss.condition());
        if found != condition {
            faults.push(format!("expected {motif} to fail on {condition}, found {found}"));
        }
    }
    for (motif, expected) in &case.evidence {
        if !verdict
            .motifs()
            .iter()
            .any(|finding| finding.motif() == motif && fits(finding, expected, is_swapped))
        {
            faults.push(format!("expected {motif} with {expected:?}, found none such"));
        }
    }
    faults.extend(verdict.motifs().iter().filter_map(|finding| misplaced(verdict.line(), finding)));
    faults
}

fn fits(finding: &Finding, expected: &Expected, is_swapped: bool) -> bool {
    let as_written = |square: Square| if is_swapped { square.flip_vertical() } else { square }.to_string();
    let has_squares = |(role, squares): (&String, &Vec<String>)| {
        sorted(finding.squares(role).map(as_written)) == sorted(squares.iter().cloned())
    };
    expected.kind.as_deref().is_none_or(|kind| finding.kind() == Some(kind))
        && expected.ply.is_none_or(|ply| finding.ply() == ply)
        && expected.implied.is_none_or(|implied| finding.is_implied() == implied)
        && expected.declined.is_none_or(|declined| finding.is_declined() == declined)
        && expected.squares.iter().all(has_squares)
}

fn sorted<T: Ord>(items: impl Iterator<Item = T>) -> Vec<T> {
    let mut items: Vec<_> = items.collect();
    items.sort();
    items
}
