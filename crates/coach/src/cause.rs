//! What a move did, or left undone, to make its refutation work.

use shakmaty::{Position, Role, attacks};
use tactica::prelude::sentences;
use tactica::{Blanks, Line, Message, Sentence, Step};
use tactica_analysis::{Analysis, Man, Scene, WORTHWHILE, spoils, value};
use tactica_board::position::passed;
use tactica_engine::EngineError;
use tactica_record::Habit;

use crate::counsel::Counsel;
use crate::payoff::{Counted, Payoff};
use crate::pins::pin_on;
use crate::play::Play;
use crate::reason::soon_takes;
use crate::words::blanks;

sentences! {
    FalsePin => "{pinned} is not really pinned.",
    Unguarded => "Nothing guards the {piece} on {square}.",
    EnPrise => "{taker} attacks {square}, where nothing guards the {piece}.",
    CanTakeIt => "{taker} can simply take the {piece} on {square}.",
    Covered => "{attacker} covers {square}.",
    TakesIt => "{attacker} covers {square}, and takes the {piece}.",
    FallsAnyway => "{victim} falls after {better} too, but that move gets more in return.",
    IsOnlyTraded => "{victim} was under attack already, and after {better} it is only traded.",
    Outnumbered => "The {piece} on {square} is attacked more often than it is guarded.",
    OpensTheWay => "It opens the way for {attacker}.",
    LeavesItsPost => "The {piece} no longer guards {target}.",
    CutsOffAGuard => "It cuts {guard} off from {target}.",
    WasAttacked => "{victim} was under attack already.",
    IgnoresTheThreat => "That was threatened already, and the move does not stop it.",
}

pub(crate) const SENTENCES: &[Sentence] = Say::ALL;

/// By how many centipawns a threat may score less before the move than after it, and still be the same threat.
const SAME_THREAT: i64 = 150;

/// How a loss came about, as far as the board shows.
#[derive(Default)]
pub(crate) struct Cause {
    pub(crate) habit: Option<Habit>,
    pub(crate) told: Option<Message>,
}

/// A move, and the refutation that wins something by it.
struct Loss<'a> {
    best: &'a Play,
    theirs: &'a Line,
    payoff: Payoff,
    step: &'a Step,
    reply: &'a Step,
    before: Scene<'a>,
    after: Scene<'a>,
    /// The best man that is lost, where it stands after the reply.
    victim: Option<Man>,
    words: Blanks,
}

/// `payoff` is that of the refutation.
pub(crate) fn of(
    counsel: &mut Counsel,
    [played, best]: [&Play; 2],
    payoff: Payoff,
) -> Result<Cause, EngineError> {
    let (ours, theirs) = (Analysis::new(&played.ours.line), &played.theirs.line);
    let (step, reply, after) = (played.ours.line.step(0), theirs.step(0), ours.after(0));
    let victim =
        if payoff.gain.is_mate() { None } else { payoff.victim(theirs).and_then(|it| after.man(it)) };
    let words = blanks()
        .line("better", &best.ours.line, 1)
        .role("piece", step.promotion.unwrap_or(step.role))
        .square("square", step.to)
        .square("target", reply.to)
        .men("attacker", [Analysis::new(theirs).leaving(0)]);
    let loss = Loss { best, theirs, payoff, step, reply, before: ours.before(0), after, victim, words };
    // An even trade is not how anything is lost.
    if reply.victim_square() == Some(step.to) && value(step.role) > spoils(step.played) {
        return Ok(loss.of_the_mover());
    }
    loss.of_another(|| was_threatened(counsel, played, payoff))
}

