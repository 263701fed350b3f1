//! A point in a game at which one side had a tactic.

use shakmaty::san::{San, SanPlus};
use shakmaty::{Color, Move, Position};
use tactica::{Line, Score, Theme, Verdict};
use tactica_record::{
    self as record, Basis, Course, Detail, Habit, MomentOutcome, MomentScores, Replayed, Spoilt, StoredSetup,
    Uci,
};

use crate::Game;
use crate::course::Slip;
use crate::swing::{DECIDED, Swing};

/// A point in a game at which one side had a tactic. Scores are from that side's point of view.
#[derive(Debug, Clone)]
pub struct Moment {
    ply: usize,
    /// The position, with the game's move before it as its set-up move.
    start: Line,
    /// The move before that.
    previous: Option<StoredSetup>,
    played: Option<Move>,
    motif: &'static Theme,
    verdict: Verdict<'static>,
    basis: Basis,
    swing: Option<Swing>,
    spoilt: Option<Spoilt>,
    safe: Option<Move>,
    pub(crate) blame: Blame,
    pub(crate) is_played_later: bool,
}

/// The errors for which a moment counts.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Blame {
    /// The set-up move.
    pub(crate) is_allowed: bool,
    /// The move that missed or spoilt the tactic.
    pub(crate) is_missed: bool,
    /// Whether that is the greater fault of the move, if it allows a tactic too.
    pub(crate) is_chiefly_a_miss: bool,
    /// How each of the two came about.
    pub(crate) habits: [Option<Habit>; 2],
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
        let line = game.line();
        Some(Moment {
            ply,
            start: line.branch(ply),
            previous: line.past(ply).nth(1).map(|(position, played)| StoredSetup::new(position, played)),
            played: line.get(ply).map(|step| step.played),
            motif: verdict.headline().first()?.theme(),
            verdict: verdict.into_owned(),
            basis,
            swing,
            spoilt: None,
            safe: None,
            blame: Blame {
                is_allowed: ply > 0 && swing.is_none_or(Swing::is_allowed),
                is_missed: swing.is_some_and(|swing| swing.is_missed),
                is_chiefly_a_miss: swing.is_some_and(Swing::is_chiefly_a_miss),
                habits: [None; 2],
            },
            is_played_later: false,
        })
    }

    pub(crate) fn blamed(self, blame: Blame) -> Moment {
        Moment { blame, ..self }
    }

    pub(crate) fn spoilt_by(self, game: &Game, slip: Option<Slip>) -> Moment {
        let spoilt = slip
            .and_then(|slip| Spoilt::new(game.line(), self.ply, slip.ply, slip.better, slip.score.into()));
        let blame = Blame { is_missed: self.blame.is_missed || spoilt.is_some(), ..self.blame };
        Moment { spoilt, blame, ..self }
    }

    /// Keeps `safe` if it is another move than the set-up move, and was not itself to be mated.
    pub(crate) fn avoided_by(self, safe: Option<Move>) -> Moment {
        let setup = self.start.setup().filter(|_| !matches!(self.score_before(), Some(Score::Mates(_))));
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
    pub fn outcome(&self) -> MomentOutcome {
        self.course().outcome()
    }

    /// Whether it belongs in the review of the player who had this side. One error gives one such moment: a move that both
    /// misses a tactic and allows one counts as its greater fault, and a move that is no error allows nothing.
    pub fn concerns(&self, player: Color) -> bool {
        match self.outcome() {
            _ if player != self.player() => self.blame.is_allowed,
            MomentOutcome::Missed => self.blame.is_missed,
            _ => true,
        }
    }

    /// What the game made of the tactic.
    pub fn course(&self) -> Course {
        match self.swing {
            _ if self.spoilt.is_some() => Course::Spoilt,
            _ if self.played.is_none() => Course::GameOver,
            _ if self.is_begun() => Course::Played,
            Some(swing) if !swing.is_missed => Course::OtherMove,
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

    /// The move that was made in the game, unless that was over.
    pub fn played(&self) -> Option<Move> {
        self.played
    }

    /// That move in SAN, or the null move.
    pub fn played_san(&self) -> SanPlus {
        match self.played {
            Some(played) => SanPlus::from_move(self.start.end().clone(), played),
            None => SanPlus { san: San::Null, suffix: None },
        }
    }

    /// The tactic's line, tagged.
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

    /// The moment as a record with all its words, whose set-up move is the move that allowed it. It has no id, and knows
    /// nothing of its game's tags.
    pub fn record(&self) -> Replayed {
        self.record_for(None)
    }

    /// The records of those `moments` that [concern](Moment::concerns) the player under review, who had this side, or of
    /// all if there is none.
    pub fn records(moments: &[Moment], player: Option<Color>) -> Vec<Replayed> {
        let shown = moments.iter().filter(|moment| player.is_none_or(|player| moment.concerns(player)));
        shown.map(|moment| moment.record_for(player)).collect()
    }

    fn record_for(&self, player: Option<Color>) -> Replayed {
        let mut moment =
            record::StoredMoment::new(&self.start, self.ply, self.played, self.course(), self.basis);
        moment.scores = self.swing.map(|swing| MomentScores {
            before: swing.before.into(),
            best: swing.best.into(),
            played: swing.played.into(),
        });
        (moment.spoilt, moment.previous) = (self.spoilt.clone(), self.previous.clone());
        let [allowing, missing] = self.blame.habits;
        moment.habit = match moment.is_allowed_by(player) {
            true => allowing,
            false => missing.filter(|_| self.blame.is_missed && self.blame.is_chiefly_a_miss),
        };
        if let Some((safe, setup)) = self.safe.zip(self.start.setup()) {
            moment.safe = Some(Uci(safe.to_uci(setup.position.castles().mode())));
            moment.safe_san = Some(SanPlus::from_move(setup.position.clone(), safe));
        }
        let record = Replayed::new("", &self.verdict, Detail::Words).after(&self.start);
        record.with(|record| record.moment = Some(moment)).with_account()
    }

    pub(crate) fn first_move(&self) -> Move {
        self.verdict.line().step(0).played
    }

    pub(crate) fn is_begun(&self) -> bool {
        self.played == Some(self.first_move())
    }

    /// The ply of the move that missed or spoilt it.
    pub(crate) fn missed_at(&self) -> usize {
        self.spoilt.as_ref().map_or(self.ply, |spoilt| spoilt.ply)
    }
}
