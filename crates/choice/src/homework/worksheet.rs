//! Which exercises a player is set.

use std::collections::BTreeMap;

use shakmaty::{Color, Position};
use tactica::Theme;
use tactica_record::{Field, Record, Replayed, player_name};
use tactica_review::Weakness;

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

/// How well a puzzle suits the player's level, then its lot in the draw. The least is the best.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Fit(u64, i64);

/// A worksheet in the making.
#[derive(Debug, Clone)]
pub struct Worksheet {
    size: usize,
    seed: u64,
    level: Ratings,
    /// Whether a puzzle outside the level is refused, and not merely put last.
    is_strict: bool,
    /// The best first.
    misses: Vec<Replayed>,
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
        let weaknesses = pupil.tally.weaknesses().into_iter().take(WEAKNESSES);
        let topics: Vec<_> =
            weaknesses.map(|weakness| Topic { weakness, puzzles: BTreeMap::new() }).collect();
        let Some(own) = pupil.level().filter(|_| !topics.is_empty() || !pupil.misses.is_empty()) else {
            return Err(ChoiceError::new(
                "the review shows no missed or allowed tactic, so there is nothing to practise; \
                 review more games, or with a stronger engine",
            ));
        };
        let end = |margin: i64| u16::try_from((own + margin).clamp(0, u16::MAX.into())).ok();
        let level = ratings.map_or_else(|| Ratings::new(end(-LEVEL_MARGIN), end(LEVEL_MARGIN)), Ok)?;
        let (seed, is_strict) = (pupil.seed, ratings.is_some());
        let mut sheet = Worksheet { size, seed, level, is_strict, misses: Vec::new(), topics };

        let mut misses: Vec<_> = pupil.misses.into_values().collect();
        // A miss from their own game is worth a stretch, but one that is far beyond them comes last.
        let is_beyond_them = |miss: &Replayed| estimate(miss) > own + 2 * LEVEL_MARGIN;
        misses.sort_by_cached_key(|miss| (is_beyond_them(miss), sheet.topic_of(miss).is_none()));
        for miss in misses {
            if sheet.misses.len() < size && !sheet.has_position(&miss) {
                sheet.misses.push(miss);
            }
        }
        Ok(sheet)
    }

    /// The motifs that its puzzles are on, the greatest weakness first.
    pub fn themes(&self) -> impl Iterator<Item = &'static Theme> {
        self.topics.iter().map(|topic| topic.weakness.theme)
    }

    /// The index among its [`themes`](Worksheet::themes) of a record's headline.
    #[doc(hidden)]
    pub fn topic_of(&self, record: &Record) -> Option<usize> {
        self.themes().position(|theme| record.headline.iter().any(|key| **key == *theme.key()))
    }

    /// The best that a puzzle with this id and this `Rating` could fit, or `None` if it cannot be set.
    #[doc(hidden)]
    pub fn best_fit(&self, id: &str, rating: Option<&str>) -> Result<Option<Fit>, ChoiceError> {
        Ok(self.fit(id, number(RATING, rating)?))
    }

    /// How well a tagged puzzle fits, or `None` if it cannot be set.
    #[doc(hidden)]
    pub fn fit_of(&self, puzzle: &Replayed) -> Result<Option<Fit>, ChoiceError> {
        Ok(self.fit(&puzzle.id, Some(rating(puzzle)?)).filter(|_| self.topic_of(puzzle).is_some()))
    }

    fn fit(&self, id: &str, rating: Option<i64>) -> Option<Fit> {
        let gap = rating.map_or(0, |rating| self.level.gap(rating));
        (gap == 0 || !self.is_strict).then(|| Fit(gap.div_ceil(BAND), lot(id, self.seed)))
    }

    /// Keeps a puzzle if it is among the best on one of the weaknesses, and its position is new.
    pub fn offer(&mut self, puzzle: Replayed) -> Result<(), ChoiceError> {
        let place = self.fit_of(&puzzle)?.zip(self.topic_of(&puzzle));
        if let Some((fit, topic)) = place.filter(|_| !self.has_position(&puzzle)) {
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
        let mut held = self.misses.iter().chain(self.topics.iter().flat_map(|topic| topic.puzzles.values()));
        held.any(|held| {
            let other = held.line().position(0);
            (other.board(), other.turn()) == (start.board(), start.turn())
        })
    }

    /// Whether no puzzle that fits worse than `fit` would be set.
    #[doc(hidden)]
    pub fn is_settled_by(&self, fit: Fit) -> bool {
        let mut wanted = self.topics.iter().zip(self.seats(|_| usize::MAX));
        wanted.all(|(topic, seats)| topic.puzzles.keys().filter(|(held, _)| *held <= fit).count() >= seats)
    }

    /// How many puzzles each topic gets of its `supply`: in proportion to its weight, by Sainte-Laguë's method,
    /// which is fair to the lesser ones.
    fn seats(&self, supply: impl Fn(&Topic) -> usize) -> Vec<usize> {
        let mut seats = vec![0; self.topics.len()];
        for _ in self.misses.len().min(self.size.div_ceil(OWN_SHARE))..self.size {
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

    /// The exercises, the easiest first. More of the player's own misses make up for too few puzzles.
    ///
    /// Each is a plain line, whose source says where it is from.
    pub fn finish(self, title: &str) -> Vec<Replayed> {
        let seats = self.seats(|topic| topic.puzzles.len());
        let own = self.misses.into_iter().take(self.size - seats.iter().sum::<usize>());
        let puzzles =
            self.topics.into_iter().zip(seats).flat_map(|(it, seats)| it.puzzles.into_values().take(seats));
        let mut exercises: Vec<_> =
            own.chain(puzzles).map(|record| (Difficulty::of(&record), record)).collect();
        exercises.sort_by_key(|(difficulty, _)| difficulty.rating);
        exercises.into_iter().map(|(difficulty, record)| exercise(record, difficulty, title)).collect()
    }
}

struct Difficulty {
    rating: i64,
    /// The field that says it.
    name: &'static str,
}

impl Difficulty {
    fn of(record: &Replayed) -> Difficulty {
        // A game's tag of that name would not be its tactic's.
        match number(RATING, record.field(RATING).filter(|_| record.moment.is_none())) {
            Ok(Some(rating)) => Difficulty { rating, name: RATING },
            _ => Difficulty { rating: estimate(record), name: "EstimatedRating" },
        }
    }
}

fn exercise(record: Replayed, difficulty: Difficulty, title: &str) -> Replayed {
    let mut fields = vec![("Worksheet", title.to_owned()), (difficulty.name, difficulty.rating.to_string())];
    if let Some(moment) = &record.moment {
        let name = |side: Color| player_name(record.field(side.fold_wb("White", "Black")), side);
        let date = record.field("Date").filter(|date| !date.starts_with('?')).map(|date| format!(", {date}"));
        let players = format!("{} - {}", name(Color::White), name(Color::Black));
        fields.push(("OwnGame", players + &date.unwrap_or_default()));
        let played = moment.spoilt.as_ref().map_or(moment.played_san, |spoilt| spoilt.played_san);
        fields.push(("Played", played.to_string()));
    }
    fields.extend(record.link().map(|link| ("GameUrl", link)));
    record.with(|record| {
        record.source =
            fields.into_iter().map(|(name, value)| (name.to_owned(), Field::text(value))).collect();
        (record.moment, record.changes, record.more) = Default::default();
    })
}
