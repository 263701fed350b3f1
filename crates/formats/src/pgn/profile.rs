//! ChessBase's profile of a game: `[%evp first,last,score,score,…]`.
//!
//! Each score is White's, in centipawns, of the position after so many plies of the main line.

use shakmaty::Color;
use tactica::Score;

use super::eval::{command, mate};
use super::{PgnGame, PgnVariation};

/// A mate is this, less the plies to it.
const MATE: u32 = 30_000;

/// The most plies that are taken for the distance to a mate.
const LONGEST_MATE: u32 = 1000;

/// What follows `%evp` in the first comment of a line that has it.
pub(super) fn find<'a>(line: &PgnVariation<'a>) -> Option<&'a str> {
    let mut comments = line.comments.iter().chain(line.moves.iter().flat_map(|written| &written.comments));
    comments.find_map(|comment| command(comment, "%evp"))
}

/// How many plies come before the first score, and the scores.
pub(super) fn read(profile: &str) -> Option<(usize, Vec<i32>)> {
    let numbers = profile.trim_end_matches(',').split(',').map(|number| number.trim().parse().ok());
    match &numbers.collect::<Option<Vec<i32>>>()?[..] {
        [first, _last, scores @ ..] => Some((usize::try_from(*first).ok()?, scores.to_vec())),
        _ => None,
    }
}

/// White's score after a move of the `mover`'s.
fn score(value: i32, mover: Color) -> Option<Score> {
    // 32767 stands for no score.
    Some(match MATE.checked_sub(value.unsigned_abs())? {
        // A mate on the board is -30000 for either side.
        0 => mate(mover, 0),
        plies @ 1..LONGEST_MATE => mate(Color::from_white(value > 0), plies.div_ceil(2)),
        _ => Score::Centipawns(value),
    })
}

impl PgnGame<'_> {
    /// Gives each move of the main line its score in the profile, if there is one.
    pub(super) fn spread_profile(&mut self) {
        let Some((first, values)) = find(&self.main_line).and_then(read) else { return };
        for (plies, written) in (1_usize..).zip(&mut self.main_line.moves) {
            let value = plies.checked_sub(first).and_then(|index| values.get(index));
            written.profiled = value.and_then(|&value| score(value, written.mover));
        }
    }
}
