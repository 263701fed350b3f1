//! One move of the line, told.

use shakmaty::{Move, Square};
use tactica_analysis::Analysis;
use tactica_motif::{Argument, Class, Finding, Message, Part};

use crate::haul::Haul;
use crate::questions::Answers;
use crate::variation::{Aside, Variation};
use crate::{deed, reply};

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
    fn show(&mut self, Aside { variation, message }: Aside) {
        let quoted = |message: &Message| -> Vec<_> {
            let moves = message.arguments().iter().filter(|(blank, _)| *blank != "move");
            moves.filter_map(|(_, argument)| if let Argument::Moves(moves) = argument { Some(moves.clone()) } else { None }).flatten().collect()
        };
        let moves = quoted(&message);
        // A lone move may be the line's own next one, which says nothing of a threat.
        let quotes_it = |told: &Message| match &moves[..] {
            [] => false,
            [_] => told.arguments().iter().any(|(blank, told)| *blank == "threat" && *told == Argument::Moves(moves.clone())),
            _ => quoted(told).windows(moves.len()).any(|told| told == moves),
        };
        if !self.messages.iter().any(quotes_it) {
            self.messages.push(message);
        }
        self.variations.push(variation);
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
    pub(crate) fn new(line: &Analysis, findings: &[Finding], ply: usize, haul: Option<Haul>) -> Told {
        let answers = Answers::about(line, findings, ply, haul);
        let finding = telling(line, findings, ply);
        let from_the_board = || {
            let threat = || answers.threat.as_ref().map(|threat| threat.alone.clone());
            deed::forcing(line, ply, haul).or_else(threat).unwrap_or_else(|| deed::quiet(line, ply))
        };
        let deed = finding.map_or_else(|| vec![from_the_board()], |finding| finding.messages(line));
        let step = line.step(ply);
        let is_said = |haul: &Haul| {
            Some(*haul) == step.captured.map(Haul::Man) || Some(*haul) == step.promotion.map(Haul::Promotion)
        };
        let close = haul.filter(|haul| line.is_our_last(ply) && !is_said(haul)).and_then(|haul| haul.in_all(line));
        Told { ply, motif: finding.map(Finding::motif), deed, answers, close }
    }

    /// The step, and one for the reply if that needs one.
    pub(crate) fn into_steps(self, line: &Analysis) -> impl Iterator<Item = Step> + use<> {
        let Told { ply, motif, deed, answers: Answers { danger, attempt, threat, defences }, close } = self;
        let remark = reply::remark(line, ply, threat.as_ref().is_some_and(|threat| threat.is_mate));
        // Why the payoff must wait leads up to the move. Any other try is an afterthought.
        let (too_soon, other): (Vec<_>, Vec<_>) = attempt.into_iter().partition(|attempt| attempt.reason.is_some());
        let mut step = Step { ply, motif, messages: deed, variations: Vec::new() };
        let told = step.messages.len();
        danger.into_iter().chain(too_soon.into_iter().map(|attempt| attempt.aside)).for_each(|aside| step.show(aside));
        step.messages.rotate_left(told);
        step.messages.extend(close);
        let other = other.into_iter().map(|attempt| attempt.aside);
        threat.map(|threat| threat.aside).into_iter().chain(defences).chain(other).for_each(|aside| step.show(aside));
        let reply = remark.map(|remark| Step { ply: ply + 1, motif: None, messages: vec![remark], variations: Vec::new() });
        [step].into_iter().chain(reply)
    }
}

/// The finding that says best what our move at `ply` does. A mate is told by its name, if it has one.
fn telling<'a>(line: &Analysis, findings: &'a [Finding], ply: usize) -> Option<&'a Finding> {
    let mut here = findings.iter().filter(|found| found.ply() == ply);
    match line.mates_at(ply) {
        true => name_of_the_mate(line, findings).or_else(|| here.next()),
        false => here.find(|found| is_an_idea(found)),
    }
}

/// Whether a finding is a reason for its move, and not a description or a side effect.
pub(crate) fn is_an_idea(finding: &Finding) -> bool {
    finding.theme().class() == Class::Motif && finding.part() > Part::Incidental && finding.motif() != "mate"
}

pub(crate) fn name_of_the_mate<'a>(line: &Analysis, findings: &'a [Finding]) -> Option<&'a Finding> {
    findings.iter().find(|found| found.theme().class() == Class::Pattern && line.mates_at(found.ply()))
}

/// An order of moves that swapping the colours does not change.
pub(crate) fn seen_from_our_side(line: &Analysis, any: Move) -> [Option<Square>; 2] {
    [any.from(), Some(any.to())].map(|square| square.map(|square| line.us().fold_wb(square, square.flip_vertical())))
}
