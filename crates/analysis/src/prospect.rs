//! Best play beyond the end of a line, for the endings whose point lies further off than one search sees.

use tactica_replay::Line;
use tactica_search::Budget;

use crate::{Analysis, Score};

/// Each search sees about three moves ahead, and a pawn or a king needs at most seven.
const SEARCHES: usize = 3;
/// So many plies of a search's best play are kept when the next one takes over.
const TRUSTED_PLIES: usize = 4;

/// A line, continued by the judge's best play.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Prospect {
    /// The line as it was given, and the moves that the judge adds.
    pub line: Line,
    /// Our score at its end.
    pub score: Score,
}

impl Prospect {
    /// The line played on further and further. Each prospect costs a search, which is made only when it is asked for.
    ///
    /// ```
    /// use tactica_analysis::{Analysis, Prospect};
    /// use tactica_replay::Line;
    ///
    /// let line = Line::parse("7k/8/8/P7/8/8/8/7K w - -", "a6")?;
    /// assert!(Prospect::all(&Analysis::new(&line)).any(|prospect| prospect.reaches(500)));
    /// # Ok::<(), tactica_replay::ReplayError>(())
    /// ```
    pub fn all<'a>(line: &'a Analysis) -> impl Iterator<Item = Prospect> + 'a {
        let mut trusted = if line.searches() { Some(Line::clone(line)) } else { None };
        let search = move || {
            let start = trusted.take()?;
            let outcome = line.judge().outcome(start.end(), line.us(), Budget::Outlook)?;
            trusted =
                outcome.moves.get(..TRUSTED_PLIES).map(|kept| start.clone().continued(kept.iter().copied()));
            Some(Prospect { line: start.continued(outcome.moves), score: outcome.score })
        };
        std::iter::from_fn(search).take(SEARCHES)
    }

    /// Whether our score is at least so many hundredths of a pawn.
    pub fn reaches(&self, least: i32) -> bool {
        self.score.chances() >= Score::Centipawns(least).chances()
    }
}
