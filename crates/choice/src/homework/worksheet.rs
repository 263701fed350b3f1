//! Which exercises a player is set.

use std::collections::BTreeMap;

use shakmaty::{Color, Position};
use tactica::Theme;
use tactica_engine::BuiltinEngine;
use tactica_record::{Field, Replayed, player_name};
use tactica_review::{ExerciseMaker, Weakness, lessons};

use super::Pupil;
use crate::rating::{RATING, estimate, number, rating};
use crate::sort::lot;
use crate::{ChoiceError, Ratings};

/// More ideas than this on one sheet leave too few exercises for any to sink in.
const WEAKNESSES: usize = 3;

/// A puzzle within so many points of a player is solved between one time in four and three times in four.
const LEVEL_MARGIN: i64 = 200;

/// Outside the level, puzzles whose ratings are this close count as equally far, so that the seed still has a say.
const BAND: u64 = 100;

/// One exercise in so many is the player's own. The rest show the same ideas in positions that they cannot recall.
const OWN_SHARE: usize = 3;

/// So many errors are held for each exercise, since a deeper search does not bear all of them out.
const LESSONS_FOR_EACH: usize = 3;

/// How well a puzzle suits the player's level, then its lot in the draw. The least is the best.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Fit(u64, i64);

/// A worksheet in the making.
#[derive(Debug, Clone)]
pub struct Worksheet {
    size: usize,
    seed: u64,
    level: Ratings,
    /// Whether a puzzle outside the level is refused, and not merely put last.
    is_strict: bool,
    /// The player's own errors, the best first.
    lessons: Vec<Replayed>,
    topics: Vec<Topic>,
}

#[derive(Debug, Clone)]
struct Topic {
    weakness: Weakness,
    puzzles: BTreeMap<(Fit, String), Replayed>,
}

impl Worksheet {
    /// A worksheet of `size` exercises. Its puzzles have these `ratings`, or else are as near the player's as can
    /// be. An error if the review shows nothing to practise.
    pub fn new(pupil: Pupil, size: usize, ratings: Option<Ratings>) -> Result<Worksheet, ChoiceError> {
        let weaknesses = pupil.tally.weaknesses();
        let greatest = weaknesses.iter().take(WEAKNESSES);
        let topics: Vec<_> = greatest.map(|&weakness| Topic { weakness, puzzles: BTreeMap::new() }).collect();
        let (Some(own), [_, ..]) = (pupil.level(), &topics[..]) else {
            return Err(ChoiceError::new(
                "the review shows no missed or allowed tactic, so there is nothing to practise; \
                 review more games, or with a stronger engine",
            ));
        };
        let end = |margin: i64| u16::try_from((own + margin).clamp(0, u16::MAX.into())).ok();
        let level = ratings.map_or_else(|| Ratings::new(end(-LEVEL_MARGIN), end(LEVEL_MARGIN)), Ok)?;
        let (seed, is_strict) = (pupil.seed, ratings.is_some());
        // An error from their own game is worth a stretch, but one that is far beyond them comes last.
        let is_beyond_them = |lapse: &Replayed| estimate(lapse) > own + 2 * LEVEL_MARGIN;
        let mut lapses: Vec<_> = pupil.lapses.into_values().collect();
        lapses.sort_by_cached_key(is_beyond_them);
        let mut lessons = lessons(lapses, &weaknesses);
        lessons.sort_by_cached_key(is_beyond_them);
        lessons.truncate(size.saturating_mul(LESSONS_FOR_EACH));
        Ok(Worksheet { size, seed, level, is_strict, lessons, topics })
    }

