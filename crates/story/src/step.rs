//! One move of the line, told.

use tactica_analysis::Analysis;
use tactica_motif::{Finding, Message};

use crate::ideas::{is_the_mate, point_of, telling};
use crate::questions::Answers;
use crate::variation::{Aside, Variation};
use crate::winnings;
use crate::{deed, quiet, reply};
use tactica_search::Prize;

/// One move of the line: what it does, and the variations that show why.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Step {
    ply: usize,
    motif: Option<&'static str>,
    messages: Vec<Message>,
    variations: Vec<Variation>,
}

impl Step {
    /// The move, as an index into the line and its continuation. Ours are the even ones.
    pub fn ply(&self) -> usize {
        self.ply
    }

    /// The key of the finding that tells what the move does, if one does.
    pub fn motif(&self) -> Option<&'static str> {
        self.motif
    }

    /// What a coach would say. A man that is named with its square stands there after the move.
    pub fn text(&self) -> String {
        Message::joined(&self.messages)
    }

    /// The [`text`](Step::text) as messages, which can be translated.
    pub fn messages(&self) -> &[Message] {
        &self.messages
    }

    /// At most three variations, in the order in which the text speaks of them.
    pub fn variations(&self) -> &[Variation] {
        &self.variations
    }

    /// Adds a variation, and its sentence unless the text has quoted its moves already.
    fn show(&mut self, aside: Aside) {
        if !self.messages.iter().any(|told| aside.is_quoted_in(told)) {
            self.messages.push(aside.message);
        }
        self.variations.push(aside.variation);
    }
}

/// All that is known of one move of ours, before it is put in order.
pub(crate) struct Told {
    ply: usize,
    motif: Option<&'static str>,
    /// What the move does. It has at least one message.
    pub(crate) deed: Vec<Message>,
    pub(crate) answers: Answers,
    /// What the line has won, on its last move.
    close: Option<Message>,
}

impl Told {
    pub(crate) fn new(line: &Analysis, findings: &[Finding], ply: usize, prize: Option<Prize>) -> Told {
        let answers = Answers::about(line, findings, ply, prize);
        let finding = telling(line, findings, ply);
        let deed = match finding {
            Some(finding) if finding.is_declined() || line.is_our_last(ply) => finding.messages(line),
            Some(finding) => vec![point_of(line, finding)],
            None => {
                let threat = || answers.threat.as_ref().map(|threat| threat.alone.clone());
                vec![
                    deed::forcing(line, ply, prize).or_else(threat).unwrap_or_else(|| quiet::deed(line, ply)),
                ]
            }
        };
        let step = line.step(ply);
        let is_said = |prize: &Prize| match finding {
            None if step.captured.map(Prize::Man) == Some(*prize) => true,
            _ => step.promotion.is_some() && matches!(prize, Prize::Promotion(_) | Prize::Material),
        };
        let close = prize
            .filter(|prize| line.is_our_last(ply) && !is_said(prize))
            .and_then(|prize| winnings::in_all(prize, line));
        let finding =
            finding.or_else(|| findings.iter().find(|found| found.ply() == ply && is_the_mate(found)));
        Told { ply, motif: finding.map(Finding::motif), deed, answers, close }
    }

    /// The step, and one for the reply if that needs one.
    pub(crate) fn into_steps(self, line: &Analysis) -> impl Iterator<Item = Step> + use<> {
        let Told { ply, motif, deed, answers: Answers { danger, attempt, threat, defences }, close } = self;
        let remark = reply::remark(line, ply, threat.as_ref().is_some_and(|threat| threat.is_mate));
        // Why the payoff must wait leads up to the move. Any other try is an afterthought.
        let (too_soon, other): (Vec<_>, Vec<_>) =
            attempt.into_iter().partition(|attempt| attempt.reason.is_some());
        let mut step = Step { ply, motif, messages: deed, variations: Vec::new() };
        let told = step.messages.len();
        danger
            .into_iter()
            .chain(too_soon.into_iter().map(|attempt| attempt.aside))
            .for_each(|aside| step.show(aside));
        step.messages.rotate_left(told);
        step.messages.extend(close);
        let other = other.into_iter().map(|attempt| attempt.aside);
        threat
            .map(|threat| threat.aside)
            .into_iter()
            .chain(defences)
            .chain(other)
            .for_each(|aside| step.show(aside));
        let reply = remark.map(|remark| Step {
            ply: ply + 1,
            motif: None,
            messages: vec![remark],
            variations: Vec::new(),
        });
        [step].into_iter().chain(reply)
    }
}
