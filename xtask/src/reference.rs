//! The theme reference and its diagrams, made from the registry.

use std::fmt::Write;
use std::path::PathBuf;

use anyhow::{Context, Result};
use tactica::{Class, Theme};
use tactica_render::Diagram;

use crate::workspace;

const INTRODUCTION: &str = "# Themes

<!-- Written by `cargo xtask reference`. Change the themes in crates/motifs, not this page. -->

Every key that Tactica can give, with an example. *We* are the solver, the side that moves first. `tactica themes KEY`
prints the same entry. Keys are spelled as on Lichess where Lichess has them.
";

const SECTIONS: [(Class, &str, &str); 3] = [
    (Class::Motif, "Motifs", "These have evidence, and any of them may be the headline."),
    (
        Class::Pattern,
        "Sacrifice and the named mates",
        "These have evidence and are never the headline. They follow Lichess's usage.",
    ),
    (
        Class::Convention,
        "Conventions",
        "These describe the line as Lichess does, and appear only in `themes`.",
    ),
];

pub fn run() -> Result<()> {
    files()?.iter().try_for_each(|(path, text)| workspace::write(path, text))
}

fn files() -> Result<Vec<(PathBuf, String)>> {
    let docs = workspace::root().join("docs");
    let (mut page, mut files) = (INTRODUCTION.to_owned(), Vec::new());
    for (class, title, remark) in SECTIONS {
        write!(page, "\n## {title}\n\n{remark}\n")?;
        for theme in tactica::themes().filter(|theme| theme.class() == class) {
            let diagram = entry(theme, &mut page)?;
            files.extend(diagram.map(|svg| (docs.join(format!("diagrams/{}.svg", theme.key())), svg)));
        }
    }
    files.push((docs.join("themes.md"), page));
    Ok(files)
}

/// Writes one theme's entry, and gives its diagram if its example has a finding to draw.
fn entry(theme: &Theme, page: &mut String) -> Result<Option<String>> {
    let (key, name) = (theme.key(), theme.name());
    let example = theme.example().with_context(|| format!("{key} has no example"))?;
    let scores = if theme.needs_scores() { " It needs scores: see [the engine](engine.md)." } else { "" };
    write!(page, "\n### {name}\n\n`{key}`: {}{scores}\n\n", theme.definition())?;
    writeln!(page, "{}: `{}`, **{}**", example.source, example.fen, example.moves)?;
    let line = example.line()?;
    let verdict = tactica::tag(&line);
    let Some(finding) = verdict.motifs().iter().find(|finding| finding.motif() == key) else {
        return Ok(None);
    };
    writeln!(page, "\n![{}](diagrams/{key}.svg)", finding.sentence(&line))?;
    Ok(Some(Diagram::of_finding(&line, finding).to_string()))
}

#[test]
fn the_reference_is_current() -> Result<()> {
    for (path, text) in files()? {
        assert!(workspace::read(&path)? == text, "{} is stale: run `cargo xtask reference`", path.display());
    }
    Ok(())
}
