//! How a game was decided: its turning point, and the sentences that tell it.

use shakmaty::{Color, Position};
use tactica::Score;
use tactica_coach::{Examined, Grade};
use tactica_record::{GameResult, MoveNumber, Prose};
use tactica_search::Standing;
use tactica_story::game::{Decision, Said, Words};

use crate::{Game, Termination};

/// Under these winning chances, about two pawns down, a side is losing. Above them it is still in the game.
const LOSING: f64 = -0.35;

/// From these, three pawns up, a side is winning.
const WINNING: f64 = 0.5;

/// Under these, a pawn and a half down, a side is on its way there.
const DECLINING: f64 = -0.25;

/// The first error of a decline is its turning point, unless a later one loses this many times as much.
const OVERSHADOWS: f64 = 1.5;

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
    let sentences = fault.iter().filter(|told| !told.english().ends_with(':')).count();
    let mut prose = Prose::default();
    match turning_point {
        Some(ply) => {
            prose.say(&course.turn(ply));
            prose.tell(fault);
        }
        None => prose.say(&course.without_a_turn()),
    }
    let is_plain =
        course.is_lost() && game.result().loser().is_some() && game.termination() != Termination::Time;
    let time = turning_point.filter(|_| is_plain).and_then(|ply| course.time(ply));
    // A reason may take two sentences, and then an end that was to be expected needs none.
    if !is_plain || time.is_some() || sentences < 2 {
        prose.say(&time.unwrap_or_else(|| course.end()));
    }
    (turning_point, prose)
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
        if self.is_lost() { self.decline() } else { self.win_let_go() }
    }

    /// The error from which the side never came back: the first that matters since it last stood well enough. One in a
    /// position that was lost already decides nothing.
    fn decline(&self) -> Option<usize> {
        let weighed = |ply: usize| &self.moves[ply].weighed;
        let plies = self.plies_of(self.side);
        let start = plies.clone().rfind(|&ply| weighed(ply).best.score.chances() >= DECLINING).unwrap_or(0);
        let mut errors = plies.filter(|&ply| {
            ply >= start
                && weighed(ply).grade > Grade::Good
                && weighed(ply).best.score.standing() > Standing::Lost
        });
        let greatest = errors.clone().map(|ply| weighed(ply).loss()).max_by(f64::total_cmp)?;
        errors.find(|&ply| weighed(ply).loss() * OVERSHADOWS >= greatest)
    }

    /// In a game that ended in the balance, the last error with which a side let a win go.
    fn win_let_go(&self) -> Option<usize> {
        let won =
            (0..self.moves.len()).rfind(|&ply| self.moves[ply].weighed.best.score.chances() >= WINNING)?;
        let side = self.game.line().step(won).color;
        let weighed = &self.moves[won].weighed;
        let is_the_winner = self.game.result().loser() == Some(!side);
        let is_let_go = weighed.is_error() && weighed.played.score.chances() < WINNING && !is_the_winner;
        if is_let_go { Some(won) } else { None }
    }

    fn words_at(&self, ply: usize) -> Words {
        let line = self.game.line();
        let number = MoveNumber::of(line.position(ply)).dotted();
        Words::of(line.step(ply).color).text("number", number).san("move", line.san(ply))
    }

    fn turn(&self, ply: usize) -> Said {
        let weighed = &self.moves[ply].weighed;
        self.words_at(ply).say(match (weighed.best.score.standing(), weighed.played.score.standing()) {
            _ if !weighed.is_error() => Decision::Slipped,
            (Standing::Won, _) => Decision::WinningUntil,
            (Standing::Better, _) => Decision::BetterUntil,
            (Standing::Level, _) => Decision::LevelUntil,
            (_, Standing::Lost) => Decision::WorseUntil,
            _ => Decision::WorseStill,
        })
    }

    fn without_a_turn(&self) -> Said {
        let best = |ply: usize| self.moves[ply].weighed.best.score.chances();
        Words::of(self.side).say(match self.is_lost() {
            true if self.plies_of(self.side).all(|ply| best(ply) < LOSING) => Decision::BehindFromTheStart,
            true => Decision::Outplayed,
            false if (0..self.moves.len()).all(|ply| best(ply).abs() < WINNING) => Decision::NeverDecided,
            false => Decision::NoDecidingError,
        })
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
        let (words, is_lost) = (Words::of(self.side).text("last", last).score(self.last), self.is_lost());
        let ahead = || words.clone().score(-self.last);
        words.say(match (self.game.result(), self.game.termination()) {
            (GameResult::Unknown, _) if is_lost => return ahead().say(Decision::BreaksOffAhead),
            (GameResult::Unknown, _) => Decision::BreaksOff,
            (GameResult::Draw, _) if line.end().is_stalemate() => Decision::DrawnByStalemate,
            (GameResult::Draw, Termination::Time) => Decision::DrawnOnTime,
            (GameResult::Draw, _) if is_lost => return ahead().say(Decision::DrawnThough),
            (GameResult::Draw, _) => Decision::Drawn,
            _ if line.ends_in_mate() => Decision::WonByMate,
            (_, Termination::Time) if is_lost => Decision::FlaggedLost,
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
