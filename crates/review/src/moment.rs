//! A point in a game at which one side had a tactic.

use shakmaty::san::SanPlus;
use shakmaty::{Color, Move, Position};
use tactica::{Score, Theme, Verdict};
use tactica_record::{self as record, Course, Detail, MomentScores, Replayed, Spoilt, Uci};
use tactica_search::Kept;

use crate::Game;
use crate::course::Slip;
use crate::swing::{DECIDED, Swing, is_short_mate};

/// What became of a tactic.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Outcome {
    /// The player made its first move, and did not spoil it.
    Found,
    /// The player did not. The [course](Moment::course) says what happened instead.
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
    spoilt: Option<Spoilt>,
    safe: Option<Move>,
    is_played_later: bool,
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
        let verdict = verdict.into_owned();
        Some(Moment {
            ply,
            played,
            motif,
            verdict,
            basis,
            swing,
            spoilt: None,
            safe: None,
            is_played_later: false,
        })
    }

    pub(crate) fn spoilt_by(self, game: &Game, slip: Option<Slip>) -> Moment {
        let spoilt = slip.and_then(|slip| Spoilt::new(game.line(), slip.ply, slip.better, slip.score.into()));
        Moment { spoilt, ..self }
    }

    /// Keeps `safe` if it is another move than the set-up move, and was not itself to be mated.
    pub(crate) fn avoided_by(self, safe: Option<Move>) -> Moment {
        let setup =
            self.verdict.line().setup().filter(|_| !matches!(self.score_before(), Some(Score::Mates(_))));
        let safe =
            safe.filter(|&safe| setup.is_some_and(|it| it.played != safe && it.position.is_legal(safe)));
        Moment { safe, ..self }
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
        if self.course() == Course::Played { Outcome::Found } else { Outcome::Missed }
    }

    /// What the game made of the tactic.
    pub fn course(&self) -> Course {
        match self.swing {
            _ if self.spoilt.is_some() => Course::Spoilt,
            _ if self.is_begun() => Course::Played,
            Some(swing) if swing.is_kept() => Course::OtherMove,
            _ if self.is_played_later => Course::Late,
            Some(swing) if swing.played.chances() >= DECIDED => Course::StillWinning,
            _ => Course::Overlooked,
        }
    }

    /// Where the combination went wrong, if it was begun and then spoilt.
    pub fn spoilt(&self) -> Option<&Spoilt> {
        self.spoilt.as_ref()
    }

    /// What the opponent should have played in place of the move that allowed the tactic, if that is known.
    pub fn safe_move(&self) -> Option<Move> {
        self.safe
    }

    /// The move that was made in the game.
    pub fn played(&self) -> Move {
        self.played
    }

    /// That move in SAN.
    pub fn played_san(&self) -> SanPlus {
        SanPlus::from_move(self.verdict.line().position(0).clone(), self.played)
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
        (moment.course, moment.spoilt) = (Some(self.course()), self.spoilt.clone());
        if let Some((safe, setup)) = self.safe.zip(self.verdict.line().setup()) {
            moment.safe = Some(Uci(safe.to_uci(setup.position.castles().mode())));
            moment.safe_san = Some(SanPlus::from_move(setup.position.clone(), safe));
        }
        Replayed::new("", &self.verdict, Detail::Words)
            .with(|record| record.moment = Some(moment))
            .with_account()
    }

    fn first_move(&self) -> Move {
        self.verdict.line().step(0).played
    }

    fn is_begun(&self) -> bool {
        self.played == self.first_move()
    }

    /// Whether this tells the tactic of an `earlier` moment over again.
    fn repeats(&self, earlier: &Moment) -> bool {
        self.player() == earlier.player()
            && if earlier.is_begun() { self.continues(earlier) } else { self.is_left_from(earlier) }
    }

    /// Whether this is a later move of a combination that was begun `earlier`.
    fn continues(&self, earlier: &Moment) -> bool {
        let distance = self.ply - earlier.ply;
        if let Some(spoilt) = earlier.spoilt.as_ref().filter(|spoilt| spoilt.ply <= self.ply) {
            let is_same_move = spoilt.better_san == Some(self.verdict.line().san(0));
            return spoilt.ply == self.ply || (is_same_move && self.ply - spoilt.ply <= Kept::PLIES);
        }
        let is_mating =
            matches!(earlier.score_played(), Some(Score::Mates(moves)) if distance / 2 <= moves as usize);
        // After another reply than the line's, a fork collects its other target.
        let collects = |step: &tactica::Step| {
            let first = self.first_move();
            step.played == first || (first.is_capture() && first.from() == step.played.from())
        };
        // A miss that did not spoil the combination is another tactic.
        self.is_begun() && (is_mating || earlier.verdict.line().get(distance).is_some_and(collects))
    }

    /// Whether this was there `earlier`, and has been left standing since.
    fn is_left_from(&self, earlier: &Moment) -> bool {
        let is_no_shorter = match (earlier.score_best(), self.score_best()) {
            (Some(Score::Mates(then)), Some(Score::Mates(now))) => now >= then,
            _ => false,
        };
        let is_won_slowly = [earlier, self].iter().all(|moment| moment.course() == Course::StillWinning);
        self.ply - earlier.ply <= Kept::PLIES
            && (self.first_move() == earlier.first_move() || (is_won_slowly && is_no_shorter))
    }
}

/// The moments in order, with each tactic told once.
pub(crate) fn each_once(mut moments: Vec<Moment>) -> Vec<Moment> {
    // Who chooses another short mate is still mating, and the mate that is played tells it.
    moments.retain(|it| !(it.course() == Course::OtherMove && it.score_best().is_some_and(is_short_mate)));
    moments.sort_by_key(Moment::ply);
    // For each moment, the first that tells its tactic.
    let mut tellers: Vec<usize> = Vec::new();
    for index in 0..moments.len() {
        let earlier = (0..index).rev().find(|&earlier| moments[index].repeats(&moments[earlier]));
        let teller = earlier.map_or(index, |earlier| tellers[earlier]);
        let (later, first) = (&moments[index], &moments[teller]);
        let is_played_later = later.course() == Course::Played && later.played == first.first_move();
        moments[teller].is_played_later |= is_played_later;
        tellers.push(teller);
    }
    moments.into_iter().enumerate().filter(|&(index, _)| tellers[index] == index).map(|(_, it)| it).collect()
}
