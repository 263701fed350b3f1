//! The scores in comments: an `[%eval]` command, what an engine said in a match, or ChessBase's `[%evp]`.
//!
//! Lichess writes pawns, as in `0.25`. ChessBase writes centipawns and a depth, as in `25,18`. So `1,18` is
//! either, and the unit is told from all the scores of the game.

use shakmaty::Color;
use tactica::Score;

use super::{PgnGame, PgnVariation};

/// The name of the command.
pub(super) const EVAL: &str = "%eval";

/// Engines give a mate as this, less the plies to it, and programs that write centipawns pass that on.
const MATE: i32 = 32_767;

/// The most plies that are taken for the distance to a mate.
const LONGEST_MATE: i32 = 767;

/// What whole numbers count.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Unit {
    #[default]
    Pawns,
    Centipawns,
    /// Pawns, with a comma for the decimal point and no depth.
    DecimalComma,
}

impl Unit {
    /// Centipawns if no score has a fraction, and one has a depth or several go beyond any count of pawns.
    pub(super) fn of<'a>(comments: impl Iterator<Item = &'a str>) -> Unit {
        const MOST_PAWNS: f64 = 20.0;
        let (mut has_depth, mut large) = (false, 0);
        for command in comments.filter_map(|comment| command(comment, EVAL)) {
            let (score, depth) = split(command);
            // No count of centipawns is -0, and no depth is 05.
            if let Some((whole, fraction)) =
                command.split_once(',').filter(|(whole, _)| *whole == score && !whole.contains('.'))
                && (whole == "-0" || matches!(fraction.as_bytes(), [b'0', _]))
            {
                return Unit::DecimalComma;
            }
            match number(score) {
                Some(_) if score.contains(['.', ',']) => return Unit::Pawns,
                Some(whole) => {
                    (has_depth, large) = (has_depth || depth, large + usize::from(whole.abs() > MOST_PAWNS))
                }
                None => {}
            }
        }
        if has_depth || large > 1 { Unit::Centipawns } else { Unit::Pawns }
    }
}

/// What follows the `name` of a command in a comment.
pub(super) fn command<'a>(comment: &'a str, name: &str) -> Option<&'a str> {
    let mut commands = comment.split('[').skip(1);
    let rest = commands.find_map(|command| command.trim_start().strip_prefix(name))?;
    rest.split(']').next().map(str::trim)
}

/// The score, and whether a depth follows it. A comma before the last mark is a decimal one.
fn split(command: &str) -> (&str, bool) {
    let parts = command.split_once('/').or(command.rsplit_once(',')).or(command.split_once(' '));
    parts.map_or((command, false), |(score, _)| (score.trim(), true))
}

fn number(text: &str) -> Option<f64> {
    let plain = || text.replace(',', ".").replace('−', "-").parse().ok();
    text.parse().ok().or_else(plain).filter(|number: &f64| number.is_finite())
}

/// White's score when the `winner` mates in so many moves.
fn mate(winner: Color, moves: u32) -> Score {
    winner.fold_wb(Score::Mates(moves), Score::Mated(moves))
}

/// White's score, from the command on a move of the `mover`'s.
pub(super) fn read(command: &str, unit: Unit, mover: Color) -> Option<Score> {
    let score = if unit == Unit::DecimalComma { command } else { split(command).0 };
    if let Some((before, after)) = score.split_once(['#', 'M']) {
        let signed = format!("{before}{after}").replace('−', "-");
        let is_bare = matches!(&*signed, "" | "+" | "-");
        return Some(match if is_bare { 0 } else { signed.parse::<i32>().ok()? } {
            // A mate on the board is the mover's, whatever sign a program gives it.
            0 => mate(mover, 0),
            moves => mate(Color::from_white(moves > 0), moves.unsigned_abs()),
        });
    }
    let centipawns = (number(score)? * if unit == Unit::Centipawns { 1.0 } else { 100.0 }).round() as i32;
    Some(match MATE - centipawns.saturating_abs() {
        0 if unit == Unit::Centipawns => mate(mover, 0),
        plies @ 1..=LONGEST_MATE if unit == Unit::Centipawns => {
            mate(Color::from_white(centipawns > 0), plies.unsigned_abs().div_ceil(2))
        }
        _ => Score::Centipawns(centipawns),
    })
}

