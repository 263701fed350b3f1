//! Whether one move of a game answers a tactic, asked of an engine with as few nodes as settle it.

use tactica::{Hints, Line, Score, Tagger, Verdict};
use tactica_engine::{Analyst, Engine, EngineError, Variation};
use tactica_search::forced_mate;

use crate::course::slip;
use crate::effort::Effort;
use crate::naming::{cut_at_the_payoff, name};
use crate::swing::{DECIDED, SHORT_MATE, Swing, better, does_as_well, is_short_mate};
use crate::{Basis, Game, Moment};

/// An analyst gives a position off the line a quarter of its nodes, which with this part of ours is about a look.
const SIDE_QUESTIONS: u64 = 3;

/// What is known of a position so far.
#[derive(Clone)]
pub(crate) struct Estimate {
    /// It has no moves if the score is the game's own.
    best: Variation,
    effort: Effort,
}

/// One game under an engine.
pub(crate) struct Study<'a> {
    pub(crate) game: &'a Game,
    pub(crate) tagger: &'a Tagger,
    pub(crate) engine: &'a mut dyn Engine,
    pub(crate) nodes: u64,
    /// One for each position, before any [moment](Study::moment) is asked for.
    pub(crate) estimates: Vec<Estimate>,
}

/// Best play, as far as it is forced, and its name.
struct Tactic {
    line: Line,
    hints: Hints,
    verdict: Verdict<'static>,
    swing: Swing,
}

