//! What there is to run in a block of a manual.

use anyhow::{Context, Result, bail};
use serde::Deserialize;

use super::release::{Block, Release};
use super::rust;

/// What an example needs in order to run.
#[derive(Clone, Copy, Debug, PartialEq, clap::ValueEnum)]
pub enum Language {
    Rust,
    Shell,
    Python,
    Javascript,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Code {
    /// A whole program, with its `main`.
    Rust(String),
    /// Commands, a line each, that share a folder.
    Shell(Vec<String>),
    Python(String),
    Javascript(String),
}

pub struct Example {
    pub place: String,
    /// A block of shell that starts Python counts as Python.
    pub language: Language,
    pub code: Code,
    pub printed: Option<String>,
    /// The path and the text of each file of the release's `examples/` that it names.
    pub files: Vec<(String, String)>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Skip {
    pub has: Vec<String>,
    because: String,
}

pub struct Skipped {
    pub place: String,
    pub language: Language,
    pub code: String,
    /// The start of the code, to be shown.
    pub line: String,
    pub because: String,
}

pub fn of_block(block: &Block, release: &Release, skips: &[Skip]) -> Result<(Vec<Example>, Vec<Skipped>)> {
    let text = block.text.clone();
    let (language, code) = match block.info.as_str() {
        "sh" | "console" => return of_shell(block, release, skips),
        "rust" => (Language::Rust, Code::Rust(rust::with_main(&text))),
        "rust,no_run" => (Language::Rust, Code::Rust(rust::never_run(&text))),
        "python" => (Language::Python, Code::Python(text)),
        "js" | "ts" => (Language::Javascript, Code::Javascript(text)),
        "json" | "text" | "toml" | "" => return Ok(Default::default()),
        other => bail!("{}: a block of {other} cannot be run", block.place),
    };
    Ok(match skipped(block, language, &block.text, skips) {
        Some(skipped) => (Vec::new(), vec![skipped]),
        None => {
            (vec![Example { printed: block.printed.clone(), ..example(block, language, code) }], Vec::new())
        }
    })
}

/// A command that stands for a Rust program of the release becomes that program.
fn of_shell(block: &Block, release: &Release, skips: &[Skip]) -> Result<(Vec<Example>, Vec<Skipped>)> {
    let (mut examples, mut left_out, mut kept) = (Vec::new(), Vec::new(), Vec::new());
    for line in lines(block) {
        let command = without_comment(&line);
        if let Some(skipped) = skipped(block, Language::Shell, &line, skips) {
            left_out.push(skipped);
        } else if let Some(name) = command.strip_prefix("cargo xtask new-motif ") {
            examples.push(example(block, Language::Rust, Code::Rust(rust::scaffold(release, name)?)));
        } else if let Some((_, name)) = command.split_once(" --example ") {
            let file = format!("/examples/{name}.rs");
            let path = release.paths().find(|path| path.ends_with(&file));
            let path = path.with_context(|| format!("{}: the release has no example {name}", block.place))?;
            examples.push(example(block, Language::Rust, Code::Rust(release.read(path)?)));
        } else {
            kept.push(command.to_owned());
        }
    }
    if !kept.is_empty() {
        let starts_python = kept.iter().any(|command| command.starts_with("python "));
        let language = if starts_python { Language::Python } else { Language::Shell };
        let named = release.paths().filter(|path| path.starts_with("examples/") && block.text.contains(path));
        let files = named.map(|path| Ok((path.to_owned(), release.read(path)?))).collect::<Result<_>>()?;
        examples.push(Example { files, ..example(block, language, Code::Shell(kept)) });
    }
    Ok((examples, left_out))
}

/// The commands of a block. What a `console` block shows them to print is wording, which a release does not promise.
fn lines(block: &Block) -> Vec<String> {
    let prompt = if block.info == "console" { "$ " } else { "" };
    let joined = block.text.replace("\\\n", "");
    let commands = joined.lines().filter_map(|line| line.strip_prefix(prompt)).map(str::trim);
    commands.filter(|line| !line.is_empty() && !line.starts_with('#')).map(String::from).collect()
}

fn without_comment(line: &str) -> &str {
    line.split_once(" # ").map_or(line, |(command, _)| command.trim_end())
}

fn example(block: &Block, language: Language, code: Code) -> Example {
    Example { place: block.place.clone(), language, code, printed: None, files: Vec::new() }
}

fn skipped(block: &Block, language: Language, code: &str, skips: &[Skip]) -> Option<Skipped> {
    let skip = skips.iter().find(|skip| skip.has.iter().any(|text| code.contains(text)))?;
    Some(Skipped {
        place: block.place.clone(),
        language,
        code: code.to_owned(),
        line: without_comment(code.lines().next()?).to_owned(),
        because: skip.because.clone(),
    })
}

#[test]
fn the_commands_of_a_block_are_its_lines_or_what_follows_a_prompt() {
    let of = |info: &str, text: &str| {
        lines(&Block { place: String::new(), info: info.into(), text: text.into(), printed: None })
    };
    assert_eq!(of("sh", "# A remark\na \\\n b\n\nc\n"), ["a  b", "c"]);
    assert_eq!(of("console", "$ a\nprinted\n$ b\n"), ["a", "b"]);
    assert_eq!(without_comment("tactica tag --moves Qb8#   # a mate"), "tactica tag --moves Qb8#");
}
