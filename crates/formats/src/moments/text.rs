//! A game's moments, for a person to read.

use std::io::Write;

use shakmaty::{Color, Position};
use tactica_record::{Course, StoredFinding, player_name, printable};

use super::Told;
use crate::PgnGame;
use crate::pgn::standard_result;
use crate::write::text::{Palette, heading, moves_and_continuation, sentences};

pub(super) fn write(
    moments: &[Told],
    game: Option<&PgnGame>,
    side: Option<Color>,
    colour: bool,
    out: &mut Vec<u8>,
) {
    let Some((first, moment)) = moments.first() else { return };
    let palette = Palette::new(colour);
    let result = game.map_or(standard_result(first.field("Result").unwrap_or_default()), PgnGame::result);
    let _ = writeln!(out, "{}", heading(|name| first.field(name), result, &moment.game, &palette));
    for &moment in moments {
        let _ = writeln!(out, "  {}", told(moment, side, &palette).join("\n    "));
    }
    out.push(b'\n');
}

fn told((record, moment): Told, side: Option<Color>, palette: &Palette) -> Vec<String> {
    let Palette { dim, point, warning, .. } = palette;
    let is_allowed = moment.is_allowed_by(side);
    let style = if moment.is_lapse(side) { warning } else { point };
    let (name, moves) =
        (record.point().first().map_or("", StoredFinding::name), moves_and_continuation(record, *dim));
    let spoilt_at = moment.spoilt.as_ref().map(|spoilt| {
        let later = spoilt.ply.saturating_sub(moment.ply) as u64 / 2;
        format!("begun and spoilt at move {}", u64::from(record.line().position(0).fullmoves().get()) + later)
    });
    let (verb, side) = match record.course() {
        _ if is_allowed => ("allowed", !moment.color),
        Some(Course::OtherMove) => ("matched", moment.color),
        Some(Course::GameOver) => ("left unplayed", moment.color),
        _ => (spoilt_at.as_deref().unwrap_or(moment.outcome.as_str()), moment.color),
    };
    let player = if is_allowed {
        player_name(moment.allowed_by.as_deref().or(record.field(side.fold_wb("White", "Black"))), side)
    } else {
        &moment.player
    };
    let error = match record.setup_move() {
        Some(error) if is_allowed => format!("{error} fails to "),
        _ => String::new(),
    };
    let mut lines = vec![format!("{style}{name}{style:#}, {verb} by {}: {error}{moves}", printable(player))];
    // The tactic is the opponent's, though the heading names the player.
    let whose =
        if is_allowed { format!("For {}: ", moment.color.fold_wb("White", "Black")) } else { String::new() };
    lines.extend(sentences(record).map(|sentence| format!("{whose}{sentence}")));
    let account = record.account(if is_allowed { Some(side) } else { None });
    if !account.is_empty() {
        lines.push(account);
    }
    lines.extend(record.link().map(|link| format!("{dim}{}{dim:#}", printable(&link))));
    lines
}
