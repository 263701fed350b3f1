//! Shows why a line has its labels: in the terminal, as an SVG diagram, or as an HTML report.
//!
//! The words and the marks come from the findings, so a detector from another crate is shown like ours.
//! Everything here is written with [`Display`](std::fmt::Display), and touches no file.
//!
//! ```
//! use tactica::Line;
//! use tactica_render::{Diagram, Entry, Explanation, Report};
//!
//! let line = Line::parse("6k1/5ppp/5n2/3b4/6P1/7P/5P2/3R2K1 w - - 0 1", "g5 Nh5 Rxd5")?;
//! let verdict = tactica::tag(&line);
//!
//! assert!(Explanation::new(&verdict).to_string().contains("1. g5 Nh5 2. Rxd5"));
//! assert!(Diagram::new(&verdict).to_string().starts_with("<svg"));
//!
//! let mut report = Report::new("Lesson 1");
//! report.push(Entry::line("first", &verdict));
//! assert!(report.to_string().starts_with("<!doctype html>"));
//! # Ok::<(), tactica::ReplayError>(())
//! ```
//!
//! The pieces are Colin M. L. Burnett's, under the BSD licence in `assets/LICENSE-pieces`.

mod figure;
mod report;
mod svg;
mod terminal;
mod text;
mod why_not;
mod words;

pub use report::{Entry, Report};
pub use svg::Diagram;
pub use terminal::Explanation;
pub use why_not::WhyNot;