    /// The motifs that its puzzles are on, the greatest weakness first.
    pub fn themes(&self) -> impl Iterator<Item = &'static Theme> {
        self.topics.iter().map(|topic| topic.weakness.theme)
    }

    /// How well a tagged puzzle fits, and the index of its topic, or `None` if it cannot be set.
    pub(super) fn place_of(&self, puzzle: &Replayed) -> Result<Option<(Fit, usize)>, ChoiceError> {
        let topic = self.themes().position(|theme| puzzle.headline.contains(&theme.key().into()));
        Ok(self.fit(&puzzle.id, Some(rating(puzzle)?)).zip(topic))
    }

    /// With no rating, the best that a puzzle with this id could fit.
    pub(super) fn fit(&self, id: &str, rating: Option<i64>) -> Option<Fit> {
        match rating.map_or(0, |rating| self.level.gap(rating)) {
            1.. if self.is_strict => None,
            gap => Some(Fit(gap.div_ceil(BAND), lot(id, self.seed))),
        }
    }

    /// Keeps a puzzle if it is among the best on one of the weaknesses, and its position is new.
    pub fn offer(&mut self, puzzle: Replayed) -> Result<(), ChoiceError> {
        if let Some((fit, topic)) = self.place_of(&puzzle)?
            && !self.has_position(&puzzle)
        {
            let puzzles = &mut self.topics[topic].puzzles;
            puzzles.insert((fit, puzzle.fen.clone()), puzzle);
            if puzzles.len() > self.size {
                puzzles.pop_last();
            }
        }
        Ok(())
    }

    fn has_position(&self, record: &Replayed) -> bool {
        let start = record.line().position(0);
        let mut held = self.lessons.iter().chain(self.topics.iter().flat_map(|topic| topic.puzzles.values()));
        held.any(|held| {
            let other = held.line().position(0);
            (other.board(), other.turn()) == (start.board(), start.turn())
        })
    }

    /// Whether no puzzle that fits worse than `fit` would be set.
    pub(super) fn is_settled_by(&self, fit: Fit) -> bool {
        let mut wanted = self.topics.iter().zip(self.seats(self.own_share(), |_| usize::MAX));
        wanted.all(|(topic, seats)| topic.puzzles.keys().filter(|(held, _)| *held <= fit).count() >= seats)
    }

    fn own_share(&self) -> usize {
        self.lessons.len().min(self.size.div_ceil(OWN_SHARE))
    }

    /// How many puzzles each topic gets of its `supply`, beside the player's `own` exercises: in proportion to its weight, by Sainte-Laguë's method,
    /// which is fair to the lesser ones.
    fn seats(&self, own: usize, supply: impl Fn(&Topic) -> usize) -> Vec<usize> {
        let mut seats = vec![0; self.topics.len()];
        for _ in own..self.size {
            let claim = |index: usize| self.topics[index].weakness.weight() / (2 * seats[index] + 1) as f64;
            let open = (0..seats.len()).rev().filter(|&index| seats[index] < supply(&self.topics[index]));
            if let Some(next) = open.max_by(|&one, &other| claim(one).total_cmp(&claim(other))) {
                seats[next] += 1;
            }
        }
        seats
    }

    /// The weaknesses on which it has no puzzle.
    pub fn unmet(&self) -> impl Iterator<Item = &'static Theme> {
        self.topics.iter().filter(|topic| topic.puzzles.is_empty()).map(|topic| topic.weakness.theme)
    }

    /// The exercises, the easiest first. More of the player's own errors make up for too few puzzles, and each is checked
    /// by the built-in search.
    ///
    /// Each is a plain line, whose source says where it is from.
    pub fn finish(self, title: &str) -> Vec<Replayed> {
        let mut engine = BuiltinEngine::new();
        let exercises = self.finish_with(title, |lesson| ExerciseMaker::new().exercise(lesson, &mut engine));
        exercises.expect("the built-in engine fails only when it is given too many nodes")
    }

    /// The same where `check` makes the exercise on an error, as an [`ExerciseMaker`] does.
    pub fn finish_with<E>(
        self,
        title: &str,
        mut check: impl FnMut(&Replayed) -> Result<Option<Replayed>, E>,
    ) -> Result<Vec<Replayed>, E> {
        let held = |topic: &Topic| topic.puzzles.len();
        let wanted = self.size - self.seats(self.own_share(), held).iter().sum::<usize>();
        let mut exercises = Vec::new();
        for lesson in &self.lessons {
            if exercises.len() < wanted {
                exercises.extend(check(lesson)?.map(|checked| (Difficulty::of(lesson), checked)));
            }
        }
        let seats = self.seats(exercises.len(), held);
        let puzzles =
            self.topics.into_iter().zip(seats).flat_map(|(it, seats)| it.puzzles.into_values().take(seats));
        exercises.extend(puzzles.map(|puzzle| (Difficulty::of(&puzzle), puzzle)));
        exercises.sort_by_key(|(difficulty, _)| difficulty.rating);
        Ok(exercises.into_iter().map(|(difficulty, record)| exercise(record, difficulty, title)).collect())
    }
}

struct Difficulty {
    rating: i64,
    /// The field that says it.
    name: &'static str,
}

impl Difficulty {
    fn of(record: &Replayed) -> Difficulty {
        match number(RATING, record.field(RATING)) {
            // A game's tag of that name would not be its tactic's.
            Ok(Some(rating)) if record.moment.is_none() => Difficulty { rating, name: RATING },
            _ => Difficulty { rating: estimate(record), name: "EstimatedRating" },
        }
    }
}

fn exercise(record: Replayed, difficulty: Difficulty, title: &str) -> Replayed {
    let mut fields = vec![("Worksheet", title.to_owned()), (difficulty.name, difficulty.rating.to_string())];
    if let Some(exercise) = &record.exercise {
        let name = |side: Color| player_name(record.field(side.fold_wb("White", "Black")), side);
        let date = record.field("Date").filter(|date| !date.starts_with('?')).map(|date| format!(", {date}"));
        let players = format!("{} - {}", name(Color::White), name(Color::Black));
        fields.push(("OwnGame", players + &date.unwrap_or_default()));
        fields.push(("Played", exercise.played_san.to_string()));
        fields.push(("Task", exercise.prompt.clone()));
    }
    fields.extend(record.link().map(|link| ("GameUrl", link)));
    record.with(|record| {
        record.source =
            fields.into_iter().map(|(name, value)| (name.to_owned(), Field::text(value))).collect();
        (record.moment, record.changes, record.more) = Default::default();
    })
}
