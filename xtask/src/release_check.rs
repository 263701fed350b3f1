//! Tries the last commit as a stranger would: installs it, packages it, and builds on it.

use std::path::Path;
use std::process::Command;

use anyhow::{Result, ensure};

use crate::workspace::{self, cargo, output, write};

pub fn run() -> Result<()> {
    let outside = tempfile::tempdir()?;
    let repository = format!("file://{}", workspace::root().display());
    let commit = output(Command::new("git").current_dir(workspace::root()).args(["rev-parse", "HEAD"]))?;
    let check = Check { folder: outside.path(), repository: &repository, commit: commit.trim() };
    check.one_detector_alone()?;
    check.a_detector_of_ones_own()?;
    check.install()?;
    check.package()?;
    println!("release-check: all four hold");
    Ok(())
}

struct Check<'a> {
    folder: &'a Path,
    repository: &'a str,
    commit: &'a str,
}

impl Check<'_> {
    fn cargo(&self, folder: &Path) -> Command {
        let mut cargo = cargo(folder);
        cargo.env("CARGO_TARGET_DIR", self.folder.join("target"));
        cargo
    }

    /// Runs a new project, and gives what it printed and its tree of dependencies.
    fn project(&self, name: &str, dependencies: &[&str], main: &str) -> Result<(String, String)> {
        let (folder, Check { repository, commit, .. }) = (self.folder.join(name), self);
        let rows: String = dependencies
            .iter()
            .map(|package| format!("{package} = {{ git = {repository:?}, rev = {commit:?} }}\n"))
            .collect();
        write(
            &folder.join("Cargo.toml"),
            &format!("[package]\nname = {name:?}\nedition = \"2024\"\n\n[dependencies]\n{rows}"),
        )?;
        write(&folder.join("src/main.rs"), main)?;
        let printed = output(self.cargo(&folder).args(["run", "--quiet"]))?;
        Ok((printed, output(self.cargo(&folder).args(["tree", "--prefix", "none"]))?))
    }

    fn one_detector_alone(&self) -> Result<()> {
        let main = include_str!("../../crates/motifs/clearance/examples/alone.rs");
        let (printed, tree) =
            self.project("alone", &["tactica-clearance", "tactica-replay", "tactica-analysis"], main)?;
        ensure!(printed.contains("opens the line through g5"), "the clearance was not found: {printed}");
        let allowed = [
            "tactica-clearance",
            "tactica-replay",
            "tactica-analysis",
            "tactica-board",
            "tactica-network",
            "tactica-search",
            "tactica-motif",
        ];
        let is_baggage = |name: &&str| {
            ["clap", "csv"].contains(name) || (name.starts_with("tactica") && !allowed.contains(name))
        };
        let baggage: Vec<_> =
            tree.lines().filter_map(|row| row.split(' ').next()).filter(is_baggage).collect();
        ensure!(baggage.is_empty(), "tactica-clearance brings in {baggage:?}");
        Ok(())
    }

    fn a_detector_of_ones_own(&self) -> Result<()> {
        let (printed, _) =
            self.project("own", &["tactica"], include_str!("../../crates/tactica/examples/own_detector.rs"))?;
        let keys: Vec<_> = printed.lines().filter_map(|row| row.split(':').next()).collect();
        ensure!(
            keys == ["fork", "seventhRank"],
            "the added detector was not ranked below the fork: {printed}"
        );
        Ok(())
    }

    fn install(&self) -> Result<()> {
        let source = ["--git", self.repository, "--rev", self.commit];
        output(
            self.cargo(self.folder)
                .args(["install", "--quiet", "--locked", "tactica-cli"])
                .args(source)
                .arg("--root")
                .arg(self.folder),
        )?;
        let line = ["tag", "--fen", "8/4q1N1/3k1p2/7P/6P1/6K1/8/8 w - -", "--moves", "Nf5+"];
        let printed = output(Command::new(self.folder.join("bin/tactica")).args(line))?;
        ensure!(printed.contains("fork"), "the installed binary found no fork: {printed}");
        Ok(())
    }

    fn package(&self) -> Result<()> {
        let clone = self.folder.join("clone");
        output(Command::new("git").args(["clone", "--quiet", self.repository]).arg(&clone))?;
        let unpublished = ["--exclude", "xtask", "--exclude", "tactica-python"];
        output(self.cargo(&clone).args(["package", "--quiet", "--workspace"]).args(unpublished)).map(drop)
    }
}
