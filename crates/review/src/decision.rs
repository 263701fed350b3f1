//! The sentences that tell how a game was decided.

use shakmaty::Position;
use tactica::{Message, Score};
use tactica_coach::Examined;
use tactica_record::{GameResult, Prose};
use tactica_search::Standing;
use tactica_story::game::{Decision, Said, Words};

use crate::turning_point::{Fortunes, WINNING};
use crate::{Game, Termination};

/// A move that took no longer, in seconds, was not thought about.
const HASTY: f64 = 3.0;

/// With so many seconds on the clock, there was no need for that.
const AMPLE: f64 = 120.0;

/// The ply of the turning point, if one error is that, and the game in two or three sentences.
pub(crate) fn of(game: &Game, moves: &[Examined]) -> (Option<usize>, Prose) {
    let Some(fortunes) = Fortunes::of(game, moves) else {
        return (None, Prose::from_iter([Words::default().say(Decision::NoMoves)]));
    };
    let Some(ply) = fortunes.turning_point() else {
        return (None, Prose::from_iter([fortunes.without_a_turn(), fortunes.end()]));
    };
    let is_beaten = fortunes.is_lost() && game.result().loser().is_some();
    let is_plain = is_beaten && game.termination() != Termination::Time;
    let is_short_of_time = game.time_at(ply).is_short;
    let other_error = fortunes.other_error(ply).filter(|_| is_beaten && !(is_plain && is_short_of_time));
    // Of three sentences the reason may take two, unless the end, another error or the clock needs the last.
    let fault = moves[ply].comment.as_ref().map_or(&[][..], |comment| &comment.fault);
    let fault =
        first_sentences(fault, if is_plain && !is_short_of_time && other_error.is_none() { 2 } else { 1 });
    let mut prose = Prose::from_iter([fortunes.turn(ply)]);
    prose.tell(fault);
    if let Some(other_error) = other_error {
        prose.say(&other_error);
        prose.say(&fortunes.end());
    } else if fault.len() == first_sentences(fault, 1).len() {
        let circumstance = if is_plain { fortunes.circumstance(ply) } else { None };
        prose.say(&circumstance.unwrap_or_else(|| fortunes.end()));
    }
    (Some(ply), prose)
}

/// So many sentences at most. A message that ends with a colon is completed by the next.
fn first_sentences(told: &[Message], count: usize) -> &[Message] {
    let mut ends = (0..told.len()).filter(|&index| !told[index].english().ends_with(':'));
    &told[..ends.nth(count - 1).map_or(told.len(), |last| last + 1)]
}

impl Fortunes<'_> {
    fn words_at(&self, ply: usize) -> Words {
        let line = self.game.line();
        let number = line.position(ply).fullmoves();
        Words::of(line.step(ply).color).text("number", number).san("move", line.san(ply))
    }

    fn turn(&self, ply: usize) -> Said {
        let weighed = &self.moves[ply].weighed;
        let best = weighed.best.score;
        self.words_at(ply).say(match (best.standing(), weighed.played.score.standing()) {
            _ if !self.is_lost() => Decision::LetItGo,
            _ if !weighed.is_error() => Decision::Slipped,
            (Standing::Lost, _) => Decision::Finished,
            (_, Standing::Lost) if (-best).is_clearly_better() => Decision::WorseUntil,
            _ if (-best).is_clearly_better() => Decision::WorseStill,
            _ if best.standing() >= Standing::Level && self.was_behind(ply) => Decision::MissedTheWayBack,
            (Standing::Won, _) => Decision::WinningUntil,
            _ if best.is_clearly_better() => Decision::BetterUntil,
            _ => Decision::OpenUntil,
        })
    }

    /// The error that ended the resistance after the turning point at `ply`, or else the one that led up to it.
    fn other_error(&self, ply: usize) -> Option<Said> {
        let Some(later) = self.last_straw(ply) else {
            return Some(self.words_at(self.root(ply)?).say(Decision::HadBegun));
        };
        let is_mated = matches!(self.moves[later].weighed.played.score, Score::Mated(_));
        Some(self.words_at(later).say(if is_mated {
            Decision::ThenAllowedMate
        } else {
            Decision::ThenHopeless
        }))
    }

    fn without_a_turn(&self) -> Said {
        let best = |ply: usize| self.moves[ply].weighed.best.score.chances();
        let was_always_lost =
            self.plies_of(self.side).all(|ply| (-self.moves[ply].weighed.best.score).is_clearly_better());
        let was_never_won = (0..self.moves.len()).all(|ply| best(ply).abs() < WINNING);
        Words::of(self.side).say(match (self.is_lost(), was_always_lost, was_never_won) {
            (true, true, _) => Decision::BehindFromTheStart,
            (true, false, _) => Decision::Outplayed,
            (false, _, true) => Decision::NeverDecided,
            (false, _, false) => Decision::NoDecidingError,
        })
    }

    /// What else bears on the turning point at `ply`: the lack of time, a win that had gone before it, or haste.
    fn circumstance(&self, ply: usize) -> Option<Said> {
        let won = self.plies_of(self.side).rfind(|&own| own <= ply && self.is_winning(own));
        let let_go = won.filter(|&won| won < ply && self.moves[won].weighed.is_error());
        match let_go {
            Some(won) if !self.game.time_at(ply).is_short => {
                Some(self.words_at(won).say(Decision::LetAWinGo))
            }
            _ => self.time(ply),
        }
    }

    /// What the clock has to do with the move at `ply`, if anything.
    fn time(&self, ply: usize) -> Option<Said> {
        let time = self.game.time_at(ply);
        let had = time.had?;
        let words = self.words_at(ply).text("clock", format!("{}:{:02}", had as u64 / 60, had as u64 % 60));
        match time.spent {
            _ if time.is_short => Some(words.say(Decision::ShortOfTime)),
            Some(spent) if spent <= HASTY && had >= AMPLE => {
                Some(words.text("spent", format!("{spent:.1}")).say(Decision::InHaste))
            }
            _ => None,
        }
    }

    fn end(&self) -> Said {
        let line = self.game.line();
        let last = line.position(line.len() - 1).fullmoves();
        let words = Words::of(self.side).text("last", last).score(self.side.fold_wb(self.last, -self.last));
        let is_lost = self.is_lost();
        words.say(match (self.game.result(), self.game.termination()) {
            (GameResult::Unknown, _) if self.last.standing() < Standing::Level => Decision::BreaksOffAhead,
            (GameResult::Unknown, _) => Decision::BreaksOff,
            (GameResult::Draw, _) if line.end().is_stalemate() => Decision::DrawnByStalemate,
            (GameResult::Draw, Termination::Time) => Decision::DrawnOnTime,
            (GameResult::Draw, _) if is_lost => Decision::DrawnThough,
            (GameResult::Draw, _) => Decision::Drawn,
            _ if line.ends_in_mate() => Decision::WonByMate,
            (_, Termination::Time) if is_lost => Decision::FlaggedLost,
            (_, Termination::Time) if self.last.standing() == Standing::Won => Decision::FlaggedWinning,
            (_, Termination::Time) if self.last.standing() > Standing::Level => Decision::FlaggedAhead,
            (_, Termination::Time) => Decision::FlaggedLevel,
            (_, Termination::Resignation) if is_lost => Decision::Resigned,
            _ if is_lost => Decision::Won,
            (_, Termination::Resignation) => Decision::ResignedEarly,
            (_, Termination::Abandoned) => Decision::Left,
            _ => Decision::LostOffTheBoard,
        })
    }
}
