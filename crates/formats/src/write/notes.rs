//! The comments and variations that its labels add to a line in PGN.

use std::iter;

use tactica::story::Kind;
use tactica_record::{Replayed, StoredFinding, StoredStep, StoredVariation, numbered_moves};

use crate::pgn::{Annotation, MISTAKE};

/// A continuation stays out of the main line, so that the file reads back as the line that was given.
pub(super) fn annotations(record: &Replayed, tells_the_story: bool) -> Vec<Annotation> {
    let (line, given) = (record.line(), record.moves.len());
    let steps = if tells_the_story { &record.steps[..] } else { &[] };
    let (played, added) = steps.split_at(steps.partition_point(|step| step.ply < given));
    let mut notes: Vec<_> = played.iter().flat_map(|step| told(record, step)).collect();
    if given < line.len() {
        let text = format!("Play might go on {}.", numbered_moves(line, given..line.len()));
        notes.push(Annotation::new(on(record, given), text));
    }
    notes.extend(added.iter().flat_map(|step| told(record, step)));
    if tells_the_story
        && let Some(flaw) = &record.flaw
        && flaw.ply < given
    {
        notes.push(
            Annotation::silent(on(record, flaw.ply)).with_variation(record.branch(flaw.ply, &flaw.moves)),
        );
    }
    if let Some(exercise) = &record.exercise {
        notes.push(Annotation::new(on(record, given), &exercise.answer));
        let others = exercise.accepted.iter().map(|&first| record.branch(0, &[first]));
        notes.extend(others.map(|moves| Annotation::silent(on(record, 0)).with_variation(moves)));
    }
    let told: Vec<_> = steps.iter().filter_map(|step| telling(record, step)).collect();
    let untold = record.motifs.iter().enumerate().filter(|(index, _)| !told.contains(index));
    notes.extend(untold.map(|(_, finding)| named(record, finding, &finding.text)));
    notes
}

/// The move of the game that carries what is said of `ply`.
fn on(record: &Replayed, ply: usize) -> usize {
    ply.min(record.moves.len().saturating_sub(1)) + usize::from(record.setup.is_some())
}

fn named(record: &Replayed, finding: &StoredFinding, text: &str) -> Annotation {
    let note = Annotation::new(on(record, finding.ply), format!("{}. {text}", finding.name()).trim_end());
    if finding.ply < record.moves.len() { note.marking(finding) } else { note }
}

/// The index of the finding that a step tells.
fn telling(record: &Replayed, step: &StoredStep) -> Option<usize> {
    record.motifs.iter().position(|found| (Some(&found.motif), found.ply) == (step.motif.as_ref(), step.ply))
}

/// A step's comment, then its variations. Two kinds are left to the text: what follows a pass, which Lichess does
/// not import, and what goes on from the end of the line, which it would join to the main line.
fn told(record: &Replayed, step: &StoredStep) -> impl Iterator<Item = Annotation> {
    let comment = match telling(record, step) {
        Some(index) => named(record, &record.motifs[index], &step.text),
        None => Annotation::new(on(record, step.ply), &step.text),
    };
    let is_drawn = |shown: &&StoredVariation| shown.kind == Kind::Threat && step.ply < record.moves.len();
    let threats = step.variations.iter().filter(is_drawn).flat_map(|threat| threat.moves.first());
    let is_a_variation =
        |shown: &&StoredVariation| !shown.kind.follows_a_pass() && shown.ply < record.moves.len();
    let branches = step.variations.iter().filter(is_a_variation).map(|shown| {
        let note =
            Annotation::silent(on(record, shown.ply)).with_variation(record.branch(shown.ply, &shown.moves));
        if shown.kind == Kind::Try { note.judging_its_variation(MISTAKE) } else { note }
    });
    iter::once(threats.fold(comment, |comment, &threat| comment.pointing(threat))).chain(branches)
}
