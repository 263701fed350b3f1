//! Writes the diagram of each theme's example into a folder, with a report that holds them all.
//!
//! `cargo run -p tactica-render --example gallery -- FOLDER`

use std::error::Error;
use std::path::PathBuf;
use std::{env, fs};

use tactica_render::{Diagram, Entry, Report};

fn main() -> Result<(), Box<dyn Error>> {
    let folder = PathBuf::from(env::args_os().nth(1).ok_or("name a folder to write to")?);
    fs::create_dir_all(&folder)?;
    let mut report = Report::new("An example of each theme");
    for (key, example) in tactica::themes().filter_map(|theme| Some((theme.key(), theme.example()?))) {
        let line = example.line()?;
        let verdict = tactica::tag(&line);
        if let Some(finding) = verdict.motifs().iter().find(|finding| finding.motif() == key) {
            fs::write(folder.join(format!("{key}.svg")), Diagram::of_finding(&line, finding).to_string())?;
        }
        report.push(Entry::line(key, &verdict).detail("Source", example.source));
    }
    Ok(fs::write(folder.join("index.html"), report.to_string())?)
}
