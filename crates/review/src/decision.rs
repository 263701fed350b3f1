//! How a game was decided: its turning point, and the sentences that tell it.

use shakmaty::{Color, Position};
use tactica::{Message, Score};
use tactica_coach::{Examined, Grade};
use tactica_record::{GameResult, Prose};
use tactica_search::Standing;
use tactica_story::game::{Decision, Said, Words};

use crate::{Game, Termination};

/// Under these winning chances, about two pawns down, a side is losing. Above them it is still in the game.
const LOSING: f64 = -0.35;

/// Under these, two and a half pawns down, no error overshadows the one that led there.
const BEYOND_REPAIR: f64 = -0.43;

/// From these, three pawns up, a side is winning.
const WINNING: f64 = 0.5;

/// Under these, a pawn and a half down, a side is on its way there.
const DECLINING: f64 = -0.25;

/// From these, most of a pawn down, the game is level.
const LEVEL: f64 = -0.15;

/// The first error of a decline is its turning point, unless a later one loses this many times as much.
const OVERSHADOWS: f64 = 1.25;

/// An error is undone if the reply leaves no more than this part of it.
const UNDONE: f64 = 0.25;

/// A move that took no longer, in seconds, was not thought about.
const HASTY: f64 = 3.0;

/// With so many seconds on the clock, there was no need for that.
const AMPLE: f64 = 120.0;

/// The ply of the turning point, if one error is that, and the game in two or three sentences.
pub(crate) fn of(game: &Game, moves: &[Examined]) -> (Option<usize>, Prose) {
    let Some(last) = moves.len().checked_sub(1) else {
        return (None, Prose::from_iter([Words::default().say(Decision::NoMoves)]));
    };
    let mover = game.line().step(last).color;
    let score = moves[last].weighed.played.score;
    let behind = if score.rank() < 0 { mover } else { !mover };
    let side = game.result().loser().unwrap_or(behind);
    let course = Course { game, moves, side, last: if side == mover { score } else { -score } };

    let turning_point = course.turning_point();
    let fault =
        turning_point.and_then(|ply| moves[ply].comment.as_ref()).map_or(&[][..], |comment| &comment.fault);
    let is_plain =
        course.is_lost() && game.result().loser().is_some() && game.termination() != Termination::Time;
    let is_short_of_time = turning_point.is_some_and(|ply| game.time_at(ply).is_short);
    // Of three sentences the reason may take two, unless the end or the clock needs the last.
    let fault = first_sentences(fault, if is_plain && !is_short_of_time { 2 } else { 1 });
    let mut prose = Prose::default();
    prose.say(&turning_point.map_or_else(|| course.without_a_turn(), |ply| course.turn(ply)));
    prose.tell(fault);
    if fault.len() == first_sentences(fault, 1).len() {
        let more = turning_point.filter(|_| is_plain).and_then(|ply| course.circumstance(ply));
        prose.say(&more.unwrap_or_else(|| course.end()));
    }
    (turning_point, prose)
}

/// So many sentences at most. A message that ends with a colon is completed by the next.
fn first_sentences(told: &[Message], count: usize) -> &[Message] {
    let mut ends = (0..told.len()).filter(|&index| !told[index].english().ends_with(':'));
    &told[..ends.nth(count - 1).map_or(told.len(), |last| last + 1)]
}

/// A game from the side that lost it, or else the side that ended behind.
struct Course<'a> {
    game: &'a Game,
    moves: &'a [Examined],
    side: Color,
    /// Its score at the end.
    last: Score,
}