impl Loss<'_> {
    /// Whether the gain is made on the reply's own square.
    fn is_at_once(&self) -> bool {
        let Loss { payoff, reply, .. } = *self;
        payoff.plies == 1 && (reply.is_capture() || self.theirs.position(1).is_checkmate())
            || self.wins_on_its_square()
    }

    /// Whether material is the point, and the reply is a capture that wins some by the static exchange.
    fn wins_on_its_square(&self) -> bool {
        let Loss { payoff, reply, after, .. } = *self;
        !payoff.gain.is_mate() && reply.is_capture() && after.wins_by(reply.from, reply.to)
    }

    /// What the man that has moved could simply be taken for, beyond what it took.
    fn hangs_for(&self) -> i32 {
        self.after.loss_on(self.step.to) - spoils(self.step.played)
    }

    fn is_unguarded(&self) -> bool {
        self.after.attackers(self.step.to, self.step.color).is_empty()
    }

    /// The reply takes the man that has moved.
    fn of_the_mover(&self) -> Cause {
        let Loss { step, reply, payoff, ref words, .. } = *self;
        let is_cheaper = value(reply.role) < value(step.promotion.unwrap_or(step.role));
        let told = match pin_on(self.after, reply.from).filter(|pin| !pin.line().contains(reply.to)) {
            Some(pin) => Some(words.clone().men("pinned", [pin.front]).say(Say::FalsePin)),
            // A man that is taken as the first move of a combination did not stand en prise.
            None if !self.is_at_once() || self.hangs_for() <= 0 => {
                return Cause {
                    habit: if step.is_capture() { Some(Habit::Miscounted) } else { None },
                    told: None,
                };
            }
            None if self.is_unguarded() && !step.is_capture() => Some(words.say(Say::Unguarded)),
            // The count hides a queen that is won back.
            None if step.role == Role::Queen && !payoff.gain.won().contains(&Role::Queen) => {
                Some(words.say(Say::TakesIt))
            }
            None if step.is_capture() || is_cheaper => Some(words.say(Say::Covered)),
            // The idea of a longer line gives the count.
            None if payoff.plies > 1 => None,
            None => Some(words.say(Say::Outnumbered)),
        };
        Cause { habit: Some(self.habit_of_the_mover()), told }
    }

    fn habit_of_the_mover(&self) -> Habit {
        if self.step.is_capture() { Habit::Miscounted } else { Habit::EnPrise }
    }

    /// The reply is any other move. Whether it `was_threatened` takes a search.
    fn of_another(
        &self,
        was_threatened: impl FnOnce() -> Result<bool, EngineError>,
    ) -> Result<Cause, EngineError> {
        let Loss { step, reply, payoff, before, after, .. } = *self;
        let piece = self.victim.filter(|victim| victim.role != Role::Pawn);
        let loses_the_mover = self.victim.is_some_and(|victim| victim.square == step.to);
        let opens_the_way = attacks::between(reply.from, reply.to).contains(step.from);
        let left_its_post = before.attacks_from(step.from).contains(reply.to)
            && !after.attacks_from(step.to).with(step.to).contains(reply.to)
            && !step.played.is_castle();
        let guards = |scene: Scene| scene.attackers(reply.to, step.color);
        let cut_off = (guards(before) & !guards(after)).without(step.from);
        let attacked = self.left_attacked();
        // A man that was safe until it lost a guard was not threatened, whatever else the same capture would have begun.
        let is_its_doing =
            (left_its_post || cut_off.any()) && self.wins_on_its_square() && before.loss_on(reply.to) == 0;
        let words =
            self.words.clone().men("guard", after.men(cut_off).take(1)).men("victim", attacked.or(piece));
        if loses_the_mover && self.hangs_for() >= WORTHWHILE {
            // The line takes it later or with another man, so the plain capture is named too.
            let taker = after.threat_on(step.to, !step.color).and_then(|strike| after.man(strike.from));
            let told = words.men("taker", taker).say(if self.is_unguarded() {
                Say::EnPrise
            } else {
                Say::CanTakeIt
            });
            return Ok(Cause { habit: Some(self.habit_of_the_mover()), told: Some(told) });
        }
        let (habit, say) = if !loses_the_mover
            && let Some(piece) = piece
            && before.loss_on(piece.square) > 0
            && falls_in(self.best, piece)
        {
            let say = if is_traded(self.best, piece) { Say::IsOnlyTraded } else { Say::FallsAnyway };
            return Ok(Cause { habit: None, told: Some(words.men("victim", [piece]).say(say)) });
        } else if opens_the_way && (self.is_at_once() || payoff.gain.is_worthwhile()) {
            (Habit::MovedGuard, Say::OpensTheWay)
        } else if loses_the_mover && !step.is_capture() {
            // It has gone to where it is forked, pinned or trapped, which the idea of the refutation tells.
            return Ok(Cause { habit: Some(Habit::EnPrise), told: None });
        } else if attacked.is_some_and(|man| soon_takes(&self.best.theirs.line, man.square)) {
            // What the better move gives up as well was not overlooked.
            return Ok(Cause::default());
        } else if attacked.is_some() {
            (Habit::IgnoredThreat, Say::WasAttacked)
        } else if !is_its_doing && was_threatened()? {
            (Habit::IgnoredThreat, Say::IgnoresTheThreat)
        } else if left_its_post
            && (self.is_at_once()
                || before.exchange(reply.from, reply.to) < after.exchange(reply.from, reply.to))
        {
            (Habit::MovedGuard, Say::LeavesItsPost)
        } else if self.is_at_once() && cut_off.any() {
            (Habit::MovedGuard, Say::CutsOffAGuard)
        } else {
            return Ok(Cause::default());
        };
        Ok(Cause { habit: Some(habit), told: Some(words.say(say)) })
    }

    /// The man that could be won before the move already: the one that the reply takes, or a piece that still hangs for all
    /// that a longer line wins.
    fn left_attacked(&self) -> Option<Man> {
        let Loss { before, after, payoff, .. } = *self;
        let victim = self.victim?;
        if victim.square == self.reply.to && before.loss_on(victim.square) > 0 {
            return Some(victim);
        }
        if self.reply.is_capture()
            && before.loss_on(self.reply.to) >= WORTHWHILE
            && self.reply.to != self.step.to
        {
            return before.man(self.reply.to);
        }
        let least = payoff.gain.pawns().max(WORTHWHILE);
        let hung = |piece: &Man| before.loss_on(piece.square).min(after.loss_on(piece.square)) >= least;
        let others = after.pieces(self.step.color).without(self.step.to).without(self.reply.to);
        after.men(others).find(hung).filter(|_| payoff.plies > 1 && victim.role != Role::Pawn)
    }
}

