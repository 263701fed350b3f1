//! A coach's answers as rows.

use tactica_record::{Failure, Judgement, Record, Threats};

use crate::write::fields::joined;

/// Both sheets have as many columns, with the id first and the error last, so one row stands for a failure in either.
const COLUMNS: usize = 13;

pub(crate) const JUDGEMENT: [&str; COLUMNS] = [
    "Id",
    "FEN",
    "Played",
    "Verdict",
    "Reason",
    "BestScore",
    "PlayedScore",
    "Refutation",
    "RefutationMotif",
    "Better",
    "BetterMotif",
    "Summary",
    "Error",
];

pub(crate) const THREATS: [&str; COLUMNS] = [
    "Id",
    "FEN",
    "Side",
    "InCheck",
    "Threat",
    "ThreatMotif",
    "ThreatGain",
    "OtherThreats",
    "Hanging",
    "Poisoned",
    "Pinned",
    "Summary",
    "Error",
];

pub(super) fn judgement(judgement: &Judgement) -> [String; COLUMNS] {
    let [refutation, refutation_motif] = moves_and_motif(judgement.refutation.as_ref());
    let [better, better_motif] = moves_and_motif(judgement.better.as_ref());
    let reason = serde_json::to_value(judgement.reason).unwrap_or_default();
    let [best, played] = [judgement.scores.best, judgement.scores.played].map(|score| match score.into() {
        tactica::Score::Centipawns(centipawns) => centipawns.to_string(),
        mate => mate.to_string(),
    });
    [
        judgement.id.clone(),
        judgement.fen.clone(),
        judgement.played_san.to_string(),
        judgement.verdict.as_str().to_owned(),
        reason.as_str().unwrap_or_default().to_owned(),
        best,
        played,
        refutation,
        refutation_motif,
        better,
        better_motif,
        judgement.summary.clone(),
        String::new(),
    ]
}

pub(super) fn threats(threats: &Threats) -> [[String; COLUMNS]; 2] {
    threats.sides().map(|(name, side)| {
        let [threat, motif] = moves_and_motif(side.threats.first().map(|threat| &threat.line));
        [
            threats.id.clone(),
            threats.fen.clone(),
            name.to_lowercase(),
            if side.in_check { "yes" } else { "no" }.to_owned(),
            threat,
            motif,
            spaced(side.threats.first().map(|threat| threat.gain)),
            spaced(side.threats.iter().skip(1).filter_map(|threat| threat.line.san.first())),
            spaced(side.hanging.iter().map(|man| man.square)),
            spaced(side.poisoned.iter().map(|man| man.square)),
            spaced(side.pinned.iter().map(|man| man.square)),
            spaced(side.threats.iter().map(|threat| &threat.text)),
            String::new(),
        ]
    })
}

pub(crate) fn failure(failure: &Failure) -> [&str; COLUMNS] {
    let mut cells = [""; COLUMNS];
    (cells[0], cells[COLUMNS - 1]) = (&failure.id, &failure.error);
    cells
}

fn moves_and_motif(record: Option<&Record>) -> [String; 2] {
    record.map(|record| [spaced(&record.san), joined(&record.headline)]).unwrap_or_default()
}

fn spaced(items: impl IntoIterator<Item = impl ToString>) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(" ")
}
