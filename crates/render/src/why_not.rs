//! The answer to "why does this line not have that theme?".

use std::fmt;

use tactica::{Class, Hints, Scores, Tagger, Theme, Verdict};
use tactica_record::{Detail, Record, printable};

use crate::words;

/// Why a verdict lacks a theme: the closest candidate, and the condition that it failed.
///
/// Every key has an answer, also one that the verdict has, that was suppressed, that is a convention and
/// so has no candidates, or that is no theme at all.
///
/// ```
/// use tactica::{Hints, Line, Tagger};
/// use tactica_render::WhyNot;
///
/// let line = Line::parse("8/4P3/8/8/8/8/k7/4K3 w - - 0 1", "e8=Q")?;
/// let (tagger, hints) = (Tagger::new(), Hints::default());
/// let verdict = tagger.tag_with(&line, &hints);
/// let answer = WhyNot::new(&tagger, &verdict, &hints, "underPromotion");
/// assert_eq!(answer.to_string(), "The closest candidate is 1. e8=Q. e8=Q makes a queen.");
/// # Ok::<(), tactica::ReplayError>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct WhyNot {
    pub(crate) key: String,
    pub(crate) theme: Option<&'static Theme>,
    /// Where the answer is, and then the answer.
    pub(crate) sentences: Vec<String>,
}

impl WhyNot {
    /// Asks about `key`. `tagger` and `hints` are those that gave the verdict.
    pub fn new(tagger: &Tagger, verdict: &Verdict, hints: &Hints, key: &str) -> WhyNot {
        let detected = tagger.detectors().map(|detector| detector.theme()).find(|theme| theme.key() == key);
        let theme = detected.map_or_else(|| tactica::theme(key), Ok);
        let sentences = match &theme {
            Ok(theme) => present(verdict, key)
                .or_else(|| suppressed(verdict, key))
                .unwrap_or_else(|| absent(tagger, verdict, hints, theme)),
            Err(unknown) => vec![format!("There is no theme {key:?}. Did you mean {:?}?", unknown.nearest())],
        };
        WhyNot { key: printable(key).into_owned(), theme: theme.ok(), sentences }
    }
}

fn present(verdict: &Verdict, key: &str) -> Option<Vec<String>> {
    let line = verdict.line();
    let Some(finding) = verdict.motifs().iter().find(|finding| finding.motif() == key) else {
        return if verdict.has(key) { Some(vec!["The line does have this theme.".to_owned()]) } else { None };
    };
    let rank = match verdict.headline() {
        headline if headline.contains(finding) => ", and it is the headline",
        _ => ", though not as the headline",
    };
    let found = format!("The line does have it, at {}{rank}.", words::move_at(line, finding.ply()));
    Some(vec![found, finding.sentence(line)])
}

fn suppressed(verdict: &Verdict, key: &str) -> Option<Vec<String>> {
    let record = Record::new("", verdict, Detail::Words);
    let dropped = record.suppressed.iter().find(|dropped| *dropped.finding.motif == *key)?;
    Some(vec![
        format!("It was found at {}, and suppressed.", words::move_at(verdict.line(), dropped.finding.ply)),
        dropped.finding.text.clone(),
        words::suppression(&record, dropped),
    ])
}

fn absent(tagger: &Tagger, verdict: &Verdict, hints: &Hints, theme: &Theme) -> Vec<String> {
    let line = verdict.line();
    let lacks_scores = theme.needs_scores() && hints.scores == Scores::default();
    let unscored = if lacks_scores {
        Some("It cannot be told without scores, and this line came with none.".to_owned())
    } else {
        None
    };
    match tagger.why_not(verdict, hints, theme.key()) {
        Some(miss) => {
            let candidate = words::move_at(line, miss.ply());
            [format!("The closest candidate is {candidate}."), miss.sentence(line)]
                .into_iter()
                .chain(unscored)
                .collect()
        }
        None => vec![unscored.unwrap_or_else(|| without_candidate(verdict, theme).to_owned())],
    }
}

fn without_candidate(verdict: &Verdict, theme: &Theme) -> &'static str {
    if theme.class() == Class::Convention {
        "It describes a line as a whole, so no move is a candidate. This line does not meet its definition."
    } else if verdict.line().is_empty() {
        "The line has no move to examine."
    } else if verdict.given_plies() < verdict.line().len() {
        "It shows only in the continuation, and this theme describes the line as it was given."
    } else {
        "No move of the line is a candidate."
    }
}

impl fmt::Display for WhyNot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.sentences.join(" "))
    }
}
