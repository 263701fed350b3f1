//! Which remarks tell what became of a moment's tactic.

use shakmaty::Color;
use shakmaty::san::SanPlus;
use tactica::Score;
use tactica_story::game::{Remark, Said, Words, is_bad, standing};

use super::{Course, StoredMoment};
use crate::{Prose, Replayed};

impl Replayed {
    /// What became of a moment's tactic, with the scores in words. If the player under review had the side
    /// `reviewed` and allowed the tactic, it is told from that player's side. Empty if there is nothing to add.
    pub fn account(&self, reviewed: Option<Color>) -> String {
        self.told(reviewed).text
    }

    /// The same moment with its [`account`](Replayed::account) among its keys.
    #[must_use]
    pub fn with_account(self) -> Replayed {
        let Prose { text, messages } = self.told(None);
        self.with(|record| {
            if let Some(moment) = &mut record.moment {
                (moment.account, moment.account_messages) = (text, messages);
            }
        })
    }

    fn told(&self, reviewed: Option<Color>) -> Prose {
        let told = match &self.moment {
            Some(_) if self.line().is_empty() => Vec::new(),
            Some(moment) if moment.is_allowed_by(reviewed) || moment.course == Some(Course::GameOver) => {
                self.as_allowed(moment)
            }
            Some(moment) => self.as_had(moment),
            None => Vec::new(),
        };
        told.into_iter().collect()
    }

    fn as_had(&self, moment: &StoredMoment) -> Vec<Said> {
        let (first, played) = (self.line().san(0), moment.played_san);
        let of = |san, remark: Remark| Some(Words::default().san("move", san).say(remark));
        let best = moment.scores.map(|scores| standing(scores.best.into(), None));
        let after = moment.scores.map(|scores| standing(scores.played.into(), None));
        let told = match (self.course(), &moment.spoilt) {
            (_, Some(spoilt)) => {
                let words = Words::default().san("move", spoilt.played_san);
                let said = match spoilt.better_san {
                    Some(better) => words.san("better", better).say(Remark::SpoiltInstead),
                    None => words.say(Remark::Spoilt),
                };
                vec![Some(said), Some(standing(spoilt.score.into(), None))]
            }
            // A mate needs no score, and without one there is nothing to add.
            (Some(Course::Played), _) if best.is_none() || self.line().ends_in_mate() => Vec::new(),
            (Some(Course::Played), _) => vec![of(played, Remark::Went), best],
            (Some(Course::OtherMove), _) => vec![of(played, Remark::DoesAsWell), after],
            (Some(Course::StillWinning), _) => {
                let mates = moment.scores.is_some_and(|it| matches!(it.best.into(), Score::Mates(_)));
                vec![of(played, if mates { Remark::StillWins } else { Remark::WinsAnyway }), after]
            }
            (course, _) => {
                let later = if course == Some(Course::Late) { of(first, Remark::PlayedLater) } else { None };
                vec![of(played, Remark::Went), after, of(first, Remark::Best), best, later]
            }
        };
        told.into_iter().flatten().collect()
    }

    /// Both sides move in this account, so each sentence names the one that it is about.
    fn as_allowed(&self, moment: &StoredMoment) -> Vec<Said> {
        let side = !moment.color;
        let of = |san| Words::of(side).san("move", san);
        let mut told = Vec::new();
        if let Some(setup) = self.line().setup() {
            told.push(of(SanPlus::from_move(setup.position.clone(), setup.played)).say(Remark::Erred));
            told.extend(moment.scores.map(|scores| standing(-Score::from(scores.best), Some(side))));
        }
        told.extend(moment.safe_san.map(|safe| match moment.scores.map(|it| -Score::from(it.before)) {
            Some(kept) => {
                of(safe).score(kept).say(if is_bad(kept) { Remark::HadBetter } else { Remark::HadSafe })
            }
            None => of(safe).say(Remark::Safe),
        }));
        told.push(match (self.course(), &moment.spoilt) {
            (_, Some(spoilt)) => of(spoilt.played_san).say(Remark::HalfPunished),
            (Some(Course::Played), _) => of(moment.played_san).say(Remark::Punished),
            (Some(Course::OtherMove), _) => of(moment.played_san).say(Remark::PunishedOtherwise),
            (Some(Course::Late), _) => of(moment.played_san).say(Remark::PunishedLater),
            (Some(Course::GameOver), _) => {
                Words::of(!side).san("move", self.line().san(0)).say(Remark::GameOver)
            }
            _ => of(moment.played_san).say(Remark::Unpunished),
        });
        told
    }

    /// What the game made of a moment's tactic. One that was stored without its course has its outcome and its
    /// moves to tell it.
    pub fn course(&self) -> Option<Course> {
        let moment = self.moment.as_ref()?;
        moment.course.or(Some(match (moment.outcome, self.played_instead()) {
            (super::MomentOutcome::Missed, _) => Course::Overlooked,
            (_, Some(_)) => Course::OtherMove,
            (_, None) => Course::Played,
        }))
    }
}
