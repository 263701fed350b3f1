//! The golden files, as `golden/README.md` describes them.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use serde::Deserialize;
use tactica::shakmaty::{Chess, EnPassantMode, FromSetup, Position};
use tactica::{Line, ReplayError};

use crate::workspace;

/// The version of the files' format.
const FORMAT: u32 = 1;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    format: u32,
    #[serde(default)]
    case: Vec<Case>,
}

/// A line, and what must hold for it.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Case {
    /// The file's stem and the case's id.
    #[serde(rename = "id")]
    pub name: String,
    pub source: String,
    pub why: String,
    fen: String,
    setup: Option<String>,
    moves: String,
    pub cp: Option<i32>,
    #[serde(default)]
    pub play_out: bool,
    #[serde(default)]
    pub engine: bool,
    #[serde(default)]
    pub has: Vec<String>,
    #[serde(default)]
    pub lacks: Vec<String>,
    pub headline: Option<Vec<String>>,
    #[serde(default)]
    pub suppressed: BTreeMap<String, String>,
    #[serde(default)]
    pub rejected: BTreeMap<String, String>,
    #[serde(default)]
    pub evidence: BTreeMap<String, Expected>,
    pub known_wrong: Option<String>,
    pub known_wrong_headline: Option<String>,
}

/// What one finding of a motif must have.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Expected {
    pub kind: Option<String>,
    pub ply: Option<usize>,
    pub implied: Option<bool>,
    pub declined: Option<bool>,
    #[serde(default)]
    pub squares: BTreeMap<String, Vec<String>>,
}

impl Case {
    pub fn line(&self) -> Result<Line, ReplayError> {
        match &self.setup {
            Some(setup) => Line::parse_with_setup(&self.fen, &format!("{setup} {}", self.moves)),
            None => Line::parse(&self.fen, &self.moves),
        }
    }

    /// A misspelt key in `lacks` would hold for ever, so every key must be known.
    fn validate(&self) -> Result<()> {
        let listed = self
            .has
            .iter()
            .chain(&self.lacks)
            .chain(self.headline.iter().flatten())
            .chain(self.suppressed.values());
        let mut keys = listed
            .chain(self.suppressed.keys())
            .chain(self.rejected.keys())
            .chain(self.evidence.keys())
            .peekable();
        ensure!(keys.peek().is_some() || self.headline.is_some(), "it expects nothing");
        keys.try_for_each(|key| tactica::theme(key).map(drop))?;
        Ok(self.line().map(drop)?)
    }
}

/// Every case in a folder, by file name and then in order.
pub fn read_all(folder: &Path) -> Result<Vec<Case>> {
    let entries = folder.read_dir().with_context(|| format!("cannot read {}", folder.display()))?;
    let mut paths = entries.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>>>()?;
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "toml"));
    paths.sort();
    let mut cases = Vec::new();
    for path in paths {
        let stem = path.file_stem().unwrap_or_default().to_string_lossy();
        cases.extend(parse(&stem, &workspace::read(&path)?).with_context(|| path.display().to_string())?);
    }
    Ok(cases)
}

pub fn parse(stem: &str, text: &str) -> Result<Vec<Case>> {
    let mut file: File = toml::from_str(text)?;
    ensure!(file.format == FORMAT, "it is in format {}, and this release reads format {FORMAT}", file.format);
    for case in &mut file.case {
        case.validate().with_context(|| format!("case {}", case.name))?;
        case.name = format!("{stem}/{}", case.name);
    }
    Ok(file.case)
}

/// The same line with the board turned over and the colours swapped.
pub fn with_colours_swapped(line: &Line) -> Result<Line> {
    let mirror = |position: &Chess| {
        Chess::from_setup(position.to_setup(EnPassantMode::Legal).into_mirrored(), position.castles().mode())
            .ok()
    };
    let mut swapped = match line.setup() {
        Some(setup) => Line::after_setup(
            mirror(&setup.position).context("no mirror image")?,
            setup.played.to_mirrored(),
        )?,
        None => Line::new(mirror(line.position(0)).context("no mirror image")?),
    };
    line.steps().try_for_each(|step| swapped.push(step.played.to_mirrored()))?;
    Ok(swapped)
}