/// Whether a piece of ours is also soon won where it stands after the `best` move.
fn falls_in(best: &Play, piece: Man) -> bool {
    let line = Analysis::new(&best.theirs.line);
    let wins_it = |ply: usize| {
        line.step(ply).to == piece.square
            && (0..=ply).all(|earlier| line.before(earlier).man(piece.square) == Some(piece))
            && line.exchange(ply) >= WORTHWHILE
    };
    line.our_plies().take(2).any(wins_it)
}

/// Whether the line of the `best` move takes as good a piece by its second move.
fn is_traded(best: &Play, piece: Man) -> bool {
    best.ours.line.steps().take(3).step_by(2).any(|step| spoils(step.played) >= value(piece.role))
}

/// Whether the reply would have won as much had we passed in place of the move.
fn was_threatened(counsel: &mut Counsel, played: &Play, payoff: Payoff) -> Result<bool, EngineError> {
    let reply = played.theirs.line.step(0).played;
    let passed = match passed(played.ours.line.position(0)) {
        Some(passed) if passed.is_legal(reply) => Line::new(passed),
        _ => return Ok(false),
    };
    let threat = counsel.try_out(&passed, reply)?;
    let line = passed.continued(threat.moves);
    let Some(threatened) = Payoff::of(&line, threat.score, Counted::FromTheMove) else { return Ok(false) };
    let is_the_same = || {
        threat.score.rank() + SAME_THREAT >= played.theirs.score.rank()
            && threatened.gain.pawns() >= payoff.gain.pawns().min(WORTHWHILE)
            && threatened.plies <= payoff.plies
            && threatened.victim(&line) == payoff.victim(&played.theirs.line)
    };
    Ok(threatened.gain.is_mate() || (!payoff.gain.is_mate() && is_the_same()))
}
