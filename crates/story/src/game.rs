//! All that is said of games, in words that a beginner understands: of a moment, a whole game, and a player.

mod decision;
mod lesson;
mod remark;
mod words;

pub use decision::Decision;
pub use lesson::Lesson;
pub use remark::{Remark, is_bad, standing};
pub use words::{Filling, Said, Words};

/// The id and the English of each sentence about games.
pub fn catalogue() -> impl Iterator<Item = (String, &'static str)> {
    let lists = [Remark::ALL, Decision::ALL, Lesson::ALL];
    lists.into_iter().flatten().map(|sentence| (sentence.id(words::SCOPE), sentence.english()))
}