impl Study<'_> {
    pub(crate) fn glance(&mut self, ply: usize) -> Result<Estimate, EngineError> {
        match self.game.score(ply) {
            Some(score) => Ok(Estimate { best: Variation::new(score, Vec::new()), effort: Effort::Decision }),
            None => self.search(ply, Effort::Glance),
        }
    }

    /// The moment at `ply`, if there is one. The cheap reasons for there being none come first.
    pub(crate) fn moment(&mut self, ply: usize) -> Result<Option<Moment>, EngineError> {
        if !self.is_suspicious(ply)? {
            return Ok(None);
        }
        let before = -self.score(ply - 1, Effort::Look)?;
        let Some(mut tactic) = self.tactic(ply, before, Effort::Search, None)? else { return Ok(None) };
        let before = -self.score(ply - 1, Effort::Search)?;
        tactic.swing.before = before;
        if !tactic.swing.matters_by(Effort::Search.doubt()) {
            let Some(decided) = self.tactic(ply, before, Effort::Decision, Some(tactic))? else {
                return Ok(None);
            };
            tactic = decided;
        }
        let (game, Tactic { mut verdict, mut hints, mut swing, line }) = (self.game, tactic);
        if line.step(0).played != game.line().step(ply).played {
            swing.played = -self.score(ply + 1, Effort::Search)?;
            // A miss becomes an exercise, so the position after the better move must bear its score out.
            let after = self.analyst(Effort::Search).best_after(&line.truncated(1))?.score.a_ply_earlier();
            if !does_as_well(after, swing.best) {
                return Ok(None);
            }
        }
        let score = |at| self.score(at, Effort::Search).map(Some);
        let slip = slip(game.line(), ply, verdict.line(), swing.best, score)?;
        let safe = self.best(ply - 1, Effort::Search)?.moves.first().copied();
        if verdict.story().is_some() {
            self.confirm(self.tagger, &line, &mut hints)?;
            verdict = self.tagger.tag_with(&line, &hints).into_owned();
        }
        // What the engine learnt from a story's questions must not change the moments that follow.
        self.engine.reset()?;
        let moment = Moment::new(game, ply, verdict, Basis::Engine, Some(swing));
        Ok(moment.map(|moment| moment.spoilt_by(game, slip).avoided_by(safe)))
    }

    /// Whether the score may swing at `ply`: at a glance, and still after a look at each side of the swing.
    fn is_suspicious(&mut self, ply: usize) -> Result<bool, EngineError> {
        use Effort::{Glance, Look};
        for (before, after) in [(Glance, Glance), (Glance, Look), (Look, Look)] {
            // The player may have seen more than the engine has so far.
            let hoped = better(self.score(ply, after)?, -self.score(ply + 1, Glance)?);
            let swing = Swing::if_found(-self.score(ply - 1, before)?, hoped);
            if !swing.matters_by(-after.doubt()) {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// The best play at `ply`, if it may matter against the score `before` and has a name.
    /// A move that is `known` is not followed again.
    fn tactic(
        &mut self,
        ply: usize,
        before: Score,
        effort: Effort,
        known: Option<Tactic>,
    ) -> Result<Option<Tactic>, EngineError> {
        let best = self.best(ply, effort)?;
        let matters = |best: &Variation| Swing::if_found(before, best.score).matters_by(-effort.doubt());
        if !matters(&best) {
            return Ok(None);
        }
        let chosen = self.as_good(ply, &best, effort)?.filter(matters).unwrap_or(best);
        let swing = Swing::if_found(before, chosen.score);
        if let Some(known) = known.filter(|known| chosen.moves.first() == Some(&known.line.step(0).played)) {
            return Ok(Some(Tactic { swing, ..known }));
        }
        let start = self.game.branch(ply, []);
        let (line, mut hints) = self.analyst(Effort::Search).follow(start, chosen)?;
        cut_at_the_payoff(&line, &mut hints);
        self.confirm(&self.tagger.clone().explain(false), &line, &mut hints)?;
        let verdict = name(self.tagger, &line, &hints).map(Verdict::into_owned);
        Ok(verdict.map(|verdict| Tactic { line, hints, verdict, swing }))
    }

    /// The move of the game, if it is second only to `best` and does as well. Then it is the one to explain.
    fn as_good(
        &mut self,
        ply: usize,
        best: &Variation,
        effort: Effort,
    ) -> Result<Option<Variation>, EngineError> {
        let line = self.game.line();
        let is_played = |variation: &Variation| variation.moves.first() == Some(&line.step(ply).played);
        if is_played(best) || !does_as_well(-self.score(ply + 1, Effort::Look)?, best.score) {
            return Ok(None);
        }
        let (first, second) = self.analyst(effort).best_two_after(&line.branch(ply))?;
        Ok([first].into_iter().chain(second).find(is_played).filter(|played| {
            does_as_well(played.score, best.score)
                && (best.score != Score::Mates(1) || played.score == best.score)
        }))
    }

    /// The score for the side to move at `ply`, with at least this effort.
    fn score(&mut self, ply: usize, effort: Effort) -> Result<Score, EngineError> {
        if self.estimates[ply].effort < effort {
            self.estimates[ply] = self.search(ply, effort)?;
        }
        Ok(self.estimates[ply].best.score)
    }

    /// As [`score`](Study::score), where the moves are needed too.
    fn best(&mut self, ply: usize, effort: Effort) -> Result<Variation, EngineError> {
        if self.estimates[ply].effort < effort || self.estimates[ply].best.moves.is_empty() {
            self.estimates[ply] = self.search(ply, effort)?;
        }
        Ok(self.estimates[ply].best.clone())
    }

    fn search(&mut self, ply: usize, effort: Effort) -> Result<Estimate, EngineError> {
        let position = self.game.line().position(ply);
        let start = self.game.line().branch(ply);
        let best = self.analyst(effort).best_after(&start)?;
        // Where everything wins, a short search is content with any win.
        let may_hide_a_mate = best.score.chances() >= DECIDED && !is_short_mate(best.score);
        Ok(match may_hide_a_mate.then(|| forced_mate(position, SHORT_MATE)).flatten() {
            Some(mate) => {
                let best = Variation::new(Score::Mates(mate.len().div_ceil(2) as u32), mate);
                Estimate { best, effort: Effort::Decision }
            }
            None => Estimate { best, effort },
        })
    }

    fn confirm(&mut self, tagger: &Tagger, line: &Line, hints: &mut Hints) -> Result<(), EngineError> {
        Analyst::new(self.engine).nodes(self.nodes.div_ceil(SIDE_QUESTIONS)).confirm(tagger, line, hints)
    }

    fn analyst(&mut self, effort: Effort) -> Analyst<'_> {
        Analyst::new(self.engine).nodes(effort.nodes(self.nodes))
    }
}
