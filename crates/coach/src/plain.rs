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

static HANGING: LazyLock<Option<Detector>> = LazyLock::new(|| detector("hangingPiece", &[takes], Say::Takes));
static CAPTURE: LazyLock<Option<Detector>> =
    LazyLock::new(|| detector("counting", &[wins_material], Say::WinsMaterial));
static CHECK: LazyLock<Option<Detector>> =
    LazyLock::new(|| detector("tempo", &[wins_material], Say::WinsMaterial));
static QUIET: LazyLock<Option<Detector>> =
    LazyLock::new(|| detector("quietThreat", &[wins_material], Say::WinsMaterial));
static MATING: LazyLock<Option<Detector>> =
    LazyLock::new(|| detector("mateThreat", &[leads_to_mate], Say::LeadsToMate));

fn detector(key: &str, rules: &'static [Rule], say: Say) -> Option<Detector> {
    let sentences: &[Sentence] = std::slice::from_ref(&Say::ALL[say as usize]);
    Some(Detector::new(*tactica::theme(key).ok()?, rules).saying(sentences).on_last_move())
}

pub(crate) fn catalogue() -> impl Iterator<Item = (String, &'static str)> {
    [&HANGING, &CAPTURE, &CHECK, &QUIET, &MATING]
        .into_iter()
        .flat_map(|detector| &**detector)
        .flat_map(Detector::catalogue)
}

/// A line that has been judged to win material, or that `mates`, with that motif as its headline.
pub(crate) fn tag(line: &Line, mates: bool) -> Option<Verdict<'static>> {
    let first = line.get(0)?;
    let detector = match (first.is_capture(), first.is_check()) {
        _ if mates => &MATING,
        (true, _) if line.len() == 1 && Analysis::new(line).exchange(0) > 0 => &HANGING,
        (true, _) => &CAPTURE,
        (false, true) => &CHECK,
        (false, false) => &QUIET,
    };
    let tagger = Tagger::new().with_detector(detector.as_ref()?);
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
