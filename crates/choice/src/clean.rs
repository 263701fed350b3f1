//! Textbook examples: lines in which one motif does all the work.

use tactica::Class;
use tactica_record::{Record, StoredFinding};

pub(crate) const MATE: &str = "mate";

/// Whether one motif starts the line, nothing else helps it, and the line ends with what it gains.
///
/// A mate is what a motif gains, and no second motif. A mate that needs none is an example of itself, if it is
/// immediate or has a name.
pub(crate) fn is_clean(record: &Record) -> bool {
    let is_mate = record.headline.iter().any(|key| **key == *MATE);
    let mut ideas = record.motifs.iter().filter(|found| is_idea(found));
    match (ideas.next(), ideas.next()) {
        (None, _) => is_mate && (record.moves.len() == 1 || named_mates(record).next().is_some()),
        (Some(idea), None) => {
            let is_the_point = is_mate || record.headline.contains(&idea.motif);
            let is_played = !idea.implied && !idea.declined && idea.proof.is_none();
            let has_no_tail = idea.payoff.unwrap_or(idea.ply) + 2 >= record.moves.len();
            is_the_point && is_played && idea.ply == 0 && has_no_tail
        }
        _ => false,
    }
}

/// A stored motif from a detector that is not built in is taken for an idea.
fn is_idea(found: &StoredFinding) -> bool {
    *found.motif != *MATE && found.theme().is_none_or(|theme| theme.class() == Class::Motif)
}

/// The keys of the names that a record's mate has.
pub(crate) fn named_mates(record: &Record) -> impl Iterator<Item = &str> {
    record.motifs.iter().map(|found| &*found.motif).filter(|key| key.ends_with("Mate"))
}
