//! One move of the line, told.

use shakmaty::Role;
use tactica_analysis::{Analysis, Branch, Gain};
use tactica_motif::{Finding, Message, Part};

use crate::aside::Aside;
use crate::ideas::{is_of_a_pawn, is_the_mate, point_of, telling};
use crate::questions::{Answers, Known, is_an_echo};
use crate::{contrast, forcing, outcome, parry, preparation, quiet, reply, tries};

/// More branches than this bury a move.
const MOST_VARIATIONS: usize = 3;

/// One move of the line: what it does, and the branches that show why.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct StoryStep {
    ply: usize,
    motif: Option<&'static str>,
    messages: Vec<Message>,
    variations: Vec<Branch>,
}

impl StoryStep {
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

    /// The [`text`](StoryStep::text) as messages, which can be translated.
    pub fn messages(&self) -> &[Message] {
        &self.messages
    }

    /// At most three branches. The text quotes the main ones, which come first and in its order.
    pub fn variations(&self) -> &[Branch] {
        &self.variations
    }

    fn new(ply: usize, motif: Option<&'static str>) -> StoryStep {
        StoryStep { ply, motif, messages: Vec::new(), variations: Vec::new() }
    }

    /// Adds a branch, and its sentence unless the text has quoted its moves already.
    fn tell(&mut self, aside: Aside) {
        if self.has_room() && !self.messages.iter().any(|told| aside.is_quoted_in(told)) {
            self.messages.push(aside.message);
        }
        self.show(aside.branch);
    }

    /// Adds a branch to be clicked through.
    fn show(&mut self, branch: Branch) {
        if self.has_room() {
            self.variations.push(branch);
        }
    }

    fn has_room(&self) -> bool {
        self.variations.len() < MOST_VARIATIONS
    }
}

/// All that is known of one move of ours, before it is put in order.
pub(crate) struct Told {
    pub(crate) ply: usize,
    motif: Option<&'static str>,
    /// What the move does. It has at least one message.
    point: Vec<Message>,
    /// Whether the point answers the first try, and so has to follow it.
    pub(crate) is_a_contrast: bool,
    /// What it has that its first try lacks.
    pub(crate) contrast: Option<Message>,
    /// What the move does, without a finding or a try to tell it by.
    pub(crate) plain: Message,
    /// Whether that says how it makes our next move possible.
    pub(crate) prepares: bool,
    /// How it meets their threat.
    pub(crate) parry: Option<Message>,
    pub(crate) answers: Answers,
    /// What the line has won, on its last move.
    close: Option<Message>,
}

impl Told {
    /// `gain` is what the line wins, `is_sound` whether it has no flaw, and `earlier` has our moves before this one.
    pub(crate) fn new(
        line: &Analysis,
        findings: &[Finding],
        ply: usize,
        gain: Option<Gain>,
        is_sound: bool,
        earlier: &[Told],
    ) -> Told {
        let finding = telling(line, findings, ply);
        let has_paid = gain.is_some_and(Gain::is_worthwhile);
        let tries = earlier.iter().map(|told| told.answers.tries.len()).sum();
        let answers = Answers::about(
            line,
            ply,
            Known {
                has_a_motif: finding.is_some(),
                pays_next: finding.and_then(Finding::payoff) == Some(ply + 2),
                is_inescapable: finding.is_some_and(|idea| {
                    idea.part() >= Part::Leading
                        && idea.payoff() == Some(ply + 2)
                        && !idea.is_declined()
                        && !is_of_a_pawn(idea)
                }),
                has_paid,
                is_sound,
                tries,
            },
        );
        let tried = answers.tries.first().filter(|_| quiet::pawn_break(line, ply).is_none());
        let contrast = tried.and_then(|tried| contrast::reason(line, ply, &tried.branch));
        let is_a_contrast = contrast.is_some() && finding.is_none();
        let parry = answers.danger.as_ref().and_then(|danger| parry::of(line, ply, &danger.branch));
        let preparation = preparation::of(line, ply);
        let plain = plain_point(line, ply, gain, &answers, parry.clone(), preparation.clone());
        let prepares = preparation.as_ref() == Some(&plain);
        let point = match finding {
            Some(finding) if finding.is_declined() || line.is_our_last(ply) => finding.messages(line),
            Some(finding) => vec![point_of(line, finding)],
            None => vec![contrast.clone().unwrap_or_else(|| plain.clone())],
        };
        let step = line.step(ply);
        let is_said = |gain: &Gain| {
            gain.is_mate()
                || !gain.is_worthwhile() && line.sequel().is_some()
                || Gain::of(step.played).pawns() == gain.pawns()
                    && (finding.is_none() || step.promotion.is_some())
        };
        let close = gain
            .filter(|gain| line.is_our_last(ply) && !is_said(gain))
            .map(|gain| outcome::in_all(line, gain));
        let finding =
            finding.or_else(|| findings.iter().find(|found| found.ply() == ply && is_the_mate(found)));
        Told {
            ply,
            motif: finding.map(Finding::motif),
            point,
            is_a_contrast,
            contrast,
            plain,
            prepares,
            parry,
            answers,
            close,
        }
    }

    /// What happens if they take the man that has moved, where the line does not.
    pub(crate) fn taking(&self, line: &Analysis) -> Option<&Aside> {
        let takes_it = |defence: &&Aside| defence.branch.moves()[0].to() == line.step(self.ply).to;
        self.answers.defences.first().filter(takes_it).filter(|_| !line.is_taken(self.ply))
    }

