//! A motif found in a line.

use shakmaty::{Move, Square};
use tactica_analysis::{Comparison, Sideline};
use tactica_replay::Line;

use crate::evidence::Facts;
use crate::sentence::Story;
use crate::{Evidence, Part, Theme};

/// Moves that were not played, and prove a finding.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Proof<'a> {
    /// The ply that the first of them would have had.
    pub ply: usize,
    /// The moves.
    pub moves: &'a [Move],
}

/// A motif found in a line, with its evidence.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Finding {
    theme: &'static Theme,
    facts: Box<Facts>,
    implied: bool,
    /// For an offer that was declined: how many moves of the proof accept and refute it.
    accepted: Option<u16>,
}

impl Finding {
    #[inline]
    pub(crate) fn new(theme: &'static Theme, evidence: Evidence) -> Finding {
        Finding { theme, facts: evidence.0, implied: false, accepted: None }
    }

    /// Moves what was found at the start of a sideline into the main line, the sideline being its proof.
    pub(crate) fn declined(
        theme: &'static Theme,
        evidence: Evidence,
        sideline: &Sideline,
    ) -> Option<Finding> {
        let mut facts = evidence.0;
        // What holds before the offer is taken does not explain why it cannot be.
        if facts.payoff == Some(0) {
            return None;
        }
        let end = if facts.proof.is_empty() {
            facts.payoff.unwrap_or(facts.ply).max(1) + 1
        } else {
            facts.proof_ply
        };
        let accepted = u16::try_from(end.checked_sub(1)?).ok().filter(|&moves| moves > 0)?;
        facts.proof.insert_many(0, sideline.line.steps().take(end).skip(1).map(|step| step.played));
        facts.proof_ply = sideline.ply + 1;
        facts.ply += sideline.ply;
        facts.start += sideline.ply;
        facts.payoff = facts.payoff.map(|payoff| payoff + sideline.ply);
        Some(Finding { theme, facts, implied: false, accepted: Some(accepted) })
    }

    /// Whether a later move only keeps up the same idea: the same men, and the same payoff.
    pub(crate) fn is_repeated_by(&self, later: &Evidence) -> bool {
        let (first, later) = (&self.facts, &later.0);
        first.payoff.is_some()
            && (first.payoff, first.kind, &first.marks) == (later.payoff, later.kind, &later.marks)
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
        self.facts.payoff.filter(|_| !self.is_declined())
    }

    /// What it gains, in pawns. [`MATE`](tactica_analysis::MATE) for a mate.
    #[inline]
    pub fn gain(&self) -> i32 {
        self.facts.gain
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

    /// Whether it is an offer that the line declines. The [`proof`](Finding::proof) accepts it.
    #[inline]
    pub fn is_declined(&self) -> bool {
        self.accepted.is_some()
    }

    /// The roles that have squares, each once.
    pub fn roles(&self) -> impl Iterator<Item = &'static str> {
        let marks = &self.facts.marks;
        let is_first = |index: usize| marks[..index].iter().all(|earlier| earlier.role != marks[index].role);
        (0..marks.len()).filter(move |&index| is_first(index)).map(|index| marks[index].role)
    }

    /// The squares that have a role.
    pub fn squares(&self, role: &str) -> impl Iterator<Item = Square> {
        self.facts.marks.iter().filter(move |mark| mark.role == role).map(|mark| mark.square)
    }

    /// The arrows, from and to, that show the motif on the board after its move.
    pub fn arrows(&self) -> &[(Square, Square)] {
        &self.facts.arrows
    }

    /// The unplayed moves that prove it, if it has any.
    pub fn proof(&self) -> Option<Proof<'_>> {
        (!self.facts.proof.is_empty()).then(|| Proof { ply: self.facts.proof_ply, moves: &self.facts.proof })
    }

    /// The scores that decided it, if any did.
    pub fn scores(&self) -> Option<Comparison> {
        self.facts.scores
    }

    /// The finding as a coach would say it. `line` is the one in which it was found, any continuation included.
    pub fn sentence(&self, line: &Line) -> String {
        let facts = &*self.facts;
        let story = Story {
            line,
            ply: facts.ply,
            payoff: facts.payoff,
            marks: &facts.marks,
            proof: self.proof(),
            accepted: self.accepted.map_or(0, usize::from),
            scores: facts.scores,
        };
        let told = story.tell(facts.sentence);
        if self.is_declined() { told + &story.tell(" That is why {move} cannot be taken.") } else { told }
    }
}
