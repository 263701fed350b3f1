//! What became of a tactic, in words that a beginner understands.

use shakmaty::Color;
use shakmaty::san::SanPlus;
use tactica::prelude::sentences;
use tactica::{Argument, Blanks, Message, Score};

use super::{Course, Moment};
use crate::Replayed;

const SCOPE: &str = "review";

sentences! {
    Went => "The game went {move}.",
    DoesAsWell => "The game went {move}, which does as well.",
    StillWins => "The game went {move}, which passes the mate over but still wins.",
    Best => "Best was {move}.",
    PlayedLater => "{move} was still there, and was played later.",
    Spoilt => "The combination was begun, and then spoilt by {move}.",
    SpoiltInstead => "The combination was begun, and then spoilt by {move} in place of {better}.",
    Safe => "{move} was safe.",
    BestDefence => "{move} was a better try.",
    Punished => "The opponent found it.",
    PunishedOtherwise => "The opponent played {move} instead, which does as well.",
    Unpunished => "The opponent missed it, and played {move}.",
    HalfPunished => "The opponent began it, and then went wrong with {move}.",
    PunishedLater => "The opponent played {move} first, and found it later.",
    Mates => "That forces checkmate ({score}).",
    Winning => "That leaves a winning position ({score}).",
    Better => "That leaves a clear advantage ({score}).",
    Edge => "That leaves a small advantage ({score}).",
    Level => "That leaves the game about level ({score}).",
    Uneasy => "That leaves a slightly worse position ({score}).",
    Worse => "That leaves a clearly worse position ({score}).",
    Losing => "That leaves a lost position ({score}).",
    Mated => "That allows a forced checkmate ({score}).",
}

/// The leads in centipawns that books mark as +=, ± and +−.
const EDGE: u32 = 50;
const CLEAR: u32 = 150;
const DECISIVE: u32 = 300;

impl Moment {
    /// The id and the English of each sentence that an [account](Replayed::account) can have.
    #[doc(hidden)]
    pub fn catalogue() -> impl Iterator<Item = (String, &'static str)> {
        Say::ALL.iter().map(|sentence| (sentence.id(SCOPE), sentence.english()))
    }
}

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
                let say = if spoilt.better_san.is_some() { Say::SpoiltInstead } else { Say::Spoilt };
                let blanks = Blanks::new(SCOPE).with("move", Argument::Moves(vec![spoilt.played_san]));
                let message =
                    blanks.with("better", Argument::Moves(Vec::from_iter(spoilt.better_san))).say(say);
                vec![Some(message), Some(standing(spoilt.score.into()))]
            }
            // A mate needs no score, and without one there is nothing to add.
            (Some(Course::Played), _) if best.is_none() || self.line().ends_in_mate() => Vec::new(),
            (Some(Course::Played), _) => vec![Some(of_move(Say::Went, played)), best],
            (Some(Course::OtherMove), _) => vec![Some(of_move(Say::DoesAsWell, played)), after],
            (Some(Course::StillWinning), _) => vec![Some(of_move(Say::StillWins, played)), after],
            (course, _) => {
                let later = (course == Some(Course::Late)).then(|| of_move(Say::PlayedLater, first));
                vec![Some(of_move(Say::Went, played)), after, Some(of_move(Say::Best, first)), best, later]
            }
        };
        told.into_iter().flatten().collect()
    }

    fn as_allowed(&self, moment: &Moment) -> Vec<Message> {
        let error = self.line().setup().map(|setup| SanPlus::from_move(setup.position.clone(), setup.played));
        let [before, best] = [moment.scores.map(|it| it.before), moment.scores.map(|it| it.best)]
            .map(|score| score.map(|score| -Score::from(score)));
        let mut told = Vec::from_iter(error.map(|error| of_move(Say::Went, error)));
        told.extend(error.and(best).map(standing));
        if let Some(safe) = moment.safe_san {
            let is_bad = |score| matches!(band(score), Say::Worse | Say::Losing | Say::Mated);
            told.push(of_move(if before.is_some_and(is_bad) { Say::BestDefence } else { Say::Safe }, safe));
            told.extend(before.map(standing));
        }
        told.push(match (self.course(), &moment.spoilt) {
            (_, Some(spoilt)) => of_move(Say::HalfPunished, spoilt.played_san),
            (Some(Course::Played), _) => of_move(Say::Punished, moment.played_san),
            (Some(Course::OtherMove), _) => of_move(Say::PunishedOtherwise, moment.played_san),
            (Some(Course::Late), _) => of_move(Say::PunishedLater, moment.played_san),
            _ => of_move(Say::Unpunished, moment.played_san),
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

fn of_move(say: Say, san: SanPlus) -> Message {
    Blanks::new(SCOPE).with("move", Argument::Moves(vec![san])).say(say)
}

/// Where the move just named leaves the side that makes it.
fn standing(score: Score) -> Message {
    Blanks::new(SCOPE).score(score).say(band(score))
}

fn band(score: Score) -> Say {
    match score {
        Score::Mates(_) => Say::Mates,
        Score::Mated(_) => Say::Mated,
        Score::Centipawns(lead) => match (lead.unsigned_abs(), lead > 0) {
            (DECISIVE.., true) => Say::Winning,
            (CLEAR.., true) => Say::Better,
            (EDGE.., true) => Say::Edge,
            (DECISIVE.., false) => Say::Losing,
            (CLEAR.., false) => Say::Worse,
            (EDGE.., false) => Say::Uneasy,
            _ => Say::Level,
        },
    }
}
