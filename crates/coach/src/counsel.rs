//! The searches behind a coach's answers, and the tagging of the lines that they give.

use shakmaty::{Chess, Move, Position};
use tactica::{Hints, Line, Score, Tagger, Verdict};
use tactica_engine::{Analyst, Engine, EngineError, Search, Variation};

/// A search that only follows a line up gets this part of the nodes.
const FOLLOW_UP: u64 = 4;

/// So many plies of a search's line are kept before the next search takes over. Its tail had few of the nodes.
const TRUSTED_PLIES: usize = 4;

/// Two more searches carry a line to five moves a side and the captures after them, which is as far as a payoff is
/// looked for.
const FOLLOW_UPS: usize = 2;

/// An engine and a tagger at work on one question.
pub(crate) struct Counsel<'a> {
    pub(crate) engine: &'a mut dyn Engine,
    pub(crate) nodes: u64,
    /// Whether an engine was asked for. If not, the tagger's own search is as good, and is not checked.
    pub(crate) is_engine: bool,
    pub(crate) tagger: Tagger,
}

impl Counsel<'_> {
    pub(crate) fn best(&mut self, position: &Chess) -> Result<Variation, EngineError> {
        self.search(position, self.nodes)
    }

    /// As [`best`](Counsel::best), for a side question.
    pub(crate) fn glance(&mut self, position: &Chess) -> Result<Variation, EngineError> {
        self.search(position, self.nodes.div_ceil(FOLLOW_UP))
    }

    /// The first moves of the best `count` lines.
    pub(crate) fn candidates(&mut self, position: &Chess, count: usize) -> Result<Vec<Move>, EngineError> {
        let lines = self.engine.search(Search::new(position, self.nodes).variations(count))?;
        let firsts = lines.into_iter().filter_map(|line| line.moves.first().copied());
        Ok(firsts.filter(|&first| position.is_legal(first)).collect())
    }

    /// A legal move and best play after it, with its score for the side that makes it.
    pub(crate) fn after(&mut self, position: &Chess, first: Move) -> Result<Variation, EngineError> {
        let mut next = position.clone();
        next.play_unchecked(first);
        let Variation { score, moves, .. } = self.best(&next)?;
        let score = match -score {
            Score::Mates(moves) => Score::Mates(moves.saturating_add(1)),
            score => score,
        };
        Ok(Variation::new(score, std::iter::once(first).chain(moves).collect()))
    }

    fn search(&mut self, position: &Chess, nodes: u64) -> Result<Variation, EngineError> {
        if position.is_insufficient_material() {
            return Ok(Variation::new(
                Score::Centipawns(0),
                position.legal_moves().into_iter().take(1).collect(),
            ));
        }
        Analyst::new(self.engine).nodes(nodes).best(position)
    }

    /// `moves` from `start`, with their tail searched afresh. A line to mate is exact, and is kept.
    pub(crate) fn follow(&mut self, start: &Line, moves: &[Move]) -> Result<Line, EngineError> {
        let mut line = continued(start.clone(), moves);
        for trusted in (1..=FOLLOW_UPS).map(|round| round * TRUSTED_PLIES) {
            if line.ends_in_mate() {
                break;
            }
            line = line.truncated(trusted.min(line.len()));
            let rest = self.glance(line.end())?.moves;
            line = continued(line, &rest);
        }
        Ok(line)
    }

    /// Tags a line in which the solver has `score`.
    pub(crate) fn tag(&mut self, line: &Line, score: Score) -> Result<Verdict<'static>, EngineError> {
        let mut hints = Hints::default();
        if self.is_engine {
            hints = Analyst::new(self.engine).nodes(self.nodes.div_ceil(FOLLOW_UP)).hints(line)?;
        }
        hints.scores.advantage = Some(score);
        if self.is_engine {
            Analyst::new(self.engine).nodes(self.nodes).confirm(&self.tagger, line, &mut hints)?;
        }
        Ok(self.tagger.tag_with(line, &hints).into_owned())
    }
}

/// A line with as many of `moves` as are legal.
pub(crate) fn continued(mut line: Line, moves: &[Move]) -> Line {
    moves.iter().try_for_each(|&next| line.push(next)).ok();
    line
}
