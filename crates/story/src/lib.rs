//! Tells a combination as a coach would: a summary of the idea, then each move with the variations that a club
//! player would ask about. Findings are read by what they all carry, so any detector's will do, and whatever is
//! said of an unplayed move comes from the judge.
//!
//! ```
//! use tactica_analysis::Analysis;
//! use tactica_replay::Line;
//! use tactica_story::Story;
//!
//! let line = Line::parse("6k1/5ppp/5n2/3b4/6P1/7P/5P2/3R2K1 w - -", "g5 Nh5 Rxd5")?;
//! let story = Story::tell(&Analysis::new(&line), &[]);
//! assert!(story.steps()[0].text().starts_with("Rxd5 at once fails to Nxd5. So g5 comes first"));
//! assert_eq!(story.steps().last().unwrap().text(), "Rxd5 wins the bishop.");
//! # Ok::<(), tactica_replay::ReplayError>(())
//! ```

mod aside;
mod closing;
mod contrast;
mod defences;
mod finesse;
mod flaw;
mod forcing;
pub mod game;
mod ideas;
mod key;
mod later;
mod mate;
mod net;
mod opening;
mod outcome;
mod parry;
mod preparation;
mod questions;
mod quiet;
mod reply;
mod sacrifice;
mod standing;
mod step;
mod summary;
mod threats;
mod tries;

use tactica_analysis::Analysis;
pub use tactica_analysis::{Branch, Kind};
use tactica_motif::{Finding, Message, Sentence};

pub use game::{Remark, is_bad, standing};
pub use step::StoryStep;

/// The summary of a line, and its steps.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Story {
    summary: Vec<Message>,
    steps: Vec<StoryStep>,
    flaw: Option<Branch>,
}

impl Story {
    /// Tells a line. `findings` are those that stand, most important first.
    pub fn tell(line: &Analysis, findings: &[Finding]) -> Story {
        let flaw = line.flaw();
        // A line that is not sound is not said to win anything.
        let gain = if flaw.is_none() { outcome::gain(line) } else { None };
        let mut told = Vec::new();
        for ply in line.our_plies() {
            told.push(step::Told::new(line, findings, ply, gain, flaw.is_none(), &told));
        }
        let summary = summary::of(line, findings, &told, gain, flaw.as_ref());
        Story { summary, steps: told.into_iter().flat_map(|told| told.into_steps(line)).collect(), flaw }
    }

    /// The defence that holds, if the line is not sound. The summary then says so first.
    pub fn flaw(&self) -> Option<&Branch> {
        self.flaw.as_ref()
    }

    /// The idea, in two or three short sentences. It is empty for a line with no moves.
    pub fn summary(&self) -> String {
        Message::joined(&self.summary)
    }

    /// The [`summary`](Story::summary) as messages, which can be translated.
    pub fn summary_messages(&self) -> &[Message] {
        &self.summary
    }

    /// The motifs of the summary alone, or how its mate is made, for a text that has told the moves and the gain already.
    pub fn idea(&self) -> Vec<Message> {
        let mut idea: Vec<_> =
            self.summary.iter().filter(|message| !aside::is_ours(message)).take(2).cloned().collect();
        if idea.is_empty() {
            idea.extend(self.summary.last().filter(|last| net::is_told_by(last)).cloned());
        }
        idea
    }

    /// A step for each move of ours, and for each reply that needs one, in the order of play.
    pub fn steps(&self) -> &[StoryStep] {
        &self.steps
    }

    /// The id and the English of each sentence that a story can add to those of its findings.
    pub fn catalogue() -> impl Iterator<Item = (String, &'static str)> {
        let lists: [&[Sentence]; 20] = [
            opening::SENTENCES,
            summary::SENTENCES,
            outcome::SENTENCES,
            mate::SENTENCES,
            net::SENTENCES,
            forcing::SENTENCES,
            quiet::SENTENCES,
            parry::SENTENCES,
            preparation::SENTENCES,
            reply::SENTENCES,
            threats::SENTENCES,
            contrast::SENTENCES,
            finesse::SENTENCES,
            flaw::SENTENCES,
            ideas::SENTENCES,
            later::SENTENCES,
            sacrifice::SENTENCES,
            standing::SENTENCES,
            tries::SENTENCES,
            defences::SENTENCES,
        ];
        lists.into_iter().flatten().map(|sentence| (sentence.id(aside::SCOPE), sentence.english()))
    }
}
