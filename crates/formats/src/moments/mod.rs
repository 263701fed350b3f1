//! The moments of games, out as text, as records, as puzzles, or as the games annotated.

mod csv;
mod pgn;
mod text;

use shakmaty::Color;
use tactica_record::{Failure, Field, Replayed, StoredMoment, player_name};

use crate::pgn::is_own_tag;
use crate::{OutputFormat, PgnGame, Place, Writer, lichess};

/// A record that is known to be a moment, and that moment.
type Told<'a> = (&'a Replayed, &'a StoredMoment);

impl PgnGame<'_> {
    /// The name of a side's player, or "White" or "Black".
    pub fn player(&self, side: Color) -> &str {
        player_name(self.tag(side.fold_wb("White", "Black")), side)
    }

    /// Gives a moment of this game, which starts at `place`, the id `file:line#ply`, its player, and the game's
    /// tags as its source.
    pub fn describe(&self, place: Place, labelled: &mut tactica_record::Record) {
        labelled.source = self.source();
        if let Some(moment) = &mut labelled.moment {
            moment.game = place.to_string();
            moment.player = self.player(moment.color).to_owned();
            labelled.id = format!("{place}#{}", moment.ply);
        }
    }

    /// "Morphy - Duke", short enough for the name of a chapter.
    pub(crate) fn pairing(&self) -> String {
        /// How many characters of each name it has.
        const LONGEST_NAME: usize = 26;
        let short = |side| self.player(side).chars().take(LONGEST_NAME).collect::<String>();
        format!("{} - {}", short(Color::White), short(Color::Black)).replace(char::is_control, " ")
    }

    pub(crate) fn source(&self) -> tactica_record::Pairs<String, Field> {
        let tags = self.tags().filter(|(name, _)| !is_own_tag(name));
        tags.map(|(name, value)| (name.to_owned(), Field::text(value))).collect()
    }
}

impl Writer {
    /// Appends what comes before the first moment.
    pub fn write_review_header(&self, out: &mut Vec<u8>) {
        self.separator().into_iter().for_each(|separator| csv::header(csv::moment_columns(), separator, out));
    }

    /// Appends what comes before the first puzzle: in a sheet, the names of Lichess's columns.
    pub fn write_puzzle_header(&self, out: &mut Vec<u8>) {
        self.separator().into_iter().for_each(|separator| csv::header(lichess::COLUMNS, separator, out));
    }

    /// Appends a puzzle, which has a set-up move and the field `Rating`. A sheet has Lichess's columns and no more.
    pub fn write_puzzle(&self, puzzle: &Replayed, out: &mut Vec<u8>) {
        match (self.separator(), puzzle.field("Rating")) {
            (Some(separator), _) => csv::write(lichess::COLUMNS, puzzle, separator, out),
            (None, Some(rating)) if self.format == OutputFormat::Text => {
                let titled = puzzle.clone().with(|record| record.id += &format!(" (about {rating})"));
                self.write_labelled(&titled, None, out);
            }
            _ => self.write_labelled(puzzle, None, out),
        }
    }

    /// Appends the moments of one game. PGN is the `game` annotated, or without it a chapter for each moment.
    ///
    /// If one `side` is under review, JSON Lines and CSV hold that side's moments, and of the opponent's only
    /// those that say whom they were `allowed_by`. Text shows all the opponent's as allowed.
    pub fn write_moments(
        &self,
        moments: &[Replayed],
        game: Option<&PgnGame>,
        side: Option<Color>,
        out: &mut Vec<u8>,
    ) {
        let told: Vec<_> =
            moments.iter().filter_map(|record| Some((record, record.moment.as_ref()?))).collect();
        let own =
            told.iter().filter(|(_, moment)| moment.allowed_by.is_some() || !moment.is_allowed_by(side));
        match (self.format, game, self.separator()) {
            (OutputFormat::Text, ..) => text::write(&told, game, side, self.colour, out),
            (OutputFormat::Pgn, Some(game), _) => pgn::write(&told, game, side, out),
            (_, _, Some(separator)) => {
                own.for_each(|(record, _)| csv::write(csv::moment_columns(), record, separator, out))
            }
            _ => own.for_each(|(record, _)| self.write_labelled(record, None, out)),
        }
    }

    /// Appends a game that could not be reviewed. Only JSON Lines has a place for it.
    pub fn write_review_failure(&self, failure: &Failure, out: &mut Vec<u8>) {
        if self.format == OutputFormat::Jsonl {
            self.write_failure(failure, out);
        }
    }
}
