//! The comments and variations that a verdict adds to its line in PGN.

use std::iter;

use tactica::story::{Kind, Step, Story, Variation};
use tactica::{Finding, Verdict};

use super::numbered_moves;
use crate::Annotation;

/// The glyph `?`.
const MISTAKE: u8 = 2;

/// A continuation stays out of the main line, so that the file reads back as the line that was given.
pub(super) fn annotations(verdict: &Verdict, story: Option<&Story>) -> Vec<Annotation> {
    let (line, given) = (verdict.line(), verdict.given_plies());
    let steps = story.map_or(&[][..], Story::steps);
    let (played, added) = steps.split_at(steps.partition_point(|step| step.ply() < given));
    let mut notes: Vec<_> = played.iter().flat_map(|step| told(verdict, step)).collect();
    if given < line.len() {
        let text = format!("Play might go on {}.", numbered_moves(line, given..line.len()));
        notes.push(Annotation::new(on(verdict, given), text));
        notes.extend(story.map(|_| branch(verdict, line.len(), &[])));
    }
    notes.extend(added.iter().flat_map(|step| told(verdict, step)));
    let is_untold = |finding: &&Finding| steps.iter().all(|step| telling(verdict, step) != Some(finding));
    let untold = verdict.motifs().iter().filter(is_untold);
    notes.extend(untold.map(|finding| named(verdict, finding, &finding.sentence(line))));
    notes
}

/// The move of the game that carries what is said of `ply`.
fn on(verdict: &Verdict, ply: usize) -> usize {
    ply.min(verdict.given_plies().saturating_sub(1)) + usize::from(verdict.line().setup().is_some())
}

fn named(verdict: &Verdict, finding: &Finding, text: &str) -> Annotation {
    let note = Annotation::new(on(verdict, finding.ply()), format!("{}. {text}", finding.theme().name()));
    if finding.ply() < verdict.given_plies() { note.showing(finding) } else { note }
}

/// The finding that a step tells.
fn telling<'a>(verdict: &'a Verdict, step: &Step) -> Option<&'a Finding> {
    verdict
        .motifs()
        .iter()
        .find(|finding| (Some(finding.motif()), finding.ply()) == (step.motif(), step.ply()))
}

/// A step's comment, then its variations. Lichess imports no pass, so what follows one is left to the text.
fn told(verdict: &Verdict, step: &Step) -> impl Iterator<Item = Annotation> {
    let comment = match telling(verdict, step) {
        Some(finding) => named(verdict, finding, &step.text()),
        None => Annotation::new(on(verdict, step.ply()), step.text()),
    };
    let is_drawn = |shown: &&Variation| shown.kind() == Kind::Threat && step.ply() < verdict.given_plies();
    let threats = step.variations().iter().filter(is_drawn).flat_map(|threat| threat.moves().first());
    let branches = step.variations().iter().filter(|shown| !shown.kind().follows_a_pass()).map(|shown| {
        let note = branch(verdict, shown.ply(), shown.moves());
        let is_doubted = shown.kind() == Kind::Try && shown.ply() < verdict.given_plies();
        if is_doubted { note.judging_its_variation(MISTAKE) } else { note }
    });
    iter::once(threats.fold(comment, |comment, &threat| comment.pointing(threat))).chain(branches)
}

/// `moves` as a variation from `ply`. Beyond the main line, it starts by repeating the last move of that.
fn branch(verdict: &Verdict, ply: usize, moves: &[shakmaty::Move]) -> Annotation {
    let fork = ply.min(verdict.given_plies().saturating_sub(1));
    let shared = (fork..ply).map(|ply| verdict.line().step(ply).played);
    Annotation::silent(on(verdict, ply)).with_variation(shared.chain(moves.iter().copied()))
}
