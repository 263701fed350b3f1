//! The table of a player's motifs, for a person to read.

use tactica_record::printable;
use tactica_review::Tally;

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
