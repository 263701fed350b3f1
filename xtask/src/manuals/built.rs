//! Today's binary and libraries.

use std::collections::BTreeMap;
use std::path::PathBuf;

use anyhow::{Context, Result};
use serde::Deserialize;

use crate::workspace;

pub struct Built {
    /// The folder that holds `tactica`.
    pub folder: PathBuf,
    /// Each library that a user of Tactica can name, by its name in Rust.
    pub libraries: BTreeMap<String, PathBuf>,
}

/// One of Cargo's messages. Only those of artifacts have these keys.
#[derive(Deserialize)]
struct Message {
    target: Option<Target>,
    #[serde(default)]
    filenames: Vec<PathBuf>,
    executable: Option<PathBuf>,
}

#[derive(Deserialize)]
struct Target {
    name: String,
}

impl Built {
    /// With `--workspace` the features are those of `cargo test --workspace`, so nothing is built twice.
    pub fn new() -> Result<Built> {
        let build = "build --quiet --workspace --bin tactica --message-format json-render-diagnostics";
        let said = workspace::output(workspace::cargo(&workspace::root()).args(build.split(' ')))?;
        let (mut folder, mut libraries) = (None, BTreeMap::new());
        for line in said.lines() {
            let Message { target: Some(Target { name }), filenames, executable } =
                serde_json::from_str(line)?
            else {
                continue;
            };
            let library = filenames.into_iter().find(|file| file.extension().is_some_and(|it| it == "rlib"));
            if let Some(executable) = executable {
                folder = executable.parent().map(PathBuf::from);
            } else if name.starts_with("tactica") || name == "shakmaty" {
                libraries.extend(library.map(|library| (name, library)));
            }
        }
        Ok(Built { folder: folder.context("Cargo built no binary")?, libraries })
    }
}
