//! A game's moments, and the table of a player's motifs, for a person to read.

use std::io::Write;

use shakmaty::Color;
use tactica_review::{Moment, Outcome, Tally};

use super::Review;
use crate::printable;
use crate::write::text::{Palette, moves_and_continuation};

pub(super) fn write(review: &Review, colour: bool, out: &mut Vec<u8>) {
    if review.moments.is_empty() {
        return;
    }
    let palette @ Palette { bold, dim, .. } = Palette::new(colour);
    let [white, black] = [Color::White, Color::Black].map(|side| printable(review.game.player(side)));
    let date = review.game.tag("Date").or(review.game.tag("UTCDate")).filter(|date| !date.starts_with('?'));
    let date = date.map(|date| format!(", {}", printable(date))).unwrap_or_default();
    let _ = writeln!(
        out,
        "{bold}{white} - {black}{bold:#}{date}, {}  {dim}{}{dim:#}",
        review.game.result(),
        review.place
    );
    for moment in review.moments {
        let _ = writeln!(out, "  {}", told(review, moment, &palette).join("\n    "));
    }
    out.push(b'\n');
}

fn told(review: &Review, moment: &Moment, palette: &Palette) -> Vec<String> {
    let Palette { dim, point, warning, .. } = palette;
    let (verdict, line) = (moment.verdict(), moment.verdict().line());
    let (player, outcome) = (printable(review.game.player(moment.player())), moment.outcome().as_str());
    let style = if moment.outcome() == Outcome::Missed { warning } else { point };
    let allowed = if review.is_own(moment) { "" } else { "allowed, and " };
    let (name, moves) = (moment.motif().name(), moves_and_continuation(verdict, *dim));
    let mut lines = vec![format!("{style}{name}{style:#}, {allowed}{outcome} by {player}: {moves}")];
    lines.extend(verdict.headline().iter().map(|finding| finding.sentence(line)));
    if moment.played() != line.step(0).played {
        let scores = moment.score_played().zip(moment.score_best());
        let scores = scores.map(|(played, best)| format!(" ({played} against {best})")).unwrap_or_default();
        lines.push(format!("The game went {}{scores}.", moment.played_san()));
    }
    lines.extend(review.link(moment).map(|link| format!("{dim}{}{dim:#}", printable(&link))));
    lines
}

/// A table of moments by motif. It has a column for those allowed to the opponent if it is one `player`'s.
pub fn tally_table(tally: &Tally, player: Option<&str>) -> String {
    let rows = tally.rows();
    if rows.is_empty() {
        return "No tactical moment was found.\n".to_owned();
    }
    let title = printable(player.unwrap_or("Both sides"));
    let width = rows.iter().map(|row| row.theme.name().len()).fold(title.chars().count().max(5), usize::max);
    let line = |name: &str, counts: [String; 3]| {
        let shown = counts.iter().take(if player.is_some() { 3 } else { 2 });
        format!("{name:width$}{}\n", shown.map(|count| format!("  {count:>7}")).collect::<String>())
    };
    let mut table = line(&title, ["found", "missed", "allowed"].map(str::to_owned));
    let mut totals = [0; 3];
    for row in rows {
        let counts = [row.found, row.missed, row.allowed];
        table += &line(row.theme.name(), counts.map(|count| count.to_string()));
        totals = std::array::from_fn(|column| totals[column] + counts[column]);
    }
    table + &line("Total", totals.map(|count| count.to_string()))
}
