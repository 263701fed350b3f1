//! A game's moments, for a person to read.

use std::io::Write;

use shakmaty::Color;
use tactica_record::{Finding, Outcome, player_name, printable};

use super::Told;
use crate::Game;
use crate::pgn::standard_result;
use crate::write::text::{Palette, moves_and_continuation, sentences};

pub(super) fn write(
    moments: &[Told],
    game: Option<&Game>,
    side: Option<Color>,
    colour: bool,
    out: &mut Vec<u8>,
) {
    let Some((first, moment)) = moments.first() else { return };
    let palette @ Palette { bold, dim, .. } = Palette::new(colour);
    let [white, black] = [Color::White, Color::Black]
        .map(|side| printable(player_name(first.field(side.fold_wb("White", "Black")), side)));
    let date = first.field("Date").or(first.field("UTCDate")).filter(|date| !date.starts_with('?'));
    let date = date.map(|date| format!(", {}", printable(date))).unwrap_or_default();
    let result = game.map_or(standard_result(first.field("Result").unwrap_or_default()), Game::result);
    let _ = writeln!(
        out,
        "{bold}{white} - {black}{bold:#}{date}, {result}  {dim}{}{dim:#}",
        printable(&moment.game)
    );
    for &moment in moments {
        let _ = writeln!(out, "  {}", told(moment, side, &palette).join("\n    "));
    }
    out.push(b'\n');
}

fn told((record, moment): Told, side: Option<Color>, palette: &Palette) -> Vec<String> {
    let Palette { dim, point, warning, .. } = palette;
    let (player, outcome) = (printable(&moment.player), moment.outcome.as_str());
    let style = if moment.outcome == Outcome::Missed { warning } else { point };
    let allowed = if moment.is_allowed_by(side) { "allowed, and " } else { "" };
    let (name, moves) =
        (record.point().first().map_or("", Finding::name), moves_and_continuation(record, *dim));
    let mut lines = vec![format!("{style}{name}{style:#}, {allowed}{outcome} by {player}: {moves}")];
    lines.extend(sentences(record));
    if record.played_instead().is_some() {
        lines.push(format!("The game went {}{}.", moment.played_san, moment.cost()));
    }
    lines.extend(record.link().map(|link| format!("{dim}{}{dim:#}", printable(&link))));
    lines
}
