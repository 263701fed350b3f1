//! Games into the reviewer, and its moments into a writer. This alone depends on the reviewer and the engine.

mod table;

use shakmaty::Color;
use tactica_record::Replayed;
use tactica_review::Moment;

pub use table::tally_table;

use crate::pgn::is_own_tag;
use crate::{Game, Place, Record, RecordError, Writer};

impl Game<'_> {
    /// The main line for a [`Reviewer`](tactica_review::Reviewer), with its `[%eval]`s and best lines. It stops
    /// at the [`first_null_move`](Game::first_null_move), which databases write where a score sheet has a gap.
    pub fn to_review(&self) -> Result<tactica_review::Game, RecordError> {
        let plies = self.first_null_move().unwrap_or(self.main_line().moves().len());
        let mut game = tactica_review::Game::new(self.replay_up_to(plies)?);
        let (moves, mut has_evals) = (&self.main_line().moves()[..plies], false);
        for (ply, eval) in moves.iter().enumerate().filter_map(|(ply, written)| Some((ply, written.eval()?)))
        {
            game.set_eval(ply, eval);
            has_evals = true;
        }
        for (ply, written) in moves.iter().enumerate().filter(|_| has_evals) {
            if let Some(best) = written.variations().first() {
                game.set_best_line(ply, best.legal_moves(game.line().position(ply)));
            }
        }
        Ok(game)
    }

    /// The side that `name` played, whatever its letter case. "Carlsen" and "Magnus Carlsen" both fit
    /// "Carlsen, Magnus". If they fit both players and neither exactly, there is no side.
    #[deprecated(
        note = "`PlayerSearch` finds the one player whom a name means, and `Player::side_in` the side"
    )]
    pub fn side_of(&self, name: &str) -> Option<Color> {
        let words = |name: &str| -> Vec<String> {
            name.split([' ', ',', '.']).filter(|word| !word.is_empty()).map(str::to_lowercase).collect()
        };
        let asked = words(name);
        let players = [Color::White, Color::Black].map(|side| (side, words(self.player(side))));
        let exact = players.iter().find(|(_, player)| *player == asked);
        let mut fitting = players.iter().filter(|(_, player)| asked.iter().all(|word| player.contains(word)));
        exact.or(fitting.next().filter(|_| fitting.next().is_none())).map(|(side, _)| *side)
    }
}

/// A game with the moments that were found in it.
///
/// ```
/// use tactica_formats::{Input, OutputFormat, ReadOptions, Review, Writer};
///
/// let pgn = "[Black \"Fool's foe\"]\n\n1. f3 e5 2. g4 Qh4# 0-1\n";
/// let mut out = Vec::new();
/// for batch in Input::from_reader("games.pgn", pgn.as_bytes(), &ReadOptions::default())? {
///     for (place, game) in batch.games() {
///         let game = game?;
///         let moments = tactica_review::Reviewer::new().review(&game.to_review()?);
///         Writer::new(OutputFormat::Jsonl).write_review(&Review::new(&game, place, &moments), &mut out);
///     }
/// }
/// assert!(String::from_utf8(out)?.contains(r#""player":"Fool's foe","color":"black","outcome":"found""#));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone, Copy)]
pub struct Review<'a> {
    game: &'a Game<'a>,
    place: Place<'a>,
    moments: &'a [Moment],
    side: Option<Color>,
}

impl<'a> Review<'a> {
    /// The review of the game that starts at `place`, for both its players.
    pub fn new(game: &'a Game<'a>, place: Place<'a>, moments: &'a [Moment]) -> Review<'a> {
        Review { game, place, moments, side: None }
    }

    /// Reviews for one side, if one is given. JSON Lines and CSV then hold that side's moments alone, and text
    /// shows the opponent's as allowed.
    #[must_use]
    pub fn for_side(self, side: Option<Color>) -> Review<'a> {
        Review { side, ..self }
    }

    /// A moment as a record, with the id `file:line#ply` and the game's tags as its fields.
    pub fn record(&self, moment: &Moment) -> Record<'a> {
        let mut record = Record::new(self.labelled(moment).id.clone(), moment.verdict().line().clone());
        for (name, value) in self.game.tags().filter(|(name, _)| !is_own_tag(name)) {
            record = record.with_field(name, value);
        }
        record
    }

    /// The address of the game on Lichess or Chess.com, at the moment where the site can show it.
    pub fn link(&self, moment: &Moment) -> Option<String> {
        self.labelled(moment).link()
    }

    fn labelled(&self, moment: &Moment) -> Replayed {
        moment.record().with(|record| self.game.describe(self.place, record))
    }
}

impl Writer {
    /// Appends a game's moments: as text, as records, as puzzles in Lichess's columns, or as the game annotated.
    pub fn write_review(&self, review: &Review, out: &mut Vec<u8>) {
        let moments: Vec<_> = review.moments.iter().map(|moment| review.labelled(moment)).collect();
        self.write_moments(&moments, Some(review.game), review.side, out);
    }
}