impl Course<'_> {
    fn is_lost(&self) -> bool {
        self.last.chances() < LOSING
    }

    fn plies_of(&self, side: Color) -> impl DoubleEndedIterator<Item = usize> + Clone {
        (0..self.moves.len()).filter(move |&ply| self.game.line().step(ply).color == side)
    }

    fn turning_point(&self) -> Option<usize> {
        if !self.is_lost() {
            return self.win_let_go();
        }
        let loss = |ply: usize| self.moves[ply].weighed.loss();
        self.collapse().into_iter().chain(self.decline()).max_by(|&a, &b| loss(a).total_cmp(&loss(b)))
    }

    /// The error that turned an advantage into a bad position, if the side never again stood even level.
    fn collapse(&self) -> Option<usize> {
        let ply = self.plies_of(self.side).rfind(|&ply| self.moves[ply].weighed.best.score.rank() >= 0)?;
        let weighed = &self.moves[ply].weighed;
        let turns = weighed.best.score.is_clearly_better() && weighed.played.score.chances() < DECLINING;
        if turns && weighed.is_error() { Some(ply) } else { None }
    }

    /// The error from which the side never came back: the first that matters since it last stood well enough. One in a
    /// position that was lost already decides nothing.
    fn decline(&self) -> Option<usize> {
        let is_an_error = |&ply: &usize| self.moves[ply].weighed.is_error();
        let latest = self.decline_from(DECLINING);
        // Who came only part of the way back, and then drifted, lost the game by what went before.
        let error = latest.filter(is_an_error).or_else(|| self.decline_from(LEVEL).filter(is_an_error));
        // After a drift with no such error, the first that follows it teaches more than any slip.
        let is_after_the_drift = |&ply: &usize| latest.is_some_and(|slip| ply > slip);
        let after_the_drift = || self.plies_of(self.side).filter(is_after_the_drift).find(is_an_error);
        // And where there is none, so does the error that threw a win away.
        let win_thrown_away =
            || self.plies_of(self.side).rfind(|&ply| self.is_winning(ply)).filter(is_an_error);
        error.or_else(after_the_drift).or_else(win_thrown_away).or(latest)
    }

    /// The same since the side last had these winning chances.
    fn decline_from(&self, chances: f64) -> Option<usize> {
        let weighed = |ply: usize| &self.moves[ply].weighed;
        let plies = self.plies_of(self.side);
        let start = plies.clone().rfind(|&ply| weighed(ply).best.score.chances() >= chances).unwrap_or(0);
        let is_undone = |ply: usize| {
            let least = weighed(ply).best.score.chances() - weighed(ply).loss() * UNDONE;
            self.moves.get(ply + 2).is_some_and(|next| next.weighed.best.score.chances() >= least)
        };
        let slips = plies.filter(|&ply| {
            ply >= start
                && !is_undone(ply)
                && weighed(ply).grade > Grade::Good
                && weighed(ply).best.score.standing() > Standing::Lost
        });
        let had_chances = |ply: usize| weighed(ply).best.score.chances() > BEYOND_REPAIR;
        let is_told_sooner = slips.clone().any(|ply| had_chances(ply) && weighed(ply).is_error());
        let mut errors = slips.filter(|&ply| had_chances(ply) || !is_told_sooner);
        let greatest = errors.clone().map(|ply| weighed(ply).loss()).max_by(f64::total_cmp)?;
        errors.find(|&ply| weighed(ply).loss() * OVERSHADOWS >= greatest)
    }

    /// In a game that ended in the balance, the last error with which a side let a win go.
    fn win_let_go(&self) -> Option<usize> {
        let won = (0..self.moves.len()).rfind(|&ply| self.is_winning(ply))?;
        let side = self.game.line().step(won).color;
        let weighed = &self.moves[won].weighed;
        let is_the_winner = self.game.result().loser() == Some(!side);
        let is_let_go = weighed.is_error() && weighed.played.score.chances() < WINNING && !is_the_winner;
        if is_let_go { Some(won) } else { None }
    }

    /// Whether the side that moves at `ply` has a win there.
    fn is_winning(&self, ply: usize) -> bool {
        self.moves[ply].weighed.best.score.chances() >= WINNING
    }

    fn words_at(&self, ply: usize) -> Words {
        let line = self.game.line();
        let number = line.position(ply).fullmoves();
        Words::of(line.step(ply).color).text("number", number).san("move", line.san(ply))
    }

    fn turn(&self, ply: usize) -> Said {
        let weighed = &self.moves[ply].weighed;
        self.words_at(ply).say(match (weighed.best.score.standing(), weighed.played.score.standing()) {
            _ if !weighed.is_error() => Decision::Slipped,
            (Standing::Lost, _) => Decision::Finished,
            (Standing::Won, _) => Decision::WinningUntil,
            (Standing::Better, _) => Decision::BetterUntil,
            (Standing::Level, _) if (0..ply).any(|earlier| self.is_winning(earlier)) => Decision::LevelAgain,
            (Standing::Level, _) => Decision::LevelUntil,
            _ if !(-weighed.best.score).is_clearly_better() => Decision::LittleWorseUntil,
            (_, Standing::Lost) => Decision::WorseUntil,
            _ => Decision::WorseStill,
        })
    }

    fn without_a_turn(&self) -> Said {
        let best = |ply: usize| self.moves[ply].weighed.best.score.chances();
        let was_always_lost = self.plies_of(self.side).all(|ply| best(ply) < LOSING);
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
