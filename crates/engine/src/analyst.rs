//! Asks an engine what the tagger cannot tell from the board.

use shakmaty::{Chess, Move, Position, Role};
use tactica::{Comparison, Hints, Line, Score, Tagger};

use tactica_search::{Draw, best_lines, is_solved, overrule};

use crate::{Engine, EngineError, Search, Variation};

/// A side with more legal moves than this has a harmless one to spare, so passing is not worth a search.
const MOST_MOVES_IN_ZUGZWANG: usize = 20;

/// A mate in so many moves is shown to its end, even where a second move mates too: it has no loose tail.
const LONGEST_MATE_SHOWN: usize = 5;

/// A run of only moves that is longer than this is an endgame being won, and no longer one combination.
const LONGEST_SOLUTION: usize = 15;

/// A position off the line gets this part of the nodes: the question is only whether a short tactic holds.
const SIDE_QUESTION: u64 = 4;

/// An ending that is solved needs only so many nodes to find a move that keeps the result.
const SOLVED_NODES: u64 = 10_000;

/// An answer raises questions about the variation that it leads to, and those about its offers and its end.
const MOST_ROUNDS: usize = 12;

/// An [`Engine`] at work for the tagger. See the [crate's example](crate).
pub struct Analyst<'a> {
    engine: &'a mut dyn Engine,
    nodes: u64,
}

impl<'a> Analyst<'a> {
    /// The nodes for each search: enough to see through a zugzwang in a pawn ending.
    pub const DEFAULT_NODES: u64 = 200_000;

    /// An analyst that spends [`DEFAULT_NODES`](Analyst::DEFAULT_NODES) on each search.
    pub fn new(engine: &'a mut dyn Engine) -> Analyst<'a> {
        Analyst { engine, nodes: Analyst::DEFAULT_NODES }
    }

    /// Sets the nodes for each search.
    #[must_use]
    pub fn nodes(self, nodes: u64) -> Analyst<'a> {
        Analyst { nodes, ..self }
    }

    /// Resets the engine, then scores a line and says how play would go on.
    pub fn hints(&mut self, line: &Line) -> Result<Hints, EngineError> {
        self.engine.reset()?;
        let sequel = self.best_after(line)?;
        let advantage = match Draw::at(line, line.len()) {
            Some(_) => Score::Centipawns(0),
            None if line.end().turn() == line.solver() => sequel.score,
            None => -sequel.score,
        };
        self.complete_hints(line, advantage, sequel.moves)
    }

    /// Resets the engine, then finds the moves for a line that has none: the best move, and what
    /// [follows](Analyst::follow) from it. A line that has moves is kept as it is.
    pub fn solve(&mut self, line: Line) -> Result<(Line, Hints), EngineError> {
        if !line.is_empty() {
            return self.hints(&line).map(|hints| (line, hints));
        }
        self.engine.reset()?;
        let best = self.best_after(&line)?;
        self.follow(line, best)
    }

    /// Plays the first move of `variation`, a move of the solver's at the end of `line`, and goes on for as
    /// long as the solver's move is clearly the only good one or leads to a short mate. The rest of the
    /// engine's line is the continuation in the hints.
    pub fn follow(&mut self, mut line: Line, mut variation: Variation) -> Result<(Line, Hints), EngineError> {
        if let Some(&first) = variation.moves.first() {
            push(&mut line, first)?;
        }
        while line.len() + 2 <= LONGEST_SOLUTION
            && !ends_in_repetition(&line)
            && let Some(&reply) = variation.moves.get(1)
        {
            let mut longer = line.clone();
            push(&mut longer, reply)?;
            let (best, second) = self.best_two_after(&longer)?;
            let Some(&next) = best.moves.first() else { break };
            if !is_short_mate(&longer, best.score) && !is_only_move(&best, second.as_ref()) {
                variation.moves.truncate(2);
                variation.moves.extend(best.moves);
                break;
            }
            push(&mut longer, next)?;
            (line, variation) = (longer, best);
        }
        let continuation = variation.moves.into_iter().skip(1).collect();
        let mut hints = self.complete_hints(&line, variation.score, continuation)?;
        hints.scores.is_best_play = true;
        Ok((line, hints))
    }

    /// Gives the engine the last word on every unplayed move that `tagger` would give as proof for `line`,
    /// by adding its forecasts to `hints`.
    pub fn confirm(&mut self, tagger: &Tagger, line: &Line, hints: &mut Hints) -> Result<(), EngineError> {
        let mut analyst = Analyst::new(self.engine).nodes(self.nodes.div_ceil(SIDE_QUESTION));
        for _ in 0..MOST_ROUNDS {
            let questions = tagger.questions(line, hints);
            if questions.is_empty() {
                break;
            }
            for position in questions {
                let best = analyst.best(&position)?;
                hints.scores.forecasts.push((position, best));
            }
        }
        Ok(())
    }

