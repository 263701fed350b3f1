//! The searches behind a coach's answers, and the tagging of the lines that they give.

use shakmaty::{Move, Position};
use tactica::{Hints, Line, Score, Tagger, Verdict};
use tactica_engine::{Analyst, Engine, EngineError, Variation};

/// A search that only follows a line up gets this part of the nodes.
const FOLLOW_UP: u64 = 4;

/// The same for one that asks what would have come of another move.
const SIDE_QUESTION: u64 = 2;

/// A search for an error whose reason is in doubt gets so many times the nodes, and at most so many.
const DEEPER: (u64, u64) = (6, 120_000);

/// A search that only ranks a few moves gets this part of the nodes for each.
const GLANCE: u64 = 10;

/// How a line is followed up. Its tail had few of the nodes, so only so many plies are kept before the next search takes over.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Care {
    trusted: &'static [usize],
    /// Each of those searches gets its part of the nodes, or so many if there are that many to give.
    least: u64,
}

impl Care {
    /// Two more searches carry a line to five moves a side and the captures after them, which is as far as a payoff is
    /// looked for.
    pub(crate) const USUAL: Care = Care { trusted: &[4, 8], least: 0 };

    /// For an error that no short and plain line explains.
    pub(crate) const CLOSE: Care = Care { trusted: &[1, 3, 6], least: 14_000 };

    /// For a line from a [deeper](Counsel::deeper) search.
    pub(crate) const DEEP: Care = Care { trusted: &[6], ..Care::CLOSE };
}

/// An engine and a tagger at work on one question.
pub(crate) struct Counsel<'a> {
    pub(crate) engine: &'a mut dyn Engine,
    pub(crate) nodes: u64,
    /// Whether an engine was asked for. If not, the tagger's own search is as good, and is not checked.
    pub(crate) is_engine: bool,
    pub(crate) tagger: Tagger,
    /// Whether a move that is no tactic gets a story of its own. Over a whole game that takes long, and adds little.
    pub(crate) tells_plain_moves: bool,
}

