//! Games into the reviewer, and their moments out as records.

mod csv;
mod pgn;
mod text;

use serde_json::{Value, json};
use shakmaty::{Color, Position};
use tactica_review::Moment;

pub use text::tally_table;

use crate::pgn::is_own_tag;
use crate::write::record::score;
use crate::{Game, OutputFormat, Place, Record, RecordError, Writer};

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

    /// The name of a side's player, or "White" or "Black".
    pub fn player(&self, side: Color) -> &str {
        let tag = side.fold_wb("White", "Black");
        self.tag(tag).filter(|name| !matches!(*name, "" | "?")).unwrap_or(tag)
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
        let mut record = Record::new(self.id(moment), moment.verdict().line().clone());
        for (name, value) in self.game.tags().filter(|(name, _)| !is_own_tag(name)) {
            record = record.with_field(name, value);
        }
        record
    }

    /// The address of the game on Lichess or Chess.com, at the moment where the site can show it.
    pub fn link(&self, moment: &Moment) -> Option<String> {
        let tags = ["Link", "GameUrl", "Site"].into_iter().filter_map(|name| self.game.tag(name));
        let url = tags.into_iter().find(|url| url.starts_with("https://") || url.starts_with("http://"))?;
        let game_id = url
            .strip_prefix("https://lichess.org/")
            .filter(|id| id.bytes().all(|b| b.is_ascii_alphanumeric()));
        let position = moment.verdict().line().position(0);
        let ply = (u64::from(position.fullmoves().get()) - 1) * 2 + u64::from(position.turn().is_black());
        Some(match game_id {
            Some(_) => format!("{url}{}#{ply}", moment.player().fold_wb("", "/black")),
            None => url.to_owned(),
        })
    }

    fn id(&self, moment: &Moment) -> String {
        format!("{}#{}", self.place, moment.ply())
    }

    fn is_own(&self, moment: &Moment) -> bool {
        self.side.is_none_or(|side| side == moment.player())
    }

    fn own_moments(&self) -> impl Iterator<Item = &'a Moment> {
        self.moments.iter().filter(|moment| self.is_own(moment))
    }

    /// The keys that a moment has beyond those of a record.
    fn keys(&self, moment: &Moment) -> Vec<(&'static str, Value)> {
        let mut keys = vec![
            ("game", self.place.to_string().into()),
            ("ply", moment.ply().into()),
            ("player", self.game.player(moment.player()).into()),
            ("color", moment.player().fold_wb("white", "black").into()),
            ("outcome", moment.outcome().as_str().into()),
            ("played", moment.played_uci().to_string().into()),
            ("played_san", moment.played_san().to_string().into()),
            ("basis", moment.basis().as_str().into()),
        ];
        if let (Some(before), Some(best), Some(played)) =
            (moment.score_before(), moment.score_best(), moment.score_played())
        {
            keys.push((
                "scores",
                json!({"before": score(before), "best": score(best), "played": score(played)}),
            ));
        }
        keys
    }
}

impl Writer {
    /// Appends what comes before the first [`Review`].
    pub fn write_review_header(&self, out: &mut Vec<u8>) {
        if self.format == OutputFormat::Csv {
            csv::header(out);
        }
    }

    /// Appends a game's moments: as text, as records, as puzzles in Lichess's columns, or as the game annotated.
    pub fn write_review(&self, review: &Review, out: &mut Vec<u8>) {
        match self.format {
            OutputFormat::Text => text::write(review, self.colour, out),
            OutputFormat::Csv => review.own_moments().for_each(|moment| csv::write(review, moment, out)),
            OutputFormat::Pgn => pgn::write(review, out),
            OutputFormat::Jsonl => review.own_moments().for_each(|moment| {
                self.write_with(&review.record(moment), moment.verdict(), &review.keys(moment), out);
            }),
        }
    }

    /// Appends a game that could not be reviewed. Only JSON Lines has a place for it.
    pub fn write_review_error(&self, place: Place, message: &str, out: &mut Vec<u8>) {
        if self.format == OutputFormat::Jsonl {
            out.extend(
                format!("{{\"id\":{},\"error\":{}}}\n", json!(place.to_string()), json!(message)).bytes(),
            );
        }
    }
}
