//! The completion scripts and the man page.

use anyhow::Result;
use clap::CommandFactory;
use clap_complete::Shell;
use clap_mangen::Man;
use clap_mangen::roff::{Roff, roman};

use crate::cli::Cli;
use crate::console;

pub fn completions(shell: Shell) -> Result<()> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "tactica", &mut script);
    console::print(&String::from_utf8(script)?)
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
    console::print(&String::from_utf8(page)?)
}

/// A command's examples, with their lines as they are.
fn verbatim(command: &clap::Command) -> Roff {
    let mut roff = Roff::new();
    if let Some(text) = command.get_after_help() {
        roff.control("PP", []).control("nf", []).text([roman(text.to_string())]).control("fi", []);
    }
    roff
}
