//! Fills the blanks of a sentence with the real moves, men and squares.

use shakmaty::san::SanPlus;
use shakmaty::{Position, Role};
use tactica_analysis::Comparison;
use tactica_replay::Line;

use crate::Proof;
use crate::mark::Actor;

/// What a sentence can speak of.
pub(crate) struct Story<'a> {
    pub(crate) line: &'a Line,
    pub(crate) ply: usize,
    pub(crate) payoff: Option<usize>,
    pub(crate) actors: &'a [Actor],
    pub(crate) proof: Option<Proof<'a>>,
    /// How many moves of the proof stand in for the line's own, as they do for a declined offer or
    /// past the end of the line.
    pub(crate) accepted: usize,
    pub(crate) scores: Option<Comparison>,
}

impl Story<'_> {
    /// A blank that cannot be filled stays in its braces, where a test will see it.
    pub(crate) fn tell(&self, template: &str) -> String {
        let mut told = String::new();
        let mut rest = template;
        while let Some((text, (blank, after))) =
            rest.split_once('{').and_then(|(a, b)| Some((a, b.split_once('}')?)))
        {
            told += text;
            told += &self.fill(blank).unwrap_or_else(|| format!("{{{blank}}}"));
            rest = after;
        }
        told += rest;
        match told.strip_prefix("the ") {
            Some(tail) => format!("The {tail}"),
            None => told,
        }
    }

    fn fill(&self, blank: &str) -> Option<String> {
        let proof = || self.unplayed().into_iter().skip(self.accepted);
        let joined = |moves: Vec<String>| (!moves.is_empty()).then(|| moves.join(" "));
        match blank {
            "move" => self.san(self.ply),
            "reply" => self.san(self.ply + 1),
            "next" => self.san(self.ply + 2),
            "payoff" => self.san(self.payoff?),
            "proof" => joined(proof().collect()),
            "proof.first" => proof().next(),
            "proof.rest" => joined(proof().skip(1).collect()),
            "variation" => joined(self.unplayed()),
            "played" => Some(self.scores?.played.to_string()),
            "alternative" => Some(self.scores?.alternative.to_string()),
            _ => self.role(blank),
        }
    }

    fn san(&self, ply: usize) -> Option<String> {
        match self.proof {
            Some(proof) if self.accepted > 0 && ply >= proof.ply => {
                self.unplayed().into_iter().nth(ply - proof.ply)
            }
            _ => self.line.get(ply).map(|_| self.line.san(ply).to_string()),
        }
    }

    /// The proof in SAN, as far as it is legal.
    fn unplayed(&self) -> Vec<String> {
        let Some(proof) = self.proof.filter(|proof| proof.ply <= self.line.len()) else { return Vec::new() };
        let mut position = self.line.position(proof.ply).clone();
        let written = proof.moves.iter().map_while(|&unplayed| {
            position
                .is_legal(unplayed)
                .then(|| SanPlus::from_move_and_play_unchecked(&mut position, unplayed))
        });
        written.map(|san| san.to_string()).collect()
    }

    fn role(&self, blank: &str) -> Option<String> {
        let (role, aspect) = blank.split_once('.').unwrap_or((blank, ""));
        let mut actors = self.actors.iter().filter(|actor| actor.role == role);
        match aspect {
            "piece" => actors.next()?.man.map(|man| piece_name(man).to_owned()),
            "square" => actors.next().map(|actor| actor.square.to_string()),
            _ => {
                let names: Vec<_> = actors.map(described).collect();
                let (last, others) = names.split_last()?;
                Some(if others.is_empty() {
                    last.clone()
                } else {
                    format!("{} and {last}", others.join(", "))
                })
            }
        }
    }
}

fn described(actor: &Actor) -> String {
    match (actor.man, actor.standing) {
        (Some(man), Some(square)) => format!("the {} on {square}", piece_name(man)),
        (Some(man), None) => format!("the {}", piece_name(man)),
        (None, _) => actor.square.to_string(),
    }
}

fn piece_name(role: Role) -> &'static str {
    match role {
        Role::Pawn => "pawn",
        Role::Knight => "knight",
        Role::Bishop => "bishop",
        Role::Rook => "rook",
        Role::Queen => "queen",
        Role::King => "king",
    }
}
