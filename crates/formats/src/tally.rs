//! The table of a player's motifs, for a person to read.

use tactica_record::{printable, table};
use tactica_review::{Tally, Weakness};

/// As many weaknesses as a player can work on at once.
const WEAKNESSES_SHOWN: usize = 3;

/// A table of moments by motif. If it is one `player`'s, it has a column for those allowed to the opponent, and
/// the player's greatest weaknesses follow it.
pub fn tally_table(tally: &Tally, player: Option<&str>) -> String {
    let rows = tally.rows();
    if rows.is_empty() {
        return "No tactical moment was found.\n".to_owned();
    }
    // Stored moments may say that they were allowed, with no player named here.
    let player = if rows.iter().any(|row| row.allowed > 0) { player.or(Some("Player")) } else { player };
    let title = printable(player.unwrap_or("Both sides"));
    let columns = &["found", "missed", "allowed"][..if player.is_some() { 3 } else { 2 }];
    let mut counts: Vec<_> =
        rows.iter().map(|row| (row.theme.name(), [row.found, row.missed, row.allowed])).collect();
    counts.push(("Total", [0, 1, 2].map(|column| counts.iter().map(|(_, row)| row[column]).sum())));
    let mut table = table(&title, columns, 7, counts);
    let weaknesses = if player.is_some() { tally.weaknesses() } else { Vec::new() };
    if !weaknesses.is_empty() {
        table += "\nGreatest weaknesses, by what they cost (a win is 1 point):\n";
        let shown = weaknesses.iter().take(WEAKNESSES_SHOWN).zip(1..);
        table.extend(shown.map(|(weakness, rank)| format!("  {rank}. {}\n", told(weakness))));
    }
    table
}

/// "Fork: missed 2, allowed 1, about 0.9 points lost".
fn told(weakness: &Weakness) -> String {
    let counts = [("missed", weakness.missed), ("allowed", weakness.allowed)];
    let counts = counts.iter().filter(|(_, count)| *count > 0).map(|(verb, count)| format!("{verb} {count}"));
    let cost =
        if weakness.cost < 0.05 { None } else { Some(format!("about {:.1} points lost", weakness.cost)) };
    format!("{}: {}", weakness.theme.name(), counts.chain(cost).collect::<Vec<_>>().join(", "))
}