    /// The move against its best try, where that is the same idea in another order or on another square.
    pub(crate) fn contrast_in_short(&self, line: &Analysis) -> Option<Vec<Message>> {
        let tried = &self.answers.tries.first()?.branch;
        let concrete = self.contrast.as_ref().filter(|reason| contrast::is_concrete(reason));
        if line.step(self.ply).is_check() && tries::can_wait(line, tried) && concrete.is_none() {
            return Some(vec![tries::in_between(line, tried)]);
        }
        let reason = if tries::is_too_soon(line, tried) {
            let is_next = line.get(self.ply + 2).is_some_and(|next| next.to == tried.moves()[0].to());
            self.contrast.as_ref().or(if self.prepares && is_next { Some(&self.plain) } else { None })
        } else {
            let is_in_an_ending = line.before(self.ply).is_ending() && tries::is_clear(line, tried);
            concrete.filter(|_| tries::is_a_rival(line, tried) || is_in_an_ending)
        };
        Some(vec![tries::in_short(line, tried), reason?.clone()])
    }

    /// The step, and one for the reply if that needs one.
    pub(crate) fn into_steps(self, line: &Analysis) -> impl Iterator<Item = StoryStep> + use<> {
        let Told {
            ply,
            motif,
            point,
            is_a_contrast,
            answers: Answers { danger, tries, threat, mut defences, .. },
            close,
            ..
        } = self;
        let remark =
            reply::remark(line, ply, threat.as_ref().is_some_and(|threat| threat.is_mate), &defences);
        let (mut step, mut tries) = (StoryStep::new(ply, motif), tries.into_iter());

        // What leads up to the move: their threat, and the try that it is told against.
        let first_try = tries.next();
        let leads_up =
            first_try.as_ref().is_some_and(|tried| is_a_contrast || tries::is_too_soon(line, &tried.branch));
        let (before, afterthought) = if leads_up { (first_try, None) } else { (None, first_try) };
        let told = point.len();
        step.messages = point;
        danger.into_iter().chain(before).for_each(|aside| step.tell(aside));
        step.messages.rotate_left(told);
        step.messages.extend(close);

        // What follows from it: its threat, and why it cannot be taken.
        match threat {
            Some(threat) if step.messages.iter().any(crate::aside::speaks_of_a_threat) => {
                step.show(threat.aside.branch)
            }
            Some(threat) => step.tell(threat.aside),
            None => {}
        }
        let has_a_reply = line.get(ply + 1).is_some();
        let is_ours = |defence: &Aside| defence.branch.moves()[0].to() == line.step(ply).to || !has_a_reply;
        let is_bare = step.variations.is_empty() && afterthought.is_none();
        let is_first_ours =
            defences.first().is_some_and(|first| is_bare || is_ours(first)) && step.has_room();
        if is_first_ours {
            step.tell(defences.remove(0));
        }
        afterthought.into_iter().for_each(|tried| step.tell(tried));
        tries.for_each(|tried| step.show(tried.branch));
        if !has_a_reply {
            defences.drain(..).for_each(|defence| step.show(defence.branch));
        }

        // The other defences belong to the reply. The first that needs an answer of its own is quoted.
        let mut reply = StoryStep::new(ply + 1, None);
        reply.messages.extend(remark);
        defences.sort_by_key(|defence| is_an_echo(line, &defence.branch));
        for (index, defence) in defences.into_iter().enumerate() {
            if index == 0 { reply.tell(defence) } else { reply.show(defence.branch) }
        }
        [step, reply].into_iter().filter(|step| !step.messages.is_empty())
    }
}

/// What a move does that no finding and no contrast tells.
fn plain_point(
    line: &Analysis,
    ply: usize,
    gain: Option<Gain>,
    answers: &Answers,
    parry: Option<Message>,
    preparation: Option<Message>,
) -> Message {
    let forcing = quiet::pawn_break(line, ply).or_else(|| forcing::told(line, ply, gain));
    match (forcing, &answers.threat, parry, preparation) {
        (Some(forcing), ..) if !forcing::is_bare(&forcing) => forcing,
        (None, Some(threat), ..) if threat.is_mate => threat.alone.clone(),
        (_, _, Some(parry), _) if answers.danger_is_mate() => parry,
        (Some(_), _, _, Some(preparation)) => preparation,
        (Some(_), Some(threat), ..)
            if !line.is_taken(ply)
                && !line.answers_check(ply)
                && !crate::threats::is_slight(&threat.alone)
                && line.step(ply).captured <= Some(Role::Pawn) =>
        {
            threat.alone.clone()
        }
        (Some(forcing), ..) => forcing,
        (None, Some(threat), ..) if !crate::threats::is_slight(&threat.alone) => threat.alone.clone(),
        (None, threat, parry, preparation) => {
            let (purpose, threat) =
                (quiet::told(line, ply), threat.as_ref().map(|threat| threat.alone.clone()));
            let finesse = purpose.clone().filter(quiet::turns_an_ending);
            preparation
                .or(finesse)
                .or(threat)
                .or(parry)
                .or(purpose)
                .unwrap_or_else(|| quiet::plain(line, ply))
        }
    }
}
