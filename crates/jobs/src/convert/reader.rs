//! Reads stored records back, as lines or as the moments of games.

use std::collections::VecDeque;

use tactica_formats::{Batch, Place};
use tactica_record::{Failure, Replayed, Row, printable};

use crate::inputs::{Inputs, Piece};
use crate::run::is_of_one_game;

/// How many batches of failures are read in search of the first record, which decides the layout.
const MOST_BATCHES_AHEAD: usize = 64;

/// The most moments of one game that are held together: one for each of its plies.
const MOST_MOMENTS: usize = tactica::Line::MAX_PLIES;

pub(super) enum Item {
    /// With its place.
    Line(Box<Replayed>, String),
    /// The moments of one game.
    Game(Vec<Replayed>),
    /// With the message for the watcher.
    Failure(Failure, String),
    Warning(String),
}

/// Reads stored rows, and keeps the moments of each game together.
pub(super) struct Reader {
    inputs: Inputs,
    /// Whether the user is yet to be told of a record that lacks the sentences which an output shows.
    wants_words: bool,
    /// The moments of a game that may go on in the next batch.
    game: Vec<Replayed>,
    ready: VecDeque<Piece<Vec<Item>>>,
    /// Whether the first record was a moment.
    is_of_moments: Option<bool>,
}

impl Reader {
    pub(super) fn new(inputs: Inputs, wants_words: bool) -> Reader {
        Reader { inputs, wants_words, game: Vec::new(), ready: VecDeque::new(), is_of_moments: None }
    }

    /// Reads ahead to the first record, and says whether it is a moment.
    pub(super) fn is_of_moments(&mut self) -> bool {
        (0..MOST_BATCHES_AHEAD).any(|_| !self.read() || self.is_of_moments.is_some());
        *self.is_of_moments.get_or_insert(false)
    }

    /// Reads one more batch, unless there is none.
    fn read(&mut self) -> bool {
        let piece = match self.inputs.next() {
            Some(Piece::Task(batch, position)) => Piece::Task(self.items(&batch), position),
            Some(Piece::Refused(message)) => Piece::Refused(message),
            None => {
                let last = self.end_game().map(|game| Piece::Task(vec![game], self.inputs.bytes_read()));
                self.ready.extend(last);
                return false;
            }
        };
        self.ready.push_back(piece);
        true
    }

    fn items(&mut self, batch: &Batch) -> Vec<Item> {
        let mut items = Vec::from_iter(batch.warning().map(Item::Warning));
        for (place, row) in batch.rows() {
            match row {
                Ok(Row::Record(record)) => {
                    let id = record.id.clone();
                    match record.replay() {
                        Ok(record) => self.add(place, record, &mut items),
                        Err(error) => self.fail(place, Failure::new(id, error), &mut items),
                    }
                }
                Ok(Row::Failure(failure)) => self.fail(place, failure, &mut items),
                Err(error) => self.fail(place, Failure::new(place.to_string(), error), &mut items),
            }
        }
        items
    }

    fn add(&mut self, place: Place, record: Replayed, items: &mut Vec<Item>) {
        if self.wants_words && record.motifs.iter().any(|found| found.text.is_empty()) {
            self.wants_words = false;
            items.push(Item::Warning(format!(
                "{place}: the records were stored without --explain, so their findings are named and not told"
            )));
        }
        let is_of_moments = *self.is_of_moments.get_or_insert(record.moment.is_some());
        match record.moment {
            _ if !is_of_moments => items.push(Item::Line(Box::new(record), place.to_string())),
            None => {
                let error =
                    "this is a tagged line among the moments of a review; convert the two kinds apart";
                self.fail(place, Failure::new(&record.id, error), items);
            }
            Some(_) => {
                let is_same = |last: &Replayed| is_of_one_game(last, &record);
                if !self.game.last().is_some_and(is_same) || self.game.len() == MOST_MOMENTS {
                    items.extend(self.end_game());
                }
                self.game.push(record);
            }
        }
    }

    fn fail(&mut self, place: Place, failure: Failure, items: &mut Vec<Item>) {
        let message = format!("{place}: {}", printable(&failure.error));
        items.extend(self.end_game());
        items.push(Item::Failure(failure, message));
    }

    fn end_game(&mut self) -> Option<Item> {
        if self.game.is_empty() { None } else { Some(Item::Game(std::mem::take(&mut self.game))) }
    }
}

impl Iterator for Reader {
    type Item = Piece<Vec<Item>>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.ready.is_empty() {
            self.read();
        }
        self.ready.pop_front()
    }
}