    /// The best variation for the side to move. A finished game is scored without the engine.
    pub fn best(&mut self, position: &Chess) -> Result<Variation, EngineError> {
        self.best_after(&Line::new(position.clone()))
    }

    /// The same at the end of a line, whose moves the engine is told.
    pub fn best_after(&mut self, line: &Line) -> Result<Variation, EngineError> {
        Ok(self.lines(line, 1)?.swap_remove(0))
    }

    /// The [best](Analyst::best_after) variation, and the next best if there is another legal move.
    pub fn best_two_after(&mut self, line: &Line) -> Result<(Variation, Option<Variation>), EngineError> {
        let mut lines = self.lines(line, 2)?;
        Ok((lines.remove(0), lines.into_iter().next()))
    }

    /// The best `count` variations at the end of a line, and at least one. What is known exactly overrules the engine.
    pub fn lines(&mut self, line: &Line, count: usize) -> Result<Vec<Variation>, EngineError> {
        let (position, count) = (line.end(), count.max(1));
        if position.legal_moves().is_empty() {
            let score = if position.is_check() { Score::Mated(0) } else { Score::Centipawns(0) };
            return Ok(vec![Variation::new(score, Vec::new())]);
        }
        if is_solved(position) {
            return Ok(best_lines(line, self.nodes.min(SOLVED_NODES) as u32, count));
        }
        let mut lines = self.engine.search(Search::after(line, self.nodes).variations(count))?;
        if !lines.first().and_then(|best| best.moves.first()).is_some_and(|&first| position.is_legal(first)) {
            return Err(EngineError::Nonsense("it gave no legal move".to_owned()));
        }
        lines.iter_mut().for_each(|line| line.score = overrule(position, line.score));
        Ok(lines)
    }

    fn complete_hints(
        &mut self,
        line: &Line,
        advantage: Score,
        rest: Vec<Move>,
    ) -> Result<Hints, EngineError> {
        let mut hints = Hints::default();
        hints.scores.advantage = Some(advantage);
        hints.scores.promotion = self.against_a_queen(line)?;
        for ply in (0..line.len()).step_by(2) {
            hints.scores.passes.extend(self.against_a_pass(line.position(ply + 1))?.map(|pass| (ply, pass)));
        }
        hints.continuation = Some(rest);
        Ok(hints)
    }

    /// A first move that under-promotes, beside a queen on the same square.
    fn against_a_queen(&mut self, line: &Line) -> Result<Option<Comparison>, EngineError> {
        let Some(Move::Normal { role, from, capture, to, promotion: Some(piece) }) =
            line.get(0).map(|step| step.played)
        else {
            return Ok(None);
        };
        if piece == Role::Queen {
            return Ok(None);
        }
        let mut queened = line.position(0).clone();
        queened.play_unchecked(Move::Normal { role, from, capture, to, promotion: Some(Role::Queen) });
        let played = -self.best(line.position(1))?.score;
        Ok(Some(Comparison { played, alternative: -self.best(&queened)?.score }))
    }

    /// A position with the opponent to move, beside the same with the solver to move.
    fn against_a_pass(&mut self, position: &Chess) -> Result<Option<Comparison>, EngineError> {
        if position.is_check() || !(1..=MOST_MOVES_IN_ZUGZWANG).contains(&position.legal_moves().len()) {
            return Ok(None);
        }
        let Ok(passed) = position.clone().swap_turn() else { return Ok(None) };
        let alternative = self.best(&passed)?.score;
        if !(Comparison { played: Score::Mates(0), alternative }).favours_played() {
            // Nothing is clearly better for the solver than what a pass would leave.
            return Ok(None);
        }
        Ok(Some(Comparison { played: -self.best(position)?.score, alternative }))
    }
}

/// Whether `score`, at the end of `line`, is a mate that is short from the line's start.
fn is_short_mate(line: &Line, score: Score) -> bool {
    matches!(score, Score::Mates(moves) if (moves as usize).saturating_add(line.len() / 2) <= LONGEST_MATE_SHOWN)
}

fn ends_in_repetition(line: &Line) -> bool {
    (0..line.len()).any(|ply| line.position(ply) == line.end())
}

fn is_only_move(best: &Variation, second: Option<&Variation>) -> bool {
    second.is_none_or(|second| Comparison { played: best.score, alternative: second.score }.favours_played())
}

fn push(line: &mut Line, played: Move) -> Result<(), EngineError> {
    line.push(played).map_err(|error| EngineError::Nonsense(format!("in its line, {error}")))
}
