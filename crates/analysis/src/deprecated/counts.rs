//! Counts of material that stop after a reply or two.

use shakmaty::{Board, Color, Position, Role};
use tactica_replay::Line;

use crate::{Analysis, Duty, MATE, Scene, Sideline, Strike, Task, spoils, value};

impl Analysis<'_> {
    /// What we have gained from `first` up to our move at `payoff`, once the exchange on that square is
    /// over. [`MATE`] if that move mates.
    #[deprecated(note = "ask the judge: `Judge::won`")]
    pub fn gain(&self, first: usize, payoff: usize) -> i32 {
        if self.mates_at(payoff) {
            return MATE;
        }
        self.swing(first, payoff) - self.after(payoff).loss_on(self.step(payoff).to)
    }

    /// What a combination from `first` comes to, once our move at `payoff` is played: its [gain](Analysis::gain)
    /// there, or if that is none yet, at the first of our next moves that shows one.
    #[deprecated(note = "ask the judge: `Judge::yields`")]
    pub fn outcome(&self, first: usize, payoff: usize) -> i32 {
        let gain = self.gain(first, payoff);
        if gain > 0 {
            return gain;
        }
        self.follow_ups(payoff).map(|later| self.gain(first, later)).find(|&gain| gain > 0).unwrap_or(gain)
    }

    /// What our move at `ply` achieves at once: mate, or the result of the exchange where it lands.
    #[deprecated(note = "ask the judge: `Judge::won`")]
    pub fn worth(&self, ply: usize) -> i32 {
        let step = self.step(ply);
        if self.mates_at(ply) { MATE } else { self.before(ply).exchange(step.from, step.to) }
    }

    /// Whether our move at `ply` would fail on `board`, a variant of the board before it: it works in
    /// the line, and there it would be blocked, miss its mate or win nothing.
    #[deprecated(note = "ask the judge: `Judge::fails_on`")]
    pub fn would_fail_on(&self, board: &Board, ply: usize) -> bool {
        let (step, scene) = (self.step(ply), Scene::of(board));
        if self.crossed(ply).intersects(scene.occupied()) {
            return true;
        }
        if self.mates_at(ply) {
            return !scene.is_mating(step.from, step.to);
        }
        let otherwise = scene.exchange(step.from, step.to);
        otherwise < self.worth(ply) && (otherwise <= 0 || otherwise + value(Role::Knight) <= self.worth(ply))
    }

    /// The duty that the opponent's reply to our move at `ply` deserts, and that we go on to exploit.
    #[deprecated(note = "ask the judge: `Judge::duty_left`")]
    pub fn deserted_duty(&self, ply: usize) -> Option<Duty> {
        self.duties_left(ply).find_map(|(duty, at_its_post)| {
            let fails = |board: Board| self.would_fail_on(&board, duty.payoff);
            (duty.task == Task::StopsPawn || at_its_post.is_some_and(fails)).then_some(duty)
        })
    }

    /// The [unplayed captures](Analysis::unplayed_captures) that lose at once, each with its refutation.
    #[deprecated(note = "ask the judge: `Judge::refuted_offers`")]
    pub fn sidelines(&self) -> &[Sideline] {
        if let Some(supplied) = self.supplied_sidelines.as_deref() {
            return supplied;
        }
        self.counted_sidelines.get_or_init(|| {
            let mut sidelines = self.unplayed_captures();
            sidelines
                .retain_mut(|sideline| !self.is_taken(sideline.ply) && refute(&mut sideline.line).is_some());
            sidelines
        })
    }
}

impl Scene<'_> {
    /// A mate in one for `side`, else the capture or promotion with which it would win most.
    #[deprecated(note = "ask the judge: `tactica_search::judge`")]
    pub fn best_strike(self, side: Color) -> Option<Strike> {
        self.mating_strike(side).or_else(|| self.best_capture(side))
    }

    pub(crate) fn best_capture(self, side: Color) -> Option<Strike> {
        self.best_of(self.captures(side))
    }

    pub(crate) fn mating_strike(self, side: Color) -> Option<Strike> {
        self.mating_move(side).map(|(from, to)| Strike { from, to, gain: MATE })
    }
}

/// Adds the one move that mates, or wins back more than the offer cost.
fn refute(line: &mut Line) -> Option<()> {
    let cost = spoils(line.step(1).played) - spoils(line.step(0).played);
    if line.end().is_stalemate() {
        return Some(());
    }
    // Where taking back would leave us ahead anyway, only a mate says something new.
    let cost = if cost < 0 { MATE - 1 } else { cost };
    let strike =
        Scene::of(line.end().board()).best_strike(line.solver()).filter(|strike| strike.gain > cost)?;
    line.push(strike.legal_in(line.end())?).ok()
}
