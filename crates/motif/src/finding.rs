//! A motif found in a line.

use shakmaty::Square;
use tactica_analysis::{Analysis, Comparison, MATE};
use tactica_replay::Line;

use crate::cast::Cast;
use crate::evidence::Facts;
use crate::mark::Actor;
use crate::{Evidence, Mark, Message, Part, Proof, Theme};

/// A motif found in a line, with its evidence.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Finding {
    theme: &'static Theme,
    facts: Box<Facts>,
    given: i32,
    implied: bool,
    setting: Setting,
}

/// Where a motif is played out.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Setting {
    Line,
    /// In the proof, which goes on from the end of the line.
    Sequel,
    /// In the proof, which takes an offer that the line declines, or plays a defence that it leaves out.
    Accepted,
}

impl Finding {
    #[inline(never)]
    pub(crate) fn new(theme: &'static Theme, evidence: Evidence, line: &Analysis) -> Finding {
        let given = if evidence.0.ply < line.len() && !line.mates_at(evidence.0.ply) {
            -line.exchange(evidence.0.ply)
        } else {
            0
        };
        Finding { theme, facts: evidence.0, given: given.max(0), implied: false, setting: Setting::Line }
    }

    /// Moves what was found at the start of a `sideline` to `ply` of the main line, the sideline being its proof.
    pub(crate) fn declined(
        theme: &'static Theme,
        evidence: Evidence,
        sideline: &Analysis,
        ply: usize,
    ) -> Option<Finding> {
        let mut finding = Finding { setting: Setting::Accepted, ..Finding::new(theme, evidence, sideline) };
        let facts = &mut finding.facts;
        // What holds before the reply is played does not explain why it cannot be.
        if facts.payoff == Some(0) {
            return None;
        }
        facts.proof = sideline.steps().skip(1).map(|step| step.played).collect();
        facts.proof_ply = ply + 1;
        facts.ply += ply;
        facts.start += ply;
        facts.payoff = facts.payoff.map(|payoff| payoff + ply);
        if sideline.ends_in_mate() {
            facts.gain = MATE;
        }
        Some(finding)
    }

    /// Takes what was found in the `sequel` of a line of so many `plies`, the added moves being its proof.
    pub(crate) fn beyond(
        theme: &'static Theme,
        evidence: Evidence,
        sequel: &Analysis,
        plies: usize,
    ) -> Finding {
        let moves = sequel.steps().skip(plies).map(|step| step.played);
        Finding { setting: Setting::Sequel, ..Finding::new(theme, evidence.proved_by(plies, moves), sequel) }
    }

    /// Whether a later finding only keeps up the same idea: the same men, with the same move or payoff.
    pub(crate) fn is_repeated_by(&self, later: &Finding) -> bool {
        let (first, later) = (&self.facts, &later.facts);
        let is_same_move = first.ply == later.ply && first.actors == later.actors;
        let is_same_payoff =
            first.payoff.is_some() && (first.payoff, &first.actors) == (later.payoff, &later.actors);
        first.kind == later.kind && (is_same_move || is_same_payoff)
    }

    /// Marks the finding as one that needs moves which a search added to the line.
    #[must_use]
    pub fn into_implied(self) -> Finding {
        Finding { implied: true, ..self }
    }

