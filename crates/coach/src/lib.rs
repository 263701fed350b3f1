//! Answers a player's two questions: "how good was my move, and why?" and "what is threatened here?".
//!
//! A [`Coach`] works with nothing installed, and better with an [`Engine`]. Its answers are types of
//! `tactica-record`, which are written as JSON. Nothing here touches a file, a process, a clock or a thread.
//!
//! ```
//! use tactica::Line;
//! use tactica_coach::{Coach, Grade};
//!
//! // The Elephant Trap.
//! let line = Line::parse("r1bqkb1r/pppn1ppp/5n2/3p2B1/3P4/2N5/PP2PPPP/R2QKBNR w KQkq - 0 6", "Nxd5")?;
//! let judgement = Coach::new().judge(&line, 0)?;
//! assert!(judgement.verdict >= Grade::Mistake);
//! assert!(judgement.summary.starts_with("Nxd5 loses a knight"));
//! assert!(judgement.summary.contains("The knight on f6 is not really pinned"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod advice;
mod cause;
mod comment;
mod counsel;
mod critic;
mod defences;
mod diagnosis;
mod error;
mod fault;
mod forced;
mod grade;
mod hard;
mod idea;
mod judging;
mod objections;
mod offer;
mod pass;
mod payoff;
mod pins;
mod plain;
mod play;
mod reason;
mod scales;
mod second_look;
mod shown;
mod signs;
mod threats;
mod trumps;
mod weighing;
mod words;

use std::ops::Range;

use shakmaty::Chess;
use tactica::{Effort, Line, Tagger};
use tactica_engine::{BuiltinEngine, Engine, EngineError};
pub use tactica_record::{Grade, Judgement, Reason, Threats};

pub use comment::{Comment, Tactic};
use counsel::Counsel;
pub use error::CoachError;
pub use grade::{SHORT_MATE, grade, is_error, is_short_mate};
pub use pass::{Examined, Pass, Scope};
use scales::Scales;
use weighing::Stage;
pub use weighing::Weighed;

/// Judges moves and finds threats. See the [crate's example](crate).
#[derive(Debug, Clone, Default)]
pub struct Coach {
    tagger: Tagger,
    nodes: Option<u64>,
    effort: Effort,
}

impl Coach {
    /// The nodes for each main search of an engine.
    pub const DEFAULT_NODES: u64 = 200_000;

    /// The same with no engine: few enough that a move is judged in about a quarter of a second.
    const QUICK_NODES: u64 = 80_000;

    /// The most nodes for one search of an engine in a whole game, where it remembers the positions around each.
    pub const GAME_NODES: u64 = 60_000;

    /// The same with no engine: few enough that a game takes a second or two.
    const QUICK_GAME_NODES: u64 = 40_000;

    /// A coach with the built-in detectors.
    pub fn new() -> Coach {
        Coach::default()
    }

    /// Sets the nodes for each main search, with or without an engine. Following a line up takes a part of them.
    #[must_use]
    pub fn nodes(self, nodes: u64) -> Coach {
        Coach { nodes: Some(nodes), ..self }
    }

    /// Scales the default nodes: quick is a quarter of them, and deep four times as many.
    #[must_use]
    pub fn effort(self, effort: Effort) -> Coach {
        Coach { effort, ..self }
    }

    /// The nodes that were set, or else those of its [`effort`](Coach::effort) for a search that normally gets so many.
    pub fn nodes_or(&self, normal: u64) -> u64 {
        self.nodes.unwrap_or(match self.effort {
            Effort::Quick => normal / 4,
            Effort::Normal => normal,
            Effort::Deep => normal.saturating_mul(4),
        })
    }

    /// Uses the detectors of `tagger`.
    #[must_use]
    pub fn with_tagger(self, tagger: Tagger) -> Coach {
        Coach { tagger, ..self }
    }

    /// Judges the move at `ply` of a line with the built-in search. The moves before it tell a recapture
    /// from a gain, and a repetition. The move after it is tried as its refutation.
    pub fn judge(&self, line: &Line, ply: usize) -> Result<Judgement, CoachError> {
        Ok(self.judge_all(line, ply..ply.saturating_add(1), None)?.remove(0))
    }

