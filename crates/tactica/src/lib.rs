//! Names the tactics in a chess line: which motifs it uses, the squares that prove each, and which one
//! is the point.
//!
//! ```
//! use tactica::Line;
//!
//! let line = Line::parse("6k1/5ppp/5n2/3b4/6P1/7P/5P2/3R2K1 w - - 0 1", "g5 Nh5 Rxd5")?;
//! let verdict = tactica::tag(&line);
//! let point = &verdict.headline()[0];
//! assert_eq!(point.motif(), "distraction");
//! assert_eq!(point.squares("guard").map(|square| square.to_string()).collect::<Vec<_>>(), ["f6"]);
//! println!("{}", point.sentence(verdict.line()));
//! # Ok::<(), tactica::ReplayError>(())
//! ```
//!
//! A [`Tagger`] plays lines out, tells their [`story`], takes an engine's [`Hints`], and runs detectors of your
//! own, which are written with the [`prelude`]. Nothing here touches a file, a process, a clock or a thread.

mod branches;
mod registry;
mod second_look;
mod selection;
mod tagger;
mod verdict;

pub use registry::{UnknownTheme, lichess_themes, theme, themes};
pub use shakmaty;
pub use tactica_analysis::{Comparison, Effort, Gain, MATE, Score, Scores, UnknownEffort, Variation};
pub use tactica_arbiter::Suppressed;
pub use tactica_motif::{
    Argument, Blanks, Class, Condition, Detector, Example, Finding, Mark, Message, Part, Proof, Rejection,
    Rule, Sentence, Theme, prelude,
};
pub use tactica_replay::{Line, MoveFault, PieceId, ReplayError, Setup, Step};
pub use tagger::{Hints, Tagger};
pub use verdict::Verdict;

/// A line told as a coach would tell it. [`Tagger::explain`] asks for it, and [`Verdict::story`] has it.
pub mod story {
    pub use tactica_story::{Branch, Kind, Remark, Story, StoryStep, is_bad, standing};
}

/// Tags a line as it stands, with the built-in detectors.
pub fn tag(line: &Line) -> Verdict<'_> {
    Tagger::new().tag(line)
}

#[cfg(doctest)]
#[doc = include_str!("../../../docs/rust.md")]
struct Manual;
