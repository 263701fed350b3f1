//! Looks the blanks of a finding's sentence up in its evidence.

use shakmaty::san::SanPlus;
use tactica_analysis::{Comparison, Gain};
use tactica_replay::Line;

use crate::blanks::written;
use crate::mark::Actor;
use crate::{Argument, Blanks, Message, Proof, Sentence};

/// What a sentence can speak of.
pub(crate) struct Cast<'a> {
    pub(crate) line: &'a Line,
    pub(crate) ply: usize,
    pub(crate) payoff: Option<usize>,
    pub(crate) actors: &'a [Actor],
    pub(crate) quotes: &'a [(&'static str, Vec<SanPlus>)],
    pub(crate) proof: Option<Proof<'a>>,
    /// How many moves of the proof stand in for the line's own, as they do for a declined offer or
    /// past the end of the line.
    pub(crate) accepted: usize,
    pub(crate) scores: Option<Comparison>,
    pub(crate) prize: Option<Gain>,
}

impl Cast<'_> {
    /// A sentence that the evidence cannot fill gives way to one that only names the move, so no blank is ever shown.
    pub(crate) fn tell(&self, scope: &'static str, sentence: Sentence) -> Message {
        let filled = sentence.blanks().chain(["move"]).filter_map(|blank| Some((blank, self.fill(blank)?)));
        let blanks =
            filled.fold(Blanks::new(scope), |blanks, (blank, argument)| blanks.with(blank, argument));
        let plain = || blanks.try_to_say(Sentence::PLAIN);
        blanks.try_to_say(sentence).or_else(plain).unwrap_or_else(|| blanks.say(Sentence::SILENCE))
    }

    fn fill(&self, blank: &str) -> Option<Argument> {
        let proof = || self.unplayed().into_iter().skip(self.accepted);
        let moves: Vec<_> = match blank {
            "move" => self.san(self.ply).into_iter().collect(),
            "reply" => self.san(self.ply + 1).into_iter().collect(),
            "next" => self.san(self.ply + 2).into_iter().collect(),
            "payoff" => self.san(self.payoff?).into_iter().collect(),
            "proof" => proof().collect(),
            "proof.first" => proof().take(1).collect(),
            "proof.rest" => proof().skip(1).collect(),
            "variation" => self.unplayed(),
            "gain" => return self.prize.map(Argument::from),
            "played" => return Some(Argument::Score(self.scores?.played)),
            "alternative" => return Some(Argument::Score(self.scores?.alternative)),
            _ => match self.quotes.iter().find(|(name, _)| *name == blank) {
                Some((_, moves)) => moves.clone(),
                None => return self.role(blank),
            },
        };
        if moves.is_empty() { None } else { Some(Argument::Moves(moves)) }
    }

    fn san(&self, ply: usize) -> Option<SanPlus> {
        match self.proof {
            Some(proof) if self.accepted > 0 && ply >= proof.ply => {
                self.unplayed().into_iter().nth(ply - proof.ply)
            }
            _ => self.line.get(ply).map(|_| self.line.san(ply)),
        }
    }

    /// The proof in SAN, as far as it is legal.
    fn unplayed(&self) -> Vec<SanPlus> {
        let proof = self.proof.filter(|proof| proof.ply <= self.line.len());
        proof.map_or_else(Vec::new, |proof| written(self.line.position(proof.ply), proof.moves))
    }

    fn role(&self, blank: &str) -> Option<Argument> {
        let (role, aspect) = blank.split_once('.').unwrap_or((blank, ""));
        let mut actors = self.actors.iter().filter(|actor| actor.role == role);
        let men: Vec<_> = match aspect {
            "piece" => vec![(Some(actors.next()?.man?), None)],
            "square" => vec![(None, Some(actors.next()?.square))],
            _ => actors
                .map(|actor| {
                    (
                        actor.man,
                        if actor.man.is_none() {
                            actor.standing.or(Some(actor.square))
                        } else {
                            actor.standing
                        },
                    )
                })
                .collect(),
        };
        if men.is_empty() { None } else { Some(Argument::Men(men)) }
    }
}
