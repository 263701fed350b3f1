//! A choice, put to one line at a time.

use std::borrow::Cow;

use shakmaty::Chess;
use tactica::{Class, Line, Theme};
use tactica_record::{Changes, Key, Replayed, Uci};

use crate::changes::changes;
use crate::clean::{MATE, is_clean};
use crate::likeness::Likeness;
use crate::rating::{RATING, number, rating};
use crate::sort::{By, lot};
use crate::{Choice, ChoiceError};

const POPULARITY: &str = "Popularity";
const THEMES: &str = "Themes";

/// The tests and the order of a [`Choice`], for one line at a time.
///
/// [`judge`](Criteria::judge) passes a line and ranks it. Sorting and keeping to the limit are left to the caller.
#[derive(Debug, Clone)]
pub struct Criteria {
    choice: Choice,
    themes: Vec<&'static Theme>,
    model: Option<Model>,
    has_engine: bool,
    only: Vec<&'static Theme>,
}

#[derive(Debug, Clone)]
struct Model {
    likeness: Likeness,
    start: Chess,
    moves: Vec<Uci>,
}

/// What is known of a line that passes every test.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Chosen {
    /// Its place in the order: the least comes first.
    pub rank: i64,
    /// How its themes differ from its own `Themes`, if that was asked.
    pub changes: Option<Changes>,
}

impl Criteria {
    /// An error if no line could pass. A choice that is `like` a line needs its [`model`](Criteria::model) too.
    pub fn new(choice: &Choice) -> Result<Criteria, ChoiceError> {
        if let Some(theme) = choice.headlines.iter().find(|theme| theme.class() != Class::Motif) {
            let key = theme.key();
            return Err(ChoiceError::new(format!(
                "{key} is never a headline; ask for it with --theme {key}"
            )));
        }
        Criteria {
            choice: choice.clone(),
            themes: Vec::new(),
            model: None,
            has_engine: false,
            only: Vec::new(),
        }
        .themes(&[])
    }

    /// A line must also have all these themes.
    pub fn themes(self, themes: &[&'static Theme]) -> Result<Criteria, ChoiceError> {
        match themes.iter().chain(&self.choice.headlines).find(|theme| self.choice.without.contains(theme)) {
            Some(theme) => Err(ChoiceError::new(format!("{} is both asked for and left out", theme.key()))),
            None => Ok(Criteria { themes: themes.to_vec(), ..self }),
        }
    }

    /// The line that the others are to be like, which is itself left out. An error if it has no headline.
    pub fn model(self, model: &Replayed) -> Result<Criteria, ChoiceError> {
        let (start, moves) = (model.line().position(0).clone(), model.moves.clone());
        Ok(Criteria { model: Some(Model { likeness: Likeness::of(model)?, start, moves }), ..self })
    }

    /// Whether the lines are tagged with an engine, so that the lack of a theme that needs one means something.
    #[must_use]
    pub fn with_engine(self, has_engine: bool) -> Criteria {
        Criteria { has_engine, ..self }
    }

    /// The lines are tagged with these themes only, if there are any. An error if a test reads another.
    pub fn only(self, only: &[&'static Theme]) -> Result<Criteria, ChoiceError> {
        let Choice { headlines, without, clean, like, .. } = &self.choice;
        let unknown = without.iter().find(|theme| !only.contains(theme));
        let cause = match unknown {
            _ if only.is_empty() => return Ok(self),
            Some(theme) => format!("lines are chosen by {}, which --only leaves out", theme.key()),
            None if !headlines.is_empty() || *clean || like.is_some() => {
                "--headline, --clean and --like go by the point of a line, which --only may leave out"
                    .to_owned()
            }
            None => return Ok(Criteria { only: only.to_vec(), ..self }),
        };
        Err(ChoiceError::new(cause))
    }

    /// Whether lines come in another order than the input's.
    pub fn reorders(&self) -> bool {
        self.choice.sort.is_some() || self.model.is_some()
    }

    /// What to tell the user of a line that lacks a field which the choice reads.
    pub fn remark<'f>(&self, field: impl Fn(&str) -> Option<Cow<'f, str>>) -> Option<&'static str> {
        let lacks = |name| number(name, field(name).as_deref()) == Ok(None);
        let by = self.choice.sort.map(|sort| sort.by);
        if (self.choice.ratings.is_some() || by == Some(By::Rating)) && lacks(RATING) {
            return Some("lines with no Rating are chosen by an estimate of it");
        }
        if by == Some(By::Popularity) && lacks(POPULARITY) {
            Some("lines with no Popularity come last")
        } else {
            None
        }
    }

