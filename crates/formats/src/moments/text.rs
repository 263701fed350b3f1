//! A game's moments, for a person to read.

use std::io::Write;

use shakmaty::{Color, Position};
use tactica_record::{Course, Finding, Outcome, player_name, printable};

use super::told::Told;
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
    let known = |name| first.field(name).filter(|value| !value.is_empty() && !value.starts_with('?'));
    let occasion = [known("Date").or(known("UTCDate")), known("Event")];
    let occasion: String = occasion.iter().flatten().map(|fact| format!(", {}", printable(fact))).collect();
    let result = game.map_or(standard_result(first.field("Result").unwrap_or_default()), Game::result);
    let _ = writeln!(
        out,
        "{bold}{white} - {black}{bold:#}{occasion}, {result}  {dim}{}{dim:#}",
        printable(&moment.game)
    );
    for &moment in moments {
        let _ = writeln!(out, "  {}", told(moment, side, &palette).join("\n    "));
    }
    out.push(b'\n');
}

fn told((record, moment): Told, side: Option<Color>, palette: &Palette) -> Vec<String> {
    let Palette { dim, point, warning, .. } = palette;
    let is_allowed = moment.is_allowed_by(side);
    let style = if is_allowed || moment.outcome == Outcome::Missed { warning } else { point };
    let (name, moves) =
        (record.point().first().map_or("", Finding::name), moves_and_continuation(record, *dim));
    let spoilt_at = moment.spoilt.as_ref().map(|spoilt| {
        let later = spoilt.ply.saturating_sub(moment.ply) as u64 / 2;
        format!("begun and spoilt at move {}", u64::from(record.line().position(0).fullmoves().get()) + later)
    });
    let (verb, side) = match record.course() {
        _ if is_allowed => ("allowed", !moment.color),
        Some(Course::OtherMove) => ("passed over", moment.color),
        _ => (spoilt_at.as_deref().unwrap_or(moment.outcome.as_str()), moment.color),
    };
    let player = match is_allowed {
        true => {
            player_name(moment.allowed_by.as_deref().or(record.field(side.fold_wb("White", "Black"))), side)
        }
        false => &moment.player,
    };
    let error = record.setup_move().filter(|_| is_allowed).map(|error| format!("{error} fails to "));
    let mut lines = vec![format!(
        "{style}{name}{style:#}, {verb} by {}: {}{moves}",
        printable(player),
        error.unwrap_or_default()
    )];
    lines.extend(sentences(record));
    lines.extend(Some(record.account(is_allowed.then_some(side))).filter(|account| !account.is_empty()));
    lines.extend(record.link().map(|link| format!("{dim}{}{dim:#}", printable(&link))));
    lines
}