    /// As [`judge`](Coach::judge). The engine is reset first, and has the last word on every variation.
    pub fn judge_with(
        &self,
        line: &Line,
        ply: usize,
        engine: &mut dyn Engine,
    ) -> Result<Judgement, CoachError> {
        Ok(self.judge_all(line, ply..ply.saturating_add(1), Some(engine))?.remove(0))
    }

    /// Judges the moves at `plies` together, with or without an engine. That is quicker than one at a time, and no two
    /// verdicts contradict each other.
    pub fn judge_all(
        &self,
        line: &Line,
        plies: Range<usize>,
        engine: Option<&mut dyn Engine>,
    ) -> Result<Vec<Judgement>, CoachError> {
        if plies.end > line.len() || plies.is_empty() {
            return Err(CoachError::NoMove(plies.start.max(line.len())));
        }
        let mut builtin = BuiltinEngine::new();
        let counsel = &mut match engine {
            Some(engine) => self.counsel(engine, true)?,
            None => self.counsel(&mut builtin, false)?,
        };
        let mut scales = Scales::new(line, plies.clone(), Stage::Search);
        let weighed = loop {
            if let Some(weighed) = scales.step(counsel.engine, counsel.nodes, line)? {
                break weighed;
            }
        };
        let tell = |(ply, weighed)| Ok(judging::tell(counsel, line, ply, &weighed)?.judgement);
        plies.zip(weighed).map(tell).collect()
    }

    /// The nodes for each main search of a game with this engine.
    pub fn nodes_for(&self, engine: &dyn Engine) -> u64 {
        self.nodes_or(if engine.is_builtin() { Coach::QUICK_GAME_NODES } else { Coach::GAME_NODES })
    }

    /// What each side threatens, and which men hang or are pinned, by the built-in search.
    ///
    /// ```
    /// let line = tactica::Line::parse("r1bqkbnr/pppp1ppp/2n5/4p3/2B1P3/8/PPPP1PPP/RNBQK1NR w KQkq - 2 3", "Qh5")?;
    /// let threats = tactica_coach::Coach::new().threats(line.end())?;
    /// assert_eq!(threats.white.threats[0].text, "Qxf7# is mate.");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn threats(&self, position: &Chess) -> Result<Threats, CoachError> {
        Ok(threats::find(&mut self.counsel(&mut BuiltinEngine::new(), false)?, position)?)
    }

    /// As [`threats`](Coach::threats), by an engine, which is reset first.
    pub fn threats_with(&self, position: &Chess, engine: &mut dyn Engine) -> Result<Threats, CoachError> {
        Ok(threats::find(&mut self.counsel(engine, true)?, position)?)
    }

    /// The id and the English of each sentence that a coach adds to those of [`Tagger::catalogue`].
    pub fn catalogue() -> impl Iterator<Item = (String, &'static str)> {
        let lists = [
            judging::SENTENCES,
            critic::SENTENCES,
            fault::SENTENCES,
            advice::SENTENCES,
            offer::SENTENCES,
            payoff::SENTENCES,
            cause::SENTENCES,
            objections::SENTENCES,
            hard::SENTENCES,
            threats::SENTENCES,
            pins::SENTENCES,
        ];
        lists
            .into_iter()
            .chain(signs::SENTENCES)
            .chain(trumps::SENTENCES)
            .flatten()
            .map(|sentence| (sentence.id(words::SCOPE), sentence.english()))
            .chain(plain::catalogue())
    }

    fn counsel<'a>(&self, engine: &'a mut dyn Engine, is_engine: bool) -> Result<Counsel<'a>, EngineError> {
        engine.reset()?;
        let nodes = self.nodes_or(if is_engine { Coach::DEFAULT_NODES } else { Coach::QUICK_NODES });
        let tagger = self.tagger.clone().play_out(false).explain(true);
        Ok(Counsel { engine, nodes, is_engine, tagger, tells_plain_moves: true })
    }
}
