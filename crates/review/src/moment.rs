//! A point in a game at which one side had a tactic.

use shakmaty::san::SanPlus;
use shakmaty::uci::UciMove;
use shakmaty::{Color, Move, Position};
use tactica::{Score, Theme, Verdict};
use tactica_record::{self as record, Detail, MomentScores, Replayed};

use crate::Game;
use crate::swing::Swing;

/// What became of a tactic.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Outcome {
    /// The player made its first move, or another that wins as well.
    Found,
    /// The player let it go.
    Missed,
}

impl Outcome {
    /// `found` or `missed`.
    pub fn as_str(self) -> &'static str {
        match self {
            Outcome::Found => "found",
            Outcome::Missed => "missed",
        }
    }
}

/// What a moment rests on.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Basis {
    /// An engine's search.
    Engine,
    /// The evaluations and best lines that came with the game.
    Annotations,
    /// The moves alone. The combination worked in the game, though there may have been a defence.
    Play,
}

impl Basis {
    /// `engine`, `annotations` or `play`.
    pub fn as_str(self) -> &'static str {
        match self {
            Basis::Engine => "engine",
            Basis::Annotations => "annotations",
            Basis::Play => "play",
        }
    }
}

/// A point in a game at which one side had a tactic. Scores are from that side's point of view.
#[derive(Debug, Clone)]
pub struct Moment {
    ply: usize,
    played: Move,
    motif: &'static Theme,
    verdict: Verdict<'static>,
    basis: Basis,
    swing: Option<Swing>,
}

impl Moment {
    /// The moment at `ply`, unless the verdict names no motif.
    pub(crate) fn new(
        game: &Game,
        ply: usize,
        verdict: Verdict<'_>,
        basis: Basis,
        swing: Option<Swing>,
    ) -> Option<Moment> {
        let motif = verdict.headline().first()?.theme();
        let played = game.line().get(ply)?.played;
        Some(Moment { ply, played, motif, verdict: verdict.into_owned(), basis, swing })
    }

    /// The index in the game, from 0, of the move that found or missed the tactic.
    pub fn ply(&self) -> usize {
        self.ply
    }

    /// The side that had the tactic.
    pub fn player(&self) -> Color {
        self.verdict.line().solver()
    }

    /// Whether the player found it.
    pub fn outcome(&self) -> Outcome {
        let is_missed = self.played != self.first_move() && self.swing.is_some_and(|swing| !swing.is_kept());
        if is_missed { Outcome::Missed } else { Outcome::Found }
    }

    /// The move that was made in the game.
    pub fn played(&self) -> Move {
        self.played
    }

    /// That move in SAN.
    pub fn played_san(&self) -> SanPlus {
        SanPlus::from_move(self.verdict.line().position(0).clone(), self.played)
    }

    /// That move in UCI notation.
    pub fn played_uci(&self) -> UciMove {
        self.played.to_uci(self.verdict.line().position(0).castles().mode())
    }

    /// The tactic's line, tagged. Its set-up move is the move that allowed it.
    pub fn verdict(&self) -> &Verdict<'static> {
        &self.verdict
    }

    /// The headline of the [verdict](Moment::verdict).
    pub fn motif(&self) -> &'static Theme {
        self.motif
    }

    /// What the moment rests on. One that rests on [`Basis::Play`] has no scores.
    pub fn basis(&self) -> Basis {
        self.basis
    }

    /// The score before the opponent's move that allowed the tactic.
    pub fn score_before(&self) -> Option<Score> {
        self.swing.map(|swing| swing.before)
    }

    /// The score with the tactic played.
    pub fn score_best(&self) -> Option<Score> {
        self.swing.map(|swing| swing.best)
    }

    /// The score after the move that was made in the game.
    pub fn score_played(&self) -> Option<Score> {
        self.swing.map(|swing| swing.played)
    }

    /// The moment as a record with all its words. It has no id, and knows nothing of its game's tags.
    pub fn record(&self) -> Replayed {
        let outcome = match self.outcome() {
            Outcome::Found => record::Outcome::Found,
            Outcome::Missed => record::Outcome::Missed,
        };
        let basis = match self.basis {
            Basis::Engine => record::Basis::Engine,
            Basis::Annotations => record::Basis::Annotations,
            Basis::Play => record::Basis::Play,
        };
        let mut moment = record::Moment::new(self.verdict.line(), self.ply, self.played, outcome, basis);
        moment.scores = self.swing.map(|swing| MomentScores {
            before: swing.before.into(),
            best: swing.best.into(),
            played: swing.played.into(),
        });
        Replayed::new("", &self.verdict, Detail::Words).with(|record| record.moment = Some(moment))
    }

    fn first_move(&self) -> Move {
        self.verdict.line().step(0).played
    }

    /// Whether this tells the tactic of an `earlier` moment over again: a later move of a combination that
    /// is under way, or the same move missed on the next turn too.
    pub(crate) fn repeats(&self, earlier: &Moment) -> bool {
        let (line, distance) = (earlier.verdict.line(), self.ply - earlier.ply);
        let is_same_move = |ply| line.get(ply).is_some_and(|step| step.played == self.first_move());
        self.player() == earlier.player()
            && self.outcome() == earlier.outcome()
            && match self.outcome() {
                Outcome::Found => {
                    let is_mating = matches!(earlier.score_played(), Some(Score::Mates(moves)) if distance / 2 <= moves as usize);
                    is_mating || (earlier.played == earlier.first_move() && is_same_move(distance))
                }
                Outcome::Missed => distance == 2 && is_same_move(0),
            }
    }
}