/// The command for White's score. As on Lichess, a mate on the board gets none.
pub(super) fn written(score: Score) -> Option<String> {
    match score {
        Score::Mates(0) | Score::Mated(0) => None,
        Score::Centipawns(centipawns) => Some(format!("[{EVAL} {:.2}]", f64::from(centipawns) / 100.0)),
        mate => Some(format!("[{EVAL} {mate}]")),
    }
}

/// A comment that starts with a score and a depth: `+0.25/18` or `-M4/30`.
pub(super) struct Thought {
    /// A mate is counted in moves from after the move.
    score: Score,
    /// Whether a time in seconds follows, as cutechess and fastchess write it. Their score is the mover's, and
    /// other programs write White's in the same way.
    is_of_a_match: bool,
}

impl Thought {
    pub(super) fn read(comment: &str) -> Option<Thought> {
        let mut words =
            comment.split(|c: char| c.is_whitespace() || c == ',').filter(|word| !word.is_empty());
        let (score, depth) = words.next()?.split_once('/')?;
        depth.parse::<u16>().ok().filter(|&depth| depth > 0)?;
        let score = match score.split_once('M') {
            // The count is of plies, this one included.
            Some((sign @ ("" | "+" | "-"), plies)) => {
                mate(Color::from_white(sign != "-"), plies.parse::<u32>().ok()? / 2)
            }
            _ if score.contains('.') => {
                Score::Centipawns(((number(score)? * 100.0).round() as i32).max(-i32::MAX))
            }
            _ => return None,
        };
        let seconds = words.next().and_then(|time| number(time.strip_suffix('s')?));
        Some(Thought { score, is_of_a_match: seconds.is_some() })
    }

    /// White's score after this move of the `mover`'s, if it is known whose the score is.
    pub(super) fn for_white(&self, mover: Color) -> Option<Score> {
        if self.is_of_a_match { Some(mover.fold_wb(self.score, -self.score)) } else { None }
    }
}

/// In ChessBase's profile of a game, `[%evp first,last,score,score,…]`, a mate is this, less the plies to it.
const PROFILE_MATE: u32 = 30_000;

/// The most plies that are taken for the distance to a mate.
const LONGEST_PROFILE_MATE: u32 = 1000;

/// What follows `%evp` in the first comment of a line that has it.
pub(super) fn find_profile<'a>(line: &PgnVariation<'a>) -> Option<&'a str> {
    let mut comments = line.comments.iter().chain(line.moves.iter().flat_map(|written| &written.comments));
    comments.find_map(|comment| command(comment, "%evp"))
}

/// How many plies come before the first score, and the scores. Each is White's, in centipawns.
pub(super) fn read_profile(profile: &str) -> Option<(usize, Vec<i32>)> {
    let numbers = profile.trim_end_matches(',').split(',').map(|number| number.trim().parse().ok());
    match &numbers.collect::<Option<Vec<i32>>>()?[..] {
        [first, _last, scores @ ..] => Some((usize::try_from(*first).ok()?, scores.to_vec())),
        _ => None,
    }
}

/// White's score after a move of the `mover`'s.
fn profiled(value: i32, mover: Color) -> Option<Score> {
    // 32767 stands for no score.
    Some(match PROFILE_MATE.checked_sub(value.unsigned_abs())? {
        // A mate on the board is -30000 for either side.
        0 => mate(mover, 0),
        plies @ 1..LONGEST_PROFILE_MATE => mate(Color::from_white(value > 0), plies.div_ceil(2)),
        _ => Score::Centipawns(value),
    })
}

impl PgnGame<'_> {
    /// Gives each move of the main line its score in the profile, if there is one.
    pub(super) fn spread_profile(&mut self) {
        let Some((first, values)) = find_profile(&self.main_line).and_then(read_profile) else { return };
        for (plies, written) in (1_usize..).zip(&mut self.main_line.moves) {
            let value = plies.checked_sub(first).and_then(|index| values.get(index));
            written.profiled = value.and_then(|&value| profiled(value, written.mover));
        }
    }
}