impl Counsel<'_> {
    /// The first moves of the best `count` lines.
    pub(crate) fn candidates(&mut self, start: &Line, count: usize) -> Result<Vec<Move>, EngineError> {
        let lines = Analyst::new(self.engine).nodes(self.nodes).lines(start, count)?;
        let firsts = lines.into_iter().filter_map(|line| line.moves.first().copied());
        Ok(firsts.filter(|&first| start.end().is_legal(first)).collect())
    }

    /// A legal move at the end of `start` and best play after it, with its score for the side that makes it.
    pub(crate) fn after(&mut self, start: &Line, first: Move) -> Result<Variation, EngineError> {
        self.with_nodes(start, first, self.nodes)
    }

    fn with_nodes(&mut self, start: &Line, first: Move, nodes: u64) -> Result<Variation, EngineError> {
        let line = start.clone().continued([first]);
        Ok(Analyst::new(self.engine).nodes(nodes).best_after(&line)?.preceded_by(first))
    }

    /// As [`after`](Counsel::after), with the nodes of a side question.
    pub(crate) fn try_out(&mut self, start: &Line, first: Move) -> Result<Variation, EngineError> {
        self.with_nodes(start, first, self.nodes.div_ceil(SIDE_QUESTION))
    }

    /// The same, if the move leaves no more than a `margin` of winning chances less than `score`.
    pub(crate) fn if_as_good(
        &mut self,
        start: &Line,
        first: Move,
        score: Score,
        margin: f64,
    ) -> Result<Option<Variation>, EngineError> {
        let tried = self.try_out(start, first)?;
        Ok(if score.chances() - tried.score.chances() <= margin { Some(tried) } else { None })
    }

    /// The best variation at the end of `start` that does not begin with `best`, if there is another legal move.
    pub(crate) fn runner_up(&mut self, start: &Line, best: Move) -> Result<Option<Variation>, EngineError> {
        let lines = Analyst::new(self.engine).nodes(self.nodes.div_ceil(SIDE_QUESTION)).lines(start, 2)?;
        Ok(lines.into_iter().find(|line| line.moves.first().is_some_and(|&first| first != best)))
    }

    /// Which of some legal moves at the end of `start` looks best at a glance.
    pub(crate) fn likeliest(&mut self, start: &Line, moves: &[Move]) -> Result<Option<Move>, EngineError> {
        if moves.len() < 2 {
            return Ok(moves.first().copied());
        }
        let nodes = self.nodes.div_ceil(GLANCE);
        let tried: Result<Vec<_>, _> =
            moves.iter().map(|&first| self.with_nodes(start, first, nodes)).collect();
        Ok(tried?.into_iter().max_by_key(|tried| tried.score.rank()).map(|tried| tried.moves[0]))
    }

    /// A `variation` from the end of `start` with best play after its first move found anew, by a far deeper search than the
    /// others. `None` where those have as many nodes to give.
    pub(crate) fn deeper(
        &mut self,
        start: &Line,
        variation: &Variation,
    ) -> Result<Option<Variation>, EngineError> {
        let nodes = self.nodes.saturating_mul(DEEPER.0).min(DEEPER.1);
        let Some(&first) = variation.moves.first().filter(|_| nodes >= 2 * self.nodes.min(DEEPER.1)) else {
            return Ok(None);
        };
        Ok(Some(Variation::new(variation.score, self.with_nodes(start, first, nodes)?.moves)))
    }

    /// The best `count` lines at the end of `start`, each with the nodes of a follow-up.
    pub(crate) fn alternatives(&mut self, start: &Line, count: usize) -> Result<Vec<Variation>, EngineError> {
        let nodes = self.nodes_for(Care::USUAL);
        let mut lines = Analyst::new(self.engine).nodes(nodes).lines(start, count)?;
        lines.retain(|line| !line.moves.is_empty());
        Ok(lines)
    }

    /// A line with best play after it, and the score of the side that was to move at its end.
    pub(crate) fn carried_on(&mut self, line: Line) -> Result<(Line, Score), EngineError> {
        let nodes = self.nodes_for(Care::CLOSE);
        let rest = Analyst::new(self.engine).nodes(nodes).best_after(&line)?;
        Ok((line.continued(rest.moves), rest.score))
    }

    /// `moves` from `start`, with their tail searched afresh. A line to mate is exact, and is kept.
    pub(crate) fn follow(&mut self, start: &Line, moves: &[Move], care: Care) -> Result<Line, EngineError> {
        let mut line = start.clone().continued(moves.iter().copied());
        for &trusted in care.trusted {
            if line.ends_in_mate() {
                break;
            }
            line = line.truncated(trusted.min(line.len()));
            let nodes = self.nodes_for(care);
            let rest = Analyst::new(self.engine).nodes(nodes).best_after(&line)?;
            line = line.continued(rest.moves);
        }
        Ok(line)
    }

    /// The score of a line's solver at its end.
    pub(crate) fn score_after(&mut self, line: &Line, care: Care) -> Result<Score, EngineError> {
        let nodes = self.nodes_for(care);
        let score = Analyst::new(self.engine).nodes(nodes).best_after(line)?.score;
        Ok(if line.end().turn() == line.solver() { score } else { -score })
    }

    fn nodes_for(&self, care: Care) -> u64 {
        self.nodes.div_ceil(FOLLOW_UP).max(care.least.min(self.nodes))
    }

    /// Tags a line in which the solver has `score`.
    pub(crate) fn tag(&mut self, line: &Line, score: Score) -> Result<Verdict<'static>, EngineError> {
        let mut hints = Hints::default();
        if self.is_engine {
            hints = Analyst::new(self.engine).nodes(self.nodes.div_ceil(FOLLOW_UP)).hints(line)?;
        }
        (hints.scores.advantage, hints.scores.is_best_play) = (Some(score), true);
        if self.is_engine {
            Analyst::new(self.engine).nodes(self.nodes).confirm(&self.tagger, line, &mut hints)?;
        }
        Ok(self.tagger.tag_with(line, &hints).into_owned())
    }
}
