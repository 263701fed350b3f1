//! The record of a tagged line: the one type that is written as JSON, read back, drawn, and described by the
//! [`schema`].
//!
//! A stored record is enough to show it and to filter by it, so nothing is tagged twice. Its findings carry
//! the squares and arrows to draw. Nothing here touches a file, a process, a clock or a thread.
//!
//! ```
//! use tactica::Line;
//! use tactica_record::{Detail, Record, Row};
//!
//! let line = Line::parse("8/4q1N1/3k1p2/7P/6P1/6K1/8/8 w - - 0 1", "Nf5+")?;
//! let stored = serde_json::to_string(&Record::new("lesson 1", &tactica::tag(&line), Detail::Words))?;
//!
//! let Row::Record(record) = stored.parse()? else { unreachable!() };
//! assert_eq!(record.title(), "Fork");
//! assert_eq!(record.motifs[0].arrows[0].map(|square| square.to_string()), ["f5", "d6"]);
//! assert_eq!(record.replay()?.solution(), "1. Nf5+");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod detail;
mod exercise;
mod fen;
mod finding;
mod game;
mod habits;
mod judgement;
mod moment;
mod numbering;
mod pairs;
mod prose;
mod record;
mod replayed;
mod row;
mod schema;
mod side;
mod story;
mod text;
mod threats;
mod values;
mod vocabulary;

pub use detail::Detail;
pub use exercise::{Exercise, ExerciseKind};
pub use finding::{StoredFinding, StoredProof, StoredScores, StoredSuppressed};
pub use game::{Accuracy, AnnotatedGame, AnnotatedMove, GameResult, Glyph, Hard, Phase, Phases};
pub use habits::{ByClock, ByColor, ByPeriod, ByPhase, Habit, HabitCount, Habits, Share, Trend};
pub use judgement::{Grade, Judgement, MoveScores, Reason};
pub use moment::{Basis, Course, MomentOutcome, MomentScores, Spoilt, StoredMoment, player_name};
pub use numbering::{MoveNumber, numbered, numbered_moves};
pub use pairs::Pairs;
pub use prose::Prose;
pub use record::{Changes, Record, StoredSetup};
pub use replayed::Replayed;
pub use row::{Failure, Invalid, Row};
pub use schema::{VERSION, schema};
pub use side::Side;
pub use story::{Flaw, StoredArgument, StoredGain, StoredMan, StoredMessage, StoredStep, StoredVariation};
pub use text::{counted, is_blank, listed_keys, printable, printable_lines, table, thousands};
pub use threats::{Hanging, Pinned, SideThreats, StoredThreat, Threats};
pub use values::{Field, Key, Square, StoredScore, Uci};