    /// The best rank that a line could have once it is tagged, or `None` if it cannot pass. It has this `id` and
    /// these fields, and no `line` if an engine is yet to find one.
    pub fn screen<'f>(
        &self,
        id: &str,
        line: Option<&Line>,
        field: impl Fn(&str) -> Option<Cow<'f, str>>,
    ) -> Result<Option<i64>, ChoiceError> {
        let read = |name| number(name, field(name).as_deref());
        if self.choice.changed.is_some() && field(THEMES).is_none() {
            return Err(no_themes());
        }
        let is_out = match self.choice.ratings {
            Some(ratings) => read(RATING)?.is_some_and(|rating| ratings.gap(rating) > 0),
            None => false,
        };
        if is_out {
            return Ok(None);
        }
        let rank = match (self.choice.sort, &self.model) {
            (Some(sort), _) => match sort.by {
                By::Rating => read(RATING)?.map(|rating| sort.rank(Some(rating))),
                By::Length => line.map(|line| sort.rank(Some(line.len() as i64))),
                By::Popularity => Some(sort.rank(read(POPULARITY)?)),
                By::Random => Some(sort.rank(Some(lot(id, self.choice.seed)))),
            },
            (None, Some(model)) => line.map(|line| model.likeness.least_distance(line) as i64),
            (None, None) => Some(0),
        };
        match line {
            Some(line) if !self.could_pass(line) => Ok(None),
            _ => Ok(Some(rank.unwrap_or(i64::MIN))),
        }
    }

    /// Whether the solver mates is plain from the moves, and a mate is always the headline.
    fn could_pass(&self, line: &Line) -> bool {
        let mates = line.len() % 2 == 1 && line.ends_in_mate();
        let has_mate = |themes: &[&Theme]| themes.iter().any(|theme| theme.key() == MATE);
        let promotes = line.steps().any(|step| step.promotion.is_some());
        let could_head = |theme: &&Theme| if theme.key() == MATE { mates } else { !mates || promotes };
        let model_mates = |model: &Model| model.likeness.headline().contains(&Key::from(MATE));
        (self.choice.headlines.is_empty() || self.choice.headlines.iter().any(could_head))
            && !has_mate(if mates { &self.choice.without } else { &self.themes })
            && self.model.iter().all(|model| model_mates(model) == mates)
    }

    /// `None` if a tagged line fails a test. An error if a field that the choice reads is bad.
    pub fn judge(&self, record: &Replayed) -> Result<Option<Chosen>, ChoiceError> {
        let Choice { headlines, without, ratings, clean, flawed, changed, sort, seed, .. } = &self.choice;
        if *flawed && record.summary.is_none() {
            return Err(ChoiceError::new(
                "it was stored without --explain, so no flaw was looked for; tag it again",
            ));
        }
        let theirs = changed.map(|_| record.field(THEMES).ok_or_else(no_themes)).transpose()?;
        let is_out = ratings.map(|ratings| Ok(ratings.gap(rating(record)?) > 0)).transpose()?;
        if is_out == Some(true) {
            return Ok(None);
        }
        let value = |by| match by {
            By::Rating => rating(record).map(Some),
            By::Length => Ok(Some(record.moves.len() as i64)),
            By::Popularity => number(POPULARITY, record.field(POPULARITY)),
            By::Random => Ok(Some(lot(&record.id, *seed))),
        };
        let rank = sort.map(|sort| Ok(sort.rank(value(sort.by)?))).transpose()?;

        let is_in = |keys: &[Key], theme: &Theme| keys.iter().any(|key| **key == *theme.key());
        let has_the_labels = (headlines.is_empty() || headlines.iter().any(|it| is_in(&record.headline, it)))
            && self.themes.iter().all(|theme| is_in(&record.themes, theme))
            && !without.iter().any(|theme| is_in(&record.themes, theme))
            && (!clean || is_clean(record))
            && (!flawed || record.flaw.is_some());
        if !has_the_labels {
            return Ok(None);
        }
        let distance = match &self.model {
            Some(model) if model.moves == record.moves && model.start == *record.line().position(0) => None,
            Some(model) => model.likeness.distance(record),
            None => Some(0),
        };
        let Some(distance) = distance else { return Ok(None) };
        let was_sought =
            |key: &Key| self.only.is_empty() || self.only.iter().any(|theme| *theme.key() == **key);
        let mut changes =
            changed.zip(theirs).map(|(keys, theirs)| changes(record, theirs, keys, self.has_engine));
        changes.iter_mut().for_each(|changes| changes.removed.retain(was_sought));
        if changes.as_ref().is_some_and(Changes::is_empty) {
            return Ok(None);
        }
        Ok(Some(Chosen { rank: rank.unwrap_or(distance as i64), changes }))
    }
}

fn no_themes() -> ChoiceError {
    ChoiceError::new("the line has no Themes to compare its labels with")
}
