//! The examples in `--help`, the completion scripts and the man page.

use anyhow::Result;
use clap::CommandFactory;
use clap_complete::Shell;
use clap_mangen::Man;
use clap_mangen::roff::{Roff, roman};

use crate::args::Cli;
use crate::output;

pub const OVERVIEW: &str = r#"Examples:
  tactica tag --fen "6k1/5ppp/5n2/3b4/6P1/7P/5P2/3R2K1 w - -" --moves "g5 Nh5 Rxd5"
  tactica tag puzzles.csv -o tagged.csv
  tactica review games.pgn --player Morphy

Exit status:
  0  every record was read
  1  some records or files were not, and the rest were written
  2  the job could not run"#;

pub const TAG: &str = r#"Examples:
  tactica tag --fen "6k1/5ppp/5n2/3b4/6P1/7P/5P2/3R2K1 w - -" --moves "g5 Nh5 Rxd5"
  tactica tag puzzles.csv --to jsonl --explain
  tactica tag puzzles.csv --theme fork --theme short -o forks.pgn
  tactica tag puzzles.csv -o puzzles.html
  tactica tag puzzles.csv --stats
  tactica tag positions.epd --play-out --engine stockfish"#;

pub const EXPLAIN: &str = r#"Examples:
  tactica explain --fen "6k1/5ppp/5n2/3b4/6P1/7P/5P2/3R2K1 w - -" --moves "g5 Nh5 Rxd5"
  tactica explain puzzles.csv --id 06k0H --why-not fork
  tactica explain puzzles.csv --id 06k0H --svg clearance.svg"#;

pub const REVIEW: &str = "Examples:
  tactica review games.pgn
  tactica review games.pgn --player Morphy --engine stockfish
  tactica review games.pgn --engine stockfish -o annotated.pgn";

pub const THEMES: &str = "Examples:
  tactica themes
  tactica themes clearance
  tactica themes --messages";

pub const COMPLETIONS: &str = "Examples:
  tactica completions bash > tactica.bash
  tactica completions zsh > _tactica";

pub const MAN: &str = "Examples:
  tactica man > tactica.1";

pub fn completions(shell: Shell) -> Result<()> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "tactica", &mut script);
    output::print(&String::from_utf8(script)?)
}

/// One page for the whole program, with a section for each command.
pub fn man_page() -> Result<()> {
    let mut program = Cli::command().disable_help_subcommand(true);
    program.build();
    let (mut page, man) = (Vec::new(), Man::new(program.clone()));
    man.render_title(&mut page)?;
    man.render_name_section(&mut page)?;
    man.render_synopsis_section(&mut page)?;
    Roff::new().control("SH", ["DESCRIPTION"]).to_writer(&mut page)?;
    verbatim(&program).to_writer(&mut page)?;
    for command in program.get_subcommands() {
        let about = command.get_about().map(|about| format!("{about}.")).unwrap_or_default();
        let title = format!("TACTICA {}", command.get_name().to_uppercase());
        Roff::new().control("SH", [title.as_str()]).text([roman(about)]).to_writer(&mut page)?;
        let (mut part, man) = (Vec::new(), Man::new(command.clone()));
        man.render_synopsis_section(&mut part)?;
        man.render_options_section(&mut part)?;
        page.extend(String::from_utf8(part)?.replace("\n.SH ", "\n.SS ").bytes());
        verbatim(command).to_writer(&mut page)?;
    }
    output::print(&String::from_utf8(page)?)
}

/// A command's examples, with their lines as they are.
fn verbatim(command: &clap::Command) -> Roff {
    let mut roff = Roff::new();
    if let Some(text) = command.get_after_help() {
        roff.control("PP", []).control("nf", []).text([roman(text.to_string())]).control("fi", []);
    }
    roff
}
