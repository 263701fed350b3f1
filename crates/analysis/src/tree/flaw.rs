//! The defence that holds, where a line is not sound.

use shakmaty::{Move, Position};
use tactica_replay::Line;
use tactica_search::best_lines_without;

use super::{Branch, Kind, NODES};
use crate::{Analysis, Scene, Score, Standing, Variation};

/// The nodes of the first look, and of each that has to confirm it. Few sound lines get past the second.
const LOOKS: [u32; 3] = [NODES, 8 * NODES, 40 * NODES];
/// And those of the last, which only a flaw that has passed all else gets.
const LAST_LOOK: u32 = 200 * NODES;
/// A flaw is looked for in so many plies. Past them a line is a game, and no combination.
const MOST_PLIES: usize = 16;
/// A defence holds if it leaves us less than these winning chances, about a pawn and a half.
const HOLDS: f64 = 0.27;
/// Against a mate it is enough to lose less than a piece.
const HOLDS_A_MATE: f64 = 0.45;
/// And it must leave us so much less than was promised.
const SHORTFALL: f64 = 0.27;

impl Analysis<'_> {
    /// Where the line is unsound: a defence that it leaves out and that holds, or their best answer to a move of ours
    /// that throws the game away. It takes the place of their reply.
    ///
    /// ```
    /// use tactica_analysis::Analysis;
    /// use tactica_replay::Line;
    ///
    /// let line = Line::parse("r3k3/8/3b4/3N4/8/8/P7/6K1 w - -", "Nc7+ Kd7 Nxa8")?;
    /// assert_eq!(Analysis::new(&line).flaw().unwrap().line().san(0).to_string(), "Bxc7");
    /// # Ok::<(), tactica_replay::ReplayError>(())
    /// ```
    pub fn flaw(&self) -> Option<Branch> {
        if self.is_empty() || self.scores().is_best_play || self.forces_its_mate() {
            return None;
        }
        let replies = || {
            (1..=self.given_plies().min(MOST_PLIES))
                .step_by(2)
                .filter(|&ply| !self.position(ply).is_game_over())
        };
        let worth = self.worth();
        let defence =
            replies().filter(|&ply| ply < self.len()).find_map(|ply| self.defence_that_holds(ply, worth));
        let flaw = match defence {
            None if worth.chances() < HOLDS => replies().find_map(|ply| self.answer_to_an_error(ply, worth)),
            defence => defence,
        };
        flaw.filter(|flaw| self.is_confirmed(flaw))
    }

    /// To call a sound line flawed is the worse error, so a flaw gets one long search. A pawn ending is won or drawn by a tempo
    /// or a breakthrough that may lie far off, so a flaw that leads to one also has to last while it is played on, and
    /// once the pieces are off, against each of our answers.
    fn is_confirmed(&self, flaw: &Branch) -> bool {
        const ROUNDS: usize = 8;
        let mut line = self.truncated(flaw.ply()).continued(flaw.moves().iter().copied().take(1));
        let mut best = self.look(&line, LAST_LOOK);
        let soon = line.clone().continued(best.moves.iter().copied().take(2));
        if !Scene::of(soon.end().board()).is_pawn_ending() {
            return best.score.chances() < self.most_that_holds();
        }
        let start = line.clone();
        let lasts = (0..ROUNDS).all(|round| {
            if round > 0 {
                line = line.clone().continued(best.moves.iter().copied().take(2));
                best = self.look(&line, LOOKS[2]);
            }
            best.score.standing() <= Standing::Level
        });
        let fails = |answer| {
            self.look(&start.clone().continued([answer]), LAST_LOOK).score.standing() <= Standing::Level
        };
        let has_pieces = !Scene::of(start.end().board()).is_pawn_ending();
        lasts && (has_pieces || start.end().legal_moves().into_iter().all(fails))
    }

    fn most_that_holds(&self) -> f64 {
        if self.mating_ply().is_some() { HOLDS_A_MATE } else { HOLDS }
    }

    /// Their best reply at `ply`, if it is not the line's and leaves us much less than the line is `worth`.
    fn defence_that_holds(&self, ply: usize, worth: Score) -> Option<Branch> {
        let most = self.most_that_holds();
        let holds = |left: Score| left.chances() < most && worth.chances() - left.chances() >= SHORTFALL;
        let (start, own) = (self.truncated(ply), self.step(ply).played);
        let mut found = None;
        for nodes in LOOKS {
            let best = self.look(&start, nodes);
            if !holds(best.score) {
                return None;
            }
            // A search that chooses the line's reply has not seen what follows it, and may undervalue the others as well.
            let reply = match best.moves.first() {
                Some(&reply) if reply != own => reply,
                _ => *best_lines_without(&start, nodes / 2, 1, Some(own)).first()?.moves.first()?,
            };
            let rest = self.best_with_the_lines_ideas(&start.clone().continued([reply]), nodes, holds)?;
            found = Some(Variation::new(rest.score, [&[reply], &rest.moves[..]].concat()));
        }
        // A search that does not see the win against the line's own reply may be as blind to it against another.
        if holds(self.look(&self.truncated(ply + 1), LOOKS[2]).score) {
            return None;
        }
        let flaw = found?;
        if self.lasts(&start, &flaw, holds) { Some(self.flawed_by(&start, &flaw)) } else { None }
    }

    /// Whether a defence still holds when it is played on for some moves, each with a search of its own.
    fn lasts(&self, start: &Line, defence: &Variation, holds: impl Fn(Score) -> bool) -> bool {
        const ROUNDS: usize = 3;
        let (mut line, mut best) = (start.clone(), defence.clone());
        (0..ROUNDS).all(|_| {
            line = line.clone().continued(best.moves.iter().copied().take(2));
            best = self.look(&line, LOOKS[1]);
            holds(best.score)
        })
    }

    /// Our best play after a defence, if that `holds`, and still does against each later move of the line played at once
    /// and against the search's own choice, each searched afresh.
    fn best_with_the_lines_ideas(
        &self,
        defended: &Line,
        nodes: u32,
        holds: impl Fn(Score) -> bool,
    ) -> Option<Variation> {
        let best = self.look(defended, nodes);
        let ideas = self.our_plies_after(defended.len() - 2).take(2).map(|later| self.step(later));
        let is_idea =
            |legal: &Move| ideas.clone().any(|idea| (Some(idea.from), idea.to) == (legal.from(), legal.to()));
        let mut answers: Vec<_> = defended.end().legal_moves().into_iter().filter(is_idea).collect();
        answers.extend(best.moves.first().filter(|_| nodes > NODES));
        let withstands = |answer| holds(self.look(&defended.clone().continued([answer]), nodes / 2).score);
        if holds(best.score) && answers.into_iter().all(withstands) { Some(best) } else { None }
    }

    /// Their best reply at `ply`, if our move before it leaves much less than another would, and no win.
    fn answer_to_an_error(&self, ply: usize, worth: Score) -> Option<Branch> {
        let (before, start) = (self.truncated(ply - 1), self.truncated(ply));
        let mut found = None;
        for nodes in LOOKS {
            let (best, left) = (self.look(&before, nodes), self.look(&start, nodes));
            let is_another = best.moves.first() != Some(&self.step(ply - 1).played);
            // The line itself may show more than the search sees.
            let chances = if ply < self.len() && left.moves.first() == Some(&self.step(ply).played) {
                left.score.chances().max(worth.chances())
            } else {
                left.score.chances()
            };
            if !is_another || chances >= HOLDS || best.score.chances() - chances < SHORTFALL {
                return None;
            }
            found = Some(left);
        }
        Some(self.flawed_by(&start, &found?))
    }

    fn flawed_by(&self, start: &Line, best: &Variation) -> Branch {
        let (shown, gain) = self.refutation(start, best);
        Branch::new(Kind::Defence, start.len(), &shown, start.len(), gain).scoring(best.score)
    }
}
