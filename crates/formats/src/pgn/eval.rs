//! The scores in `[%eval]` commands.
//!
//! Lichess writes pawns, as in `0.25`. ChessBase writes centipawns and a depth, as in `25,18`. So `1,18` is
//! either, and the unit is told from all the scores of the game.

use tactica::Score;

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
        for command in comments.filter_map(command) {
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

/// What follows `%eval` in a comment.
pub(super) fn command(comment: &str) -> Option<&str> {
    let mut commands = comment.split('[').skip(1);
    let rest = commands.find_map(|command| command.trim_start().strip_prefix("%eval"))?;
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

/// White's score.
pub(super) fn read(command: &str, unit: Unit) -> Option<Score> {
    let score = if unit == Unit::DecimalComma { command } else { split(command).0 };
    let mate = |is_negative, moves| if is_negative { Score::Mated(moves) } else { Score::Mates(moves) };
    if let Some((before, after)) = score.split_once(['#', 'M']) {
        let signed = format!("{before}{after}").replace('−', "-");
        return Some(mate(signed.starts_with('-'), signed.parse::<i32>().ok()?.unsigned_abs()));
    }
    let centipawns = (number(score)? * if unit == Unit::Centipawns { 1.0 } else { 100.0 }).round() as i32;
    Some(match MATE - centipawns.saturating_abs() {
        plies @ 0..=LONGEST_MATE if unit == Unit::Centipawns => {
            mate(centipawns < 0, plies.unsigned_abs().div_ceil(2))
        }
        _ => Score::Centipawns(centipawns),
    })
}
