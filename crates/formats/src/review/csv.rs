//! Moments as puzzles in the columns of Lichess's database.

use shakmaty::EnPassantMode;
use shakmaty::fen::Fen;
use tactica::Finding;
use tactica_review::Moment;

use super::Review;
use crate::csv::{HEADLINE, LICHESS_COLUMNS, SETUP_MOVE, push_cell};
use crate::write::csv::{push_row, uci_moves};

/// A moment on the first move from a `FEN` tag has no set-up move, which Lichess's columns cannot say.
const ADDED_COLUMNS: [&str; 5] = [SETUP_MOVE, HEADLINE, "Player", "Outcome", "Played"];

pub(super) fn header(out: &mut Vec<u8>) {
    push_row(out, b',', LICHESS_COLUMNS.iter().chain(&ADDED_COLUMNS), |out, name| push_cell(out, name, b','));
}

pub(super) fn write(review: &Review, moment: &Moment, out: &mut Vec<u8>) {
    let (verdict, line) = (moment.verdict(), moment.verdict().line());
    let first = line.setup().map_or(line.position(0), |setup| &setup.position);
    let cell = |column: &str| match column {
        "PuzzleId" => review.id(moment),
        "FEN" => Fen::from_position(first, EnPassantMode::Legal).to_string(),
        "Moves" => uci_moves(line, verdict.given_plies()),
        "Themes" => verdict.themes().collect::<Vec<_>>().join(" "),
        "GameUrl" => review.link(moment).unwrap_or_default(),
        SETUP_MOVE => if line.setup().is_some() { "yes" } else { "no" }.to_owned(),
        HEADLINE => verdict.headline().iter().map(Finding::motif).collect::<Vec<_>>().join(" "),
        "Player" => review.game.player(moment.player()).to_owned(),
        "Outcome" => moment.outcome().as_str().to_owned(),
        "Played" => moment.played_san().to_string(),
        _ => String::new(),
    };
    push_row(out, b',', LICHESS_COLUMNS.iter().chain(&ADDED_COLUMNS), |out, name| {
        push_cell(out, &cell(name), b',')
    });
}
