//! The plainest motif that fits the first move of a line which wins something, for where no detector names one.

use std::sync::LazyLock;

use tactica::prelude::{Evidence, sentences};
use tactica::{Detector, Line, MATE, Part, Rejection, Rule, Sentence, Tagger, Verdict};
use tactica_analysis::Analysis;

sentences! {
    Takes => "{move} takes the {target.piece} on {target.square}.",
    WinsMaterial => "{move} wins material in the end.",
    LeadsToMate => "{move} leads to mate.",
}

/// The `kind` of such a finding.
const PLAIN: &str = "plain";

/// For the capture of a man that hangs, any other capture, a check, any other move, and the start of a mate.
const MOTIFS: [(&str, &[Rule], &[Sentence]); 5] = [
    ("hangingPiece", &[takes], &[Say::ALL[0]]),
    ("counting", &[wins_material], &[Say::ALL[1]]),
    ("tempo", &[wins_material], &[Say::ALL[1]]),
    ("quietThreat", &[wins_material], &[Say::ALL[1]]),
    ("mateThreat", &[leads_to_mate], &[Say::ALL[2]]),
];

static DETECTORS: LazyLock<Vec<Detector>> = LazyLock::new(|| {
    let detector = |(key, rules, sentences)| {
        Some(Detector::new(*tactica::theme(key).ok()?, rules).saying(sentences).on_last_move())
    };
    MOTIFS.into_iter().filter_map(detector).collect()
});

pub(crate) fn catalogue() -> impl Iterator<Item = (String, &'static str)> {
    DETECTORS.iter().flat_map(Detector::catalogue)
}

/// A line that has been judged to win material, or that `mates`, with that motif as its headline.
pub(crate) fn tag(line: &Line, mates: bool) -> Option<Verdict<'static>> {
    let first = line.get(0)?;
    let detector = DETECTORS.get(match (first.is_capture(), first.is_check()) {
        _ if mates => 4,
        (true, _) if line.len() == 1 && Analysis::new(line).exchange(0) > 0 => 0,
        (true, _) => 1,
        (false, true) => 2,
        (false, false) => 3,
    })?;
    let tagger = Tagger::new().with_detector(detector);
    // A motif further on that is too slight to be the headline can still displace this one.
    let mut verdicts =
        [line.len(), 1].into_iter().map(|plies| tagger.tag(&line.truncated(plies)).into_owned());
    verdicts.find(|verdict| !verdict.headline().is_empty())
}

fn takes(line: &Analysis, last: usize) -> Result<Evidence, Rejection> {
    let target = line.step(0).victim_square().and_then(|square| line.before(0).man(square));
    let evidence = wins_material(line, last)?.tells(Say::Takes);
    Ok(target.into_iter().fold(evidence, |evidence, target| evidence.taken_man("target", target)))
}

fn wins_material(line: &Analysis, last: usize) -> Result<Evidence, Rejection> {
    let first = line.step(0);
    let evidence = Evidence::at(0).kind(PLAIN).part(Part::Decisive).arrow(first.from, first.to);
    Ok(evidence.pays_off(last, line.swing(0, last).max(1)).tells(Say::WinsMaterial))
}

fn leads_to_mate(line: &Analysis, last: usize) -> Result<Evidence, Rejection> {
    Ok(wins_material(line, last)?.gains(MATE).tells(Say::LeadsToMate))
}
