//! Which remarks tell what became of a moment's tactic.

use shakmaty::Color;
use shakmaty::san::SanPlus;
use tactica::story::{Remark, is_bad, standing};
use tactica::{Message, Score};

use super::{Course, Moment};
use crate::Replayed;

impl Replayed {
    /// What became of a moment's tactic, with the scores in words. If the player under review had the side
    /// `reviewed` and allowed the tactic, it is told from that player's side. Empty if there is nothing to add.
    #[doc(hidden)]
    pub fn account(&self, reviewed: Option<Color>) -> String {
        Message::joined(&self.account_in_messages(reviewed))
    }

    /// The same moment with its [`account`](Replayed::account) among its keys.
    #[must_use]
    #[doc(hidden)]
    pub fn with_account(self) -> Replayed {
        let messages = self.account_in_messages(None);
        self.with(|record| {
            if let Some(moment) = &mut record.moment {
                moment.account = Message::joined(&messages);
                moment.account_messages = messages.iter().map(crate::Message::new).collect();
            }
        })
    }

    fn account_in_messages(&self, reviewed: Option<Color>) -> Vec<Message> {
        match (&self.moment, self.line().is_empty()) {
            (Some(moment), false) if moment.is_allowed_by(reviewed) => self.as_allowed(moment),
            (Some(moment), false) => self.as_had(moment),
            _ => Vec::new(),
        }
    }

    fn as_had(&self, moment: &Moment) -> Vec<Message> {
        let (first, played) = (self.line().san(0), moment.played_san);
        let best = moment.scores.map(|scores| standing(scores.best.into()));
        let after = moment.scores.map(|scores| standing(scores.played.into()));
        let told = match (self.course(), &moment.spoilt) {
            (_, Some(spoilt)) => {
                let message = match spoilt.better_san {
                    Some(better) => Remark::SpoiltInstead.instead_of(spoilt.played_san, better),
                    None => Remark::Spoilt.of(spoilt.played_san),
                };
                vec![Some(message), Some(standing(spoilt.score.into()))]
            }
            // A mate needs no score, and without one there is nothing to add.
            (Some(Course::Played), _) if best.is_none() || self.line().ends_in_mate() => Vec::new(),
            (Some(Course::Played), _) => vec![Some(Remark::Went.of(played)), best],
            (Some(Course::OtherMove), _) => vec![Some(Remark::DoesAsWell.of(played)), after],
            (Some(Course::StillWinning), _) => vec![Some(Remark::StillWins.of(played)), after],
            (course, _) => {
                let later = (course == Some(Course::Late)).then(|| Remark::PlayedLater.of(first));
                vec![Some(Remark::Went.of(played)), after, Some(Remark::Best.of(first)), best, later]
            }
        };
        told.into_iter().flatten().collect()
    }

    fn as_allowed(&self, moment: &Moment) -> Vec<Message> {
        let error = self.line().setup().map(|setup| SanPlus::from_move(setup.position.clone(), setup.played));
        let [before, best] = [moment.scores.map(|it| it.before), moment.scores.map(|it| it.best)]
            .map(|score| score.map(|score| -Score::from(score)));
        let mut told = Vec::from_iter(error.map(|error| Remark::Went.of(error)));
        told.extend(error.and(best).map(standing));
        if let Some(safe) = moment.safe_san {
            told.push(if before.is_some_and(is_bad) { Remark::BestDefence } else { Remark::Safe }.of(safe));
            told.extend(before.map(standing));
        }
        told.push(match (self.course(), &moment.spoilt) {
            (_, Some(spoilt)) => Remark::HalfPunished.of(spoilt.played_san),
            (Some(Course::Played), _) => Remark::Punished.of(moment.played_san),
            (Some(Course::OtherMove), _) => Remark::PunishedOtherwise.of(moment.played_san),
            (Some(Course::Late), _) => Remark::PunishedLater.of(moment.played_san),
            _ => Remark::Unpunished.of(moment.played_san),
        });
        told
    }

    /// What the game made of a moment's tactic. One that was stored without its course has its outcome and its
    /// moves to tell it.
    #[doc(hidden)]
    pub fn course(&self) -> Option<Course> {
        let moment = self.moment.as_ref()?;
        moment.course.or(Some(match (moment.outcome, self.played_instead()) {
            (super::Outcome::Missed, _) => Course::Overlooked,
            (_, Some(_)) => Course::OtherMove,
            (_, None) => Course::Played,
        }))
    }
}
