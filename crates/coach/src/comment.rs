//! All that a coach has to say of one move.

use tactica::{Line, Message, Verdict};
use tactica_record::{Habit, Hard, Judgement};

/// The judgement of a move, with the tactics behind it.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Comment {
    /// What is said of the move.
    pub judgement: Judgement,
    /// The start of its summary, which says what is wrong with it. A sound move has none.
    pub fault: Vec<Message>,
    /// How an error came about, if the board shows that.
    pub habit: Option<Habit>,
    /// Whether it allows mate, or loses a piece for less.
    pub is_costly: bool,
    /// Whether it is blamed, and nothing is found that shows why.
    pub is_unexplained: bool,
    /// Why a sound move was hard to find, if it was.
    pub hard: Option<Hard>,
    /// The tactic that a sound move begins.
    pub found: Option<Tactic>,
    /// The tactic that an error passes over.
    pub missed: Option<Tactic>,
    /// The opponent's tactic that an error allows.
    pub allowed: Option<Tactic>,
}

/// A line that has a point.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Tactic {
    /// The line as far as its point, tagged.
    pub verdict: Verdict<'static>,
    /// The same line as far as it was searched.
    pub best_play: Line,
}

impl Tactic {
    /// The line with the plainest motif that fits its first move as the headline, be the gain only a pawn. It is for a
    /// refutation that wins material or `mates`, and in which no detector finds a motif.
    pub fn named_plainly(&self, mates: bool) -> Option<Verdict<'static>> {
        crate::plain::tag(self.verdict.line(), mates)
    }
}

impl Comment {
    pub(crate) fn new(judgement: Judgement) -> Comment {
        Comment {
            judgement,
            fault: Vec::new(),
            habit: None,
            is_costly: false,
            is_unexplained: false,
            hard: None,
            found: None,
            missed: None,
            allowed: None,
        }
    }
}
