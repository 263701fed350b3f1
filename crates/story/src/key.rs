//! What a summary could say beside its main ideas, and what it has room for.

use tactica_motif::Message;

use crate::aside::{blank_of, has_blank};

/// Nothing is added to so many sentences. The plain fact and the outcome come on top.
const MOST_SENTENCES: usize = 3;

/// Why something is worth a place in the summary, the least pressing first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Interest {
    /// One more step in an ending where a slip would draw.
    Detail,
    /// How we get through their checks and threats.
    Care,
    /// A quiet move, with what it does.
    Quiet,
    /// The order of two moves matters.
    Order,
    /// Why they cannot take what we offer, or save what they lose.
    Defence,
    /// A motif that the line needs, or the threat with which it ends.
    Idea,
    /// A threat of mate, ours or theirs.
    Mate,
}

/// What the summary could say at one ply.
pub(crate) struct Key {
    pub(crate) ply: usize,
    pub(crate) interest: Interest,
    pub(crate) messages: Vec<Message>,
}

impl Key {
    pub(crate) fn new(ply: usize, interest: Interest, message: Message) -> Key {
        Key { ply, interest, messages: vec![message] }
    }

    /// Whether there is room for it beside what is `said`, and it adds to that. `kinds` are those of the keys among it.
    pub(crate) fn fits(&self, said: &[Message], kinds: &[Interest]) -> bool {
        // The words that lead back from a branch to the line take no room, and for an idea nor do those that finish a contrast.
        let is_free = |told: &&Message| {
            crate::ideas::leads_back(told)
                || self.interest == Interest::Idea && crate::contrast::comes_first(told)
        };
        let told = said.len() - said.iter().filter(is_free).count();
        let has_room = match self.interest {
            Interest::Detail => told == 1,
            Interest::Care | Interest::Quiet => told + self.messages.len() <= MOST_SENTENCES,
            _ => told < MOST_SENTENCES,
        };
        let is_repeated = |blank| {
            let ours = self.messages.iter().find_map(|message| blank_of(message, blank));
            ours.is_some() && said.iter().any(|told| blank_of(told, blank) == ours)
        };
        // A second wrong move buries the idea.
        let tells_a_try = |messages: &[Message]| messages.iter().any(|told| has_blank(told, "try"));
        let is_a_digression =
            self.interest != Interest::Care && tells_a_try(&self.messages) && tells_a_try(said);
        let wins_the_ending = |messages: &[Message]| messages.iter().any(crate::standing::wins_the_ending);
        let is_said = wins_the_ending(&self.messages) && wins_the_ending(said)
            || self.messages.iter().any(|ours| said.contains(ours))
            || ["threat", "targets", "defence"].into_iter().any(is_repeated);
        has_room && !kinds.contains(&self.interest) && !is_said && !is_a_digression
    }
}
