//! The moments of games, out as text, as records, as puzzles, or as the games annotated.

mod pgn;
mod text;

use shakmaty::Color;
use tactica_record::{Field, Replayed, StoredMoment, player_name};

use crate::csv::{HEADLINE, SETUP_MOVE};
use crate::pgn::is_own_tag;
use crate::write::fields::{MOMENT, joined, of_moment};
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
        match (self.format, game) {
            (OutputFormat::Text, _) => text::write(&told, game, side, self.colour, out),
            (OutputFormat::Pgn, Some(game)) => pgn::write(&told, game, side, out),
            (OutputFormat::Csv | OutputFormat::Tsv, _) => {
                own.for_each(|(record, _)| self.cells(columns().map(|column| cell(record, column)), out))
            }
            _ => own.for_each(|(record, _)| self.write_labelled(record, None, out)),
        }
    }
}

/// The columns of a sheet of moments. One on the first move from a `FEN` tag has no set-up move, which Lichess's
/// columns cannot say.
pub(crate) fn columns() -> impl Iterator<Item = &'static str> {
    lichess::COLUMNS.into_iter().chain([SETUP_MOVE, HEADLINE]).chain(MOMENT)
}

/// What a moment or a puzzle has in one of those columns.
pub(crate) fn cell(record: &Replayed, column: &str) -> String {
    let moves = record.setup.iter().map(|setup| &setup.played).chain(&record.moves);
    match column {
        "PuzzleId" => record.id.clone(),
        "FEN" => record.setup.as_ref().map_or(&record.fen, |setup| &setup.fen).clone(),
        "Moves" => moves.map(ToString::to_string).collect::<Vec<_>>().join(" "),
        // A moment's source is its game's tags, where a rating would not be the tactic's.
        "Rating" if record.moment.is_none() => record.field(column).unwrap_or_default().to_owned(),
        "Themes" => joined(&record.themes),
        "GameUrl" => record.link().unwrap_or_default(),
        SETUP_MOVE => if record.setup.is_some() { "yes" } else { "no" }.to_owned(),
        HEADLINE => joined(&record.headline),
        _ => of_moment(record).find(|(name, _)| *name == column).unwrap_or_default().1,
    }
}
