//! `tactica themes`.

use anstyle::Style;
use anyhow::Result;
use tactica::{Class, Tagger, Theme};
use tactica_record::numbered_moves;

use crate::console;

const BOLD: Style = Style::new().bold();

const CLASSES: [(Class, &str); 3] = [
    (Class::Motif, "Motifs, which have evidence and may be the headline"),
    (Class::Pattern, "Patterns, which have evidence"),
    (Class::Convention, "Conventions, which describe the line"),
];

pub fn run(theme: Option<&Theme>) -> Result<()> {
    console::print(&theme.map_or_else(|| Ok(list()), entry)?)
}

fn list() -> String {
    let width = tactica::themes().map(|theme| theme.key().len()).max().unwrap_or_default();
    let mut list = String::new();
    for (class, title) in CLASSES {
        list += &format!("{BOLD}{title}{BOLD:#}\n");
        for theme in tactica::themes().filter(|theme| theme.class() == class) {
            list += &format!("  {BOLD}{:width$}{BOLD:#}  {}\n", theme.key(), definition(theme));
        }
        list.push('\n');
    }
    list + "`tactica themes KEY` shows an example.\n"
}

fn definition(theme: &Theme) -> String {
    format!(
        "{}{}",
        theme.definition(),
        if theme.needs_scores() { " It needs scores, as from --engine." } else { "" }
    )
}

fn entry(theme: &Theme) -> Result<String> {
    let mut entry = format!("{BOLD}{}{BOLD:#} ({})\n{}\n", theme.name(), theme.key(), definition(theme));
    if let Some(example) = theme.example() {
        let line = example.line()?;
        entry += &format!(
            "\nExample ({}):\n  {}\n  {}\n",
            example.source,
            example.fen,
            numbered_moves(&line, 0..line.len())
        );
        let verdict = Tagger::new().tag(&line);
        if let Some(finding) = verdict.motifs().iter().find(|finding| finding.motif() == theme.key()) {
            entry += &format!("  {}\n", finding.sentence(verdict.line()));
        }
        let engine = if theme.needs_scores() { " --engine stockfish" } else { "" };
        entry +=
            &format!("\n  tactica explain --fen \"{}\" --moves \"{}\"{engine}\n", example.fen, example.moves);
    }
    Ok(entry)
}