    /// The motif's key.
    #[inline]
    pub fn motif(&self) -> &'static str {
        self.theme.key()
    }

    /// The motif's entry in the vocabulary.
    #[inline]
    pub fn theme(&self) -> &'static Theme {
        self.theme
    }

    /// Which shape of the motif it is, if the motif has several.
    #[inline]
    pub fn kind(&self) -> Option<&'static str> {
        self.facts.kind
    }

    /// The ply of our move that shows the motif, from 0.
    #[inline]
    pub fn ply(&self) -> usize {
        self.facts.ply
    }

    /// The first ply that was played for the motif: [`ply`](Finding::ply), or an earlier one.
    #[inline]
    pub fn start(&self) -> usize {
        self.facts.start
    }

    /// The ply on which it pays off, if that is in the line.
    #[inline]
    pub fn payoff(&self) -> Option<usize> {
        self.facts.payoff.filter(|&payoff| self.setting == Setting::Line || payoff < self.facts.proof_ply)
    }

    /// What it gains, in pawns. [`MATE`](tactica_analysis::MATE) for a mate.
    #[inline]
    pub fn gain(&self) -> i32 {
        self.facts.gain
    }

    /// What its move gives up in the exchange where it lands, in pawns.
    #[inline]
    pub fn given(&self) -> i32 {
        self.given
    }

    /// The part that it plays in the line.
    #[inline]
    pub fn part(&self) -> Part {
        self.facts.part
    }

    /// Whether it needs moves that a search added to the line.
    #[inline]
    pub fn is_implied(&self) -> bool {
        self.implied
    }

    /// Whether it needs a reply that the line declines to play: the capture of an offer, or another natural defence. The
    /// [`proof`](Finding::proof) begins with that reply.
    #[inline]
    pub fn is_declined(&self) -> bool {
        self.setting == Setting::Accepted
    }

    /// The roles that have squares, each once.
    pub fn roles(&self) -> impl Iterator<Item = &'static str> {
        let actors = &self.facts.actors;
        let is_first =
            |index: usize| actors[..index].iter().all(|earlier| earlier.role != actors[index].role);
        (0..actors.len()).filter(move |&index| is_first(index)).map(|index| actors[index].role)
    }

    /// The squares on which a role is played, which for a man may be at a later move. To draw a finding, use
    /// [`marks`](Finding::marks).
    pub fn squares(&self, role: &str) -> impl Iterator<Item = Square> {
        self.facts.actors.iter().filter(move |actor| actor.role == role).map(|actor| actor.square)
    }

    /// What to highlight on the board after its move, with each man where it stands on that board.
    pub fn marks(&self) -> impl Iterator<Item = Mark> {
        self.facts.actors.iter().filter(|actor| actor.is_drawn).map(Actor::mark)
    }

    /// The arrows, from and to, that show the motif on the board after its move.
    pub fn arrows(&self) -> &[(Square, Square)] {
        &self.facts.arrows
    }

    /// The unplayed moves that prove it, if it has any.
    pub fn proof(&self) -> Option<Proof<'_>> {
        if self.facts.proof.is_empty() {
            None
        } else {
            Some(Proof { ply: self.facts.proof_ply, moves: &self.facts.proof })
        }
    }

    /// The scores that decided it, if any did.
    pub fn scores(&self) -> Option<Comparison> {
        self.facts.scores
    }

    /// The finding as a coach would say it. `line` is the one in which it was found, any continuation included.
    pub fn sentence(&self, line: &Line) -> String {
        Message::joined(&self.messages(line))
    }

    /// The [`sentence`](Finding::sentence) as one or two messages, which can be translated.
    pub fn messages(&self, line: &Line) -> Vec<Message> {
        let facts = &*self.facts;
        let blanks = Cast {
            line,
            ply: facts.ply,
            payoff: facts.payoff,
            actors: &facts.actors,
            quotes: &facts.quotes,
            proof: self.proof(),
            accepted: if self.setting == Setting::Line { 0 } else { facts.proof.len() },
            scores: facts.scores,
            prize: facts.prize,
        };
        let coda = match self.setting {
            Setting::Line => None,
            Setting::Sequel => Some(Say::Sequel),
            Setting::Accepted if !facts.proof[0].is_capture() => Some(Say::OtherDefence),
            Setting::Accepted if facts.gain == MATE => Some(Say::TakingIsMated),
            Setting::Accepted if facts.payoff.is_none() => Some(Say::TakingAllows),
            Setting::Accepted => Some(Say::TakingFails),
        };
        let coda = coda.map(|coda| blanks.tell(PROOF, coda.into()));
        [blanks.tell(self.motif(), facts.sentence)].into_iter().chain(coda).collect()
    }

    /// The id and the English of each sentence with which any finding may end, to give its proof.
    pub fn catalogue() -> impl Iterator<Item = (String, &'static str)> {
        Say::ALL.iter().map(|sentence| (sentence.id(PROOF), sentence.english()))
    }
}

/// The scope of those sentences.
const PROOF: &str = "proof";

crate::sentences! {
    Sequel => "Play could go on {variation}.",
    OtherDefence => "That is what {reply} would run into.",
    TakingIsMated => "Taking allows mate: {variation}.",
    TakingAllows => "That is what {reply} would allow.",
    TakingFails => "Taking is no answer: {variation}.",
}
