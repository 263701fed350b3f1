//! The order in which a player's own errors are set.

use std::collections::{BTreeSet, VecDeque};

use tactica_record::Replayed;

use crate::Weakness;

/// The lapses among one player's `moments`, in the order in which to set them.
///
/// The `weaknesses` take turns in proportion to their weights, by Sainte-Laguë's method, and within each the misses and the
/// tactics that were allowed take turns. No two come from one motif in one game, or from one position. Otherwise the
/// order stays.
pub fn lessons(moments: impl IntoIterator<Item = Replayed>, weaknesses: &[Weakness]) -> Vec<Replayed> {
    let mut topics: Vec<_> =
        weaknesses.iter().map(|weakness| Topic { weight: weakness.weight(), ..Topic::default() }).collect();
    let (mut ideas, mut positions) = (BTreeSet::new(), BTreeSet::new());
    for record in moments {
        let Some((moment, motif)) = record.moment.as_ref().zip(record.headline.first()) else { continue };
        let topic = weaknesses.iter().position(|weakness| *weakness.theme.key() == **motif);
        let position: Vec<_> = record.fen.split(' ').take(2).map(str::to_owned).collect();
        // Two reviews may have a game each on the same line of a file of the same name.
        let game = [Some(&*moment.game), record.field("Date"), record.field("White"), record.field("Black")];
        if let Some(topic) = topic
            && moment.is_lapse(None)
            && ideas.insert((game.map(|part| part.map(str::to_owned)), motif.clone()))
            && positions.insert(position)
        {
            topics[topic].waiting[usize::from(moment.is_allowed_by(None))].push_back(record);
        }
    }
    let next = || {
        let open = topics.iter_mut().rev().filter(|topic| topic.waiting.iter().any(|kind| !kind.is_empty()));
        open.max_by(|one, other| one.claim().total_cmp(&other.claim()))?.take()
    };
    std::iter::from_fn(next).collect()
}

#[derive(Default)]
struct Topic {
    weight: f64,
    /// The misses, then the tactics that were allowed.
    waiting: [VecDeque<Replayed>; 2],
    /// How many of each have been set.
    set: [usize; 2],
}

impl Topic {
    fn claim(&self) -> f64 {
        self.weight / (2 * (self.set[0] + self.set[1]) + 1) as f64
    }

    /// The next of the kind that is furthest behind its share.
    fn take(&mut self) -> Option<Replayed> {
        let claim = |kind: usize| (self.set[kind] + self.waiting[kind].len()) * (2 * self.set[1 - kind] + 1);
        let kind = (0..2).filter(|&kind| !self.waiting[kind].is_empty()).max_by_key(|&kind| claim(kind))?;
        self.set[kind] += 1;
        self.waiting[kind].pop_front()
    }
}
